//! What outlasts a room: the history of matches, and ratings.

mod history;
mod ratings;
mod weng_lin;

pub use history::History;
use igroteka_protocol::Lang;
use igroteka_room::Time;
pub use igroteka_store::Reader;
use igroteka_store::{Store, UserId};
pub use ratings::shown_changes;
pub use weng_lin::WENG_LIN;

/// The stored results, as they are read at one moment.
#[derive(Clone, Copy)]
pub struct Club<'a> {
    pub store: &'a Store,
    /// No result is shown as later than this, should the clock have been ahead.
    pub now: Time,
}

impl<'a> Club<'a> {
    pub fn history(self, user: UserId, lang: Lang) -> History<'a> {
        History { store: self.store, user, lang, now: self.now }
    }
}

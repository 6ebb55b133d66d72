//! What a handler can ask of a table's task.

use crate::payload::Page;

/// What a table is asked to do, besides reading its row. Nudges merge, so they cannot pile up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Nudge {
    /// Move to the bottom of the chat.
    pub(crate) repost: bool,
    pub(crate) page: Option<Page>,
    /// Someone has changed the room, perhaps before the table had woken with it.
    pub(crate) has_news: bool,
    pub(crate) cleared: Option<Cleared>,
}

/// The table's row is about to go.
#[derive(Clone, Copy)]
pub(crate) struct Cleared {
    /// The message that the row names, which whoever clears the table deletes.
    pub(crate) board: Option<i64>,
}

impl Nudge {
    pub(crate) const REPOST: Nudge =
        Nudge { repost: true, page: Some(Page::Main), has_news: false, cleared: None };
    pub(crate) const NEWS: Nudge =
        Nudge { repost: false, page: None, has_news: true, cleared: None };

    pub(crate) fn to(page: Page) -> Self {
        Self { page: Some(page), ..Self::default() }
    }

    pub(super) fn then(self, later: Self) -> Self {
        Self {
            repost: self.repost || later.repost,
            page: later.page.or(self.page),
            has_news: self.has_news || later.has_news,
            cleared: later.cleared.or(self.cleared),
        }
    }
}

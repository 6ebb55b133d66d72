//! Telling open connections that their login has ended.

use std::collections::BTreeMap;
use std::sync::Arc;

use igroteka_protocol::CloseReason;
use parking_lot::Mutex;

use crate::UserId;

pub(crate) type TokenHash = [u8; 32];
type OnEnd = Box<dyn FnOnce(CloseReason) + Send>;
/// A user, and a number that tells their connections apart.
type Key = (i64, u64);

#[derive(Default)]
pub(crate) struct Sessions(Mutex<Watchers>);

#[derive(Default)]
struct Watchers {
    opened: u64,
    open: BTreeMap<Key, (TokenHash, OnEnd)>,
}

/// One open connection's hold on its login.
pub struct Session {
    sessions: Arc<Sessions>,
    key: Key,
}

impl Sessions {
    pub(crate) fn open(self: &Arc<Self>, user: UserId, token: TokenHash, end: OnEnd) -> Session {
        let mut watchers = self.0.lock();
        watchers.opened += 1;
        let key = (user.0, watchers.opened);
        watchers.open.insert(key, (token, end));
        Session { sessions: self.clone(), key }
    }

    /// The logins of one user's connections, or of everyone's.
    pub(crate) fn logins(&self, user: Option<UserId>) -> Vec<(UserId, TokenHash)> {
        let (first, last) = user.map_or((i64::MIN, i64::MAX), |user| (user.0, user.0));
        let watchers = self.0.lock();
        let open = watchers.open.range((first, 0)..=(last, u64::MAX));
        open.map(|(&(user, _), &(token, _))| (UserId(user), token)).collect()
    }

    pub(crate) fn end(&self, user: UserId, why: CloseReason, is_ended: impl Fn(TokenHash) -> bool) {
        let range = (user.0, 0)..=(user.0, u64::MAX);
        self.0
            .lock()
            .open
            .extract_if(range, |_, (token, _)| is_ended(*token))
            .for_each(|(_, (_, end))| end(why));
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.sessions.0.lock().open.remove(&self.key);
    }
}

//! A host's right to play with no audience.

use igroteka_protocol::{CloseReason, MemberId, Refusal};

use crate::letters::Note;
use crate::{Change, Context, Room, membership};

impl Room {
    pub fn require_watchable(&self) -> Result<(), Refusal> {
        if self.saved.unwatched { Err(Refusal::WatchingForbidden) } else { Ok(()) }
    }

    /// Players, those who wait for a seat and an organiser who does not play are always welcome.
    pub(crate) fn require_welcome(&self, member: MemberId) -> Result<(), Refusal> {
        let belongs = member == self.saved.host || self.saved.in_company(member).is_some();
        if belongs { Ok(()) } else { self.require_watchable() }
    }
}

/// A tournament's tables follow its hall.
pub(crate) fn tell_tables_of_watching(room: &mut Room) {
    let saved = &room.saved;
    let tables = saved.hall().map(|hall| hall.latest_tables().to_vec());
    let allowed = !saved.unwatched;
    room.saved.outbox.recall(|note| matches!(note, Note::Watching { .. }));
    for table in tables.unwrap_or_default() {
        room.post(table, Note::Watching { allowed });
    }
}

pub(crate) fn turn_spectators_away(change: &mut Change, cx: Context<'_>) {
    if change.room.saved.unwatched {
        let unwelcome =
            change.room.spectators().filter(|&one| change.room.require_welcome(one).is_err());
        for member in unwelcome.collect::<Vec<_>>() {
            membership::dismiss(change, member, CloseReason::WatchingForbidden, cx);
        }
    }
}

//! A host's right to play with no audience.

use igroteka_protocol::{CloseReason, MemberId, Refusal};

use super::post::Note;
use super::{Change, Context, Room};

impl Room {
    pub(crate) fn require_watchable(&self) -> Result<(), Refusal> {
        if self.saved.unwatched { Err(Refusal::WatchingForbidden) } else { Ok(()) }
    }

    /// Players and an organiser who does not play are always welcome.
    pub(super) fn require_welcome(&self, member: MemberId) -> Result<(), Refusal> {
        let belongs = member == self.saved.host || self.saved.player(member).is_some();
        if belongs { Ok(()) } else { self.require_watchable() }
    }
}

impl Change {
    /// A tournament's tables follow its hall.
    pub(super) fn tell_tables_of_watching(&mut self) {
        let saved = &self.room.saved;
        let tables = saved.hall.as_ref().map(|hall| hall.latest_tables().to_vec());
        let allowed = !saved.unwatched;
        self.recall(|note| matches!(note, Note::Watching { .. }));
        for table in tables.unwrap_or_default() {
            self.post(table, Note::Watching { allowed });
        }
    }

    pub(super) fn turn_spectators_away(&mut self, cx: Context<'_>) {
        if self.room.saved.unwatched {
            let unwelcome = self.room.spectators().filter(|&one| one != self.room.saved.host);
            for member in unwelcome.collect::<Vec<_>>() {
                self.dismiss(member, CloseReason::WatchingForbidden, cx);
            }
        }
    }
}

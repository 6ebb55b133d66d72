//! What a hall and its tables tell each other.
//!
//! A letter is stored with the change that caused it, and is delivered until that is confirmed.
//! Reading one twice changes nothing, so each takes effect exactly once, across a crash too.

use igroteka_protocol::{CloseReason, MemberId, RoomCode};
use serde::{Deserialize, Serialize};

use super::{Change, Context, Room};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Letter {
    pub(crate) from: RoomCode,
    pub(crate) to: RoomCode,
    note: Note,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Note {
    /// A table's places, by seat, and who never came to it.
    Result {
        places: Vec<Option<u8>>,
        #[serde(default)]
        no_shows: Vec<MemberId>,
    },
    /// The organiser is removing an entrant. [`Note::Out`] follows.
    Removal { member: MemberId, by: MemberId },
    /// The organiser has removed someone who was playing.
    Disqualified { member: MemberId },
    /// An entrant has given up their seat: by going, or with `None` to watch.
    Out { member: MemberId, how: Option<CloseReason> },
    /// The organiser has allowed or forbidden watching.
    Watching { allowed: bool },
}

impl Room {
    /// Letters go one at a time, so they arrive in order.
    pub(crate) fn next_letter(&self) -> Option<&Letter> {
        self.saved.outbox.first()
    }
}

impl Change {
    pub(super) fn post(&mut self, to: RoomCode, note: Note) {
        self.room.saved.outbox.push(Letter { from: self.room.code, to, note });
    }

    /// Takes back outdated letters, all but the one that may be on its way.
    pub(super) fn recall(&mut self, is_outdated: impl Fn(&Note) -> bool) {
        let outbox = &mut self.room.saved.outbox;
        let waiting = outbox.split_off(outbox.len().min(1));
        outbox.extend(waiting.into_iter().filter(|letter| !is_outdated(&letter.note)));
    }

    pub(super) fn read(&mut self, letter: Letter, cx: Context<'_>) {
        let saved = &self.room.saved;
        // The code of a room that has closed may be a stranger's by now.
        let is_kin = saved.hall.as_ref().is_some_and(|hall| hall.has_table(letter.from))
            || saved.duty.as_ref().is_some_and(|duty| duty.fixture.hall == letter.from);
        match letter.note {
            _ if !is_kin => {}
            Note::Result { places, no_shows } => {
                self.take_result(letter.from, &places, &no_shows, cx)
            }
            Note::Removal { member, by } => self.weigh_removal(member, by, cx),
            Note::Disqualified { member } => self.disqualify(member, cx),
            Note::Out { member, .. } if saved.player(member).is_none() => {}
            Note::Out { member, how: Some(reason) } => self.dismiss(member, reason, cx),
            Note::Out { member, how: None } => self.stand_up(member, cx),
            Note::Watching { allowed } => {
                self.room.saved.unwatched = !allowed;
                self.turn_spectators_away(cx);
            }
        }
    }
}

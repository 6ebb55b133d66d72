//! What a hall and its tables tell each other.
//!
//! A letter is stored with the change that caused it, and is delivered until that is confirmed.
//! Reading one twice changes nothing, so each takes effect exactly once, across a crash too.

use igroteka_protocol::{CloseReason, MemberId, RoomCode};
use serde::{Deserialize, Serialize};

use crate::kind::RoomKind;
use crate::{Change, Context, Room, hall, membership, removal, watching};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub from: RoomCode,
    pub to: RoomCode,
    note: Note,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Note {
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

/// The letters that a room has sent, and that are not known to have been read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outbox(Vec<Letter>);

impl Outbox {
    pub(crate) fn letters(&self) -> &[Letter] {
        &self.0
    }

    pub(crate) fn confirm(&mut self, read: &Letter) {
        self.0.retain(|letter| letter != read);
    }

    /// Takes back outdated letters, all but the one that may be on its way.
    pub(crate) fn recall(&mut self, is_outdated: impl Fn(&Note) -> bool) {
        let waiting = self.0.split_off(self.0.len().min(1));
        self.0.extend(waiting.into_iter().filter(|letter| !is_outdated(&letter.note)));
    }
}

impl Room {
    /// Letters go one at a time, so they arrive in order.
    pub fn next_letter(&self) -> Option<&Letter> {
        self.saved.outbox.0.first()
    }

    pub(crate) fn post(&mut self, to: RoomCode, note: Note) {
        self.saved.outbox.0.push(Letter { from: self.code, to, note });
    }
}

pub(crate) fn read(change: &mut Change, letter: Letter, cx: Context<'_>) {
    let saved = &change.room.saved;
    // The code of a room that has closed may be a stranger's by now.
    let is_of_this_tournament = match &saved.kind {
        RoomKind::Plain => false,
        RoomKind::Hall(hall) => hall.has_table(letter.from),
        RoomKind::TournamentTable(table) => table.fixture.hall == letter.from,
    };
    match letter.note {
        _ if !is_of_this_tournament => {}
        Note::Result { places, no_shows } => {
            hall::take_result(change, letter.from, &places, &no_shows, cx)
        }
        Note::Removal { member, by } => removal::weigh_removal(change, member, by, cx),
        Note::Disqualified { member } => hall::disqualify(change, member, cx),
        Note::Out { member, .. } if saved.player(member).is_none() => {}
        Note::Out { member, how: Some(reason) } => membership::dismiss(change, member, reason, cx),
        Note::Out { member, how: None } => membership::stand_up(change, member, cx),
        Note::Watching { allowed } => {
            change.room.saved.unwatched = !allowed;
            watching::turn_spectators_away(change, cx);
        }
    }
}

//! What one node's change means to another: the snapshot, and the news that goes with it.

use std::sync::Arc;

use igroteka_protocol::{CloseReason, Event, MemberId, RoomEvent};
use igroteka_store::{RoomRow, Standing, StoreError};
use serde::{Deserialize, Serialize};

use super::actor::Actor;
use super::rows;
use crate::machine::{Change, Room, Saved};

/// What a snapshot does not say of the change that led to it.
#[derive(Serialize, Deserialize)]
pub(super) struct News {
    events: Vec<Event>,
    dismissed: Vec<(MemberId, CloseReason)>,
    /// The final state of a room that has closed, and so has no snapshot.
    last: Option<Box<Saved>>,
}

impl News {
    pub(super) fn of(change: &Change) -> Self {
        let last = change.closed.then(|| Box::new(change.room.saved.clone()));
        Self { events: change.events.clone(), dismissed: change.dismissed.clone(), last }
    }
}

impl Actor<'_> {
    /// All that lies between this copy and the stored room, as one change.
    pub(super) fn change_to(
        &mut self,
        stored: Option<RoomRow>,
        news: &[(u64, Vec<u8>)],
    ) -> Result<Change, StoreError> {
        let mut change = match stored {
            Some(row) => Change::to(self.room_in(row)?),
            None => Change { closed: true, ..Change::to(self.room.clone()) },
        };
        for (version, bytes) in news {
            let News { events, dismissed, last } = rows::decode(bytes)?;
            change.events.extend(events);
            change.dismissed.extend(dismissed);
            if let Some(last) = last {
                (change.room.version, change.room.saved) = (*version, *last);
            }
        }
        // A merge or a deletion raises the version with no news. Otherwise the news was lost.
        if change.room.version - self.room.version > news.len() as u64 {
            if change.room.saved != self.room.saved {
                self.audience.note_gap();
            }
            let gone = self.audience.members().filter_map(|it| departure(&change.room, it));
            change.dismissed.extend(gone);
        }
        // An earlier match's secrets belong to seats that others may have now.
        let started = Event::Room(RoomEvent::MatchStarted);
        let start = change.events.iter().rposition(|event| *event == started).unwrap_or(0);
        if change.events.extract_if(..start, |event| !event.visible_to(None)).count() > 0 {
            self.audience.note_gap();
        }
        Ok(change)
    }

    fn room_in(&self, row: RoomRow) -> Result<Room, StoreError> {
        let mut room = rows::load(self.room.code, row)?;
        if room.roster == self.room.roster {
            room.roster = Arc::clone(&self.room.roster);
        }
        if room.version == self.room.version {
            return Ok(Room { roster: room.roster, ..self.room.clone() });
        }
        Ok(Room { ratings: self.room.ratings.clone(), ..room })
    }
}

fn departure(room: &Room, member: MemberId) -> Option<(MemberId, CloseReason)> {
    match room.roster.get(member).map(|entry| entry.standing) {
        Some(Standing::Present) => None,
        Some(Standing::Kicked) => Some((member, CloseReason::Kicked)),
        Some(Standing::Left) | None => Some((member, CloseReason::Left)),
    }
}

//! What one node's change means to another: the snapshot, and the news that goes with it.

use std::sync::Arc;

use igroteka_protocol::{CloseReason, Event, MemberId, RoomEvent};
use igroteka_room::{Change, Room, Saved};
use igroteka_store::{RoomRow, Standing, StoreError};
use serde::{Deserialize, Serialize};

use crate::audience::Audience;
use crate::rows;

/// What a snapshot does not say of the change that led to it.
#[derive(Serialize, Deserialize)]
struct News {
    events: Vec<Event>,
    dismissed: Vec<(MemberId, CloseReason)>,
    /// The final state of a room that has closed, and so has no snapshot.
    last: Option<Box<Saved>>,
}

pub(super) fn of(change: &Change) -> Result<Vec<u8>, StoreError> {
    let last = change.closed.then(|| Box::new(change.room.saved.clone()));
    rows::encode(&News { events: change.events.clone(), dismissed: change.dismissed.clone(), last })
}

/// All that lies between `copy` and the stored room, as one change.
pub(super) fn change_to(
    copy: &Room,
    audience: &mut Audience,
    stored: Option<RoomRow>,
    news: &[(u64, Vec<u8>)],
) -> Result<Change, StoreError> {
    let mut change = match stored {
        Some(row) => Change::to(room_in(copy, row)?),
        None => Change { closed: true, ..Change::to(copy.clone()) },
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
    if change.room.version - copy.version > news.len() as u64 {
        if change.room.saved != copy.saved {
            audience.note_gap();
        }
        let gone = audience.members().filter_map(|it| departure(&change.room, it));
        change.dismissed.extend(gone);
    }
    // An earlier match's secrets belong to seats that others may have now.
    let started = Event::Room(RoomEvent::MatchStarted);
    let start = change.events.iter().rposition(|event| *event == started).unwrap_or(0);
    if change.events.extract_if(..start, |event| !event.visible_to(None)).count() > 0 {
        audience.note_gap();
    }
    Ok(change)
}

fn room_in(copy: &Room, row: RoomRow) -> Result<Room, StoreError> {
    let mut room = rows::load(copy.code, row)?;
    if room.roster == copy.roster {
        room.roster = Arc::clone(&copy.roster);
    }
    if room.version == copy.version {
        return Ok(Room { roster: room.roster, ..copy.clone() });
    }
    Ok(Room { ratings: copy.ratings.clone(), ..room })
}

fn departure(room: &Room, member: MemberId) -> Option<(MemberId, CloseReason)> {
    match room.roster.get(member).map(|entry| entry.standing) {
        Some(Standing::Present) => None,
        Some(Standing::Kicked) => Some((member, CloseReason::Kicked)),
        Some(Standing::Left) | None => Some((member, CloseReason::Left)),
    }
}

//! Rooms to rows and back.

use std::sync::Arc;

use igroteka_club::WENG_LIN;
use igroteka_games::Seat;
use igroteka_protocol::{MemberId, Name, RoomCode};
use igroteka_room::{Archive, Change, Entry, Room, Roster, place_of, stored};
use igroteka_store::{
    FinishedMatch, MatchChange, MemberChange, NewRoomRow, RoomCommit, RoomId, RoomRow,
};
use igroteka_store::{SeatRow, Snapshot, StoreError};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Time;

pub(crate) fn load(code: RoomCode, row: RoomRow) -> Result<Room, StoreError> {
    let mut roster = Roster::new(row.members.iter().map(|row| {
        let member = MemberId(row.member);
        (member, Entry::new(member, row.user, &row.name, row.standing).renamed(row.renamed))
    }));
    roster.deleted.extend(row.deleted.into_iter().map(MemberId));
    Ok(Room {
        code,
        version: row.snapshot.version,
        touched_at: Time(row.snapshot.touched_at),
        saved: decode(&row.snapshot.state)?,
        roster: Arc::new(roster),
        ratings: Arc::default(),
    })
}

pub(crate) fn new_room(room: &Room) -> Result<NewRoomRow, StoreError> {
    Ok(NewRoomRow {
        code: room.code.into(),
        name_key: room.saved.name.as_deref().map(Name::key_of),
        snapshot: snapshot(room)?,
        members: member_changes(&Roster::default(), &room.roster),
    })
}

/// With no news, which only a node among others needs.
pub(crate) fn commit(id: RoomId, before: &Room, change: &Change) -> Result<RoomCommit, StoreError> {
    let after = &change.room;
    let same_roster = Arc::ptr_eq(&before.roster, &after.roster);
    Ok(RoomCommit {
        id,
        previous_version: before.version,
        snapshot: (!change.closed).then(|| snapshot(after)).transpose()?,
        members: if same_roster {
            Vec::new()
        } else {
            member_changes(&before.roster, &after.roster)
        },
        matches: change
            .archive
            .iter()
            .map(|archive| match_change(archive, &after.roster))
            .collect::<Result<_, _>>()?,
        opened: change.opened.iter().map(new_room).collect::<Result<_, _>>()?,
        news: Vec::new(),
    })
}

fn snapshot(room: &Room) -> Result<Snapshot, StoreError> {
    Ok(Snapshot {
        version: room.version,
        running: room.is_running(),
        touched_at: room.touched_at.0,
        state: encode(&room.saved)?,
    })
}

fn member_changes(before: &Roster, after: &Roster) -> Vec<MemberChange> {
    let stored = |entry: &Entry| (entry.user, entry.standing);
    let dropped = before.iter().filter(|&(member, _)| after.get(member).is_none());
    let put = after
        .iter()
        .filter(|&(member, entry)| before.get(member).map(stored) != Some(stored(entry)));
    dropped
        .map(|(member, _)| MemberChange::Drop { member: member.0 })
        .chain(put.map(|(member, entry)| MemberChange::Put {
            member: member.0,
            user: entry.user,
            standing: entry.standing,
        }))
        .collect()
}

fn match_change(archive: &Archive, roster: &Roster) -> Result<MatchChange, StoreError> {
    Ok(match *archive {
        Archive::Steps { number, part, ref steps } => {
            MatchChange::Logged { number, part, steps: compress(steps)? }
        }
        Archive::Abandoned { number } => MatchChange::Abandoned { number },
        Archive::Erased { number, author } => {
            MatchChange::Erased { number, seat: author.0, eraser: stored::without_text }
        }
        Archive::Finished { number, game, started_at, finished_at, fool, ref record } => {
            let seats = (0..).map(Seat).zip(&record.chairs).map(|(seat, chair)| {
                let place = place_of(&record.ranking, seat);
                let user = roster.get(chair.member).map(|entry| entry.user);
                SeatRow { user, place, side: chair.side(seat), stake: chair.stake(place) }
            });
            MatchChange::Finished(FinishedMatch {
                number,
                game: game.name(),
                started_at: started_at.0,
                finished_at: finished_at.0,
                record: compress(record)?,
                seats: seats.collect(),
                is_draw: record.is_draw,
                fool: fool.map(|seat| seat.0),
                rated_by: record.is_rated().then_some(WENG_LIN),
            })
        }
    })
}

pub(crate) fn encode(value: &impl Serialize) -> Result<Vec<u8>, StoreError> {
    stored::encode(value).map_err(StoreError::failed)
}

fn compress(value: &impl Serialize) -> Result<Vec<u8>, StoreError> {
    stored::compress(value).map_err(StoreError::failed)
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, StoreError> {
    stored::decode(bytes).map_err(StoreError::failed)
}

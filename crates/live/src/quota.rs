//! How many rooms one user may be in and how many tournaments they may run, on whichever channel they ask.

use igroteka_accounts::UserId;
use igroteka_accounts::store_refusal;
use igroteka_protocol::{Refusal, RoomCode, Stage};
use tokio::sync::MutexGuard;

use crate::hub::parse_all;
use crate::{Rooms, rows};

const ROOMS_PER_USER: usize = 100;
const TOURNAMENTS_PER_USER: usize = 3;

/// Going back to a room that the user is in takes no new place.
pub(crate) async fn require_room_to_spare(
    rooms: &Rooms,
    user: UserId,
    joining: Option<RoomCode>,
) -> Result<(), Refusal> {
    if !rooms.0.config.rate_limits {
        return Ok(());
    }
    let own = rooms.rooms_of(user).await?;
    let is_back = joining.is_some_and(|code| own.contains(&code));
    if is_back || own.len() < ROOMS_PER_USER { Ok(()) } else { Err(Refusal::TooManyRooms) }
}

/// Before `user` starts the room `code`. Tournaments start one at a time, while what is
/// returned is held, so that several cannot pass this together.
pub(crate) async fn require_tournament_to_spare(
    rooms: &Rooms,
    user: UserId,
    code: RoomCode,
) -> Result<Option<MutexGuard<'_, ()>>, Refusal> {
    if !rooms.0.config.rate_limits {
        return Ok(None);
    }
    let room = rooms.preview(code, Some(user)).await?;
    let is_host = room.you.is_some_and(|you| you.member == room.host.id);
    if !is_host || room.tournament.is_none_or(|it| it.stage != Stage::Entry) {
        return Ok(None);
    }
    let (store, turn) = (&rooms.0.store, rooms.0.tournament_starts.lock().await);
    let mut under_way = 0;
    for other in parse_all(store.running_rooms_of(user).await.map_err(store_refusal)?) {
        if let Some(row) = store.room(other.into()).await.map_err(store_refusal)? {
            under_way += usize::from(
                rows::load(other, row).map_err(store_refusal)?.is_tournament_run_by(user),
            );
        }
    }
    if under_way < TOURNAMENTS_PER_USER { Ok(Some(turn)) } else { Err(Refusal::TooManyTournaments) }
}

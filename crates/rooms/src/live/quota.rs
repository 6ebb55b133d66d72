//! How many rooms one user may be in and how many tournaments they may run, on whichever channel they ask.

use igroteka_accounts::UserId;
use igroteka_protocol::{Refusal, RoomCode, Stage};
use tokio::sync::MutexGuard;

use super::hub::parse_all;
use super::{Rooms, rows, unsaved};

const ROOMS_PER_USER: usize = 100;
const TOURNAMENTS_PER_USER: usize = 3;

impl Rooms {
    /// Going back to a room that the user is in takes no new place.
    pub(super) async fn require_room_to_spare(
        &self,
        user: UserId,
        joining: Option<RoomCode>,
    ) -> Result<(), Refusal> {
        if !self.0.config.rate_limits {
            return Ok(());
        }
        let rooms = self.rooms_of(user).await?;
        let is_back = joining.is_some_and(|code| rooms.contains(&code));
        if is_back || rooms.len() < ROOMS_PER_USER { Ok(()) } else { Err(Refusal::TooManyRooms) }
    }

    /// Before `user` starts the room `code`. Tournaments start one at a time, while what is
    /// returned is held, so that several cannot pass this together.
    pub(super) async fn require_tournament_to_spare(
        &self,
        user: UserId,
        code: RoomCode,
    ) -> Result<Option<MutexGuard<'_, ()>>, Refusal> {
        if !self.0.config.rate_limits {
            return Ok(None);
        }
        let room = self.preview(code, Some(user)).await?;
        let is_host = room.you.is_some_and(|you| you.member == room.host.id);
        if !is_host || room.tournament.is_none_or(|it| it.stage != Stage::Entry) {
            return Ok(None);
        }
        let (store, turn) = (&self.0.store, self.0.tournament_starts.lock().await);
        let mut under_way = 0;
        for other in parse_all(store.running_rooms_of(user).await.map_err(unsaved)?) {
            if let Some(row) = store.room(other.into()).await.map_err(unsaved)? {
                under_way += usize::from(
                    rows::load(other, row).map_err(unsaved)?.is_tournament_run_by(user),
                );
            }
        }
        if under_way < TOURNAMENTS_PER_USER {
            Ok(Some(turn))
        } else {
            Err(Refusal::TooManyTournaments)
        }
    }
}

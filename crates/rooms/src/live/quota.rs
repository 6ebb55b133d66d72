//! How many rooms one user may be in, on whichever channel they ask.

use igroteka_accounts::UserId;
use igroteka_protocol::{Refusal, RoomCode};

use super::Rooms;

const ROOMS_PER_USER: usize = 100;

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
}

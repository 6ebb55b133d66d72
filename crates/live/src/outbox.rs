//! Delivering a room's letters to other rooms, each on a task of its own so that neither room waits.

use igroteka_protocol::{Refusal, RoomCode};
use igroteka_room::{Input, Letter, Room};

use crate::Rooms;
use crate::actor::RETRY_PAUSE;

/// Remembers the letter that is on its way.
#[derive(Default)]
pub(crate) struct Sender(Option<Letter>);

impl Sender {
    /// If the server stops first, the letter is still in the room's outbox at the next start.
    pub(crate) fn send_next(&mut self, rooms: &Rooms, room: &Room) {
        if room.next_letter() != self.0.as_ref() {
            self.0 = room.next_letter().cloned();
            self.0.iter().for_each(|letter| rooms.spawn(deliver(rooms.clone(), letter.clone())));
        }
    }
}

async fn deliver(rooms: Rooms, letter: Letter) {
    retry_until_stored(&rooms, letter.to, Input::Letter(letter.clone())).await;
    retry_until_stored(&rooms, letter.from, Input::Posted(letter)).await;
}

async fn retry_until_stored(rooms: &Rooms, code: RoomCode, input: Input) {
    while let Err(Refusal::Unavailable | Refusal::Unconfirmed) =
        rooms.decide(code, input.clone()).await
    {
        rooms.clock().sleep_until(rooms.clock().now() + RETRY_PAUSE).await;
    }
}

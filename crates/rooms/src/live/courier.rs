//! Carrying a letter from one room to another, on a task of its own so that neither waits.

use igroteka_protocol::{Refusal, RoomCode};

use super::Rooms;
use super::actor::RETRY_PAUSE;
use crate::machine::{Input, Letter};

impl Rooms {
    /// If the server stops first, the letter is still in its outbox at the next start.
    pub(super) fn carry(&self, letter: Letter) {
        let rooms = self.clone();
        self.spawn(async move {
            rooms.insist(letter.to, Input::Letter(letter.clone())).await;
            rooms.insist(letter.from, Input::Posted(letter)).await;
        });
    }

    async fn insist(&self, code: RoomCode, input: Input) {
        while let Err(Refusal::Unavailable | Refusal::Unconfirmed) =
            self.decide(code, input.clone()).await
        {
            self.clock().sleep_until(self.clock().now() + RETRY_PAUSE).await;
        }
    }
}

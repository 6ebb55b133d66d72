//! A match's log and its record, which outlive the room.

use std::sync::Arc;

use igroteka_games::{GameEvent, GameId, GameView, Options, Placing, Seat, Seats, is_default};
use serde::{Deserialize, Serialize};

use super::Chair;
use crate::Time;
use crate::encoded::Encoded;

/// The events of one move.
pub type Step = Vec<Logged>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logged {
    /// Stored, not derived, so that no change of the rules can show a replay to the wrong seat.
    #[serde(default, skip_serializing_if = "is_default")]
    only: Option<Secret>,
    pub event: GameEvent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Secret {
    Own(Seat),
    Shared(Seats),
}

impl Logged {
    pub(crate) fn new(event: GameEvent) -> Self {
        let secret = |seats: Seats| seats.only().map_or(Secret::Shared(seats), Secret::Own);
        Self { only: event.readers().secret_to().map(secret), event }
    }

    pub fn was_seen_by(&self, seat: Seat) -> bool {
        self.only.is_none_or(|secret| match secret {
            Secret::Own(reader) => reader == seat,
            Secret::Shared(readers) => readers.contains(seat),
        })
    }
}

/// `number` counts the matches begun in it.
#[derive(Debug)]
pub enum Archive {
    Steps {
        number: u32,
        part: u32,
        steps: Vec<Encoded<Step>>,
    },
    Finished {
        number: u32,
        game: GameId,
        started_at: Time,
        finished_at: Time,
        fool: Option<Seat>,
        record: Box<Record>,
    },
    Abandoned {
        number: u32,
    },
    Erased {
        number: u32,
        author: Seat,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub options: Arc<Options>,
    pub chairs: Vec<Chair>,
    pub ranking: Vec<Placing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_draw: bool,
    /// The final position, as a spectator saw it.
    pub view: GameView,
}

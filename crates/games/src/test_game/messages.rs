//! What players send, see and are told, and how events add up to a view.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{PlayerText, Replay, Seat, Seats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Ready,
    Hint {
        text: String,
    },
    Vote {
        seat: Seat,
    },
    /// Spelled like UNO's on purpose.
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub present: Seats,
    pub stage: Stage,
    pub hint: Option<PlayerText>,
    /// Empty for a viewer who does not know them.
    pub agents: Seats,
    pub has_voted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Stage {
    Ready { waiting: Seats },
    Hint { seat: Seat },
    Vote,
    Over { voted_out: Option<Seat> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Began { seats: u8 },
    Recruited { agents: Seats },
    Readied { seat: Seat },
    Asked { seat: Seat },
    Hinted { hint: Option<PlayerText> },
    Voted { seat: Seat },
    Removed { seat: Seat },
    Ended { voted_out: Option<Seat>, agents: Seats },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotNow,
}

impl Replay<Event> for View {
    fn blank() -> Self {
        let stage = Stage::Ready { waiting: Seats::NONE };
        Self { present: Seats::NONE, stage, hint: None, agents: Seats::NONE, has_voted: false }
    }

    fn follow(&mut self, _viewer: Option<Seat>, event: &Event) {
        match *event {
            Event::Began { seats } => {
                self.present = Seat::all(seats).collect();
                self.stage = Stage::Ready { waiting: self.present };
            }
            Event::Recruited { agents } => self.agents = agents,
            Event::Readied { seat } => self.stop_waiting_for(seat),
            Event::Asked { seat } => self.stage = Stage::Hint { seat },
            Event::Hinted { ref hint } => (self.hint, self.stage) = (hint.clone(), Stage::Vote),
            Event::Voted { .. } => self.has_voted = true,
            Event::Removed { seat } => {
                self.present = self.present.without(seat);
                self.stop_waiting_for(seat);
            }
            Event::Ended { voted_out, agents } => {
                (self.agents, self.stage) = (agents, Stage::Over { voted_out })
            }
        }
    }
}

impl View {
    fn stop_waiting_for(&mut self, seat: Seat) {
        if let Stage::Ready { waiting } = &mut self.stage {
            *waiting = waiting.without(seat);
        }
    }
}

//! What happened, for logs, captions and animations. A view never depends on having seen it.

use igroteka_games::scene::Told;
use igroteka_games::{GameEvent, Readers, Seat, Seats};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{MemberId, Person, SeatInfo};

/// A game's events have a `game` field, and the room's have none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged)]
pub enum Event {
    Game(GameEvent),
    Room(RoomEvent),
}

impl Event {
    /// `None` is a spectator.
    pub fn visible_to(&self, viewer: Option<Seat>) -> bool {
        match self {
            Event::Game(event) => event.readers().include(viewer),
            Event::Room(RoomEvent::Said { only: Some(seats), .. }) => {
                Readers::Only(*seats).include(viewer)
            }
            Event::Room(_) => true,
        }
    }

    /// A game's event in words. The room's events have words of their own.
    pub fn tell(&self) -> Option<Told> {
        match self {
            Event::Game(event) => event.tell(),
            Event::Room(_) => None,
        }
    }

    /// Whether it carries the name or the words of `member`. `seats` are the match's.
    pub fn names(&self, member: MemberId, seats: &[SeatInfo]) -> bool {
        use RoomEvent::*;
        let Event::Room(event) = self else {
            let seat = seats.iter().position(|seat| seat.person.id == member);
            return seat
                .zip(self.tell())
                .is_some_and(|(seat, told)| told.phrase.quotes(Seat(seat as u8)));
        };
        match event {
            Joined { who }
            | Left { who }
            | Kicked { who }
            | Unseated { who }
            | HostChanged { who }
            | StartRequested { who }
            | StartDeclined { who }
            | Queued { who }
            | LeftQueue { who }
            | GaveWay { who }
            | Readmitted { who }
            | HostAnswered { who }
            | Paused { who }
            | Resumed { who }
            | StopRequested { who }
            | StopAgreed { who }
            | StopDeclined { who }
            | Said { who, .. }
            | ClockWarning { who, .. }
            | TimedOut { who, .. }
            | StandInBegan { who }
            | StandInEnded { who }
            | ConnectionLost { who, .. }
            | ConnectionRestored { who }
            | Excluded { who, .. }
            | Champion { who } => who.id == member,
            MatchStarted
            | MatchAbandoned
            | MatchStopped
            | StopLapsed
            | Locked
            | Unlocked
            | RoundBegan { .. }
            | RestartAnnounced { .. }
            | Erased { .. } => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomEvent {
    /// Took a seat, on arriving or after watching.
    Joined {
        who: Person,
    },
    Left {
        who: Person,
    },
    Kicked {
        who: Person,
    },
    Unseated {
        who: Person,
    },
    HostChanged {
        who: Person,
    },
    StartRequested {
        who: Person,
    },
    StartDeclined {
        who: Person,
    },
    /// Waits for a seat.
    Queued {
        who: Person,
    },
    LeftQueue {
        who: Person,
    },
    /// Lost their seat to the queue or to a smaller game, and waits for another.
    GaveWay {
        who: Person,
    },
    Readmitted {
        who: Person,
    },
    /// The host has shown a sign of life, which ends a request to start.
    HostAnswered {
        who: Person,
    },
    Paused {
        who: Person,
    },
    Resumed {
        who: Person,
    },
    /// The host wants to stop a rated match.
    StopRequested {
        who: Person,
    },
    StopAgreed {
        who: Person,
    },
    StopDeclined {
        who: Person,
    },
    /// Not everyone agreed in time, so the match goes on.
    StopLapsed,
    Locked,
    Unlocked,
    Said {
        who: Person,
        text: String,
        /// Who heard it, unless everyone did.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        only: Option<Seats>,
    },
    /// Seats in the events that follow are the new match's.
    MatchStarted,
    /// Too few were left to play it, so it has no result.
    MatchAbandoned,
    /// The host has ended it with no result.
    MatchStopped,
    ClockWarning {
        who: Person,
        seconds_left: u32,
    },
    /// The default was played for them.
    TimedOut {
        who: Person,
        /// Telegram was failing, so it is no miss.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        outage: bool,
    },
    StandInBegan {
        who: Person,
    },
    StandInEnded {
        who: Person,
    },
    /// Under the strict clock: excluded unless back in time.
    ConnectionLost {
        who: Person,
        seconds_left: u32,
    },
    ConnectionRestored {
        who: Person,
    },
    Excluded {
        who: Person,
        reason: ExclusionReason,
    },
    /// In a tournament's hall. `round` is from 1.
    RoundBegan {
        round: u8,
        is_final: bool,
    },
    Champion {
        who: Person,
    },
    /// By an owner of the server.
    RestartAnnounced {
        minutes: u8,
    },
    /// They have deleted their account: stop showing the earlier events whose `who` they are, and the
    /// text of their moves.
    Erased {
        member: MemberId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum ExclusionReason {
    Idle,
    Disconnected,
    /// They never came to their tournament table.
    NoShow,
    /// They would have ended the match by removing someone who was playing it.
    RemovedRival,
}

//! What players send, see and are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use ts_rs::TS;

use crate::{PlayerText, Seat, Seats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "CluesAction")]
#[schemars(rename = "CluesAction")]
pub enum Action {
    /// Before the words are shown. With `captain`, it is also an offer to lead the team.
    Join {
        team: Team,
        #[serde(default)]
        captain: bool,
    },
    /// One word and a number: `ocean 2`.
    Clue { text: String },
    /// At a place in `words`.
    Point { word: u8 },
    /// The word that the player points at.
    Uncover,
    /// Ends the team's turn. Before the words are shown, it leaves the player's team to the lot.
    Pass,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    TS,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "CluesTeam")]
#[schemars(rename = "CluesTeam")]
pub enum Team {
    #[default]
    Red,
    Blue,
}

/// Whose a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "CluesSide")]
#[schemars(rename = "CluesSide")]
pub enum Side {
    Red,
    Blue,
    Nobody,
    /// The team that uncovers it loses.
    Trap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "CluesPhase")]
#[schemars(rename = "CluesPhase")]
pub enum Phase {
    #[default]
    Teams,
    Clue,
    Guess,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "CluesView")]
#[schemars(rename = "CluesView")]
pub struct View {
    pub phase: Phase,
    /// By seat.
    pub players: Vec<Player>,
    /// Row by row, five to a row. Empty until the teams are made.
    pub words: Vec<Word>,
    /// Whose each word is. Null for all but the captains, until the match is over.
    pub key: Option<Vec<Side>>,
    /// The last is the present one. The team of the first has nine words, and the other eight.
    pub turns: Vec<Turn>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "CluesPlayer")]
#[schemars(rename = "CluesPlayer")]
pub struct Player {
    pub team: Option<Team>,
    /// While teams are picked, whether they have offered to be one.
    pub captain: bool,
    /// Whether they have picked a team, or left it to the lot.
    pub picked: bool,
    pub pointing: Option<u8>,
    pub excluded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "CluesWord")]
#[schemars(rename = "CluesWord")]
pub struct Word {
    pub text: String,
    /// Null until it is uncovered.
    pub side: Option<Side>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "CluesTurn")]
#[schemars(rename = "CluesTurn")]
pub struct Turn {
    pub team: Team,
    pub clue: Option<Clue>,
    /// Places in `words`, in order.
    pub uncovered: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "CluesClue")]
#[schemars(rename = "CluesClue")]
pub struct Clue {
    pub word: PlayerText,
    pub number: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "CluesOutcome")]
#[schemars(rename = "CluesOutcome")]
pub enum Outcome {
    AllFound {
        winner: Team,
    },
    /// The other team uncovered the losing word.
    Trap {
        winner: Team,
    },
    /// The other team has fewer than two players.
    Deserted {
        winner: Team,
    },
    Draw,
    /// No result: too few were left to make two teams.
    TooFew,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "CluesEvent")]
#[schemars(rename = "CluesEvent")]
pub enum Event {
    Began {
        seats: u8,
    },
    /// `team` is null for the lot.
    Picked {
        seat: Seat,
        team: Option<Team>,
        captain: bool,
    },
    /// Whoever is not `red` is blue.
    Dealt {
        red: Seats,
        captains: Seats,
        words: Vec<String>,
    },
    /// For `captains` alone.
    KeyShown {
        captains: Seats,
        key: Vec<Side>,
    },
    TurnBegan {
        team: Team,
    },
    ClueGiven(Clue),
    Pointed {
        seat: Seat,
        word: u8,
    },
    Uncovered {
        seat: Seat,
        word: u8,
        text: String,
        side: Side,
    },
    /// `seat` is null if time ran out.
    Passed {
        seat: Option<Seat>,
    },
    Removed {
        seat: Seat,
    },
    Promoted {
        seat: Seat,
    },
    Ended {
        outcome: Outcome,
        key: Vec<Side>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    TeamsAreMade,
    TeamsFirst,
    NotYourTeamsTurn,
    NotTheCaptain,
    CaptainCannotGuess,
    CaptainCannotTalk,
    WaitForClue,
    ClueIsGiven,
    ClueNeedsNumber,
    ClueNumberRange,
    ClueIsOneWord,
    ClueIsOnTable,
    NoSuchWord,
    AlreadyUncovered,
    PointFirst,
    PhaseOver,
}

impl Team {
    pub const BOTH: [Team; 2] = [Team::Red, Team::Blue];

    pub fn other(self) -> Team {
        if self == Team::Red { Team::Blue } else { Team::Red }
    }

    pub fn side(self) -> Side {
        if self == Team::Red { Side::Red } else { Side::Blue }
    }
}

impl Outcome {
    pub fn winner(self) -> Option<Team> {
        match self {
            Self::AllFound { winner } | Self::Trap { winner } | Self::Deserted { winner } => {
                Some(winner)
            }
            Self::Draw | Self::TooFew => None,
        }
    }
}

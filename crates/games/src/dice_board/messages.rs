//! What players send, see and are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use ts_rs::TS;

use super::{Board, Cell};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "DiceBoardAction")]
#[schemars(rename = "DiceBoardAction")]
pub enum Action {
    Roll,
    Place(Cell),
}

/// What picking an opponent's cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Capture {
    Replace,
    Remove,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "DiceBoardView")]
#[schemars(rename = "DiceBoardView")]
pub struct View {
    /// 36 characters, row by row: a seat's digit, or `.` for an empty cell.
    #[ts(type = "string")]
    #[schemars(with = "String", pattern("^[.0-5]{36}$"))]
    pub board: Board,
    pub capture: Capture,
    /// The option `roll` is `auto`, so nobody is ever asked to roll.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub rolls_itself: bool,
    /// The latest roll. It stays on the table until the next.
    pub dice: Option<[u8; 2]>,
    /// The cells that the awaited player is choosing between; none while a roll is due.
    pub offered: Vec<Cell>,
    /// The cell that was picked last.
    pub last: Option<Cell>,
    /// The winning line, once there is one.
    pub line: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "DiceBoardEvent")]
#[schemars(rename = "DiceBoardEvent")]
pub enum Event {
    Began {
        opener: Seat,
        capture: Capture,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        rolls_itself: bool,
    },
    Rolled {
        seat: Seat,
        dice: [u8; 2],
        offered: Vec<Cell>,
    },
    /// A chip went on the board, in place of the one of `captured` if there was one.
    Placed {
        seat: Seat,
        cell: Cell,
        captured: Option<Seat>,
    },
    /// An opponent's chip came off and the cell stays empty.
    Removed {
        seat: Seat,
        cell: Cell,
        captured: Seat,
    },
    /// The roll offered no cell.
    Passed {
        seat: Seat,
    },
    /// A double earned another roll.
    RollsAgain {
        seat: Seat,
    },
    Won {
        seat: Seat,
        line: Vec<Cell>,
    },
    /// An excluded player's chips came off. `offered` is what remains on offer.
    Cleared {
        seat: Seat,
        offered: Vec<Cell>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotYourTurn,
    RollFirst,
    AlreadyRolled,
    CellNotOffered,
    OwnCell,
}

//! What players send, see and are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use ts_rs::TS;

use super::Card;
use crate::{Placing, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "DurakAction")]
#[schemars(rename = "DurakAction")]
pub enum Action {
    /// Opens a bout, or adds a card to one.
    Attack { card: Card },
    /// Beats the one unbeaten card on the table.
    Defend { card: Card },
    /// The defender picks up the whole table.
    Take,
    /// The attacker adds no more, and the table is discarded.
    End,
}

impl Action {
    pub fn card(self) -> Option<Card> {
        match self {
            Action::Attack { card } | Action::Defend { card } => Some(card),
            Action::Take | Action::End => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "DurakView")]
#[schemars(rename = "DurakView")]
pub struct View {
    /// The viewer's cards from low to high, trumps last. A spectator has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hand: Option<Vec<Card>>,
    /// The card that was turned up. It lies under the deck until that is empty.
    pub trump: Card,
    /// Cards left to draw, the trump card included.
    pub deck: u8,
    /// Cards that are out of play, face down.
    pub discarded: u8,
    /// By seat.
    pub players: Vec<Player>,
    pub attacker: Seat,
    pub defender: Seat,
    /// The bout so far. Only the last pair can be unbeaten.
    pub table: Vec<Pair>,
    /// How many attacks this bout can hold.
    pub limit: u8,
    /// Null while the match runs.
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "DurakPlayer")]
#[schemars(rename = "DurakPlayer")]
pub struct Player {
    pub cards: u8,
    /// Set on going out, and for everyone who is ranked once the match ends.
    pub place: Option<u8>,
    /// Never set for a player who had gone out.
    pub excluded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "DurakPair")]
#[schemars(rename = "DurakPair")]
pub struct Pair {
    pub attack: Card,
    pub defence: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "DurakEnding")]
#[schemars(rename = "DurakEnding")]
pub enum Ending {
    /// All the others went out.
    Fool { seat: Seat },
    /// An exclusion left one player, who is no fool.
    Walkover,
    /// Play went round in circles, so the rest are ranked by fewest cards.
    Stalled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "DurakEvent")]
#[schemars(rename = "DurakEvent")]
pub enum Event {
    /// Each seat was dealt `cards`, which left `deck`. With no deck, the last seat has the trump card.
    Began {
        seats: u8,
        cards: u8,
        deck: u8,
        trump: Card,
    },
    /// Private: the viewer's first hand.
    Dealt {
        seat: Seat,
        cards: Vec<Card>,
    },
    BoutBegan {
        attacker: Seat,
        defender: Seat,
        limit: u8,
    },
    /// `added` unless the card opens the bout.
    Attacked {
        seat: Seat,
        card: Card,
        added: bool,
    },
    Defended {
        seat: Seat,
        card: Card,
        against: Card,
    },
    /// The table went to the defender's hand.
    Took {
        seat: Seat,
        cards: Vec<Card>,
    },
    /// The defender beat every card, and the table was discarded.
    BeatOff {
        seat: Seat,
    },
    /// Private: the cards of the `drew` that comes next.
    Received {
        seat: Seat,
        cards: Vec<Card>,
    },
    Drew {
        seat: Seat,
        count: u8,
    },
    WentOut {
        seat: Seat,
        place: u8,
    },
    /// An excluded player's hand was discarded, and the table too if they were in the bout.
    Removed {
        seat: Seat,
        table_discarded: bool,
    },
    Ended {
        ending: Ending,
        ranking: Vec<Placing>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotYourTurn,
    UnknownCard,
    NotInHand,
    RankNotOnTable,
    DoesNotBeat,
    AttackFirst,
    NotDefending,
    BeatOrTake,
}

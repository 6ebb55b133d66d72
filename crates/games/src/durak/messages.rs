//! What players send, see and are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use ts_rs::TS;

use super::{Card, HouseRules};
use crate::{Placing, Seat, Seats, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "DurakAction")]
#[schemars(rename = "DurakAction")]
pub enum Action {
    /// Opens a bout, or adds a card to one.
    Attack { card: Card },
    /// Beats the attack `against`, which can be left out if the card beats only one. It is listed
    /// only where several attacks can lie unbeaten.
    Defend {
        card: Card,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        against: Option<Card>,
    },
    /// The defender adds a card of the attacks' rank, and the next player has to beat them all.
    Transfer { card: Card },
    /// The defender picks up the whole table, once nobody adds to it.
    Take,
    /// Adds no more. When nobody else may either, the bout ends.
    End,
}

impl Action {
    pub fn card(self) -> Option<Card> {
        match self {
            Action::Attack { card } | Action::Defend { card, .. } | Action::Transfer { card } => {
                Some(card)
            }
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
    /// The bout so far, in the order of the attacks.
    pub table: Vec<Pair>,
    /// How many attacks this bout can hold.
    pub limit: u8,
    /// The defender has given up, and the others may still add.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<bool>", optional)]
    pub taking: bool,
    /// Who may lay an attack now, whatever they hold. Only with `throw_in` or `transfer`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Seats>", optional)]
    pub may_add: Seats,
    /// Who adds no more until there is a new rank on the table.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<Seats>", optional)]
    pub passed: Seats,
    /// Null while the match runs.
    pub ending: Option<Ending>,
    /// Left out if they are the defaults.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<HouseRules>", optional)]
    pub rules: HouseRules,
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
    /// The last two ran out of cards in one bout, and share a place.
    NoFool,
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
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(as = "Option<HouseRules>", optional)]
        rules: HouseRules,
    },
    /// Private: the viewer's first hand.
    Dealt {
        seat: Seat,
        cards: Vec<Card>,
    },
    /// It is shown to all, and its holder attacks first.
    LowestTrump {
        seat: Seat,
        card: Card,
    },
    /// Nobody holds one, so the first attacker is drawn by lot.
    NoTrumps,
    /// They lost the last match, and so defend first.
    LastFool {
        seat: Seat,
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
    /// `seat` added `card` and became the attacker.
    Transferred {
        seat: Seat,
        card: Card,
        defender: Seat,
        limit: u8,
    },
    /// The defender will take, once nobody adds any more.
    GaveUp {
        seat: Seat,
    },
    /// The others may now throw in.
    AttackerPassed {
        seat: Seat,
    },
    /// The view's fields of these names have changed. It needs no words.
    Adders {
        may_add: Seats,
        passed: Seats,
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
    DefenceFirst,
    NoSuchAttack,
    WhichAttack,
    NeighboursOnly,
    AttackerFirst,
    AlreadyPassed,
    BoutIsFull,
    ThrowInTooLate,
    NoTransfers,
    TransferAfterCover,
    TransferNeedsRank,
    TransferUnanswerable,
    DeckTooSmall,
}

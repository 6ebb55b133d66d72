//! What players send, see and are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};
use ts_rs::TS;

use super::{Card, Colour, HouseRules};
use crate::{Placing, Seat, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "UnoAction")]
#[schemars(rename = "UnoAction")]
pub enum Action {
    /// Out of turn, this is a jump-in. A play that would owe the call is listed twice: first with
    /// `uno`, which says it in the same breath, and then without.
    Play {
        card: Card,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        uno: bool,
    },
    /// Draws one card.
    Draw,
    /// Draws until a card can be played.
    DrawAll,
    /// Stands in for `draw` when there is nothing left to draw. After a free draw, it keeps the card.
    Pass,
    /// Names the colour after a black card.
    Colour { colour: Colour },
    /// Names the player to swap hands with after a 7.
    Swap { seat: Seat },
    /// Takes the four cards of a +4, or the whole stack.
    Accept,
    /// Claims that the +4 was a bluff.
    Challenge,
    /// Calls for oneself or catches another. Always listed, and last; often it does nothing.
    Uno,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "UnoView")]
#[schemars(rename = "UnoView")]
pub struct View {
    /// The viewer's cards by colour and face, black ones last. A spectator has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hand: Option<Vec<Card>>,
    /// The top of the play pile.
    pub top: Card,
    /// The colour in force. Null on a black card whose colour is not named yet.
    pub colour: Option<Colour>,
    /// Whether play goes towards higher seats.
    pub clockwise: bool,
    /// Cards in the draw pile.
    pub deck: u8,
    /// Cards in the play pile, the top one included.
    pub pile: u8,
    /// By seat.
    pub players: Vec<Player>,
    /// The awaited player, or at the end the winner.
    pub current: Seat,
    /// What `current` has to decide. Null once the match is over.
    pub decision: Option<Decision>,
    /// Whose call of "uno" stands, be it on one card or early, on two.
    pub called: Vec<Seat>,
    /// Who can be caught now. Noticing is the game, so remind nobody but that player.
    pub exposed: Option<Seat>,
    /// With stacking, the cards that `current` draws unless they add to it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<u8>", optional)]
    pub stack: u8,
    /// In a game to points, how many deals have been played out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<u16>", optional)]
    pub deals: u16,
    pub rules: HouseRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "UnoPlayer")]
#[schemars(rename = "UnoPlayer")]
pub struct Player {
    pub cards: u8,
    pub excluded: bool,
    /// Set on going out, and at the end for all who were not excluded.
    pub place: Option<u8>,
    /// What the hand counts for. Set at the end.
    pub points: Option<u16>,
    /// In a game to points, what their deals have won so far.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(as = "Option<u16>", optional)]
    pub score: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "UnoDecision")]
#[schemars(rename = "UnoDecision")]
pub enum Decision {
    /// Play a card, or draw.
    Play,
    /// Play the card that was drawn freely, or pass.
    Drawn,
    /// Add to the stack, or accept it.
    Stack,
    Colour,
    Swap,
    /// Accept or challenge the +4 that `by` laid while the colour `on` was in force. With stacking,
    /// another +4 is an answer too.
    Challenge {
        by: Seat,
        on: Colour,
    },
}

/// Why cards were drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "UnoDrawCause")]
#[schemars(rename = "UnoDrawCause")]
pub enum DrawCause {
    /// It was the player's move.
    Turn,
    /// A +2, a +4, a challenge or a missed call.
    Penalty,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "UnoEvent")]
#[schemars(rename = "UnoEvent")]
pub enum Event {
    /// Each seat was dealt `cards`, and turning up `top` left `deck`.
    Began {
        seats: u8,
        cards: u8,
        deck: u8,
        top: Card,
        opener: Seat,
        rules: HouseRules,
    },
    /// Private: the viewer's whole new hand, after the deal, a swap or a rotation.
    Dealt {
        seat: Seat,
        cards: Vec<Card>,
    },
    /// Closes every move but the last: what the table waits for now. It needs no words.
    Turn {
        seat: Seat,
        decision: Decision,
        called: Vec<Seat>,
        exposed: Option<Seat>,
        #[serde(default, skip_serializing_if = "is_default")]
        #[ts(as = "Option<u8>", optional)]
        stack: u8,
    },
    Played {
        seat: Seat,
        card: Card,
        jumped_in: bool,
    },
    ColourNamed {
        seat: Seat,
        colour: Colour,
    },
    /// Private: the cards of the `drew` that comes next.
    Received {
        seat: Seat,
        cards: Vec<Card>,
    },
    Drew {
        seat: Seat,
        count: u8,
        cause: DrawCause,
    },
    /// The play pile, less its top card, became a draw pile of `deck` cards.
    Reshuffled {
        deck: u8,
    },
    /// The player could not play, and the turn moved on.
    Passed {
        seat: Seat,
    },
    Skipped {
        seat: Seat,
    },
    Reversed {
        clockwise: bool,
    },
    Swapped {
        seat: Seat,
        with: Seat,
    },
    /// Every hand went to the next player in this direction. `cards` has the new sizes, by seat.
    Rotated {
        clockwise: bool,
        cards: Vec<u8>,
    },
    Accepted {
        seat: Seat,
    },
    /// The verdict on the +4 that `by` laid.
    Challenged {
        seat: Seat,
        by: Seat,
        bluff: bool,
    },
    Called {
        seat: Seat,
    },
    /// `by` noticed that `seat` had not called. The penalty follows.
    Caught {
        seat: Seat,
        by: Seat,
    },
    /// An excluded player's hand was shuffled into the draw pile.
    Removed {
        seat: Seat,
    },
    /// They have laid their last card, and the others play on.
    WentOut {
        seat: Seat,
        place: u8,
    },
    /// In a game to points. The others' cards were worth `points`, which made the winner's `score`.
    DealWon {
        seat: Seat,
        points: u16,
        score: u16,
    },
    /// As `began`, for all who are still in the match.
    Redealt {
        cards: u8,
        deck: u8,
        top: Card,
        opener: Seat,
    },
    /// `points` is by seat, and null for those excluded.
    Ended {
        winner: Seat,
        ranking: Vec<Placing>,
        points: Vec<Option<u16>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotYourTurn,
    UnknownCard,
    UnknownColour,
    NotInHand,
    NotPlayable,
    NoCallDue,
    MustPlay,
    MustDraw,
    NothingToDraw,
    OneDrawOnly,
    NotIdentical,
    JumpInTooLate,
    JumpInDuringChoice,
    /// Another card was laid while the move was on its way.
    Overtaken,
    CallTooLate,
    NameColourFirst,
    SwapFirst,
    AnswerFirst,
    NoColourDue,
    NoSwapDue,
    SwapWithSelf,
    NoSuchPlayer,
    NothingToChallenge,
    NotYourChallenge,
    AnswerStack,
    OnlyDrawnCard,
    StackedFour,
}

//! A card as people type it: by its number or its name.

use super::{Action, Card, Durak, Rank, Suit};
use crate::typing::{Reading, Typist, Words, number, numbered_card};

const RANKS: Words<Rank> = Words(&[
    (Rank::Six, "6"),
    (Rank::Seven, "7"),
    (Rank::Eight, "8"),
    (Rank::Nine, "9"),
    (Rank::Ten, "10"),
    (Rank::Jack, "jack j валет в"),
    (Rank::Queen, "queen q дама д"),
    (Rank::King, "king k король к"),
    (Rank::Ace, "ace a туз т"),
]);
const SUITS: Words<Suit> = Words(&[
    (Suit::Spades, "spades s ♠ пик пики п"),
    (Suit::Hearts, "hearts h ♥ червей черви ч"),
    (Suit::Clubs, "clubs c ♣ треф трефы крести т к"),
    (Suit::Diamonds, "diamonds d ♦ бубен буби бубны б"),
]);

pub(super) fn card_move(text: &str, typist: &Typist<'_, Durak>) -> Reading<Action> {
    let card = match number(text) {
        Some(number) => numbered_card(typist.shown.hand.as_deref(), number),
        None => Ok(named(text)?),
    };
    let defending = typist.at.viewer == Some(typist.at.view.defender);
    Some(card.map(|card| if defending { Action::Defend { card } } else { Action::Attack { card } }))
}

/// `qs`, `q♠`, `queen of spades`, `дама пик`.
fn named(text: &str) -> Option<Card> {
    let (rank, suit) = match text.split_once(" of ").or(text.split_once(' ')) {
        Some(parts) => parts,
        None => text.split_at(text.char_indices().next_back()?.0),
    };
    Some(Card { rank: RANKS.find(rank)?, suit: SUITS.find(suit)? })
}

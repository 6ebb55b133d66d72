//! Durak's moves: a card by its number or its name, `take` and `end`.

use igroteka_games::Seat;
use igroteka_games::durak::{Action, Card, Rank, Suit, View};

use super::{Reading, Words, numbered, words};

pub(super) const MOVES: Words<Action> = Words(&[
    (Action::Take, "take t беру взять"),
    (Action::End, "end e done pass бито бита отбой пас"),
]);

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

pub(super) fn read(text: &str, view: &View, seat: Option<Seat>) -> Reading<Action> {
    if let Some(action) = MOVES.find(text) {
        return Some(Ok(action));
    }
    let card = match words::number(text) {
        Some(number) => numbered(view.hand.as_deref(), number),
        None => Ok(named(text)?),
    };
    let defending = seat == Some(view.defender);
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

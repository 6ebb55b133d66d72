//! Positions in card names, for tests that read like the rules.

mod bots;
mod calls;
mod conformance;
mod endings;
mod expert_play;
mod jump_ins;
mod options;
mod plays;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::*;
use crate::{GameRefusal, MoveRefusal, Options};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);

/// A hand that only fills a seat: too large to call, and with nothing that fits red.
const IDLE: &str = "blue_8 blue_9 green_9";

fn rng() -> GameRng {
    GameRng::seed_from_u64(1)
}

fn card(name: &str) -> Card {
    Card::from_name(name).unwrap()
}

fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

fn dealt(seats: u8, opener: Seat, seed: u64) -> (Uno, Vec<Event>) {
    let options = Options::defaults(Uno::OPTIONS);
    let setup = Setup { opener, ..Setup::new(seats, &options) };
    let mut events = Vec::new();
    (Uno::deal(setup, &mut GameRng::seed_from_u64(seed), &mut events), events)
}

/// A is to play on `top`. The cards that nobody holds are in the deck.
fn position(top: &str, hands: &[&str]) -> Uno {
    let mut game = dealt(hands.len() as u8, A, 0).0;
    game.hands = hands.iter().map(|names| Pile(cards(names))).collect();
    game.hands.iter_mut().for_each(|hand| hand.sort());
    (game.top, game.colour) = (card(top), card(top).colour());
    (game.current, game.stage, game.clockwise) = (A, Stage::Play, true);
    game.deck = Pile(Card::deck().collect());
    for held in game.hands.iter().flat_map(|hand| hand.iter()).chain([&game.top]) {
        let found = game.deck.iter().position(|card| card == held).unwrap();
        game.deck.remove(found);
    }
    game
}

/// A card's name (with `!` for "uno" in the same breath), a colour, a seat's letter or a keyword.
fn action(word: &str) -> Action {
    match word {
        "draw" => Action::Draw,
        "draw_all" => Action::DrawAll,
        "pass" => Action::Pass,
        "accept" => Action::Accept,
        "challenge" => Action::Challenge,
        "uno" => Action::Uno,
        "A" | "B" | "C" | "D" => Action::Swap { seat: Seat(word.as_bytes()[0] - b'A') },
        _ => match word.parse() {
            Ok(colour) => Action::Colour { colour },
            Err(_) => {
                Action::Play { card: card(word.trim_end_matches('!')), uno: word.ends_with('!') }
            }
        },
    }
}

fn refused(refusal: Refusal) -> Result<(), MoveRefusal> {
    Err(MoveRefusal::Rule(GameRefusal::Uno(refusal)))
}

impl Uno {
    /// Leaves just these in the deck, listed from the top, and no play pile.
    fn with_deck(mut self, names: &str) -> Self {
        self.deck = Pile(cards(names).into_iter().rev().collect());
        self
    }

    fn with_rules(mut self, change: fn(&mut HouseRules)) -> Self {
        change(&mut self.rules);
        self
    }

    fn attempt(&mut self, seat: Seat, word: &str) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.apply(seat, action(word), &mut rng(), &mut events).map(|()| events)
    }

    /// An action that was chosen at `turn`, and may have been overtaken on its way.
    fn send(&mut self, seat: Seat, turn: u64, word: &str) -> Result<(), MoveRefusal> {
        crate::Rules::apply(self, seat, turn, action(word).into(), &mut rng()).map(drop)
    }

    /// Each move is made by whoever is awaited.
    fn after_moves(mut self, words: &str) -> Self {
        for word in words.split_whitespace() {
            self.attempt(self.current, word).unwrap();
        }
        self
    }

    fn by(mut self, seat: Seat, word: &str) -> Self {
        self.attempt(seat, word).unwrap();
        self
    }

    fn without(mut self, seat: Seat) -> Self {
        self.remove(seat, &mut rng(), &mut Vec::new());
        self
    }

    fn sizes(&self) -> Vec<u8> {
        self.hands.iter().map(Pile::size).collect()
    }

    fn places(&self) -> Vec<(Seat, u8)> {
        self.ranking().iter().map(|placing| (placing.seat, placing.place)).collect()
    }
}

//! Positions in card names, for tests that read like the rules.

mod bots;
mod bouts;
mod conformance;
mod endings;
mod expert_play;
mod open_bouts;
mod options;

use rand::SeedableRng;

use super::*;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);

fn rng() -> GameRng {
    GameRng::seed_from_u64(1)
}

fn card(name: &str) -> Card {
    Card::from_name(name).unwrap()
}

fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

fn dealt(seats: u8, host: Seat, seed: u64) -> (Durak, Vec<Event>) {
    let options = Options::default();
    let setup = Setup { host, ..Setup::new(seats, &options) };
    let mut events = Vec::new();
    (Durak::deal(setup, &mut GameRng::seed_from_u64(seed), &mut events), events)
}

/// Spades are trumps and A attacks. The deck is listed from the top.
fn position(hands: &[&str], deck: &str) -> Durak {
    position_under(HouseRules::default(), hands, deck)
}

fn position_under(rules: HouseRules, hands: &[&str], deck: &str) -> Durak {
    let mut game = dealt(hands.len() as u8, A, 0).0;
    game.rules = rules;
    game.trump = card("6s");
    game.deck = Pile(cards(deck).into_iter().rev().collect());
    for (hand, names) in game.hands.iter_mut().zip(hands) {
        *hand = Hand::default();
        hand.extend(cards(names));
    }
    game.begin_bout(A, &mut Vec::new());
    game
}

impl Durak {
    /// A card's name, `take` or `end`; `7h/9h` to cover the seven, or `>7s` to transfer.
    fn attempt(&mut self, seat: Seat, word: &str) -> Result<Vec<Event>, Refusal> {
        let action = match word {
            "take" => Action::Take,
            "end" => Action::End,
            _ if let Some(name) = word.strip_prefix('>') => Action::Transfer { card: card(name) },
            _ if let Some((attack, name)) = word.split_once('/') => {
                Action::Defend { card: card(name), against: Some(card(attack)) }
            }
            name if seat == self.defender => Action::Defend { card: card(name), against: None },
            name => Action::Attack { card: card(name) },
        };
        let mut events = Vec::new();
        self.apply(seat, action, &mut rng(), &mut events).map(|()| events)
    }

    /// Each move is made by whoever is awaited.
    fn after_moves(mut self, words: &str) -> Self {
        for word in words.split_whitespace() {
            self.attempt(self.mover(), word).unwrap();
        }
        self
    }

    /// The first who is awaited.
    fn mover(&self) -> Seat {
        self.awaited().first().unwrap()
    }

    fn by(mut self, seat: Seat, word: &str) -> Self {
        self.attempt(seat, word).unwrap();
        self
    }

    fn without(mut self, seat: Seat) -> Self {
        self.remove(seat, &mut rng(), &mut Vec::new());
        self
    }

    fn held(&self, seat: Seat) -> Vec<Card> {
        self.view(Some(seat)).hand.unwrap()
    }

    fn bout(&self) -> (Seat, Seat) {
        (self.attacker, self.defender)
    }

    fn places(&self) -> Vec<(Seat, u8)> {
        let Status::Finished(ranking) = self.status() else { panic!("the match is not over") };
        ranking.iter().map(|placing| (placing.seat, placing.place)).collect()
    }
}

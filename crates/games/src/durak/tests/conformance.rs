//! Durak under the suite that every game passes.

use super::*;
use crate::conformance::{self, Inspect};

#[test]
fn conforms() {
    conformance::check::<Durak>(40);
}

impl Inspect for Durak {
    fn every_action() -> Vec<Action> {
        let plays = Card::all().flat_map(|card| [Action::Attack { card }, Action::Defend { card }]);
        plays.chain([Action::Take, Action::End]).collect()
    }

    fn check_invariants(&self) {
        let sets = self.hands.iter().chain([&self.discarded]);
        let mut all: Vec<Card> = sets.flat_map(|hand| hand.cheapest_first(Suit::Spades)).collect();
        all.extend(self.deck.iter().chain(self.table.iter()));
        all.sort();
        assert_eq!(all, Card::all().collect::<Vec<_>>());
        assert!(self.deck.first().is_none_or(|&bottom| bottom == self.trump));
        assert!(self.table.size() <= 2 * self.limit);
        assert!(self.ranking().iter().all(|placing| !self.excluded.contains(&placing.seat)));
    }

    fn check_memory(&self, seat: Seat, seen: &[Event], rng: &mut GameRng) {
        let view = self.view(Some(seat));
        let memory = expert::memory::Memory::of(seat, &view, seen);
        let guess = memory.guess(rng);
        guess.check_invariants();
        assert_eq!((guess.view(Some(seat)), guess.actions(seat)), (view, self.actions(seat)));
        assert!(!memory.is_complete() || guess.hands == self.hands);
        if self.excluded.is_empty() {
            assert_eq!(guess.discarded, self.discarded);
            assert!(memory.is_complete() || !self.deck.is_empty() || self.seats() > 2);
        }
    }

    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        let others = Seat::all(self.seats()).zip(&mut self.hands);
        let mut sets: Vec<&mut Hand> =
            others.filter(|(seat, _)| Some(*seat) != viewer).map(|(_, hand)| hand).collect();
        sets.push(&mut self.discarded);
        let over_the_trump = self.deck.size().saturating_sub(1);

        let mut pool = Pile(self.deck.lift(over_the_trump));
        pool.extend(sets.iter().flat_map(|hand| hand.cheapest_first(Suit::Spades)));
        pool.shuffle(rng);
        for hand in sets {
            let size = std::mem::take(hand).size();
            hand.extend(pool.lift(size));
        }
        self.deck.append(&mut pool);
    }
}

//! Durak under the suite that every game passes.

use super::*;
use crate::conformance::{self, Inspect};

#[test]
fn conforms() {
    conformance::check::<Durak>(40);
}

impl Inspect for Durak {
    fn every_action(&self) -> Vec<Action> {
        let targets: Vec<_> =
            self.table.0.iter().map(|it| Some(it.attack)).chain([None, Some(self.trump)]).collect();
        let mut actions = vec![Action::Take, Action::End];
        for card in Card::all() {
            actions.extend([Action::Attack { card }, Action::Transfer { card }]);
            let distinct =
                targets.iter().enumerate().filter(|(at, it)| !targets[..*at].contains(it));
            actions.extend(distinct.map(|(_, &against)| Action::Defend { card, against }));
        }
        actions
    }

    fn as_listed(&self, action: &Action) -> Action {
        match *action {
            Action::Defend { card, against }
                if let Ok(attack) = self.attack_covered_by(card, against) =>
            {
                Action::Defend { card, against: self.rules.has_open_attacks().then_some(attack) }
            }
            other => other,
        }
    }

    fn check_invariants(&self) {
        let sets = self.hands.iter().chain([&self.discarded]);
        let mut all: Vec<Card> = sets.flat_map(|hand| hand.cheapest_first(Suit::Spades)).collect();
        all.extend(self.deck.iter().copied().chain(self.table.cards()));
        all.sort();
        assert_eq!(all, self.rules.deck.cards().collect::<Vec<_>>());
        assert!(self.deck.first().is_none_or(|&bottom| bottom == self.trump));
        assert!(self.table.attacks() <= self.limit);
        assert!(self.table.unbeaten().count() <= self.hand(self.defender).size().into());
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

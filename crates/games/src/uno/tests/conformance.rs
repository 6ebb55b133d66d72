//! UNO under the suite that every game passes.

use rand::RngExt;

use super::*;
use crate::conformance::{self, Inspect};

#[test]
fn conforms() {
    conformance::check::<Uno>(4);
}

impl Inspect for Uno {
    fn every_action(&self) -> Vec<Action> {
        let plays =
            Card::kinds().flat_map(|card| [true, false].map(|uno| Action::Play { card, uno }));
        let colours = Colour::ALL.iter().map(|&colour| Action::Colour { colour });
        let swaps = Seat::all(MAX_PLAYERS + 1).chain([Seat(255)]).map(|seat| Action::Swap { seat });
        let words = ["draw", "draw_all", "pass", "accept", "challenge", "uno"].map(action);
        plays.chain(colours).chain(swaps).chain(words).collect()
    }

    fn check_invariants(&self) {
        let piles = self.hands.iter().chain([&self.deck, &self.played]);
        let mut all: Vec<Card> = piles.flat_map(|pile| pile.to_vec()).chain([self.top]).collect();
        all.sort();
        assert_eq!(all, Card::deck().collect::<Vec<_>>());
        assert!(self.hands.iter().all(|hand| hand.is_sorted()));
        assert!(self.excluded.iter().all(|&seat| self.hand(seat).is_empty()));
        assert!(self.ranking().iter().all(|placing| !self.excluded.contains(&placing.seat)));
        assert!(self.called.iter().all(|&seat| matches!(self.hand(seat).len(), 1 | 2)));
        assert!(self.owes_call.is_none_or(|seat| self.hand(seat).len() == 1));
        assert!(self.stage != Stage::Play || self.colour.is_some() || self.stack > 0);
        assert!(self.stack == 0 || self.top.penalty() > 0 && self.rules.stacking != Stacking::Off);
        assert!(self.out.iter().all(|&seat| self.hand(seat).is_empty()));
    }

    fn check_memory(&self, seat: Seat, seen: &[Event], rng: &mut GameRng) {
        let view = self.view(Some(seat));
        let memory = expert::memory::Memory::of(seat, &view, seen).unwrap();
        assert!(memory.admits(self) || self.rules.draw_free);
        let guess = memory.guess(rng);
        guess.check_invariants();
        assert_eq!((guess.view(Some(seat)), guess.actions(seat)), (view, self.actions(seat)));
        assert_eq!(guess.played, self.played);
    }

    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        let others = || Seat::all(self.hands.len() as u8).filter(|&seat| Some(seat) != viewer);
        let sizes: Vec<_> = others().map(|seat| (seat, self.hands[seat.index()].size())).collect();
        sizes.iter().for_each(|(seat, _)| self.deck.append(&mut self.hands[seat.index()]));
        self.deck.shuffle(rng);
        for (seat, size) in sizes {
            self.hands[seat.index()] = Pile(self.deck.lift(size));
            self.hands[seat.index()].sort();
        }
        if self.drawn.is_some() && viewer != Some(self.current) {
            self.drawn = self.hand(self.current).first().copied();
        }
        if let Stage::Colour { plus_four: Some(four) } | Stage::Challenge(four) = &mut self.stage
            && Some(four.by) != viewer
        {
            four.bluff = rng.random();
        }
    }

    fn announces_a_secret(event: &Event) -> bool {
        matches!(event, Event::Challenged { .. } | Event::DealWon { .. } | Event::Ended { .. })
    }

    fn is_move(action: &Action) -> bool {
        *action != Action::Uno
    }
}

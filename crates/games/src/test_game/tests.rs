use rand::seq::IteratorRandom;

use super::*;
use crate::MAX_SEATS;
use crate::conformance::{self, Inspect};

impl Inspect for TestGame {
    fn every_action(&self) -> Vec<Action> {
        let votes = Seat::all(MAX_SEATS + 1).map(|seat| Action::Vote { seat });
        votes.chain([Action::Ready, Action::Pass]).collect()
    }

    fn check_invariants(&self) {
        assert_eq!(self.agents.len(), 2);
    }

    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        if matches!(self.public.stage, Stage::Over { .. }) {
            return;
        }
        let others = Seat::all(MAX_SEATS).filter(|&seat| Some(seat) != viewer);
        if self.view(viewer).agents.is_empty() {
            self.agents = others.clone().sample(rng, 2).into();
        }
        for (_, against) in &mut self.votes {
            *against = others.clone().choose(rng);
        }
    }

    fn announces_a_secret(event: &Event) -> bool {
        matches!(event, Event::Ended { .. })
    }
}

#[test]
fn conforms() {
    conformance::check::<TestGame>(12);
}

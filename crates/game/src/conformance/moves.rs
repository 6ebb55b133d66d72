//! Exactly the listed moves succeed, the turn rises when it must, and no clock can fail.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde_json::json;

use super::{Inspect, Trial, owing, scratch_rng};
use crate::{Game, GameRng, Seat, TextInput, erase_text};

impl<G: Inspect> Trial<G> {
    pub(super) fn exactly_the_listed_moves_succeed(&self, seat: Seat) {
        let (actions, inputs) = (self.game.actions(seat), self.game.inputs(seat));
        let is_listed = |action: &G::Action| actions.contains(&self.game.as_listed(action));
        let plain = self.game.every_action().into_iter().map(|it| (it.clone(), is_listed(&it)));
        let with_text = G::INPUTS.iter().map(|it| (filled::<G>(it), inputs.contains(it)));
        let (mut copy, mut succeeded) = (self.game.clone(), 0);
        for (action, is_listed) in plain.chain(with_text) {
            let mut events = Vec::new();
            let outcome = copy.apply(seat, action.clone(), &mut scratch_rng(), &mut events);
            assert_eq!(outcome.is_ok(), is_listed, "{action:?} by {seat:?}: {outcome:?}");
            if outcome.is_ok() {
                succeeded += usize::from(self.game.as_listed(&action) == action);
                assert_eq!(G::Action::deserialize(json!(action)).unwrap(), action);
                copy = self.game.clone();
            } else {
                assert!(
                    copy == self.game && events.is_empty(),
                    "refusing {action:?} changed something"
                );
            }
        }
        assert_eq!(
            succeeded,
            actions.len() + inputs.len(),
            "a move is listed twice, or cannot be spelled"
        );
    }

    pub(super) fn time_always_moves_the_match_on(&mut self, debtor: Seat) {
        let default = self.game.default_action(debtor, &mut self.rng);
        assert!(
            self.game.actions(debtor).contains(&default.expect("every decision has a default"))
        );
        let limits = [None, Some(Duration::from_secs(30))].map(|it| self.game.phase_limit(it));
        assert_eq!(limits[0].is_some(), limits[1].is_some(), "a limit runs with the clock off too");
        assert!(G::USES_CLOCK || limits[0].is_some() && limits[0] == limits[1], "the clock counts");
        if limits[0].is_none() {
            let awaited = self.game.status().awaited();
            return assert_eq!(owing(&self.game), awaited, "a miss would tell who was slow");
        }
        let mut copy = self.game.clone();
        copy.end_phase(&mut self.rng, &mut Vec::new());
        copy.check_invariants();
        let is_over = copy.status().awaited().is_empty();
        assert!(is_over || copy.turn() > self.game.turn(), "the phase outlasts its limit");
    }

    pub(super) fn step_beside_a_saved_copy(&mut self, seat: Seat) {
        let mut moves = self.game.actions(seat);
        moves.extend(self.game.inputs(seat).iter().map(filled::<G>));
        let action = moves.choose(&mut self.rng).expect("an awaited seat can act");
        let before = self.game.clone();
        let mut loaded: G = serde_json::from_slice(&serde_json::to_vec(&before).unwrap()).unwrap();

        let (seed, mut loaded_events) = (self.rng.random(), Vec::new());
        let rng = || GameRng::from_seed(seed);
        loaded.apply(seat, action.clone(), &mut rng(), &mut loaded_events).unwrap();
        self.game.apply(seat, action.clone(), &mut rng(), &mut self.events).unwrap();
        assert_eq!((&loaded, &loaded_events), (&self.game, &self.events));

        check_turn(&before, &self.game);
        let is_raised = self.game.turn() > before.turn();
        if !G::is_move(action) {
            let is_same = self.game.status() == before.status();
            assert!(is_raised != is_same, "{action:?} would restart the clock");
        } else if before.phase_limit(None).is_none() && owing(&before).contains(seat) {
            let has_answered = !owing(&self.game).contains(seat);
            assert!(is_raised || has_answered, "{action:?} leaves its player's clock running");
        }
        if !G::INPUTS.is_empty() {
            self.text_can_be_erased();
        }
    }

    fn text_can_be_erased(&self) {
        let mut stored = json!([self.game, self.events, self.game.view(None)]);
        for author in Seat::all(crate::MAX_SEATS) {
            erase_text(&mut stored, author);
        }
        let word = G::SAMPLE_TEXT.split(' ').next().unwrap();
        assert!(!stored.to_string().contains(word), "text is kept outside a PlayerText");
        let erased = G::deserialize(&stored[0]).expect("an erased match is unreadable");
        assert_eq!((erased.status(), erased.turn()), (self.game.status(), self.game.turn()));
    }
}

/// The clocks start again only when the turn rises, so nothing new may be asked without that.
pub(super) fn check_turn<G: Game>(before: &G, after: &G) {
    assert!(after.turn() >= before.turn());
    if after.turn() == before.turn() && !after.status().awaited().is_empty() {
        assert!(owing(before).contains_all(owing(after)), "a seat is awaited with no new turn");
        assert_eq!(before.phase_limit(None), after.phase_limit(None), "a phase with no new turn");
    }
}

fn filled<G: Inspect>(input: &TextInput) -> G::Action {
    G::Action::deserialize(input.filled_with(G::SAMPLE_TEXT)).expect("an input is no action")
}

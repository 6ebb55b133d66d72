//! Each kind of bot that a game lists plays legally, never stalls and never peeks.

use rand::{RngExt, SeedableRng};

use super::{Inspect, Trial, owing, visible};
use crate::{BotKind, Budget, GameRng, Knowledge, Seat};

/// The expert thinks little here.
const BUDGET: Budget = Budget(150);

impl<G: Inspect> Trial<G> {
    pub(super) fn bots_are_legal(&mut self, debtor: Seat, bystander: Seat) {
        for seat in [debtor, bystander] {
            let (view, actions) = (self.game.view(Some(seat)), self.game.actions(seat));
            for &kind in G::BOTS {
                let Some(plan) = G::bot(kind, seat, &view, &actions, &mut self.rng) else {
                    assert!(!owing(&self.game).contains(seat), "{kind:?} would stall the table");
                    continue;
                };
                let mut copy = self.game.clone();
                copy.apply(seat, plan.action.clone(), &mut self.rng, &mut Vec::new()).unwrap();
                assert!(copy != self.game, "{kind:?} would repeat {plan:?} for ever");
            }
        }
    }

    pub(super) fn the_expert_moves_alike_when_secrets_are_reshuffled(&mut self, seat: Seat) {
        if !G::BOTS.contains(&BotKind::Expert) {
            return;
        }
        let seen: Vec<_> = visible::<G>(&self.log, Some(seat)).cloned().collect();
        self.game.check_memory(seat, &seen, &mut self.rng);

        let mut other = self.game.clone();
        other.reshuffle_hidden(Some(seat), &mut self.rng);
        let seed = self.rng.random();
        let answer = |game: &G, log: Vec<G::Event>| {
            let knowledge = Knowledge::of(game, seat, self.present.into())?.having_watched(log);
            let chosen = G::expert(&knowledge, BUDGET, &mut GameRng::from_seed(seed));
            Some(chosen.expect("the expert found no move"))
        };
        // The true log tells who was dealt what, and the other table's does not.
        let chosen = answer(&self.game, self.log.clone());
        assert_eq!(chosen, answer(&other, seen), "the expert peeked");
        assert!(chosen.is_none_or(|chosen| self.game.actions(seat).contains(&chosen)));
    }
}

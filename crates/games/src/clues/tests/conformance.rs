use super::*;
use crate::conformance::{self, Inspect};

impl Inspect for Clues {
    const SAMPLE_TEXT: &str = "xyzzy 2";

    fn every_action(&self) -> Vec<Action> {
        let joins = Team::BOTH
            .into_iter()
            .flat_map(|team| [false, true].map(|captain| Action::Join { team, captain }));
        (0..=25).map(point).chain(joins).chain([Action::Uncover, Action::Pass]).collect()
    }

    fn check_invariants(&self) {
        let view = &self.public;
        assert!(
            view.words
                .iter()
                .zip(&self.key)
                .all(|(word, &side)| word.side.is_none_or(|it| it == side))
        );
        if matches!(view.phase, Phase::Clue | Phase::Guess) {
            let captains =
                Team::BOTH.map(|team| view.those(|it| it.captain && it.team == Some(team)).len());
            assert_eq!(captains, [1, 1]);
        }
    }

    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        if self.view(viewer).key.is_none() {
            let is_covered =
                |&index: &usize| self.public.words.get(index).is_none_or(|it| it.side.is_none());
            let covered = Vec::from_iter((0..25).filter(is_covered));
            let mut sides = Vec::from_iter(covered.iter().map(|&index| self.key[index]));
            sides.shuffle(rng);
            covered.into_iter().zip(sides).for_each(|(index, side)| self.key[index] = side);
        }
    }

    fn announces_a_secret(event: &Event) -> bool {
        matches!(event, Event::Uncovered { .. } | Event::Ended { .. })
    }

    fn decides_the_turn(event: &Event) -> bool {
        matches!(event, Event::Uncovered { .. })
    }
}

#[test]
fn conforms() {
    conformance::check::<Clues>(2);
}

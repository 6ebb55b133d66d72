//! Nothing that a viewer is shown or told depends on what they cannot know.

use rand::seq::IndexedRandom;

use super::{Inspect, Trial, owing, scratch_rng, visible};
use crate::{Listeners, Readers, Seat};

impl<G: Inspect> Trial<G> {
    pub(super) fn hidden_things_do_not_show(&mut self, viewer: Option<Seat>) {
        let mut other = self.game.clone();
        other.reshuffle_hidden(viewer, &mut self.rng);
        let outward = |game: &G| {
            let talk = Listeners::BOTH.map(|to| game.talk(viewer, to));
            (game.view(viewer), game.turn(), game.status(), game.phase_limit(None), talk)
        };
        assert_eq!(outward(&other), outward(&self.game));

        let Some(seat) = viewer else { return };
        let own = |game: &G| (game.actions(seat), game.inputs(seat), owing(game).contains(seat));
        assert_eq!(own(&other), own(&self.game));
        let (listed, any) = (self.game.actions(seat), self.game.every_action());
        let tried = listed.choose(&mut self.rng).into_iter().chain(any.choose(&mut self.rng));
        for action in tried {
            let attempt = |game: &G| {
                let (mut game, mut events) = (game.clone(), Vec::new());
                let outcome = game.apply(seat, action.clone(), &mut scratch_rng(), &mut events);
                let turn = (!events.iter().any(G::decides_the_turn)).then(|| game.turn());
                (outcome, turn, events)
            };
            let ((outcome, turn, events), (other_outcome, other_turn, other_events)) =
                (attempt(&self.game), attempt(&other));
            assert_eq!(outcome, other_outcome, "the answer to {action:?} gives a secret away");
            // An action may show the viewer something for the first time. There the tables part ways.
            let reveals = |event: &G::Event| {
                let is_theirs = G::readers(event).secret_to().is_some_and(|it| it.contains(seat));
                is_theirs || G::announces_a_secret(event)
            };
            let [seen, other_seen] = [&events, &other_events].map(|events| {
                let seen = visible::<G>(events, viewer).take_while(|event| !reveals(event));
                (seen.collect::<Vec<_>>(), events.iter().any(reveals))
            });
            assert_eq!((seen, turn), (other_seen, other_turn), "{action:?} gives a secret away");
        }
    }

    pub(super) fn talk_reaches_its_speaker(&self, speaker: Option<Seat>) {
        for to in Listeners::BOTH {
            let readers = self.game.talk(speaker, to);
            assert!(
                readers.is_none_or(|it| it.include(speaker)),
                "{speaker:?} cannot hear themselves"
            );
            let is_secret = readers.is_some_and(|it| it != Readers::Everyone);
            assert!(to == Listeners::All || readers.is_none() || G::HAS_TEAMS && is_secret);
            assert!(G::HAS_HANDS || readers == self.game.talk(None, to));
        }
    }
}

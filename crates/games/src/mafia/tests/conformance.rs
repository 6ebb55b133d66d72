use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::MAX_SEATS;
use crate::conformance::{self, Inspect};

impl Inspect for Mafia {
    fn every_action(&self) -> Vec<Action> {
        let aimed = (0..=MAX_SEATS).flat_map(|seat| [name(seat), vote(seat)]);
        aimed.chain([Action::Ready, Action::Pass]).collect()
    }

    fn check_invariants(&self) {
        assert_eq!(self.all(Role::Mafia).len(), usize::from(self.public.mafia));
        assert_eq!(self.tonight.len(), usize::from(self.public.named));
    }

    /// The roles, who has chosen tonight, every choice, and what the detective has learnt.
    fn reshuffle_hidden(&mut self, viewer: Option<Seat>, rng: &mut GameRng) {
        let notes = self.view(viewer).notes;
        let mut known =
            Seats::from_iter(viewer.into_iter().chain(notes.iter().flat_map(|it| it.mafia.iter())));
        let own = if notes.is_some() { known } else { Seats::NONE };
        known = notes.iter().flat_map(|it| &it.checks).fold(known, |all, it| all.with(it.seat));
        let is_hidden =
            |&seat: &Seat| !known.contains(seat) && self.public.shown_role(seat).is_none();
        let hidden = Vec::from_iter(self.public.seats().filter(is_hidden));
        let mut roles = Vec::from_iter(hidden.iter().map(|&seat| self.role(seat)));
        roles.shuffle(rng);
        hidden.iter().zip(roles).for_each(|(seat, role)| self.roles[seat.index()] = role);

        let living = Vec::from_iter(self.public.living().iter());
        let mut others = Vec::from_iter(living.iter().copied().filter(|&it| !own.contains(it)));
        others.shuffle(rng);
        let tonight = self.tonight.iter_mut().filter(|choice| !own.contains(choice.by));
        tonight.zip(others).for_each(|(choice, by)| choice.by = by);
        let choices = self.nights.iter_mut().flatten().chain(&mut self.tonight);
        choices
            .filter(|it| !own.contains(it.by))
            .for_each(|it| it.seat = living.choose(rng).copied());
        self.checks = notes.unwrap_or_default().checks;
    }

    fn announces_a_secret(event: &Event) -> bool {
        matches!(event, Event::Dawned { .. } | Event::VoteEnded { .. })
    }
}

#[test]
fn conforms() {
    conformance::check::<Mafia>(4);
}

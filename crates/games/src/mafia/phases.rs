//! How a night, a day and a vote end, and when the match does.

use rand::seq::IteratorRandom;

use super::{Check, Death, Event, Mafia, Phase, Role, Side};
use crate::{Game, GameRng, Seat};

/// Three days and three nights.
const QUIET_FOR_A_DRAW: u8 = 6;

impl Mafia {
    pub(super) fn end_phase_if_done(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        let living = self.public.living();
        let is_done = match self.public.phase {
            Phase::Day => self.public.ready.len() * 2 > living.len(),
            _ => living.iter().all(|seat| !self.owes_move(seat)),
        };
        if is_done {
            self.next_phase(rng, events);
        }
    }

    pub(super) fn next_phase(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        self.turn += 1;
        match self.public.phase {
            Phase::Night => self.end_night(rng, events),
            Phase::Day => self.announce(Event::VoteBegan, events),
            Phase::Vote => self.end_vote(events),
            Phase::Over => {}
        }
    }

    pub(super) fn death_of(&self, seat: Seat) -> Death {
        Death { seat, role: self.reveals.then(|| self.role(seat)) }
    }

    pub(super) fn end_if_decided(&mut self, events: &mut Vec<Event>) -> bool {
        let winner = match self.living(Role::Mafia).len() {
            0 => Some(Side::Town),
            mafia if mafia * 2 >= self.public.living().len() => Some(Side::Mafia),
            _ if self.quiet >= QUIET_FOR_A_DRAW => None,
            _ => return false,
        };
        let (roles, nights) = (self.roles.clone(), self.nights.clone());
        self.announce(Event::Ended { winner, roles, nights }, events);
        true
    }

    fn end_night(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        let checked = self.named_by(Role::Detective).next();
        if let Some((detective, seat)) = self.living(Role::Detective).first().zip(checked) {
            let check = Check { seat, is_mafia: self.role(seat) == Role::Mafia };
            self.checks.push(check);
            events.push(Event::Checked { detective, check });
        }
        let killed = self.victim(rng).map(|seat| self.death_of(seat));
        self.nights.push(std::mem::take(&mut self.tonight));
        self.note_death(killed);
        self.announce(Event::Dawned { killed }, events);
        self.end_if_decided(events);
    }

    fn victim(&self, rng: &mut GameRng) -> Option<Seat> {
        let times = |seat| self.named_by(Role::Mafia).filter(|&named| named == seat).count();
        let most = self.named_by(Role::Mafia).map(times).max()?;
        let target = self.public.living().iter().filter(|&seat| times(seat) == most).choose(rng)?;
        let is_saved = self.named_by(Role::Doctor).any(|guarded| guarded == target);
        (!is_saved && !self.nights.is_empty()).then_some(target)
    }

    /// Tonight. Someone who has been excluded since does not count.
    fn named_by(&self, role: Role) -> impl Iterator<Item = Seat> {
        let choices = self.tonight.iter().filter(move |choice| self.role(choice.by) == role);
        choices.filter_map(|choice| choice.seat).filter(|&seat| self.is_alive(seat))
    }

    fn end_vote(&mut self, events: &mut Vec<Event>) {
        // Whoever has not voted has the default, which is nobody.
        for by in self.status().awaited().iter() {
            self.announce(Event::Voted { by, seat: None }, events);
        }
        let voted_out = self.leader().map(|seat| self.death_of(seat));
        self.note_death(voted_out);
        self.announce(Event::VoteEnded { voted_out }, events);
        if !self.end_if_decided(events) {
            self.announce(Event::NightFell { round: self.nights.len() as u8 + 1 }, events);
        }
    }

    /// The one player with more votes than any other, and than nobody.
    fn leader(&self) -> Option<Seat> {
        let (first, others) = self.public.votes().split_first()?;
        first.seat.filter(|_| others.iter().all(|other| other.by.len() < first.by.len()))
    }

    fn note_death(&mut self, death: Option<Death>) {
        self.quiet = if death.is_some() { 0 } else { self.quiet + 1 };
    }
}

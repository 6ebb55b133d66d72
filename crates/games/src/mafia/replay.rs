//! How events add up to a view, and what can be read from one.

use std::cmp::Reverse;

use super::{Choice, Death, Event, Notes, Phase, Player, Role, Round, Tally, View};
use crate::{Replay, Seat, Seats};

impl Replay<Event> for View {
    fn blank() -> Self {
        Self::default()
    }

    fn follow(&mut self, viewer: Option<Seat>, event: &Event) {
        match *event {
            Event::Began { seats, mafia } => {
                self.players = vec![Player { alive: true, role: None }; seats.into()];
                self.mafia = mafia;
            }
            Event::Dealt { role, mafia, .. } => {
                (self.role, self.notes) = (Some(role), Some(Notes { mafia, ..Notes::default() }))
            }
            Event::NightFell { .. } => {
                self.phase = Phase::Night;
                self.rounds.push(Round::default());
            }
            Event::Named { choice, .. } => {
                self.notes.iter_mut().for_each(|notes| choice.put_in(&mut notes.choices))
            }
            Event::Counted { named } => self.named = named,
            Event::Checked { check, .. } => {
                self.notes.iter_mut().for_each(|notes| notes.checks.push(check))
            }
            Event::Dawned { killed } => {
                if let Some(notes) = &mut self.notes {
                    let own = std::mem::take(&mut notes.choices).pop().and_then(|it| it.seat);
                    notes.guarded = own.filter(|_| self.role == Some(Role::Doctor));
                }
                (self.phase, self.named) = (Phase::Day, 0);
                self.change_round(|round| round.killed = killed.map(|it| it.seat));
                killed.into_iter().for_each(|death| self.bury(viewer, death));
            }
            Event::Readied { seat } => self.ready = self.ready.with(seat),
            Event::VoteBegan => (self.phase, self.ready) = (Phase::Vote, Seats::NONE),
            Event::Voted { by, seat } => self.change_round(|round| round.cast(by, Some(seat))),
            Event::VoteEnded { voted_out } => {
                let seat = voted_out.map(|it| it.seat);
                self.change_round(|round| (round.voted, round.voted_out) = (true, seat));
                voted_out.into_iter().for_each(|death| self.bury(viewer, death));
            }
            Event::Removed(death) => {
                self.ready = self.ready.without(death.seat);
                self.change_round(|round| {
                    round.cast(death.seat, None);
                    round.votes.retain(|tally| tally.seat != Some(death.seat));
                });
                if let Some(notes) = &mut self.notes {
                    notes.choices.retain(|choice| choice.by != death.seat);
                }
                self.bury(viewer, death);
            }
            Event::Ended { winner, ref roles, ref nights } => {
                (self.phase, self.winner, self.notes) = (Phase::Over, winner, None);
                self.players.iter_mut().zip(roles).for_each(|(it, &role)| it.role = Some(role));
                self.rounds.iter_mut().zip(nights).for_each(|(it, night)| it.night = night.clone());
            }
        }
    }
}

impl View {
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len() as u8)
    }

    pub(super) fn living(&self) -> Seats {
        self.seats().filter(|&seat| self.is_alive(seat)).collect()
    }

    pub(super) fn is_alive(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| player.alive)
    }

    /// The role of `seat`, if it has been shown to all.
    pub(super) fn shown_role(&self, seat: Seat) -> Option<Role> {
        self.players.get(seat.index())?.role
    }

    /// Those of the vote that is open now.
    pub(super) fn votes(&self) -> &[Tally] {
        let round = self.rounds.last().filter(|_| self.phase == Phase::Vote);
        round.map_or(&[], |round| &round.votes)
    }

    /// `None` until `voter` has voted, and then their choice or nobody.
    pub(super) fn vote_of(&self, voter: Seat) -> Option<Option<Seat>> {
        self.votes().iter().find(|tally| tally.by.contains(voter)).map(|tally| tally.seat)
    }

    fn change_round(&mut self, change: impl FnOnce(&mut Round)) {
        self.rounds.last_mut().map(change);
    }

    fn bury(&mut self, viewer: Option<Seat>, Death { seat, role }: Death) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            *player = Player { alive: false, role };
        }
        self.notes.take_if(|_| viewer == Some(seat));
    }
}

impl Round {
    /// Moves the vote of `by`, or with `None` takes it back.
    fn cast(&mut self, by: Seat, choice: Option<Option<Seat>>) {
        if let Some(seat) = choice.filter(|&seat| self.votes.iter().all(|it| it.seat != seat)) {
            self.votes.push(Tally { seat, by: Seats::NONE });
        }
        for tally in &mut self.votes {
            let is_chosen = choice == Some(tally.seat);
            tally.by = if is_chosen { tally.by.with(by) } else { tally.by.without(by) };
        }
        self.votes.retain(|tally| !tally.by.is_empty());
        self.votes.sort_by_key(|tally| Reverse(tally.by.len()));
    }
}

impl Choice {
    /// In place of the same player's earlier one.
    pub(super) fn put_in(self, choices: &mut Vec<Choice>) {
        choices.retain(|earlier| earlier.by != self.by);
        choices.push(self);
    }
}

//! A table is written as its roles, a letter to a seat: `m`afia, `k` for the detective, `d`octor and
//! `c`itizen. A night or a vote is written as whom each seat names: a digit, or `-` for nobody.

mod bots;
mod conformance;
mod days;
mod nights;
mod screens;

use rand::SeedableRng;

use super::*;
use crate::Options;

fn rng() -> GameRng {
    GameRng::seed_from_u64(1)
}

fn options(changes: &[(&str, &str)]) -> Options {
    let with = |so_far: Options, &(key, choice): &(&str, &str)| {
        so_far.with(Mafia::OPTIONS, key, choice).unwrap()
    };
    changes.iter().fold(Options::defaults(Mafia::OPTIONS), with)
}

fn dealt(seats: u8, changes: &[(&str, &str)]) -> Mafia {
    Mafia::deal(Setup::new(seats, &options(changes)), &mut rng(), &mut Vec::new())
}

fn table(roles: &str) -> Mafia {
    let role = |letter| match letter {
        'm' => Role::Mafia,
        'k' => Role::Detective,
        'd' => Role::Doctor,
        _ => Role::Citizen,
    };
    Mafia { roles: roles.chars().map(role).collect(), ..dealt(roles.len() as u8, &[]) }
}

fn seats(seats: &[u8]) -> Seats {
    seats.iter().copied().map(Seat).collect()
}

fn name(seat: u8) -> Action {
    Action::Name { seat: Seat(seat) }
}

fn vote(seat: u8) -> Action {
    Action::Vote { seat: Seat(seat) }
}

impl Mafia {
    fn play(&mut self, seat: u8, action: Action) -> Result<(), Refusal> {
        self.apply(Seat(seat), action, &mut rng(), &mut Vec::new())
    }

    fn time_runs_out(mut self) -> Self {
        self.end_phase(&mut rng(), &mut Vec::new());
        self
    }

    /// A dot is someone who does nothing. If there is one alive, time runs out.
    fn all_choose(mut self, choices: &str, on: fn(u8) -> Action) -> Self {
        let turn = self.turn;
        for (seat, sign) in (0..).zip(choices.chars()).filter(|&(_, sign)| sign != '.') {
            self.play(seat, sign.to_digit(10).map_or(Action::Pass, |it| on(it as u8))).unwrap();
        }
        if self.turn == turn { self.time_runs_out() } else { self }
    }

    fn night(self, choices: &str) -> Self {
        self.all_choose(choices, name)
    }

    fn day(self, votes: &str) -> Self {
        self.time_runs_out().all_choose(votes, vote)
    }

    fn on_the_second_night(self) -> Self {
        self.night("").day("")
    }

    fn without(mut self, seat: u8) -> Self {
        self.remove(Seat(seat), &mut rng(), &mut Vec::new());
        self
    }

    fn dead(&self) -> Vec<u8> {
        self.public.seats().filter(|&seat| !self.is_alive(seat)).map(|seat| seat.0).collect()
    }

    fn notes(&self, seat: u8) -> Notes {
        self.view(Some(Seat(seat))).notes.unwrap()
    }

    /// By seat, with 0 for no place.
    fn places(&self) -> Vec<u8> {
        let Status::Finished(ranking) = self.status() else { panic!("the match goes on") };
        let place = |seat| ranking.iter().find(|it| it.seat == seat).map_or(0, |it| it.place);
        self.public.seats().map(place).collect()
    }
}

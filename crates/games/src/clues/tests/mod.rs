//! At a `table`, even seats are red and odd ones blue, and the first two are the captains. Red starts.
//! Words 0 to 8 are red, 9 to 16 blue, 17 to 23 nobody's, and 24 loses.

mod conformance;
mod guessing;
mod setting_up;
mod wording;

use rand::SeedableRng;

use super::*;
use crate::{Options, Seats};

const BLUE_WORD: u8 = 9;
const NOBODYS_WORD: u8 = 17;
const LOSING_WORD: u8 = 24;

fn rng() -> GameRng {
    GameRng::seed_from_u64(1)
}

fn dealt(seats: u8) -> Clues {
    Clues::deal(Setup::new(seats, &Options::default()), &mut rng(), &mut Vec::new())
}

fn table(seats: u8) -> Clues {
    let counts = [(Side::Red, 9), (Side::Blue, 8), (Side::Nobody, 7), (Side::Trap, 1)];
    let key = counts.into_iter().flat_map(|(side, count)| repeat_n(side, count)).collect();
    let mut words = vec!["ocean".to_owned(), "ёлка".to_owned()];
    words.extend(('a'..='w').map(|letter| format!("z{letter}")));
    let join =
        |seat: u8| Action::Join { team: Team::BOTH[usize::from(seat % 2)], captain: seat < 2 };
    let game = Clues { key, words, first: Team::Red, ..dealt(seats) };
    (0..seats).fold(game, |game, seat| game.after(seat, join(seat)))
}

fn clue(text: &str) -> Action {
    Action::Clue { text: text.to_owned() }
}

fn point(word: u8) -> Action {
    Action::Point { word }
}

impl Clues {
    fn play(&mut self, seat: u8, action: Action) -> Result<(), Refusal> {
        self.apply(Seat(seat), action, &mut rng(), &mut Vec::new())
    }

    fn after(mut self, seat: u8, action: Action) -> Self {
        self.play(seat, action).unwrap();
        self
    }

    /// The team whose turn it is gets a clue with `number`, and uncovers `words`.
    fn guesses(self, number: u8, words: impl IntoIterator<Item = u8>) -> Self {
        let captain = self.public.team() as u8;
        let game = self.after(captain, clue(&format!("hint {number}")));
        let uncover = |game: Clues, word| {
            game.after(captain + 2, point(word)).after(captain + 2, Action::Uncover)
        };
        words.into_iter().fold(game, uncover)
    }

    fn time_runs_out(mut self) -> Self {
        self.end_phase(&mut rng(), &mut Vec::new());
        self
    }

    fn without(mut self, seat: u8) -> Self {
        self.remove(Seat(seat), &mut rng(), &mut Vec::new());
        self
    }

    fn awaited(&self) -> Vec<u8> {
        self.status().awaited().iter().map(|seat| seat.0).collect()
    }

    fn winners(&self) -> Vec<u8> {
        let Status::Finished(ranking) = self.status() else { panic!("the match goes on") };
        ranking.iter().filter(|it| it.place == 1).map(|it| it.seat.0).collect()
    }
}

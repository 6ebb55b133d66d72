//! Bots against bots, with no room and no waiting.

use rand::{RngExt, SeedableRng};

use crate::{BotKind, Budget, GameEvent, GameId, GameRng, Match};
use crate::{Options, Placing, Seat, Setup, Status};

/// A repeatable series of matches. The bots move one seat on after each.
pub struct Arena {
    game: GameId,
    options: Options,
    bots: Vec<BotKind>,
    budget: Budget,
    played: usize,
    rng: GameRng,
}

impl Arena {
    /// `None` unless the number of bots makes a table of the game.
    pub fn new(game: GameId, options: Options, bots: Vec<BotKind>, seed: u64) -> Option<Self> {
        let seats = u8::try_from(bots.len()).ok()?;
        let makes_a_table =
            game.info().players.contains(&seats) && game.refuse_table(seats, &options).is_none();
        let rng = GameRng::seed_from_u64(seed);
        let arena = Self { game, options, bots, budget: Budget::FULL, played: 0, rng };
        makes_a_table.then_some(arena)
    }

    /// Has the experts think more or less than they do in a room.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Plays one match and returns the winners, as positions in the list of bots.
    pub fn play(&mut self) -> Vec<usize> {
        let count = self.bots.len();
        let shift = self.played % count;
        self.played += 1;

        let mut seated = self.bots.clone();
        seated.rotate_left(shift);
        let setup = Setup::new(count as u8, &self.options);
        let (table, dealt) = Match::deal(self.game, setup, self.rng.random());
        let ranking = play_out(table, dealt, &seated, self.budget);
        let winners = ranking.into_iter().filter(|placing| placing.place == 1);
        winners.map(|placing| (placing.seat.index() + shift) % count).collect()
    }
}

/// Whoever pauses least moves first, as at a real table.
fn play_out(
    mut table: Match,
    mut log: Vec<GameEvent>,
    bots: &[BotKind],
    budget: Budget,
) -> Vec<Placing> {
    loop {
        if let Status::Finished(ranking) = table.status() {
            return ranking;
        }
        let plans = (0..)
            .map(Seat)
            .zip(bots)
            .filter_map(|(seat, &kind)| Some((seat, table.bot_plan(seat, kind)?)));
        let played = plans.min_by_key(|(_, plan)| plan.pause.length).and_then(|(seat, plan)| {
            let thinks = bots[seat.index()] == BotKind::Expert;
            let answer = thinks.then(|| table.question(seat)?.answer(log.clone(), budget));
            table.apply(seat, table.turn(), answer.flatten().unwrap_or(plan.action)).ok()
        });
        log.extend(played.unwrap_or_else(|| run_out_of_time(&mut table)));
    }
}

fn run_out_of_time(table: &mut Match) -> Vec<GameEvent> {
    match table.awaited().first() {
        Some(seat) if table.phase_limit(None).is_none() => table.play_default(seat),
        _ => table.end_phase(),
    }
}

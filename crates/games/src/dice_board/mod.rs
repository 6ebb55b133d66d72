//! Dice Board: two dice name two cells of a 6×6 board, and three chips in a row win.

mod board;
mod bot;
mod cell;
mod describe;
mod expert;
mod messages;
mod replay;
mod scene;
mod tell;
#[cfg(test)]
mod tests;
mod typing;

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

pub use board::Board;
pub use cell::{Cell, SIDE};
pub use messages::{Action, Capture, Event, Refusal, View};

use crate::{BotKind, Budget, Game, GameRng, Knowledge, OptionSpec};
use crate::{Placing, Plan, Seat, Setup, Status, is_default};

const MAX_PLAYERS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceBoard {
    board: Board,
    capture: Capture,
    /// The dice roll by themselves.
    #[serde(default, skip_serializing_if = "is_default")]
    rolls_itself: bool,
    /// Those not excluded, in order of play.
    players: Vec<Seat>,
    /// The awaited player, or at the end the winner.
    current: Seat,
    stage: Stage,
    dice: Option<[u8; 2]>,
    last: Option<Cell>,
    turn: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Rolling,
    Picking,
    /// The line is empty when all others were excluded.
    Over {
        line: Vec<Cell>,
    },
}

impl DiceBoard {
    fn offered(&self) -> Vec<Cell> {
        let named =
            self.dice.filter(|_| self.stage == Stage::Picking).into_iter().flat_map(Cell::named_by);
        named.filter(|&cell| self.board.chip(cell) != Some(self.current)).collect()
    }

    fn roll(&mut self, dice: [u8; 2], events: &mut Vec<Event>) {
        self.dice = Some(dice);
        self.stage = Stage::Picking;
        let (seat, offered) = (self.current, self.offered());
        let stuck = offered.is_empty();
        events.push(Event::Rolled { seat, dice, offered });
        if stuck {
            events.push(Event::Passed { seat });
            self.await_roll(events);
        }
    }

    fn roll_at_random(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        self.roll([(); 2].map(|()| rng.random_range(1..=SIDE)), events)
    }

    /// A roll may offer no cell, and then the next is due.
    fn roll_if_automatic(&mut self, rng: &mut GameRng, events: &mut Vec<Event>) {
        while self.rolls_itself && self.stage == Stage::Rolling {
            self.roll_at_random(rng, events);
        }
    }

    fn pick(&mut self, cell: Cell, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (seat, captured) = (self.current, self.board.chip(cell));
        if !self.dice.into_iter().flat_map(Cell::named_by).any(|named| named == cell) {
            return Err(Refusal::CellNotOffered);
        }
        if captured == Some(seat) {
            return Err(Refusal::OwnCell);
        }

        self.last = Some(cell);
        if let (Some(captured), Capture::Remove) = (captured, self.capture) {
            self.board.set(cell, None);
            events.push(Event::Removed { seat, cell, captured });
        } else {
            self.board.set(cell, Some(seat));
            events.push(Event::Placed { seat, cell, captured });
            if let Some(line) = self.board.winning_line(seat, cell) {
                events.push(Event::Won { seat, line: line.clone() });
                self.stage = Stage::Over { line };
                return Ok(());
            }
        }
        self.await_roll(events);
        Ok(())
    }

    fn await_roll(&mut self, events: &mut Vec<Event>) {
        self.stage = Stage::Rolling;
        match self.dice {
            Some([first, second]) if first == second => {
                events.push(Event::RollsAgain { seat: self.current })
            }
            _ => self.pass_dice(),
        }
    }

    fn pass_dice(&mut self) {
        let next = self.players.iter().find(|&&seat| seat > self.current).or(self.players.first());
        self.current = next.copied().unwrap_or(self.current);
    }
}

impl Game for DiceBoard {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const PLAYERS: RangeInclusive<u8> = 2..=MAX_PLAYERS;
    const BOTS: &[BotKind] = BotKind::ALL;
    const OPTIONS: &[OptionSpec] = &[
        OptionSpec { key: "capture", choices: &["replace", "remove"] },
        OptionSpec { key: "roll", choices: &["manual", "auto"] },
    ];
    const HAS_HANDS: bool = false;

    fn deal(setup: Setup<'_>, rng: &mut GameRng, events: &mut Vec<Event>) -> Self {
        let capture =
            if setup.options.is("capture", "remove") { Capture::Remove } else { Capture::Replace };
        let rolls_itself = setup.options.is("roll", "auto");
        events.push(Event::Began { opener: setup.opener, capture, rolls_itself });
        let mut game = Self {
            board: Board::EMPTY,
            capture,
            rolls_itself,
            players: Seat::all(setup.seats).collect(),
            current: setup.opener,
            stage: Stage::Rolling,
            dice: None,
            last: None,
            turn: 0,
        };
        game.roll_if_automatic(rng, events);
        game
    }

    fn status(&self) -> Status {
        if !matches!(self.stage, Stage::Over { .. }) {
            return Status::awaiting(self.current);
        }
        let others = self
            .players
            .iter()
            .filter(|&&seat| seat != self.current)
            .map(|&seat| Placing { seat, place: 2 });
        Status::Finished(
            [Placing { seat: self.current, place: 1 }].into_iter().chain(others).collect(),
        )
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        match self.stage {
            Stage::Rolling if seat == self.current => vec![Action::Roll],
            Stage::Picking if seat == self.current => {
                self.offered().into_iter().map(Action::Place).collect()
            }
            _ => Vec::new(),
        }
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        rng: &mut GameRng,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match (action, &self.stage) {
            _ if self.status() != Status::awaiting(seat) => return Err(Refusal::NotYourTurn),
            (Action::Roll, Stage::Rolling) => self.roll_at_random(rng, events),
            (Action::Roll, _) => return Err(Refusal::AlreadyRolled),
            (Action::Place(cell), Stage::Picking) => self.pick(cell, events)?,
            (Action::Place(_), _) => return Err(Refusal::RollFirst),
        }
        self.roll_if_automatic(rng, events);
        self.turn += 1;
        Ok(())
    }

    fn remove(&mut self, seat: Seat, rng: &mut GameRng, events: &mut Vec<Event>) {
        self.players.retain(|&player| player != seat);
        self.board.clear(seat);
        let last_one_left = self.players.len() == 1;
        if seat == self.current || last_one_left {
            self.pass_dice();
            self.stage =
                if last_one_left { Stage::Over { line: Vec::new() } } else { Stage::Rolling };
            self.turn += 1;
        }
        events.push(Event::Cleared { seat, offered: self.offered() });
        self.roll_if_automatic(rng, events);
    }

    fn view(&self, _viewer: Option<Seat>) -> View {
        let line = match &self.stage {
            Stage::Over { line } => line.clone(),
            _ => Vec::new(),
        };
        View {
            board: self.board,
            capture: self.capture,
            rolls_itself: self.rolls_itself,
            dice: self.dice,
            offered: self.offered(),
            last: self.last,
            line,
        }
    }

    fn default_action(&self, seat: Seat, rng: &mut GameRng) -> Option<Action> {
        self.actions(seat).choose(rng).copied()
    }

    fn mid_turn(&self) -> bool {
        self.stage == Stage::Picking && !self.rolls_itself
    }

    fn bot(
        kind: BotKind,
        seat: Seat,
        view: &View,
        actions: &[Action],
        rng: &mut GameRng,
    ) -> Option<Plan<Action>> {
        bot::plan(kind, seat, view, actions, rng)
    }

    fn expert(knowledge: &Knowledge<Self>, budget: Budget, _rng: &mut GameRng) -> Option<Action> {
        expert::choose(knowledge, budget)
    }
}

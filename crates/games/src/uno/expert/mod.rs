//! The expert: it guesses the hidden cards, plays a few rounds on, and sees who is ahead.

mod habits;
pub(super) mod memory;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::moves::Move;
use super::{Action, Card, Decision, Face, Goal, Stacking, Stage, Uno, View, bot};
use crate::expert::{Outcome, Sampler, best_by_sampling};
use crate::{Budget, GameRng, Knowledge, Seat};
use habits::Habits;
use memory::Memory;

/// How many moves a playout lasts. Beyond that it would add more luck than foresight.
const HORIZON: u32 = 16;
/// Imagined opponents play any card that fits once in this many moves.
const STRAYS_ONE_IN: u32 = 3;
const CHALLENGE_GUESSES: usize = 64;
/// About how far winning a deal moves a player ahead of the others.
const POINTS_OF_A_WIN: f32 = 120.0;

/// It never forgets the call, and leaves catching to its reflexes.
pub(super) fn choices(view: &View, actions: &[Action]) -> Vec<Action> {
    let is_worth_weighing = |action: &Action| match *action {
        Action::Play { card, uno } => uno || !actions.contains(&Action::Play { card, uno: true }),
        Action::Colour { .. } | Action::Swap { .. } | Action::Accept | Action::Challenge => true,
        Action::Pass => view.decision == Some(Decision::Drawn),
        Action::Draw | Action::DrawAll | Action::Uno => false,
    };
    actions.iter().copied().filter(|it| view.exposed.is_none() && is_worth_weighing(it)).collect()
}

pub(super) fn choose(
    knowledge: &Knowledge<Uno>,
    budget: Budget,
    rng: &mut GameRng,
) -> Option<Action> {
    let Knowledge { seat, view, choices, seen, .. } = knowledge;
    let expert = Expert { seat: *seat, memory: Memory::of(*seat, view, seen)? };
    let can_stack = choices.iter().any(|it| matches!(it, Action::Play { .. }));
    if choices.contains(&Action::Challenge) && !can_stack {
        return Some(answer_plus_four(&expert.memory, rng));
    }
    // A move of UNO takes twice as long to imagine as one of Durak.
    best_by_sampling(&expert, choices, Budget(budget.0 / 2), rng)
}

/// A challenge stakes two cards to save four and a turn, and to give four, so one chance in four is enough.
fn answer_plus_four(memory: &Memory, rng: &mut GameRng) -> Action {
    let bluffs = (0..CHALLENGE_GUESSES).filter(|_| is_bluff(&memory.guess(rng))).count();
    if 4 * bluffs > CHALLENGE_GUESSES { Action::Challenge } else { Action::Accept }
}

fn is_bluff(game: &Uno) -> bool {
    matches!(game.stage, Stage::Challenge(four) if four.bluff)
}

struct Expert {
    seat: Seat,
    memory: Memory,
}

impl Sampler for Expert {
    type Action = Action;
    type World = Uno;

    fn guess(&self, rng: &mut GameRng) -> Uno {
        self.memory.guess(rng)
    }

    fn play_out(&self, mut game: Uno, first: Action, rng: &mut GameRng) -> Outcome {
        // A playout is too short to reach the next deal, or the next place.
        let is_to_points = std::mem::replace(&mut game.rules.goal, Goal::Round).points().is_some();
        let (mut events, mut action, mut moves) = (Vec::new(), first, 0);
        loop {
            let seat = game.current;
            Move { game: &mut game, rng, events: &mut events }.make(seat, action);
            events.clear();
            moves += 1;
            if game.stage == Stage::Over || (moves >= HORIZON && game.stage == Stage::Play) {
                let chance = chance_to_win(&game, self.seat);
                let risk = if is_to_points && game.stage == Stage::Over {
                    points_at_risk(&game, self.seat)
                } else {
                    0.0
                };
                return Outcome { worth: chance - (1.0 - chance) * risk, moves };
            }
            let strays = game.current != self.seat && rng.random_ratio(1, STRAYS_ONE_IN);
            action = rule_of_thumb(&game, strays, self.memory.habits, rng);
        }
    }
}

fn rule_of_thumb(game: &Uno, strays: bool, habits: Habits, rng: &mut GameRng) -> Action {
    let (seat, hand) = (game.current, game.hand(game.current));
    match game.stage {
        Stage::OpeningColour | Stage::Colour { .. } => {
            Action::Colour { colour: bot::longest_colour(hand) }
        }
        Stage::Swap => Action::Swap { seat: leader(game, seat) },
        _ if game.stack > 0
            && let Some(&card) =
                hand.iter().find(|&&it| game.rules.stacking.allows(it, game.top)) =>
        {
            Action::Play { card, uno: true }
        }
        // The verdict is no secret in a guessed world, so it must not be looked at.
        Stage::Challenge(_) if habits.would_challenge(rng) => Action::Challenge,
        Stage::Challenge(_) => Action::Accept,
        Stage::Play if game.stack > 0 => Action::Accept,
        Stage::Play if let Some(card) = game.drawn => match card.goes_on(game.top, game.colour) {
            true => Action::Play { card, uno: true },
            false => Action::Pass,
        },
        Stage::Play | Stage::Over => {
            let playable = hand.iter().copied().filter(|card| card.goes_on(game.top, game.colour));
            let card = if strays {
                playable.choose(rng)
            } else {
                playable.max_by_key(|&card| appeal(game, card))
            };
            match card {
                Some(card) => Action::Play { card, uno: true },
                None if !game.can_draw() => Action::Pass,
                None if game.rules.draw_one => Action::Draw,
                None => Action::DrawAll,
            }
        }
    }
}

/// A smaller hand matters most, then keeping black cards, then stopping a neighbour who is close
/// to going out, and then staying in a long colour.
fn appeal(game: &Uno, card: Card) -> i32 {
    let seat = game.current;
    let size = |seat| game.hand(seat).len() as i32;
    let Card::Coloured(colour, face) = card else { return -8 - i32::from(card == Card::WildFour) };
    let effect = match face {
        Face::Number(7) if game.rules.seven_zero => 6 * (size(seat) - 2 - size(leader(game, seat))),
        Face::Number(0) if game.rules.seven_zero => 6 * (size(seat) - 1 - size(game.before(seat))),
        Face::Number(_) => 0,
        _ if size(game.after(seat)) <= 2 => 6,
        _ => 0,
    };
    effect + bot::held(game.hand(seat), colour) as i32
}

/// Whoever holds the fewest cards, `seat` apart.
fn leader(game: &Uno, seat: Seat) -> Seat {
    let others = game.players().filter(|&other| other != seat);
    others.min_by_key(|&other| game.hand(other).len()).unwrap_or(seat)
}

/// What a lost deal gives a rival, against what a won one is worth.
fn points_at_risk(game: &Uno, seat: Seat) -> f32 {
    let held: u16 = game.hand(seat).iter().map(|card| card.points()).sum();
    f32::from(held) / (POINTS_OF_A_WIN * (game.players().count() - 1) as f32)
}

fn chance_to_win(game: &Uno, seat: Seat) -> f32 {
    if game.stage == Stage::Over {
        return f32::from(game.current == seat);
    }
    // A black card or a swap spares its holder more draws than it costs turns.
    let burden = |card: &Card| match card.face() {
        None => -0.3,
        Some(Face::Number(7)) if game.rules.seven_zero => 0.5,
        Some(Face::DrawTwo) if game.rules.stacking != Stacking::Off => 0.6,
        Some(_) => 1.0,
    };
    let strength = |seat| 1.0 / (3.0 + game.hand(seat).iter().map(burden).sum::<f32>());
    strength(seat) / game.players().map(strength).sum::<f32>()
}

//! How the bots pick a card, and how long they leave people to get in first.

use std::time::Duration;

use rand::seq::IteratorRandom;

use super::{Action, Pair, Suit, View};
use crate::{BotKind, GameRng, Pause, Plan, Seat};

/// Long enough to see one card land before the next.
const MOVE: Pause = Pause { length: Duration::from_secs(1), after_delivery: false };
/// Before a move that could shut a person out: a throw-in, or the answer to a lead.
const RACE: Pause = Pause { length: Duration::from_millis(2500), after_delivery: true };
/// Short, so that a table of bots that pass leaves time for one that throws in.
const PASS: Pause = Pause { length: Duration::from_millis(400), after_delivery: false };

/// A bot moves only when the table waits for it.
pub(super) fn plan(
    kind: BotKind,
    seat: Seat,
    view: &View,
    actions: &[Action],
    rng: &mut GameRng,
) -> Option<Plan<Action>> {
    let is_unbeaten = |pair: &Pair| pair.defence.is_none();
    if seat != view.defender && !view.taking && view.table.iter().any(is_unbeaten) {
        return None;
    }
    let action = match seat == view.defender && is_hopeless(&view.table, actions) {
        true => Action::Take,
        false => choose(kind, view.trump.suit, actions, rng)?,
    };
    let answers_a_lead = seat == view.defender && view.table.iter().all(is_unbeaten);
    let throws_in = seat != view.defender && seat != view.attacker;
    let pause = match action {
        Action::End if throws_in => PASS,
        _ if throws_in || answers_a_lead && !view.may_add.is_empty() => RACE,
        _ => MOVE,
    };
    Some(Plan { action, pause })
}

/// No plan takes or ends while it has a card to play.
pub(super) fn choose(
    kind: BotKind,
    trump: Suit,
    actions: &[Action],
    rng: &mut GameRng,
) -> Option<Action> {
    let plays = actions.iter().filter(|action| action.card().is_some());
    let play = match kind {
        BotKind::Random => plays.choose(rng),
        BotKind::Greedy | BotKind::Expert => {
            plays.min_by_key(|play| play.card().map(|card| card.worth(trump)))
        }
    };
    play.or(actions.first()).copied()
}

/// Whether some attack can be neither beaten nor passed on, so that covering the rest is a waste.
fn is_hopeless(table: &[Pair], actions: &[Action]) -> bool {
    let answers = |action: &Action, pair: &Pair| match *action {
        Action::Defend { against, .. } => against.is_none_or(|attack| attack == pair.attack),
        other => matches!(other, Action::Transfer { .. }),
    };
    let mut unbeaten = table.iter().filter(|pair| pair.defence.is_none());
    actions.contains(&Action::Take)
        && unbeaten.any(|pair| !actions.iter().any(|it| answers(it, pair)))
}

//! The bots that do not search: one bids at random, and one goes by the odds of its own dice.

use std::time::Duration;

use rand::seq::IndexedRandom;

use super::{Action, Bid, Ones, View};
use crate::{BotKind, GameRng, Pause, Plan};

const PAUSE: Pause = Pause { length: Duration::from_millis(1500), after_delivery: false };
/// The next bid takes the shown dice away, so people get time to count them.
const AFTER_A_SHOWDOWN: Pause = Pause { length: Duration::from_secs(5), after_delivery: true };
/// The call and the least bids. Among all 200, a random bid is nearly always absurd.
const RANDOM_CHOICES: usize = 6;

pub(super) fn plan(
    kind: BotKind,
    view: &View,
    actions: &[Action],
    rng: &mut GameRng,
) -> Option<Plan<Action>> {
    let any = *actions[..actions.len().min(RANDOM_CHOICES)].choose(rng)?;
    let action = match kind {
        BotKind::Random => any,
        BotKind::Greedy | BotKind::Expert => {
            Odds::new(view).safest(view.dice.as_deref()?, view.last_bid())
        }
    };
    Some(Plan { action, pause: if view.showdown.is_some() { AFTER_A_SHOWDOWN } else { PAUSE } })
}

/// The chances of bids in one round.
pub(super) struct Odds {
    ones: Ones,
    dice_in_play: u8,
    /// By how many dice are unseen, then by how many of them have to count.
    at_least: Vec<Vec<f32>>,
}

impl Odds {
    pub(super) fn new(view: &View) -> Self {
        let (ones, dice_in_play) = (view.ones, view.dice_in_play());
        let hit = if ones == Ones::Wild { 1.0 / 3.0 } else { 1.0 / 6.0 };
        let with_another_die = |fewer: &Vec<f32>| {
            let chance = |needed: usize| {
                hit * fewer[needed - 1] + (1.0 - hit) * fewer.get(needed).unwrap_or(&0.0)
            };
            Some([1.0].into_iter().chain((1..=fewer.len()).map(chance)).collect())
        };
        let at_least = std::iter::successors(Some(vec![1.0]), with_another_die)
            .take(usize::from(dice_in_play) + 1);
        Self { ones, dice_in_play, at_least: at_least.collect() }
    }

    /// That `bid` holds, for a player who knows only their `own` dice.
    pub(super) fn chance(&self, own: &[u8], bid: Bid) -> f32 {
        let needed = bid.count.saturating_sub(self.ones.count(own, bid.face));
        let unseen = self.at_least.get(usize::from(self.dice_in_play).saturating_sub(own.len()));
        unseen.and_then(|chances| chances.get(usize::from(needed))).copied().unwrap_or(0.0)
    }

    /// The least bid on each face.
    pub(super) fn least_raises(&self, last: Option<Bid>) -> impl DoubleEndedIterator<Item = Bid> {
        self.ones
            .faces()
            .map(move |face| Bid::least(face, last))
            .filter(|bid| bid.count <= self.dice_in_play)
    }

    /// The likeliest raise, unless the last bid is more likely to be a lie.
    pub(super) fn safest(&self, own: &[u8], last: Option<Bid>) -> Action {
        let raises =
            self.least_raises(last).rev().map(|bid| (self.chance(own, bid), Action::Bid(bid)));
        let call = last.map(|last| (1.0 - self.chance(own, last), Action::Call));
        let best = call.into_iter().chain(raises).max_by(|one, other| one.0.total_cmp(&other.0));
        best.map_or(Action::Call, |(_, action)| action)
    }
}

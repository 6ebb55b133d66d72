//! Bots that fill seats. They never talk.

use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Action, Notes, Phase, Role, View};
use crate::{BotKind, GameRng, Pause, Plan, Seat};

/// The same for every role, so that the pace of the count tells nothing.
const PAUSE: Pause = Pause { length: Duration::from_millis(900), after_delivery: false };
/// Outweighs any number of votes.
const CERTAIN: i32 = 1000;

pub(super) fn plan(
    kind: BotKind,
    seat: Seat,
    view: &View,
    actions: &[Action],
    rng: &mut GameRng,
) -> Option<Plan<Action>> {
    let notes = view.notes.as_ref()?;
    if view.phase == Phase::Day {
        // Bots must not cut the people's talk short.
        let pause = if view.ready.is_empty() { Pause::UNTIL_OTHERS_ACT } else { PAUSE };
        return Some(Plan { action: *actions.first()?, pause });
    }
    if notes.choices.iter().any(|choice| choice.by == seat) || view.vote_of(seat).is_some() {
        return None;
    }
    let action = if kind == BotKind::Random {
        *actions.choose(rng)?
    } else {
        let mind = Mind { seat, role: view.role?, view, notes };
        let mut actions = actions.to_vec();
        actions.shuffle(rng);
        actions
            .into_iter()
            .max_by_key(|it| it.target().map_or(-CERTAIN / 2, |it| mind.worth(it)))?
    };
    Some(Plan { action, pause: PAUSE })
}

struct Mind<'a> {
    seat: Seat,
    role: Role,
    view: &'a View,
    notes: &'a Notes,
}

impl Mind<'_> {
    /// How much it wants to name `other` now.
    fn worth(&self, other: Seat) -> i32 {
        let votes = self.view.votes().iter().find(|tally| tally.seat == Some(other));
        let votes = votes.map_or(0, |tally| tally.by.len() as i32);
        let named = self.notes.choices.iter().filter(|it| it.seat == Some(other)).count() as i32;
        match (self.view.phase, self.role, self.knows_as_mafia(other)) {
            (_, Role::Mafia, Some(true)) => -CERTAIN,
            // Follows its partners, or else takes whoever the town trusts.
            (Phase::Night, Role::Mafia, _) => named * CERTAIN - self.suspicion(other),
            (_, Role::Mafia, _) => votes,
            (Phase::Night, Role::Doctor, _) => -self.suspicion(other),
            (Phase::Night, Role::Detective, Some(_)) | (.., Some(false)) => -CERTAIN,
            (.., Some(true)) => CERTAIN,
            (.., None) => 2 * self.suspicion(other) + votes,
        }
    }

    fn knows_as_mafia(&self, other: Seat) -> Option<bool> {
        let checked = self.notes.checks.iter().find(|check| check.seat == other);
        match self.role {
            Role::Mafia => Some(self.notes.mafia.contains(other)),
            _ if other == self.seat => Some(false),
            _ => checked.map(|check| check.is_mafia),
        }
    }

    /// From their past votes: up for each against the town, and down for each against the mafia.
    fn suspicion(&self, other: Seat) -> i32 {
        let past = self.view.rounds.iter().filter(|round| round.voted).flat_map(|it| &it.votes);
        let targets = past.filter(|tally| tally.by.contains(other)).filter_map(|tally| tally.seat);
        let is_mafia = |target| {
            let shown = self.view.shown_role(target).map(|role| role == Role::Mafia);
            shown.or_else(|| self.knows_as_mafia(target))
        };
        targets.filter_map(is_mafia).map(|is_mafia| if is_mafia { -2 } else { 1 }).sum()
    }
}

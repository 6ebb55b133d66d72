//! A tournament as a pure state machine: results and withdrawals go in, seatings and standings
//! come out. It knows nothing of rooms, games, time or chance.
//!
//! Released databases hold these types as JSON: give a new field a default, and rename nothing.

mod round;
mod seating;
mod standings;

use std::collections::BTreeSet;

use igroteka_protocol::{EntrantStatus, Format, MemberId, Plan, Stage};
use serde::{Deserialize, Serialize};

pub use round::{Round, RoundTable, WIN_POINTS};
pub use standings::Standing;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    plan: Plan,
    /// In the order of the draw, which seats the first round and breaks the last tie.
    entrants: Vec<MemberId>,
    withdrawn: BTreeSet<MemberId>,
    /// Those of the withdrawn who were kicked.
    expelled: BTreeSet<MemberId>,
    /// Those of the expelled who rank last: organisers who removed a rival.
    #[serde(default)]
    disqualified: BTreeSet<MemberId>,
    /// Those who did not come to their last table or bye, and have not been seen since.
    #[serde(default)]
    absent: BTreeSet<MemberId>,
    rounds: Vec<Round>,
}

impl Tournament {
    /// It begins with a break, which [`Tournament::begin_round`] ends.
    pub fn new(plan: Plan, draw: Vec<MemberId>) -> Self {
        Self {
            plan,
            entrants: draw,
            withdrawn: BTreeSet::new(),
            expelled: BTreeSet::new(),
            disqualified: BTreeSet::new(),
            absent: BTreeSet::new(),
            rounds: Vec::new(),
        }
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn has_entrant(&self, member: MemberId) -> bool {
        self.entrants.contains(&member)
    }

    pub fn stage(&self) -> Stage {
        if self.rounds.last().is_some_and(|round| !round.is_finished()) {
            Stage::Round
        } else if self.is_last_round_for_points() || self.to_seat().count() < 2 {
            Stage::Over
        } else {
            Stage::Break
        }
    }

    /// Seats the next round. `None` outside a break.
    pub fn begin_round(&mut self) -> Option<&Round> {
        if self.stage() != Stage::Break {
            return None;
        }
        self.rounds.push(self.seat_next_round());
        self.rounds.last()
    }

    /// Takes the places at a table of the current round, by seat; `None` is a forfeit.
    /// Returns whether this was news: a table's first result stands.
    pub fn record(&mut self, table: usize, places: &[Option<u8>]) -> bool {
        let open = self.rounds.last().and_then(|round| round.tables.get(table));
        let Some(open) = open.filter(|open| open.places.is_none()) else { return false };
        let places = (0..open.seats.len()).map(|seat| places.get(seat).copied().flatten());
        let mut finished = RoundTable { places: Some(places.collect()), ..open.clone() };
        // In Durak one can go out first and leave while the others play on.
        let firsts: Vec<_> = finished.placed().filter(|&(_, place)| place == 1).collect();
        if let [(winner, _)] = firsts[..]
            && self.is_final(self.rounds.len() - 1)
            && !self.expelled.contains(&winner)
        {
            self.withdrawn.remove(&winner);
        }
        if self.plan.format == Format::Knockout {
            finished.through = self.winners(&finished);
        }
        if let Some(round) = self.rounds.last_mut() {
            round.tables[table] = finished;
        }
        true
    }

    /// They are seated no more. It costs nothing to someone who has no round left to play.
    pub fn withdraw(&mut self, member: MemberId) {
        let has_more_to_play = self.stage() != Stage::Over && !self.is_last_round_for_points();
        if has_more_to_play && self.contenders().any(|contender| contender == member) {
            self.withdrawn.insert(member);
        }
    }

    /// A withdrawal that costs the entrant their rank even with no round left to play.
    pub fn expel(&mut self, member: MemberId) {
        if self.stage() != Stage::Over && self.contenders().any(|contender| contender == member) {
            self.withdrawn.insert(member);
            self.expelled.insert(member);
        }
    }

    /// Puts an entrant last, whatever they have won.
    pub fn disqualify(&mut self, member: MemberId) {
        if self.has_entrant(member) {
            for set in [&mut self.withdrawn, &mut self.expelled, &mut self.disqualified] {
                set.insert(member);
            }
        }
    }

    /// For points, they are not seated until [`Tournament::note_return`].
    pub fn note_absence(&mut self, member: MemberId) {
        self.absent.insert(member);
    }

    pub fn note_return(&mut self, member: MemberId) {
        if self.stage() != Stage::Over {
            self.absent.remove(&member);
        }
    }

    /// Whether an entrant is still in, and did not miss or forfeit their last table.
    pub fn is_active(&self, member: MemberId) -> bool {
        let forfeited =
            |table: &RoundTable| table.places.is_some() && table.place(member).is_none();
        self.stage() != Stage::Over
            && self.contenders().any(|contender| contender == member)
            && !self.absent.contains(&member)
            && !self.tables_of(member).last().is_some_and(forfeited)
    }

    /// Whether an entrant has seen any match through.
    pub fn has_played(&self, member: MemberId) -> bool {
        self.tables_of(member).any(|table| table.place(member).is_some())
    }

    /// Whether `round`, counted from 0, is a knockout's one remaining table.
    pub fn is_final(&self, round: usize) -> bool {
        let is_alone = |round: &Round| round.tables.len() == 1 && round.bye.is_none();
        self.plan.format == Format::Knockout && self.rounds.get(round).is_some_and(is_alone)
    }

    fn status(&self, member: MemberId) -> EntrantStatus {
        let lost = |table: &RoundTable| table.places.is_some() && !table.through.contains(&member);
        if self.withdrawn.contains(&member) {
            EntrantStatus::Withdrawn
        } else if self.plan.format == Format::Knockout && self.tables_of(member).any(lost) {
            EntrantStatus::KnockedOut
        } else {
            EntrantStatus::In
        }
    }

    /// Those who are still in, in the order of the draw.
    pub fn contenders(&self) -> impl Iterator<Item = MemberId> {
        self.entrants.iter().copied().filter(|&member| self.status(member) == EntrantStatus::In)
    }

    /// A knockout seats the absent too, or they could skip rounds and come back for the final.
    pub fn to_seat(&self) -> impl Iterator<Item = MemberId> {
        let is_knockout = self.plan.format == Format::Knockout;
        self.contenders().filter(move |member| is_knockout || !self.absent.contains(member))
    }

    fn tables_of(&self, member: MemberId) -> impl Iterator<Item = &RoundTable> {
        self.rounds.iter().filter_map(move |round| round.table_of(member))
    }

    fn byes(&self, member: MemberId) -> usize {
        self.rounds.iter().filter(|round| round.bye == Some(member)).count()
    }

    fn is_last_round_for_points(&self) -> bool {
        self.plan.format == Format::Points && self.rounds.len() >= self.plan.rounds.into()
    }

    /// All who share the best place go through, which replays a drawn final. Nobody does so twice
    /// in a row, or draws could go on for ever: the second time, the order of the draw decides.
    fn winners(&self, table: &RoundTable) -> Vec<MemberId> {
        let stayed = || table.placed().filter(|(member, _)| !self.withdrawn.contains(member));
        let best = stayed().map(|(_, place)| place).min();
        let is_best =
            |member| stayed().any(|(other, place)| (other, Some(place)) == (member, best));
        let mut winners: Vec<_> = self.entrants.iter().copied().filter(|&it| is_best(it)).collect();

        let previous = self.rounds.iter().rev().nth(1);
        let shared_before = |&member: &MemberId| {
            previous.and_then(|round| round.table_of(member)).is_some_and(|it| it.through.len() > 1)
        };
        if winners.iter().any(shared_before) {
            winners.truncate(1);
        }
        winners
    }
}

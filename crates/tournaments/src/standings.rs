//! The one ranking of all entrants, with its tie-breaks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use igroteka_protocol::{EntrantStatus, Format, MemberId, Stage};

use crate::{Tournament, WIN_POINTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub member: MemberId,
    pub status: EntrantStatus,
    pub points: u32,
    /// First places, other than in a draw, and byes.
    pub wins: u32,
    /// The points of everyone they have met, added up.
    pub opposition: u32,
}

impl Tournament {
    /// Best first. The sorts are stable, so the order of the draw breaks the last tie.
    pub fn standings(&self) -> Vec<Standing> {
        let points = self.entrants.iter().map(|&member| (member, self.points(member))).collect();
        let mut standings: Vec<_> =
            self.entrants.iter().map(|&member| self.standing(member, &points)).collect();
        standings.sort_by_key(|it| Reverse((it.points, it.wins, it.opposition)));
        if self.plan.format == Format::Knockout {
            standings.sort_by_cached_key(|it| self.progress(it.member));
        }
        standings.sort_by_key(|it| match self.plan.format {
            Format::Knockout => it.status != EntrantStatus::In,
            Format::Points => it.status == EntrantStatus::Withdrawn,
        });
        standings.sort_by_key(|it| self.disqualified.contains(&it.member));
        standings
    }

    /// The first in the final standings, if they are still in and have played or had a bye.
    pub fn champion(&self) -> Option<MemberId> {
        let first =
            (self.stage() == Stage::Over).then(|| self.standings().into_iter().next())??;
        let has_earned_it = self.has_played(first.member) || first.wins > 0;
        (first.status == EntrantStatus::In && has_earned_it).then_some(first.member)
    }

    /// A bye is worth nothing to someone who never came.
    fn byes_won(&self, member: MemberId) -> usize {
        let never_came = self.absent.contains(&member) && !self.has_played(member);
        if never_came { 0 } else { self.byes(member) }
    }

    fn standing(&self, member: MemberId, points: &BTreeMap<MemberId, u32>) -> Standing {
        let points_of = |member: &MemberId| points.get(member).copied().unwrap_or(0);
        let finished = || self.tables_of(member).filter(|table| table.places.is_some());
        let firsts =
            finished().filter(|table| table.place(member) == Some(1) && !table.is_draw()).count();
        let met = finished().flat_map(|table| &table.seats).filter(|&&other| other != member);
        Standing {
            member,
            status: self.status(member),
            points: points_of(&member),
            wins: (firsts + self.byes_won(member)) as u32,
            opposition: met.map(points_of).sum(),
        }
    }

    fn points(&self, member: MemberId) -> u32 {
        let played: u32 = self.tables_of(member).map(|table| table.points(member)).sum();
        played + WIN_POINTS * self.byes_won(member) as u32
    }

    /// The least is the best: the rounds survived, then the place at the table that put them out.
    fn progress(&self, member: MemberId) -> (Reverse<usize>, u8) {
        let won = self.tables_of(member).filter(|table| table.through.contains(&member)).count();
        let fatal = self.tables_of(member).find(|table| !table.through.contains(&member));
        let place = fatal.and_then(|table| table.place(member));
        (Reverse(won + self.byes_won(member)), place.unwrap_or(u8::MAX))
    }
}

//! The evening's table: each person's wins and fools over all the room's games.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use igroteka_people::Standing;
use igroteka_protocol::{MemberId, Tally};

use crate::Room;

const LONGEST: usize = 32;

impl Room {
    /// Those who play or wait, and anyone else who has a win or a fool, unless they were kicked.
    pub(crate) fn evening(&self) -> Vec<Tally> {
        let saved = &self.saved;
        if saved.matches_finished == 0 || !saved.is_plain() {
            return Vec::new();
        }
        let is_listed = |member: &&MemberId| {
            self.roster.get(**member).is_some_and(|entry| entry.standing != Standing::Kicked)
        };
        let counted = saved.scores.keys().chain(saved.fools.keys()).filter(is_listed).copied();
        let members: BTreeSet<_> = saved.company().map(|player| player.id).chain(counted).collect();
        let tally = |member| Tally {
            person: self.person(member),
            wins: saved.scores.get(&member).copied().unwrap_or(0),
            fools: saved.fools.get(&member).copied().unwrap_or(0),
        };
        let mut rows: Vec<Tally> = members.into_iter().map(tally).collect();
        rows.sort_by_key(|row| (Reverse(row.wins), row.fools));
        rows.truncate(LONGEST);
        rows
    }
}

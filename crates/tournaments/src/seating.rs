//! Who sits with whom in the next round.

use igroteka_protocol::{Format, MemberId};

use crate::{Round, RoundTable, Tournament};

impl Tournament {
    pub(crate) fn seat_next_round(&self) -> Round {
        let due: Vec<MemberId> = self.to_seat().collect();
        let mut waiting: Vec<MemberId> = match self.plan.format {
            // So the winners of neighbouring tables meet, as in a bracket.
            Format::Knockout => due,
            Format::Points => {
                let standings = self.standings().into_iter();
                standings.map(|it| it.member).filter(|member| due.contains(member)).collect()
            }
        };
        let size = usize::from(self.plan.table_size).max(2);
        let bye = (size == 2 && waiting.len() % 2 == 1).then(|| self.take_bye(&mut waiting));

        let mut tables = Vec::new();
        for tables_left in (1..=waiting.len().div_ceil(size)).rev() {
            let seats = waiting.len().div_ceil(tables_left);
            let seats = self.take_table(&mut waiting, seats);
            tables.push(RoundTable { seats, places: None, through: Vec::new() });
        }
        Round { tables, bye }
    }

    /// The last of those who have had the fewest.
    fn take_bye(&self, waiting: &mut Vec<MemberId>) -> MemberId {
        let last_first = (0..waiting.len()).rev();
        waiting.remove(last_first.min_by_key(|&at| self.byes(waiting[at])).unwrap_or(0))
    }

    /// The first who waits, then each time the first of those who have met that table least.
    fn take_table(&self, waiting: &mut Vec<MemberId>, size: usize) -> Vec<MemberId> {
        let mut seats = Vec::new();
        while seats.len() < size {
            let meetings = |&at: &usize| match self.plan.format {
                Format::Knockout => 0,
                Format::Points => {
                    let met = self.tables_of(waiting[at]).flat_map(|table| &table.seats);
                    met.filter(|other| seats.contains(*other)).count()
                }
            };
            let Some(next) = (0..waiting.len()).min_by_key(meetings) else { break };
            seats.push(waiting.remove(next));
        }
        seats
    }
}

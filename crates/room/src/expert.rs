//! What an expert needs to think about its move. The thinking itself is done elsewhere.

use igroteka_games::{BotKind, Question, Seat};

use crate::{Room, Step};

/// A question, and where to find the events that led to it.
pub struct SearchRequest {
    pub question: Question,
    /// The match whose stored log comes first.
    pub number: u32,
    /// How many parts that log has now.
    pub log_parts: u32,
    pub log_tail: Vec<Step>,
}

impl Room {
    /// If an expert sits in `seat`: the version at which the table took its present form.
    pub fn position_for_expert(&self, seat: Seat) -> Option<u64> {
        let table = self.saved.table.as_ref()?;
        let bot = table.chairs.get(seat.index())?.bot?;
        (bot.kind == BotKind::Expert).then_some(table.changed.version)
    }

    /// `None` when the move needs no thought.
    pub fn search_request(&self, seat: Seat) -> Option<SearchRequest> {
        let table = self.saved.running()?;
        Some(SearchRequest {
            question: table.play.question(seat)?,
            number: self.saved.matches_begun,
            log_parts: table.log_parts,
            log_tail: table.log_tail.iter().map(|step| step.decode()).collect::<Option<_>>()?,
        })
    }
}

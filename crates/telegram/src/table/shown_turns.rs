//! The turns that a board has shown lately, to tell which of them a typed move was meant for.

use std::collections::VecDeque;

use igroteka_protocol::RoomCode;

const REMEMBERED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoomTurn {
    pub(crate) room: RoomCode,
    pub(crate) turn: u64,
}

/// A point in a chat's history: a message's id, and Telegram's time in Unix seconds.
///
/// Ids put a new board and a person's message in exact order. An edit has only the time.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) message: i64,
    pub(crate) date: i64,
}

#[derive(Default)]
pub(crate) struct ShownTurns {
    /// Each with its first showing, oldest first.
    shown: VecDeque<(RoomTurn, Moment)>,
    /// A person can see a board, and answer it, before Telegram has confirmed it to us.
    on_its_way: Option<(RoomTurn, Moment)>,
}

impl ShownTurns {
    pub(super) fn begin(&mut self, turn: RoomTurn, moment: Moment) {
        let is_new = self.shown.back().is_none_or(|&(last, _)| last != turn);
        self.on_its_way = is_new.then_some((turn, moment));
    }

    /// `message` is the board, or `None` if the call failed.
    pub(super) fn end(&mut self, message: Option<i64>) {
        if let Some(((turn, moment), message)) = self.on_its_way.take().zip(message) {
            self.shown.drain(..self.shown.len().saturating_sub(REMEMBERED - 1));
            self.shown.push_back((turn, Moment { message, ..moment }));
        }
    }

    /// `None` if `written` is before all that is remembered.
    pub(crate) fn seen_at(&self, written: Moment) -> Option<RoomTurn> {
        let was_there =
            |shown: &Moment| shown.message < written.message && shown.date <= written.date;
        self.all().rfind(|(_, shown)| was_there(shown)).map(|&(turn, _)| turn)
    }

    pub(crate) fn oldest(&self) -> Option<RoomTurn> {
        self.all().next().map(|&(turn, _)| turn)
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = &(RoomTurn, Moment)> {
        self.shown.iter().chain(&self.on_its_way)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_follows_the_boards_before_it_and_the_edits_before_its_date() {
        let (room, mut turns) = (RoomCode::parse("K7M2QX").unwrap(), ShownTurns::default());
        // A new board, an edit of it, a call that fails, and another new board.
        for (turn, date, board) in
            [(1, 100, Some(5)), (2, 110, Some(5)), (3, 115, None), (4, 120, Some(8))]
        {
            turns.begin(RoomTurn { room, turn }, Moment { message: 0, date });
            turns.end(board);
        }
        let seen = |message, date| turns.seen_at(Moment { message, date }).map(|seen| seen.turn);
        assert_eq!(
            [seen(4, 100), seen(6, 109), seen(7, 120), seen(9, 120)],
            [None, Some(1), Some(2), Some(4)]
        );
    }
}

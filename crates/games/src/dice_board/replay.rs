//! A view rebuilt from events alone. Stored matches rely on it, so it must hold no rule.

use super::{Board, Capture, Event, View};
use crate::{Replay, Seat};

impl Replay<Event> for View {
    fn blank() -> Self {
        View {
            board: Board::EMPTY,
            capture: Capture::Replace,
            rolls_itself: false,
            dice: None,
            offered: Vec::new(),
            last: None,
            line: Vec::new(),
        }
    }

    fn follow(&mut self, _viewer: Option<Seat>, event: &Event) {
        match event.clone() {
            Event::Began { capture, rolls_itself, .. } => {
                (self.capture, self.rolls_itself) = (capture, rolls_itself)
            }
            Event::Rolled { dice, offered, .. } => {
                (self.dice, self.offered) = (Some(dice), offered)
            }
            Event::Placed { seat, cell, .. } | Event::Removed { seat, cell, .. } => {
                self.board.set(cell, matches!(event, Event::Placed { .. }).then_some(seat));
                (self.last, self.offered) = (Some(cell), Vec::new());
            }
            Event::Won { line, .. } => self.line = line,
            Event::Cleared { seat, offered } => {
                self.board.clear(seat);
                self.offered = offered;
            }
            Event::Passed { .. } | Event::RollsAgain { .. } => {}
        }
    }
}

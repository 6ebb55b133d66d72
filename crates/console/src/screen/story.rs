//! What just happened, one event to a line.

use igroteka_protocol::{Event, RoomEvent};
use igroteka_text::{is_new_hand, without_repeats};

use super::Screen;
use crate::line::{Line, PLAIN, STRONG, WARNING};

impl Screen<'_> {
    pub(crate) fn story(self, events: &[Event]) -> Vec<Line> {
        // A new hand is shown numbered.
        let told = without_repeats(events).filter(|event| !is_new_hand(event));
        told.filter_map(|event| self.tell(event)).collect()
    }

    fn tell(self, event: &Event) -> Option<Line> {
        let style = match event {
            Event::Room(RoomEvent::ClockWarning { who, .. }) if who.id == self.table.you.member => {
                WARNING
            }
            Event::Room(RoomEvent::MatchStarted | RoomEvent::Excluded { .. }) => STRONG,
            _ => PLAIN,
        };
        // Talk is marked, so that nobody can pass a remark off as the game's own words.
        let mark = if matches!(event, Event::Room(RoomEvent::Said { .. })) { "» " } else { "" };
        Some(Line::plain(mark).labels(Line::new(style, self.narrator().tell(event)?)))
    }
}

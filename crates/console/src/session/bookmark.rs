//! How far the story has been told, so that a reconnection repeats none of it.

use igroteka_protocol::Event;

#[derive(Default)]
pub(super) struct Bookmark {
    last: Option<Event>,
    /// A restarted server remembers the game's events only.
    last_of_game: Option<Event>,
}

impl Bookmark {
    /// The part of `events` that is news. After a gap they are history, which may overlap the old.
    pub(super) fn advance<'e>(&mut self, events: &'e [Event], gap: bool) -> &'e [Event] {
        let marks = [self.last.as_ref(), self.last_of_game.as_ref()];
        let news =
            events.rsplit(|event| gap && marks.contains(&Some(event))).next().unwrap_or_default();
        let of_game = events.iter().rfind(|event| matches!(event, Event::Game(_)));
        self.last = events.last().cloned().or(self.last.take());
        self.last_of_game = of_game.cloned().or(self.last_of_game.take());
        news
    }
}

#[cfg(test)]
mod tests {
    use igroteka_games::{Seat, uno};
    use igroteka_protocol::RoomEvent;

    use super::*;

    #[test]
    fn history_is_told_from_where_the_story_stopped() {
        let [a, b, c] =
            [0, 1, 2].map(|seat| Event::Game(uno::Event::Passed { seat: Seat(seat) }.into()));
        let unsaved = Event::Room(RoomEvent::MatchAbandoned);
        let mut bookmark = Bookmark::default();
        assert_eq!(bookmark.advance(&[a.clone(), unsaved], false).len(), 2);
        assert_eq!(bookmark.advance(&[a, b.clone(), c.clone()], true), [b, c.clone()]);
        assert_eq!(bookmark.advance(&[c.clone(), c], false).len(), 2);
    }
}

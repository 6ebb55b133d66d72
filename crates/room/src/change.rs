//! What a decision yields. The other modules fill it in, each with its part of the room's logic.

use std::iter::once;

use igroteka_protocol::{CloseReason, Event, MemberId, Person, RoomEvent, Unrated};

use crate::saved::Moment;
use crate::{Archive, Context, Room};

/// The next version of a room, and what follows once it is committed.
#[derive(Debug)]
pub struct Change {
    pub room: Room,
    pub events: Vec<Event>,
    pub archive: Vec<Archive>,
    pub dismissed: Vec<(MemberId, CloseReason)>,
    /// The tables of a tournament's new round.
    pub opened: Vec<Room>,
    pub closed: bool,
}

impl Change {
    pub fn to(room: Room) -> Self {
        let (events, archive, dismissed, opened) = Default::default();
        Self { room, events, archive, dismissed, opened, closed: false }
    }

    pub fn deals(&self) -> bool {
        !self.opened.is_empty() || self.events.contains(&Event::Room(RoomEvent::MatchStarted))
    }

    /// For a change that deals. Whoever registers later is rated from their next match.
    pub fn rate_only(&mut self, rated: &[MemberId]) {
        let rooms = once(&mut self.room).chain(&mut self.opened);
        let chairs = rooms.flat_map(|room| &mut room.saved.table).flat_map(|it| &mut it.chairs);
        for chair in chairs.filter(|chair| chair.bot.is_none() && !rated.contains(&chair.member)) {
            chair.unrated = Some(Unrated::Guest);
        }
    }

    pub(crate) fn moment(&self, cx: Context<'_>) -> Moment {
        Moment { version: self.room.version, at: cx.now }
    }

    pub(crate) fn announce(&mut self, member: MemberId, event: impl FnOnce(Person) -> RoomEvent) {
        self.tell(event(self.room.person(member)));
    }

    pub(crate) fn tell(&mut self, event: RoomEvent) {
        self.events.push(Event::Room(event));
    }
}

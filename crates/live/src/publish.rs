//! Showing a room's clients what has changed, and letting go of those who are gone.

use std::sync::Arc;

use igroteka_protocol::{CloseReason, Event, RoomEvent};
use igroteka_room::Change;

use crate::audience::Viewer;
use crate::replica::Replica;

impl Replica<'_> {
    pub(crate) fn adopt(&mut self, mut change: Change) {
        let attendance_changed = self.published_attendance != self.attendance.revision();
        let roster_changed = !Arc::ptr_eq(&self.room.roster, &change.room.roster);
        if roster_changed {
            for &member in change.room.roster.deleted.difference(&self.room.roster.deleted) {
                change.events.retain(|event| !event.names(member, self.audience.seats()));
                change.events.push(Event::Room(RoomEvent::Erased { member }));
            }
        }
        let is_plain_move = !attendance_changed && change.room.looks_like(&self.room);
        self.room = change.room;
        self.attendance.review(&self.room, self.hub.clock.now());
        if is_plain_move {
            self.audience.publish_move(
                &self.room,
                change.events,
                self.hub.context(&self.attendance),
            );
        } else {
            self.publish(change.events);
        }
        for (member, reason) in change.dismissed {
            self.audience
                .dismiss(Some(member), reason)
                .iter()
                .for_each(|viewer| self.disconnect(viewer));
        }
        if self.room.saved.unwatched && self.audience.screens() > 0 {
            self.audience.dismiss_screens();
            self.attendance.count_screens(0);
            self.publish(Vec::new());
        }
        for table in change.opened {
            self.rooms.wake(table.code);
        }
        if roster_changed {
            self.attendance.tidy(&self.room);
        }
        if change.closed {
            self.audience.dismiss(None, CloseReason::RoomClosed);
            self.finished = true;
        }
    }

    pub(crate) fn see_off_the_departed(&mut self) {
        for viewer in self.audience.take_departed() {
            self.disconnect(&viewer);
            let notice =
                viewer.socket().and_then(|member| self.room.absence_notice(member, self.cx()));
            self.publish(notice.map(Event::Room).into_iter().collect());
        }
    }

    fn disconnect(&mut self, viewer: &Viewer) {
        self.attendance.count_screens(self.audience.screens());
        if let Some(member) = viewer.socket() {
            self.attendance.disconnect(member, viewer.channel, self.hub.clock.now());
        }
    }

    pub(crate) fn publish(&mut self, events: Vec<Event>) {
        self.published_attendance = self.attendance.revision();
        self.audience.publish(&self.room, events, self.hub.context(&self.attendance));
    }
}

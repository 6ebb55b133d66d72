//! The part of a room's task that deals with its clients: their coming and going, and their news.

use std::sync::Arc;

use igroteka_accounts::UserId;
use igroteka_protocol::{Channel, CloseReason, Event, Refusal, RoomEvent};

use super::actor::Actor;
use super::audience::Viewer;
use super::client::Client;
use super::request::Inbox;
use crate::machine::{Change, Input};

impl Actor<'_> {
    pub(super) fn adopt(&mut self, mut change: Change) {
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

    pub(super) async fn attach(
        &mut self,
        user: Option<UserId>,
        channel: Channel,
        room: Inbox,
    ) -> Result<Client, Refusal> {
        self.recheck().await?;
        let member = user.map(|user| self.room.roster.member(user)).transpose()?;
        if let Some(member) = member.filter(|_| channel != Channel::Telegram) {
            let was_away = self.attendance.is_away(&self.room, member);
            self.attendance.connect(member, channel);
            self.attendance.review(&self.room, self.hub.clock.now());
            let notice = self.room.return_notice(member, self.cx()).filter(|_| was_away);
            if was_away {
                // If this cannot be saved the stand-in plays on, which is no reason to refuse a socket.
                let _ = self.decide(Input::Returned(member), None).await;
            }
            self.publish(notice.map(Event::Room).into_iter().collect());
        }
        if member.is_none() && channel != Channel::Telegram {
            self.room.require_watchable()?;
            self.attendance.count_screens(self.audience.screens() + 1);
            self.publish(Vec::new());
        }
        // Before the client hears anything, so that what it does next finds it connected.
        let _tried_again_shortly = self.keep_in_touch().await;
        let mailbox =
            self.audience.admit(&self.room, member, channel, self.hub.context(&self.attendance));
        Ok(Client { mailbox, room, node: self.hub.node() })
    }

    pub(super) fn see_off_the_departed(&mut self) {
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

    pub(super) fn publish(&mut self, events: Vec<Event>) {
        self.published_attendance = self.attendance.revision();
        self.audience.publish(&self.room, events, self.hub.context(&self.attendance));
    }
}

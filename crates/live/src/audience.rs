//! Fanning a committed room out to those attached, each seeing what they may.

use std::collections::VecDeque;
use std::sync::Arc;

use igroteka_games::Seat;
use igroteka_protocol::{
    Channel, CloseReason, Event, MemberId, Patch, RoomEvent, RoomInfo, SeatInfo, State, You,
};
use igroteka_room::{Context, Room};

use crate::client::{End, Mailbox};
use crate::frame::RoomPatches;
use crate::{Frame, Time};

/// Events that a new connection gets, so that a reloaded page has a log to show.
const HISTORY_LENGTH: usize = 32;

pub(crate) struct Audience {
    viewers: Vec<Viewer>,
    /// What was published last.
    info: Arc<RoomInfo>,
    version: u64,
    deadlines: Vec<Time>,
    history: VecDeque<Event>,
    /// Events were missed since then.
    gap: bool,
}

pub(crate) struct Viewer {
    /// `None` for a table shown in a group chat or on a big screen.
    pub(crate) member: Option<MemberId>,
    pub(crate) channel: Channel,
    mailbox: Arc<Mailbox>,
    you: Option<You>,
}

impl Viewer {
    /// The member whom this viewer shows to be connected. Telegram's clients show nothing.
    pub(crate) fn socket(&self) -> Option<MemberId> {
        self.member.filter(|_| self.channel != Channel::Telegram)
    }

    fn is_screen(&self) -> bool {
        self.member.is_none() && self.channel != Channel::Telegram
    }
}

/// However the room's task ends, a panic included, its clients hear of it.
impl Drop for Viewer {
    fn drop(&mut self) {
        self.mailbox.end(End::Detached);
    }
}

impl Audience {
    pub(crate) fn new(room: &Room, cx: Context<'_>) -> Self {
        let (info, history) = (Arc::new(room.info(cx)), room.recent_events().collect());
        let (version, deadlines) = (room.version, room.deadlines(cx));
        Self { viewers: Vec::new(), info, version, deadlines, history, gap: false }
    }

    pub(crate) fn deadlines(&self) -> &[Time] {
        &self.deadlines
    }

    pub(crate) fn seats(&self) -> &[SeatInfo] {
        &self.info.seats
    }

    pub(crate) fn has_sockets(&self) -> bool {
        self.viewers.iter().any(|viewer| viewer.channel != Channel::Telegram)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    pub(crate) fn screens(&self) -> u32 {
        self.viewers.iter().filter(|viewer| viewer.is_screen()).count() as u32
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = MemberId> {
        self.viewers.iter().filter_map(|viewer| viewer.member)
    }

    pub(crate) fn note_gap(&mut self) {
        self.gap = true;
        self.history.clear();
    }

    /// Greets a new viewer with the whole room. All changes must have been published.
    pub(crate) fn admit(
        &mut self,
        room: &Room,
        member: Option<MemberId>,
        channel: Channel,
        cx: Context<'_>,
    ) -> Arc<Mailbox> {
        let you = member.map(|member| room.you(member));
        let seat = you.and_then(|you| you.seat);
        let state = room.state(seat, &self.history, cx);
        let mailbox = Arc::<Mailbox>::default();
        mailbox.deliver(Frame::new(
            seat,
            State { room: Some(self.info.clone()), you, gap: true, ..state },
            None,
        ));
        self.viewers.push(Viewer { member, channel, mailbox: mailbox.clone(), you });
        mailbox
    }

    pub(crate) fn publish(&mut self, room: &Room, events: Vec<Event>, cx: Context<'_>) {
        let info = room.info(cx);
        let earlier =
            (info != *self.info).then(|| std::mem::replace(&mut self.info, Arc::new(info)));
        self.send(room, events, earlier.as_deref(), cx);
    }

    /// For a change that is known to leave the room's description as it was last published.
    pub(crate) fn publish_move(&mut self, room: &Room, events: Vec<Event>, cx: Context<'_>) {
        debug_assert_eq!(room.info(cx), *self.info);
        self.send(room, events, None, cx);
    }

    /// `earlier` is the room's description as it was last sent, if that has changed.
    fn send(
        &mut self,
        room: &Room,
        events: Vec<Event>,
        earlier: Option<&RoomInfo>,
        cx: Context<'_>,
    ) {
        let (deadlines, info_changed) = (room.deadlines(cx), earlier.is_some());
        if !info_changed
            && room.version == self.version
            && deadlines == self.deadlines
            && events.is_empty()
        {
            return;
        }
        (self.version, self.deadlines) = (room.version, deadlines);
        let (mut frames, gap) = (Frames::default(), std::mem::take(&mut self.gap));
        let patches = self.patches_since(earlier);
        for viewer in &mut self.viewers {
            let you = viewer.member.map(|member| room.you(member));
            let seat = you.and_then(|you| you.seat).filter(|&seat| room.has_own_view(seat));
            let mut frame = frames.for_seat(seat, || {
                let changed = info_changed.then(|| self.info.clone());
                let state = State { room: changed, gap, ..room.state(seat, &events, cx) };
                Frame::new(seat, state, patches.clone())
            });
            if you != viewer.you {
                let state =
                    State { room: Some(self.info.clone()), you, ..State::clone(&frame.state) };
                frame = Frame::new(seat, state, patches.clone());
                viewer.you = you;
            }
            viewer.mailbox.deliver(frame);
        }
        events.into_iter().for_each(|event| self.remember(event));
    }

    /// Only a tournament's hall is large enough, and changes often enough, to be worth comparing.
    fn patches_since(&self, earlier: Option<&RoomInfo>) -> RoomPatches {
        self.info.tournament.as_ref().filter(|_| self.has_sockets())?;
        earlier.iter().map(|&it| Patch::between(it, &self.info).ok().map(Arc::new)).collect()
    }

    /// Ends the clients of `member`, or with `None` everyone's, and returns them.
    pub(crate) fn dismiss(&mut self, member: Option<MemberId>, reason: CloseReason) -> Vec<Viewer> {
        let dismissed =
            self.viewers.extract_if(.., |viewer| member.is_none() || viewer.member == member);
        dismissed.inspect(|viewer| viewer.mailbox.end(End::Closed(reason))).collect()
    }

    pub(crate) fn dismiss_screens(&mut self) {
        for screen in self.viewers.extract_if(.., |viewer| viewer.is_screen()) {
            screen.mailbox.end(End::Closed(CloseReason::WatchingForbidden));
        }
    }

    /// Removes and returns the viewers whose clients were dropped.
    pub(crate) fn take_departed(&mut self) -> Vec<Viewer> {
        self.viewers.extract_if(.., |viewer| viewer.mailbox.is_abandoned()).collect()
    }

    fn remember(&mut self, event: Event) {
        // It stays in the history, for a client that was away and still shows their words.
        if let Event::Room(RoomEvent::Erased { member }) = event {
            self.history.retain(|earlier| !earlier.names(member, &self.info.seats));
        }
        // An earlier match's events name seats that now belong to others.
        if event == Event::Room(RoomEvent::MatchStarted) {
            self.history.retain(|earlier| {
                matches!(earlier, Event::Room(RoomEvent::Said { only: None, .. }))
            });
        }
        while self.history.len() >= HISTORY_LENGTH {
            self.history.pop_front();
        }
        self.history.push_back(event);
    }
}

/// One frame for each distinct view of the table.
#[derive(Default)]
struct Frames(Vec<(Option<Seat>, Arc<Frame>)>);

impl Frames {
    fn for_seat(&mut self, seat: Option<Seat>, make: impl FnOnce() -> Arc<Frame>) -> Arc<Frame> {
        if let Some((_, frame)) = self.0.iter().find(|(known, _)| *known == seat) {
            return frame.clone();
        }
        let frame = make();
        self.0.push((seat, frame.clone()));
        frame
    }
}

//! What a table has seen of its room: the newest state, the news since its last picture, and
//! whether anyone is owed an alert.

use std::sync::Arc;

use igroteka_games::scene::ToldAs;
use igroteka_games::{Readers, Seat, Seats};
use igroteka_protocol::{
    Channel, Event, Lang, MemberId, Phase, RoomEvent, RoomInfo, SeatStatus, State, You,
};
use igroteka_text::{Narrator, is_new_hand, without_repeats};

use super::stage_of;
use crate::payload::Page;

/// A caption has room for this much news.
const MAX_NEWS: usize = 12;
/// Old news stays to make up this many lines, so that a quick reply does not wipe out a move.
const MIN_NEWS: usize = 3;

pub(crate) struct SeenState {
    pub(crate) state: Arc<State>,
    pub(crate) room: Arc<RoomInfo>,
    pub(crate) you: Option<You>,
    news: Vec<Event>,
    unshown: usize,
    /// Those who were alerted, and have not had to wait for anyone else since.
    alerted: Seats,
    /// Something other than a turn that a private chat should hear of.
    pub(crate) rings: bool,
    /// A group talks on, so its board has to follow it down the chat.
    pub(crate) has_new_phase: bool,
    /// The board is the first of its match or its phase, and so mentions those who play it.
    pub(crate) summons: bool,

    /// Those who are asked something other than a move, or whose seat has changed hands.
    called: Vec<MemberId>,
}

impl SeenState {
    /// `alerted_turn` is the turn that the board was sent for, before a restart perhaps.
    pub(crate) fn new(state: Arc<State>, alerted_turn: Option<i64>) -> Option<Self> {
        let (room, you) = (state.room.clone()?, state.you);
        let alerted = if alerted_turn == Some(state.turn as i64) {
            state.awaiting_seats
        } else {
            Seats::NONE
        };
        let mut seen = Self {
            state,
            room,
            you,
            news: vec![],
            unshown: 0,
            alerted,
            rings: false,
            has_new_phase: false,
            summons: false,
            called: vec![],
        };
        without_repeats(&seen.state.clone().events).for_each(|event| seen.note(event));
        seen.unshown = 0;
        Some(seen)
    }

    pub(crate) fn advance(&mut self, state: Arc<State>) {
        let was_playing = self.room.phase == Phase::Playing;
        let before = self.room.clone();
        self.room = state.room.clone().unwrap_or_else(|| self.room.clone());
        self.you = state.you.or(self.you);
        // A whole table that changes hands would crowd the result out, and the lobby shows it anyway.
        let is_reshuffle = state.events.iter().filter(|it| moves_someone(it)).count() > MIN_NEWS;
        let told = without_repeats(&state.events).filter(|it| !(is_reshuffle && moves_someone(it)));
        told.for_each(|event| self.note(event));
        for event in &state.events {
            self.alerted =
                self.alerted.iter().filter(|&seat| !self.ends_alert(event, seat, &state)).collect();
            self.rings |=
                matches!(event, Event::Room(RoomEvent::Champion { .. })) || is_notice(event);
            let called = self.called_by(event, &before);
            self.called.extend(called);
        }
        // Whoever waits for their turn would otherwise wait for ever.
        self.rings |= was_playing
            && self.room.phase != Phase::Playing
            && (self.alerted.is_empty() || self.state.awaiting_seats.len() > 1);
        self.alerted =
            self.alerted.iter().filter(|&seat| state.awaiting_seats.contains(seat)).collect();

        self.has_new_phase |= self.you.is_none() && self.begins_phase(&before, &state);
        self.summons = self.has_new_phase;
        self.has_new_phase |= self.you.is_none() && state.events.iter().any(is_notice);
        self.state = state;
    }

    /// A match or a round begins or ends, or a game of phases goes on to its next.
    fn begins_phase(&self, before: &RoomInfo, state: &State) -> bool {
        let stage = |room: &RoomInfo| {
            (stage_of(room), room.tournament.as_ref().map(|it| (it.stage, it.rounds.len())))
        };
        let title = |state: &State| state.scene(None)?.title;
        stage(before) != stage(&self.room)
            || state.events.contains(&Event::Room(RoomEvent::MatchStarted))
            || title(state) != title(&self.state)
    }

    /// Whether `state` only moves the deadline, which no board shows.
    pub(crate) fn is_repeated_by(&self, state: &State) -> bool {
        let shown = |state: &State| (state.version, state.clock.is_some());
        shown(state) == shown(&self.state) && state.room.is_none() && state.events.is_empty()
    }

    /// Whether `state` adds no more than others' votes, or the like, to this player's board.
    pub(crate) fn is_only_progress(&self, state: &State) -> bool {
        let Some(You { seat, .. }) = self.you else { return false };
        let is_progress = |event: &Event| match event {
            Event::Game(event) => {
                event.readers() == Readers::Everyone
                    && event.mover().is_none_or(|mover| Some(mover) != seat)
                    && event.tell().is_none_or(|told| told.kind == ToldAs::Progress)
            }
            Event::Room(_) => false,
        };
        let own = |state: &State| (state.turn, state.awaited, state.clock.is_some());
        own(state) == own(&self.state)
            && state.actions == self.state.actions
            && state.room.as_ref().is_none_or(|room| room.seats == self.room.seats)
            && self.state.scene(None).is_some_and(|scene| scene.title.is_some())
            && state.events.iter().all(is_progress)
    }

    /// Whether `page` is out of date with `state`, or would hide buttons that others now need.
    pub(crate) fn closes(&self, page: Page, state: &State) -> bool {
        let asks_all = |event: &Event| {
            matches!(event, Event::Room(RoomEvent::Paused { .. } | RoomEvent::StopRequested { .. }))
        };
        matches!(page, Page::Moves(_)) && state.turn != self.state.turn
            || state.events.iter().any(asks_all)
    }

    /// Whether the match waits for someone who looks for it in this chat.
    pub(crate) fn is_prompt(&self) -> bool {
        match self.you {
            _ if self.room.paused => false,
            Some(you) => self.state.awaited && self.plays_in_telegram(you.member),
            None => {
                let mut awaited = self
                    .state
                    .awaiting_seats
                    .iter()
                    .filter_map(|seat| self.room.seats.get(seat.index()));
                awaited.any(|seat| self.plays_in_telegram(seat.person.id))
            }
        }
    }

    pub(crate) fn whole_state(&self) -> State {
        State { room: Some(self.room.clone()), you: self.you, ..State::clone(&self.state) }
    }

    pub(crate) fn news(&self) -> &[Event] {
        &self.news[self.news.len().saturating_sub(self.unshown.max(MIN_NEWS))..]
    }

    pub(crate) fn plays_in_telegram(&self, member: MemberId) -> bool {
        let member = self.room.members.iter().find(|known| known.person.id == member);
        member.is_some_and(|member| member.channels.first() == Some(&Channel::Telegram))
    }

    /// The people whose move it is, if they play in Telegram and have not been told.
    pub(crate) fn owed_alerts(&self) -> impl Iterator<Item = MemberId> {
        let untold = self.state.awaiting_seats.iter().filter(|&seat| !self.alerted.contains(seat));
        let people = untold.filter_map(|seat| self.room.seats.get(seat.index()));
        let playing =
            people.filter(|info| info.status == SeatStatus::Playing).map(|info| info.person.id);
        playing.filter(|&member| self.plays_in_telegram(member) && !self.room.paused)
    }

    /// The people who should be told of something else, unless they play on another channel.
    pub(crate) fn owed_calls(&self) -> impl Iterator<Item = MemberId> {
        let is_queued = |member| self.room.place_in_queue(member).is_some();
        self.called.iter().copied().filter(move |&it| self.plays_in_telegram(it) || is_queued(it))
    }

    fn called_by(&self, event: &Event, before: &RoomInfo) -> Vec<MemberId> {
        match event {
            Event::Room(RoomEvent::StartRequested { .. }) => vec![self.room.host],
            Event::Room(RoomEvent::StopRequested { .. }) => self.room.stop_awaits.clone(),
            Event::Room(RoomEvent::GaveWay { who }) if self.you.is_some() => vec![who.id],
            Event::Room(RoomEvent::Joined { who }) if before.place_in_queue(who.id).is_some() => {
                vec![who.id]
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn shown(&mut self, alerted: bool) {
        (self.unshown, self.rings, self.has_new_phase) = (0, false, false);

        self.called.clear();
        if alerted {
            self.alerted = self.state.awaiting_seats;
        }
    }

    fn note(&mut self, event: &Event) {
        if matches!(event, Event::Room(RoomEvent::MatchStarted | RoomEvent::RoundBegan { .. })) {
            self.news.clear();
        }
        if let Event::Room(RoomEvent::Erased { member }) = *event {
            self.news.retain(|old| !old.names(member, &self.room.seats));
        }
        let narrator = Narrator { lang: Lang::default(), seats: &self.room.seats };
        if narrator.tell(event).is_some() {
            if self.unshown == 0 {
                // As old news it would list cards that have been played.
                self.news.retain(|old| !is_new_hand(old));
            }
            self.news.drain(..self.news.len().saturating_sub(MAX_NEWS - 1));
            self.news.push(event.clone());
            self.unshown += 1;
        }
    }

    /// States merge, so only the events show that the turn went round and came back. Where several
    /// move at once, the others' moves are no news until the turn rises.
    fn ends_alert(&self, event: &Event, alerted: Seat, next: &State) -> bool {
        let is_alerted =
            |id| self.room.seats.get(alerted.index()).is_some_and(|info| info.person.id == id);
        match event {
            Event::Game(_) if self.state.awaiting_seats.len() > 1 => next.turn != self.state.turn,
            Event::Game(event) => event.mover().is_some_and(|mover| mover != alerted),
            Event::Room(RoomEvent::MatchStarted | RoomEvent::Resumed { .. }) => true,
            Event::Room(RoomEvent::ClockWarning { who, .. } | RoomEvent::TimedOut { who, .. }) => {
                is_alerted(who.id)
            }
            Event::Room(_) => false,
        }
    }
}

fn is_notice(event: &Event) -> bool {
    matches!(event, Event::Room(RoomEvent::RestartAnnounced { .. }))
}

fn moves_someone(event: &Event) -> bool {
    matches!(event, Event::Room(RoomEvent::Joined { .. } | RoomEvent::GaveWay { .. }))
}

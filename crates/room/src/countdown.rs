//! The one rule for time: a player's clock runs only while they could have moved.
//!
//! | They could not move while | So their clock starts at |
//! |---|---|
//! | the server was down or stalled | `Attendance::resumed_at`, to which a decision is moved |
//! | the match was paused | its end, to which a decision is moved |
//! | nobody was at the table | `Attendance::reopened_at` |
//! | Telegram had not shown the prompt | `Attendance::delivered_at` |
//! | we could not hear Telegram | [`Hearing::since`] |

use std::time::Duration;

use igroteka_games::{Seat, Seats};
use igroteka_protocol::{ClockInfo, ClockKind, MemberId};

use crate::saved::{Decision, Moment, RoomMatch};
use crate::{Attendance, Context, Due, Room, Saved, Time};

/// How long the others wait for someone whom Telegram has cut off.
const OUTAGE_WAIT: Duration = Duration::from_secs(60);

/// The longest that a bot or a phase limit waits for Telegram to show people the table.
pub(crate) const DELIVERY_WAIT: Duration = Duration::from_secs(5);

/// The latest unbroken stretch of time from which all that players did in Telegram has reached us.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hearing {
    pub since: Time,
    pub until: Time,
}

/// The idle clock of one awaited player.
pub(crate) struct Countdown {
    pub(crate) seat: Seat,
    pub(crate) member: MemberId,
    /// `None` before the clock has started, and once the warning is out.
    pub(crate) warn_at: Option<Time>,
    pub(crate) ends_at: Time,
    pub(crate) length: Duration,
    /// What happens if the player does nothing, and when.
    pub(crate) expiry: (Time, Due),
}

/// The warning comes when a third of the time is left, or this much if that is less.
const LONGEST_WARNING: Duration = Duration::from_secs(15);

/// The time for a move in a room whose host has chosen none.
pub fn default_seconds(clock: ClockKind) -> u16 {
    if clock == ClockKind::Strict { 30 } else { 60 }
}

impl Saved {
    /// The time for a move, whether or not the clock is on.
    pub(crate) fn seconds(&self) -> u16 {
        self.seconds.unwrap_or(default_seconds(self.clock))
    }

    pub(crate) fn move_time(&self) -> Option<Duration> {
        (self.clock != ClockKind::Off).then(|| Duration::from_secs(self.seconds().into()))
    }
}

impl Room {
    /// Whether the match's time passes. It does not in a pause, or with nobody at the table.
    pub(crate) fn time_passes(&self, cx: Context<'_>) -> bool {
        self.saved.pause().is_none() && self.unattended_since(cx.attendance).is_none()
    }

    /// None runs when the clock is off, under a phase limit, or for a bot.
    pub(crate) fn countdowns(&self, cx: Context<'_>) -> impl Iterator<Item = Countdown> {
        let table = self.saved.table.as_ref().filter(|table| !table.has_phase_limit());
        let attended = table.filter(|_| self.time_passes(cx));
        let awaited = attended.map_or(Seats::NONE, |table| table.play.awaited());
        awaited.iter().filter_map(move |seat| self.countdown(attended?, seat, cx))
    }

    fn countdown(&self, table: &RoomMatch, seat: Seat, cx: Context<'_>) -> Option<Countdown> {
        let length = self.saved.move_time()?;
        let warning = length - Duration::from_secs(length.as_secs() / 3).min(LONGEST_WARNING);
        let member =
            table.chair(seat).filter(|chair| chair.bot.is_none() && !chair.stand_in)?.member;
        let decision = table.decision_of(seat);
        let Some(prompted_at) = self.prompted_at(table, seat, cx) else {
            let ends_at = decision.asked.at.max(cx.attendance.reopened_at()) + OUTAGE_WAIT;
            let expiry = (ends_at, Due::Outage(seat));
            return Some(Countdown { seat, member, warn_at: None, ends_at, length, expiry });
        };
        let in_telegram = self.answers_in_telegram(member, decision, cx);
        let began = if in_telegram { prompted_at.max(cx.hearing.since) } else { prompted_at };
        let ends_at = began + length;
        // A move made in time may still be on its way.
        let expiry = match in_telegram && cx.hearing.until < ends_at {
            true => (prompted_at + length + OUTAGE_WAIT, Due::Outage(seat)),
            false => (ends_at, Due::TimeOut(seat)),
        };
        let warn_at = (decision.warned_at < Some(began)).then_some(began + warning);
        Some(Countdown { seat, member, warn_at, ends_at, length, expiry })
    }

    /// When the phase limit ends, and its length. It waits a little for Telegram to show the phase.
    pub(crate) fn phase_limit(&self, cx: Context<'_>) -> Option<(Time, Duration)> {
        let table = self.saved.table.as_ref()?;
        let length = table.play.phase_limit(self.saved.move_time())?;
        let began = self.shown_to_all_at(table, table.decision.asked, DELIVERY_WAIT, cx);
        self.time_passes(cx).then_some((began + length, length))
    }

    /// When Telegram had shown `moment` to all who play there, or `longest` after it.
    pub(crate) fn shown_to_all_at(
        &self,
        table: &RoomMatch,
        moment: Moment,
        longest: Duration,
        cx: Context<'_>,
    ) -> Time {
        let at = moment.at.max(cx.attendance.reopened_at());
        let in_play =
            table.seats_in_play().filter_map(|(_, chair)| self.saved.player(chair.member));
        let slow = in_play.filter(|player| cx.attendance.is_on_telegram(player));
        let shown = slow
            .map(|it| cx.attendance.delivered_at(it.id, moment.version).unwrap_or(at + longest));
        shown.max().unwrap_or(at).clamp(at, at + longest)
    }

    /// When each clock that runs is up, as it stands.
    pub fn deadlines(&self, cx: Context<'_>) -> Vec<Time> {
        let limit = self.phase_limit(cx).map(|(ends_at, _)| ends_at);
        self.countdowns(cx).map(|countdown| countdown.ends_at).chain(limit).collect()
    }

    pub(crate) fn clock_for(&self, viewer: Option<Seat>, cx: Context<'_>) -> Option<ClockInfo> {
        let nearest = self.countdowns(cx).min_by_key(|it| (Some(it.seat) != viewer, it.ends_at));
        let limit = nearest.map(|it| (it.ends_at, it.length)).or_else(|| self.phase_limit(cx))?;
        Some(clock_info(limit, cx.now))
    }

    pub(crate) fn host_clock(&self, cx: Context<'_>) -> Option<ClockInfo> {
        Some(clock_info(self.pause_limit().or_else(|| self.start_request_limit())?, cx.now))
    }

    /// Since when an awaited player has had the decision before them. `None` if they have not yet.
    pub(crate) fn prompted_at(
        &self,
        table: &RoomMatch,
        seat: Seat,
        cx: Context<'_>,
    ) -> Option<Time> {
        let (member, decision) = (table.chair(seat)?.member, table.decision_of(seat));
        let Decision { asked, queued, .. } = decision;
        let shown_at = match queued.then(|| cx.attendance.delivered_at(member, asked.version)) {
            None => asked.at,
            Some(Some(delivered_at)) => delivered_at,
            Some(None) if self.answers_in_telegram(member, decision, cx) => return None,
            // They have blocked the bot, which is absence and no outage.
            Some(None) => self.saved.player(member)?.seen_at,
        };
        Some(shown_at.max(asked.at).max(cx.attendance.reopened_at()))
    }

    /// `Some` while the match has people in play, and all its people are away or stood in for.
    /// Then no clock runs and no bot moves. Under a phase limit people talk and put their phones
    /// away, so a big screen is company enough.
    pub(crate) fn unattended_since(&self, attendance: &Attendance) -> Option<Time> {
        let table = self.saved.running()?;
        let mut since = table.changed.at;
        for chair in table.chairs.iter().filter(|chair| chair.bot.is_none() && !chair.stand_in) {
            if let Some(player) = self.saved.player(chair.member) {
                since = since.max(attendance.away_since(player)?);
            }
        }
        let is_on_screen = attendance.screens() > 0 && table.has_phase_limit();
        let has_people = table.seats_in_play().any(|(_, chair)| chair.bot.is_none());
        (has_people && !is_on_screen).then_some(since)
    }

    /// For a new decision.
    pub(crate) fn restart_clocks(&mut self, cx: Context<'_>) {
        let Some(table) = &mut self.saved.table else { return };
        let awaited = if table.has_phase_limit() { Seats::NONE } else { table.play.awaited() };
        table.decision =
            Decision { asked: Moment { version: self.version, at: cx.now }, ..Decision::default() };
        let several = awaited.iter().filter(|_| awaited.len() > 1);
        table.own_decisions = several.map(|seat| (seat, table.decision)).collect();
        awaited.iter().for_each(|seat| self.restart_clock_of(seat, cx));
    }

    /// Everyone has their time in full, since the pause may end while they look away. A phase limit
    /// and the clock of whoever paused go on from where they stood, so that a pause wins no time.
    pub(crate) fn restart_clocks_after_pause(
        &mut self,
        by: MemberId,
        since: Time,
        cx: Context<'_>,
    ) {
        let Some(table) = self.saved.running() else { return };
        let seat = self.saved.seat_of(by).filter(|&seat| table.play.awaited().contains(seat));
        let going_on = if table.has_phase_limit() {
            let asked = table.decision.asked;
            Some((None, asked.version, self.shown_to_all_at(table, asked, DELIVERY_WAIT, cx)))
        } else {
            seat.and_then(|seat| {
                Some((Some(seat), self.version, self.prompted_at(table, seat, cx)?))
            })
        };
        self.restart_clocks(cx);
        if let Some(((seat, version, began), table)) = going_on.zip(self.saved.table.as_mut()) {
            let asked = Moment { version, at: cx.now - since.since(began) };
            let decision = match seat {
                Some(seat) => table.decision_mut(seat),
                None => &mut table.decision,
            };
            *decision = Decision { asked, ..Decision::default() };
        }
    }

    /// Does nothing unless `seat` is on an idle clock.
    pub(crate) fn restart_clock_of(&mut self, seat: Seat, cx: Context<'_>) {
        let player = self
            .saved
            .table
            .as_ref()
            .and_then(|table| self.saved.player(table.chair(seat)?.member));
        let queued = player.is_some_and(|player| cx.attendance.is_on_telegram(player));
        let Some(table) = &mut self.saved.table else { return };
        if table.play.awaited().contains(seat) && !table.has_phase_limit() {
            let asked = Moment { version: self.version, at: cx.now };
            *table.decision_mut(seat) = Decision { asked, queued, warned_at: None };
        }
    }

    /// They may also have gone over to Telegram since they were asked.
    fn answers_in_telegram(&self, member: MemberId, decision: Decision, cx: Context<'_>) -> bool {
        self.saved.player(member).is_some_and(|player| {
            player.on_telegram && (decision.queued || cx.attendance.is_on_telegram(player))
        })
    }
}

fn clock_info((ends_at, length): (Time, Duration), now: Time) -> ClockInfo {
    let left = ends_at.since(now).min(length);
    ClockInfo { left_ms: left.as_millis() as u64, total_ms: length.as_millis() as u64 }
}

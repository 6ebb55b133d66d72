//! All that a room does by itself as time passes.

use std::time::Duration;

use igroteka_games::{BotKind, GameAction, Pause, Plan, Seat};
use igroteka_protocol::{ExclusionReason, MemberId};

use super::clocks::RECONNECT_LIMIT;
use super::countdown::DELIVERY_WAIT;
use super::saved::Table;
use super::{Change, Context, Room};
use crate::Time;

pub(crate) const IDLE_LIMIT: Duration = Duration::from_secs(24 * 60 * 60);
const HOST_AWAY_LIMIT: Duration = Duration::from_secs(2 * 60);
const START_REQUEST_LIMIT: Duration = Duration::from_secs(60);
const STAND_IN: BotKind = BotKind::Greedy;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Due {
    Expire,
    HandOver,
    Disconnected(MemberId),
    Warn(Seat),
    TimeOut(Seat),
    /// Telegram has cut an awaited player off for too long.
    Outage(Seat),
    PhaseEnd,
    BotMove(Seat, GameAction),
    PlayOut,
    NextRound,
    NoShows,
    Desertion,
    Release,
}

impl Room {
    /// The next thing that will happen if nobody does anything, and when.
    pub(crate) fn next_due(&self, cx: Context<'_>) -> (Time, Due) {
        let mut next = (self.touched_at + IDLE_LIMIT + cx.skipped, Due::Expire);
        let mut consider = |at: Option<Time>, due: Due| {
            if let Some(at) = at.filter(|&at| at < next.0) {
                next = (at, due);
            }
        };
        consider(self.host_overdue_at(cx), Due::HandOver);
        consider(self.next_round_at(cx), Due::NextRound);
        if let Some((at, due)) = self.duty_due(cx) {
            consider(Some(at), due);
        }
        let Some(table) = self.saved.running() else { return next };

        if self.unattended_since(cx.attendance).is_some() {
            return next;
        }
        let open_since =
            table.started_at.max(table.limit_ended_at).max(cx.attendance.reopened_at());
        let away_since = |player| Some(cx.attendance.away_since(player)?.max(open_since));
        for player in self.saved.humans().filter(|player| self.must_stay_connected(player.id)) {
            consider(
                away_since(player).map(|since| since + RECONNECT_LIMIT),
                Due::Disconnected(player.id),
            );
        }
        consider(self.phase_limit(cx).map(|(ends_at, _)| ends_at), Due::PhaseEnd);
        for countdown in self.countdowns(cx) {
            consider(countdown.warn_at, Due::Warn(countdown.seat));
            consider(Some(countdown.expiry.0), countdown.expiry.1);
        }
        if let Some(at) = self.plays_out_at(table, cx) {
            consider(Some(at), Due::PlayOut);
        } else if let Some((seat, plan)) = table.next_bot_move() {
            consider(
                Some(self.bot_moves_at(table, plan.pause, cx)),
                Due::BotMove(seat, plan.action),
            );
        }
        next
    }

    /// Whether the room must be found again after a restart, with no client's help.
    pub(crate) fn is_running(&self) -> bool {
        let saved = &self.saved;
        saved.running().is_some()
            || saved.start_request.is_some()
            || saved.duty.is_some()
            || !saved.outbox.is_empty()
            || saved.hall.as_ref().is_some_and(|hall| hall.is_under_way())
    }

    fn host_overdue_at(&self, cx: Context<'_>) -> Option<Time> {
        // The organiser may well be away from the hall, at a table.
        if self.saved.hall.as_ref().is_some_and(|hall| hall.has_started()) {
            return None;
        }
        let ignored = self.saved.start_request.map(|(_, asked_at)| asked_at + START_REQUEST_LIMIT);
        let away_since =
            self.saved.player(self.saved.host).and_then(|host| cx.attendance.away_since(host));
        let someone_is_here =
            || self.successor(cx).is_some_and(|player| cx.attendance.away_since(player).is_none());
        let gone = away_since.filter(|_| someone_is_here()).map(|since| since + HOST_AWAY_LIMIT);
        ignored.into_iter().chain(gone).min()
    }

    fn bot_moves_at(&self, table: &Table, pause: Pause, cx: Context<'_>) -> Time {
        let paced = |pause| cx.config.paced(pause) / self.haste(table);
        let longest = if pause.after_delivery { paced(DELIVERY_WAIT) } else { Duration::ZERO };
        self.shown_to_all_at(table, table.changed, longest, cx) + paced(pause.length)
    }
}

impl Table {
    /// By pause, not by time, so that the bots keep their order at any pace.
    pub(super) fn next_bot_move(&self) -> Option<(Seat, Plan<GameAction>)> {
        let plans = self.seats_in_play().filter_map(|(seat, chair)| {
            let kind = chair.bot.map(|bot| bot.kind).or(chair.stand_in.then_some(STAND_IN))?;
            Some((seat, self.play.bot_plan(seat, kind)?))
        });
        plans.min_by_key(|(_, plan)| plan.pause.length)
    }
}

impl Change {
    pub(super) fn fire(&mut self, due: Due, cx: Context<'_>) {
        match due {
            Due::Expire => self.close(),
            Due::HandOver => self.hand_over(cx),
            Due::Disconnected(member) => {
                self.exclude_for(member, ExclusionReason::Disconnected, cx)
            }
            Due::NextRound => self.begin_round(cx),
            Due::NoShows => self.exclude_no_shows(cx),
            Due::Desertion => self.forfeit_deserters(cx),
            Due::Release => self.release(),
            Due::Warn(seat) => self.warn(seat, cx),
            Due::TimeOut(seat) => self.time_out(seat, cx),
            Due::Outage(seat) => self.bridge_outage(seat, cx),
            Due::PhaseEnd => self.end_phase(cx),
            Due::BotMove(seat, action) => self.play_for_bot(seat, action, cx),
            Due::PlayOut => self.play_out(cx),
        }
    }

    pub(super) fn play_for_bot(&mut self, seat: Seat, action: GameAction, cx: Context<'_>) {
        let turn = self.room.saved.turn() - self.room.saved.turn_base;
        if self.play(seat, turn, action, cx).is_err() {
            self.play_default(seat, cx);
        }
    }
}

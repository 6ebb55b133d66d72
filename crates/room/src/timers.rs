//! All that a room does by itself as time passes.

use std::time::Duration;

use igroteka_games::{BotKind, GameAction, Pause, Plan, Seat};
use igroteka_protocol::{ExclusionReason, MemberId};

use crate::clocks::RECONNECT_LIMIT;
use crate::countdown::DELIVERY_WAIT;
use crate::saved::RoomMatch;
use crate::{
    Change, Context, Room, Time, bots_only, clocks, hall, hosting, membership, play, stopping,
    tournament_table,
};

pub const IDLE_LIMIT: Duration = Duration::from_secs(24 * 60 * 60);
const STAND_IN: BotKind = BotKind::Greedy;
/// For a bot that would wait for people to act, once none is left in play.
const PAUSE_AMONG_BOTS: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub enum Due {
    Expire,
    HandOver,
    StopLapses,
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
    pub fn next_due(&self, cx: Context<'_>) -> (Time, Due) {
        let mut next = (self.touched_at + IDLE_LIMIT + cx.skipped, Due::Expire);
        let mut consider = |at: Option<Time>, due: Due| {
            if let Some(at) = at.filter(|&at| at < next.0) {
                next = (at, due);
            }
        };
        consider(self.host_overdue_at(cx), Due::HandOver);
        consider(self.next_round_at(cx), Due::NextRound);
        if let Some((at, due)) = self.tournament_table_due(cx) {
            consider(Some(at), due);
        }
        let Some(table) = self.saved.running() else { return next };

        consider(table.stop_request.as_ref().map(|it| it.lapses_at()), Due::StopLapses);
        if !self.time_passes(cx) {
            return next;
        }
        let open_since = table.excused_until().max(cx.attendance.reopened_at());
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
    pub fn is_running(&self) -> bool {
        let saved = &self.saved;
        saved.running().is_some()
            || saved.start_request.is_some()
            || saved.tournament_table().is_some()
            || !saved.outbox.letters().is_empty()
            || saved.hall().is_some_and(|hall| hall.is_under_way())
    }

    fn bot_moves_at(&self, table: &RoomMatch, pause: Pause, cx: Context<'_>) -> Time {
        let paced = |pause| cx.config.paced(pause) / self.haste(table);
        let longest = if pause.after_delivery { paced(DELIVERY_WAIT) } else { Duration::ZERO };
        let has_people = table.seats_in_play().any(|(_, chair)| chair.bot.is_none());
        let is_in_vain = pause == Pause::UNTIL_OTHERS_ACT && !has_people;
        let length = if is_in_vain { PAUSE_AMONG_BOTS } else { pause.length };
        self.shown_to_all_at(table, table.changed, longest, cx) + paced(length)
    }
}

impl RoomMatch {
    /// By pause, not by time, so that the bots keep their order at any pace.
    pub(crate) fn next_bot_move(&self) -> Option<(Seat, Plan<GameAction>)> {
        let plans = self.seats_in_play().filter_map(|(seat, chair)| {
            let kind = chair.bot.map(|bot| bot.kind).or(chair.stand_in.then_some(STAND_IN))?;
            Some((seat, self.play.bot_plan(seat, kind)?))
        });
        plans.min_by_key(|(_, plan)| plan.pause.length)
    }
}

pub(crate) fn fire(change: &mut Change, due: Due, cx: Context<'_>) {
    match due {
        Due::Expire => membership::close(change),
        Due::HandOver => hosting::replace_overdue_host(change, cx),
        Due::StopLapses => stopping::lapse(change),
        Due::Disconnected(member) => {
            clocks::exclude_for(change, member, ExclusionReason::Disconnected, cx)
        }
        Due::NextRound => hall::begin_round(change, cx),
        Due::NoShows => tournament_table::exclude_no_shows(change, cx),
        Due::Desertion => tournament_table::forfeit_deserters(change, cx),
        Due::Release => tournament_table::release(&mut change.room.saved),
        Due::Warn(seat) => clocks::warn(change, seat, cx),
        Due::TimeOut(seat) => clocks::time_out(change, seat, cx),
        Due::Outage(seat) => clocks::bridge_outage(change, seat, cx),
        Due::PhaseEnd => play::end_phase(change, cx),
        Due::BotMove(seat, action) => play_for_bot(change, seat, action, cx),
        Due::PlayOut => bots_only::play_out(change, cx),
    }
}

pub(crate) fn play_for_bot(change: &mut Change, seat: Seat, action: GameAction, cx: Context<'_>) {
    let turn = change.room.saved.turn() - change.room.saved.turn_base;
    if play::play(change, seat, turn, action, cx).is_err() {
        play::play_default(change, seat, cx);
    }
}

//! What follows when a player's time runs out: a default move, a stand-in or exclusion.

use std::time::Duration;

use igroteka_games::Seat;
use igroteka_protocol::{ClockKind, ExclusionReason, MemberId, RoomEvent, Unrated};

use super::countdown::Countdown;
use super::{Change, Context, Room};

/// Under the strict clock, how long a player may be without a connection.
pub(super) const RECONNECT_LIMIT: Duration = Duration::from_secs(30);
const MISSES_BEFORE_STAND_IN: u8 = 2;

impl Room {
    /// Whether `member` would be excluded for staying away.
    pub(super) fn must_stay_connected(&self, member: MemberId) -> bool {
        let strict = self.saved.running().filter(|_| self.saved.clock == ClockKind::Strict);
        strict.is_some_and(|table| {
            !table.has_phase_limit()
                && table.seats_in_play().any(|(_, chair)| chair.member == member)
        })
    }

    /// The players who are away.
    pub(crate) fn absentees(&self, cx: Context<'_>) -> Vec<MemberId> {
        let away = self.saved.humans().filter(|player| cx.attendance.away_since(player).is_some());
        away.map(|player| player.id).collect()
    }

    /// What to tell the table if `member` is away and it matters.
    pub(crate) fn absence_notice(&self, member: MemberId, cx: Context<'_>) -> Option<RoomEvent> {
        let matters = self.must_stay_connected(member) && cx.attendance.is_away(self, member);
        matters.then(|| RoomEvent::ConnectionLost {
            who: self.person(member),
            seconds_left: RECONNECT_LIMIT.as_secs() as u32,
        })
    }

    /// What to tell the table when `member`, who was away, is back.
    pub(crate) fn return_notice(&self, member: MemberId, cx: Context<'_>) -> Option<RoomEvent> {
        let matters =
            self.must_stay_connected(member) && cx.attendance.has_lost_a_connection(member);
        matters.then(|| RoomEvent::ConnectionRestored { who: self.person(member) })
    }
}

impl Change {
    pub(super) fn warn(&mut self, seat: Seat, cx: Context<'_>) {
        let Some(countdown) = self.room.countdowns(cx).find(|it| it.seat == seat) else { return };
        if let Some(table) = &mut self.room.saved.table {
            table.decision_mut(seat).warned_at = Some(cx.now);
        }
        let seconds_left =
            countdown.ends_at.since(countdown.warn_at.unwrap_or(cx.now)).as_secs() as u32;
        self.announce(countdown.member, |who| RoomEvent::ClockWarning { who, seconds_left });
    }

    /// Plays for someone whom Telegram has cut off. It is no miss, and no longer their result.
    pub(super) fn bridge_outage(&mut self, seat: Seat, cx: Context<'_>) {
        let Some(Countdown { member, .. }) = self.room.countdowns(cx).find(|it| it.seat == seat)
        else {
            return;
        };
        self.announce(member, |who| RoomEvent::TimedOut { who, outage: true });
        self.unrate(member, Unrated::Outage);
        self.play_default(seat, cx);
    }

    pub(super) fn time_out(&mut self, seat: Seat, cx: Context<'_>) {
        let Some(Countdown { member, .. }) = self.room.countdowns(cx).find(|it| it.seat == seat)
        else {
            return;
        };
        if self.room.saved.clock == ClockKind::Strict {
            return self.exclude_for(member, ExclusionReason::Idle, cx);
        }
        self.announce(member, |who| RoomEvent::TimedOut { who, outage: false });
        self.play_default(seat, cx);

        let Some(chair) = self.room.saved.running_mut().and_then(|table| table.chair_mut(member))
        else {
            return;
        };
        chair.misses = chair.misses.saturating_add(1);
        if chair.misses >= MISSES_BEFORE_STAND_IN {
            chair.stand_in = true;
            self.announce(member, |who| RoomEvent::StandInBegan { who });
        }
    }

    pub(super) fn exclude_for(
        &mut self,
        member: MemberId,
        reason: ExclusionReason,
        cx: Context<'_>,
    ) {
        self.announce(member, |who| RoomEvent::Excluded { who, reason });
        if self.room.saved.duty.as_ref().is_some_and(|duty| duty.expects(member)) {
            self.unrate(member, Unrated::Absent);
        }
        self.exclude(member, cx);
    }

    /// The misses stand until the player moves, so one who only reconnects costs one more timeout.
    pub(super) fn end_stand_in(&mut self, member: MemberId, cx: Context<'_>) {
        let Some(table) = self.room.saved.running_mut() else { return };

        let Some(chair) = table.chair_mut(member).filter(|chair| chair.stand_in) else { return };
        chair.stand_in = false;
        if let Some(seat) = self.room.saved.seat_of(member) {
            self.room.restart_clock_of(seat, cx);
        }
        self.announce(member, |who| RoomEvent::StandInEnded { who });
    }
}

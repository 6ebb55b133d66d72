//! What follows when a player's time runs out: a default move, a stand-in or exclusion.

use std::time::Duration;

use igroteka_games::Seat;
use igroteka_protocol::{ClockKind, ExclusionReason, MemberId, RoomEvent, Unrated};

use crate::countdown::Countdown;
use crate::{Change, Context, Room, play, results, stand_in};

/// Under the strict clock, how long a player may be without a connection.
pub(crate) const RECONNECT_LIMIT: Duration = Duration::from_secs(30);
const MISSES_BEFORE_STAND_IN: u8 = 2;

impl Room {
    /// Whether `member` would be excluded for staying away.
    pub(crate) fn must_stay_connected(&self, member: MemberId) -> bool {
        let strict = self.saved.running().filter(|_| self.saved.clock == ClockKind::Strict);
        strict.is_some_and(|table| {
            let mut playing = table.seats_in_play().filter(|(_, chair)| !chair.stand_in);
            !table.has_phase_limit()
                && table.pauses.by.is_none()
                && playing.any(|(_, chair)| chair.member == member)
        })
    }

    /// The players who are away.
    pub fn absentees(&self, cx: Context<'_>) -> Vec<MemberId> {
        let away = self.saved.humans().filter(|player| cx.attendance.away_since(player).is_some());
        away.map(|player| player.id).collect()
    }

    /// What to tell the table if `member` is away and it matters.
    pub fn absence_notice(&self, member: MemberId, cx: Context<'_>) -> Option<RoomEvent> {
        let matters = self.must_stay_connected(member) && cx.attendance.is_away(self, member);
        matters.then(|| RoomEvent::ConnectionLost {
            who: self.person(member),
            seconds_left: RECONNECT_LIMIT.as_secs() as u32,
        })
    }

    /// What to tell the table when `member`, who was away, is back.
    pub fn return_notice(&self, member: MemberId, cx: Context<'_>) -> Option<RoomEvent> {
        let matters =
            self.must_stay_connected(member) && cx.attendance.has_lost_a_connection(member);
        matters.then(|| RoomEvent::ConnectionRestored { who: self.person(member) })
    }
}

pub(crate) fn warn(change: &mut Change, seat: Seat, cx: Context<'_>) {
    let Some(countdown) = change.room.countdowns(cx).find(|it| it.seat == seat) else { return };
    if let Some(table) = &mut change.room.saved.table {
        table.decision_mut(seat).warned_at = Some(cx.now);
    }
    let seconds_left =
        countdown.ends_at.since(countdown.warn_at.unwrap_or(cx.now)).as_secs() as u32;
    change.announce(countdown.member, |who| RoomEvent::ClockWarning { who, seconds_left });
}

/// Plays for someone whom Telegram has cut off. It is no miss, and no longer their result.
pub(crate) fn bridge_outage(change: &mut Change, seat: Seat, cx: Context<'_>) {
    let Some(Countdown { member, .. }) = change.room.countdowns(cx).find(|it| it.seat == seat)
    else {
        return;
    };
    change.announce(member, |who| RoomEvent::TimedOut { who, outage: true });
    results::unrate(&mut change.room.saved, member, Unrated::Outage);
    play::play_default(change, seat, cx);
}

pub(crate) fn time_out(change: &mut Change, seat: Seat, cx: Context<'_>) {
    let Some(Countdown { member, .. }) = change.room.countdowns(cx).find(|it| it.seat == seat)
    else {
        return;
    };
    if change.room.saved.clock == ClockKind::Strict {
        return exclude_for(change, member, ExclusionReason::Idle, cx);
    }
    change.announce(member, |who| RoomEvent::TimedOut { who, outage: false });
    play::play_default(change, seat, cx);

    let Some(chair) = change.room.saved.running_mut().and_then(|table| table.chair_mut(member))
    else {
        return;
    };
    chair.misses = chair.misses.saturating_add(1);
    if chair.misses >= MISSES_BEFORE_STAND_IN {
        stand_in::begin(change, member, None);
    }
}

pub(crate) fn exclude_for(
    change: &mut Change,
    member: MemberId,
    reason: ExclusionReason,
    cx: Context<'_>,
) {
    change.announce(member, |who| RoomEvent::Excluded { who, reason });
    if change.room.saved.tournament_table().is_some_and(|duty| duty.expects(member)) {
        results::unrate(&mut change.room.saved, member, Unrated::Absent);
    }
    play::exclude(change, member, cx);
}

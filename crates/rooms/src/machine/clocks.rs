//! The awaited player's clock, and the stand-in for those who keep missing it.

use std::time::Duration;

use igroteka_protocol::{ClockKind, ExclusionReason, MemberId, RoomEvent};

use super::saved::{Decision, Moment};
use super::{Change, Context, Room};
use crate::Time;

/// Under the strict clock, how long a player may be without a connection.
pub(super) const RECONNECT_LIMIT: Duration = Duration::from_secs(30);
/// How much of a prompt's wait in Telegram's queue is not charged to the player.
const QUEUE_ALLOWANCE: Duration = Duration::from_secs(15);
const MISSES_BEFORE_STAND_IN: u8 = 2;

pub(super) struct Countdown {
    pub(super) member: MemberId,
    /// `None` once the warning is out.
    pub(super) warn_at: Option<Time>,
    pub(super) ends_at: Time,
    pub(super) length: Duration,
    delivered: bool,
}

impl Room {
    /// `None` when the clock is off or the match waits for a bot.
    pub(super) fn countdown(&self, cx: Context<'_>) -> Option<Countdown> {
        let (warning, length) = match self.saved.clock {
            ClockKind::Strict => (Duration::from_secs(20), Duration::from_secs(30)),
            ClockKind::Relaxed => (Duration::from_secs(45), Duration::from_secs(60)),
            ClockKind::Off => return None,
        };
        let table = self.saved.table.as_ref()?;
        let member =
            table.awaited().filter(|(_, chair)| chair.bot.is_none() && !chair.stand_in)?.1.member;

        let Decision { asked, queued, warned } = table.decision;
        let delivered_at =
            if queued { cx.attendance.delivered_at(member, asked.version) } else { Some(asked.at) };
        let latest = asked.at + QUEUE_ALLOWANCE;
        let began = delivered_at.unwrap_or(latest).clamp(asked.at, latest);
        Some(Countdown {
            member,
            warn_at: (!warned).then_some(began + warning),
            ends_at: began + length,
            length,
            delivered: delivered_at.is_some(),
        })
    }

    pub(super) fn restart_clock(&mut self, cx: Context<'_>) {
        let awaited =
            self.saved.running().and_then(|table| self.saved.player(table.awaited()?.1.member));
        let queued = awaited.is_some_and(|player| cx.attendance.is_on_telegram(player));
        if let Some(table) = &mut self.saved.table {
            table.decision = Decision {
                asked: Moment { version: self.version, at: cx.now },
                queued,
                warned: false,
            };
        }
    }

    /// Whether `member` would be excluded for staying away.
    pub(super) fn must_stay_connected(&self, member: MemberId) -> bool {
        let strict = self.saved.running().filter(|_| self.saved.clock == ClockKind::Strict);
        strict.is_some_and(|table| table.seats_in_play().any(|(_, chair)| chair.member == member))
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
    pub(super) fn warn(&mut self, cx: Context<'_>) {
        let Some(countdown) = self.room.countdown(cx) else { return };
        if let Some(table) = &mut self.room.saved.table {
            table.decision.warned = true;
        }
        let seconds_left =
            countdown.ends_at.since(countdown.warn_at.unwrap_or(cx.now)).as_secs() as u32;
        self.announce(countdown.member, |who| RoomEvent::ClockWarning { who, seconds_left });
    }

    pub(super) fn time_out(&mut self, cx: Context<'_>) {
        let Some(Countdown { member, delivered, .. }) = self.room.countdown(cx) else { return };
        let strict = self.room.saved.clock == ClockKind::Strict;
        if strict && delivered {
            return self.exclude_for(member, ExclusionReason::Idle, cx);
        }
        self.announce(member, |who| RoomEvent::TimedOut { who });
        self.play_default(cx);

        let Some(chair) = self.room.saved.running_mut().and_then(|table| table.chair_mut(member))
        else {
            return;
        };
        chair.misses = chair.misses.saturating_add(1);
        if !strict && chair.misses >= MISSES_BEFORE_STAND_IN {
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
        self.exclude(member, cx);
    }

    /// The misses stand until the player moves, so one who only reconnects costs one more timeout.
    pub(super) fn end_stand_in(&mut self, member: MemberId, cx: Context<'_>) {
        let Some(table) = self.room.saved.running_mut() else { return };
        let awaited = table.awaited().is_some_and(|(_, chair)| chair.member == member);
        let Some(chair) = table.chair_mut(member).filter(|chair| chair.stand_in) else { return };
        chair.stand_in = false;
        if awaited {
            self.room.restart_clock(cx);
        }
        self.announce(member, |who| RoomEvent::StandInEnded { who });
    }
}

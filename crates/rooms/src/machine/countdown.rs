//! The one rule for time: a player's clock runs only while they could have moved.
//!
//! | They could not move while | So their clock starts at |
//! |---|---|
//! | the server was down or stalled | `Attendance::resumed_at`, to which a decision is moved |
//! | nobody was at the table | `Attendance::reopened_at` |
//! | Telegram had not shown the prompt | `Attendance::delivered_at` |
//! | we could not hear Telegram | [`Hearing::since`] |

use std::time::Duration;

use igroteka_protocol::{ClockKind, MemberId};

use super::saved::{Chair, Decision, Moment, Table};
use super::{Attendance, Context, Due, Room};
use crate::Time;

/// How long the others wait for someone whom Telegram has cut off.
const OUTAGE_WAIT: Duration = Duration::from_secs(60);

/// The latest unbroken stretch of time from which all that players did in Telegram has reached us.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hearing {
    pub(crate) since: Time,
    pub(crate) until: Time,
}

pub(super) struct Countdown {
    pub(super) member: MemberId,
    /// `None` before the clock has started, and once the warning is out.
    pub(super) warn_at: Option<Time>,
    pub(super) ends_at: Time,
    pub(super) length: Duration,
    /// What happens if the player does nothing, and when.
    pub(super) expiry: (Time, Due),
}

impl Room {
    /// `None` when the clock is off, or the match waits for a bot or for someone to come back.
    pub(super) fn countdown(&self, cx: Context<'_>) -> Option<Countdown> {
        let (warning, length) = match self.saved.clock {
            ClockKind::Strict => (Duration::from_secs(20), Duration::from_secs(30)),
            ClockKind::Relaxed => (Duration::from_secs(45), Duration::from_secs(60)),
            ClockKind::Off => return None,
        };
        let table = self.saved.table.as_ref()?;
        let &Chair { member, bot, stand_in, .. } = table.awaited()?.1;
        if bot.is_some() || stand_in || self.unattended_since(cx.attendance).is_some() {
            return None;
        }
        let Some(prompted_at) = self.prompted_at(table, cx) else {
            let ends_at = table.decision.asked.at.max(cx.attendance.reopened_at()) + OUTAGE_WAIT;
            let expiry = (ends_at, Due::Outage);
            return Some(Countdown { member, warn_at: None, ends_at, length, expiry });
        };
        let in_telegram = self.answers_in_telegram(table, cx);
        let began = if in_telegram { prompted_at.max(cx.hearing.since) } else { prompted_at };
        let ends_at = began + length;
        // A move made in time may still be on its way.
        let expiry = match in_telegram && cx.hearing.until < ends_at {
            true => (prompted_at + length + OUTAGE_WAIT, Due::Outage),
            false => (ends_at, Due::TimeOut),
        };
        let warn_at = (table.decision.warned_at < Some(began)).then_some(began + warning);
        Some(Countdown { member, warn_at, ends_at, length, expiry })
    }

    /// When the awaited player's time is up, as it stands.
    pub(crate) fn deadline(&self, cx: Context<'_>) -> Option<Time> {
        self.countdown(cx).map(|countdown| countdown.ends_at)
    }

    /// Since when the awaited player has had the decision before them. `None` if they have not yet.
    pub(super) fn prompted_at(&self, table: &Table, cx: Context<'_>) -> Option<Time> {
        let Decision { asked, queued, .. } = table.decision;
        let member = table.awaited()?.1.member;
        let shown_at = match queued.then(|| cx.attendance.delivered_at(member, asked.version)) {
            None => asked.at,
            Some(Some(delivered_at)) => delivered_at,
            Some(None) if self.answers_in_telegram(table, cx) => return None,
            // They have blocked the bot, which is absence and no outage.
            Some(None) => self.saved.player(member)?.seen_at,
        };
        Some(shown_at.max(asked.at).max(cx.attendance.reopened_at()))
    }

    /// `Some` while the match has people in play, and all its people are away or stood in for.
    /// Then no clock runs and no bot moves.
    pub(super) fn unattended_since(&self, attendance: &Attendance) -> Option<Time> {
        let table = self.saved.running()?;
        let mut since = table.changed.at;
        for chair in table.chairs.iter().filter(|chair| chair.bot.is_none() && !chair.stand_in) {
            if let Some(player) = self.saved.player(chair.member) {
                since = since.max(attendance.away_since(player)?);
            }
        }
        table.seats_in_play().any(|(_, chair)| chair.bot.is_none()).then_some(since)
    }

    pub(super) fn restart_clock(&mut self, cx: Context<'_>) {
        let awaited =
            self.saved.running().and_then(|table| self.saved.player(table.awaited()?.1.member));
        let queued = awaited.is_some_and(|player| cx.attendance.is_on_telegram(player));
        if let Some(table) = &mut self.saved.table {
            let asked = Moment { version: self.version, at: cx.now };
            table.decision = Decision { asked, queued, warned_at: None };
        }
    }

    /// They may also have gone over to Telegram since they were asked.
    fn answers_in_telegram(&self, table: &Table, cx: Context<'_>) -> bool {
        let awaited = table.awaited().and_then(|(_, chair)| self.saved.player(chair.member));
        awaited.is_some_and(|player| {
            player.on_telegram && (table.decision.queued || cx.attendance.is_on_telegram(player))
        })
    }
}

//! Whether a player is taking part, for a host who would play on without them.

use std::time::Duration;

use igroteka_games::Seat;

use crate::saved::RoomMatch;
use crate::{Context, Room, Time};

/// How long a player has to keep the table waiting before the host may call a stand-in, and how
/// long they have to come back after a pause.
pub(crate) const SHORT_WAIT: Duration = Duration::from_secs(20);

impl Room {
    /// How long the table has waited for the move of the person at `seat`. A pause does not count,
    /// and nor does a phase limit, which is the game's own time.
    pub(crate) fn waited_for(&self, table: &RoomMatch, seat: Seat, cx: Context<'_>) -> Duration {
        let is_awaited = table.play.awaited().contains(seat) && !table.has_phase_limit();
        let is_person = table.chair(seat).is_some_and(|chair| chair.bot.is_none());
        let prompted_at = self.prompted_at(table, seat, cx).filter(|_| is_awaited && is_person);
        prompted_at.map_or(Duration::ZERO, |at| table.time(cx.now).since(at))
    }

    /// `None` while the person at `seat` is connected.
    pub(crate) fn away_since(
        &self,
        table: &RoomMatch,
        seat: Seat,
        cx: Context<'_>,
    ) -> Option<Time> {
        cx.attendance.away_since(self.saved.player(table.chair(seat)?.member)?)
    }
}

impl RoomMatch {
    /// Whether an absence began in a pause that lasts or has only just ended. The host chooses when
    /// to pause, and must not gain by it.
    pub(crate) fn pause_excuses(&self, away_since: Time, now: Time) -> bool {
        let pauses = &self.pauses;
        away_since >= pauses.began_at && (pauses.by.is_some() || now < pauses.ended_at + SHORT_WAIT)
    }
}

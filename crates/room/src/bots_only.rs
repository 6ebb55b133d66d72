//! A tournament's table with only bots left in play. They play move by move only for an audience.

use std::time::Duration;

use crate::saved::RoomMatch;
use crate::{Change, Context, Room, Time, timers};

/// How many times faster they play while other tables wait for them.
const HASTE: u32 = 20;
/// How long they wait for someone to come and watch.
const WAIT: Duration = Duration::from_secs(5);
const WAIT_IN_A_FINAL: Duration = Duration::from_secs(30);
/// Far more than a match takes. Any moves past this wait for the next change.
const MOVES_AT_ONCE: usize = 5000;
/// Of a match that is played out at once, this many events are told.
const TOLD_EVENTS: usize = 12;

impl Room {
    /// What the bots' pauses are divided by. Nobody waits for a final, and everyone watches it.
    pub(crate) fn haste(&self, table: &RoomMatch) -> u32 {
        if self.bots_only(table).is_some_and(|is_final| !is_final) { HASTE } else { 1 }
    }

    /// When the match is to be played out at once, if nobody is there to see its moves.
    pub(crate) fn plays_out_at(&self, table: &RoomMatch, cx: Context<'_>) -> Option<Time> {
        let is_final = self.bots_only(table).filter(|_| !cx.attendance.is_watched())?;
        Some(table.changed.at + cx.config.paced(if is_final { WAIT_IN_A_FINAL } else { WAIT }))
    }

    /// If this is such a table: whether it is the final.
    fn bots_only(&self, table: &RoomMatch) -> Option<bool> {
        let fixture = self.saved.tournament_table()?.fixture;
        table.seats_in_play().all(|(_, chair)| chair.bot.is_some()).then_some(fixture.is_final)
    }
}

/// An expert has no time to think here, and plays as a greedy bot.
pub(crate) fn play_out(change: &mut Change, cx: Context<'_>) {
    for _ in 0..MOVES_AT_ONCE {
        let Some((seat, plan)) = change.room.saved.running().and_then(RoomMatch::next_bot_move)
        else {
            break;
        };
        timers::play_for_bot(change, seat, plan.action, cx);
    }
    change.events.drain(..change.events.len().saturating_sub(TOLD_EVENTS));
}

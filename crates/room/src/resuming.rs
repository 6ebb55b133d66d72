//! A stored room's times, made right for now: after downtime, or after the clock has been wrong.

use std::time::Duration;

use crate::kind::RoomKind;
use crate::saved::Moment;
use crate::{Context, Room, Time};

/// Two nodes' clocks may differ by this much.
const SKEW: Duration = Duration::from_secs(2);

impl Room {
    /// Starts again in full every clock that was running while nobody could act. Doing so twice
    /// changes nothing, so every node can do it to every snapshot that it reads.
    pub fn resume(&mut self, up_since: Time, cx: Context<'_>) {
        self.pull_back_future_times(cx.now);
        let Some(at) = cx.attendance.resumed_at() else { return };
        let up_since = up_since.min(cx.now);
        if let Some((_, asked_at)) = &mut self.saved.start_request {
            *asked_at = at.max(*asked_at);
        }
        if !self.saved.is_plain() && self.is_running() {
            self.touched_at = self.touched_at.max(up_since);
            match &mut self.saved.kind {
                RoomKind::Plain => {}
                RoomKind::Hall(hall) => hall.last_result_at = at.max(hall.last_result_at),
                RoomKind::TournamentTable(table) => table.resume(at),
            }
        }
        if let Some(table) = self.saved.running_mut() {
            self.touched_at = self.touched_at.max(up_since);
            if table.changed.at < at {
                table.changed = Moment { version: self.version, at };
            }
            if table.decision.asked.at < at {
                self.restart_clocks(Context { now: at, ..cx });
            }
        }
    }

    /// What was stamped while the clock was ahead counts as now, or the room would wait for it.
    fn pull_back_future_times(&mut self, now: Time) {
        let saved = &mut self.saved;
        let of_kind = match &mut saved.kind {
            RoomKind::Plain => None,
            RoomKind::Hall(hall) => Some(&mut hall.last_result_at),
            RoomKind::TournamentTable(table) => Some(&mut table.since),
        };
        let of_table = (saved.table.iter_mut()).flat_map(|it| {
            let own = it.own_decisions.iter_mut().map(|(_, decision)| &mut decision.asked.at);
            own.chain(it.stop_request.iter_mut().map(|request| &mut request.asked_at)).chain([
                &mut it.pauses.began_at,
                &mut it.pauses.ended_at,
                &mut it.started_at,
                &mut it.limit_ended_at,
                &mut it.decision.asked.at,
                &mut it.changed.at,
            ])
        });
        of_table
            .chain([&mut self.touched_at])
            .chain(
                saved.players.iter_mut().chain(&mut saved.queue).map(|player| &mut player.seen_at),
            )
            .chain(saved.start_request.iter_mut().map(|(_, at)| at))
            .chain(saved.remarks.times_mut())
            .chain(of_kind)
            .filter(|time| **time > now + SKEW)
            .for_each(|time| *time = now);
    }
}

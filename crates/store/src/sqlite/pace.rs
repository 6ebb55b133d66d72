//! Whether the server is busy enough for moves to wait for each other, and so share a sync.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::RoomId;

/// Rooms are counted, not moves: a few quick rooms gain little by waiting, and would slow down.
const BUSY_ROOMS: usize = 40;
const WINDOW: Duration = Duration::from_millis(100);
const BETWEEN_BUSY_COMMITS: Duration = Duration::from_micros(2500);

pub(super) struct Pace {
    window_began: Instant,
    rooms: HashSet<RoomId>,
    busy_until: Instant,
}

impl Pace {
    pub(super) fn new(now: Instant) -> Self {
        Self { window_began: now, rooms: HashSet::new(), busy_until: now }
    }

    pub(super) fn note_commit_of(&mut self, room: RoomId, now: Instant) {
        if now >= self.window_began + WINDOW {
            self.window_began = now;
            self.rooms.clear();
        }
        if self.rooms.len() < BUSY_ROOMS
            && self.rooms.insert(room)
            && self.rooms.len() == BUSY_ROOMS
        {
            self.busy_until = self.window_began + 2 * WINDOW;
        }
    }

    pub(super) fn is_busy(&self, now: Instant) -> bool {
        now < self.busy_until
    }

    /// How long the next commit waits, if the last one began at `began`.
    pub(super) fn pause(&self, began: Instant, now: Instant) -> Duration {
        let next = if self.is_busy(now) { began + BETWEEN_BUSY_COMMITS } else { now };
        next.saturating_duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    /// The pause after a commit that took 1 ms, when `rooms` took turns to make 1,000 moves.
    fn pause_after(rooms: u32, between_moves: Duration, silence: Duration) -> Duration {
        let mut now = Instant::now();
        let mut pace = Pace::new(now);
        for number in 0..1000 {
            now += between_moves;
            pace.note_commit_of(RoomId((number % rooms).into()), now);
        }
        pace.pause(now + silence, now + silence + MS)
    }

    #[test]
    fn a_quiet_server_never_waits() {
        assert_eq!(pause_after(300, 3 * MS, Duration::ZERO), Duration::ZERO);
        assert_eq!(pause_after(39, MS / 10, Duration::ZERO), Duration::ZERO);
    }

    #[test]
    fn a_busy_server_spaces_its_commits_until_the_rush_is_over() {
        assert_eq!(pause_after(1000, MS, Duration::ZERO), 3 * MS / 2);
        assert_eq!(pause_after(1000, MS, 2 * WINDOW), Duration::ZERO);
    }
}

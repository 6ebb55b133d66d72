//! What a room is told of the world outside.

use std::time::Duration;

use igroteka_games::Seed;

use crate::{Attendance, Hearing, Time};

#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// The bots' pauses and a tournament's, as a percentage of the normal ones.
    pub bot_pace: u32,
    /// Whether table talk and a user's rooms are limited.
    pub rate_limits: bool,
    /// How many experts may think at once.
    pub expert_threads: u8,
}

impl Default for Config {
    fn default() -> Self {
        Self { bot_pace: 100, rate_limits: true, expert_threads: 1 }
    }
}

impl Config {
    pub(crate) fn paced(self, pause: Duration) -> Duration {
        pause * self.bot_pace / 100
    }
}

/// All that a room knows of the world outside.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Time,
    pub attendance: &'a Attendance,
    pub config: Config,
    /// Recent time in which no server ran, or by which the clock jumped. It ages no room.
    pub skipped: Duration,
    pub hearing: Hearing,
    pub entropy: fn() -> Seed,
}

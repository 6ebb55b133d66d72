//! Whom a match waits for, or how it ended.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Seat, Seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// Never empty. Everyone is shown it, so it must give no secret away.
    Awaiting(Seats),
    /// Best first. Excluded players are not ranked. Empty if exclusions have left no result at all.
    Finished(Vec<Placing>),
}

impl Status {
    pub fn awaiting(seat: Seat) -> Self {
        Status::Awaiting(seat.into())
    }

    /// Empty once the match is over.
    pub fn awaited(&self) -> Seats {
        match self {
            Status::Awaiting(seats) => *seats,
            Status::Finished(_) => Seats::NONE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Placing {
    pub seat: Seat,
    /// From 1. Tied players and team-mates share a place.
    pub place: u8,
}

/// Places players by score, the lowest first.
pub fn rank<Score: Ord>(scores: impl Iterator<Item = (Seat, Score)>) -> Vec<Placing> {
    let mut scores: Vec<(Seat, Score)> = scores.collect();
    scores.sort_by(|(_, one), (_, other)| one.cmp(other));
    let place = |score: &Score| 1 + scores.partition_point(|(_, other)| other < score) as u8;
    scores.iter().map(|(seat, score)| Placing { seat: *seat, place: place(score) }).collect()
}

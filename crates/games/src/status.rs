//! Whom a match waits for, or how it ended.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Awaiting(Seat),
    /// Best first. Excluded players are not ranked.
    Finished(Vec<Placing>),
}

impl Status {
    pub fn awaited(&self) -> Option<Seat> {
        match self {
            Status::Awaiting(seat) => Some(*seat),
            Status::Finished(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Placing {
    pub seat: Seat,
    /// From 1. Tied players share a place.
    pub place: u8,
}

/// Places players by score, the lowest first.
pub(crate) fn rank<Score: Ord>(scores: impl Iterator<Item = (Seat, Score)>) -> Vec<Placing> {
    let mut scores: Vec<(Seat, Score)> = scores.collect();
    scores.sort_by(|(_, one), (_, other)| one.cmp(other));
    let place = |score: &Score| 1 + scores.partition_point(|(_, other)| other < score) as u8;
    scores.iter().map(|(seat, score)| Placing { seat: *seat, place: place(score) }).collect()
}

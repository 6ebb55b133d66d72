//! How far a room has come, as one number that a button or a row can hold.

use igroteka_protocol::{Phase, RoomInfo, Stage};

const WAITING: u32 = 0;
const UNDER_WAY: u32 = 1;
const OVER: u32 = 2;
const KINDS: u32 = 3;

/// It changes when a match or a tournament begins or ends, and when its result is put away.
pub(crate) fn stage_of(room: &RoomInfo) -> u32 {
    let kind = match (room.tournament.as_ref().map(|it| it.stage), room.phase) {
        (Some(Stage::Over), _) | (_, Phase::Finished) => OVER,
        (Some(Stage::Round | Stage::Break), _) | (_, Phase::Playing) => UNDER_WAY,
        _ => WAITING,
    };
    room.matches.wrapping_mul(KINDS).wrapping_add(kind)
}

pub(super) fn is_result(stage: u32) -> bool {
    stage % KINDS == OVER
}

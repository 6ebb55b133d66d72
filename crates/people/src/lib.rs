//! What a room and the store both know of a person. It lets neither depend on the other.

/// Leaves room in the order of names for a million renames between two joins.
pub const NAME_ORDER_STEP: i64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UserId(pub i64);

/// Whether a member is still in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Present,
    Left,
    Kicked,
}

/// What a result may do to one player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Full,
    LossOnly,
    /// Their own stays, and the others are rated against it.
    OpponentOnly,
    LeftOut,
}

/// Rises with the moment at which a member entered a room. A rename gives them a later one.
pub fn name_order(member: u32) -> i64 {
    i64::from(member) * NAME_ORDER_STEP
}

//! The options, and the roles that they give a table.

use std::iter::{repeat, repeat_n};

use super::Role;
use crate::{OptionSpec, Options};

pub(super) const OPTIONS: &[OptionSpec] = &[
    OptionSpec { key: "detective", choices: &["on", "off"] },
    OptionSpec { key: "doctor", choices: &["on", "off"] },
    OptionSpec { key: "day", choices: &["3", "1", "5"] },
    OptionSpec { key: "reveal", choices: &["on", "off"] },
];

pub(super) fn mafia_among(seats: u8) -> u8 {
    match seats {
        ..=6 => 1,
        7..=9 => 2,
        10..=12 => 3,
        _ => 4,
    }
}

/// Not yet shuffled.
pub(super) fn roles(seats: u8, options: &Options) -> Vec<Role> {
    let helpers = [Role::Detective, Role::Doctor].into_iter();
    let helpers = helpers.filter(|&role| !options.is(role.into(), "off"));
    let mafia = repeat_n(Role::Mafia, mafia_among(seats).into());
    mafia.chain(helpers).chain(repeat(Role::Citizen)).take(seats.into()).collect()
}

pub(super) fn day_minutes(options: &Options) -> u8 {
    options.completed(OPTIONS).read("day")
}

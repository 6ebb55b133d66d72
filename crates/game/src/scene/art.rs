//! A game's own drawings.

use serde::Serialize;
use ts_rs::TS;

/// A round emblem: an SVG file of filled paths, 100 units square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Art {
    /// `mafia/doctor` is `art/doctor.svg` in the folder of the game `mafia`.
    pub name: &'static str,
    #[serde(skip)]
    pub svg: &'static str,
}

/// The [`Art`] in `art/NAME.svg`, beside the file that calls this.
#[macro_export]
macro_rules! art {
    ($game:literal, $name:literal) => {
        $crate::scene::Art {
            name: concat!($game, "/", $name),
            svg: include_str!(concat!("art/", $name, ".svg")),
        }
    };
}

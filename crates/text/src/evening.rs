//! The evening's table in words.

use igroteka_protocol::{Lang, RoomInfo, Tally};

use crate::{message, person};

/// Each name with its "2 wins, the fool once", best first. Those with neither are left out.
pub fn evening(lang: Lang, room: &RoomInfo) -> Vec<(String, String)> {
    let row = |tally: &Tally| {
        let counts = [("evening-wins", tally.wins), ("evening-fools", tally.fools)];
        let counts = counts.into_iter().filter(|&(_, count)| count > 0);
        let counts: Vec<_> =
            counts.map(|(id, count)| message(id).arg("count", count).to(lang)).collect();
        (!counts.is_empty()).then(|| (person(lang, &tally.person), counts.join(", ")))
    };
    room.evening.iter().filter_map(row).collect()
}

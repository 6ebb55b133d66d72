//! A finished match's ranking, row by row.

use igroteka_games::Seat;
use igroteka_protocol::{Lang, SeatInfo, State, Unrated};

use crate::club::rating_change;
use crate::{message, person};

pub struct Ranked {
    pub seat: Seat,
    /// `None` for someone who dropped out, and is listed only for what that did to their rating.
    pub place: Option<u8>,
    /// ` · 1658? (+158)`, to end the row with; empty if the rating did not change.
    pub rating: String,
}

/// Best first.
pub fn ranking(state: &State) -> impl Iterator<Item = Ranked> {
    let placed = state.result.iter().flatten().map(|it| (it.seat, Some(it.place)));
    let is_placed = |seat| state.result.iter().flatten().any(|it| it.seat == seat);
    let dropped_out = state.ratings.iter().filter(move |it| !is_placed(it.seat));
    placed.chain(dropped_out.map(|it| (it.seat, None))).map(|(seat, place)| {
        let rating = rating_change(&state.ratings, seat).map(|it| format!(" · {it}"));
        Ranked { seat, place, rating: rating.unwrap_or_default() }
    })
}

/// Why the match did not count for whom, a line for each reason.
pub fn unrated(lang: Lang, state: &State, seats: &[SeatInfo]) -> Vec<String> {
    let mut reasons: Vec<(Unrated, Vec<String>)> = Vec::new();
    for one in &state.unrated {
        let name = seats.get(one.seat.index()).map(|seat| person(lang, &seat.person));
        match reasons.iter_mut().find(|(reason, _)| *reason == one.reason) {
            Some((_, names)) => names.extend(name),
            None => reasons.push((one.reason, name.into_iter().collect())),
        }
    }
    let line = |(reason, names): (Unrated, Vec<String>)| {
        let is_everyone = names.len() == seats.len() && reason == Unrated::Guest;
        let id = if is_everyone { "guests" } else { reason.into() };
        message(format!("unrated-{id}")).arg("names", names.join(", ")).to(lang)
    };
    reasons.into_iter().map(line).collect()
}

/// What the `?` means, if a rating in the ranking has one.
pub fn provisional_note(lang: Lang, state: &State) -> Option<String> {
    let has_mark = state.ratings.iter().any(|change| change.provisional);
    has_mark.then(|| message("ratings-provisional").to(lang))
}

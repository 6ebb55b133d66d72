//! What has happened in the town, in words: the latest news, and at the end every night and day.

use super::{Choice, Death, Phase, Role, Round, Side, View};
use crate::scene::{Arg, Phrase};
use crate::{Seat, Seats};

pub(super) fn outcome(winner: Option<Side>) -> Phrase {
    Phrase::new(match winner {
        Some(Side::Town) => "mafia-title-town",
        Some(Side::Mafia) => "mafia-title-mafia",
        None => "mafia-title-draw",
    })
}

pub(super) fn or_nobody(seat: Option<Seat>) -> Arg {
    seat.map_or_else(|| Phrase::new("mafia-nobody-in_text").into(), Arg::from)
}

/// With "Ann (doctor)" as `$name`, or just "Ann".
pub(super) fn about(id: &'static str, Death { seat, role }: Death) -> Phrase {
    let with_role = |role: Role| Phrase::about("mafia-with_role", seat).with("role", role.name());
    Phrase::new(id).with("name", role.map_or(Arg::from(seat), |role| with_role(role).into()))
}

pub(super) fn morning(killed: Option<Death>) -> Phrase {
    killed.map_or("mafia-no_death".into(), |death| about("mafia-killed", death))
}

pub(super) fn verdict(voted_out: Option<Death>) -> Phrase {
    voted_out.map_or("mafia-no_verdict".into(), |death| about("mafia-voted_out", death))
}

/// How the last phase ended.
pub(super) fn latest(view: &View) -> Phrase {
    match (view.phase, &view.rounds[..]) {
        (Phase::Night, [.., before, _]) => verdict(death(view, before.voted_out)),
        (Phase::Night, _) | (_, []) => Phrase::new("mafia-first_night").with("count", view.mafia),
        (_, [.., round]) => morning(death(view, round.killed)),
    }
}

/// Empty until the match is over.
pub(super) fn of(view: &View) -> Vec<Phrase> {
    if view.phase != Phase::Over {
        return Vec::new();
    }
    let parts = view.rounds.iter().zip(1_u8..).flat_map(|(round, number)| {
        let part = |id, text: Arg| Phrase::new(id).with("round", number).with("text", text);
        let day = verdict(death(view, round.voted_out));
        [
            (!round.night.is_empty() || round.voted)
                .then(|| part("mafia-story-night", night(view, round, number))),
            round.voted.then(|| part("mafia-story-day", day.into())),
        ]
    });
    parts.flatten().chain(best_guessers(view)).collect()
}

fn night(view: &View, round: &Round, number: u8) -> Arg {
    let deeds = [
        (Role::Mafia, "mafia-story-attacked"),
        (Role::Doctor, "mafia-story-guarded"),
        (Role::Detective, "mafia-story-checked"),
    ];
    let deeds = deeds.into_iter().filter_map(|(role, id)| {
        let choices = round.night.iter().filter(|choice| view.shown_role(choice.by) == Some(role));
        let named: Seats = choices.filter_map(|choice| choice.seat).collect();
        (!named.is_empty()).then(|| Phrase::new(id).with("names", named))
    });
    let end = match number {
        1 => "mafia-story-first_night".into(),
        _ => morning(death(view, round.killed)),
    };
    Arg::list(deeds.chain([end]), " ")
}

/// The citizens who named one of the mafia on the most nights.
fn best_guessers(view: &View) -> Option<Phrase> {
    let is = |seat, role| view.shown_role(seat) == Some(role);
    let is_right = |it: &&Choice| it.seat.is_some_and(|named| is(named, Role::Mafia));
    let right = view.rounds.iter().flat_map(|round| &round.night).filter(is_right);
    let right = right.map(|choice| choice.by).filter(|&by| is(by, Role::Citizen));
    let times = |seat| right.clone().filter(|&by| by == seat).count();
    let most = right.clone().map(times).max()?;
    let best: Seats = right.clone().filter(|&seat| times(seat) == most).collect();
    Some(Phrase::new("mafia-story-guessed").with("names", best).with("count", most))
}

fn death(view: &View, seat: Option<Seat>) -> Option<Death> {
    seat.map(|seat| Death { seat, role: view.shown_role(seat) })
}

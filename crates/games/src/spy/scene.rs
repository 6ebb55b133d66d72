//! The table. Apart from the secret, it looks the same to the spy as to anyone.

use super::{Action, Outcome, Phase, Place, Spy, View};
use crate::scene::{Button, Control, ControlGroup, Face, Layout, Phrase, Piece};
use crate::scene::{Scene, SeatNote, Secret, Zone};
use crate::{Seat, Seats, Viewpoint, art};

type At<'a> = Viewpoint<'a, Spy>;

pub(super) fn words(at: &At<'_>) -> Scene {
    let view = at.view;
    let title = match (view.phase, view.outcome) {
        (_, Some(outcome)) if outcome.is_the_spys() => "spy-title-spy",
        (_, Some(_)) => "spy-title-others",
        (Phase::Questions, _) => "spy-title-questions",
        (Phase::Vote, _) => "spy-title-vote",
        (Phase::Guess | Phase::Over, _) => "spy-title-guess",
    };
    Scene {
        title: Some(title.into()),
        headline: headline(view).filter(|_| !at.awaited.is_empty()),
        prompt: prompt(at).filter(|_| !at.awaited.is_empty()),
        secret: secret(at),
        story: story(view),
        seats: Seat::all(view.present.len() as u8).map(|seat| note(view, seat)).collect(),
        ..Scene::default()
    }
}

pub(super) fn layout(at: &At<'_>) -> Layout {
    Layout { zones: zones(at.view), controls: controls(at) }
}

fn ending(spy: Seat, place: Place, outcome: Outcome) -> Phrase {
    let how = match outcome {
        Outcome::RightGuess => "spy-outcome-right".into(),
        Outcome::NotCaught => "spy-outcome-not_caught".into(),
        Outcome::WrongGuess { place } => {
            Phrase::new("spy-outcome-wrong").with("place", place.name())
        }
        Outcome::NoGuess => "spy-outcome-no_guess".into(),
        // The room shows no match that ends with too few.
        Outcome::SpyLeft | Outcome::TooFew => "spy-outcome-left".into(),
    };
    Phrase::about("spy-ending", spy).with("place", place.name()).with("how", how)
}

fn headline(view: &View) -> Option<Phrase> {
    match view.phase {
        Phase::Questions => Some("spy-headline-questions".into()),
        Phase::Vote => Some("spy-headline-vote".into()),
        Phase::Guess => Some(Phrase::about("spy-headline-guess", view.spy?)),
        Phase::Over => None,
    }
}

fn prompt(at: &At<'_>) -> Option<Phrase> {
    let view = at.view;
    if at.viewer.is_none() && at.actions.is_empty() {
        return None;
    }
    Some(Phrase::new(match view.phase {
        Phase::Questions if at.offers(&Action::Ready) => "spy-prompt-questions",
        Phase::Questions => "spy-prompt-ready",
        Phase::Vote if view.votes.is_empty() => "spy-prompt-vote",
        Phase::Vote => match view.vote_of(at.viewer?)?.seat {
            Some(suspect) => return Some(Phrase::about("spy-prompt-voted", suspect)),
            None => "spy-prompt-abstained",
        },
        Phase::Guess if at.is_awaited() => "spy-prompt-guess",
        Phase::Guess | Phase::Over => return None,
    }))
}

fn secret(at: &At<'_>) -> Option<Secret> {
    let viewer = at.viewer.filter(|_| at.view.phase != Phase::Over)?;
    let (art, title, task) = match at.view.place {
        Some(place) => {
            let title = Phrase::new("spy-secret-place").with("place", place.name());
            (art!("spy", "place"), title, "spy-secret-place-task")
        }
        None if at.view.spy == Some(viewer) => {
            (art!("spy", "spy"), "spy-secret-spy".into(), "spy-secret-spy-task")
        }
        None => return None,
    };
    Some(Secret { art, title, lines: vec![task.into()] })
}

fn note(view: &View, seat: Seat) -> SeatNote {
    let is_spy = view.spy == Some(seat) && matches!(view.phase, Phase::Guess | Phase::Over);
    let vote = view.vote_of(seat).and_then(|vote| vote.seat).filter(|_| view.phase != Phase::Vote);
    let tag = match view.phase {
        _ if is_spy => Some("spy-tag-spy".into()),
        Phase::Questions if view.ready.contains(seat) => Some("spy-tag-ready".into()),
        Phase::Questions if view.first == Some(seat) => Some("spy-tag-first".into()),
        _ => vote.map(|suspect| Phrase::about("spy-tag-vote", suspect)),
    };
    let verdict = (is_spy && view.phase == Phase::Over).then(|| "spy-tag-spy".into());
    SeatNote { tag, verdict, loud: is_spy, ..SeatNote::default() }
}

fn zones(view: &View) -> Vec<Zone> {
    let progress =
        |id, count: usize, of: usize| Phrase::new(id).with("count", count).with("of", of);
    let players = view.players().len();
    let text = match (view.phase, view.first) {
        (Phase::Over, _) => return vec![Zone::emblem(art!("spy", "spy"))],
        (Phase::Questions, Some(first)) if view.ready.is_empty() => {
            Phrase::about("spy-asks_first", first)
        }
        (Phase::Questions, _) => progress("spy-ready_so_far", view.ready.len(), players / 2 + 1),
        (Phase::Vote, _) => progress("spy-voted_so_far", view.voted.into(), players),
        (Phase::Guess, _) => "spy-last_guess".into(),
    };
    let cells = view.places.iter().map(|place| Piece::new(Face::Word { text: place.name() }));
    let (label, cells) = ("spy-places".into(), cells.collect());
    vec![
        Zone::Text { text },
        Zone::Grid { label, columns: 3, rulers: false, cells, line: Vec::new() },
    ]
}

fn story(view: &View) -> Vec<Phrase> {
    let Some(((spy, place), outcome)) = view.spy.zip(view.place).zip(view.outcome) else {
        return Vec::new();
    };
    let voters = |seat| view.votes.iter().filter(move |it| it.seat == Some(seat)).map(|it| it.by);
    let mut suspects =
        Vec::from_iter(view.players().iter().map(|it| (it, Seats::from_iter(voters(it)))));
    suspects.retain(|(_, by)| !by.is_empty());
    suspects.sort_by_key(|(_, by)| std::cmp::Reverse(by.len()));
    let votes = |(seat, by): (Seat, Seats)| {
        Phrase::about("spy-story-votes", seat).with("names", by).with("count", by.len())
    };
    [ending(spy, place, outcome)].into_iter().chain(suspects.into_iter().map(votes)).collect()
}

fn controls(at: &At<'_>) -> Vec<ControlGroup> {
    let (mut votes, mut guesses) = (Vec::new(), Vec::new());
    for (index, action) in at.moves() {
        match *action {
            Action::Vote { seat } => {
                votes.push(Button::new(Face::Player { seat }, index).typed("typed-hint-player"))
            }
            Action::Guess { place } => {
                guesses.push(Button::new(place.name(), index).typed("spy-typed-place"))
            }
            Action::Ready | Action::Pass => {}
        }
    }
    let other = match at.view.phase {
        Phase::Questions => at.button(Action::Ready, "spy-ready").icon("✋"),
        Phase::Vote => at.button(Action::Pass, "spy-no_vote").quiet_if(true),
        Phase::Guess | Phase::Over => {
            let give_up = at.button(Action::Pass, "spy-give_up").quiet_if(true);
            return vec![ControlGroup::new(2, guesses), ControlGroup::new(1, [give_up])];
        }
    };
    // Every player has this menu, so that a glance at a screen does not show who is the spy.
    let menu = at.viewer.filter(|_| !at.awaited.is_empty()).map(|_| Control::Menu {
        label: "spy-guess".into(),
        prompt: if guesses.is_empty() { "spy-refusal-not_the_spy" } else { "spy-prompt-which" }
            .into(),
        buttons: guesses,
        typed: None,
    });
    vec![ControlGroup::new(3, votes), ControlGroup::new(2, [other.into()].into_iter().chain(menu))]
}

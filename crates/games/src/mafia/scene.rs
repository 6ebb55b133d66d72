//! The table. Apart from the secret, it reads the same for every role.

use super::{Action, Mafia, Phase, Role, Side, Tally, View, secret, story};
use crate::scene::{
    Arg, Backdrop, Button, ControlGroup, Face, Layout, Phrase, Scene, SeatNote, Zone,
};
use crate::{Seat, Viewpoint, art};

type At<'a> = Viewpoint<'a, Mafia>;

pub(super) fn words(at: &At<'_>) -> Scene {
    let view = at.view;
    let numbered = |id| Phrase::new(id).with("round", view.rounds.len());
    let (title, backdrop) = match view.phase {
        Phase::Night => (numbered("mafia-title-night"), Some(Backdrop::Night)),
        Phase::Day => (numbered("mafia-title-day"), Some(Backdrop::Day)),
        Phase::Vote => (numbered("mafia-title-vote"), Some(Backdrop::Day)),
        Phase::Over => (story::outcome(view.winner), None),
    };
    Scene {
        title: Some(title),
        backdrop,
        headline: headline(view).filter(|_| !at.awaited.is_empty()),
        prompt: prompt(at).filter(|_| !at.awaited.is_empty()),
        secret: secret::of(at),
        story: story::of(view),
        seats: view.seats().map(|seat| note(view, seat)).collect(),
        ..Scene::default()
    }
}

pub(super) fn layout(at: &At<'_>) -> Layout {
    Layout { zones: zones(at.view), controls: controls(at) }
}

fn headline(view: &View) -> Option<Phrase> {
    Some(Phrase::new(match view.phase {
        Phase::Night => "mafia-headline-night",
        Phase::Day => "mafia-headline-day",
        Phase::Vote => "mafia-headline-vote",
        Phase::Over => return None,
    }))
}

fn prompt(at: &At<'_>) -> Option<Phrase> {
    let view = at.view;
    let is_dead = at.viewer.is_some_and(|seat| !view.is_alive(seat));
    if at.viewer.is_none() && at.actions.is_empty() {
        return None;
    }
    let mut choices = view.notes.iter().flat_map(|notes| &notes.choices);
    let has_named = choices.any(|choice| Some(choice.by) == at.viewer);
    Some(match view.phase {
        Phase::Over => return None,
        _ if is_dead => "mafia-prompt-dead".into(),
        Phase::Night if has_named => "mafia-prompt-named".into(),
        Phase::Night => "mafia-prompt-night".into(),
        Phase::Day if at.actions.is_empty() => "mafia-prompt-ready".into(),
        Phase::Day => "mafia-prompt-day".into(),
        Phase::Vote => match at.viewer.and_then(|seat| view.vote_of(seat)) {
            Some(choice) => {
                Phrase::new("mafia-prompt-voted").with("target", story::or_nobody(choice))
            }
            None => "mafia-prompt-vote".into(),
        },
    })
}

fn note(view: &View, seat: Seat) -> SeatNote {
    let (out, role) = (!view.is_alive(seat), view.shown_role(seat).map(|it| it.name()));
    let tag = match view.vote_of(seat) {
        _ if out => Some(role.clone().map_or("mafia-tag-dead".into(), |role| {
            Phrase::new("mafia-tag-dead_as").with("role", role)
        })),
        Some(choice) => {
            Some(Phrase::new("mafia-tag-vote").with("target", story::or_nobody(choice)))
        }
        None => view.ready.contains(seat).then(|| "mafia-tag-ready".into()),
    };
    SeatNote {
        tag,
        out,
        verdict: role.filter(|_| view.phase == Phase::Over),
        ..SeatNote::default()
    }
}

fn zones(view: &View) -> Vec<Zone> {
    let living = view.living().len();
    let progress = |id, count: usize, of| Phrase::new(id).with("count", count).with("of", of);
    let (art, lines) = match view.phase {
        Phase::Night => {
            let named = progress("mafia-named", view.named.into(), living);
            (art!("mafia", "night"), vec![story::latest(view), named])
        }
        Phase::Day => {
            let ready = progress("mafia-ready_so_far", view.ready.len(), living / 2 + 1);
            (art!("mafia", "day"), vec![story::latest(view), ready])
        }
        Phase::Vote => (art!("mafia", "vote"), vec![tally(view.votes())]),
        Phase::Over if view.winner == Some(Side::Mafia) => (Role::Mafia.art(), Vec::new()),
        Phase::Over => (art!("mafia", "day"), Vec::new()),
    };
    let texts = lines.into_iter().map(|text| Zone::Text { text });
    [Zone::emblem(art)].into_iter().chain(texts).collect()
}

fn tally(votes: &[Tally]) -> Phrase {
    let one = |it: &Tally| {
        Phrase::new("mafia-tally-one")
            .with("target", story::or_nobody(it.seat))
            .with("count", it.by.len())
    };
    match votes {
        [] => "mafia-tally-none".into(),
        _ => Phrase::new("mafia-tally").with("votes", Arg::list(votes.iter().map(one), ", ")),
    }
}

fn controls(at: &At<'_>) -> Vec<ControlGroup> {
    let player = |(index, action): (_, &Action)| {
        Some(Button::new(Face::Player { seat: action.target()? }, index).typed("typed-hint-player"))
    };
    let other = match at.view.phase {
        Phase::Day => at.button(Action::Ready, "mafia-ready").icon("✋"),
        _ => at.button(Action::Pass, "mafia-nobody").quiet_if(true),
    };
    vec![ControlGroup::new(3, at.moves().filter_map(player)), ControlGroup::new(1, [other])]
}

//! The table: two teams and 25 words. A captain's words show whose they are.

use super::story::{self, about_team, clue_in_words};
use super::{Action, Clues, Phase, Side, Team, View, Word};
use crate::scene::{Arg, Button, Control, ControlGroup, Layout, Phrase, Piece};
use crate::scene::{Scene, SeatNote, Secret, Tone, Zone};
use crate::{Seat, Viewpoint, art};

type At<'a> = Viewpoint<'a, Clues>;

const COLUMNS: u8 = 5;

pub(super) fn words(at: &At<'_>) -> Scene {
    let view = at.view;
    Scene {
        title: Some(title(view)),
        headline: headline(at),
        prompt: prompt(at).filter(|_| !at.awaited.is_empty()),
        secret: secret(at),
        story: story::of(view),
        seats: Seat::all(view.players.len() as u8).map(|seat| note(view, seat)).collect(),
        ..Scene::default()
    }
}

pub(super) fn layout(at: &At<'_>) -> Layout {
    Layout { zones: zones(at), controls: controls(at) }
}

fn title(view: &View) -> Phrase {
    let clue = view.turns.last().and_then(|turn| turn.clue.as_ref());
    match (view.outcome.map(|outcome| outcome.winner()), view.phase, clue) {
        (Some(Some(winner)), ..) => about_team("clues-title-won", winner),
        (Some(None), ..) => "clues-title-draw".into(),
        (None, Phase::Teams, _) => "clues-title-teams".into(),
        (None, _, None) => about_team("clues-title-clue", view.team()),
        (None, _, Some(clue)) => {
            about_team("clues-title-guess", view.team()).with("clue", clue_in_words(clue))
        }
    }
}

fn headline(at: &At<'_>) -> Option<Phrase> {
    let first = at.awaited.first()?;
    Some(match at.view.phase {
        Phase::Teams => "clues-headline-teams".into(),
        Phase::Clue => Phrase::about("clues-headline-clue", first),
        Phase::Guess | Phase::Over => about_team("clues-headline-guess", at.view.team()),
    })
}

fn prompt(at: &At<'_>) -> Option<Phrase> {
    let (view, player) = (at.view, at.viewer.map(|seat| at.view.player(seat)));
    if at.actions.is_empty() {
        let player = player?;
        let id = if player.captain { "clues-prompt-captain_waits" } else { "clues-prompt-waits" };
        return Some(about_team(id, player.team?).with("now", headline(at)?));
    }
    Some(match (view.phase, pointed_word(at)) {
        (Phase::Teams, _) if player.is_some_and(|it| it.picked) => "clues-prompt-picked".into(),
        (Phase::Teams, _) => "clues-prompt-teams".into(),
        (Phase::Clue, _) => about_team("clues-prompt-clue", view.team()),
        (_, Some(word)) => Phrase::new("clues-prompt-uncover").with("word", word),
        (_, None) => {
            about_team("clues-prompt-guess", view.team()).with("count", view.guesses_left())
        }
    })
}

fn pointed_word(at: &At<'_>) -> Option<Arg> {
    word_at(at.view, at.view.player(at.viewer?).pointing?)
}

fn word_at(view: &View, index: u8) -> Option<Arg> {
    Some(Arg::Word(view.words.get(usize::from(index))?.text.clone()))
}

/// A captain's key, for where the grid cannot show it.
fn secret(at: &At<'_>) -> Option<Secret> {
    let key = at.view.key.as_ref().filter(|_| at.view.phase != Phase::Over)?;
    let team = at.view.player(at.viewer?).team?;
    let listing = |id, side: Side| {
        let words =
            at.view.covered().filter(|&(index, _)| key.get(usize::from(index)) == Some(&side));
        Phrase::new(id)
            .with("words", Arg::list(words.map(|(_, it)| Arg::Word(it.to_owned())), ", "))
    };
    let lines = vec![
        listing("clues-secret-trap", Side::Trap),
        listing("clues-secret-theirs", team.other().side()),
    ];
    Some(Secret {
        art: art!("clues", "key"),
        title: listing("clues-secret-own", team.side()),
        lines,
    })
}

fn note(view: &View, seat: Seat) -> SeatNote {
    let player = view.player(seat);
    let role = |team| {
        about_team(if player.captain { "clues-tag-captain" } else { "clues-tag-member" }, team)
    };
    let tag = match (player.team, player.pointing.and_then(|index| word_at(view, index))) {
        (Some(team), Some(word)) => Some(about_team("clues-tag-pointing", team).with("word", word)),
        (Some(team), None) => Some(role(team)),
        (None, _) => player.picked.then(|| "clues-tag-by_lot".into()),
    };
    let id = if player.captain { "clues-verdict-captain" } else { "clues-tag-member" };
    let verdict = player.team.filter(|_| view.phase == Phase::Over).map(|it| about_team(id, it));
    SeatNote { verdict, tag, ..SeatNote::default() }
}

fn zones(at: &At<'_>) -> Vec<Zone> {
    let view = at.view;
    if view.words.is_empty() {
        return vec![
            Zone::emblem(art!("clues", "clue")),
            Zone::Text { text: "clues-summary".into() },
        ];
    }
    let cell = |(index, word): (u8, &Word)| {
        let known = view.key.as_ref().and_then(|key| key.get(usize::from(index)).copied());
        let tone = match word.side {
            Some(_) => Tone::Dim,
            None if view.players.iter().any(|player| player.pointing == Some(index)) => Tone::Lit,
            None => Tone::Plain,
        };
        let action = at.index_of(&Action::Point { word: index });
        Piece { action, ..Piece::new(story::tile(&word.text, word.side.or(known))).toned(tone) }
    };
    let [red, blue] = Team::BOTH.map(|team| view.left(team));
    let (label, cells) = ("clues-words".into(), (0..).zip(&view.words).map(cell).collect());
    vec![
        Zone::Text { text: Phrase::new("clues-left").with("red", red).with("blue", blue) },
        Zone::Grid { label, columns: COLUMNS, rulers: false, cells, line: Vec::new() },
    ]
}

fn controls(at: &At<'_>) -> Vec<ControlGroup> {
    let pass = |label| at.button(Action::Pass, label).quiet_if(true);
    match at.view.phase {
        Phase::Teams => {
            let join = |(team, captain)| {
                let id = if captain { "clues-lead" } else { "clues-join" };
                at.button(Action::Join { team, captain }, about_team(id, team))
            };
            let joins = [false, true]
                .into_iter()
                .flat_map(|captain| Team::BOTH.map(|team| (team, captain)));
            vec![
                ControlGroup::new(2, joins.map(join)),
                ControlGroup::new(1, [pass("clues-by_lot")]),
            ]
        }
        Phase::Clue => {
            let field = |input: &_| Control::Input {
                label: "clues-your_clue".into(),
                input: Clone::clone(input),
            };
            vec![
                ControlGroup::new(1, at.inputs.iter().map(field)),
                ControlGroup::new(1, [pass("clues-pass")]),
            ]
        }
        Phase::Guess | Phase::Over => {
            let point = |(word, it): (u8, &Word)| {
                let index = at.index_of(&Action::Point { word });
                Button::new(story::tile(&it.text, it.side), index).typed("clues-typed-word")
            };
            let label = pointed_word(at).map_or("clues-uncover-mine".into(), |word| {
                Phrase::new("clues-uncover").with("word", word)
            });
            // Each has a row, so that neither is pressed for the other.
            vec![
                ControlGroup::new(3, (0..).zip(&at.view.words).map(point)),
                ControlGroup::new(
                    1,
                    [pass("clues-stop"), at.button(Action::Uncover, label).icon("👉")],
                ),
            ]
        }
    }
}

//! Clues for every channel.

use std::ops::RangeInclusive;

use super::story::{self, about_team, clue_in_words};
use super::{Action, Clues, Event, Phase, Team, View, scene};
use crate::scene::{Arg, Face, Layout, Phrase, Scene, Told, ToldAs, Zone};
use crate::typing::{BadMove, Reading, Typist, Words, after_word, fold};
use crate::{Describe, Genre, Seat, Viewpoint, art};

const UNCOVER: &str = "uncover u open открыть открой открываю";
const POINT: &str = "point указать";

impl Describe for Clues {
    const NAMES: &str = "намёки намёк";
    const GENRE: Genre = Genre::Words;
    const MINUTES: RangeInclusive<u8> = 15..=30;
    const MOVES: Words<Action> = Words(&[
        (Action::Join { team: Team::Red, captain: false }, "red красные красный за_красных"),
        (Action::Join { team: Team::Blue, captain: false }, "blue синие синий за_синих"),
        (
            Action::Join { team: Team::Red, captain: true },
            "red_captain капитан_красных captain_red красный_капитан",
        ),
        (
            Action::Join { team: Team::Blue, captain: true },
            "blue_captain капитан_синих captain_blue синий_капитан",
        ),
        (Action::Uncover, UNCOVER),
        (Action::Pass, "pass p пас хватит закончить_ход end_turn"),
    ]);
    const HAS_SECRET: bool = true;

    fn words(at: &Viewpoint<'_, Self>) -> Scene {
        scene::words(at)
    }

    fn layout(at: &Viewpoint<'_, Self>) -> Layout {
        scene::layout(at)
    }

    fn cover() -> Vec<Zone> {
        vec![Zone::row("clues-name", [Face::Art { art: art!("clues", "clue") }])]
    }

    fn tell(event: &Event) -> Option<Told> {
        let by = Phrase::about;
        Some(match *event {
            Event::Picked { seat, team: Some(team), captain } => {
                let id = if captain { "clues-event-offered" } else { "clues-event-joined" };
                about_team(id, team).with("name", seat).told_as(ToldAs::Progress)
            }
            Event::Dealt { captains, .. } => {
                Phrase::new("clues-event-dealt").with("names", captains).into()
            }
            Event::TurnBegan { team } => about_team("clues-event-turn", team).into(),
            Event::ClueGiven(ref clue) => {
                by("clues-event-clue", clue.word.author).with("clue", clue_in_words(clue)).into()
            }
            Event::Uncovered { seat, ref text, side, .. } => {
                let uncovered =
                    by("clues-event-uncovered", seat).with("word", Arg::Word(text.clone()));
                uncovered.with("side", side.name()).told_as(ToldAs::Verdict)
            }
            Event::Passed { seat: Some(seat) } => by("clues-event-passed", seat).into(),
            Event::Passed { seat: None } => Phrase::new("clues-event-time_up").into(),
            Event::Removed { seat } => by("clues-event-removed", seat).into(),
            Event::Promoted { seat } => by("clues-event-promoted", seat).into(),
            Event::Ended { outcome, .. } => story::ending(outcome).into(),
            Event::Began { .. }
            | Event::Picked { .. }
            | Event::KeyShown { .. }
            | Event::Pointed { .. } => {
                return None;
            }
        })
    }

    fn mover(event: &Event) -> Option<Seat> {
        match *event {
            Event::Picked { seat, .. }
            | Event::Pointed { seat, .. }
            | Event::Uncovered { seat, .. } => Some(seat),
            Event::ClueGiven(ref clue) => Some(clue.word.author),
            Event::Passed { seat } => seat,
            _ => None,
        }
    }

    fn shared_actions(view: &View) -> Vec<Action> {
        let points = (0..view.words.len() as u8).map(|word| Action::Point { word });
        match view.phase {
            Phase::Clue => Vec::new(),
            // The uncovered words too, so that no button moves under a finger.
            Phase::Guess => points.chain([Action::Uncover, Action::Pass]).collect(),
            Phase::Teams | Phase::Over => view.moves(),
        }
    }

    fn read(text: &str, typist: &Typist<'_, Self>) -> Reading<Vec<Action>> {
        let point = |typed: &str| {
            let typed = typed.trim_matches(|c: char| !c.is_alphabetic());
            let word = typist.at.view.words.iter().position(|word| fold(&word.text) == typed)?;
            Some(Action::Point { word: word as u8 })
        };
        let unknown = || BadMove::Because("clues-refusal-no_such_word".into());
        // A captain's line is a clue, whatever its first word.
        if !typist.at.inputs.is_empty() {
            return Some(Ok(vec![Self::MOVES.find(text)?]));
        }
        if let Some(typed) = after_word(text, UNCOVER) {
            return Some(
                point(typed).map(|point| vec![point, Action::Uncover]).ok_or_else(unknown),
            );
        }
        if let Some(typed) = after_word(text, POINT) {
            return Some(point(typed).map(|point| vec![point]).ok_or_else(unknown));
        }
        // A word on the table may also be a command, which it stays while nobody is guessing.
        let bare = || point(text).filter(|_| typist.at.view.phase == Phase::Guess);
        Some(Ok(vec![Self::MOVES.find(&text.replace(' ', "_")).or_else(bare)?]))
    }

    fn diagnose(text: &str, at: &Viewpoint<'_, Self>) -> Option<Phrase> {
        let is_a_clue = text.contains(' ') && text.ends_with(|c: char| c.is_ascii_digit());
        let is_on_table = at.view.words.iter().any(|word| fold(&word.text) == text);
        let own_team = at.viewer.and_then(|seat| at.view.player(seat).team);
        match at.view.phase {
            Phase::Clue | Phase::Guess if is_a_clue && own_team != Some(at.view.team()) => {
                Some("clues-refusal-not_your_teams_turn".into())
            }
            Phase::Clue | Phase::Guess if is_a_clue => Some("clues-typed-not_your_clue".into()),
            Phase::Clue if is_on_table => Some("clues-refusal-wait_for_clue".into()),
            Phase::Guess if at.is_awaited() && !text.contains(' ') => {
                Some("clues-refusal-no_such_word".into())
            }
            _ => None,
        }
    }

    fn first_words(view: Option<&View>) -> Vec<String> {
        let covered = view.into_iter().flat_map(View::covered).map(|(_, word)| word.to_owned());
        Self::MOVES.spellings().into_iter().chain(covered).collect()
    }
}

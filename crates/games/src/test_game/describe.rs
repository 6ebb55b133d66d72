//! The test game for every channel.

use std::ops::RangeInclusive;

use super::{Action, Event, Stage, TestGame};
use crate::scene::{
    Button, Control, ControlGroup, Face, Layout, Phrase, Scene, SeatNote, Told, Zone,
};
use crate::typing::{Reading, Typist, Words};
use crate::{Describe, Genre, Seat, Viewpoint};

impl Describe for TestGame {
    const NAMES: &str = "агенты";
    const GENRE: Genre = Genre::Words;
    const MINUTES: RangeInclusive<u8> = 5..=10;
    const MOVES: Words<Action> =
        Words(&[(Action::Ready, "ready готов"), (Action::Pass, "pass пас")]);

    fn words(at: &Viewpoint<'_, Self>) -> Scene {
        let view = at.view;
        let (headline, prompt) = match view.stage {
            Stage::Ready { .. } => ("test_game-headline-ready".into(), "test_game-prompt-ready"),
            Stage::Hint { seat } => {
                (Phrase::about("test_game-headline-hint", seat), "test_game-prompt-hint")
            }
            Stage::Vote | Stage::Over { .. } => {
                ("test_game-headline-vote".into(), "test_game-prompt-vote")
            }
        };
        let note = |seat| SeatNote {
            tag: view.agents.contains(seat).then(|| "test_game-agent".into()),
            ..SeatNote::default()
        };
        Scene {
            headline: (!at.awaited.is_empty()).then_some(headline),
            prompt: (!at.actions.is_empty()).then(|| prompt.into()),
            seats: Seat::all(view.present.iter().last().map_or(0, |last| last.0 + 1))
                .map(note)
                .collect(),
            ..Scene::default()
        }
    }

    fn layout(at: &Viewpoint<'_, Self>) -> Layout {
        let view = at.view;
        let hint = view
            .hint
            .clone()
            .map(|hint| Zone::row("test_game-hint", [Face::Word { text: Phrase::just(hint) }]));
        let known = view.agents.iter().map(|seat| Face::Player { seat });
        let agents = match view.agents.is_empty() {
            true => Zone::Text { text: "test_game-summary".into() },
            false => Zone::row("test_game-agents", known),
        };
        Layout { zones: [agents].into_iter().chain(hint).collect(), controls: controls(at) }
    }

    fn cover() -> Vec<Zone> {
        vec![Zone::row("test_game-agents", Seat::all(4).map(|seat| Face::Chip { seat }))]
    }

    fn tell(event: &Event) -> Option<Told> {
        let phrase = match *event {
            Event::Recruited { agents } | Event::Ended { agents, .. } => {
                Phrase::new("test_game-event-agents").with("names", agents)
            }
            Event::Readied { seat } => Phrase::about("test_game-event-readied", seat),
            Event::Hinted { hint: Some(ref hint) } => {
                Phrase::about("test_game-event-hinted", hint.author).with("text", hint.clone())
            }
            Event::Voted { .. } => "test_game-event-voted".into(),
            _ => return None,
        };
        Some(phrase.into())
    }

    fn mover(event: &Event) -> Option<Seat> {
        match *event {
            Event::Readied { seat } | Event::Voted { seat } => Some(seat),
            _ => None,
        }
    }

    fn read(text: &str, typist: &Typist<'_, Self>) -> Reading<Vec<Action>> {
        let vote = || {
            typist
                .player(text)
                .filter(|_| typist.at.view.stage == Stage::Vote)
                .map(|seat| Action::Vote { seat })
        };
        Some(Ok(vec![Self::MOVES.find(text).or_else(vote)?]))
    }
}

fn controls(at: &Viewpoint<'_, TestGame>) -> Vec<ControlGroup> {
    let field = |input: &_| Control::Input {
        label: "test_game-your_hint".into(),
        input: Clone::clone(input),
    };
    let button = |(index, action): (_, &Action)| match *action {
        Action::Vote { seat } => {
            Button::new(Face::Player { seat }, index).typed("typed-hint-player")
        }
        Action::Ready => at.button(Action::Ready, "test_game-ready"),
        _ => at.button(Action::Pass, "test_game-pass").quiet_if(true),
    };
    vec![
        ControlGroup::new(1, at.inputs.iter().map(field)),
        ControlGroup::new(2, at.moves().map(button)),
    ]
}

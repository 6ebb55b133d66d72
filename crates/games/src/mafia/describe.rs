//! Mafia for every channel.

use std::ops::RangeInclusive;

use super::{Action, Event, Mafia, Phase, Role, View, scene, story};
use crate::scene::{Face, Layout, Phrase, Scene, Told, ToldAs, Zone};
use crate::typing::{Reading, Typist, Words, after_word};
use crate::{Describe, Genre, Seat, Viewpoint};

const BEFORE_A_PLAYER: &str = "vote name for against голос голосую против за назвать";

impl Describe for Mafia {
    const NAMES: &str = "мафия мафию";
    const GENRE: Genre = Genre::Roles;
    const MINUTES: RangeInclusive<u8> = 10..=40;
    const MOVES: Words<Action> = Words(&[
        (Action::Ready, "ready r готов готова к_голосованию голосуем"),
        (Action::Pass, "nobody n pass skip никто никого пас воздержаться"),
    ]);
    const HAS_SECRET: bool = true;

    fn words(at: &Viewpoint<'_, Self>) -> Scene {
        scene::words(at)
    }

    fn layout(at: &Viewpoint<'_, Self>) -> Layout {
        scene::layout(at)
    }

    fn cover() -> Vec<Zone> {
        vec![Zone::row("mafia-name", [Face::Art { art: Role::Mafia.art() }])]
    }

    /// What only one role knows is not told. It is in that player's secret.
    fn tell(event: &Event) -> Option<Told> {
        let (phrase, kind) = match *event {
            Event::Began { mafia, .. } => {
                (Phrase::new("mafia-event-began").with("count", mafia), ToldAs::Plain)
            }
            Event::NightFell { round } => {
                (Phrase::new("mafia-event-night").with("round", round), ToldAs::Plain)
            }
            Event::Dawned { killed } => (story::morning(killed), ToldAs::Verdict),
            Event::Readied { seat } => {
                (Phrase::about("mafia-event-readied", seat), ToldAs::Progress)
            }
            Event::VoteBegan => ("mafia-event-vote".into(), ToldAs::Plain),
            Event::Voted { by, seat: Some(seat) } => {
                (Phrase::about("mafia-event-voted", by).with("target", seat), ToldAs::Progress)
            }
            Event::Voted { by, .. } => {
                (Phrase::about("mafia-event-abstained", by), ToldAs::Progress)
            }
            Event::VoteEnded { voted_out } => (story::verdict(voted_out), ToldAs::Verdict),
            Event::Removed(death) => (story::about("mafia-event-removed", death), ToldAs::Plain),
            Event::Ended { winner, .. } => (
                Phrase::new("mafia-event-ended").with("outcome", story::outcome(winner)),
                ToldAs::Plain,
            ),
            Event::Dealt { .. }
            | Event::Named { .. }
            | Event::Counted { .. }
            | Event::Checked { .. } => {
                return None;
            }
        };
        Some(phrase.told_as(kind))
    }

    fn mover(event: &Event) -> Option<Seat> {
        match *event {
            Event::Named { choice, .. } => Some(choice.by),
            Event::Readied { seat } | Event::Voted { by: seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// The night's too: nobody sees who presses a button.
    fn shared_actions(view: &View) -> Vec<Action> {
        view.moves()
    }

    fn is_secret(view: &View, action: &Action) -> bool {
        view.phase == Phase::Night && *action != Action::Ready
    }

    fn read(text: &str, typist: &Typist<'_, Self>) -> Reading<Vec<Action>> {
        let named = |typed: &str| {
            let on = |seat| match typist.at.view.phase {
                Phase::Night => Action::Name { seat },
                _ => Action::Vote { seat },
            };
            Self::MOVES.find(&typed.replace(' ', "_")).or_else(|| typist.player(typed).map(on))
        };
        let mut readings = std::iter::successors(Some(text), |it| after_word(it, BEFORE_A_PLAYER));
        Some(Ok(vec![readings.find_map(named)?]))
    }

    fn diagnose(text: &str, _at: &Viewpoint<'_, Self>) -> Option<Phrase> {
        after_word(text, BEFORE_A_PLAYER).map(|_| "mafia-refusal-no_such_player".into())
    }
}

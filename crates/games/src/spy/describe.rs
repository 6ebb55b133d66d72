//! Spy for every channel.

use std::ops::RangeInclusive;

use super::{Action, Event, Phase, Place, Spy, View, scene};
use crate::scene::{Face, Layout, Phrase, Scene, Told, ToldAs, Zone};
use crate::typing::{BadMove, Reading, Typist, Words, after_word};
use crate::{Describe, Genre, Seat, Viewpoint, art};

const BEFORE_A_PLACE: &str = "guess угадать угадываю ответ";
const BEFORE_A_PLAYER: &str = "vote for against голос голосую против за шпион";

impl Describe for Spy {
    const NAMES: &str = "шпион шпиона";
    const GENRE: Genre = Genre::Roles;
    const MINUTES: RangeInclusive<u8> = 5..=10;
    const MOVES: Words<Action> = Words(&[
        (Action::Ready, "ready r vote готов готова голосуем к_голосованию"),
        (Action::Pass, "pass p nobody skip пас никто воздержаться сдаться"),
    ]);
    const HAS_SECRET: bool = true;

    fn words(at: &Viewpoint<'_, Self>) -> Scene {
        scene::words(at)
    }

    fn layout(at: &Viewpoint<'_, Self>) -> Layout {
        scene::layout(at)
    }

    fn cover() -> Vec<Zone> {
        vec![Zone::row("spy-name", [Face::Art { art: art!("spy", "spy") }])]
    }

    fn tell(event: &Event) -> Option<Told> {
        Some(match *event {
            Event::Began { first, .. } => Phrase::about("spy-event-began", first).into(),
            Event::Readied { seat } => {
                Phrase::about("spy-event-readied", seat).told_as(ToldAs::Progress)
            }
            Event::VoteBegan => Phrase::new("spy-event-vote").into(),
            Event::VoteEnded { caught: Some(spy), .. } => {
                Phrase::about("spy-event-caught", spy).into()
            }
            Event::Removed { seat } => Phrase::about("spy-event-removed", seat).into(),
            Event::Ended { spy, place, .. } => {
                Phrase::about("spy-event-ended", spy).with("place", place.name()).into()
            }
            Event::Dealt { .. }
            | Event::Voted(_)
            | Event::Counted { .. }
            | Event::VoteEnded { .. } => {
                return None;
            }
        })
    }

    fn mover(event: &Event) -> Option<Seat> {
        match *event {
            Event::Readied { seat } => Some(seat),
            Event::Voted(vote) => Some(vote.by),
            _ => None,
        }
    }

    /// The places only once the spy is known. Before that, a stray tap would end the match.
    fn shared_actions(view: &View) -> Vec<Action> {
        let places = view.places.iter().filter(|_| view.phase == Phase::Guess);
        view.moves().into_iter().chain(places.map(|&place| Action::Guess { place })).collect()
    }

    fn is_secret(view: &View, action: &Action) -> bool {
        matches!(view.phase, Phase::Questions | Phase::Vote) && *action != Action::Ready
    }

    fn read(text: &str, typist: &Typist<'_, Self>) -> Reading<Vec<Action>> {
        let guess = |typed| Place::called(typed).map(|place| Action::Guess { place });
        if let Some(typed) = after_word(text, BEFORE_A_PLACE) {
            let unknown = BadMove::Because("spy-refusal-no_such_place".into());
            return Some(guess(typed).map(|guess| vec![guess]).ok_or(unknown));
        }
        let last_guess = || guess(text).filter(|_| typist.at.view.phase == Phase::Guess);
        let vote = |typed| typist.player(typed).map(|seat| Action::Vote { seat });
        let mut readings = std::iter::successors(Some(text), |it| after_word(it, BEFORE_A_PLAYER));
        let action = readings
            .find_map(|typed| Self::MOVES.find(&typed.replace(' ', "_")).or_else(|| vote(typed)));
        Some(Ok(vec![last_guess().or(action)?]))
    }

    fn diagnose(text: &str, _at: &Viewpoint<'_, Self>) -> Option<Phrase> {
        let is_a_guess =
            Place::called(text).is_some() || BEFORE_A_PLACE.split(' ').any(|it| it == text);
        let unknown =
            after_word(text, BEFORE_A_PLAYER).map(|_| "spy-refusal-no_such_player".into());
        is_a_guess.then(|| "spy-typed-how_to_guess".into()).or(unknown)
    }
}

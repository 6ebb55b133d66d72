//! UNO for every channel.

use std::ops::RangeInclusive;

use super::{Action, Event, Uno, View, scene, tell, typing};
use crate::scene::{Layout, Phrase, Scene, Told, Zone};
use crate::typing::{Reading, Typist, Words};
use crate::{Describe, Genre, Seat, Viewpoint};

impl Describe for Uno {
    const NAMES: &str = "уно";
    const GENRE: Genre = Genre::Cards;
    const MINUTES: RangeInclusive<u8> = 5..=20;
    const MOVES: Words<Action> = typing::MOVES;
    const COMMANDS: &[&str] = &["uno"];

    fn words(at: &Viewpoint<'_, Self>) -> Scene {
        scene::words(at)
    }

    fn layout(at: &Viewpoint<'_, Self>) -> Layout {
        scene::layout(at)
    }

    fn cover() -> Vec<Zone> {
        scene::cover()
    }

    fn tell(event: &Event) -> Option<Told> {
        tell::event(event)
    }

    fn mover(event: &Event) -> Option<Seat> {
        match *event {
            Event::Turn { seat, .. } | Event::Played { seat, .. } => Some(seat),
            _ => None,
        }
    }

    fn shared_actions(_view: &View) -> Vec<Action> {
        vec![Action::Uno]
    }

    fn if_in_vain(action: &Action) -> Option<Phrase> {
        (*action == Action::Uno).then(|| "uno-in_vain".into())
    }

    fn read(text: &str, typist: &Typist<'_, Self>) -> Reading<Vec<Action>> {
        typing::read(text, typist)
    }

    fn diagnose(text: &str, at: &Viewpoint<'_, Self>) -> Option<Phrase> {
        typing::diagnose(text, at)
    }

    fn first_words(view: Option<&View>) -> Vec<String> {
        typing::first_words(view)
    }

    fn next_words(first: &str) -> Vec<String> {
        typing::next_words(first)
    }
}

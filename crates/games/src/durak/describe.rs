//! Durak for every channel.

use std::ops::RangeInclusive;

use super::{Action, Durak, Event, View, scene, tell, typing};
use crate::scene::{Layout, Scene, Told, Zone};
use crate::typing::{Reading, Typist, Words};
use crate::{Describe, Genre, Seat, Viewpoint};

impl Describe for Durak {
    const NAMES: &str = "дурак";
    const GENRE: Genre = Genre::Cards;
    const MINUTES: RangeInclusive<u8> = 5..=15;
    const MOVES: Words<Action> = Words(&[
        (Action::Take, "take t беру взять"),
        (Action::End, "end e done pass бито бита отбой пас"),
    ]);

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
            Event::Attacked { seat, .. }
            | Event::Defended { seat, .. }
            | Event::Transferred { seat, .. }
            | Event::GaveUp { seat }
            | Event::AttackerPassed { seat }
            | Event::Took { seat, .. } => Some(seat),
            _ => None,
        }
    }

    fn read(text: &str, typist: &Typist<'_, Self>) -> Reading<Vec<Action>> {
        Self::MOVES
            .find(text)
            .map(|action| Ok(vec![action]))
            .or_else(|| typing::cards(text, typist))
    }

    fn first_words(_view: Option<&View>) -> Vec<String> {
        [Self::MOVES.spellings(), typing::USES.spellings()].concat()
    }
}

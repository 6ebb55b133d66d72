//! Dice Board for every channel.

use std::ops::RangeInclusive;

use super::{Action, DiceBoard, Event, View, scene, tell, typing};
use crate::scene::{Layout, Scene, Told, Zone};
use crate::typing::{Reading, Typist, Words};
use crate::{Describe, Genre, Seat, Viewpoint};

impl Describe for DiceBoard {
    const NAMES: &str = "dice кубики";
    const GENRE: Genre = Genre::Board;
    const MINUTES: RangeInclusive<u8> = 5..=15;
    const MOVES: Words<Action> = Words(&[(Action::Roll, "roll r бросок бросить бросаю")]);

    const IN_GROUPS: &[(&str, &str)] = &[("roll", "auto")];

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
        Some(tell::event(event).into())
    }

    fn mover(event: &Event) -> Option<Seat> {
        match *event {
            Event::Rolled { seat, .. }
            | Event::Placed { seat, .. }
            | Event::Removed { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// Nothing is hidden, so a group can play at one board.
    fn shared_actions(view: &View) -> Vec<Action> {
        let places = view.offered.iter().map(|&cell| Action::Place(cell));
        places.chain(view.offered.is_empty().then_some(Action::Roll)).collect()
    }

    fn read(text: &str, typist: &Typist<'_, Self>) -> Reading<Vec<Action>> {
        let placing = || Some(typing::cell(text, typist.at.view)?.map(Action::Place));
        Some(Self::MOVES.find(text).map(Ok).or_else(placing)?.map(|action| vec![action]))
    }
}

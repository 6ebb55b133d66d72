//! The board, its chips and the dice.

use super::{Action, Cell, DiceBoard, SIDE, View, tell};
use crate::scene::{ControlGroup, Face, Layout, Phrase, Piece, Scene, Tone, Zone};
use crate::{Seat, Viewpoint};

/// For the buttons of the cells on offer, which have these numbers on the board.
const OFFER_ICONS: [&str; 2] = ["❶", "❷"];

pub(super) fn words(at: &Viewpoint<'_, DiceBoard>) -> Scene {
    let (headline, prompt) = match at.view.offered.is_empty() {
        true => ("dice_board-headline-roll", "dice_board-prompt-roll"),
        false => ("dice_board-headline-pick", "dice_board-prompt-pick"),
    };
    Scene {
        headline: at.awaited.first().map(|seat| Phrase::about(headline, seat)),
        prompt: at.is_awaited().then(|| prompt.into()),
        ..Scene::default()
    }
}

pub(super) fn layout(at: &Viewpoint<'_, DiceBoard>) -> Layout {
    Layout { zones: vec![board(at), dice(at.view)], controls: vec![controls(at)] }
}

pub(super) fn cover() -> Vec<Zone> {
    let chip = |seat| Face::Chip { seat: Seat(seat) };
    let face = |index| match index {
        2 | 5 | 8 => chip(0),
        0 | 6 => chip(1),
        7 => chip(4),
        13 => chip(3),
        14 => Face::die(3),
        15 => Face::die(1),
        _ => Face::Empty,
    };
    let cells = (0..16).map(face).map(Piece::new).collect();
    vec![Zone::Grid {
        label: "dice_board-board".into(),
        columns: 4,
        rulers: false,
        cells,
        line: vec![2, 5, 8],
    }]
}

fn board(at: &Viewpoint<'_, DiceBoard>) -> Zone {
    let view = at.view;
    let piece = |cell| {
        let number = view.offered.iter().position(|&it| it == cell).map(|index| index as u8 + 1);
        let tone = match number {
            Some(_) => Tone::Lit,
            None if view.last == Some(cell) => Tone::Marked,
            None => Tone::Plain,
        };
        let face = view.board.chip(cell).map_or(Face::Empty, |seat| Face::Chip { seat });
        Piece { number, tone, action: at.index_of(&Action::Place(cell)), ..Piece::new(face) }
    };
    Zone::Grid {
        label: "dice_board-board".into(),
        columns: SIDE,
        rulers: true,
        cells: Cell::all().map(piece).collect(),
        line: view.line.iter().filter_map(|cell| Some(cell.index()? as u8)).collect(),
    }
}

fn dice(view: &View) -> Zone {
    let tone = if view.offered.is_empty() { Tone::Dim } else { Tone::Lit };
    let die = |index: usize| {
        Piece::new(Face::Die { pips: view.dice.map(|dice| dice[index]) }).toned(tone)
    };
    Zone::Row {
        label: "dice_board-dice".into(),
        title: None,
        aside: true,
        pieces: vec![die(0), die(1)],
    }
}

fn controls(at: &Viewpoint<'_, DiceBoard>) -> ControlGroup {
    if at.view.offered.is_empty() {
        return ControlGroup::new(1, [at.button(Action::Roll, "dice_board-roll").icon("🎲")]);
    }
    let place = |(index, (&cell, icon)): (usize, (&Cell, _))| {
        let typed = tell::at(cell, "dice_board-typed-choice".into()).with("number", index + 1);
        at.button(Action::Place(cell), tell::at(cell, "dice_board-place".into()))
            .icon(icon)
            .typed(typed)
    };
    ControlGroup::new(2, at.view.offered.iter().zip(OFFER_ICONS).enumerate().map(place))
}

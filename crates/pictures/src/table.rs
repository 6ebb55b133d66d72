//! Lays a scene out: the players, its zones from the top down, one beside them, and the hand.

use igroteka_games::Seats;
use igroteka_games::scene::{Phrase, Piece, Scene, Zone};

use crate::canvas::{Canvas, MARGIN, Rect, WIDTH};
use crate::colour::{CHALK, PAPER};
use crate::font::Line;
use crate::grid::{Grid, RULER};
use crate::hand::Hand;
use crate::players::{Plates, chip};
use crate::row::{self, Row};
use crate::story::Story;
use crate::{Picture, faces};

const TITLE_HEIGHT: i32 = 74;
const ORDER_HEIGHT: i32 = 78;
const TEXT_HEIGHT: i32 = 64;
const NEXT_LINE: i32 = 42;
/// A row aside goes to the left of other rows, and to the right of a grid.
const LEFT_COLUMN: Rect = Rect { x: MARGIN, y: 0, width: 163, height: 0 };
const RIGHT_COLUMN: Rect = Rect { x: 652, y: 0, width: WIDTH - 652, height: 0 };

pub(crate) fn draw(picture: &Picture<'_>, scene: &Scene) -> Canvas {
    let plates = Plates::of_match(picture, scene);
    let aside = scene.zones.iter().find_map(|zone| match zone {
        Zone::Row { aside: true, title, pieces, .. } => Some((title, pieces)),
        _ => None,
    });
    let has_grid = scene.zones.iter().any(|zone| matches!(zone, Zone::Grid { .. }));
    let (x, right) = match aside {
        None => (MARGIN, WIDTH - MARGIN),
        Some(_) if has_grid => (6, RIGHT_COLUMN.x),
        Some(_) => (220, WIDTH - MARGIN),
    };
    // Rows keep level with a titled one beside them.
    let is_titled = aside.is_some_and(|(title, _)| title.is_some());
    let (mut y, mut areas) = (plates.bottom(), Vec::new());
    for zone in &scene.zones {
        let area = Rect { x, y, width: right - x, height: 0 };
        areas.push(area);
        y += height(picture, zone, area, is_titled);
    }
    let hand = Hand { pieces: scene.hand(), top: y };
    let story = Story::of(picture, &scene.story);

    let mut canvas = Canvas::new(hand.bottom() + story.height(), scene.backdrop);
    plates.draw(&mut canvas, picture, scene);
    if let Some((title, pieces)) = aside {
        let column = Rect {
            y: plates.bottom(),
            height: y - plates.bottom(),
            ..if has_grid { RIGHT_COLUMN } else { LEFT_COLUMN }
        };
        draw_aside(&mut canvas, picture, column, title.as_ref(), pieces);
    }
    for (zone, area) in scene.zones.iter().zip(areas) {
        draw_zone(&mut canvas, picture, zone, area, is_titled);
    }
    hand.draw(&mut canvas, picture);
    story.draw(&mut canvas, hand.bottom());
    canvas
}

fn height(picture: &Picture<'_>, zone: &Zone, area: Rect, is_titled: bool) -> i32 {
    match zone {
        Zone::Grid { columns, rulers, cells, .. } => {
            let grid = grid_in(area, *columns, *rulers, cells);
            grid.corner.1 - area.y + grid.height() + MARGIN
        }
        Zone::Row { aside: false, pieces, .. } => {
            let row = row_in(area, is_titled || title_of(zone, is_titled).is_some(), pieces);
            row.area.y - area.y + row.height()
        }
        Zone::Spread { hands, .. } => TEXT_HEIGHT + row::spread_height(hands),
        Zone::Order { .. } => ORDER_HEIGHT,
        Zone::Text { text } => {
            TEXT_HEIGHT + (wrapped(picture, text, area).len() as i32 - 1) * NEXT_LINE
        }
        Zone::Row { aside: true, .. } | Zone::Hand { .. } => 0,
    }
}

fn draw_zone(canvas: &mut Canvas, picture: &Picture<'_>, zone: &Zone, area: Rect, is_titled: bool) {
    let mut write = |phrase: &Phrase, height: i32, colour| {
        let line = Line::fitted(&picture.say(phrase), 32, area.width);
        canvas.write_centred(&line, (area.centre().0, area.y + height / 2), colour);
    };
    match zone {
        Zone::Grid { columns, rulers, cells, line, .. } => {
            let grid = grid_in(area, *columns, *rulers, cells);
            if *rulers {
                grid.draw_rulers(canvas);
            }
            grid.draw(canvas, picture, line);
        }
        Zone::Row { aside: false, pieces, .. } => {
            let title = title_of(zone, is_titled);
            title.iter().for_each(|title| write(title, TITLE_HEIGHT, PAPER));
            row_in(area, is_titled || title.is_some(), pieces).draw(canvas, picture);
        }
        Zone::Spread { label, hands } => {
            write(label, TEXT_HEIGHT, CHALK);
            row::spread(canvas, picture, Rect { y: area.y + TEXT_HEIGHT, ..area }, hands);
        }
        Zone::Order { seats, clockwise } => draw_order(canvas, picture, area, *seats, *clockwise),
        Zone::Text { text } => {
            for (line, index) in wrapped(picture, text, area).iter().zip(0..) {
                let y = area.y + TEXT_HEIGHT / 2 + index * NEXT_LINE;
                canvas.write_centred(line, (area.centre().0, y), PAPER);
            }
        }
        Zone::Row { aside: true, .. } | Zone::Hand { .. } => {}
    }
}

fn wrapped(picture: &Picture<'_>, text: &Phrase, area: Rect) -> Vec<Line> {
    Line::wrapped(&picture.say(text), 32, area.width)
}

/// A row that nothing else explains goes under its label.
fn title_of(zone: &Zone, has_titled_neighbour: bool) -> Option<&Phrase> {
    let Zone::Row { label, title, pieces, .. } = zone else { return None };
    let is_explained = has_titled_neighbour || pieces.iter().any(|piece| piece.main);
    title.as_ref().or((!is_explained).then_some(label))
}

fn grid_in(area: Rect, columns: u8, rulers: bool, cells: &[Piece]) -> Grid<'_> {
    let ruler = if rulers { RULER } else { 0 };
    Grid {
        corner: (area.x + ruler, area.y + ruler + 10),
        width: area.width - ruler,
        columns: i32::from(columns).max(1),
        cells,
    }
}

fn row_in(area: Rect, is_titled: bool, pieces: &[Piece]) -> Row<'_> {
    Row { area: Rect { y: area.y + if is_titled { TITLE_HEIGHT } else { 0 }, ..area }, pieces }
}

/// One above another: under their title, or with none halfway down.
fn draw_aside(
    canvas: &mut Canvas,
    picture: &Picture<'_>,
    column: Rect,
    title: Option<&Phrase>,
    pieces: &[Piece],
) {
    const GAP: i32 = 24;
    let (x, middle) = column.centre();
    let height: i32 = pieces.iter().map(|piece| faces::size(piece).1 + GAP).sum();
    let mut y = if title.is_some() { column.y + TITLE_HEIGHT } else { middle + 30 - height / 2 };
    if let Some(title) = title {
        canvas.write_centred(
            &Line::fitted(&picture.say(title), 28, column.width),
            (x, column.y + TITLE_HEIGHT / 2),
            CHALK,
        );
    }
    for piece in pieces {
        let (width, height) = faces::size(piece);
        faces::piece(canvas, picture, Rect { x: x - width / 2, y, width, height }, piece);
        y += height + GAP;
    }
}

/// The chips of those still in, with arrows the way that play goes.
fn draw_order(
    canvas: &mut Canvas,
    picture: &Picture<'_>,
    area: Rect,
    seats: Seats,
    clockwise: bool,
) {
    let count = (seats.len() as i32).max(1);
    let (step, y) = ((area.width / count).min(96), area.y + ORDER_HEIGHT / 2);
    let left = area.centre().0 - (count - 1) * step / 2;
    for (seat, index) in seats.iter().zip(0..) {
        let (x, is_awaited) = (left + index * step, picture.state.awaiting_seats.contains(seat));
        chip(canvas, seat, (x, y), if is_awaited { step * 23 / 96 } else { step / 6 });
        if index > 0 {
            canvas.label(
                if clockwise { "→" } else { "←" },
                step * 11 / 24,
                (x - step / 2, y - 2),
                CHALK,
            );
        }
    }
}

//! A game's own drawings, from their SVG files.

use igroteka_games::scene::Art;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder, Transform};

use crate::canvas::{Canvas, Point};
use crate::colour::Colour;
use crate::shape::Shape;

/// The width and the height of every drawing, in its own units.
const SIDE: f32 = 100.0;

pub(crate) fn draw(canvas: &mut Canvas, art: Art, (x, y): Point, size: i32) {
    for (path, colour) in layers(art.svg).unwrap_or_default() {
        canvas.paint(Shape::Drawing { path, size }, (x - size / 2, y - size / 2), colour);
    }
}

fn layers(svg: &'static str) -> Option<Vec<(&'static str, Colour)>> {
    let document = roxmltree::Document::parse(svg).ok()?;
    let layer = |path: roxmltree::Node<'_, 'static>| {
        let svgtypes::Color { red, green, blue, .. } = path.attribute("fill")?.parse().ok()?;
        Some((svg.get(path.attribute_node("d")?.range_value())?, Colour([red, green, blue])))
    };
    document.root_element().children().filter(roxmltree::Node::is_element).map(layer).collect()
}

pub(crate) fn outline(data: &str, size: i32) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    let scale = size as f32 / SIDE;
    path.finish()?.transform(Transform::from_scale(scale, scale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_of_every_game_can_be_drawn() {
        let games = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../games/src"));
        let folders = games.unwrap().flat_map(|it| it.unwrap().path().join("art").read_dir());
        let files = Vec::from_iter(folders.flatten().map(|file| file.unwrap().path()));
        assert!(!files.is_empty());
        for file in files {
            let layers = layers(std::fs::read_to_string(&file).unwrap().leak());
            let is_drawn = |(path, _): &(&str, _)| outline(path, 100).is_some();
            assert!(layers.is_some_and(|it| it.iter().all(is_drawn)), "{file:?}");
        }
    }
}

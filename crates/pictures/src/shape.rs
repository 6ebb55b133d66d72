//! Everything that can be painted, as an outline around its origin.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use tiny_skia::{LineCap, Path, PathBuilder, Stroke, Transform};
use ttf_parser::GlyphId;

use crate::{art, font};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// From its top left corner.
    Panel { width: i32, height: i32, radius: i32 },
    /// Around its centre.
    Mark { mark: Mark, radius: i32 },
    /// A thick line with round ends.
    Bar { right: i32, down: i32, width: i32 },
    /// From the start of its baseline.
    Glyph { id: u16, size: i32 },
    /// One path of a game's drawing, from the drawing's top left corner.
    Drawing { path: &'static str, size: i32 },
}

/// Shapes that tell things apart where colour cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Circle,
    Square,
    Triangle,
    Diamond,
    Star,
    Cross,
    Heart,
    Sun,
    Leaf,
    Drop,
    /// A triangle that points down.
    Wedge,
    Hexagon,
    Plus,
    HalfDisc,
}

impl Shape {
    pub(crate) fn outline(self) -> Option<Path> {
        match self {
            Shape::Panel { width, height, radius } => {
                rounded([0.0, 0.0, width as f32, height as f32], radius as f32)
            }
            Shape::Mark { mark, radius } => mark.outline(radius as f32),
            Shape::Bar { right, down, width } => {
                let mut line = PathBuilder::new();
                line.move_to(0.0, 0.0);
                line.line_to(right as f32, down as f32);
                let pen =
                    Stroke { width: width as f32, line_cap: LineCap::Round, ..Stroke::default() };
                line.finish()?.stroke(&pen, 1.0)
            }
            Shape::Glyph { id, size } => font::outline(GlyphId(id), size),
            Shape::Drawing { path, size } => art::outline(path, size),
        }
    }
}

impl Mark {
    /// Each is sized to look as heavy as a circle of that radius.
    fn outline(self, radius: f32) -> Option<Path> {
        let around = |corners: u8, reach: [f32; 2], lower: f32| {
            polygon((0..corners).map(|corner| {
                let (sin, cos) = (TAU * f32::from(corner) / f32::from(corners)).sin_cos();
                let reach = radius * reach[usize::from(corner % 2)];
                (reach * sin, radius * lower - reach * cos)
            }))
        };
        match self {
            Mark::Circle => PathBuilder::from_circle(0.0, 0.0, radius),
            Mark::Square => {
                let half = radius * 0.9;
                rounded([-half, -half, half, half], radius * 0.2)
            }
            Mark::Triangle => around(3, [1.25; 2], 0.26),
            Mark::Diamond => around(4, [1.15; 2], 0.0),
            Mark::Star => around(10, [1.2, 0.58], 0.1),
            Mark::Wedge => Mark::Triangle.outline(radius)?.transform(Transform::from_rotate(180.0)),
            Mark::Hexagon => around(6, [1.1; 2], 0.0),
            Mark::Plus => Mark::Cross.outline(radius)?.transform(Transform::from_rotate(45.0)),
            Mark::HalfDisc => {
                let side =
                    [[-0.6, -0.6, -1.15, -0.1, -1.15, 0.6], [-1.15, 0.6, 0.0, 0.6, 0.0, 0.6]];
                mirrored(radius, (0.0, -0.6), side)?.transform(Transform::from_rotate(90.0))
            }
            Mark::Sun => around(16, [1.1, 0.75], 0.0),
            Mark::Heart => mirrored(
                radius,
                (0.0, 0.95),
                [[-0.35, 0.6, -1.0, 0.2, -1.0, -0.35], [-1.0, -1.0, -0.25, -1.1, 0.0, -0.6]],
            ),
            Mark::Drop => mirrored(
                radius,
                (0.0, -1.15),
                [[-0.3, -0.7, -0.8, -0.3, -0.8, 0.2], [-0.8, 0.65, -0.45, 1.0, 0.0, 1.0]],
            ),
            Mark::Leaf => {
                let side = [[-0.5, -0.8, -0.8, -0.5, -0.8, 0.0], [-0.8, 0.5, -0.5, 0.8, 0.0, 1.25]];
                mirrored(radius, (0.0, -1.25), side)?.transform(Transform::from_rotate(45.0))
            }
            Mark::Cross => {
                let (arm, half) = (radius * 1.05 * FRAC_1_SQRT_2, radius * 0.36 * FRAC_1_SQRT_2);
                let quarter =
                    [(0.0, -2.0 * half), (arm - half, -arm - half), (arm + half, half - arm)];
                let turned = |turns: u8| {
                    quarter.map(|point| (0..turns).fold(point, |(x, y): (f32, f32), _| (-y, x)))
                };
                polygon((0..4).flat_map(turned))
            }
        }
    }
}

/// Two curves from `start` make the left half, in radii, and their reflection the right.
fn mirrored(radius: f32, start: (f32, f32), [first, second]: [[f32; 6]; 2]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(start.0, start.1);
    for [x1, y1, x2, y2, x, y] in [first, second] {
        path.cubic_to(x1, y1, x2, y2, x, y);
    }
    path.cubic_to(-second[2], second[3], -second[0], second[1], -first[4], first[5]);
    path.cubic_to(-first[2], first[3], -first[0], first[1], start.0, start.1);
    path.close();
    path.finish()?.transform(Transform::from_scale(radius, radius))
}

fn polygon(mut corners: impl Iterator<Item = (f32, f32)>) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (x, y) = corners.next()?;
    path.move_to(x, y);
    corners.for_each(|(x, y)| path.line_to(x, y));
    path.close();
    path.finish()
}

fn rounded([left, top, right, bottom]: [f32; 4], radius: f32) -> Option<Path> {
    // How far from a corner the control points of a quarter circle lie.
    let near = radius * 0.448;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - near, top, right, top + near, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - near, right - near, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + near, bottom, left, bottom - near, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + near, left + near, top, left + radius, top);
    path.close();
    path.finish()
}

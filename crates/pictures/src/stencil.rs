//! Outlines are rasterised once, into runs of pixels that a canvas then only copies.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use parking_lot::RwLock;
use tiny_skia::{FillRule, Mask, Path, Transform};

use crate::shape::Shape;

/// A pixel is covered by 0 to this many parts. More would crowd the palette, unseen.
pub(crate) const FULL: u8 = 4;
/// Names in ever new scripts must not grow the cache without end.
const MAX_KEPT: usize = 2048;

static KEPT: LazyLock<RwLock<HashMap<Shape, Arc<[Run]>>>> = LazyLock::new(RwLock::default);

/// Equally covered pixels in a row, placed from the shape's origin.
pub(crate) struct Run {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) length: i32,
    pub(crate) cover: u8,
}

pub(crate) fn of(shape: Shape) -> Arc<[Run]> {
    if let Some(kept) = KEPT.read().get(&shape) {
        return kept.clone();
    }
    let runs: Arc<[Run]> = shape.outline().and_then(rasterise).unwrap_or_default().into();
    let mut kept = KEPT.write();
    if kept.len() >= MAX_KEPT {
        kept.clear();
    }
    kept.insert(shape, runs.clone());
    runs
}

fn rasterise(outline: Path) -> Option<Vec<Run>> {
    let bounds = outline.bounds().round_out()?;
    let mut mask = Mask::new(bounds.width(), bounds.height())?;
    let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
    mask.fill_path(&outline, FillRule::Winding, true, to_corner);

    let cover = |alpha: u8| ((u16::from(alpha) * u16::from(FULL) + 127) / 255) as u8;
    let mut runs = Vec::new();
    for (row, y) in mask.data().chunks(bounds.width() as usize).zip(bounds.y()..) {
        let mut x = bounds.x();
        for alike in row.chunk_by(|&left, &right| cover(left) == cover(right)) {
            let run = Run { x, y, length: alike.len() as i32, cover: cover(alike[0]) };
            x += run.length;
            runs.extend((run.cover > 0).then_some(run));
        }
    }
    Some(runs)
}

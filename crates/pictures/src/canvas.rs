//! A picture of one byte a pixel, so that it is quick to paint and quick to compress.

use igroteka_games::scene::Backdrop;

use crate::colour::{Colour, FELT};
use crate::font::Line;
use crate::shape::{Mark, Shape};
use crate::stencil::{self, FULL};

pub(crate) const WIDTH: i32 = 800;
pub(crate) const MARGIN: i32 = 20;

const MAX_BYTES: usize = 80_000;
const PALETTE: usize = 256;
/// Blends for smooth edges stop here, which leaves the rest for pure colours.
const BLENDS_END: usize = 216;
/// A blend this near to a known colour uses that one.
const NEAR_ENOUGH: u32 = 150;

pub(crate) type Point = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    pub(crate) fn around((x, y): Point, width: i32, height: i32) -> Self {
        Self { x: x - width / 2, y: y - height / 2, width, height }
    }

    pub(crate) fn inset(self, by: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by }
    }

    pub(crate) fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }
}

pub(crate) struct Canvas {
    height: i32,
    backdrop: Option<Backdrop>,
    pixels: Vec<u8>,
    palette: Vec<Colour>,
    /// By ink, colour under it and cover.
    blends: Vec<Option<u8>>,
}

impl Canvas {
    /// Bare felt, or the backdrop in its place.
    pub(crate) fn new(height: i32, backdrop: Option<Backdrop>) -> Self {
        Self {
            height,
            backdrop,
            pixels: vec![0; (WIDTH * height) as usize],
            palette: vec![FELT.against(backdrop)],
            blends: vec![None; PALETTE * PALETTE * usize::from(FULL)],
        }
    }

    pub(crate) fn paint(&mut self, shape: Shape, (x, y): Point, colour: Colour) {
        let ink = self.index(colour.against(self.backdrop), 0, PALETTE);
        for run in stencil::of(shape).iter() {
            if !(0..self.height).contains(&(y + run.y)) {
                continue;
            }
            let offset = |x: i32| ((y + run.y) * WIDTH + x.clamp(0, WIDTH)) as usize;
            let pixels = offset(x + run.x)..offset(x + run.x + run.length);
            if run.cover == FULL {
                self.pixels[pixels].fill(ink);
            } else {
                pixels.for_each(|at| self.pixels[at] = self.blend(ink, self.pixels[at], run.cover));
            }
        }
    }

    pub(crate) fn fill_below(&mut self, y: i32, colour: Colour) {
        let ink = self.index(colour.against(self.backdrop), 0, PALETTE);
        self.pixels[(y.clamp(0, self.height) * WIDTH) as usize..].fill(ink);
    }

    pub(crate) fn panel(&mut self, rect: Rect, radius: i32, colour: Colour) {
        let shape = Shape::Panel { width: rect.width, height: rect.height, radius };
        self.paint(shape, (rect.x, rect.y), colour);
    }

    /// A panel with a border of `thickness` inside its edge.
    pub(crate) fn framed(
        &mut self,
        rect: Rect,
        radius: i32,
        (thickness, border): (i32, Colour),
        fill: Colour,
    ) {
        self.panel(rect, radius, border);
        self.panel(rect.inset(thickness), (radius - thickness).max(2), fill);
    }

    pub(crate) fn mark(&mut self, mark: Mark, centre: Point, radius: i32, colour: Colour) {
        self.paint(Shape::Mark { mark, radius }, centre, colour);
    }

    /// `y` is halfway up the capitals.
    pub(crate) fn write(&mut self, line: &Line, (x, y): Point, colour: Colour) {
        for &(offset, glyph) in &line.glyphs {
            self.paint(glyph, (x + offset, y + line.cap_height / 2), colour);
        }
    }

    pub(crate) fn write_centred(&mut self, line: &Line, (x, y): Point, colour: Colour) {
        self.write(line, (x - line.width / 2, y), colour);
    }

    pub(crate) fn label(&mut self, text: &str, size: i32, centre: Point, colour: Colour) {
        self.write_centred(&Line::new(text, size), centre, colour);
    }

    /// Only a huge hand is worth the slower compressor.
    pub(crate) fn into_png(self) -> Vec<u8> {
        let quick = self.encode(png::Compression::Fastest);
        if quick.len() <= MAX_BYTES { quick } else { self.encode(png::Compression::Balanced) }
    }

    fn encode(&self, compression: png::Compression) -> Vec<u8> {
        let mut png = Vec::with_capacity(64 * 1024);
        let mut encoder = png::Encoder::new(&mut png, WIDTH as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.iter().flat_map(|colour| colour.0).collect::<Vec<_>>());
        encoder.set_compression(compression);
        // Most rows repeat the one above, and runs of zeros are what the fast compressor is good at.
        encoder.set_filter(png::Filter::Up);
        let written = encoder.write_header().and_then(|mut png| png.write_image_data(&self.pixels));
        debug_assert!(written.is_ok(), "the sizes agree, and memory takes any write");
        png
    }

    fn blend(&mut self, ink: u8, under: u8, cover: u8) -> u8 {
        let (ink, under) = (usize::from(ink), usize::from(under));
        let slot = (ink * PALETTE + under) * usize::from(FULL) + usize::from(cover);
        self.blends[slot].unwrap_or_else(|| {
            let mixed = self.palette[under].mix(self.palette[ink], cover, FULL);
            let index = self.index(mixed, NEAR_ENOUGH, BLENDS_END);
            *self.blends[slot].insert(index)
        })
    }

    /// Adds `colour` unless one within `tolerance` is known or the palette has reached `limit`.
    fn index(&mut self, colour: Colour, tolerance: u32, limit: usize) -> u8 {
        let distances = self.palette.iter().map(|known| known.distance(colour));
        let (distance, nearest) = distances.zip(0..=u8::MAX).min().unwrap_or_default();
        if distance <= tolerance || self.palette.len() >= limit {
            return nearest;
        }
        self.palette.push(colour);
        (self.palette.len() - 1) as u8
    }
}

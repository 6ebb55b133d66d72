//! One embedded face, and what to do with text that it cannot draw or that does not fit.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::shape::Shape;

static FACE: LazyLock<Option<Face<'static>>> =
    LazyLock::new(|| Face::parse(dejavu::sans_condensed::bold(), 0).ok());

const UNITS_PER_EM: i32 = 2048;
const CAP_HEIGHT: i32 = 1493;

/// Text laid out on one line.
pub(crate) struct Line {
    /// Each with its distance from the line's start.
    pub(crate) glyphs: Vec<(i32, Shape)>,
    pub(crate) width: i32,
    pub(crate) cap_height: i32,
}

impl Line {
    pub(crate) fn new(text: &str, size: i32) -> Self {
        let pixels = |units: i32| (units * size + UNITS_PER_EM / 2) / UNITS_PER_EM;
        let mut pen = 0;
        let place = |(id, advance): (GlyphId, u16)| {
            let start = pixels(pen);
            pen += i32::from(advance);
            (start, Shape::Glyph { id: id.0, size })
        };
        let glyphs = text.chars().filter_map(glyph).map(place).collect();
        Self { glyphs, width: pixels(pen), cap_height: pixels(CAP_HEIGHT) }
    }

    /// Breaks at spaces, into as many lines as it takes.
    pub(crate) fn wrapped(text: &str, size: i32, width: i32) -> Vec<Self> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            let has_room =
                |line: &&mut String| Self::new(&format!("{line} {word}"), size).width <= width;
            match lines.last_mut().filter(has_room) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.to_owned()),
            }
        }
        lines.iter().map(|line| Self::fitted(line, size, width)).collect()
    }

    /// Shrinks by up to a fifth to fit `width`, and then cuts the text short.
    pub(crate) fn fitted(text: &str, size: i32, width: i32) -> Self {
        let small = size * 4 / 5;
        let whole = [size, size * 9 / 10, small].into_iter().map(|size| Self::new(text, size));
        let cut = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
        let mut tries = whole.chain(cut.map(|text| Self::new(&text, small)));
        tries.find(|line| line.width <= width).unwrap_or_else(|| Self::new("", size))
    }
}

/// A name without what the face cannot draw; `None` if too little is left to know it by.
pub(crate) fn drawable(name: &str) -> Option<String> {
    let kept: String = name.chars().filter(|&c| glyph(c).is_some()).collect();
    let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
    let kept = kept.split_whitespace().collect::<Vec<_>>().join(" ");
    (!kept.is_empty() && letters(&kept) * 2 >= letters(name)).then_some(kept)
}

fn glyph(c: char) -> Option<(GlyphId, u16)> {
    // The face has these scripts, but they need joining or run from the right, which `Line` cannot do.
    let needs_shaping =
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}');
    let invisible = matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let face = FACE.as_ref().filter(|_| !needs_shaping && !invisible)?;
    let id = face.glyph_index(c)?;
    Some((id, face.glyph_hor_advance(id)?))
}

pub(crate) fn outline(id: GlyphId, size: i32) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    FACE.as_ref()?.outline_glyph(id, &mut pen)?;
    let scale = size as f32 / UNITS_PER_EM as f32;
    pen.0.finish()?.transform(Transform::from_scale(scale, -scale))
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_what_can_be_drawn_or_is_given_up() {
        for (name, drawn) in [
            ("Аня Ёж", Some("Аня Ёж")),
            ("Zoë 🦊 Łuk", Some("Zoë Łuk")),
            ("Wei 李", Some("Wei")),
            ("42", Some("42")),
            ("李小龙 2", None),
            ("محمد", None),
            ("👨‍👩‍👧", None),
        ] {
            assert_eq!(drawable(name).as_deref(), drawn, "{name}");
        }
    }

    #[test]
    fn a_long_name_is_cut_to_fit() {
        let line = Line::fitted(&"Щ".repeat(32), 30, 200);
        assert!((170..=200).contains(&line.width), "{}", line.width);
    }
}

//! Seeded damage to valid input, which reaches further into a parser than random bytes do.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

#[rustfmt::skip]
const SPLINTERS: [&str; 22] = [
    "\0", "\"", "\\", "\\ud800", "{", "]", ":", " ", "/", "/../", "%", "%00", "@", "=", "-1",
    "99999999999999999999", "1e999", "я", "👨‍👩‍👧", "\u{202e}", "\u{1b}[2J", "<b>&",
];

pub(super) struct Noise(StdRng);

impl Noise {
    pub(super) fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    pub(super) fn one_in(&mut self, chances: u32) -> bool {
        self.0.random_ratio(1, chances)
    }

    pub(super) fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        items.choose(&mut self.0).unwrap()
    }

    /// `bytes` cut, flipped, swollen or spliced, one to three times.
    pub(super) fn garble(&mut self, bytes: impl Into<Vec<u8>>) -> Vec<u8> {
        let mut bytes = bytes.into();
        for _ in 0..self.0.random_range(1..=3) {
            let start = self.0.random_range(0..=bytes.len());
            let end = bytes.len().min(start + self.0.random_range(0..4));
            let splinter = *self.pick(&SPLINTERS);
            let patch = match self.0.random_range(0..100) {
                0 => splinter.repeat(self.0.random_range(1..40_000)).into_bytes(),
                1..10 => {
                    bytes.truncate(start);
                    continue;
                }
                10..30 => vec![self.0.random()],
                30..45 => Vec::new(),
                _ => splinter.into(),
            };
            bytes.splice(start..end, patch);
        }
        bytes
    }

    pub(super) fn garble_text(&mut self, text: &str) -> String {
        String::from_utf8_lossy(&self.garble(text)).into_owned()
    }

    /// JSON with one part of the wrong shape or size, or else no longer JSON.
    pub(super) fn spoil(&mut self, mut json: Value) -> Vec<u8> {
        if self.one_in(3) {
            return self.garble(json.to_string());
        }
        self.spoil_part(&mut json);
        json.to_string().into_bytes()
    }

    fn spoil_part(&mut self, json: &mut Value) {
        let part = json.as_object_mut().and_then(|fields| fields.values_mut().choose(&mut self.0));
        match part {
            Some(part) if !self.one_in(10) => self.spoil_part(part),
            _ => *json = self.in_place_of(json),
        }
    }

    fn in_place_of(&mut self, json: &Value) -> Value {
        match json {
            Value::String(text) if !self.one_in(4) => self.garble_text(text).into(),
            Value::Number(_) if !self.one_in(4) => {
                let edges =
                    json!([-1, 0, 7, 255, 256, 0.5, u32::MAX, i64::MIN, i64::MAX, u64::MAX]);
                self.pick(edges.as_array().unwrap()).clone()
            }
            _ => {
                let shapes = json!([null, true, -1, "", [], {}, [json], { "type": json }]);
                self.pick(shapes.as_array().unwrap()).clone()
            }
        }
    }
}

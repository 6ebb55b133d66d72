//! Draws one viewer's table as a PNG: large type and thick lines, for a phone and for JPEG.

mod canvas;
mod cards;
mod colour;
mod font;
mod games;
mod lobby;
mod players;
mod scene;
mod shape;
mod stencil;

pub use scene::Scene;

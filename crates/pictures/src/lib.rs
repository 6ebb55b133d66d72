//! Draws one viewer's table as a PNG: large type and thick lines, for a phone and for JPEG.

mod art;
mod canvas;
mod colour;
mod cover;
mod faces;
mod font;
mod grid;
mod hand;
mod invitation;
mod lobby;
mod own_part;
mod picture;
mod players;
mod podium;
mod row;
mod shape;
mod stencil;
mod story;
mod table;
mod word_tile;

pub use invitation::INVITATION_SIZE;
pub use own_part::blank_png;
pub use picture::Picture;

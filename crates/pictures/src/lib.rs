//! Draws a view of the table as a PNG.

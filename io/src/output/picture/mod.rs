//! Pictures in SVG: a legend, and panels under one another.
//!
//! They are the same bytes on every machine. No font is measured, and no float goes through a
//! function that the system rounds in its own way, such as a logarithm.

mod axis;
mod bars;
mod extremes;
mod lines;
mod page;
mod pens;
mod plot;
mod scatter;
mod series;
mod trace;

pub use axis::{coordinate, covering};
pub use bars::{Bar, BarPanel, FIXED_REACH, Limit, draw_bars};
pub use extremes::Extremes;
pub use lines::{Along, LinePanel, LineStyle, draw_lines};
pub use plot::Level;
pub use series::Series;

/// A month of days fits, and the axes alone leave half of a picture's bytes for its lines.
pub const MOST_PANELS: usize = 36;
pub const MOST_STATISTICS: usize = pens::STATISTICS.len();

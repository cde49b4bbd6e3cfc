//! The colours. Any two in one picture also differ in grey: by lightness, dashes or shape.

use plotters::style::RGBColor;

#[derive(Clone, Copy)]
pub struct Pen {
    /// No other pen has it, if this one has dashes.
    pub colour: RGBColor,
    pub width: u32,
    /// The lengths of its dashes and gaps, or nothing.
    pub dashes: &'static str,
}

const fn colour(hex: u32) -> RGBColor {
    let [_, red, green, blue] = hex.to_be_bytes();
    RGBColor(red, green, blue)
}

const fn pen(hex: u32, width: u32, dashes: &'static str) -> Pen {
    Pen {
        colour: colour(hex),
        width,
        dashes,
    }
}

pub const TEXT: RGBColor = colour(0x222222);
pub const GRID: RGBColor = colour(0xececec);
pub const KEPT: RGBColor = colour(0x92bce0);
pub const CUT: RGBColor = colour(0xb8430e);
pub const SPIKE: RGBColor = colour(0xb0004f);
pub const FAR: RGBColor = colour(0xc81e1e);
pub const LIMIT: Pen = pen(0x111111, 2, "5 3");
pub const READINGS: Pen = pen(0xa8a8a8, 1, "");
/// A dark and a middling one each of solid, dashed and dotted.
pub const STATISTICS: [Pen; 6] = [
    pen(0x0b3c7a, 2, ""),
    pen(0xdd6b00, 2, ""),
    pen(0x004d33, 2, "8 3"),
    pen(0x2b8fd6, 2, "8 3"),
    pen(0x4b1a6b, 2, "2 2"),
    pen(0x8f8f00, 2, "2 2"),
];

//! The page that `plotters` draws on, from the top down: the title and the legend, then headings and frames.

use std::ops::Range;

use plotters::coord::{
    Shift,
    ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter},
};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{
    axis::Axis,
    pens::{self, Pen},
};
use crate::output::{escaped, shortened, width};

pub const WIDTH: i32 = 960;
const MARGIN: i32 = 16;
/// Fonts differ, so this is what a character takes in a wide one.
const CHARACTER: i32 = 8;
pub const LINE: i32 = 18;
/// Under a frame, for its labels and its name.
const FOOT: i32 = 42;
/// Longer text loses its middle.
const LONGEST_TEXT: i32 = 110 * CHARACTER;
/// A line of the title holds this much, measured as plain text.
const TITLE_ROOM: i32 = 72 * CHARACTER;
const MOST_TITLE_LINES: usize = 3;
const NEVER_FAILS: &str = "a string takes any drawing";

pub type Pixel = (i32, i32);

/// What marks a point, or stands in the legend.
#[derive(Clone, Copy)]
pub enum Symbol {
    Line(Pen),
    Swatch(RGBColor),
    Dot(RGBColor),
    /// With its radius.
    Ring(u32),
    /// Whether it points up.
    Arrow(RGBColor, bool),
}

pub struct Page<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    /// Where each frame starts.
    left: i32,
    /// All above it is taken.
    top: i32,
}

/// The pixels of the places 0 and 1 on each axis.
#[derive(Clone, Copy)]
pub struct Frame {
    pub x: (i32, i32),
    pub y: (i32, i32),
}

impl Frame {
    pub fn at(&self, x: f64, y: f64) -> Pixel {
        (pixel(x, self.x), pixel(y, self.y))
    }
}

fn pixel(place: f64, (from, to): (i32, i32)) -> i32 {
    from + (place * f64::from(to - from)).round() as i32
}

/// The pixels that `text` takes at most, in usual fonts.
pub fn length(text: &str) -> i32 {
    text.chars().map(size).sum()
}

fn size(character: char) -> i32 {
    let columns = width(character.encode_utf8(&mut [0; 4])).max(1) as i32;
    let capital = match character {
        'M' | 'W' => 4,
        _ => 2 * i32::from(character.is_uppercase()),
    };
    CHARACTER * columns + capital
}

/// `text` in at most `room` pixels, and in characters that XML allows and a reader can see.
fn fitted(text: &str, room: i32) -> String {
    let text = escaped(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    shortened(&text, room as usize, |text| length(text) as usize)
}

/// The start of `text` that fits in `room` pixels, up to a space if there is one, and the rest.
fn first_line(text: &str, room: i32) -> (&str, &str) {
    let mut taken = 0;
    let overflows = |character: char| {
        taken += size(character);
        taken > room
    };
    let end = text
        .find(overflows)
        .map(|end| text[..end].rfind(' ').unwrap_or(end));
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    (line, rest.trim_start())
}

fn font(pixels: f64, style: FontStyle) -> TextStyle<'static> {
    // The backend divides every size by this.
    FontDesc::new(FontFamily::SansSerif, pixels * 1.24, style).color(&pens::TEXT)
}

fn plain() -> TextStyle<'static> {
    font(12.0, FontStyle::Normal)
}

impl Page<'_> {
    /// The whole file, with what `draw` puts under the legend. The frames leave room for `y_axes`.
    pub fn svg<'y>(
        title: &str,
        legend: &[(Symbol, String)],
        y_axes: impl Iterator<Item = &'y Axis>,
        draw: impl FnOnce(&mut Page<'_>),
    ) -> String {
        let labels = y_axes.flat_map(|axis| &axis.ticks);
        let longest = labels.map(|(_, label)| length(label)).max().unwrap_or(0);
        let mut drawn = String::new();
        let mut page = Page {
            area: SVGBackend::with_string(&mut drawn, (WIDTH as u32, 1 << 20)).into_drawing_area(),
            left: MARGIN + LINE + longest + 12,
            top: MARGIN,
        };
        page.title(title);
        page.legend(legend);
        draw(&mut page);
        let height = page.top + MARGIN;
        drop(page);

        // The backend wants the height before it is known, and cannot be told of dashes or joins.
        let (_, body) = drawn.split_once('\n').expect("the first tag has a line");
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {WIDTH} {height}\" stroke-linejoin=\"round\">\n\
             <rect width=\"{WIDTH}\" height=\"{height}\" fill=\"#FFFFFF\"/>\n{body}"
        );
        let all_pens = pens::STATISTICS.iter().chain([&pens::LIMIT]);
        for Pen { colour, dashes, .. } in all_pens.filter(|pen| !pen.dashes.is_empty()) {
            // Quotes in a user's text are escaped, so it never looks like this.
            let stroke = format!(
                "stroke=\"#{:02X}{:02X}{:02X}\"",
                colour.0, colour.1, colour.2
            );
            svg = svg.replace(&stroke, &format!("{stroke} stroke-dasharray=\"{dashes}\""));
        }
        svg
    }

    fn title(&mut self, title: &str) {
        let title = Vec::from_iter(title.split_whitespace()).join(" ");
        let (mut rest, bold) = (&*fitted(&title, i32::MAX), font(18.0, FontStyle::Bold));
        for nth in 1..=MOST_TITLE_LINES {
            if rest.is_empty() {
                break;
            }
            let line;
            (line, rest) = match nth {
                MOST_TITLE_LINES => (rest, ""),
                _ => first_line(rest, TITLE_ROOM),
            };
            let drawn = (self.area).draw_text(&fitted(line, TITLE_ROOM), &bold, (MARGIN, self.top));
            drawn.expect(NEVER_FAILS);
            self.top += if rest.is_empty() { 2 * LINE } else { LINE + 6 };
        }
    }

    fn legend(&mut self, entries: &[(Symbol, String)]) {
        let mut x = MARGIN;
        for (symbol, text) in entries {
            let (text, indent) = (fitted(text, LONGEST_TEXT / 2), 34);
            if x + indent + length(&text) > WIDTH {
                (x, self.top) = (MARGIN, self.top + LINE);
            }
            self.symbol(*symbol, (x + 14, self.top + 5));
            self.text(&text, (x + indent, self.top), HPos::Left);
            x += indent + length(&text) + 12;
        }
        self.top += LINE;
    }

    /// Starts a panel.
    pub fn heading(&mut self, title: &str, facts: &str) {
        self.top += LINE;
        let (title, bold) = (
            fitted(title, LONGEST_TEXT * 7 / 8),
            font(14.0, FontStyle::Bold),
        );
        let drawn = self.area.draw_text(&title, &bold, (MARGIN, self.top));
        drawn.expect(NEVER_FAILS);
        self.top += LINE;
        self.remark(facts);
    }

    /// Adds a line of text, or several if it must be broken after a comma.
    pub fn remark(&mut self, text: &str) {
        let mut lines = vec![String::new()];
        for part in text.split_inclusive(", ") {
            match lines.last_mut() {
                Some(line) if length(line) + length(part) <= LONGEST_TEXT => *line += part,
                _ => lines.push(part.to_owned()),
            }
        }
        for line in lines {
            self.text(line.trim_end(), (MARGIN, self.top), HPos::Left);
            self.top += LINE;
        }
    }

    /// Leaves a line free.
    pub fn skip(&mut self) {
        self.top += LINE;
    }

    /// Adds two axes and their grid. Unless it `is_last` in its panel, `x` goes without labels.
    pub fn frame(&mut self, x: &Axis, y: &Axis, height: i32, is_last: bool) -> Frame {
        let foot = if is_last { FOOT } else { 0 };
        let size = (WIDTH - 3 * MARGIN, height + foot);
        let area = self.area.clone().shrink((MARGIN, self.top + 4), size);
        self.top += height + foot + 12;

        // A label that the edge of the page would cut shows another number.
        let mut x = x.clone();
        x.ticks.retain(|(place, label)| {
            let middle = pixel(*place, (self.left, MARGIN + size.0));
            2 * middle.min(WIDTH - middle) >= length(label)
        });
        let mut chart = ChartBuilder::on(&area)
            .x_label_area_size(foot)
            .y_label_area_size(self.left - MARGIN)
            .build_cartesian_2d(x.clone(), y.clone())
            .expect(NEVER_FAILS);
        chart
            .configure_mesh()
            .x_desc(fitted(&x.name, LONGEST_TEXT))
            .y_desc(fitted(&y.name, height * 8 / 7))
            .label_style(plain())
            .axis_style(pens::TEXT)
            .bold_line_style(pens::GRID)
            .set_all_tick_mark_size(4)
            .draw()
            .expect(NEVER_FAILS);
        let (x, y) = chart.plotting_area().get_pixel_range();
        Frame {
            x: (x.start, x.end - 1),
            y: (y.end - 1, y.start),
        }
    }

    /// Writes `text` under `at`.
    pub fn text(&self, text: &str, at: Pixel, side: HPos) {
        let style = plain().pos(Pos::new(side, VPos::Top));
        let drawn = self.area.draw_text(&fitted(text, LONGEST_TEXT), &style, at);
        drawn.expect(NEVER_FAILS);
    }

    /// Writes `text` on a pale ground, through which lines still show, from the upper left corner `at`.
    pub fn label(&self, text: &str, (x, y): Pixel) {
        let corners = [(x, y - 1), (x + length(text), y + 12)];
        let ground = Rectangle::new(corners, WHITE.mix(0.6).filled());
        self.area.draw(&ground).expect(NEVER_FAILS);
        self.text(text, (x + 2, y), HPos::Left);
    }

    pub fn line(&self, pixels: Vec<Pixel>, pen: Pen) {
        let line = PathElement::new(pixels, pen.colour.stroke_width(pen.width));
        self.area.draw(&line).expect(NEVER_FAILS);
    }

    /// Fills from the upper left to the lower right of `corners`.
    pub fn block(&self, corners: [Pixel; 2], colour: RGBColor) {
        let block = Rectangle::new(corners, colour.filled());
        self.area.draw(&block).expect(NEVER_FAILS);
    }

    pub fn symbol(&self, symbol: Symbol, (x, y): Pixel) {
        let circle = |radius, style| self.area.draw(&Circle::new((x, y), radius, style));
        let drawn = match symbol {
            Symbol::Line(pen) => return self.line(vec![(x - 14, y), (x + 14, y)], pen),
            Symbol::Swatch(colour) => {
                return self.block([(x - 14, y - 6), (x + 14, y + 6)], colour);
            }
            Symbol::Dot(colour) => circle(2, colour.filled()),
            // The white edge shows it on a dark line too.
            Symbol::Ring(radius) => circle(radius, WHITE.stroke_width(4))
                .and(circle(radius, pens::SPIKE.stroke_width(2))),
            Symbol::Arrow(colour, is_up) => {
                let rise = if is_up { 4 } else { -4 };
                let corners = [(x, y - rise), (x - 5, y + rise), (x + 5, y + rise)];
                self.area.draw(&Polygon::new(corners, colour))
            }
        };
        drawn.expect(NEVER_FAILS);
    }
}

/// To `plotters`, the values of an axis are the numbers of its ticks. Its own choice of ticks
/// takes logarithms, and knows no zones and no exact edges.
impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = usize;

    fn map(&self, &nth: &usize, pixels: (i32, i32)) -> i32 {
        pixel(self.ticks[nth].0, pixels)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<usize> {
        let is_labelled = !hint.weight().allow_light_points();
        self.range().filter(|_| is_labelled).collect()
    }

    fn range(&self) -> Range<usize> {
        0..self.ticks.len()
    }
}

impl ValueFormatter<usize> for Axis {
    fn format_ext(&self, &nth: &usize) -> String {
        self.ticks[nth].1.clone()
    }
}

//! A histogram as text: one bin a line, with the tails in a lighter shade.

use clap::builder::styling::{AnsiColor, Style};

use super::{bins::Bin, bins::Histogram, bins::Mark};
use crate::cli::args::Hist;
use crate::cli::picture::value_counts;
use crate::number::Decimal;
use crate::output::{Paint, Target, escaped};

const KEPT: &str = "█";
const TAIL: &str = "░";
/// The width of a file, and the most that is used of a terminal.
const FILE_COLUMNS: usize = 80;
const MOST_COLUMNS: usize = 100;
/// On a narrow terminal, lines wrap before bars get shorter than this.
const SHORTEST_FULL_BAR: usize = 10;

pub struct Canvas<'a> {
    args: &'a Hist,
    paint: Paint,
    columns: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(args: &'a Hist, target: &Target) -> Self {
        Self {
            args,
            paint: target.paint,
            columns: (target.screen_width.unwrap_or(FILE_COLUMNS)).min(MOST_COLUMNS),
        }
    }

    pub fn draw(&self, title: &str, histogram: &Histogram) -> String {
        let cut = format!("{} {}", self.tail(1), self.args.cut.1);
        let mut text = format!(
            "{}: {}\n",
            self.paint.styled(Style::new().bold(), &escaped(title)),
            facts(histogram, self.args, &cut)
        );
        let labels = labels(histogram, self.args.common.output.decimals);
        let remarks = Vec::from_iter((0..labels.len()).map(|bin| self.remark(histogram, bin)));
        let lines = || histogram.bins.iter().zip(&labels).zip(&remarks);
        // The longest bars that leave every line its room, and room for a sliver of each shade.
        let scales = lines().map(|((bin, label), remark)| {
            let room = (self.columns).saturating_sub(label.len() + remark.chars().count() + 3);
            room.max(SHORTEST_FULL_BAR) as f64 / bin.count as f64
        });
        let scale = scales.fold(f64::MAX, f64::min);
        for ((bin, label), remark) in lines() {
            let line = format!("{label}{}{remark}", self.bar(bin, scale));
            text.extend([line.trim_end(), "\n"]);
        }
        text
    }

    fn remark(&self, histogram: &Histogram, bin: usize) -> String {
        let limit = |mark: &Mark| mark.limit.text(self.args.common.output.decimals);
        match &histogram.marks {
            Some([low, high]) if low.bin == bin && high.bin == bin => {
                format!(" < limits {} and {}", limit(low), limit(high))
            }
            Some([low, _]) if low.bin == bin => format!(" < low limit {}", limit(low)),
            Some([_, high]) if high.bin == bin => format!(" < high limit {}", limit(high)),
            _ => String::new(),
        }
    }

    /// No part of a bar that holds a sample is too short to see.
    fn bar(&self, bin: &Bin, scale: f64) -> String {
        let length =
            |count: u128| ((count as f64 * scale).round() as usize).max((count > 0).into());
        let [low, high] = bin.tails;
        let kept = KEPT.repeat(length(bin.count - low - high));
        self.tail(length(low)) + &kept + &self.tail(length(high))
    }

    fn tail(&self, length: usize) -> String {
        self.paint
            .styled(AnsiColor::Red.on_default(), &TAIL.repeat(length))
            .into_owned()
    }
}

/// How many values there are, and what the cut takes. It is called `cut` if it has limits.
pub fn facts(histogram: &Histogram, args: &Hist, cut: &str) -> String {
    let counts = value_counts(histogram.count, histogram.missing);
    let size = |mark: &Mark| histogram.size(mark.tail).text(args.common.output.decimals);
    match &histogram.marks {
        Some([low, high]) => format!(
            "{counts}, {cut} cuts {}{} low and {} high",
            histogram.weight_exponent.map_or("", |_| "a weight of "),
            size(low),
            size(high)
        ),
        None if histogram.count > 0 => format!("{counts}, {} has no limits here", args.cut.1),
        None => counts,
    }
}

/// The range and count of each bin, all of one width.
fn labels(histogram: &Histogram, decimals: Option<u32>) -> Vec<String> {
    // Rounding an edge would move samples to its other side.
    let edge_text = Decimal::full_text;
    let parts = |bin: &Bin| {
        let (from, link, to) = match (bin.from.map(edge_text), bin.to.map(edge_text)) {
            (Some(only), Some(_)) if histogram.is_discrete => (String::new(), "", only),
            (Some(from), Some(to)) => (from, "to", to),
            (Some(from), None) => (String::new(), ">=", from),
            (None, to) => (String::new(), "<", to.unwrap_or_default()),
        };
        let count = histogram.size(bin.count).text(decimals);
        [from, link.to_owned(), to, count]
    };
    let parts = Vec::from_iter(histogram.bins.iter().map(parts));
    let widest = |nth: usize| parts.iter().map(|part| part[nth].len()).max().unwrap_or(0);
    // A part that no bin has takes no room.
    let [a, b, c, d] = [0, 1, 2, 3].map(|nth| widest(nth) + usize::from(widest(nth) > 0));
    let label =
        |[from, link, to, n]: &[String; 4]| format!("{from:>a$}{link:>b$}{to:>c$} {n:>d$} ");
    parts.iter().map(label).collect()
}

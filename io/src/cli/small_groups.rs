//! The note that a share was too small to cut anything.

use super::{
    console::Console,
    grammar::{CutArg, Ratio, Rule},
};

/// Watches the sizes of the groups, windows or rows that some cuts are applied to.
pub struct SmallGroups {
    /// Each share cut's spelling, and the fewest values of which it cuts one from each of its sides.
    cuts: Vec<(String, usize)>,
    smallest: usize,
}

impl SmallGroups {
    pub fn new<'a>(cuts: impl IntoIterator<Item = &'a CutArg>) -> Self {
        let needs = |cut: &CutArg| match cut.rule {
            Rule::Shares(low, high) => Some((cut.to_string(), fewest(low, high))),
            _ => None,
        };
        Self {
            cuts: cuts.into_iter().filter_map(needs).collect(),
            smallest: usize::MAX,
        }
    }

    pub fn see(&mut self, size: usize) {
        if size > 0 {
            self.smallest = self.smallest.min(size);
        }
    }

    /// Gives the note if it is due and has not been given. `unit` names what was seen.
    pub fn report(&mut self, unit: &str, console: &Console) {
        let idle = self
            .cuts
            .iter()
            .filter(|(_, fewest)| self.smallest < *fewest);
        let Some(needed) = idle.clone().map(|(_, fewest)| *fewest).max() else {
            return;
        };
        let mut names: Vec<_> = idle.map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let verb = if names.len() == 1 { "cuts" } else { "cut" };
        console.note(format_args!(
            "{} {verb} nothing from a tail of a {unit} with fewer than {needed} values, \
             and one has {}; a count such as n1 always cuts",
            names.join(" and "),
            self.smallest,
        ));
        self.cuts.clear();
    }
}

fn fewest(low: Ratio, high: Ratio) -> usize {
    let of_side = |share: Ratio| match share.numerator {
        0 => 0,
        numerator => share.denominator.div_ceil(numerator) as usize,
    };
    // 50% a side always keeps the middle one or two.
    let is_median = low == high && low.denominator == 2;
    of_side(low).max(of_side(high)) + usize::from(is_median)
}

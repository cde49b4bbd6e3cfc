//! The note that a share was too small to cut anything.

use winsor_core::Cut;

use winsor_engine::Spelled;

use super::console;

/// Watches the sizes of the groups, windows or rows that some cuts are applied to.
pub struct SmallGroups {
    /// Each share cut's spelling, and the fewest values of which it cuts one from each of its sides.
    cuts: Vec<(String, usize)>,
    smallest: usize,
}

impl SmallGroups {
    pub fn new(cuts: impl IntoIterator<Item = Cut>) -> Self {
        let needs = |cut: Cut| Some((cut.to_string(), cut.fewest_to_cut()?));
        Self {
            cuts: cuts.into_iter().filter_map(needs).collect(),
            smallest: usize::MAX,
        }
    }

    pub fn of_stats(stats: &[Spelled]) -> Self {
        Self::new(stats.iter().filter_map(|stat| Some(stat.cut()?.cut)))
    }

    #[inline]
    pub fn see(&mut self, size: usize) {
        if size > 0 {
            self.smallest = self.smallest.min(size);
        }
    }

    pub fn see_count(&mut self, count: u64) {
        self.see(count.try_into().unwrap_or(usize::MAX));
    }

    /// Sees `size`, and gives the note at once if that makes it due.
    #[inline]
    pub fn see_and_report(&mut self, size: usize, unit: &str) {
        if size < self.smallest {
            self.see(size);
            self.report(unit);
        }
    }

    /// Gives the note if it is due and has not been given. `unit` names what was seen.
    pub fn report(&mut self, unit: &str) {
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
        console::note(format_args!(
            "{} {verb} nothing from a tail of a {unit} with fewer than {needed} values, \
             and one has {}; a count such as n1 always cuts",
            names.join(" and "),
            self.smallest,
        ));
        self.cuts.clear();
    }
}

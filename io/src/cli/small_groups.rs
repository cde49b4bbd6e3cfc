//! The note that there were too few values for a share or for sigma clipping to cut any.

use winsor_core::Cut;

use winsor_engine::Spelled;

use super::console;

/// Watches the sizes of the groups, windows or rows that some cuts are applied to.
pub struct SmallGroups {
    /// Each such cut that has had no note, and the fewest values that it needs.
    cuts: Vec<(Cut, usize)>,
    smallest: usize,
}

impl SmallGroups {
    pub fn new(cuts: impl IntoIterator<Item = Cut>) -> Self {
        let needs = |cut: Cut| Some((cut, cut.fewest_to_cut()?));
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

    /// Gives the note of each cut, if it is due and has not been given. `unit` names what was seen.
    pub fn report(&mut self, unit: &str) {
        let smallest = self.smallest;
        while let Some(&(cut, needed)) = self.cuts.iter().find(|(_, needed)| smallest < *needed) {
            // Sigma clipping drops an infinity from a group of any size.
            let what = match cut.has_scale() {
                true => "nothing finite from",
                false => "nothing from a tail of",
            };
            console::note(format_args!(
                "{cut} cuts {what} a {unit} with fewer than {needed} values, \
                 and one has {smallest}; a count such as n1 always cuts"
            ));
            self.cuts.retain(|&(other, _)| other != cut);
        }
    }
}

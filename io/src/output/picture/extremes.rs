//! Finds the few values that lie so far out that they would flatten the rest, in bounded memory.

/// At most one value in this many can be far on a side, and no more than `MOST_FAR`.
const RARITY: u64 = 20;
const MOST_FAR: usize = 1000;
/// Among fewer values, a wide gap is no surprise.
const FEWEST_VALUES: u64 = 8;
/// A value is far if it lies over this many ranges of the bulk away from it.
const REACH: f64 = 3.0;

/// The lowest and the highest of some finite values.
#[derive(Default)]
pub struct Extremes {
    count: u64,
    /// The lowest values with their signs turned, and the highest.
    sides: [Highest; 2],
}

#[derive(Default)]
struct Highest {
    /// The highest `MOST_FAR + 1` values are among them.
    values: Vec<f64>,
    /// No value up to this is needed any more.
    floor: Option<f64>,
    /// The highest of all, and how often it came.
    top: Option<(f64, u64)>,
}

impl Highest {
    #[inline]
    fn add(&mut self, value: f64, copies: u64) {
        match &mut self.top {
            Some((top, ties)) if value == *top => *ties = ties.saturating_add(copies),
            Some((top, _)) if value < *top => {}
            top => *top = Some((value, copies)),
        }
        if self.floor.is_some_and(|floor| value <= floor) {
            return;
        }
        let copies = copies.min(MOST_FAR as u64 + 1) as usize;
        self.values.resize(self.values.len() + copies, value);
        if self.values.len() > 2 * MOST_FAR {
            (self.values).select_nth_unstable_by(MOST_FAR, |a, b| b.total_cmp(a));
            self.values.truncate(MOST_FAR + 1);
            self.floor = Some(self.values[MOST_FAR]);
        }
    }

    fn descending(&self) -> Vec<f64> {
        let mut values = self.values.clone();
        values.sort_unstable_by(|a, b| b.total_cmp(a));
        values
    }
}

impl Extremes {
    /// Passes over a `value` that is not finite.
    #[inline]
    pub fn add(&mut self, value: f64, copies: u64) {
        if value.is_finite() && copies > 0 {
            self.count = self.count.saturating_add(copies);
            self.sides[0].add(-value, copies);
            self.sides[1].add(value, copies);
        }
    }

    /// The least and the greatest value.
    pub fn ends(&self) -> Option<[f64; 2]> {
        Some([-self.sides[0].top?.0, self.sides[1].top?.0])
    }

    /// The ends of the values that are not far, unless none is. All within `known` belongs to the bulk.
    ///
    /// The bulk starts as all but the outermost few, and takes in each next value that is no further
    /// from it than it is wide. So it follows a long tail, and stops at a gap.
    pub fn near_ends(&self, known: Option<[f64; 2]>) -> Option<[f64; 2]> {
        // The dry hours must not make every shower rare.
        let ties = self.sides.iter().filter_map(|side| side.top);
        let varied = ties.fold(self.count, |rest, top| rest.saturating_sub(top.1 - 1));
        if varied < FEWEST_VALUES {
            return None;
        }
        let share = |count: u64| (count / RARITY).clamp(1, MOST_FAR as u64) as usize;
        let (mut few, sides) = (
            share(varied),
            self.sides.each_ref().map(Highest::descending),
        );
        if sides[0][few] == -sides[1][few] {
            // Nor must a steady reading do so to the small changes around it.
            let changes = |side: &Vec<f64>| side.partition_point(|&value| value > side[few]) as u64;
            few = share(sides.iter().map(changes).sum());
        }

        let [low, high] = known.unwrap_or([f64::INFINITY, f64::NEG_INFINITY]);
        let mut bulk = [sides[0][few].max(-low), sides[1][few].max(high)];
        // The outermost value that is within `reach` of each end.
        let widened = |ends: [f64; 2], reach: f64| {
            [0, 1].map(|side| {
                let outside = sides[side].partition_point(|&value| value - ends[side] > reach);
                sides[side][outside].max(ends[side])
            })
        };
        while let wider = widened(bulk, bulk[0] + bulk[1])
            && wider != bulk
        {
            bulk = wider;
        }
        let range = bulk[0] + bulk[1];
        let [low, high] = widened(bulk, REACH * range);
        // Values that are all alike have no shape to lose.
        Some([-low, high]).filter(|&ends| range > 0.0 && Some(ends) != self.ends())
    }

    /// How many values lie under and over `ends`, which cover the near ones.
    pub fn count_beyond(&self, [low, high]: [f64; 2]) -> [usize; 2] {
        [(0, -low), (1, high)].map(|(side, end)| {
            let values = self.sides[side].values.iter();
            values.filter(|&&value| value > end).count()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(values: impl IntoIterator<Item = f64>) -> Extremes {
        let mut extremes = Extremes::default();
        values.into_iter().for_each(|value| extremes.add(value, 1));
        extremes
    }

    fn noise(count: u32) -> impl Iterator<Item = f64> {
        (0..count).map(|nth| f64::from(nth * 7 % 41))
    }

    #[test]
    fn spikes_on_both_sides_are_far_and_counted() {
        for count in [100, 5000, 100_000] {
            let extremes = of(noise(count).chain([1048.0, -9999.0, 500.0, 70.0, f64::INFINITY]));
            assert_eq!(extremes.near_ends(None), Some([0.0, 70.0]));
            assert_eq!(extremes.count_beyond([0.0, 70.0]), [1, 2]);
            assert_eq!(extremes.near_ends(Some([0.0, 500.0])), Some([0.0, 1048.0]));
            assert!(extremes.sides[1].values.len() <= 2 * MOST_FAR);
        }
    }

    #[test]
    fn a_spike_is_far_from_a_reading_that_seldom_changes() {
        let values = [20.0; 900]
            .into_iter()
            .chain([19.9, 20.1].repeat(9))
            .chain([85.0]);
        assert_eq!(of(values).near_ends(None), Some([19.9, 20.1]));
    }

    #[test]
    fn a_few_showers_are_too_few_to_tell() {
        let month = [0.0; 28].into_iter().chain([0.2, 0.3, 25.0]);
        assert_eq!(of(month).near_ends(None), None);
    }

    #[test]
    fn a_long_tail_and_a_second_level_are_not_far() {
        for count in [20, 300, 50_000] {
            let shares = || (1..=count).map(|nth| f64::from(nth) / f64::from(count + 1));
            let showers = || shares().map(|share| -share.ln());
            assert_eq!(of(showers()).near_ends(None), None);
            assert_eq!(of(showers().chain([0.0; 9000])).near_ends(None), None);
            assert_eq!(of(shares().map(f64::recip)).near_ends(None), None);
            let step = noise(count / 10).map(|value| value + 1e6);
            assert_eq!(of(noise(count).chain(step)).near_ends(None), None);
        }
        assert_eq!(
            of([5.0; 50].into_iter().chain([90.0])).near_ends(None),
            None
        );
    }
}

//! From the group number of each row to a column in which each group lies together: a counting sort.

use std::ops::Range;

/// Where each group starts in such a column, and where the last one ends.
pub struct Offsets(Vec<u32>);

impl Offsets {
    /// Counts the rows of so many `groups`.
    ///
    /// # Panics
    ///
    /// A number is not below `groups`, or there are over `u32::MAX` rows.
    pub fn count(group_numbers: &[u32], groups: usize) -> Self {
        assert!(u32::try_from(group_numbers.len()).is_ok(), "too many rows");
        let mut offsets = vec![0; groups + 1];
        for &group in group_numbers {
            offsets[group as usize + 1] += 1;
        }
        for group in 0..groups {
            offsets[group + 1] += offsets[group];
        }
        Self(offsets)
    }

    /// The `values` of the rows that were counted, group by group. Each group keeps its order.
    pub fn gather<T: Copy + Default>(&self, values: &[T], group_numbers: &[u32]) -> Vec<T> {
        let (mut column, mut next) = (vec![T::default(); values.len()], self.0.clone());
        for (&value, &group) in values.iter().zip(group_numbers) {
            let place = &mut next[group as usize];
            column[*place as usize] = value;
            *place += 1;
        }
        column
    }

    /// Turns the group number of each row that was counted into its place in such a column.
    pub fn place(&self, group_numbers: &mut [u32]) {
        let mut next = self.0.clone();
        for number in group_numbers {
            let place = &mut next[*number as usize];
            *number = *place;
            *place += 1;
        }
    }

    /// The start of each group, and then the end of the last.
    pub fn into_vec(self) -> Vec<u32> {
        self.0
    }

    /// Where the values of `group` lie.
    #[inline]
    pub fn range(&self, group: usize) -> Range<usize> {
        self.0[group] as usize..self.0[group + 1] as usize
    }
}

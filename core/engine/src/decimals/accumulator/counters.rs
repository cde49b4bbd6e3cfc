//! A counter for each value of a range, which is the smallest and quickest tally of a sensor.

use std::ops::Range;

use winsor_core::{DenseTally, Error};

use crate::Scaled;
use crate::decimals::Column;
use crate::number::Packed;

/// The range is guessed from this many samples, without the few at each end.
const PILOT: usize = 64;
const PILOT_ENDS: usize = 4;
/// They take 16 MiB, beyond which most counts would miss the cache.
const MOST_COUNTERS: usize = 1 << 22;

#[derive(Clone, Debug)]
pub(super) struct Counters {
    /// The range is in units of ten to this power.
    pub exponent: i32,
    range: Range<i64>,
    tally: DenseTally<i64, u32, Vec<u32>>,
}

impl Counters {
    /// Counters for most of `list`, if they would be at least a third smaller than its `bytes`.
    pub fn suiting(list: &Column, bytes: usize) -> Option<Self> {
        let exponent = list.scale()?;
        let places = (0..list.len()).step_by(list.len().div_ceil(PILOT).max(1));
        let mut pilot =
            Vec::from_iter(places.filter_map(|nth| i64::from_number(&list.number(nth), exponent)));
        (pilot.len() + PILOT_ENDS >= PILOT).then_some(())?;
        pilot.sort_unstable();
        let (low, high) = (pilot[PILOT_ENDS], pilot[pilot.len() - 1 - PILOT_ENDS]);
        // Normal data reaches about as far again on each side.
        let width = high.checked_sub(low)?.checked_add(1)?;
        Self::new(
            low.checked_sub(width)?..high.checked_add(width)?,
            exponent,
            bytes / 3 * 2,
        )
    }

    fn new(range: Range<i64>, exponent: i32, most_bytes: usize) -> Option<Self> {
        let width = usize::try_from(range.end.checked_sub(range.start)?).ok()?;
        (width <= MOST_COUNTERS.min(most_bytes / size_of::<u32>())).then_some(())?;
        let tally = DenseTally::new(vec![0; width], range.start).ok()?;
        Some(Self {
            exponent,
            range,
            tally,
        })
    }

    /// Takes out of `values` those that it can count, and gives up after `most_misses` others.
    pub fn take<T: Scaled>(&mut self, values: &mut Vec<T>, exponent: i32, most_misses: usize) {
        let samples = (self.count() as usize).saturating_add(values.len());
        let (most_bytes, mut misses) = (samples.saturating_mul(size_of::<T>()), 0);
        let (is_same_scale, mut done) = (exponent == self.exponent, 0);
        while misses <= most_misses {
            let tally = &mut self.tally;
            let is_usual = |value: &&T| match value.number(0) {
                Packed::Short(units, _) if is_same_scale => tally.add(units).is_ok(),
                _ => false,
            };
            done += values[done..].iter().take_while(is_usual).count();
            let Some(&value) = values.get(done) else {
                break;
            };
            if self.add(&value.number(exponent), most_bytes).is_none() {
                values[misses] = value;
                misses += 1;
            }
            done += 1;
        }
        values.drain(misses..done);
    }

    fn add(&mut self, number: &Packed, most_bytes: usize) -> Option<()> {
        let units = i64::from_number(number, self.exponent)?;
        match self.tally.add(units) {
            Err(Error::ValueOutOfRange) => self.reach(units, most_bytes),
            outcome => outcome.ok(),
        }
    }

    /// Widens the range to count `units`, unless that is a far outlier.
    #[cold]
    fn reach(&mut self, units: i64, most_bytes: usize) -> Option<()> {
        let Range { start, end } = self.range;
        let near = (end - start).max(PILOT as i64);
        (start.saturating_sub(near)..end.saturating_add(near))
            .contains(&units)
            .then_some(())?;
        let spare = near / 8;
        let range = match units < start {
            true => units.saturating_sub(spare)..end,
            false => start..units.saturating_add(spare),
        };
        let mut wider = Self::new(range, self.exponent, most_bytes)?;
        wider
            .tally
            .merge(&self.tally)
            .and_then(|()| wider.tally.add(units))
            .ok()?;
        *self = wider;
        Some(())
    }

    /// How many counters there are.
    pub fn width(&self) -> usize {
        (self.range.end - self.range.start) as usize
    }

    /// The least and the greatest value that has come.
    pub fn extremes(&self) -> impl Iterator<Item = Packed> + Clone {
        let ends = self.iter().take(1).chain(self.iter().next_back());
        ends.map(|(number, _)| number)
    }

    /// How many values it has counted.
    pub fn count(&self) -> u64 {
        self.tally.count()
    }

    /// Each value that has come, with its count.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Packed, u64)> + Clone {
        self.tally
            .iter()
            .map(|(units, count)| (Packed::Short(units, self.exponent), count))
    }
}

//! Counting samples between round edges, in whole units so that none lands on the wrong side.

use winsor_core::{Error, Rounding};

use crate::number::{Decimal, Number, Packed};
use crate::output::picture::{Extremes, FIXED_REACH, coordinate};
use winsor_engine::{DataCut, Samples, Value, is_no_result, shortest_decimal};

/// Without `--bins` there are about √n, within these bounds.
const USUAL_BINS: (u64, u64) = (10, 24);
/// Floats are counted in units this many digits below their limits, which tells any two apart.
const FLOAT_DIGITS: i32 = 17;

pub struct Histogram {
    pub count: u64,
    pub missing: u64,
    /// With weights, the sizes of bins and tails are in units of ten to this power.
    pub weight_exponent: Option<i32>,
    pub bins: Vec<Bin>,
    /// Whether each bin with two edges can hold only one value, its `from`.
    pub is_discrete: bool,
    /// The lower and upper limit, unless the cut has no result.
    pub marks: Option<[Mark; 2]>,
}

/// The samples from one edge up to, but without, the next. Far outliers get a bin with one edge.
pub struct Bin {
    pub from: Option<Decimal>,
    pub to: Option<Decimal>,
    pub count: u128,
    /// How many of them are in the lower and in the upper tail.
    pub tails: [u128; 2],
}

pub struct Mark {
    pub limit: Value,
    pub bin: usize,
    pub tail: u128,
}

/// Which finite values get even bins. The others share an open bin on their side.
#[derive(Clone, Copy, PartialEq)]
pub enum Range {
    All,
    /// Those that are no further from the limits than those are from each other.
    NearLimits,
    /// Those of them that are not far from the rest, as a spike between the limits is.
    BulkNearLimits,
    /// Those that are not far from the rest. Fixed limits may lie anywhere, so they are no guide.
    Bulk,
}

impl Histogram {
    /// Makes the bins of `samples`, which stand for `count` values.
    pub fn of(
        samples: &mut dyn Samples,
        count: u64,
        missing: u64,
        cut: DataCut,
        wanted: Option<u16>,
        range: Range,
    ) -> Result<Self, Error> {
        let limits = match samples.limits(cut) {
            Err(error) if is_no_result(error) => None,
            limits => Some(limits?),
        };
        let within = limits.as_ref().map(|limits| {
            let [low, high] = &limits.values;
            [low.beside(Rounding::Ceil), high.beside(Rounding::Floor)]
        });
        let has_bulk = matches!(range, Range::Bulk | Range::BulkNearLimits);
        let bulk = has_bulk.then(|| bulk(samples, count, cut)).flatten();
        let guide = within.filter(|_| matches!(range, Range::NearLimits | Range::BulkNearLimits));
        let is_in_bulk = |value: Value| {
            bulk.is_none_or(|[low, high]| (low..=high).contains(&coordinate(&value)))
        };
        let numbers = || {
            let numbers = samples.amounts().map(|(number, _)| number);
            (numbers.filter(|&number| is_in_bulk(number.into()))).map(Number::from)
        };
        let unit = float_unit(
            guide
                .into_iter()
                .flatten()
                .filter(|&limit| is_in_bulk(Packed::from(limit).into())),
        )
        .or_else(|| float_unit(numbers()))
        .unwrap_or(samples.exponent());
        let units = numbers().map(|number| in_units(number, unit));

        let wanted = wanted.map_or(
            count.isqrt().clamp(USUAL_BINS.0, USUAL_BINS.1) as usize,
            usize::from,
        );
        let [within, guide] =
            [within, guide].map(|limits| Some(limits?.map(|limit| in_units(limit, unit))));
        let grid = Grid::new(shown_range(units, guide), wanted);
        let mut bins = grid.empty_bins(unit);
        for (number, amount) in samples.amounts() {
            bins[grid.place(in_units(number.into(), unit))].count += amount;
        }

        let marks = limits.zip(within).map(|(limits, [_, high])| {
            share_out(limits.tails[0], 0, bins.iter_mut());
            share_out(limits.tails[1], 1, bins.iter_mut().rev());
            // A lower limit between two units was rounded up, perhaps across an edge.
            let low = in_units(limits.values[0].beside(Rounding::Floor), unit);
            let places = [low, high].map(|limit| grid.place(limit));
            [0, 1].map(|side| Mark {
                limit: limits.values[side].clone(),
                bin: places[side],
                tail: limits.tails[side],
            })
        });
        let mut histogram = Self {
            count,
            missing,
            weight_exponent: samples.weight_exponent(),
            bins,
            is_discrete: grid.step() == 1,
            marks,
        };
        histogram.trim();
        Ok(histogram)
    }

    /// The size of a bin or of a tail.
    pub fn size(&self, units: u128) -> Value {
        match self.weight_exponent {
            Some(exponent) => Value::exact((units as i128).into(), exponent),
            None => Value::Count(units as u64),
        }
    }

    /// Takes away the empty bins at both ends.
    fn trim(&mut self) {
        let last = self.bins.iter().rposition(|bin| bin.count > 0);
        let end = last.map_or(0, |last| last + 1);
        self.bins.truncate(end);
        let start = self.bins.iter().take_while(|bin| bin.count == 0).count();
        self.bins.drain(..start);
        for mark in self.marks.iter_mut().flatten() {
            mark.bin = mark.bin.clamp(start, end - 1) - start;
        }
    }
}

/// The ends of the `count` values of `samples` without the far ones, if there are any. It reaches
/// out to fixed limits that will be on the axis, so that no open bin lies across one.
fn bulk(samples: &dyn Samples, count: u64, cut: DataCut) -> Option<[f64; 2]> {
    let total: u128 = samples.amounts().map(|(_, amount)| amount).sum();
    let (mut extremes, per_unit) = (Extremes::default(), count as f64 / total as f64);
    for (number, amount) in samples.amounts() {
        // A heavy value counts as many.
        let copies = (amount as f64 * per_unit).ceil() as u64;
        extremes.add(coordinate(&number.into()), copies);
    }
    let [low, high] = extremes.near_ends(None)?;
    let reach = FIXED_REACH * (high - low);
    let limits = cut
        .fixed()
        .into_iter()
        .flatten()
        .map(|limit| coordinate(&limit.into()));
    let near = limits.filter(|limit| (low - reach..=high + reach).contains(limit));
    Some(near.fold([low, high], |[low, high], limit| {
        [low.min(limit), high.max(limit)]
    }))
}

/// Gives a tail to the outermost bins.
fn share_out<'a>(mut tail: u128, side: usize, bins: impl Iterator<Item = &'a mut Bin>) {
    for bin in bins {
        bin.tails[side] = tail.min(bin.count);
        tail -= bin.tails[side];
    }
}

/// The power of ten in which to count floats, unless there is none but zero.
fn float_unit(numbers: impl Iterator<Item = Number>) -> Option<i32> {
    let magnitude = |number| match number {
        Number::Float(float) if float != 0.0 => Some(float.abs()),
        _ => None,
    };
    let largest = shortest_decimal(numbers.filter_map(magnitude).reduce(f64::max)?);
    Some(largest.exponent() + largest.mantissa().ilog10() as i32 - FLOAT_DIGITS)
}

/// ⌊`number` / 10^`unit`⌋. The ends of `i128` stand for whatever lies beyond them.
pub fn in_units(number: Number, unit: i32) -> i128 {
    let decimal = match number {
        Number::Exact(decimal) if decimal.exponent() == unit => return decimal.mantissa(),
        Number::Exact(decimal) => decimal,
        Number::Infinite { negative } => return if negative { i128::MIN } else { i128::MAX },
        float => shortest_decimal(float.to_f64()),
    };
    let power = 10_i128.saturating_pow(decimal.exponent().abs_diff(unit));
    if decimal.exponent() > unit {
        decimal.mantissa().saturating_mul(power)
    } else {
        decimal.mantissa().div_euclid(power)
    }
}

/// The ends of the samples that get even bins: the finite ones that are no further from the limits
/// than those are from each other. One spike would otherwise squeeze the rest into a single bar.
fn shown_range(samples: impl Iterator<Item = i128>, limits: Option<[i128; 2]>) -> [i128; 2] {
    let (mut least, mut most) = (i128::MIN + 1, i128::MAX - 1);
    if let Some([low, high]) = limits.filter(|[low, high]| low < high) {
        let reach = high.saturating_sub(low);
        least = least.max(low.saturating_sub(reach));
        most = most.min(high.saturating_add(reach));
    }
    let near = samples
        .filter(|sample| (least..=most).contains(sample))
        .map(|sample| [sample; 2]);
    near.reduce(|[low, high], [sample, _]| [low.min(sample), high.max(sample)])
        .unwrap_or_default()
}

/// Even bins of `factor`·10^`power` units, and an open bin on each side of them.
struct Grid {
    factor: i128,
    power: u32,
    /// The first and last even bin, counted in steps from zero.
    first: i128,
    last: i128,
}

impl Grid {
    fn new([low, high]: [i128; 2], wanted: usize) -> Self {
        let least_step = high.abs_diff(low) / wanted as u128 + 1;
        let mut steps = (0..38).flat_map(|power| [1, 2, 5].map(|factor| (factor, power)));
        let round = steps
            .find(|&(factor, power)| (factor * 10_i128.pow(power)).unsigned_abs() >= least_step);
        let (factor, power) = round.unwrap_or((1, 38));
        let step = factor * 10_i128.pow(power);
        Self {
            factor,
            power,
            first: low.div_euclid(step),
            last: high.div_euclid(step),
        }
    }

    fn step(&self) -> i128 {
        self.factor * 10_i128.pow(self.power)
    }

    fn place(&self, sample: i128) -> usize {
        let steps = match sample {
            i128::MIN | i128::MAX => sample,
            _ => sample.div_euclid(self.step()),
        };
        (steps.clamp(self.first - 1, self.last + 1) - (self.first - 1)) as usize
    }

    fn empty_bins(&self, unit: i32) -> Vec<Bin> {
        let exponent = unit + self.power as i32;
        let edge = |steps: i128| {
            let is_inner = (self.first..=self.last + 1).contains(&steps);
            is_inner.then(|| Decimal::new(steps.saturating_mul(self.factor), exponent))
        };
        let bin = |steps: i128| Bin {
            from: edge(steps),
            to: steps.checked_add(1).and_then(edge),
            count: 0,
            tails: [0; 2],
        };
        (self.first - 1..=self.last + 1).map(bin).collect()
    }
}

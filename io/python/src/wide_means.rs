//! The two means by weights that are too far apart for the core's 128 bits, in big integers.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};
use winsor_core::{CutRatios, Error, FenceScale, LongProb, Method};
use winsor_engine::groups::{Remarks, Unit};
use winsor_engine::number::{Decimal, Number, Packed};
use winsor_engine::{DataCut, Value, shortest_decimal};

use crate::array::Element;
use crate::wide_weights::{neighbours, whole_weights};

/// Two to this power stands for infinity. Any finite sample, limit or scale is below its root.
const INFINITE_BITS: u64 = 8000;

type Pairs = [(BigInt, Decimal)];

/// The mean of what `cut` keeps if it `trims`, or else of all that it clamps. Every weight is above zero.
pub fn mean<T: Element>(
    pairs: &[(T, Decimal)],
    cut: DataCut,
    trims: bool,
    unit: Unit,
    remarks: &mut Remarks,
) -> Result<Value, Error> {
    let (mut pairs, step) = in_steps(pairs, unit)?;
    let weights = whole_weights(&pairs);
    let weight_of = |pair: &(BigInt, Decimal)| BigInt::from(weights(&pair.1));
    let ratios = cut.cut.ratios();
    let least_scale =
        (cut.min_scale).and_then(|least| Some(Value::from(least).to_rational()? / &step));
    let [low, high] = match (ratios, cut.fixed()) {
        (Some(ratios), _) => limits(&mut pairs, ratios, least_scale, remarks)?,
        (_, Some(fixed)) => fixed.map(|limit| fixed_limit::<T>(limit, &step)),
        _ => return Err(Error::NotForWeights),
    };

    // What lies below, between and above the limits.
    let [mut below, mut inside, mut above, mut sum] = [BigInt::ZERO; 4];
    let (lowest, highest) = (low.ceil().to_integer(), high.floor().to_integer());
    for pair in &pairs {
        let weight = weight_of(pair);
        if pair.0 < lowest {
            below += weight;
        } else if pair.0 > highest {
            above += weight;
        } else {
            sum += &pair.0 * &weight;
            inside += weight;
        }
    }
    let total = &below + &inside + &above;
    let [mut below, mut above] = [below, above].map(BigRational::from);
    match ratios {
        Some(CutRatios::Shares([low, high])) if trims && !is_all(low, high) => {
            below -= fraction(low) * &total;
            above -= fraction(high) * &total;
        }
        Some(CutRatios::Shares(_)) => {}
        _ if trims => (below, above) = Default::default(),
        _ => {}
    }
    let weight = &below + &above + inside;
    if weight.is_zero() {
        return Err(Error::NothingLeft);
    }
    let [has_least, has_greatest] = [(&low, -infinity()), (&high, infinity())]
        .map(|(limit, end)| *limit.numer() == end && pairs.iter().any(|pair| pair.0 == end));
    if has_least && has_greatest {
        return Err(Error::Undefined);
    }
    // One infinity that is kept outweighs the rest, and rounds to infinity again.
    rounded::<T>((below * low + above * high + sum) / weight * step, unit)
}

/// The samples as whole numbers of one step, and that step.
fn in_steps<T: Element>(
    pairs: &[(T, Decimal)],
    unit: Unit,
) -> Result<(Vec<(BigInt, Decimal)>, BigRational), Error> {
    let samples = Vec::from_iter(
        pairs
            .iter()
            .map(|(sample, _)| sample.value(0).to_rational()),
    );
    // The denominators are powers of two, so the greatest is a multiple of the others.
    let common = samples.iter().flatten().map(BigRational::denom).max();
    let common = common.cloned().unwrap_or_else(BigInt::one);
    let wholes = Vec::from_iter(samples.iter().zip(pairs).map(|(exact, &(sample, weight))| {
        let whole = match exact {
            Some(exact) => exact.numer() << (common.bits() - exact.denom().bits()),
            None if sample < T::default() => -infinity(),
            None => infinity(),
        };
        (whole, weight)
    }));
    let step = fraction((10, 1)).pow(unit.exponent()) / common;
    (!wholes.is_empty())
        .then_some((wholes, step))
        .ok_or(Error::Empty)
}

/// In steps, and as the engine reads it for these samples.
fn fixed_limit<T: Element>(limit: Packed, step: &BigRational) -> BigRational {
    let float = Number::from(limit).to_f64();
    let value = match (T::around(&limit, float, 0), limit) {
        (Ok([sample, ..]), _) if T::IS_FLOAT => sample.value(0),
        (_, Packed::Float(_)) if float.is_finite() => {
            Packed::from(Number::Exact(shortest_decimal(float))).into()
        }
        _ => limit.into(),
    };
    match value.to_rational() {
        Some(finite) => finite / step,
        None if float < 0.0 => (-infinity()).into(),
        None => infinity().into(),
    }
}

fn limits(
    pairs: &mut Pairs,
    ratios: CutRatios,
    least_scale: Option<BigRational>,
    remarks: &mut Remarks,
) -> Result<[BigRational; 2], Error> {
    let median = |pairs: &mut Pairs| percentile(pairs, (1, 2), Method::AveragedInvertedCdf);
    let (factor, scale) = match ratios {
        CutRatios::Shares([low, high]) if is_all(low, high) => {
            return median(pairs).map(|median| [median.clone(), median]);
        }
        CutRatios::Shares([low, (part, whole)]) => {
            let ([_, low], [high, _]) = (around(pairs, low), around(pairs, (whole - part, whole)));
            return Ok([low.into(), high.into()]);
        }
        CutRatios::Percentiles([low, high], method) => {
            return Ok([
                percentile(pairs, low, method)?,
                percentile(pairs, high, method)?,
            ]);
        }
        CutRatios::Sigma(factor, rounds) => {
            let least = least_scale.unwrap_or_default();
            return sigma_limits(pairs, &fraction(factor), rounds.get(), &least);
        }
        CutRatios::Fences(factor, scale) => (fraction(factor), scale),
    };
    let (low, high) = match scale {
        FenceScale::Mad => median(pairs).map(|median| (median.clone(), median))?,
        FenceScale::Iqr(method) => (
            percentile(pairs, (1, 4), method)?,
            percentile(pairs, (3, 4), method)?,
        ),
    };
    if low == high && is_infinite(low.numer()) {
        return Err(Error::Undefined);
    }
    let scale = match scale {
        FenceScale::Iqr(_) => &high - &low,
        FenceScale::Mad => {
            let distance = |(sample, weight): &(BigInt, _)| {
                ((sample * low.denom() - low.numer()).abs(), *weight)
            };
            median(&mut Vec::from_iter(pairs.iter().map(distance)))? / low.denom()
                * fraction((14_826, 10_000))
        }
    };
    // Nothing lies beyond the fences of an infinite scale, even if their factor is zero.
    if is_infinite(&scale.to_integer()) {
        return Ok([(-infinity()).into(), infinity().into()]);
    }
    let differ = pairs.iter().any(|pair| pair.0 != pairs[0].0);
    remarks.has_zero_scale |= scale.is_zero() && least_scale.is_none() && differ;
    let reach = factor * scale.max(least_scale.unwrap_or_default());
    Ok([low - &reach, high + reach])
}

/// The lowest and the highest sample that sigma clipping keeps.
fn sigma_limits(
    pairs: &Pairs,
    factor: &BigRational,
    mut rounds: u32,
    least_scale: &BigRational,
) -> Result<[BigRational; 2], Error> {
    let finite = || pairs.iter().filter(|pair| !is_infinite(&pair.0));
    let (weights, mut kept) = (whole_weights(pairs), Vec::from_iter(finite().cloned()));
    while !kept.is_empty() {
        let doubled_median: BigInt = around(&mut kept, (1, 2)).into_iter().sum();
        let moment = |power| -> BigInt {
            let term = |pair: &(BigInt, _)| pair.0.pow(power) * BigInt::from(weights(&pair.1));
            kept.iter().map(term).sum()
        };
        let [total, sum, squares] = [0, 1, 2].map(moment);
        let variance = BigRational::new(&total * squares - sum.pow(2), total.pow(2));
        // A doubled distance is whole, so the whole part of the root decides.
        let square = factor.pow(2) * variance.max(least_scale.pow(2)) * BigInt::from(4);
        let doubled_reach = square.to_integer().sqrt();
        let is_inside = |own: &BigInt| (own + own - &doubled_median).abs() <= doubled_reach;
        let before = kept.len();
        kept.retain(|pair| is_inside(&pair.0));
        rounds -= 1;
        if rounds == 0 || kept.len() == before {
            let inside = || finite().map(|pair| &pair.0).filter(|own| is_inside(own));
            let (low, high) = (inside().min().zip(inside().max())).ok_or(Error::NothingLeft)?;
            return Ok([low, high].map(|end| end.clone().into()));
        }
    }
    Err(Error::NothingLeft)
}

fn around(pairs: &mut Pairs, (part, whole): (u32, u32)) -> [BigInt; 2] {
    let prob = LongProb::ratio(part.into(), whole.into()).expect("the cut is valid");
    neighbours(pairs, &[prob]).remove(0)
}

fn percentile(pairs: &mut Pairs, prob: (u32, u32), method: Method) -> Result<BigRational, Error> {
    let [low, high] = around(pairs, prob);
    match (is_infinite(&low), is_infinite(&high)) {
        _ if method == Method::InvertedCdf => Ok(low.into()),
        (true, true) if low.sign() != high.sign() => Err(Error::Undefined),
        (true, _) => Ok(low.into()),
        (_, true) => Ok(high.into()),
        _ => Ok(BigRational::new(low + high, 2.into())),
    }
}

/// Rounds once, to what the results of `T` are in this `unit`.
fn rounded<T: Element>(mean: BigRational, unit: Unit) -> Result<Value, Error> {
    if unit == Unit::Tick {
        let ticks = mean.round().to_i128().ok_or(Error::Overflow)?;
        return Ok(Value::exact(ticks.into(), 0));
    }
    let mut double = mean.to_f64().ok_or(Error::Undefined)?;
    if T::IS_FLOAT && size_of::<T>() == size_of::<f32>() {
        // Of the two doubles around the mean, the odd one lies on its side of any tie of two singles.
        match BigRational::from_float(double).filter(|_| double.to_bits() % 2 == 0) {
            Some(near) if near < mean => double = double.next_up(),
            Some(near) if near > mean => double = double.next_down(),
            _ => {}
        }
        double = f64::from(double as f32);
    }
    Ok(Value::Float(double))
}

fn fraction((numerator, denominator): (u32, u32)) -> BigRational {
    BigRational::new(numerator.into(), denominator.into())
}

/// Whether two shares leave nothing, as 50% a side does, which stands for the median.
fn is_all(low: (u32, u32), high: (u32, u32)) -> bool {
    (fraction(low) + fraction(high)).is_one()
}

fn infinity() -> BigInt {
    BigInt::one() << INFINITE_BITS
}

fn is_infinite(number: &BigInt) -> bool {
    number.bits() > INFINITE_BITS / 2
}

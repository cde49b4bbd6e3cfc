//! Quantiles and means of rows whose values have weights.

use std::fmt::LowerExp;

use numpy::PyReadwriteArray2;
use numpy::ndarray::{ArrayView1, ArrayView2, ArrayViewMut2};
use pyo3::prelude::*;
use winsor_core::{Error, LongProb, Method, weighted};
use winsor_engine::groups::{Group, NanPolicy, Remarks};
use winsor_engine::number::{Decimal, Number, to_common_scale};
use winsor_engine::{Statistic, Value, ZeroScale};

use crate::array::{AnyRows, Element, Mask, Row, nan_policy_named, with_array};
use crate::error::{exception, refusal, with_room};
use crate::question::Question;
use crate::remarks::{Words, words};
use crate::stop::Stop;
use crate::wide_means;
use crate::wide_weights::neighbours;

enum Weights {
    /// In units of one power of ten, with a total that the core can hold.
    Whole(Vec<i128>),
    Wide(Vec<Decimal>),
}

/// There is one row of `weights` for all the `rows`, or one for each.
#[pyfunction]
pub fn reduce_weighted(
    rows: AnyRows<'_>,
    mask: Mask<'_>,
    weights: AnyRows<'_>,
    question: &Question,
    nan_policy: &str,
    mut results: PyReadwriteArray2<'_, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let py = results.py();
    let (mask, results) = (
        mask.as_ref().map(|mask| mask.as_array()),
        results.as_array_mut(),
    );
    let policy = nan_policy_named(nan_policy)?;
    let weights: Vec<_> = with_array!(AnyRows, &weights, weights => {
        let weights = weights.as_array();
        py.detach(|| weights.rows().into_iter().map(|row| read_weights(row, stop)).collect::<PyResult<_>>())?
    });
    with_array!(AnyRows, &rows, rows => {
        let rows = rows.as_array();
        py.detach(|| answer_rows(rows, mask, &weights, question, policy, results, stop))
    })
}

/// A float counts as its shortest decimal, as it would in a file. No weight is negative or infinite.
fn read_weights(weights: ArrayView1<'_, impl LowerExp>, stop: &Stop) -> PyResult<Weights> {
    let mut numbers: Vec<Number> = with_room(weights.len())?;
    for weight in weights {
        stop.check()?;
        numbers.push(format!("{weight:e}").parse().map_err(refusal)?);
    }
    let has_total = |whole: &Vec<i128>| {
        whole
            .iter()
            .copied()
            .try_fold(0, i128::checked_add)
            .is_some()
    };
    if let Some(whole) = to_common_scale(&numbers)
        .map(|(whole, _)| whole)
        .filter(has_total)
    {
        return Ok(Weights::Whole(whole));
    }
    let mut decimals = with_room(numbers.len())?;
    for number in numbers {
        let Number::Exact(decimal) = number else {
            return Err(refusal("a weight is not finite"));
        };
        decimals.push(decimal);
    }
    Ok(Weights::Wide(decimals))
}

fn answer_rows<'a, T: Element>(
    rows: ArrayView2<'a, T>,
    mask: Option<ArrayView2<'a, bool>>,
    weights: &[Weights],
    question: &Question,
    policy: NanPolicy,
    mut results: ArrayViewMut2<'_, f64>,
    stop: &Stop,
) -> PyResult<Words> {
    let (statistic, unit) = (&question.0, question.1);
    let exponent = unit.exponent();
    check_takes_weights(statistic)?;
    let zero_scale = statistic.cut().as_ref().and_then(ZeroScale::of);
    let mut remarks = Remarks::default();
    let rows = Row::each(rows, mask).zip(weights.iter().cycle());
    for ((row, weights), mut results) in rows.zip(results.rows_mut()) {
        stop.check()?;
        let mut has_nan = false;
        row.for_each(|value, is_masked| has_nan |= !is_masked && value.is_nan());
        if has_nan && policy.propagates().map_err(exception)? {
            results.fill(f64::NAN);
            continue;
        }
        if let &Statistic::Quantiles(ref probs, method) = statistic {
            let found = quantiles(row, weights, probs, method)?;
            for (result, found) in results.iter_mut().zip(found) {
                let found = found.map(|found| T::location(found, exponent));
                *result = unit.round(&found, &mut remarks).map_err(exception)?;
            }
            continue;
        }
        let weights = match weights {
            Weights::Whole(weights) => weights,
            Weights::Wide(weights) => {
                let cut = statistic.cut().expect("it takes weights");
                let trims = matches!(statistic, Statistic::TrimmedMean(_));
                let mean =
                    wide_means::mean(&wide_pairs(row, weights)?, cut, trims, unit, &mut remarks);
                results[0] = unit.round(&mean, &mut remarks).map_err(exception)?;
                continue;
            }
        };
        let pairs = &mut pairs(row, weights, i128::unsigned_abs)?;
        results[0] = unit
            .round(&answer(pairs, statistic, exponent), &mut remarks)
            .map_err(exception)?;
        if let Some(zero) = zero_scale.as_ref().filter(|_| !remarks.has_zero_scale) {
            remarks.has_zero_scale = zero.is_in(|other| answer(pairs, other, exponent));
        }
    }
    Ok(words(remarks, statistic))
}

fn check_takes_weights(statistic: &Statistic) -> PyResult<()> {
    const METHODS: &str = "weights need method='inverted_cdf' or method='averaged_inverted_cdf'";
    if let Statistic::Quantiles(_, method) = statistic {
        return method.check_takes_weights().map_err(|_| refusal(METHODS));
    }
    let cut =
        (statistic.cut().map(|own| own.cut)).ok_or_else(|| exception(Error::NotForWeights))?;
    (cut.with_method(Method::InvertedCdf).check_takes_weights()).map_err(|_| {
        refusal("weights give no number of samples to cut: use a share, such as 0.1")
    })?;
    cut.check_takes_weights().map_err(|_| refusal(METHODS))
}

/// Each sample of `row`, with what `convert` makes of its weight.
fn pairs<T: Element, Given: Copy, Weight>(
    row: Row<'_, T>,
    weights: &[Given],
    convert: impl Fn(Given) -> Weight,
) -> PyResult<Vec<(T, Weight)>> {
    let mut pairs = with_room(weights.len())?;
    pairs.extend((0..row.size()).filter_map(|at| Some((row.sample(at)?, convert(weights[at])))));
    Ok(pairs)
}

/// Each sample of `row` that has some weight, with it.
fn wide_pairs<T: Element>(row: Row<'_, T>, weights: &[Decimal]) -> PyResult<Vec<(T, Decimal)>> {
    let mut pairs = pairs(row, weights, |weight| weight)?;
    pairs.retain(|(_, weight)| weight.mantissa() != 0);
    Ok(pairs)
}

/// The two means, and what [`ZeroScale`] asks about their fences.
fn answer<T: Element>(
    pairs: &mut [(T, u128)],
    statistic: &Statistic,
    exponent: i32,
) -> Result<Value, Error> {
    Ok(match *statistic {
        Statistic::TrimmedMean(cut) => T::location(
            weighted::trimmed_mean(pairs, cut.for_samples::<T>(exponent)?)?,
            exponent,
        ),
        Statistic::WinsorizedMean(cut) => cut.weighted_winsorized_mean(pairs, exponent)?,
        Statistic::Percentile(prob, method) => {
            T::location(weighted::quantile(pairs, prob, method)?, exponent)
        }
        Statistic::Mad => T::spread(weighted::mad(pairs)?, exponent),
        Statistic::Iqr(method) => T::spread(weighted::iqr(pairs, method)?, exponent),
        _ => return Err(Error::NotForWeights),
    })
}

fn quantiles<T: Element>(
    row: Row<'_, T>,
    weights: &Weights,
    probs: &[LongProb],
    method: Method,
) -> PyResult<Vec<Result<T::Location, Error>>> {
    match weights {
        Weights::Whole(weights) => {
            let mut pairs = pairs(row, weights, i128::unsigned_abs)?;
            Ok(Vec::from_iter(probs.iter().map(|&prob| {
                weighted::long_quantile(&mut pairs, prob, method)
            })))
        }
        Weights::Wide(weights) => {
            let mut pairs = wide_pairs(row, weights)?;
            if pairs.is_empty() {
                return Ok(vec![Err(Error::Empty); probs.len()]);
            }
            // The median of two equal weights is what the method makes of a tie.
            let half = LongProb::ratio(1, 2).expect("it is short");
            let between = |two: [T; 2]| {
                weighted::long_quantile(&mut two.map(|sample| (sample, 1_u128)), half, method)
            };
            Ok(neighbours(&mut pairs, probs)
                .into_iter()
                .map(between)
                .collect())
        }
    }
}

//! The engine's summaries of partitions, as bytes that Dask can move.
//!
//! Each row of an array, such as a column of a frame, has bytes of its own. A partition's hold the
//! summaries of its groups with their numbers. Those of a whole pass hold every group of a shard in order,
//! and so do a plan's, which say what each group wants of the next pass.

use numpy::{PyReadonlyArray1, PyReadwriteArray2};
use pyo3::{IntoPyObjectExt, prelude::*, pybacked::PyBackedBytes};
use serde::{Deserialize, Serialize};
use winsor_core::unrounded::Dyadic;
use winsor_engine::ZeroScale;
use winsor_engine::groups::partitions::{Brackets, Keyed, Known, Pass, Summary};
use winsor_engine::groups::{Fault, FoundLimits, NanPolicy, Remarks};

use crate::array::{AnyRows, Mask, Row, nan_policy_named, with_array};
use crate::compare::{Side, mean_of};
use crate::error::{exception, fault, refusal};
use crate::fixed::Fixed;
use crate::question::Question;
use crate::remarks::{Words, words};
use crate::rows::{Found, Offsets, found_arrays, ranges};
use crate::tally::fraction;

type Bytes = Vec<u8>;
/// For each row, unless it is settled.
type Plans = Vec<Option<Bytes>>;
/// Each summary stays packed until its own turn comes, as it is then several times as large.
type Numbered<'a> = Vec<(u32, &'a [u8])>;
type Numbers<'py> = PyReadonlyArray1<'py, u32>;

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn encoded(message: &impl Serialize) -> Bytes {
    postcard::to_stdvec(&(VERSION, message)).expect("every list knows its length")
}

fn decoded<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> PyResult<T> {
    match postcard::from_bytes(bytes) {
        Ok((VERSION, message)) => Ok(message),
        _ => Err(refusal(
            "the client and the workers have different versions of winsor: install one on them all",
        )),
    }
}

/// The bytes of a `Numbered`.
fn packed(summaries: impl Iterator<Item = (u32, Summary)>) -> Bytes {
    let pack = |own| postcard::to_stdvec(&own).expect("every list knows its length");
    encoded(&Vec::from_iter(
        summaries.map(|(number, own)| (number, pack(own))),
    ))
}

fn unpacked(summary: &[u8]) -> Summary {
    postcard::from_bytes(summary).expect("this version packed it")
}

/// The groups of a `row`, with new `numbers` unless they have the right ones.
fn renumbered<'a>(row: &'a [u8], numbers: Option<&[u32]>) -> PyResult<Numbered<'a>> {
    let mut groups: Numbered<'_> = decoded(row)?;
    if let Some(new) = numbers {
        groups
            .iter_mut()
            .for_each(|own| own.0 = new[own.0 as usize]);
    }
    Ok(groups)
}

#[pyfunction]
pub fn passes(question: &Question, only_limits: bool, partitions: usize) -> Vec<Bytes> {
    Vec::from_iter((Pass::all(&question.0, only_limits, partitions).iter()).map(encoded))
}

/// The summaries of each row, and the fingerprint of each. A row has one of the `plans` for each shard,
/// and `numbers` are those that its groups had before they were dealt to the shards.
#[pyfunction]
pub fn summarize(
    py: Python<'_>,
    rows: AnyRows<'_>,
    mask: Mask<'_>,
    offsets: Offsets<'_>,
    numbers: Numbers<'_>,
    step: &[u8],
    plans: Vec<Vec<Option<PyBackedBytes>>>,
) -> PyResult<(Vec<Bytes>, Vec<u64>)> {
    let (pass, numbers) = (decoded(step)?, numbers.as_slice()?);
    let mask = mask.as_ref().map(|mask| mask.as_array());
    with_array!(AnyRows, &rows, rows => {
        let (rows, mut rooms) = (rows.as_array(), Vec::new());
        let ranges = ranges(&offsets, rows.ncols())?;
        let of_row = |(place, row): (usize, Row<'_, _>)| {
            let shards = plans.get(place).into_iter().flatten().map(|own| own.as_deref().map_or(Ok(vec![]), decoded));
            let shards: Vec<Vec<Option<Brackets>>> = shards.collect::<PyResult<_>>()?;
            let wanted = |number: usize| shards[number.checked_rem(shards.len())?].get(number / shards.len())?.as_ref();
            let mut fingerprint = 0_u64;
            let summaries = packed(ranges.clone().zip(numbers).map(|(range, &number)| {
                let summary = Summary::of(&row.part(range), pass, wanted(number as usize), &mut rooms);
                fingerprint = fingerprint.wrapping_add(summary.fingerprint(number.into()));
                (number, summary)
            }));
            Ok((summaries, fingerprint))
        };
        py.detach(|| Row::each(rows, mask).enumerate().map(of_row).collect())
    })
}

/// Merges the `parts` of one row. Each comes with new numbers for its groups, unless they have the right ones.
#[pyfunction]
pub fn merge_summaries(
    py: Python<'_>,
    parts: Vec<(PyBackedBytes, Option<Vec<u32>>)>,
    step: &[u8],
) -> PyResult<Bytes> {
    py.detach(|| {
        let (pass, mut all) = (decoded(step)?, Numbered::new());
        for (row, numbers) in &parts {
            all.extend(renumbered(row, numbers.as_deref())?);
        }
        all.sort_by_key(|&(number, _)| number);
        Ok(packed(all.chunk_by(|one, next| one.0 == next.0).map(
            |same| {
                let summaries = same.iter().map(|own| unpacked(own.1));
                (same[0].0, Summary::merged(summaries, pass))
            },
        )))
    })
}

/// Deals the groups of a `row` to so many `shards` in turn. Each shard numbers its own from zero.
#[pyfunction]
pub fn deal_summaries(
    py: Python<'_>,
    row: &[u8],
    numbers: Option<Vec<u32>>,
    shards: u32,
) -> PyResult<Vec<Bytes>> {
    py.detach(|| {
        let mut dealt = vec![Numbered::new(); shards as usize];
        for (number, summary) in renumbered(row, numbers.as_deref())? {
            dealt[(number % shards) as usize].push((number / shards, summary));
        }
        Ok(Vec::from_iter(dealt.iter().map(encoded)))
    })
}

/// A row of integers as one of floats, unless those cannot hold them.
#[pyfunction]
pub fn summaries_as_floats(row: &[u8]) -> PyResult<Option<Bytes>> {
    let groups = decoded::<Numbered<'_>>(row)?.into_iter();
    let floats = groups.map(|(number, own)| Some((number, unpacked(own).into_floats()?)));
    Ok((floats.collect::<Option<Vec<_>>>()).map(|all| packed(all.into_iter())))
}

/// Adds a whole pass to what the `earlier` ones found of a row, or gives `None` if the data changed.
#[pyfunction]
pub fn refine(py: Python<'_>, later: &[u8], earlier: Option<&[u8]>) -> PyResult<Option<Bytes>> {
    py.detach(|| {
        let later: Numbered<'_> = decoded(later)?;
        let earlier: Option<Vec<Summary>> = earlier.map(decoded).transpose()?;
        if earlier.as_ref().is_some_and(|own| own.len() != later.len()) {
            return Ok(None);
        }
        let mut earlier = earlier.into_iter().flatten();
        let refined =
            (later.into_iter()).map(|(_, own)| unpacked(own).refining(earlier.next()).ok());
        Ok(refined.collect::<Option<Vec<_>>>().as_ref().map(encoded))
    })
}

/// Evaluates `$body` with `$sample` as the type that stands for that of some rows. Floats of 64 bits
/// are `Dyadic`, which serves both rounded and exact results.
macro_rules! with_type {
    ($rows:expr, $element:ident, $sample:ident => $body:expr) => {
        with_type!($rows, $element, $sample, $body, F64 f64 Dyadic, F32 f32 f32, I64 i64 i64, U64 u64 u64)
    };
    ($rows:expr, $element:ident, $sample:ident, $body:expr, $($case:ident $own:ident $stand_in:ident),*) => {
        match $rows {
            $(AnyRows::$case(_) => {
                #[allow(dead_code)]
                type $element = $own;
                type $sample = $stand_in;
                $body
            })*
        }
    };
}

/// Has `ask` look at each group of each row. Gives the plan of each row, and the remarks on the groups
/// that are settled. Only their errors count, since the others' are guesses.
fn ask_each<T: Keyed>(
    rows: &[PyBackedBytes],
    policy: NanPolicy,
    mut ask: impl FnMut(&Known<T>, &Summary) -> Result<Remarks, Fault>,
) -> PyResult<(Plans, Remarks)> {
    let (mut plans, mut remarks) = (Vec::new(), Remarks::default());
    for row in rows {
        let mut plan = Vec::new();
        for summary in decoded::<Vec<Summary>>(row)? {
            let known = Known::new(&summary, policy);
            let (outcome, wanted) = (ask(&known, &summary), known.wanted());
            if wanted.is_none() {
                remarks.merge(outcome.map_err(fault)?);
            }
            plan.push(wanted);
        }
        plans.push(plan.iter().any(Option::is_some).then(|| encoded(&plan)));
    }
    Ok((plans, remarks))
}

/// Like `reduce`, for `rows` of samples of the type of `like`. It also gives their plans.
#[pyfunction]
pub fn reduce_known(
    py: Python<'_>,
    like: AnyRows<'_>,
    rows: Vec<PyBackedBytes>,
    question: &Question,
    nan_policy: &str,
    mut results: PyReadwriteArray2<'_, f64>,
    fixed: Option<&Fixed>,
) -> PyResult<(Plans, Words)> {
    let (statistic, unit, policy) = (&question.0, question.1, nan_policy_named(nan_policy)?);
    let mut places = results
        .as_slice_mut()?
        .chunks_mut(statistic.results().max(1));
    let mut cuts = fixed.map(Fixed::each);
    let (plans, remarks) = with_type!(like, E, T => py.detach(|| ask_each::<T>(&rows, policy, |known, _| {
        let results = places.next().unwrap_or_default();
        match cuts.as_mut().and_then(Iterator::next) {
            None => known.answer(statistic, unit, results),
            Some(Some(&cut)) => known.answer(&statistic.with_cut(cut), unit, results),
            Some(None) => {
                let mut remarks = Remarks::default();
                results.fill(unit.round(&Err(winsor_core::Error::Undefined), &mut remarks)?);
                Ok(remarks)
            }
        }
    })))?;
    Ok((plans, words(remarks, statistic)))
}

/// The plans, and the fraction of each group once none is left.
#[pyfunction]
pub fn fractions_known<'py>(
    py: Python<'py>,
    like: AnyRows<'_>,
    rows: Vec<PyBackedBytes>,
    question: &Question,
    nan_policy: &str,
) -> PyResult<(Plans, Vec<Bound<'py, PyAny>>, Words)> {
    let (statistic, exponent) = (&question.0, question.1.exponent());
    let (policy, mut values) = (nan_policy_named(nan_policy)?, Vec::new());
    let zero_scale = statistic.cut().as_ref().and_then(ZeroScale::of);
    let (plans, remarks) = with_type!(like, E, T => py.detach(|| ask_each::<T>(&rows, policy, |known, summary| {
        let (mut remarks, answer) = (Remarks::default(), |own: &_| known.value(own, exponent));
        if known.propagates(statistic)? {
            return Err(winsor_core::Error::Nan.into());
        }
        values.push(answer(statistic)?);
        remarks.watch(summary.count(), zero_scale.as_ref(), answer);
        Ok(remarks)
    })))?;
    let settled = values.iter().filter(|_| plans.iter().all(Option::is_none));
    let fractions = settled.map(|value| fraction(value, statistic)?.into_bound_py_any(py));
    let fractions = fractions.collect::<PyResult<_>>()?;
    Ok((plans, fractions, words(remarks, statistic)))
}

/// The plans, what `limits` gives, and whether each group has a NaN.
#[pyfunction]
pub fn limits_known<'py>(
    py: Python<'py>,
    like: AnyRows<'_>,
    rows: Vec<PyBackedBytes>,
    question: &Question,
    nan_policy: &str,
) -> PyResult<(Plans, Found<'py>, Vec<bool>)> {
    let (policy, exponent) = (nan_policy_named(nan_policy)?, question.1.exponent());
    let cut = (question.0.cut()).ok_or_else(|| refusal("limits need a cut"))?;
    with_type!(like, E, T => {
        let (mut found, mut nans) = (Vec::new(), Vec::new());
        let (plans, remarks) = py.detach(|| ask_each::<T>(&rows, policy, |known, summary| {
            let outcome = known.limits(cut, exponent);
            found.push(outcome.ok().and_then(|(limits, _)| limits).map(|own| FoundLimits {
                floats: own.floats,
                samples: own.samples.map(|sample| E::of_key(sample.to_key())),
            }));
            nans.push(summary.has_nan());
            Ok(outcome?.1)
        }))?;
        Ok((plans, found_arrays(py, &found, exponent, words(remarks, &question.0)), nans))
    })
}

/// The side of a comparison for a `row` of one group that is settled, and some of its values.
#[pyfunction]
pub fn side_known<'py>(
    py: Python<'py>,
    like: AnyRows<'_>,
    row: PyBackedBytes,
    question: &Question,
    nan_policy: &str,
) -> PyResult<(Side, Bound<'py, PyAny>)> {
    let (mean, policy) = (mean_of(question)?, nan_policy_named(nan_policy)?);
    let summary = decoded::<Vec<Summary>>(&row)?.remove(0);
    with_type!(like, E, T => {
        let known = Known::<T>::new(&summary, policy);
        let estimate = (!known.propagates(&question.0).map_err(exception)?)
            .then(|| mean.estimate(&mut |part| known.value(part, question.1.exponent())));
        assert!(known.wanted().is_none(), "its interval asks for the same");
        let values = numpy::PyArray1::from_iter(py, summary.values::<E>()).into_any();
        Ok((Side(estimate.transpose().map_err(exception)?), values))
    })
}

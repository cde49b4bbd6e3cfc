//! Tallies, which Python holds as an array of distinct values and one of their counts.

use num_rational::BigRational;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::{IntoPyObjectExt, prelude::*};
use winsor_core::{Error, unrounded::Dyadic};
use winsor_engine::groups::Remarks;
use winsor_engine::stored::{self, LeftOut, Storable};
use winsor_engine::{Samples, Scaled, Statistic, Tally, Value, ZeroScale};

use crate::array::{Element, any_array, with_array};
use crate::error::{exception, refusal, with_room};
use crate::question::Question;
use crate::remarks::{Words, words};

any_array!(AnyValues, PyReadonlyArray1);

pub type Counts<'py> = PyReadonlyArray1<'py, u64>;
/// Distinct values in ascending order, and their counts.
type Arrays<'py> = (Bound<'py, PyAny>, Bound<'py, PyArray1<u64>>);

/// Counts the `samples` that are not NaN.
#[pyfunction]
pub fn count<'py>(py: Python<'py>, samples: AnyValues<'py>) -> PyResult<Arrays<'py>> {
    with_array!(AnyValues, &samples, samples => {
        let samples = samples.as_array();
        let mut copy = with_room(samples.len())?;
        let pairs = py.detach(|| {
            copy.extend(samples.iter().copied().filter(|sample| !Scaled::is_nan(*sample)));
            Tally::pairs_of(&mut copy)
        });
        let pairs = pairs.map_err(exception)?;
        arrays(py, || pairs.clone())
    })
}

/// Adds up the counts of equal values.
#[pyfunction]
pub fn merge<'py>(
    py: Python<'py>,
    values: AnyValues<'py>,
    counts: Counts<'py>,
) -> PyResult<Arrays<'py>> {
    with_array!(AnyValues, &values, values => {
        let tally = tally(values, &counts, 0, |value| value)?;
        arrays(py, || tally.pairs())
    })
}

#[pyfunction]
pub fn write_tally(
    values: AnyValues<'_>,
    counts: Counts<'_>,
    missing: u64,
    has_nan: bool,
) -> PyResult<Vec<u8>> {
    let counts = counts.as_slice()?;
    let mut bytes = with_room(stored::FIXED_BYTES + 2 * size_of_val(counts))?;
    with_array!(AnyValues, &values, values => {
        stored::write(values.as_slice()?, counts, LeftOut { missing, has_nan }, &mut bytes);
    });
    Ok(bytes)
}

/// Also gives the number of missing values, and whether a NaN propagates.
#[pyfunction]
pub fn read_tally<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<(Arrays<'py>, u64, bool)> {
    fn read<'py, T: Element + Storable>(
        py: Python<'py>,
        bytes: &[u8],
    ) -> PyResult<(Arrays<'py>, u64, bool)> {
        let (tally, LeftOut { missing, has_nan }) = stored::read::<T>(bytes).map_err(refusal)?;
        Ok((arrays(py, || tally.pairs())?, missing, has_nan))
    }
    match bytes {
        _ if stored::holds::<f32>(bytes) => read::<f32>(py, bytes),
        _ if stored::holds::<i64>(bytes) => read::<i64>(py, bytes),
        _ if stored::holds::<u64>(bytes) => read::<u64>(py, bytes),
        _ => read::<f64>(py, bytes),
    }
}

/// A float, which is NaN if there is no result, or else the `exact` fraction.
#[pyfunction]
pub fn ask_tally<'py>(
    py: Python<'py>,
    values: AnyValues<'_>,
    counts: Counts<'_>,
    missing: u64,
    question: &Question,
    exact: bool,
) -> PyResult<(Bound<'py, PyAny>, Words)> {
    let (stat, mut samples) = (
        &question.0,
        samples_of(&values, &counts, question.1.exponent(), exact)?,
    );
    let count = counts.as_array().sum();
    let (result, mut remarks) = py.detach(move || ask(&mut *samples, count, missing, stat));
    let number = match exact {
        true => fraction(&result.map_err(exception)?, stat)?.into_bound_py_any(py),
        false => (remarks.float(&result).map_err(exception)?).into_bound_py_any(py),
    };
    Ok((number?, words(remarks, stat)))
}

/// The tally of these arrays, in units of ten to the `power`. Unless they are `widened`, `f32` values give results of that type.
pub fn samples_of(
    values: &AnyValues<'_>,
    counts: &Counts<'_>,
    power: i32,
    widened: bool,
) -> PyResult<Box<dyn Samples + Send>> {
    let dyadic = |single: f32| Dyadic(single.into());
    Ok(match values {
        AnyValues::F64(values) => Box::new(tally(values, counts, power, Dyadic)?),
        AnyValues::F32(values) if widened => Box::new(tally(values, counts, power, dyadic)?),
        // By way of a double, the result would be rounded twice.
        AnyValues::F32(values) => Box::new(tally(values, counts, power, f32::from)?),
        AnyValues::I64(values) => Box::new(tally(values, counts, power, i64::from)?),
        AnyValues::U64(values) => Box::new(tally(values, counts, power, u64::from)?),
    })
}

pub fn fraction(value: &Value, statistic: &Statistic) -> PyResult<BigRational> {
    let exact = value.to_rational();
    exact
        .filter(|_| !matches!(value, Value::Float(_)))
        .ok_or_else(|| {
            let kind = match value.to_f64().is_finite() {
                true => "involves a square root",
                false => "is infinite",
            };
            refusal(format_args!(
                "{statistic} {kind}, so it has no fraction: leave out exact=True"
            ))
        })
}

fn tally<E: Element, T: Scaled>(
    values: &PyReadonlyArray1<'_, E>,
    counts: &Counts<'_>,
    exponent: i32,
    sample: fn(E) -> T,
) -> PyResult<Tally<T>> {
    let (py, values, counts) = (values.py(), values.as_array(), counts.as_array());
    py.detach(|| {
        let mut pairs = with_room(values.len())?;
        pairs.extend((values.iter().map(|&value| sample(value))).zip(counts.iter().copied()));
        Tally::new(pairs, exponent).map_err(exception)
    })
}

fn arrays<T: Element, P: Iterator<Item = (T, u64)>>(
    py: Python<'_>,
    pairs: impl Fn() -> P + Sync,
) -> PyResult<Arrays<'_>> {
    let (values, counts) = py.detach(|| {
        let len = pairs().count();
        let mut lists = (with_room(len)?, with_room(len)?);
        lists.extend(pairs());
        PyResult::Ok(lists)
    })?;
    Ok((
        PyArray1::from_vec(py, values).into_any(),
        PyArray1::from_vec(py, counts),
    ))
}

fn ask(
    samples: &mut dyn Samples,
    count: u64,
    missing: u64,
    statistic: &Statistic,
) -> (Result<Value, Error>, Remarks) {
    let mut remarks = Remarks::default();
    let zero_scale = statistic.cut().as_ref().and_then(ZeroScale::of);
    let result = samples.answer(statistic, missing);
    if result.is_ok() {
        remarks.watch(count, zero_scale.as_ref(), |other| {
            samples.answer(other, missing)
        });
    }
    (result, remarks)
}

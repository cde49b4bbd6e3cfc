//! Values with counts: merging them, and their statistics.

use num_bigint::{BigInt, Sign};
use num_rational::BigRational;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use winsor_core::{Cumulative, unrounded::Dyadic};
use winsor_engine::{Scaled, Stat, Value};

use crate::array::{Element, any_array, with_array};
use crate::error::{exception, refusal, with_room};
use crate::question::Question;
use crate::remarks::{Remarks, Words};

any_array!(AnyValues, PyReadonlyArray1);

type Counts<'py> = PyReadonlyArray1<'py, u64>;
type Tally<T> = Cumulative<T, Vec<(T, u64)>>;

/// The distinct values in ascending order, and their total counts.
#[pyfunction]
pub fn merge<'py>(
    py: Python<'py>,
    values: AnyValues<'py>,
    counts: Counts<'py>,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyArray1<u64>>)> {
    with_array!(AnyValues, &values, values => {
        let tally = tally(py, values, &counts, |value| value)?;
        let (values, counts): (Vec<_>, Vec<_>) = py.detach(|| tally.iter().unzip());
        Ok((PyArray1::from_vec(py, values).into_any(), PyArray1::from_vec(py, counts)))
    })
}

/// The result, or NaN if there is none.
#[pyfunction]
pub fn ask_tally(
    py: Python<'_>,
    values: AnyValues<'_>,
    counts: Counts<'_>,
    missing: u64,
    question: &Question,
) -> PyResult<(f64, Words)> {
    let stat = question.statistic()?;
    let remarks = &mut Remarks::new(stat.data_cut());
    let result = with_array!(AnyValues, &values, values => {
        ask(py, &tally(py, values, &counts, |value| value)?, missing, stat, remarks)
    });
    Ok((remarks.float(result).map_err(exception)?, remarks.words()))
}

#[pyfunction]
pub fn ask_tally_exactly(
    py: Python<'_>,
    values: AnyValues<'_>,
    counts: Counts<'_>,
    missing: u64,
    question: &Question,
) -> PyResult<(BigRational, Words)> {
    let stat = question.statistic()?;
    let remarks = &mut Remarks::new(stat.data_cut());
    let dyadic = |single: f32| Dyadic(single.into());
    let result = match &values {
        AnyValues::F64(values) => ask(
            py,
            &tally(py, values, &counts, Dyadic)?,
            missing,
            stat,
            remarks,
        ),
        AnyValues::F32(values) => ask(
            py,
            &tally(py, values, &counts, dyadic)?,
            missing,
            stat,
            remarks,
        ),
        AnyValues::I64(values) => ask(
            py,
            &tally(py, values, &counts, i64::from)?,
            missing,
            stat,
            remarks,
        ),
        AnyValues::U64(values) => ask(
            py,
            &tally(py, values, &counts, u64::from)?,
            missing,
            stat,
            remarks,
        ),
    };
    let value = result.map_err(exception)?;
    let fraction = rational(&value).ok_or_else(|| {
        let kind = if value.to_f64().is_finite() {
            "involves a square root"
        } else {
            "is infinite"
        };
        refusal(format_args!(
            "{stat} {kind}, so it has no fraction: leave out exact=True"
        ))
    })?;
    Ok((fraction, remarks.words()))
}

fn tally<E: Element, T: Scaled>(
    py: Python<'_>,
    values: &PyReadonlyArray1<'_, E>,
    counts: &Counts<'_>,
    sample: fn(E) -> T,
) -> PyResult<Tally<T>> {
    let (values, counts) = (values.as_array(), counts.as_array());
    py.detach(|| {
        let mut pairs = with_room(values.len())?;
        pairs.extend(
            values
                .iter()
                .zip(counts)
                .map(|(&value, &count)| (sample(value), count)),
        );
        Cumulative::new(pairs).map_err(exception)
    })
}

fn ask<T: Scaled>(
    py: Python<'_>,
    tally: &Tally<T>,
    missing: u64,
    stat: &Stat,
    remarks: &mut Remarks,
) -> Result<Value, winsor_core::Error> {
    py.detach(|| remarks.ask(stat, &mut &*tally, [tally.count(), missing]))
}

fn rational(value: &Value) -> Option<BigRational> {
    let power = |base: i32, exponent| BigRational::from_integer(base.into()).pow(exponent);
    match value {
        Value::Count(count) => Some(BigInt::from(*count).into()),
        Value::Unrounded(result) => {
            let (negative, [numerator, denominator], exponent) = result.parts()?;
            let sign = if negative { Sign::Minus } else { Sign::Plus };
            let numerator = BigInt::from_slice(sign, numerator);
            let ratio = BigRational::new(numerator, BigInt::from_slice(Sign::Plus, denominator));
            Some(ratio * power(2, exponent))
        }
        _ => {
            // Its parts may be too long for `to_ratio`.
            let (fraction, exponent) = value.to_fraction()?;
            Some(format!("{fraction:?}").parse::<BigRational>().ok()? * power(10, exponent))
        }
    }
}

//! Fixed limits for each group of a call.

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use winsor_engine::DataCut;
use winsor_engine::number::{Number, Packed};

use crate::error::{refusal, with_room};

/// The lower or the upper limit of each group. NaN and `None` are no limit.
#[derive(FromPyObject)]
enum Side<'py> {
    Floats(PyReadonlyArray1<'py, f64>),
    Decimals(Vec<Option<String>>),
}

impl Side<'_> {
    fn numbers(&self) -> PyResult<Vec<Option<Packed>>> {
        let float = |&float: &f64| (!float.is_nan()).then_some(Packed::Float(float));
        let decimal = |text: &String| match text.parse() {
            Ok(Number::Float(_)) => Err(refusal("a limit has over 38 digits: round it")),
            Ok(number) => Ok(Packed::from(number)),
            Err(why) => Err(refusal(format_args!("the limit {text} is {why}"))),
        };
        match self {
            Self::Floats(floats) => Ok(floats.as_array().iter().map(float).collect()),
            Self::Decimals(texts) => (texts.iter())
                .map(|text| text.as_ref().map(decimal).transpose())
                .collect(),
        }
    }
}

/// A cut for each group, or one for them all. A group that has neither limit has none.
#[pyclass(frozen)]
pub struct Fixed(pub Vec<Option<DataCut>>);

#[pymethods]
impl Fixed {
    #[new]
    fn new(low: Side<'_>, high: Side<'_>) -> PyResult<Self> {
        let (low, high) = (low.numbers()?, high.numbers()?);
        let mut cuts = with_room(low.len())?;
        for (low, high) in low.into_iter().zip(high) {
            let limits = [
                low.unwrap_or(Packed::Float(f64::NEG_INFINITY)),
                high.unwrap_or(Packed::Float(f64::INFINITY)),
            ];
            let cut = DataCut::at(limits).ok_or_else(|| {
                let [low, high] = limits.map(Number::from);
                refusal(format_args!(
                    "the lower limit {low} is above the upper limit {high}"
                ))
            })?;
            cuts.push(low.or(high).map(|_| cut));
        }
        Ok(Self(cuts))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }
}

impl Fixed {
    /// The cut of each group in turn.
    pub fn each(&self) -> impl Iterator<Item = Option<&DataCut>> + Send {
        self.0.iter().map(Option::as_ref).cycle()
    }
}

//! The arguments of `--location` and `--scale`.

use crate::number::{Packed, read_typed};
use winsor_engine::{Measure, Refusal, Spelled};

/// A centre or a scale: found for each group, or given.
#[derive(Clone)]
pub enum Estimate {
    Found(Spelled),
    Given(Packed),
}

impl Estimate {
    pub fn location(text: &str) -> Result<Self, Refusal> {
        let advice = "a location is a finite number, or a statistic that lies among the values, \
                      such as median, mean, trim:10% or algorithm-a";
        Self::read(text, Measure::Location, f64::NEG_INFINITY)?.ok_or(advice.into())
    }

    pub fn scale(text: &str) -> Result<Self, Refusal> {
        let advice = "a scale is a finite number above zero, or a spread in the unit of the values, \
                      such as mad-normal, sd, qn-normal or algorithm-a-sd";
        Self::read(text, Measure::Spread, 0.0)?.ok_or(advice.into())
    }

    /// A statistic of this `measure`, or a finite number above `floor`.
    fn read(text: &str, measure: Measure, floor: f64) -> Result<Option<Self>, Refusal> {
        if let Some(number) = read_typed(text) {
            let is_valid = floor < number.to_f64() && number.to_f64().is_finite();
            return Ok(is_valid.then(|| Self::Given(number.into())));
        }
        let stat: Spelled = text.parse()?;
        Ok((stat.measure() == measure && stat.filter().is_none()).then_some(Self::Found(stat)))
    }
}

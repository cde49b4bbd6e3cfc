//! What a comparison needs of one group.

use winsor_core::{Error, Statistics};

use super::reader::{Reader, Task};
use super::{Fault, Group, NanPolicy};
use crate::{Context, Estimate, MeanToCompare, Scaled, Statistic};

/// The estimate of a `group` whose values are in units of ten to the `exponent`, unless a NaN propagates.
///
/// # Errors
///
/// Those of [`answer`](super::answer).
pub fn estimate<T: Scaled>(
    group: &impl Group<T>,
    mean: MeanToCompare,
    exponent: i32,
    policy: NanPolicy,
) -> Result<Option<Estimate>, Fault> {
    let mut task = Estimating {
        mean,
        exponent,
        found: None,
    };
    Reader::new(&Statistic::Mean, policy).read(group, &mut Vec::new(), &mut task)?;
    Ok(task.found)
}

struct Estimating {
    mean: MeanToCompare,
    exponent: i32,
    found: Option<Estimate>,
}

impl<T: Scaled> Task<T> for Estimating {
    fn run(
        &mut self,
        samples: &mut (impl Statistics<T> + ?Sized),
        mut context: Context,
    ) -> Result<(), Error> {
        context.exponent = self.exponent;
        let answer = &mut |part: &Statistic| part.answer(samples, context);
        self.found = Some(self.mean.estimate(answer)?);
        Ok(())
    }
}

//! The statistics of a group, as far as the passes over its partitions have settled them.

use winsor_core::{Error, Sketched};

use super::{Brackets, Keyed, Summary};
use crate::groups::answer::Answering;
use crate::groups::reader::Task;
use crate::groups::winsorize::Winsorizer;
use crate::groups::{Fault, FoundLimits, NanPolicy, Remarks, Unit};
use crate::{Context, DataCut, Measure, Statistic, Value, ZeroScale};

/// Its results and its errors are guesses, unless it has [`wanted`](Self::wanted) nothing afterwards.
pub struct Known<T> {
    samples: Sketched<T>,
    context: Context,
    /// The policy for a NaN, if one came.
    nan: Option<NanPolicy>,
}

impl<T: Keyed> Known<T> {
    /// From what [`Summary::refining`] gave.
    pub fn new(summary: &Summary, policy: NanPolicy) -> Self {
        let bounds = (summary.sketch.bounds()).map(|(key, counts)| (T::of_key(key), counts));
        let bands = summary.sums.iter().map(|sums| sums.band()).collect();
        Self {
            samples: Sketched::new(bounds, bands),
            context: Context {
                count: summary.seen.count,
                missing: summary.seen.missing,
                exponent: 0,
            },
            nan: summary.seen.has_nan.then_some(policy),
        }
    }

    /// Whether a NaN is the result of `statistic`.
    ///
    /// # Errors
    ///
    /// Those of [`NanPolicy::propagates`].
    pub fn propagates(&self, statistic: &Statistic) -> Result<bool, Error> {
        let propagates = self.nan.map_or(Ok(false), NanPolicy::propagates)?;
        Ok(propagates && statistic.measure() != Measure::Count)
    }

    /// Does for this group what [`answer`](crate::groups::answer) does.
    ///
    /// # Errors
    ///
    /// Those of that function.
    pub fn answer(
        &self,
        statistic: &Statistic,
        unit: Unit,
        results: &mut [f64],
    ) -> Result<Remarks, Fault> {
        let mut remarks = Remarks::default();
        if self.propagates(statistic)? {
            results.fill(unit.none());
            return Ok(remarks);
        }
        let zero_scale = statistic.cut().as_ref().and_then(ZeroScale::of);
        let mut task = Answering {
            statistic,
            unit,
            zero_scale: zero_scale.as_ref(),
            results,
            remarks: &mut remarks,
        };
        task.run(&mut &self.samples, self.context)?;
        Ok(remarks)
    }

    /// The unrounded result for the samples that are not NaN, in units of ten to the `exponent`.
    ///
    /// # Errors
    ///
    /// Those of [`Statistic::answer`].
    pub fn value(&self, statistic: &Statistic, exponent: i32) -> Result<Value, Error> {
        let context = Context {
            exponent,
            ..self.context
        };
        statistic.answer(&mut &self.samples, context)
    }

    /// Does for this group what [`limits`](crate::groups::limits) does.
    ///
    /// # Errors
    ///
    /// Those of that function.
    pub fn limits(
        &self,
        cut: DataCut,
        exponent: i32,
    ) -> Result<(Option<FoundLimits<T>>, Remarks), Fault> {
        let mut remarks = Remarks::default();
        let winsorizer = Winsorizer::new::<T>(cut, NanPolicy::Omit)?;
        if self.propagates(&Statistic::WinsorizedMean(cut))? {
            return Ok((None, remarks));
        }
        let found = winsorizer.find_in(&mut &self.samples, self.context, &mut remarks)?;
        Ok((FoundLimits::of(found, exponent, &mut remarks)?, remarks))
    }

    /// What the next pass must fetch, unless all that was asked so far is right.
    pub fn wanted(self) -> Option<Brackets> {
        let ranges = self.samples.wanted()?;
        Some(Brackets::covering(ranges.map(|ends| ends.map(T::to_key))))
    }
}

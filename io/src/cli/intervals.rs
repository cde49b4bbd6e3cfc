//! `stats --ci`: the two ends of each statistic's interval, and the notes on those that are empty.

use winsor_core::Error;
use winsor_engine::{Confidence, Interval, Measure, Samples, Spelled, Value, why_no_interval};

use super::summary::{Place, place_name};
use super::{Failure, console};
use crate::group::Gathered;

/// The intervals that are asked for, which may be none. Each has the place of its statistic.
pub struct Intervals(Vec<(usize, Interval)>);

/// The first row in which each column of results was empty, for each reason.
#[derive(Default)]
pub struct Gaps(Vec<(Gap, Place)>);

#[derive(Clone, Copy, PartialEq)]
struct Gap {
    /// The place of the first empty cell among the results, and whether the next is empty too.
    at: usize,
    is_both: bool,
    reason: &'static str,
}

impl Intervals {
    pub fn new(stats: &[Spelled], confidence: Option<Confidence>) -> Result<Self, Failure> {
        let Some(confidence) = confidence else {
            return Ok(Self(Vec::new()));
        };
        // A count estimates nothing, and says how many values the intervals beside it rest on.
        let is_count = |stat: &Spelled| stat.measure() == Measure::Count;
        let has_estimate = !stats.iter().all(is_count);
        let wanted =
            (stats.iter().enumerate()).filter(|(_, stat)| !(has_estimate && is_count(stat)));
        let intervals = wanted.map(|(at, stat)| match Interval::new(stat, confidence) {
            Ok(interval) => Ok((at, interval)),
            Err(refusal) => Err(Failure::Usage(refusal.to_string())),
        });
        intervals.collect::<Result<_, _>>().map(Self)
    }

    /// The names of `stats`, with those of each one's ends after it.
    pub fn names(&self, stats: &[Spelled]) -> Vec<String> {
        let mut names = Vec::from_iter(stats.iter().map(Spelled::to_string));
        for &(at, _) in self.0.iter().rev() {
            let ends = ["low", "high"].map(|end| format!("{}_{end}", stats[at]));
            names.splice(at + 1..at + 1, ends);
        }
        names
    }

    /// Puts the ends among the `results` of the statistics, in the order of the [names](Self::names).
    #[inline]
    pub fn insert(
        &self,
        samples: &mut dyn Samples,
        results: &mut Vec<Value>,
        (gaps, place): (&mut Gaps, Place),
    ) -> Result<(), Error> {
        for (nth, (at, interval)) in self.0.iter().enumerate() {
            let at = at + 2 * nth + 1;
            let [low, high] = interval.ends(&mut |stat| samples.answer(stat, 0));
            if let Some(&error) = low.as_ref().err().or(high.as_ref().err()) {
                let gap = Gap {
                    at: at + usize::from(low.is_ok()),
                    is_both: low.is_err() && high.is_err(),
                    reason: why_no_interval(error),
                };
                gaps.see(gap, place);
            }
            results.splice(at..at, [Value::or_none(low)?, Value::or_none(high)?]);
        }
        Ok(())
    }
}

impl Gaps {
    fn see(&mut self, gap: Gap, place: Place) {
        if self.0.iter().all(|(known, _)| *known != gap) {
            self.0.push((gap, place));
        }
    }

    /// Takes in those of `later` rows.
    pub fn append(&mut self, later: &mut Self) {
        (later.0.drain(..)).for_each(|(gap, place)| self.see(gap, place));
    }

    /// `names` are those of the results.
    pub fn report(&self, names: &[String], gathered: &Gathered) {
        for &(
            Gap {
                at,
                is_both,
                reason,
            },
            place,
        ) in &self.0
        {
            let cells = match is_both {
                true => format!("{} and {} are", names[at], names[at + 1]),
                false => format!("{} is", names[at]),
            };
            let place = place_name(gathered, place);
            console::note(format_args!("{cells} empty, first in {place}: {reason}"));
        }
    }
}

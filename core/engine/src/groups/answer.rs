//! A statistic of each group.

use winsor_core::{Error, Statistics};

use super::reader::{Reader, Task};
use super::{Fault, Group, NanPolicy, Remarks, Unit, for_each_run};
use crate::{Context, Scaled, Statistic, ZeroScale};

/// Fills `results` with [those](Statistic::results) of the first group, then of the second, and so
/// on, each rounded as `unit` says.
///
/// # Errors
///
/// That of the first group to fail.
pub fn answer<T: Scaled>(
    groups: impl Iterator<Item = impl Group<T> + Send> + Send,
    statistic: &Statistic,
    unit: Unit,
    policy: NanPolicy,
    threads: usize,
    results: &mut [f64],
) -> Result<Remarks, Fault> {
    let reader = Reader::new(statistic, policy);
    let zero_scale = statistic.cut().as_ref().and_then(ZeroScale::of);
    let mut all_remarks = Remarks::default();
    let groups = groups.zip(results.chunks_mut(statistic.results().max(1)));
    for_each_run(
        threads,
        groups.map(|(group, results)| (group.size() as u64, (group, results))),
        |(group, results), (room, remarks): &mut (Vec<T>, Remarks)| {
            let mut task = Answering {
                statistic,
                unit,
                zero_scale: zero_scale.as_ref(),
                results,
                remarks,
            };
            if !reader.read(&group, room, &mut task)? {
                results.fill(unit.none());
            }
            Ok::<_, Fault>(())
        },
        |(_, remarks)| {
            all_remarks.merge(*remarks);
            Ok(())
        },
    )?;
    Ok(all_remarks)
}

pub(super) struct Answering<'a> {
    pub statistic: &'a Statistic,
    pub unit: Unit,
    pub zero_scale: Option<&'a ZeroScale>,
    pub results: &'a mut [f64],
    pub remarks: &'a mut Remarks,
}

impl<T: Scaled> Task<T> for Answering<'_> {
    #[inline(never)]
    fn run(
        &mut self,
        samples: &mut (impl Statistics<T> + ?Sized),
        context: Context,
    ) -> Result<(), Error> {
        self.fill(samples, context)
    }
}

impl Answering<'_> {
    /// A stack has this inline, as its columns take little longer than a call.
    #[inline(always)]
    pub fn fill<T: Scaled>(
        &mut self,
        samples: &mut (impl Statistics<T> + ?Sized),
        mut context: Context,
    ) -> Result<(), Error> {
        context.exponent = self.unit.exponent();
        let (mut places, mut has_result) = (self.results.iter_mut(), false);
        self.statistic.answer_each(
            samples,
            context,
            #[inline(always)]
            |result| {
                has_result |= result.is_ok();
                *places.next().expect("a place for each") =
                    self.unit.round(result, self.remarks)?;
                Ok(())
            },
        )?;
        if has_result {
            // A borrowed context would have to lie in memory, where copying it stalls the CPU.
            let answer = move |other: &Statistic| other.answer(samples, context);
            self.remarks.watch(context.count, self.zero_scale, answer);
        }
        Ok(())
    }
}

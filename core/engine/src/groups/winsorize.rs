//! Clamps each group to its own limits.

use std::hint::select_unpredictable;

use winsor_core::{Cut, Error, Statistics, Tails};

use super::present::PIECE;
use super::reader::{Reader, Task, copy_samples};
use super::{Fault, NanPolicy, Remarks, Slice, for_each_run};
use crate::{Context, DataCut, Scaled, Statistic, ZeroScale};

/// Winsorizes a `column` whose groups have these `sizes`, and keeps its order. What is masked or NaN
/// stays as it is, and so does a group that has no limits. Fixed limits are for [`clamp`](super::clamp).
///
/// # Errors
///
/// That of the first group to fail. Other groups may have changed by then.
///
/// # Panics
///
/// The column or the mask is shorter than the groups.
pub fn winsorize<T: Scaled>(
    mut column: &mut [T],
    mut mask: Option<&[bool]>,
    sizes: impl Iterator<Item = usize> + Send,
    cut: DataCut,
    policy: NanPolicy,
    threads: usize,
) -> Result<Remarks, Fault> {
    let winsorizer = Winsorizer::new::<T>(cut, policy)?;
    let groups = sizes.map(move |size| {
        let values = column.split_off_mut(..size).expect("it holds all groups");
        let mask = (mask.as_mut()).map(|mask| mask.split_off(..size).expect("it is as long"));
        (size as u64, (values, mask))
    });
    let mut all_remarks = Remarks::default();
    for_each_run(
        threads,
        groups,
        |(values, mask), (room, remarks): &mut (Vec<T>, Remarks)| {
            winsorizer.clamp(values, mask, room, remarks)
        },
        |(_, remarks)| {
            all_remarks.merge(*remarks);
            Ok(())
        },
    )?;
    Ok(all_remarks)
}

pub(super) struct Winsorizer {
    reader: Reader,
    cut: Cut,
    zero_scale: Option<ZeroScale>,
}

/// The limits of a group, and how many of its values are missing.
pub(super) type Found<T> = Option<(Tails<T>, u64)>;

impl Winsorizer {
    pub fn new<T: Scaled>(cut: DataCut, policy: NanPolicy) -> Result<Self, Error> {
        cut.cut.check_winsorizes()?;
        if cut.fixed.is_some() {
            return Err(Error::InvalidCut);
        }
        Ok(Self {
            reader: Reader::new(&Statistic::WinsorizedMean(cut), policy),
            cut: cut.for_samples::<T>(0)?,
            zero_scale: ZeroScale::of(&cut),
        })
    }

    /// Also says whether a NaN propagates.
    #[inline]
    pub fn find<T: Scaled>(
        &self,
        group: Slice<'_, T>,
        room: &mut Vec<T>,
        remarks: &mut Remarks,
    ) -> Result<(Found<T>, bool), Fault> {
        let mut task = Finding {
            winsorizer: self,
            remarks,
            found: None,
        };
        let propagates = !self.reader.read(&group, room, &mut task)?;
        Ok((task.finish()?, propagates))
    }

    #[cfg(feature = "partitions")]
    pub fn find_in<T: Scaled>(
        &self,
        samples: &mut impl Statistics<T>,
        context: Context,
        remarks: &mut Remarks,
    ) -> Result<Found<T>, Fault> {
        let mut task = Finding {
            winsorizer: self,
            remarks,
            found: None,
        };
        task.run(samples, context)?;
        task.finish()
    }

    fn clamp<T: Scaled>(
        &self,
        values: &mut [T],
        mask: Option<&[bool]>,
        room: &mut Vec<T>,
        remarks: &mut Remarks,
    ) -> Result<(), Fault> {
        let (found, propagates) = self.find(Slice { values, mask }, room, remarks)?;
        let mut clamp = |tails: Tails<T>, samples: &mut [T]| {
            tails.clamp(samples).or_else(|gap| remarks.note_gap(gap))
        };
        match found {
            None if !propagates => return Ok(()),
            Some((tails, 0)) => return Ok(clamp(tails, values)?),
            _ => {}
        }
        let nan = propagates.then(|| *values.iter().find(|own| own.is_nan()).expect("it was seen"));
        for (start, values) in (0..).step_by(PIECE).zip(values.chunks_mut(PIECE)) {
            let mask = mask.map(|mask| &mask[start..]);
            copy_samples(&Slice { values, mask }, room)?;
            found.map_or(Ok(()), |(tails, _)| clamp(tails, room))?;
            nan.inspect(|&nan| room.fill(nan));
            put_back(room, values, mask);
        }
        Ok(())
    }
}

/// Puts `samples` in the places of the `values` that are neither masked nor NaN.
pub(super) fn put_back<T: Scaled>(samples: &[T], values: &mut [T], mask: Option<&[bool]>) {
    let mut next = 0;
    for (at, value) in values.iter_mut().enumerate() {
        let Some(&sample) = samples.get(next) else {
            break;
        };
        let is_sample = !value.is_nan() & !mask.is_some_and(|mask| mask[at]);
        *value = select_unpredictable(is_sample, sample, *value);
        next += usize::from(is_sample);
    }
}

struct Finding<'a, T> {
    winsorizer: &'a Winsorizer,
    remarks: &'a mut Remarks,
    found: Found<T>,
}

impl<T> Finding<'_, T> {
    #[inline]
    fn finish(self) -> Result<Found<T>, Fault> {
        match &self.winsorizer.zero_scale {
            Some(zero) if self.remarks.has_zero_scale => Err(Fault::ZeroScale(zero.name)),
            _ => Ok(self.found),
        }
    }
}

impl<T: Scaled> Task<T> for Finding<'_, T> {
    #[inline(never)]
    fn run(
        &mut self,
        samples: &mut (impl Statistics<T> + ?Sized),
        context: Context,
    ) -> Result<(), Error> {
        let tails = match samples.tails(self.winsorizer.cut) {
            Ok(tails) => tails,
            Err(Error::Empty) => return Ok(()),
            Err(error) => return self.remarks.note_gap(error),
        };
        // A scale of zero makes the fences meet, so only then is it worth finding.
        let zero_scale = self.winsorizer.zero_scale.as_ref();
        let zero_scale = zero_scale.filter(|_| tails.low_limit() == tails.high_limit());
        let answer = |other: &Statistic| other.answer(samples, context);
        self.remarks.watch(context.count, zero_scale, answer);
        self.found = Some((tails, context.missing));
        Ok(())
    }
}

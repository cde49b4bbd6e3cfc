//! `winsor limits`, and the files that it writes: where a cut falls in each group and column.

mod digits;
mod file;
mod keys;
mod lookup;

pub use file::{LimitsFile, NO_LIMITS};
#[cfg(feature = "internals")]
pub use keys::KeyIndex;
pub use lookup::Lookup;

use std::mem;

use winsor_core::Error;

use self::digits::Digits;
use super::{Failure, LeftAlone, Product, ScaleWatch, SmallGroups, WeightFlags, args, console};
use crate::group::pipeline;
use crate::output::{Format, Sink};
use winsor_engine::{Accumulator, CannotWinsorize, DataCut, Value};
use winsor_engine::{check_winsorizes, groups::for_each_run, is_no_result};

/// What there may be to say of one row.
enum Remark {
    NoLimits(Error),
    /// Its fences would close on the median.
    ZeroScale(usize),
    Equal,
    Rounded,
}

/// What one thread makes of some rows.
#[derive(Default)]
struct Rows {
    text: Vec<u8>,
    /// Each with its group and its column.
    remarks: Vec<(usize, usize, Remark)>,
}

pub fn run(args: &args::Limits) -> Result<(), Failure> {
    let (cut, has_weights) = (checked_cut(args)?, args.weights.has_weights());
    let mut options = args.common.input.options()?;
    options.leaves_out_strays = true;
    let selection = args.weights.add_to(args.tables.selection(&args.time));
    let target = (args.common.output).open(&args.tables.paths, Product::Summary)?;
    let mut gathered = (args.tables).gather(&selection, &options, &args.common.input)?;

    let layout = (args.tables).layout(&gathered.key_names, &["low", "high"], &target);
    let digits = Digits::new(target.decimals, gathered.all_labels());
    // A share of the weight is cut exactly, however few the values.
    let mut small = SmallGroups::new(Some(cut.cut).filter(|_| !has_weights));
    let all = (gathered.take_samples()).inspect(|row| small.see_count(row.2.count()));
    let zero_scale = ScaleWatch::new([cut]);
    let compute = |(group, nth, values): (usize, usize, Accumulator), rows: &mut Rows| {
        let mut remark = |remark| rows.remarks.push((group, nth, remark));
        let (count, mut samples) = (values.count(), values.finish(cut.min_scale)?);
        let found = match cut.fixed() {
            Some(fixed) => Ok(fixed.map(Value::from)),
            None => samples.limits(cut).map(|limits| limits.values),
        };
        let limits = match found {
            Ok(mut limits) => {
                // The least value of these rows would cut later ones, on a side that was to stay.
                for side in (0..2).filter(|&side| cut.cut.open_sides()[side]) {
                    limits[side] = NO_LIMITS[side].into();
                }
                let [low, high] = limits;
                if cut.fixed().is_none() && low.compare(&high).is_eq() {
                    remark(Remark::Equal);
                }
                [low, high]
            }
            Err(reason) if !is_no_result(reason) => return Err(Failure::from(reason)),
            Err(reason) => {
                (count > 0).then(|| remark(Remark::NoLimits(reason)));
                [Value::None, Value::None]
            }
        };
        if let Some(found) = zero_scale.find_in(&mut *samples) {
            remark(Remark::ZeroScale(found));
        }
        let start = rows.text.len();
        let mut line = layout.labelled(&mut rows.text, gathered.labels(group, nth));
        if !digits.write(&limits, &mut line) {
            remark(Remark::Rounded);
        }
        line.end();
        if target.format == Format::Csv {
            keep_from_comment(&mut rows.text, start);
        }
        Ok(())
    };
    // A failure in a late group must not leave the earlier rows on stdout, as if they were all.
    let (mut text, mut remarks) = (Vec::new(), Vec::new());
    let collect = |rows: &mut Rows| {
        text.append(&mut rows.text);
        remarks.append(&mut rows.remarks);
        Ok(())
    };
    let sized = all.map(|row| (row.2.count(), row));
    for_each_run(pipeline::all_threads(), sized, compute, collect)?;

    small.report("group");
    let place = |group, nth: usize| console::place(&gathered.value_names[nth], gathered.key(group));
    tell(&remarks, place, &zero_scale, target.decimals)?;
    let mut sink = Sink::new(target, &layout)?;
    sink.write(&text)?;
    Ok(sink.finish()?)
}

/// Quotes the first cell of the row at `start` if it begins with `#`: without a number, the reader
/// would take that row for a comment.
fn keep_from_comment(text: &mut Vec<u8>, start: usize) {
    if let (b'#', Some(length)) = (text[start], memchr::memchr(b',', &text[start..])) {
        text.insert(start + length, b'"');
        text.insert(start, b'"');
    }
}

/// The cut must be one that `clip` takes.
fn checked_cut(args: &args::Limits) -> Result<DataCut, Failure> {
    check_winsorizes(args.cut.cut).map_err(|why| {
        Failure::Usage(match why {
            CannotWinsorize::OneSided { .. } => why.to_string(),
            CannotWinsorize::OnlyTrims(cut) => format!(
                "the limits of {cut} hold a square root, so no file can hold them; mad:3 is like it"
            ),
        })
    })?;
    let cut = (args.common).cut(args.cut, args.weights.method(args.common.method)?)?;
    if args.weights.has_weights() && cut.cut.check_takes_weights().is_err() {
        return Err(WeightFlags::refusal(format_args!("--cut {}", args.cut)));
    }
    Ok(cut)
}

/// Fails on a scale of zero, as `clip` does.
fn tell(
    remarks: &[(usize, usize, Remark)],
    place: impl Fn(usize, usize) -> String,
    zero_scale: &ScaleWatch,
    decimals: Option<u32>,
) -> Result<(), Failure> {
    for &(group, nth, ref remark) in remarks {
        if let Remark::ZeroScale(found) = *remark {
            let place = format!("in {}", place(group, nth));
            return Err(Failure::Data(zero_scale.message(found, &place)));
        }
    }
    let mut unlimited = LeftAlone::new(["has no limits", "have no limits"]);
    let (mut has_equal, mut has_rounded) = (false, false);
    for &(group, nth, ref remark) in remarks {
        let place = || place(group, nth);
        match remark {
            Remark::NoLimits(reason) => unlimited.add(place, reason),
            Remark::Equal if !mem::replace(&mut has_equal, true) => console::note(format_args!(
                "the two limits are equal, first in {}, so any other value lies beyond them",
                place()
            )),
            Remark::Rounded if !mem::replace(&mut has_rounded, true) => {
                let cause = match decimals {
                    Some(places) => format!("--decimals {places} rounds a limit"),
                    None => "a limit has too many digits to be read back exactly".to_owned(),
                };
                console::note(format_args!(
                    "{cause}, first in {}, so --limits may differ from --cut",
                    place()
                ));
            }
            _ => {}
        }
    }
    unlimited.report();
    Ok(())
}

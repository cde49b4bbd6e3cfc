//! `winsor clip`: the table again, with its tails winsorized or dropped.

use winsor_core::{Cut, Error, judge};

use super::{
    Failure,
    args::Clip,
    console::Console,
    evaluate::{FLOAT_FALLBACK, Limits, is_no_result},
    naming::{note_chosen_columns, place},
    output::{Sheet, Target},
    sample::{Scaled, is_float, with_slice},
    small_groups::SmallGroups,
    value::Value,
};
use crate::{
    gather::Samples,
    table::{Reader, Row, RowKind},
};

/// Groups that are left as they are get a note each, up to this many.
const NAMED_GROUPS: usize = 5;

/// What becomes of one value.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Kept,
    Raised,
    Lowered,
    Dropped,
}

/// What becomes of one column of one group.
#[derive(Default)]
struct Plan {
    /// One for each value, in order. None are left where the cut has no result.
    fates: std::vec::IntoIter<Fate>,
    limits: Option<Box<[Value; 2]>>,
    /// What to tell when the group's first row comes by.
    refusal: Option<Error>,
    is_float: bool,
}

pub fn run(args: &Clip, console: &Console) -> Result<(), Failure> {
    let options = args.common.input.options()?;
    let target = Target::open(&args.common.output)?;
    let input = console.open(&args.table.file.path, true)?;
    let mut reader = Reader::whole(input, &options, &args.table.columns.selection())?;
    console.end_progress();
    if args.table.columns.values.is_empty() {
        note_chosen_columns(&reader, console);
    }
    let mut plans = plan_all(&mut reader, args, console)?;

    reader.rewind();
    let mut sheet = Sheet::new(&reader, Vec::new(), &args.common.output, target)?;
    let (mut row, width) = (Row::new(), reader.values().len());
    let (mut refusals, mut has_floats) = (0, false);
    while reader.read_any(&mut row)? {
        let mut is_dropped = false;
        for nth in (0..width).filter(|&nth| row.kind() == RowKind::Data && row.value(nth).is_some())
        {
            let plan = &mut plans[row.group() * width + nth];
            if let Some(reason) = plan.refusal.take() {
                refusals += 1;
                if refusals <= NAMED_GROUPS {
                    console.note(format_args!(
                        "{} is left as it is: {reason}",
                        place(&reader, nth, &row)
                    ));
                }
            }
            if plan.is_float && !std::mem::replace(&mut has_floats, true) {
                console.note(format_args!(
                    "in {} {FLOAT_FALLBACK}",
                    place(&reader, nth, &row)
                ));
            }
            match (plan.fates.next(), plan.limits.as_deref()) {
                (Some(Fate::Raised), Some([low, _])) => sheet.replace(nth, low),
                (Some(Fate::Lowered), Some([_, high])) => sheet.replace(nth, high),
                (fate, _) => is_dropped |= fate == Some(Fate::Dropped),
            }
        }
        if !is_dropped {
            sheet.write(&row)?;
        }
    }
    if refusals > NAMED_GROUPS {
        console.note(format_args!("{refusals} in all are left as they are"));
    }
    sheet.sink.finish()
}

/// Reads the table once. The plans are those of the first group's columns, then the second's.
fn plan_all(reader: &mut Reader<'_>, args: &Clip, console: &Console) -> Result<Vec<Plan>, Failure> {
    let (mut row, width) = (Row::new(), reader.values().len());
    let mut columns: Vec<Samples> = Vec::new();
    while reader.read_row(&mut row)? {
        let first = row.group() * width;
        columns.resize_with(columns.len().max(first + width), Samples::new);
        for (nth, samples) in columns[first..][..width].iter_mut().enumerate() {
            row.value(nth)
                .into_iter()
                .for_each(|number| samples.push(number));
        }
    }
    console.pass_on(&reader.take_notes());

    let (cut, mut small) = (
        args.cut.by(args.common.method),
        SmallGroups::new([&args.cut]),
    );
    let mut plans = Vec::with_capacity(columns.len());
    for mut samples in columns {
        small.see(samples.len());
        let exponent = samples.exponent();
        let plan = with_slice!(samples, slice => if args.drop { dropping(slice, cut) } else { clamping(slice, cut, exponent) });
        let plan = match plan {
            Err(reason) if is_no_result(reason) => Plan {
                refusal: Some(reason),
                ..Plan::default()
            },
            _ => plan?,
        };
        plans.push(Plan {
            is_float: is_float(&mut samples),
            ..plan
        });
    }
    small.report("group", console);
    Ok(plans)
}

fn clamping<T: Scaled>(samples: &[T], cut: Cut, exponent: i32) -> Result<Plan, Error> {
    let Limits {
        values,
        within: [low, high],
        ..
    } = Limits::of(&mut samples.to_vec(), cut, exponent)?;
    let fate = |&sample: &T| match (sample < low, sample > high) {
        (true, _) => Fate::Raised,
        (_, true) => Fate::Lowered,
        _ => Fate::Kept,
    };
    let fates: Vec<_> = samples.iter().map(fate).collect();
    Ok(Plan {
        fates: fates.into_iter(),
        limits: Some(Box::new(values)),
        ..Plan::default()
    })
}

fn dropping<T: Scaled>(samples: &[T], cut: Cut) -> Result<Plan, Error> {
    let mut fates = vec![Fate::Kept; samples.len()];
    for position in judge(samples, cut)?.dropped() {
        fates[position] = Fate::Dropped;
    }
    Ok(Plan {
        fates: fates.into_iter(),
        ..Plan::default()
    })
}

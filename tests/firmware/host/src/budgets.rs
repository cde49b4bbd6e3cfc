//! The budgets, which are for the Cortex-M0. A broken one fails the run; a count that merely shifts does not.

use anyhow::{Context, Result, anyhow};

use crate::costs::{self, Cost};
use crate::inputs::SampleType::{self, F32, I16};
use crate::inputs::WINDOW;
use crate::qemu::M0;
use crate::report::Report;
use crate::tables::grouped;
use crate::toolchain::{DEVICE, artifact, build};
use Rule::{Fewer, Flash, Instructions, LessFlashThan, NoHeavyRoutine, Stack};

#[derive(Clone, Copy)]
enum Rule {
    Flash(u64),
    Stack(u64),
    NoHeavyRoutine,
    LessFlashThan(&'static str),
    Instructions {
        len: usize,
        limit: u64,
    },
    /// At each length, the rival takes at least so many times the instructions.
    Fewer(&'static str, &'static [usize], f64),
}

impl Rule {
    fn rival(self) -> Option<&'static str> {
        match self {
            LessFlashThan(rival) | Fewer(rival, ..) => Some(rival),
            _ => None,
        }
    }
}

#[rustfmt::skip]
const RULES: &[(SampleType, &str, Rule)] = &[
    (I16, "jobs::Select", Fewer("rivals::Select", &[9, 31, 255, 4000], 1.3)),
    (I16, "jobs::Select", Flash(1200)),
    (I16, "jobs::Select", Stack(256)),
    (I16, "jobs::Select", NoHeavyRoutine),
    (F32, "jobs::Select", Fewer("rivals::Select", &[31, 255], 1.1)),
    (I16, "jobs::TrimmedMeanByCount", Fewer("rivals::InsertionSort", &[9, 31, 255], 1.0)),
    (I16, "jobs::TrimmedMeanByCount", Flash(2500)),
    (I16, "jobs::TrimmedMeanByCount", Stack(256)),
    (I16, "jobs::TrimmedMeanByCount", NoHeavyRoutine),
    (I16, "jobs::TwoTrimmedMeans", Flash(2000)),
    (I16, "jobs::TrimmedMean", Flash(2500)),
    (I16, "jobs::TrimmedMean", Stack(256)),
    (I16, "jobs::TrimmedMean", NoHeavyRoutine),
    (I16, "jobs::CalibratedMean", Flash(2600)),
    (I16, "jobs::CalibratedMean", Stack(300)),
    (I16, "jobs::CalibratedMean", Instructions { len: 9, limit: 1500 }),
    (I16, "jobs::CalibratedMean", NoHeavyRoutine),
    (I16, "jobs::WindowMedian", Fewer("rivals::SignaloMedian", &[WINDOW], 3.0)),
    (I16, "jobs::WindowMedian", Fewer("rivals::MedianCrate", &[WINDOW], 3.0)),
    (F32, "jobs::WindowMedian", LessFlashThan("rivals::SignaloMedian")),
];

struct Budget {
    subject: String,
    limit: String,
    measured: String,
    holds: bool,
}

pub fn check(report: &Report, costs: &[Cost]) {
    let budgets = all(costs);
    let budgets = report
        .check("every budget is measured", budgets)
        .unwrap_or_default();
    for Budget {
        subject,
        limit,
        measured,
        holds,
    } in budgets
    {
        let outcome = holds.then_some(()).ok_or(anyhow!("the budget is broken"));
        report.check(&format!("{subject}: {measured}; budget {limit}"), outcome);
    }
}

/// Measures only the jobs that a budget names.
pub fn measure(report: &Report) -> Vec<Cost> {
    let named = |(sample, path, rule): &(SampleType, &'static str, Rule)| {
        let paths = [Some(*path), rule.rival()].into_iter().flatten();
        let title = format!("{} {}", M0.name, sample.name());
        paths.map(move |path| format!("{title} {path}"))
    };
    let names: Vec<_> = RULES.iter().flat_map(named).collect();
    costs::measure_if(report, |name| names.iter().any(|wanted| wanted == name))
}

fn all(costs: &[Cost]) -> Result<Vec<Budget>> {
    let mut budgets = Vec::new();
    for &(sample, path, rule) in RULES {
        let cost = |path: &str| {
            let is_it =
                |cost: &&Cost| cost.cpu == M0 && cost.sample == sample && cost.job.path == path;
            let cost = costs.iter().find(is_it);
            cost.with_context(|| format!("{path} has no cost"))
        };
        let ours = cost(path)?;
        let label = format!("{} (`{}`)", ours.job.label, sample.name());
        let bound = |what, measured, limit| at_most(format!("{label}: {what}"), measured, limit);
        match rule {
            Flash(limit) => budgets.push(bound("bytes of flash", ours.flash, limit)),
            Stack(limit) => budgets.push(bound("bytes of stack", ours.stack.into(), limit)),
            NoHeavyRoutine => {
                let routines = ours.heavy_routines as u64;
                budgets.push(bound("float and 128-bit routines", routines, 0));
            }
            LessFlashThan(rival) => {
                let rival = cost(rival)?;
                let subject = format!("{label}: bytes of flash, under {}", rival.job.label);
                budgets.push(at_most(subject, ours.flash, rival.flash - 1));
            }
            Instructions { len, limit } => {
                let subject = format!("{label}, n = {len}: instructions");
                budgets.push(at_most(subject, mean(ours, len)?.ceil() as u64, limit));
            }
            Fewer(rival, lengths, factor) => {
                let rival = cost(rival)?;
                for &len in lengths {
                    let ratio = mean(rival, len)? / mean(ours, len)?;
                    budgets.push(Budget {
                        subject: format!(
                            "{label}, n = {}: fewer instructions than {}",
                            grouped(len as u64),
                            rival.job.label
                        ),
                        limit: format!("≥ {factor}×"),
                        measured: format!("{ratio:.2}×"),
                        holds: ratio >= factor,
                    });
                }
            }
        }
    }
    budgets.extend(window_ram()?);
    Ok(budgets)
}

fn mean(cost: &Cost, len: usize) -> Result<f64> {
    let count = cost.counts.iter().find(|count| count.len == len);
    let count = count.with_context(|| format!("{} has no count for {len}", cost.job.path))?;
    Ok(count.mean)
}

fn at_most(subject: String, measured: u64, limit: u64) -> Budget {
    Budget {
        subject,
        limit: if limit == 0 {
            "none".to_owned()
        } else {
            format!("≤ {}", grouped(limit))
        },
        measured: grouped(measured),
        holds: measured <= limit,
    }
}

/// The most that each form takes beyond five bytes a slot.
fn window_ram() -> Result<[Budget; 2]> {
    build(&[M0], &[DEVICE, "--bin=window_ram"])?;
    let text = M0.run(&artifact(M0, "window_ram"), &[])?.text()?;
    let numbers: Vec<u64> = text
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    let beyond = |name: &str, column: usize| -> Result<Budget> {
        let rows = numbers.as_chunks::<3>().0.iter();
        let most = rows
            .map(|row| row[column].saturating_sub(5 * row[0]))
            .max()
            .context("no sizes")?;
        Ok(at_most(
            format!("{name}: bytes of RAM beyond 5·N"),
            most,
            32,
        ))
    };
    Ok([
        beyond("`Window`", 1)?,
        beyond("`BufferedWindow` and its buffer", 2)?,
    ])
}

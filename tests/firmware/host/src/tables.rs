//! The generated part of `docs/reference/costs.md`.

use std::fmt::Write;
use std::{fs, mem};

use anyhow::{Context, Result, ensure};

use crate::costs::Cost;
use crate::inputs::SampleType::{self, F32, I16};
use crate::qemu::CPUS;
use crate::toolchain::{compiler_version, path};

const MARK: &str = "<!-- `tests/firmware/run --write` generates the rest of this page. -->\n";

/// The length at which the table of `i16` shows how a job and its rivals grow.
const LONG: usize = 255;

/// The jobs that are close to another on the page, and so are only in the [`listing`].
const LEFT_OUT: &[(SampleType, &str)] = &[
    (I16, "jobs::BurstMedianOf9"),
    (I16, "jobs::TwoTrimmedMeans"),
    (I16, "jobs::WinsorizedMean"),
    (I16, "jobs::ViewTrimmedMean"),
    (F32, "jobs::Median"),
    (F32, "jobs::BurstMedianOf5"),
    (F32, "jobs::BurstMedianOf9"),
    (F32, "jobs::TwoTrimmedMeans"),
    (F32, "jobs::BurstTrimmedMeanOf9"),
    (F32, "jobs::WinsorizedMean"),
    (F32, "jobs::ViewMedian"),
    (F32, "jobs::ViewTrimmedMean"),
    (F32, "jobs::WindowTrimmedMean"),
];

pub fn write(costs: &[Cost]) -> Result<()> {
    let page = path("../../docs/reference/costs.md");
    let old = fs::read_to_string(&page)?;
    let (prose, _) = old.split_once(MARK).context("the page has lost its mark")?;
    let worst_error = costs.iter().flat_map(|cost| &cost.counts);
    let worst_error = worst_error
        .map(|count| count.standard_error / count.mean)
        .fold(0.0, f64::max);

    let mut text = format!("{prose}{MARK}\n");
    writeln!(
        text,
        "These figures are from Rust {}. No mean has a standard error above {:.1}%.",
        compiler_version()?,
        (worst_error * 1000.0).ceil() / 10.0,
    )?;
    for sample in SampleType::ALL {
        text += &table(sample, costs)?;
    }
    Ok(fs::write(page, text)?)
}

/// The CPUs side by side. A job has a row for its shortest length, for any at which a rival wins,
/// and for its bytes.
fn table(sample: SampleType, costs: &[Cost]) -> Result<String> {
    let columns = CPUS.map(|cpu| {
        let is_here = |cost: &&Cost| cost.cpu == cpu && cost.sample == sample;
        costs.iter().filter(is_here).collect::<Vec<_>>()
    });
    let is_whole = |column: &Vec<_>| !column.is_empty() && column.len() == columns[0].len();
    ensure!(columns.iter().all(is_whole), "some costs are missing");

    let names = CPUS.map(|cpu| cpu.name).join(" | ");
    let mut text = format!(
        "\n## `{}` samples\n\n| Job | Samples | {names} |\n|---|--:|--:|--:|--:|\n",
        sample.name()
    );
    let mut shown = Vec::new();
    for (row, Cost { job, counts, .. }) in columns[0].iter().enumerate() {
        if LEFT_OUT.contains(&(sample, job.path)) {
            continue;
        }
        // A rival follows the job that it competes with, and is shown at the same lengths.
        let next_rivals = columns[0][row + 1..]
            .iter()
            .take_while(|next| next.job.is_rival());
        let (mut label, rivals) = if job.is_rival() {
            (format!("*Rival:* {}", job.label), 0)
        } else {
            (job.label.into(), next_rivals.count())
        };
        let cells = |figures: &dyn Fn(&Cost) -> [u64; 2]| {
            let cell = |column: &Vec<&Cost>| {
                let figure = |index: usize| {
                    let ours = figures(column[row])[index];
                    let loses = column[row + 1..][..rivals]
                        .iter()
                        .any(|rival| figures(rival)[index] < ours);
                    if loses {
                        format!("**{}**", grouped(ours))
                    } else {
                        grouped(ours)
                    }
                };
                format!("{} / {}", figure(0), figure(1))
            };
            columns.each_ref().map(cell).join(" | ")
        };
        let instructions = |index: usize| {
            cells(&|cost| {
                [cost.counts[index].mean, cost.counts[index].worst].map(|x| x.round() as u64)
            })
        };
        if !job.is_rival() {
            shown = Vec::from_iter((0..counts.len()).filter(|&index| {
                let shows_growth = sample == I16 && rivals > 0 && counts[index].len == LONG;
                index == 0 || shows_growth || instructions(index).contains("**")
            }));
        }
        for &index in &shown {
            let (label, len) = (mem::take(&mut label), grouped(counts[index].len as u64));
            writeln!(text, "| {label} | {len} | {} |", instructions(index))?;
        }
        let bytes = cells(&|cost| [cost.flash, cost.stack.into()]);
        writeln!(text, "|  | *bytes* | {bytes} |")?;
    }
    Ok(text)
}

/// One line for each cost, for a terminal.
pub fn listing(costs: &[Cost]) -> String {
    let line = |Cost {
                    cpu,
                    sample,
                    job,
                    counts,
                    flash,
                    stack,
                    ..
                }: &Cost| {
        let counts = counts
            .iter()
            .map(|count| format!("  n={}: {:.0}/{:.0}", count.len, count.mean, count.worst));
        let (cpu, sample, counts) = (cpu.name, sample.name(), counts.collect::<String>());
        format!(
            "{cpu} {sample} {:<25} flash {flash:>5}  stack {stack:>4}{counts}\n",
            job.path
        )
    };
    costs.iter().map(line).collect()
}

/// With commas between the thousands.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

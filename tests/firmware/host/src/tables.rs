//! The generated part of `docs/costs.md`.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};

use crate::budgets::Budget;
use crate::costs::Cost;
use crate::inputs::SampleType;
use crate::qemu::CPUS;
use crate::toolchain::{compiler_version, path};

const MARK: &str = "<!-- `tests/firmware/run --write` generates the rest of this page. -->\n";

pub fn write(costs: &[Cost], budgets: &[Budget]) -> Result<()> {
    let page = path("../../docs/costs.md");
    let old = fs::read_to_string(&page)?;
    let (prose, _) = old.split_once(MARK).context("the page has lost its mark")?;
    let worst_error = costs.iter().flat_map(|cost| &cost.counts);
    let worst_error = worst_error
        .map(|count| count.standard_error / count.mean)
        .fold(0.0, f64::max);

    let mut text = format!("{prose}{MARK}\n");
    writeln!(
        text,
        "These figures are from Rust {}. No mean has a standard error above {:.1}%.\n",
        compiler_version()?,
        (worst_error * 1000.0).ceil() / 10.0,
    )?;
    text += "## Budgets\n\nOn the Cortex-M0.\n\n| What | Measured | Budget |\n|---|--:|--:|\n";
    for Budget {
        subject,
        limit,
        measured,
        ..
    } in budgets
    {
        writeln!(text, "| {subject} | {measured} | {limit} |")?;
    }
    for sample in SampleType::ALL {
        text += &table(sample, costs)?;
    }
    Ok(fs::write(page, text)?)
}

/// One row for each job and length, with the CPUs side by side.
fn table(sample: SampleType, costs: &[Cost]) -> Result<String> {
    let columns = CPUS.map(|cpu| {
        let is_here = |cost: &&Cost| cost.cpu == cpu && cost.sample == sample;
        costs.iter().filter(is_here).collect::<Vec<_>>()
    });
    let is_whole = |column: &Vec<_>| !column.is_empty() && column.len() == columns[0].len();
    ensure!(columns.iter().all(is_whole), "some costs are missing");

    let names = CPUS.map(|cpu| cpu.name).join(" | ");
    let mut instructions = format!(
        "\n## `{}`: instructions, mean / worst seen\n\n| Job | n | {names} |\n|---|--:|--:|--:|--:|\n",
        sample.name()
    );
    let mut memory = format!(
        "\n## `{}`: bytes, flash / stack\n\n| Job | {names} |\n|---|--:|--:|--:|\n",
        sample.name()
    );
    for (row, Cost { job, counts, .. }) in columns[0].iter().enumerate() {
        let label = if job.is_rival() {
            format!("*Rival:* {}", job.label)
        } else {
            job.label.into()
        };
        // A rival follows the job that it competes with.
        let next_rivals = columns[0][row + 1..]
            .iter()
            .take_while(|next| next.job.is_rival());
        let rivals = if job.is_rival() {
            0
        } else {
            next_rivals.count()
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
        for (index, count) in counts.iter().enumerate() {
            let figures = |cost: &Cost| {
                [cost.counts[index].mean, cost.counts[index].worst].map(|x| x.round() as u64)
            };
            let label = if index == 0 { &label } else { "" };
            writeln!(
                instructions,
                "| {label} | {} | {} |",
                grouped(count.len as u64),
                cells(&figures)
            )?;
        }
        writeln!(
            memory,
            "| {label} | {} |",
            cells(&|cost| [cost.flash, cost.stack.into()])
        )?;
    }
    Ok(instructions + &memory)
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

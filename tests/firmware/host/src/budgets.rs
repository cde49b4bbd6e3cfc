//! The budgets, which are for `i16` on the Cortex-M0.

use anyhow::{Context, Result, anyhow};

use crate::costs::Cost;
use crate::inputs::SampleType;
use crate::qemu::M0;
use crate::report::Report;
use crate::tables::grouped;
use crate::toolchain::{DEVICE, artifact, build};

pub struct Budget {
    pub subject: String,
    pub limit: String,
    pub measured: String,
    holds: bool,
}

pub fn check(report: &Report, costs: &[Cost]) -> Vec<Budget> {
    let budgets = all(costs);
    let budgets = report
        .check("every budget is measured", budgets)
        .unwrap_or_default();
    for Budget {
        subject,
        limit,
        measured,
        holds,
    } in &budgets
    {
        let outcome = holds.then_some(()).ok_or(anyhow!("the budget is broken"));
        report.check(&format!("{subject}: {measured}; budget {limit}"), outcome);
    }
    budgets
}

fn all(costs: &[Cost]) -> Result<Vec<Budget>> {
    let cost = |path: &str| {
        let is_it = |cost: &&Cost| {
            cost.cpu == M0 && cost.sample == SampleType::I16 && cost.job.path == path
        };
        costs
            .iter()
            .find(is_it)
            .with_context(|| format!("{path} has no cost"))
    };
    let mut budgets = fewer_instructions(cost("jobs::Select")?, cost("rivals::Select")?, 1.3);
    for rival in ["rivals::SignaloMedian", "rivals::MedianCrate"] {
        budgets.extend(fewer_instructions(
            cost("jobs::WindowMedian")?,
            cost(rival)?,
            3.0,
        ));
    }
    for (path, flash) in [
        ("jobs::Select", 1200),
        ("jobs::TrimmedMeanByCount", 2500),
        ("jobs::TrimmedMean", 2500),
    ] {
        let cost = cost(path)?;
        let label = cost.job.label;
        budgets.extend([
            at_most(format!("{label}: bytes of flash"), cost.flash, flash),
            at_most(format!("{label}: bytes of stack"), cost.stack.into(), 256),
            at_most(
                format!("{label}: float and 128-bit routines"),
                cost.heavy_routines as u64,
                0,
            ),
        ]);
    }
    budgets.extend(window_ram()?);
    Ok(budgets)
}

fn fewer_instructions(ours: &Cost, rival: &Cost, factor: f64) -> Vec<Budget> {
    let pairs = ours.counts.iter().zip(&rival.counts);
    pairs
        .map(|(our, their)| Budget {
            subject: format!(
                "{}, n = {}: fewer instructions than {}",
                ours.job.label,
                grouped(our.len as u64),
                rival.job.label
            ),
            limit: format!("≥ {factor}×"),
            measured: format!("{:.2}×", their.mean / our.mean),
            holds: their.mean >= factor * our.mean,
        })
        .collect()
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

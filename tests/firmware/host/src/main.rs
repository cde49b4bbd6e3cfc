//! Builds the firmware, runs it in QEMU, and checks its answers and its budgets.

mod avr;
mod budgets;
mod carries;
mod contests;
mod costs;
mod elf;
mod inputs;
mod jobs;
mod lint;
mod profiles;
mod programs;
mod qemu;
mod report;
mod tables;
mod toolchain;

use std::env;
use std::process::ExitCode;

use report::Report;

const USAGE: &str = "\
usage: tests/firmware/run [--write] [--quick] [STAGE...] [--only TEXT]...

Stages (by default the first five):
  lint       rustfmt, clippy, and a bare-metal build of each optional feature
  programs   identical bits, no panic path, the contest tasks and the example
  profiles   identical bits from a dependent crate at every opt-level, with and without LTO
  avr        identical bits and no panic path on an ATmega328P, in parts
  costs      instructions, flash and stack, and the budgets on them
  budgets    the same, for only the jobs that have budgets

  --quick      fewer types on all CPUs but the Cortex-M0, and fewer calls on the AVR
               and in each profile
  --write      update the tables in docs/reference/costs.md
  --only TEXT  just print the costs whose CPU, type and job contain each TEXT";

fn main() -> ExitCode {
    let (mut stages, mut filters, mut write) = (Vec::new(), Vec::new(), false);
    let mut is_quick = false;
    let mut arguments = env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "lint" | "programs" | "profiles" | "avr" | "costs" | "budgets" => stages.push(argument),
            "--write" => write = true,
            "--quick" => is_quick = true,
            "--only" => filters.extend(arguments.next()),
            _ => {
                eprintln!("{USAGE}");
                return ExitCode::from(if argument == "--help" { 0 } else { 2 });
            }
        }
    }
    let wanted = |stage: &str| stages.is_empty() || stages.iter().any(|name| name == stage);

    let report = &Report::default();
    if !filters.is_empty() {
        print!("{}", tables::listing(&costs::measure(report, &filters)));
        return report.finish();
    }
    if wanted("lint") {
        lint::check(report);
    }
    if wanted("programs") {
        programs::check(report, is_quick);
    }
    if wanted("profiles") {
        profiles::check(report, is_quick);
    }
    if wanted("avr") {
        avr::check(report, !is_quick);
    }
    if wanted("costs") || write {
        let costs = costs::measure(report, &[]);
        print!("{}", tables::listing(&costs));
        budgets::check(report, &costs);
        if write {
            report.check("the page of costs is written", tables::write(&costs));
        }
    } else if wanted("budgets") {
        budgets::check(report, &budgets::measure(report));
    }
    report.finish()
}

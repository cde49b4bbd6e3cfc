//! A user's crate must build, and give the right bits, with whichever profile its author chose.
//!
//! Every other stage optimizes for size. At other levels the compiler unrolls the loops over limbs,
//! and has crashed on the result for a Cortex-M0.

use anyhow::Result;

use crate::programs::same_lines;
use crate::qemu::ROOMY_M0;
use crate::report::Report;
use crate::toolchain::{artifact, build};

pub const PACKAGE: &str = "--package=winsor-firmware-dependent";

pub fn check(report: &Report, is_quick: bool) {
    let mut expected = String::new();
    let (written, features) = if is_quick {
        (cases::write_long_arithmetic(&mut expected), "")
    } else {
        (cases::write_chief_types(&mut expected), "whole-api")
    };
    written.expect("a string takes any text");
    for level in ["0", "1", "2", "3", "'s'", "'z'"] {
        for lto in [false, true] {
            report.check(
                &format!("{}: opt-level = {level}, lto = {lto}", ROOMY_M0.name),
                gives(&expected, features, level, lto),
            );
        }
    }
}

fn gives(expected: &str, features: &str, level: &str, lto: bool) -> Result<()> {
    build(
        &[ROOMY_M0],
        &[
            PACKAGE,
            &format!("--features={features}"),
            &format!("--config=profile.release.opt-level={level}"),
            &format!("--config=profile.release.lto={lto}"),
            // Cargo's default, in place of this workspace's.
            "--config=profile.release.codegen-units=16",
        ],
    )?;
    let run = ROOMY_M0.run(&artifact(ROOMY_M0, "dependent"), &[])?;
    same_lines(expected, &run.console()?)
}

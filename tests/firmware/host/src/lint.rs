//! This workspace's style, and the core's optional features one at a time.

use crate::avr;
use crate::profiles;
use crate::qemu::{M0, RV32};
use crate::report::Report;
use crate::toolchain::{DEVICE, build, cargo};

pub fn check(report: &Report) {
    report.check("rustfmt", cargo(&["fmt", "--check"]));

    let clippy =
        |arguments: &[&str]| cargo(&[&["clippy"], arguments, &["--", "-Dwarnings"]].concat());
    report.check(
        "clippy on the host",
        clippy(&["--package=winsor-firmware-host"]),
    );
    let targets = ["--target", M0.target, "--target", RV32.target];
    report.check(
        "clippy on the firmware",
        clippy(&[&[DEVICE, "--release", "--bins", "--examples"], &targets[..]].concat()),
    );

    report.check(
        "clippy on the dependent crate",
        clippy(&[profiles::PACKAGE, "--release", "--target", M0.target]),
    );
    report.check(
        "clippy on the AVR's parts",
        clippy(&[
            avr::PACKAGE,
            "--release",
            "--all-features",
            "--target",
            M0.target,
        ]),
    );

    for feature in ["heapless-09", "fixed", "fixed-limits", "defmt"] {
        report.check(
            &format!("{}: the feature {feature} builds alone", M0.name),
            build(
                &[M0],
                &["--package=winsor-firmware-cases", "--features", feature],
            ),
        );
    }
}

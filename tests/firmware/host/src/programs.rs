//! The checks on whole programs: their answers, and what they link.

use anyhow::{Context, Result, bail, ensure};

use crate::contests;
use crate::elf::Contents;
use crate::qemu::{CPUS, Cpu, M0};
use crate::report::{Report, in_parallel};
use crate::toolchain::{DEVICE, artifact, build};

pub fn check(report: &Report, is_quick: bool) {
    let others = [
        "--bin=adc_day",
        "--bin=constant_count",
        "--bin=contests",
        "--bin=integer_only",
        "--bin=heavy_twin",
        "--example=clean_adc",
    ];
    let has_all_types = |cpu: &Cpu| !is_quick || cpu == M0;
    // One CPU at a time and with the same features, or Cargo would build the dependencies twice.
    let build_for = |cpu: &Cpu, programs: &[&str]| {
        let features: &[&str] = if has_all_types(cpu) {
            &[]
        } else {
            &["--no-default-features"]
        };
        build(&[cpu], &[&[DEVICE], features, programs].concat())
    };
    let programs = [&["--bin=whole_api"], &others[..]].concat();
    let built = CPUS
        .iter()
        .try_for_each(|cpu| build_for(cpu, &programs).map(drop));
    if report
        .check(
            "the whole API links with no panic path on all three CPUs",
            built,
        )
        .is_none()
    {
        return;
    }
    let (mut of_all, mut of_chief) = (String::new(), String::new());
    (cases::write_all(&mut of_all).and(cases::write_chief_types(&mut of_chief)))
        .expect("a string takes any text");
    let kernels = winsor_core::internals::Backend::available().last();
    let kernels = kernels.expect("every CPU has a backend");
    let day = summary_of_day();

    in_parallel(&CPUS, |cpu| {
        let check = |name: &str, outcome| report.check(&format!("{}: {name}", cpu.name), outcome);
        check(
            "the twin that can panic does not link",
            twin_fails_to_link(build_for(cpu, &["--bin=panicking_twin"])),
        );
        let expected = if has_all_types(cpu) {
            &of_all
        } else {
            &of_chief
        };
        let results = expected
            .lines()
            .filter(|line| !line.starts_with("case "))
            .count()
            - 1;
        let name = format!("{results} results have the same bits as the host's ({kernels:?})");
        check(&name, same_bits(cpu, expected));
        check(
            "station mean of up to 4,000 rows",
            contests::station_mean(cpu),
        );
        check("Judging Olympia", contests::olympia(cpu));
        check(
            "integer medians and means link no float or 128-bit routine",
            integers_alone(cpu),
        );
        check("a constant count links no fence", no_fence(cpu));
        check(
            "a day's P50, P95 and P99 of a 10-bit ADC",
            adc_day(cpu, &day),
        );
        check("the example cleans its signal", example(cpu));
    });
}

fn twin_fails_to_link(built: Result<String>) -> Result<()> {
    let Err(error) = built else {
        bail!("it linked");
    };
    let is_for_the_panic = error
        .to_string()
        .contains("undefined symbol: a_panic_is_reachable");
    ensure!(is_for_the_panic, "it failed for another reason: {error}");
    Ok(())
}

fn same_bits(cpu: &Cpu, expected: &str) -> Result<()> {
    let found = cpu.run(&artifact(cpu, "whole_api"), &[])?.text()?;
    same_lines(expected, &found)
}

/// Names the first of the seeded cases in which the firmware differs from the host.
pub fn same_lines(expected: &str, found: &str) -> Result<()> {
    let mut case = "";
    for (host, firmware) in expected.lines().zip(found.lines()) {
        if host.starts_with("case ") {
            case = host;
        }
        ensure!(
            host == firmware,
            "in {case}\n  host:     {host}\n  firmware: {firmware}"
        );
    }
    ensure!(
        found == expected,
        "the firmware's last lines are missing or extra"
    );
    Ok(())
}

fn integers_alone(cpu: &Cpu) -> Result<()> {
    let twin = Contents::of(&artifact(cpu, "heavy_twin"))?;
    ensure!(
        !twin.float_routines().is_empty(),
        "the twin's float routine went unseen"
    );
    ensure!(
        !twin.wide_routines().is_empty(),
        "the twin's 128-bit routine went unseen"
    );
    links_nothing_heavy(cpu, "integer_only")
}

fn no_fence(cpu: &Cpu) -> Result<()> {
    let links_fence =
        |name| Contents::of(&artifact(cpu, name)).map(|program| program.has("fenced"));
    ensure!(
        links_fence("integer_only")?,
        "the fence of a cut known only at run time went unseen"
    );
    ensure!(!links_fence("constant_count")?, "it links one");
    Ok(())
}

fn links_nothing_heavy(cpu: &Cpu, name: &str) -> Result<()> {
    let program = Contents::of(&artifact(cpu, name))?;
    let heavy = [program.float_routines(), program.wide_routines()].concat();
    ensure!(heavy.is_empty(), "it links {heavy:?}");
    Ok(())
}

/// The number of readings, and their P50, P95 and P99 by sorting.
fn summary_of_day() -> [u64; 4] {
    let mut readings: Vec<u16> = cases::adc::day().collect();
    readings.sort_unstable();
    let percentile = |percent: usize| readings[(readings.len() * percent).div_ceil(100) - 1].into();
    [8_640_000, percentile(50), percentile(95), percentile(99)]
}

fn adc_day(cpu: &Cpu, expected: &[u64; 4]) -> Result<()> {
    let output = cpu.run(&artifact(cpu, "adc_day"), &[])?.output()?;
    let words = output.as_chunks().0.iter();
    let found: Vec<u64> = words.map(|&word| u64::from_le_bytes(word)).collect();
    ensure!(found == expected, "it found {found:?}, not {expected:?}");
    links_nothing_heavy(cpu, "adc_day")
}

/// The signal steps up at reading 20, which the window of seven follows three readings later.
fn example(cpu: &Cpu) -> Result<()> {
    let console = cpu
        .run(&artifact(cpu, "examples/clean_adc"), &[])?
        .console()?;
    ensure!(console.lines().count() == 40, "it printed\n{console}");
    for (index, line) in console.lines().enumerate() {
        let reading: i32 = line.split(' ').next().context("an empty line")?.parse()?;
        let level = if index < 23 { 1000 } else { 2000 };
        let is_marked_right = line.ends_with("(replaced)") == matches!(index, 10 | 20..23)
            && line.ends_with("(not judged)") == (index < 6);
        ensure!(
            (reading - level).abs() <= 3 && is_marked_right,
            "reading {index} is {line}"
        );
    }
    Ok(())
}

//! The seeded calls on an 8-bit AVR, where `usize` has 16 bits.
//!
//! Each part runs first on a chip with room to spare, which shows how much it needs. If that fits an
//! ATmega328P, it runs on one too. Both must give the host's bits.
//!
//! No part may link a panic, or hold a faulty carry in its machine code. Exact results of up to 32
//! bits are compared as their nearest `f64`.
//!
//! These did not fit beside the test's own code and samples: `WideWindow` and `ArrayWindow`; fences on
//! `f32`, and most on `i32`; standard errors, variances of `f32` windows, and some spreads of
//! tallies; sums, products and roots of `Fraction`s; most calls on 64-bit samples, and all on `i128`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cases::{Case, Cuts, Tested, Whole};
use object::{Object, ObjectSymbol};

use crate::carries::misadding_functions;
use crate::elf::Contents;
use crate::qemu::wait_for;
use crate::report::{Report, in_parallel};
use crate::toolchain::path;

pub const PACKAGE: &str = "--package=winsor-firmware-avr";

/// The types for which every call must be in a part.
const COVERED: [&str; 4] = ["i16", "u16", "i32", "f32"];
/// The calls and sources that are in no part.
const LEFT_OUT: [&[&str]; 4] = [
    // `write!` misprints on an AVR.
    &["debug", "decimal", "display", "error", "filter", "spelling"],
    // The core refuses these.
    &[
        "weighted",
        "qn",
        "qn_normal",
        "sn",
        "sn_normal",
        "hodges_lehmann",
        "algorithm_a",
        "algorithm_a_sd",
        "algorithm_a_u",
    ],
    // For `f32` it needs a routine that avr-gcc lacks.
    &["to_f64"],
    // An optional feature.
    &["heapless"],
];

struct Chip {
    name: &'static str,
    flash: u64,
    ram: u64,
}

const UNO: Chip = Chip {
    name: "atmega328p",
    flash: 32 << 10,
    ram: 2 << 10,
};

const ROOMY: Chip = Chip {
    name: "atmega1284p",
    flash: 128 << 10,
    ram: 16 << 10,
};

/// In bytes, with what the test itself takes.
struct Needs {
    flash: u64,
    ram: u64,
}

impl Needs {
    fn fit(&self, chip: &Chip) -> bool {
        // Without a painted byte left over, the stack may have gone further.
        self.flash <= chip.flash && self.ram < chip.ram
    }
}

/// A line of results, by its sample type, its name and the number of its case.
type Lines = BTreeMap<(String, String, usize), String>;

/// With `every_part` it runs all the calls, and else those of the C library, which must fit.
pub fn check(report: &Report, every_part: bool) {
    let Some(parts) = report.check("AVR: the parts build", build(every_part)) else {
        return;
    };
    let Some(host) = report.check("AVR: the host's results", host_lines()) else {
        return;
    };
    report.check(
        "AVR: the twin that can panic does not link",
        twin_fails_to_link(),
    );
    report.check(
        "AVR: the twin with a deep stack does not fit",
        twin_is_too_deep(),
    );

    report.check("AVR: no sum takes a borrow for a carry", adds_no_borrow());
    report.check(
        "AVR: the calls that would are refused",
        miscompiled_calls_are_refused(),
    );

    let outcomes = in_parallel(&parts, |part| run_part(part, &host));
    let (mut fitting, mut others) = ([0, 0], [0, 0]);
    let mut covered = BTreeSet::new();
    for (part, outcome) in parts.iter().zip(outcomes) {
        let Ok((needs, lines)) = outcome else {
            report.check(&format!("AVR: {part}"), outcome);
            continue;
        };
        let tally = if needs.fit(&UNO) {
            &mut fitting
        } else {
            &mut others
        };
        *tally = [tally[0] + 1, tally[1] + lines.len()];
        if !needs.fit(&UNO) {
            println!(
                "note  AVR: {part} needs {} bytes of flash and {} of RAM",
                needs.flash, needs.ram
            );
        }
        covered.extend(lines.into_keys());
    }
    for (chip, [parts, results]) in [(&UNO, fitting), (&ROOMY, others)] {
        println!(
            "      {}: {results} results in {parts} parts have the host's bits, and no panic path",
            chip.name
        );
    }
    if every_part {
        report.check("AVR: every call is in a part", all_covered(&host, &covered));
    } else {
        let all_fit = (others[0] == 0)
            .then_some(())
            .context("see the notes above");
        report.check("AVR: the C library's calls fit an ATmega328P", all_fit);
    }
}

fn file(name: &str) -> PathBuf {
    path("target/avr-none/parts").join(name)
}

/// What the command printed.
fn succeed(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.current_dir(path("")).output();
    let output = output.with_context(|| format!("cannot start {command:?}"))?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed\n{complaints}");
    Ok(output.stdout)
}

fn gcc(chip: &Chip) -> Command {
    let mut gcc = Command::new("avr-gcc");
    gcc.arg(format!("-mmcu={}", chip.name));
    gcc
}

fn compile(feature: &str, object: &Path) -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo
        .args([
            "rustc",
            "--quiet",
            "--release",
            PACKAGE,
            "--features",
            feature,
        ])
        // No `core` is shipped for this target.
        .args(["--target=avr-none", "-Zbuild-std=core", "--"])
        .arg(format!("--emit=obj={}", object.display()))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTFLAGS", format!("-Ctarget-cpu={}", UNO.name))
        .env("CARGO_TARGET_DIR", path("target"));
    succeed(&mut cargo).map(drop)
}

/// Makes one object of all the parts, without Rust's own helper routines, and gives their names.
fn build(every_part: bool) -> Result<Vec<String>> {
    fs::create_dir_all(file(""))?;
    let object = file(if every_part { "every.o" } else { "some.o" });
    compile(if every_part { "every-part" } else { "" }, &object)?;
    fs::copy(&object, file("parts.o"))?;
    for chip in [&UNO, &ROOMY] {
        succeed(
            gcc(chip)
                .args([
                    "-std=c99",
                    "-Os",
                    "-Wall",
                    "-Wextra",
                    "-Werror",
                    "-c",
                    "avr/main.c",
                    "-o",
                ])
                .arg(file(&format!("{}.o", chip.name))),
        )?;
    }
    let bytes = fs::read(object)?;
    let object = object::File::parse(&*bytes)?;
    let names = object.symbols().filter_map(|symbol| symbol.name().ok());
    let parts: BTreeSet<_> = names.filter(|name| name.starts_with("part.")).collect();
    ensure!(!parts.is_empty(), "it has no part");
    Ok(parts.into_iter().map(String::from).collect())
}

fn link(chip: &Chip, entry: &str) -> Result<PathBuf> {
    let program = file(&format!("{entry}.{}.elf", chip.name));
    succeed(
        gcc(chip)
            .args([file(&format!("{}.o", chip.name)), file("parts.o")])
            .arg(format!("-Wl,--gc-sections,--defsym=part={entry}"))
            // simavr's settings lie outside the chip's memory.
            .args([
                "-Wl,--undefined=console,--section-start=.mmcu=0x910000",
                "-o",
            ])
            .arg(&program),
    )?;
    Ok(program)
}

/// What the program wrote, and what it needed.
fn run(chip: &Chip, program: &Path) -> Result<(String, Needs)> {
    let console = program.with_extension("txt");
    let log = fs::File::create(&console)?;
    let mut simavr = Command::new("simavr");
    simavr
        .args(["-m", chip.name, "-f", "16000000"])
        .arg(program);
    wait_for(simavr.stdout(log.try_clone()?).stderr(log), program)?;
    let console = String::from_utf8_lossy(&fs::read(console)?).into_owned();
    let lines: Vec<_> = console
        .lines()
        .filter_map(|line| line.strip_prefix("O:"))
        .collect();
    let (last, lines) = lines.split_last().context("it wrote nothing")?;
    let sizes = last
        .strip_prefix("= ")
        .context("it did not reach its end")?;
    let needs = Needs {
        flash: Contents::of(program)?.flash,
        ram: sizes
            .split(' ')
            .map(str::parse::<u64>)
            .sum::<Result<_, _>>()?,
    };
    Ok((lines.join("\n"), needs))
}

fn run_part(part: &str, host: &Lines) -> Result<(Needs, Lines)> {
    let expected = lines_of_part(part, host)?;
    let run_on = |chip| {
        let (text, needs) = run(chip, &link(chip, part)?)?;
        ensure!(needs.fit(chip), "its stack overflowed on the {}", chip.name);
        let found = parse(&text)?;
        for (key @ (_, _, case), host) in &expected {
            let found = found.get(key).map_or("nothing", String::as_str);
            ensure!(
                found == host,
                "in case {case}\n  host: {host}\n  {}: {found:.300}",
                chip.name
            );
        }
        ensure!(found == expected, "it wrote extra lines");
        Ok(needs)
    };
    let needs = run_on(&ROOMY)?;
    if needs.fit(&UNO) {
        run_on(&UNO)?;
    }
    Ok((needs, expected))
}

fn twin_fails_to_link() -> Result<()> {
    let Err(error) = link(&UNO, "panicking_twin") else {
        bail!("it linked");
    };
    let is_for_the_panic = error.to_string().contains("a_panic_is_reachable");
    ensure!(is_for_the_panic, "it failed for another reason: {error}");
    Ok(())
}

fn adds_no_borrow() -> Result<()> {
    let listing = succeed(Command::new("avr-objdump").arg("-d").arg(file("parts.o")))?;
    let listing = String::from_utf8(listing)?;
    let mut functions = misadding_functions(&listing);
    ensure!(functions.remove("misadding_twin"), "the twin went unseen");
    ensure!(functions.is_empty(), "it does in {functions:?}");
    Ok(())
}

fn miscompiled_calls_are_refused() -> Result<()> {
    let Err(error) = compile("refused", &file("refused.o")) else {
        bail!("they compiled");
    };
    let refusals = error.to_string().matches("while instantiating").count();
    ensure!(refusals == 5, "{refusals} of the five were: {error}");
    Ok(())
}

fn twin_is_too_deep() -> Result<()> {
    let (_, needs) = run(&ROOMY, &link(&ROOMY, "deep_twin")?)?;
    ensure!(!needs.fit(&UNO), "it seemed to need {} bytes", needs.ram);
    Ok(())
}

fn host_lines() -> Result<Lines> {
    fn of<T: Tested>() -> Result<Lines> {
        let mut text = String::new();
        cases::write_part::<T, Whole>(&mut text)?;
        parse(&text)
    }
    let mut others = String::new();
    cases::write_other_types(&mut others)?;
    let types = [
        parse(&others)?,
        of::<i16>()?,
        of::<u16>()?,
        of::<i32>()?,
        of::<f32>()?,
    ];
    Ok(types.into_iter().flatten().collect())
}

fn parse(text: &str) -> Result<Lines> {
    let (mut lines, mut case) = (Lines::new(), ("", 0));
    for line in text.lines().filter(|line| !line.is_empty()) {
        let mut words = line.split(' ');
        match (words.next(), words.next(), words.next()) {
            (Some("case"), Some(number), Some(sample)) => {
                case = (
                    sample,
                    usize::from_str_radix(&number.replace("0x", "0"), 16)?,
                );
            }
            (name, ..) => {
                let key = (case.0.into(), name.unwrap_or_default().into(), case.1);
                ensure!(
                    lines.insert(key, line.into()).is_none(),
                    "{line:.80} is repeated"
                );
            }
        }
    }
    Ok(lines)
}

/// The host's lines that the name of a part asks for.
fn lines_of_part(part: &str, host: &Lines) -> Result<Lines> {
    let words: Vec<_> = part.split('.').collect();
    let ["part", sample, cuts, source, ref calls @ ..] = words[..] else {
        bail!("it is not named as a part");
    };
    let cuts = match cuts {
        "Ranks" => Cuts::Ranks,
        "Between" => Cuts::Between,
        "Fences" => Cuts::Fences,
        _ => Cuts::Any,
    };
    let mut lines = Lines::new();
    for call in calls {
        let key = |case| (sample.to_owned(), format!("{source}.{call}"), case);
        let all = host.range(key(0)..key(usize::MAX));
        let taken = all.filter(|((_, _, case), _)| Case::new(*case).is_taken(cuts, 16));
        let before = lines.len();
        lines.extend(taken.map(|(key, line)| (key.clone(), line.clone())));
        ensure!(lines.len() > before, "the host has no result of {call}");
    }
    Ok(lines)
}

fn all_covered(host: &Lines, covered: &BTreeSet<(String, String, usize)>) -> Result<()> {
    let is_wanted = |sample: &str, name: &str| {
        let (source, call) = name.split_once('.').unwrap_or_default();
        // The parameters do not depend on the type.
        let samples = if source == "parameter" {
            &COVERED[..1]
        } else {
            &COVERED
        };
        samples.contains(&sample)
            && !LEFT_OUT
                .concat()
                .iter()
                .any(|word| [source, call].contains(word))
    };
    let missing: BTreeSet<_> = (host.keys())
        .filter(|(sample, name, _)| is_wanted(sample, name))
        .filter(|key| Case::new(key.2).is_taken(Cuts::Any, 16) && !covered.contains(key))
        .map(|(sample, name, _)| format!("{name} of {sample}"))
        .collect();
    ensure!(missing.is_empty(), "no part passed {missing:?}");
    Ok(())
}

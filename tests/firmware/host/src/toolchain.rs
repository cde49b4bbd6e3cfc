//! Building the firmware.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::qemu::Cpu;

pub const DEVICE: &str = "--package=winsor-firmware-device";

/// A path from `tests/firmware`.
pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .with_file_name("")
        .join(relative)
}

/// The file that a release build for `cpu` leaves.
pub fn artifact(cpu: &Cpu, name: &str) -> PathBuf {
    path(format!("target/{}/release/{name}", cpu.target))
}

/// What the command printed, or its complaints as the error.
fn output_of(command: &mut Command) -> Result<String> {
    // The caller's settings would move the files, or change what is measured.
    let command = command
        .current_dir(path(""))
        .env("CARGO_TARGET_DIR", path("target"));
    let output = command
        .env_remove("RUSTFLAGS")
        .output()
        .context("cannot start the toolchain")?;
    let [printed, complaints] =
        [&output.stdout, &output.stderr].map(|x| String::from_utf8_lossy(x));
    // Only rustfmt complains on stdout.
    let complaints = if complaints.is_empty() {
        &printed
    } else {
        &complaints
    };
    ensure!(output.status.success(), "{command:?} failed\n{complaints}");
    Ok(printed.into_owned())
}

pub fn cargo(arguments: &[&str]) -> Result<String> {
    output_of(Command::new("cargo").arg("--quiet").args(arguments))
}

pub fn compiler_version() -> Result<String> {
    let version = output_of(Command::new("rustc").arg("-V"))?;
    Ok(version
        .split(' ')
        .nth(1)
        .context("rustc gave no version")?
        .into())
}

pub fn build(cpus: &[&Cpu], arguments: &[&str]) -> Result<String> {
    let targets = cpus.iter().flat_map(|cpu| ["--target", cpu.target]);
    cargo(
        &[
            &["build", "--release"],
            arguments,
            &targets.collect::<Vec<_>>(),
        ]
        .concat(),
    )
}

/// The built `device` library, against which many small programs link at once.
pub struct Library {
    cpu: &'static Cpu,
    /// Where the build scripts put the linker scripts.
    link_paths: Vec<String>,
}

impl Library {
    pub fn build(cpu: &'static Cpu) -> Result<Self> {
        let messages = build(
            &[cpu],
            &[DEVICE, "--lib", "--message-format=json-render-diagnostics"],
        )?;
        let mut link_paths = Vec::new();
        for line in messages.lines() {
            let message: serde_json::Value = serde_json::from_str(line)?;
            let paths = message["linked_paths"].as_array().into_iter().flatten();
            link_paths.extend(paths.filter_map(|path| Some(format!("-L{}", path.as_str()?))));
        }
        Ok(Self { cpu, link_paths })
    }

    /// A program that holds one job alone, so that its size is the job's flash.
    pub fn link_meter(&self, name: &str, sample: &str, job: &str) -> Result<PathBuf> {
        let program = artifact(self.cpu, name);
        let source = program.with_extension("rs");
        let text = format!(
            "#![no_std]\n#![no_main]\ndevice::exit_on_panic!();\n#[device::entry]\n\
             fn main() -> ! {{ device::finish(device::meter::measure::<{sample}, device::{job}>()) }}\n"
        );
        fs::write(&source, text)?;
        let memory_map = self
            .cpu
            .target
            .starts_with("riscv")
            .then_some("-Clink-arg=-Tmemory.x");
        output_of(
            Command::new("rustc")
                .args([
                    "--edition=2024",
                    "--crate-name=meter",
                    "--target",
                    self.cpu.target,
                ])
                .args(["-Copt-level=s", "-Clto", "-Ccodegen-units=1"])
                .args(memory_map)
                .args(["-Clink-arg=-Tlink.x", "-Clink-arg=-Tdefmt.x"])
                .args(&self.link_paths)
                .args([Path::new("-L"), &artifact(self.cpu, "deps")])
                .args([Path::new("-L"), &path("target/release/deps")])
                .arg(format!(
                    "--extern=device={}",
                    artifact(self.cpu, "libdevice.rlib").display()
                ))
                .args([&source, Path::new("-o"), &program]),
        )?;
        Ok(program)
    }
}

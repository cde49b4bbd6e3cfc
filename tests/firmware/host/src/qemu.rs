//! The three CPUs, and running a program on one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// A fault leaves the firmware spinning.
const TIME_LIMIT: Duration = Duration::from_secs(180);

#[derive(PartialEq)]
pub struct Cpu {
    pub name: &'static str,
    pub target: &'static str,
    emulator: &'static str,
    board: &'static [&'static str],
    /// Each instruction takes two to this power of nanoseconds.
    icount_shift: u32,
    pub ticks_per_instruction: f64,
}

pub const M0: &Cpu = &Cpu {
    name: "Cortex-M0",
    target: "thumbv6m-none-eabi",
    emulator: "qemu-system-arm",
    board: &[
        "-M",
        "microbit",
        "-global",
        "nrf51-soc.flash-size=0x200000",
        "-global",
        "nrf51-soc.sram-size=0x8000",
    ],
    icount_shift: 6,
    ticks_per_instruction: 64e-9 * 16e6,
};

/// With the memory that unoptimized code needs.
pub const ROOMY_M0: &Cpu = &Cpu {
    board: &[
        "-M",
        "microbit",
        "-global",
        "nrf51-soc.flash-size=0x1000000",
        "-global",
        "nrf51-soc.sram-size=0x100000",
    ],
    ..*M0
};

pub const M4F: &Cpu = &Cpu {
    name: "Cortex-M4F",
    target: "thumbv7em-none-eabihf",
    emulator: "qemu-system-arm",
    board: &["-M", "mps2-an386"],
    icount_shift: 6,
    ticks_per_instruction: 64e-9 * 25e6,
};

pub const RV32: &Cpu = &Cpu {
    name: "RV32IMAC",
    target: "riscv32imac-unknown-none-elf",
    emulator: "qemu-system-riscv32",
    board: &["-M", "virt", "-bios", "none"],
    icount_shift: 0,
    ticks_per_instruction: 1.0,
};

pub const CPUS: [&Cpu; 3] = [M0, M4F, RV32];

/// The folder of a program that ran to a successful end.
pub struct Run(PathBuf);

impl Run {
    pub fn output(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.0.join("output"))?)
    }

    pub fn text(&self) -> Result<String> {
        Ok(String::from_utf8(self.output()?)?)
    }

    pub fn console(&self) -> Result<String> {
        Ok(fs::read_to_string(self.0.join("console"))?)
    }

    /// Whether the CPU entered a function whose symbol contains `name`.
    pub fn entered(&self, name: &str) -> Result<bool> {
        let trace = fs::read_to_string(self.0.join("trace"))?;
        Ok(trace
            .lines()
            .any(|line| line.starts_with("IN:") && line.contains(name)))
    }
}

impl Cpu {
    /// Runs `program` in a folder beside it, where it finds `input`.
    pub fn run(&self, program: &Path, input: &[u8]) -> Result<Run> {
        let folder = program.with_extension("run");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir(&folder)?;
        fs::write(folder.join("input"), input)?;
        let mut qemu = Command::new(self.emulator);
        qemu.args(self.board)
            .args([
                "-display", "none", "-monitor", "none", "-serial", "none", "-net", "none",
            ])
            .args(["-semihosting-config", "enable=on,target=native"])
            .args(["-icount", &format!("shift={}", self.icount_shift)])
            .args(["-d", "in_asm", "-D", "trace", "-kernel"])
            .arg(program)
            .current_dir(&folder)
            .stdout(File::create(folder.join("console"))?)
            .stderr(File::create(folder.join("errors"))?);
        let status = wait_for(&mut qemu, program)?;
        let errors = fs::read_to_string(folder.join("errors"))?;
        ensure!(
            status.success(),
            "{} ended with {status}\n{errors}",
            program.display()
        );
        Ok(Run(folder))
    }
}

/// Runs an emulator of `program` to its end, or to the time limit.
pub fn wait_for(emulator: &mut Command, program: &Path) -> Result<ExitStatus> {
    let child = emulator.stdin(Stdio::null()).spawn();
    let mut child = child.with_context(|| format!("cannot start {:?}", emulator.get_program()))?;
    let start = Instant::now();
    while start.elapsed() < TIME_LIMIT {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(5));
    }
    child.kill()?;
    child.wait()?;
    bail!("{} still ran after {TIME_LIMIT:?}", program.display())
}

//! Full-size inputs for both contest tasks, with answers found by sorting and without winsor.

use std::fmt::Write;

use anyhow::{Result, ensure};
use winsor_tests::patterns::Rng;

use crate::qemu::Cpu;
use crate::toolchain::artifact;

pub fn station_mean(cpu: &Cpu) -> Result<()> {
    let rng = &mut Rng::new(1);
    let mut random = |count: usize, lowest: i64, values: usize| -> Vec<i64> {
        (0..count)
            .map(|_| lowest + rng.below(values) as i64)
            .collect()
    };
    let stations = [
        random(4000, -6000, 12_001),
        random(4000, 5990, 11),
        random(1300, -2500, 900),
        random(150, 0, 3000),
        (0..4000).map(|row| 3 * row - 6000).collect(),
        vec![-6000; 4000],
        // Exact ties on both sides of zero, and a mean that must not print as -0.00.
        [-101, -100].repeat(2000),
        [100, 101].repeat(2000),
        [0, 0, -1, 0].repeat(1000),
    ];
    for temperatures in stations {
        let mut input = String::from("KSEA01\nstation_id,date,air_temperature_c\n");
        for &temperature in &temperatures {
            writeln!(input, "KSEA01,2024-01-31,{}", two_decimals(temperature))?;
            if temperatures.len() <= 4000 / 3 {
                input += "KSEA011,2024-01-31,60.00\nKSEA01,2024-02-01,\n";
            }
        }
        expect(
            cpu,
            &input,
            &(two_decimals(clamped_mean(temperatures)) + "\n"),
        )?;
    }
    Ok(())
}

fn clamped_mean(mut temperatures: Vec<i64>) -> i64 {
    temperatures.sort();
    let [low, high] = [5, 95].map(|percent| temperatures[(temperatures.len() - 1) * percent / 100]);
    let sum: i64 = temperatures
        .iter()
        .map(|&value| value.clamp(low, high))
        .sum();
    let count = temperatures.len() as i64;
    sum.signum() * ((2 * sum.abs() + count) / (2 * count))
}

fn two_decimals(hundredths: i64) -> String {
    let sign = if hundredths < 0 { "-" } else { "" };
    format!(
        "{sign}{}.{:02}",
        hundredths.abs() / 100,
        hundredths.abs() % 100
    )
}

pub fn olympia(cpu: &Cpu) -> Result<()> {
    let rng = &mut Rng::new(2);
    let mut input = String::from("olympia\n10 10 10 10 10 10\n0 0 0 0 0 9\n");
    let mut expected = String::from("10\n0\n");
    for _ in 0..2000 {
        let step = rng.pick(&[100, 100, 50, 1]);
        let mut marks = [0; 6].map(|_| step * rng.below(1000 / step + 1));
        // So few digits survive a trip through `f64`, which prints no needless zeros.
        input += &(marks
            .map(|mark| (mark as f64 / 100.0).to_string())
            .join(" ")
            + "\n");
        marks.sort();
        writeln!(
            expected,
            "{}",
            marks[1..5].iter().sum::<usize>() as f64 / 400.0
        )?;
    }
    expect(cpu, &(input + "0 0 0 0 0 0\n1 2 3 4 5 6\n"), &expected)
}

fn expect(cpu: &Cpu, input: &str, expected: &str) -> Result<()> {
    let found = cpu
        .run(&artifact(cpu, "contests"), input.as_bytes())?
        .text()?;
    let difference = found
        .lines()
        .zip(expected.lines())
        .find(|(found, wanted)| found != wanted);
    ensure!(
        found == expected,
        "the first answer found and wanted that differ: {difference:?}"
    );
    Ok(())
}

//! Both contest tasks. The first line of the input is `olympia`, or else a station's id.
#![no_std]
#![no_main]

use core::fmt::Write;

use device::files::{Input, Output};
use winsor_core::{Cut, Method, Prob, trimmed_mean, winsorized_mean};

const MOST_ROWS: usize = 4000;

device::forbid_panic!();

#[device::entry]
fn main() -> ! {
    device::finish(solve())
}

fn solve() -> Option<()> {
    let (mut input, mut output) = (Input::open()?, Output::create()?);
    match input.line(&mut [0; 16])? {
        b"olympia" => olympia(&mut input, &mut output),
        station => station_mean(station, &mut input, &mut output),
    }
}

/// Reads rows of `station_id,date,air_temperature_c`.
fn station_mean(station: &[u8], input: &mut Input, output: &mut Output) -> Option<()> {
    let (mut temperatures, mut count) = ([0_i16; MOST_ROWS], 0);
    while let Some(row) = input.line(&mut [0; 64]) {
        let mut cells = row.split(|&byte| byte == b',');
        let (id, cell) = (cells.next()?, cells.nth(1)?);
        if id == station && !cell.is_empty() {
            *temperatures.get_mut(count)? = hundredths(cell)?;
            count += 1;
        }
    }
    let limits = Cut::between(Prob::percent(5), Prob::percent(95), Method::Lower);
    let mean = winsorized_mean(temperatures.get_mut(..count)?, limits).ok()?;
    writeln!(output, "{:.2}", mean.decimal().times_ten_to(-2)).ok()
}

/// Reads lines of six marks, up to one of six zeros.
fn olympia(input: &mut Input, output: &mut Output) -> Option<()> {
    while let Some(line) = input.line(&mut [0; 64]) {
        let (mut cells, mut marks) = (line.split(|&byte| byte == b' '), [0; 6]);
        for mark in &mut marks {
            *mark = hundredths(cells.next()?)?;
        }
        if marks == [0; 6] {
            break;
        }
        let score = trimmed_mean(&mut marks, Cut::count(1)).ok()?;
        writeln!(output, "{}", score.decimal().times_ten_to(-2)).ok()?;
    }
    Some(())
}

/// Reads a number with at most two decimals.
fn hundredths(cell: &[u8]) -> Option<i16> {
    let (sign, digits) = cell
        .strip_prefix(b"-")
        .map_or((1, cell), |digits| (-1, digits));
    let decimals = digits
        .iter()
        .rev()
        .position(|&byte| byte == b'.')
        .unwrap_or(0);
    let mut value = 0_i16;
    for &byte in digits.iter().filter(|&&byte| byte != b'.') {
        value = value
            .checked_mul(10)?
            .checked_add(char::from(byte).to_digit(10)? as i16)?;
    }
    value.checked_mul(sign * [100, 10, 1].get(decimals)?)
}

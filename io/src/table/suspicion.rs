//! Warns of values such as -999 that a logger writes when it has no reading.

use super::Samples;
use crate::{
    number::Number,
    table::{Note, counted, quoted},
};

/// Runs of nines, the ends of 16-bit ranges, and the fault codes of common loggers and sensors.
const SENTINELS: [f64; 28] = [
    -99.0, -99.9, -99.99, -127.0, -200.0, -888.0, -999.0, -999.25, -999.9, -999.99, -6999.0,
    -7999.0, -8888.0, -9999.0, -9999.9, -9999.99, -32767.0, -32768.0, -99999.0, -999999.0, 999.0,
    999.9, 9999.0, 9999.9, 32767.0, 65535.0, 99999.0, 999999.0,
];

/// Warns of each end of a column that is such a value and lies far from all the others.
pub(super) fn warnings<'a>(
    name: &str,
    groups: impl Iterator<Item = &'a Samples> + Clone,
) -> Vec<Note> {
    let ends = groups
        .clone()
        .filter_map(Samples::extremes)
        .map(|ends| ends.map(roughly));
    let Some([least, greatest]) = ends.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]) else {
        return Vec::new();
    };
    let is_near = |value: f64, sentinel: f64| (value / sentinel - 1.0).abs() < 1e-9;
    let warning = |&sentinel: &f64| {
        let mut count = 0;
        for value in groups
            .clone()
            .flat_map(Samples::numbers)
            .map(roughly)
            .filter(|value| value.is_finite())
        {
            if is_near(value, sentinel) {
                count += 1;
            } else if value / sentinel > 0.5 {
                return None;
            }
        }
        let (name, times) = (quoted(name), counted(count, "time"));
        Some(
            Note::warning(format!(
                "column {name} holds {sentinel} {times}, far from any other value"
            ))
            .with_hint(format!(
                "if it means no reading, --na {sentinel} leaves it out"
            )),
        )
    };
    let is_an_end =
        |&&sentinel: &&f64| is_near(if sentinel < 0.0 { least } else { greatest }, sentinel);
    SENTINELS
        .iter()
        .filter(is_an_end)
        .filter_map(warning)
        .collect()
}

/// Much quicker than the nearest float, and near enough for a warning.
fn roughly(number: Number) -> f64 {
    match number {
        Number::Exact(decimal) => {
            // Converting 128 bits takes a library call.
            let mantissa = i64::try_from(decimal.mantissa())
                .map_or_else(|_| decimal.mantissa() as f64, |narrow| narrow as f64);
            mantissa * 10_f64.powi(decimal.exponent())
        }
        _ => number.to_f64(),
    }
}

//! Finds a logger's code for "no reading" among the values.

use super::Cell;
use crate::number::{Markers, Packed};
use crate::text::{Error, ErrorKind, Hint, Note, counted, quoted};

/// Short runs of nines, the ends of 16-bit ranges, and the fault codes of common loggers and sensors.
/// Each may be a true reading.
const SUSPECTS: [f64; 16] = [
    -99.0, -99.9, -99.99, -127.0, -200.0, -888.0, -999.25, -6999.0, -7999.0, -8888.0, -32767.0,
    -32768.0, 999.0, 999.9, 32767.0, 65535.0,
];

/// The values of a column that lie furthest from zero, below it and above it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outermost([Side; 2]);

/// Magnitudes on one side of zero.
#[derive(Clone, Copy, Debug, Default)]
struct Side {
    furthest: f64,
    /// How often it came, if that is known.
    times: Option<u64>,
    runner_up: f64,
}

impl Outermost {
    /// Sees each of `cells` once.
    pub(super) fn see_all(&mut self, cells: &[Cell]) {
        let mut inside = [0.0; 2];
        for cell in cells {
            // Nearly every value lies between the two runners-up.
            if let Cell::Number(number @ Packed::Short(_, -7..=0)) = cell
                && (inside[0]..=inside[1]).contains(&roughly(number))
            {
                continue;
            }
            cell.number().inspect(|number| self.see(number, Some(1)));
            inside = [-self.0[0].runner_up, self.0[1].runner_up];
        }
    }

    /// Sees a value that came so many `times`, if that is known.
    #[inline(never)]
    pub fn see(&mut self, number: &Packed, times: Option<u64>) {
        let value = roughly(number);
        let (side, size) = (&mut self.0[usize::from(value > 0.0)], value.abs());
        if size <= side.runner_up || !size.is_finite() {
            return;
        }
        if is_near(size, side.furthest) {
            let both = side.times.zip(times);
            side.times = both.map(|(all, more)| all.saturating_add(more));
        } else if size > side.furthest {
            (side.runner_up, side.furthest, side.times) = (side.furthest, size, times);
        } else {
            side.runner_up = size;
        }
    }

    /// Tells of each end that is a sentinel and lies far from all the other values, unless one of
    /// the `markers` says what it is. If it `refuses`, one that is hardly a reading is an error.
    pub fn findings(
        &self,
        column: &str,
        markers: &Markers,
        refuses: bool,
    ) -> Vec<Result<Note, Error>> {
        let finding = |(side, sign): (&Side, f64)| {
            let sentinel = sentinel_near(sign * side.furthest)?;
            let is_marked = markers
                .of_value(sentinel.to_string().parse().ok()?)
                .is_some();
            if is_marked || 2.0 * side.runner_up >= side.furthest {
                return None;
            }
            let times = side.times.map(|n| format!(" in {}", counted(n, "cell")));
            let (column, times) = (quoted(column), times.unwrap_or_default());
            let text = format!("column {column} holds {sentinel}{times}, far from any other value");
            let hint = Hint::Sentinel(sentinel.to_string());
            Some(match refuses && !SUSPECTS.contains(&sentinel) {
                true => Err(Error::new(ErrorKind::Ambiguous, text).with_hint(hint)),
                false => Ok(Note::warning(text).with_hint(hint)),
            })
        };
        self.0.iter().zip([-1.0, 1.0]).filter_map(finding).collect()
    }
}

/// Whether a column with this least or greatest value is worth a closer look.
pub fn may_be_sentinel(end: Packed) -> bool {
    let value = roughly(&end);
    // It is asked for each of a million groups, and no code is as small as most readings.
    !value.is_finite() || value.abs() > 98.0 && sentinel_near(value).is_some()
}

fn sentinel_near(value: f64) -> Option<f64> {
    // −999, ±9999 and longer runs, also with decimal nines.
    let powers = &[1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10_f64][usize::from(value > 0.0)..];
    let nines = |power: &f64| [1.0, 10.0, 100.0].map(|scale| (power * scale - 1.0) / scale);
    let nines = powers
        .iter()
        .flat_map(nines)
        .map(|size: f64| size.copysign(value));
    nines.chain(SUSPECTS).find(|&code| is_near(value, code))
}

fn is_near(value: f64, other: f64) -> bool {
    (value - other).abs() < 1e-14 * other.abs()
}

/// Much quicker than the nearest float, and near enough for a warning.
#[inline(always)]
fn roughly(number: &Packed) -> f64 {
    const TENTHS: [f64; 8] = [1.0, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7];
    match *number {
        Packed::Short(mantissa, exponent @ -7..=0) => mantissa as f64 * TENTHS[-exponent as usize],
        Packed::Short(mantissa, exponent) => mantissa as f64 * 10_f64.powi(exponent),
        Packed::Long(bytes, exponent) => i128::from_le_bytes(bytes) as f64 * 10_f64.powi(exponent),
        Packed::Float(float) => float,
    }
}

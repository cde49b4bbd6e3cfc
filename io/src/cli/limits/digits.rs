//! Writes a limit so that, read back, it parts the values as it did and prints as it did.

use winsor_core::Rounding;

use crate::number::{Number, Packed, Reading, read};
use crate::output::Line;
use winsor_engine::Value;

/// The reader keeps any number of this many digits exact, and some that have one more.
const EXACT_DIGITS: u32 = 38;

pub struct Digits {
    decimals: Option<u32>,
    /// Beside a key such as `1,5`, the reader could not tell whether `1.234` groups thousands.
    avoids_doubt: bool,
}

impl Digits {
    /// For a table that has these `labels`.
    pub fn new<'a>(decimals: Option<u32>, mut labels: impl Iterator<Item = &'a str>) -> Self {
        Self {
            decimals,
            avoids_doubt: labels.any(|label| label.contains(',')),
        }
    }

    /// Writes the lower and the upper limit, and says whether nothing is lost.
    pub fn write(&self, limits: &[Value; 2], line: &mut Line<'_>) -> bool {
        let mut texts = [0, 1].map(|side| self.text(&limits[side], side));
        if let [Some(low), Some(high)] = &mut texts
            && low.len().max(high.len()) > EXACT_DIGITS as usize
            && read_back(low).compare(&read_back(high)).is_gt()
        {
            // No number that can be read back lies between the two.
            high.clone_from(low);
            texts
                .into_iter()
                .flatten()
                .for_each(|text| line.digits(text));
            return false;
        }
        let mut is_whole = true;
        for (limit, text) in limits.iter().zip(texts) {
            let Some(mut text) = text else {
                line.value(limit);
                continue;
            };
            is_whole &= match self.decimals {
                Some(_) => read_back(&text).compare(limit).is_eq(),
                None if text.len() <= EXACT_DIGITS as usize => true,
                None => read_back(&text).text(None) == limit.text(None),
            };
            if self.avoids_doubt && matches!(read(&text), Ok(Reading::Doubtful(_))) {
                text.push('0');
            }
            line.digits(text);
        }
        is_whole
    }

    /// The digits of a finite limit: the lower on `side` 0, and the upper on side 1.
    fn text(&self, limit: &Value, side: usize) -> Option<String> {
        match (limit, self.decimals) {
            (Value::None | Value::Float(f64::INFINITY | f64::NEG_INFINITY), _) => None,
            (_, Some(_)) => Some(limit.text(self.decimals)),
            (_, None) => Some(in_full(limit, side)),
        }
    }
}

fn read_back(text: &str) -> Value {
    let number = text.parse::<Number>();
    number.map_or(Value::None, |number| Packed::from(number).into())
}

fn in_full(limit: &Value, side: usize) -> String {
    let Some((fraction, exponent)) = limit.to_fraction() else {
        // Its group was compared as floats. So will any value be with a limit of over 39 digits,
        // of which the last must not be a zero.
        return match limit.to_f64() {
            0.0 => "0".to_owned(),
            float => format!("{float:.39e}").replace('e', "1e"),
        };
    };
    // No value has more digits, so none lies between a limit and its neighbour on the inner side.
    let digits = fraction.decimal().times_ten_to(exponent);
    let digits = digits.rounding([Rounding::Ceil, Rounding::Floor][side]);
    let longest = digits.significant(EXACT_DIGITS + 1).to_string();
    match longest.parse() {
        Ok(Number::Exact(_)) => longest,
        _ => digits.significant(EXACT_DIGITS).to_string(),
    }
}

//! Numbers as reports and score sheets write them: `52.7*`, `(123)`, `1:02.35`, `$5` and `12 ms`.

use super::{Markers, Number, Reading, read, split_sign, starts_like_number};

const FOOTNOTE_MARKS: [char; 4] = ['*', '#', '†', '‡'];

/// A way to write a number beyond the plain grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Footnote,
    /// For a negative number.
    Parentheses,
    /// A minus after the number.
    TrailingMinus,
    /// Minutes and seconds, or hours too.
    Clock,
    Unit,
}

impl Notation {
    pub const ALL: [Self; 5] = [
        Self::Footnote,
        Self::Parentheses,
        Self::TrailingMinus,
        Self::Clock,
        Self::Unit,
    ];
    /// Those that any column may use. Parentheses may as well hold a standard error or a count.
    pub const SIGNS: &[Self] = &[Self::TrailingMinus];
}

/// What stands before and after the digits of every value in a column. Most have neither.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Unit([String; 2]);

impl Unit {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(String::is_empty)
    }

    /// Both parts as one.
    pub fn text(&self) -> String {
        self.0.concat()
    }
}

/// A number, and how it is written.
pub struct Notated<'a> {
    /// Its value, which may depend on the decimal mark.
    pub reading: Reading,
    /// Its unit, with the spaces between that and the digits.
    pub affixes: [&'a str; 2],
    /// Whether it uses each of the notations, in their order.
    uses: [bool; Notation::ALL.len()],
}

impl<'a> Notated<'a> {
    pub(crate) fn plain(reading: Reading) -> Self {
        Self {
            reading,
            affixes: ["", ""],
            uses: Default::default(),
        }
    }

    /// Reads trimmed text, in any notation or none.
    pub fn read(text: &'a str) -> Option<Self> {
        if let Ok(reading) = read(text) {
            return Some(Self::plain(reading));
        }
        let unmarked = text.trim_end_matches(FOOTNOTE_MARKS).trim_end();
        let (has_outer, inside) = without_parentheses(unmarked);
        let (has_last, inside) = without_last_minus(inside);
        let (has_minus, unsigned) = split_sign(inside);
        let (before, rest) = match currency_length(unsigned) {
            0 => ("", inside),
            length => unsigned.split_at(length),
        };
        let (digits, after) = rest.split_at(unit_start(rest)?);
        let (has_inner, digits) = without_parentheses(digits);
        let (has_trailing, digits) = without_last_minus(digits);
        let minuses = [
            has_outer,
            has_minus && !before.is_empty(),
            has_inner,
            has_last,
            has_trailing,
        ];
        let sign = "-".repeat(minuses.into_iter().filter(|&minus| minus).count());
        let (signed, has_unit) = (sign + digits, !before.is_empty() || !after.is_empty());
        let is_clock = digits.contains(':');
        let reading = match is_clock {
            _ if !starts_like_number(&signed) => None,
            false => read(&signed).ok(),
            true => seconds(&signed).filter(|_| !has_unit),
        };
        Some(Self {
            reading: reading?,
            affixes: [before, after],
            uses: [
                unmarked.len() < text.len(),
                has_outer || has_inner,
                has_last || has_trailing,
                is_clock,
                has_unit,
            ],
        })
    }

    pub(crate) fn notations(&self) -> impl Iterator<Item = Notation> {
        (Notation::ALL.into_iter()).filter(|&notation| self.uses[notation as usize])
    }

    pub(crate) fn uses_only(&self, allowed: &[Notation]) -> bool {
        self.notations().all(|used| allowed.contains(&used))
    }

    /// Whether `text` is a number in this `notation`, and in no other.
    pub(crate) fn is_in(text: &str, notation: Notation) -> bool {
        Notated::read(text).is_some_and(|found| found.notations().eq([notation]))
    }

    /// Its affixes without their spaces.
    pub fn unit(&self) -> Unit {
        Unit(self.affixes.map(|affix| affix.trim().to_owned()))
    }

    /// Whether it is a bare infinity or sentinel, which may stand among values of any unit.
    pub fn needs_no_unit(&self, markers: &Markers) -> bool {
        let is_special = |number| {
            matches!(number, Number::Infinite { .. }) || markers.of_value(number).is_some()
        };
        self.affixes == ["", ""]
            && matches!(self.reading, Reading::Plain(number) | Reading::Marked(_, number) if is_special(number))
    }

    /// The same as comparing [`Self::unit`], but it allocates nothing.
    pub fn has_unit(&self, unit: &Unit) -> bool {
        self.affixes.map(str::trim) == unit.0
    }
}

fn without_parentheses(text: &str) -> (bool, &str) {
    let inside = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    (inside.is_some(), inside.map_or(text, str::trim))
}

fn without_last_minus(text: &str) -> (bool, &str) {
    let digits = text
        .strip_suffix(['-', '−'])
        .filter(|rest| rest.ends_with(|sign: char| sign.is_ascii_digit()));
    (digits.is_some(), digits.unwrap_or(text))
}

fn is_currency(sign: char) -> bool {
    matches!(sign, '$' | '¢'..='¥' | '฿' | '₠'..='⃀' | '＄' | '￡' | '￥' | '￦')
}

/// The length of a leading `$`, `US$` or `CHF`, with the spaces after it.
fn currency_length(text: &str) -> usize {
    let letters = text.bytes().take_while(u8::is_ascii_uppercase).count();
    let rest = match text[letters..].strip_prefix(is_currency) {
        Some(rest) if letters <= 3 => rest,
        None if letters == 3 && text[letters..].starts_with(char::is_whitespace) => {
            &text[letters..]
        }
        _ => return 0,
    };
    text.len() - rest.trim_start().len()
}

/// Where the digits end, unless what follows them is no unit, as in `1O.5` and `0x1F`.
fn unit_start(text: &str) -> Option<usize> {
    let is_exponent = |at: usize| {
        let power = text[at..].strip_prefix(['e', 'E']).map(split_sign);
        power.is_some_and(|(_, digits)| digits.starts_with(char::is_numeric))
    };
    let starts_unit = |&(at, sign): &(usize, char)| {
        sign.is_alphabetic() && !is_exponent(at) || is_currency(sign) || "%‰°℃℉".contains(sign)
    };
    let Some((at, _)) = text.char_indices().find(starts_unit) else {
        return Some(text.len());
    };
    // The only digits in a unit are powers, as in `m3/h`.
    let has_only_powers = text[at..].split(['/', ' ']).all(|factor| {
        let base = factor.strip_suffix(['1', '2', '3']).unwrap_or(factor);
        !base.contains(|sign: char| sign.is_ascii_digit()) && base.is_empty() == factor.is_empty()
    });
    let is_cut_exponent = matches!(text[at..].strip_prefix(['e', 'E']), Some("" | "+" | "-"));
    (has_only_powers && !is_cut_exponent && !text.starts_with("0x"))
        .then(|| text[..at].trim_end().len())
}

/// `m:ss` or `h:mm:ss`, with any decimals.
fn seconds(text: &str) -> Option<Reading> {
    let (is_negative, clock) = split_sign(text);
    let (whole, decimals) = clock.split_at(clock.find(['.', ',']).unwrap_or(clock.len()));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let mut total = 0;
    for (nth, part) in whole.split(':').enumerate() {
        let count: u32 = part.parse().ok().filter(|_| is_digits(part))?;
        if nth > 2 || nth > 0 && (part.len() != 2 || count >= 60) {
            return None;
        }
        total = 60 * total + u64::from(count);
    }
    let sign = if is_negative { "-" } else { "" };
    let reading = read(&format!("{sign}{total}{decimals}")).ok()?;
    is_digits(decimals.get(1..).unwrap_or("")).then(|| without_grouping(reading))
}

/// What `reading` is where thousands are never grouped, as in seconds and stored numbers.
pub fn without_grouping(reading: Reading) -> Reading {
    match reading {
        Reading::Doubtful(doubt) => Reading::Marked(doubt.separator, doubt.under(doubt.separator)),
        reading => reading,
    }
}

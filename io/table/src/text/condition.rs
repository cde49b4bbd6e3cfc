//! A condition on the rows of a table, as the user wrote it.

use std::{cmp::Ordering, str::FromStr};

use super::{Charset, Fields, canonical};
use crate::number::{DecimalMark, Number, read_typed};

const FORM: &str =
    "a condition is COL=TEXT, COL!=TEXT or a comparison, as in station=EWR or 'temp>=0'";

/// How a cell must relate to the text of a condition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Same,
    Other,
    Order(Comparison),
}

/// One of `<`, `<=`, `>` and `>=`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    side: Ordering,
    or_equal: bool,
}

impl Comparison {
    pub fn holds(self, order: Ordering) -> bool {
        order == self.side || self.or_equal && order.is_eq()
    }
}

/// It parses from the likes of `station=EWR` and `temp>=0`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub(crate) column: String,
    pub(crate) relation: Relation,
    pub(crate) text: String,
}

impl FromStr for Condition {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A bound holds no sign, but a name may.
        let at = match text.find('=') {
            Some(at) if text[at + 1..].starts_with('=') => at,
            Some(at) => at - usize::from(text[..at].ends_with(['!', '<', '>'])),
            None => text.rfind(['<', '>']).unwrap_or(0),
        };
        let order = |side, or_equal| Relation::Order(Comparison { side, or_equal });
        let signs = [
            ("==", Relation::Same),
            ("=", Relation::Same),
            ("!=", Relation::Other),
            ("<=", order(Ordering::Less, true)),
            ("<", order(Ordering::Less, false)),
            (">=", order(Ordering::Greater, true)),
            (">", order(Ordering::Greater, false)),
        ];
        let (column, rest) = text.split_at(at);
        let found = signs
            .iter()
            .find(|(sign, _)| at > 0 && rest.starts_with(sign));
        let &(sign, relation) = found.ok_or(FORM)?;
        Ok(Self {
            column: column.to_owned(),
            relation,
            text: rest[sign.len()..].to_owned(),
        })
    }
}

/// All the `=` on one column, of which a cell must meet any, or all the `!=`.
#[derive(Clone, Debug)]
pub struct Filter {
    pub index: usize,
    pub is_wanted: bool,
    /// In their canonical form.
    pub texts: Vec<String>,
    /// Those of them that are numbers, for a column of values.
    pub numbers: Vec<Number>,
}

impl Filter {
    /// Whether a canonical `cell` spells one of the texts, in a table with this decimal `mark`.
    pub fn has_text(&self, cell: &str, mark: DecimalMark) -> bool {
        let same_whole = |text| whole(text, mark).is_some_and(|own| whole(cell, mark) == Some(own));
        // Spreadsheets write `TRUE`, Python `True` and JSON `true`.
        let is_truth = ["true", "false"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(cell));
        self.texts.iter().any(|text| {
            text == cell
                || is_truth && text.eq_ignore_ascii_case(cell)
                || !self.numbers.is_empty() && same_whole(text)
        })
    }
}

/// The sign and the digits of a whole number, which may have zero decimals. A code such as `007`
/// keeps its leading zeros.
fn whole(text: &str, mark: DecimalMark) -> Option<(bool, &str)> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (digits, rest) = unsigned.split_at(unsigned.bytes().take_while(u8::is_ascii_digit).count());
    let is_whole = match rest.as_bytes() {
        [] => true,
        // `1,000` is a thousand where the mark is a point.
        [own, b'0', b'0', b'0'] if *own != mark.byte() && digits != "0" => false,
        [b'.' | b',', zeros @ ..] => !zeros.is_empty() && zeros.iter().all(|&digit| digit == b'0'),
        _ => false,
    };
    let is_negative = unsigned.len() < text.len() && digits != "0";
    (is_whole && !digits.is_empty()).then_some((is_negative, digits))
}

/// The conditions of `=` and `!=` in one table.
#[derive(Clone, Debug, Default)]
pub struct Filters(pub Vec<Filter>);

impl Filters {
    pub fn add(&mut self, index: usize, text: &str, is_wanted: bool) {
        let is_alike = |filter: &Filter| (filter.index, filter.is_wanted) == (index, is_wanted);
        let nth = self.0.iter().position(is_alike).unwrap_or_else(|| {
            self.0.push(Filter {
                index,
                is_wanted,
                texts: Vec::new(),
                numbers: Vec::new(),
            });
            self.0.len() - 1
        });
        self.0[nth].texts.push(canonical(text).into_owned());
        self.0[nth].numbers.extend(read_typed(text));
    }

    /// Whether a row meets them all as text, which is all that can be told before its columns of
    /// values are known.
    pub fn keep<'a>(&self, fields: impl Fields<'a>, charset: Charset, mark: DecimalMark) -> bool {
        self.0.iter().all(|filter| {
            let cell = charset.decode(fields.text(filter.index));
            filter.has_text(&canonical(&cell), mark) == filter.is_wanted
        })
    }
}

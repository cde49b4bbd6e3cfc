//! Finds a group among those of a limits file, whose keys a spreadsheet may have spelled anew.

use std::collections::HashMap;

use crate::text::is_formula;
use crate::time::{DateOrder, Every, Time, TimeFormat};

/// The text of a group in each key column.
pub type Key = Vec<String>;

/// The groups of a limits file, numbered in order of first appearance.
pub struct KeyIndex {
    /// As the file spells them.
    pub keys: Vec<Key>,
    exact: HashMap<Key, u32>,
    /// By a spelling that survives a spreadsheet. Nothing is found by one that two groups share.
    loose: HashMap<Key, Option<u32>>,
}

/// A group that has been found.
#[derive(Debug, PartialEq)]
pub struct Match {
    pub group: u32,
    /// The file spells its key in another way.
    pub is_respelled: bool,
}

impl KeyIndex {
    /// It comes with the group of each of the `rows`. With `every`, the last part of a key is a period.
    pub fn new(rows: impl IntoIterator<Item = Key>, every: Option<Every>) -> (Self, Vec<u32>) {
        let (mut keys, mut exact) = (Vec::<Key>::new(), HashMap::new());
        let number = |key: Key| {
            *exact.entry(key).or_insert_with_key(|key: &Key| {
                keys.push(key.clone());
                keys.len() as u32 - 1
            })
        };
        let groups = rows.into_iter().map(number).collect();

        let width = keys.first().map_or(0, Vec::len);
        let order = |nth: usize| {
            let cells = keys.iter().map(|key| &*key[nth]);
            date_order(cells, every.filter(|_| nth + 1 == width))
        };
        let orders = Vec::from_iter((0..width).map(order));
        let mut loose = HashMap::new();
        for (key, group) in keys.iter().zip(0..) {
            let plain = |(part, order): (&String, &Option<DateOrder>)| {
                plain(part, order.and_then(|order| whole_date(part, order)))
            };
            (loose.entry(key.iter().zip(&orders).map(plain).collect()))
                .and_modify(|shared| *shared = None)
                .or_insert(Some(group));
        }
        (Self { keys, exact, loose }, groups)
    }

    /// The group whose key is spelled so, or else guarded against formulas, or else means the same.
    pub fn find(&self, key: &Key) -> Option<Match> {
        let guard = |part: &String| format!("{}{part}", if is_formula(part) { "'" } else { "" });
        let guarded = || self.exact.get(&Key::from_iter(key.iter().map(guard)));
        if let Some(&group) = self.exact.get(key).or_else(guarded) {
            return Some(Match {
                group,
                is_respelled: false,
            });
        }
        let plain = |part: &String| plain(part, TimeFormat::Usual.read_bound(part));
        let group = (*self.loose.get(&Key::from_iter(key.iter().map(plain)))?)?;
        Some(Match {
            group,
            is_respelled: true,
        })
    }
}

/// `text` without the apostrophe that keeps a spreadsheet from running it.
pub fn unguarded(text: &str) -> &str {
    let rest = text.strip_prefix('\'');
    rest.filter(|rest| is_formula(rest)).unwrap_or(text)
}

/// One spelling for all that a spreadsheet may make of `text`, which may be this `time`. As in
/// `--where`, `7.0` is `7`, but `007` is not, and `1.10` is not `1.1`.
fn plain(text: &str, time: Option<Time>) -> String {
    let text = unguarded(text);
    let is_truth = ["true", "false"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text));
    let is_number = |&(whole, decimals): &(&str, &str)| {
        is_digits(whole.strip_prefix('-').unwrap_or(whole)) && is_digits(decimals)
    };
    match (text.split_once(['.', ',']).filter(is_number), time) {
        // `1,000` may be a thousand.
        (Some((whole, zeros)), _) if zeros != "000" && zeros.trim_matches('0').is_empty() => {
            whole.to_owned()
        }
        (Some((whole, decimals)), _) => format!("{whole}.{decimals}"),
        (_, Some(time)) if !is_digits(text) => time.to_string(),
        _ if is_truth => text.to_ascii_lowercase(),
        _ => text.to_owned(),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A spreadsheet turns a month into its first day, but never a day into its month.
fn whole_date(text: &str, order: DateOrder) -> Option<Time> {
    let time = TimeFormat::Usual.read(text.as_bytes(), Some(order)).ok();
    time.filter(|_| text.len() > "2025-03".len() && !is_digits(text))
}

/// The order of day and month in which all the dates among `cells` can be read, unless two orders
/// give different ones. With `every`, each must also be the start of such a period.
fn date_order<'a>(cells: impl Iterator<Item = &'a str>, every: Option<Every>) -> Option<DateOrder> {
    const ORDERS: [DateOrder; 2] = [DateOrder::DayFirst, DateOrder::MonthFirst];
    let starts_period =
        |time: Time| every.is_none_or(|every| every.period(time.clock).start == time.clock);
    let (mut fits, mut differ) = ([true; 2], false);
    for times in cells.map(|cell| ORDERS.map(|order| whole_date(cell, order))) {
        if times != [None; 2] {
            fits = [0, 1].map(|nth| fits[nth] && times[nth].is_some_and(starts_period));
            differ |= times[0] != times[1];
        }
    }
    match fits {
        [true, true] if differ => None,
        _ => fits.iter().position(|&fits| fits).map(|nth| ORDERS[nth]),
    }
}

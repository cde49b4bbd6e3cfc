//! A limits file gives back the keys and the limits that it was written with, and no bytes crash its reader.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_io::internals::{Every, KeyIndex, LimitsFile};
use winsor_io::number::{Decimal, Number};
use winsor_tests::check::Tape;
use winsor_tests::patterns::Rng;

/// Each key as the data has it, and as a spreadsheet may save it.
const KEYS: &[[&str; 2]] = &[
    ["north", " north "],
    ["", ""],
    ["Total", "Total"],
    ["kg", "kg"],
    ["007", "007"],
    ["7.0", "7"],
    ["=a", "'=a"],
    ["true", "TRUE"],
    ["2025-03-09", "09.03.2025"],
    ["2025-04", "2025-04-01"],
];
const NAMES: [&str; 5] = ["site", "column", "low", "high", "remark"];

fuzz_target!(|bytes: &[u8]| {
    read_anything(bytes);
    let tape = &mut Tape::new(bytes);
    let mut keys = KEYS.to_vec();
    Rng::new(tape.bytes(1) as u64).shuffle(&mut keys);
    keys.truncate(1 + tape.up_to(KEYS.len() - 1));
    let limits = Vec::from_iter(keys.iter().map(|_| limits(tape)));
    let mut text = write(&keys, &limits, tape).into_bytes();

    let shown = String::from_utf8_lossy(&text);
    let file = LimitsFile::parse("l".to_owned(), text[..].into()).expect(&shown);
    let site = file
        .others
        .iter()
        .position(|name| name == "site")
        .expect(&shown);
    let saved_keys = file.rows.iter().map(|row| vec![row.others[site].clone()]);
    let (index, _) = KeyIndex::new(saved_keys, None);
    assert_eq!(file.rows.len(), keys.len(), "{shown}");
    for (([key, _], [low, high]), row) in keys.iter().zip(limits).zip(0..) {
        let found = index.find(&vec![key.to_string()]);
        assert_eq!(
            found.map(|found| found.group),
            Some(row),
            "{key} in {shown}"
        );
        let side =
            |limit: Option<_>, negative| limit.map_or(Number::Infinite { negative }, Number::Exact);
        let wanted = low.or(high).map(|_| [side(low, true), side(high, false)]);
        let read = file.rows[row as usize]
            .limits
            .map(|pair| pair.map(Number::from));
        assert_eq!(read, wanted, "{shown}");
    }

    for _ in 0..1 + tape.up_to(3) {
        let at = tape.up_to(text.len() - 1);
        text[at] = tape.bytes(1) as u8;
    }
    read_anything(&text);
});

/// Whatever is read has its limits in order, and each of its groups is found by its own key.
fn read_anything(bytes: &[u8]) {
    let Ok(file) = LimitsFile::parse("l".to_owned(), bytes.into()) else {
        return;
    };
    let (index, groups) = KeyIndex::new(
        file.rows.iter().map(|row| row.others.clone()),
        Some(Every::Month),
    );
    for (row, group) in file.rows.iter().zip(groups) {
        assert_eq!(
            index.find(&row.others).map(|found| found.group),
            Some(group)
        );
        assert!(
            (row.limits).is_none_or(|[low, high]| Number::from(low).compare(high.into()).is_le())
        );
    }
}

/// Three decimals are left out, since those alone may be in doubt.
fn limits(tape: &mut Tape) -> [Option<Decimal>; 2] {
    let (length, exponent) = (
        tape.pick(&[1, 2, 8, 15]),
        tape.pick(&[0, -1, -2, -4, -17, -30]),
    );
    let mut ends = [0; 2].map(|_| tape.bytes(length) as i128 - (1 << (8 * length - 1)));
    ends.sort_unstable();
    ends.map(|mantissa| (!tape.one_in(5)).then_some(Decimal::new(mantissa, exponent)))
}

fn write(keys: &[[&str; 2]], limits: &[[Option<Decimal>; 2]], tape: &mut Tape) -> String {
    let mut order = Vec::from_iter(0..4 + tape.up_to(1));
    Rng::new(tape.bytes(1) as u64).shuffle(&mut order);
    let (delimiter, mark) = tape.pick(&[(",", "."), (";", ","), (";", "."), ("\t", ",")]);
    let (quote, end) = (tape.pick(&["", "\""]), tape.pick(&["\n", "\r\n"]));
    let line = |cells: [&str; 5]| {
        let cells = order
            .iter()
            .map(|&nth| format!("{quote}{}{quote}", cells[nth]));
        Vec::from_iter(cells).join(delimiter) + end
    };
    let mut text = tape
        .pick(&["", "\u{feff}", "Limits of March\n\n"])
        .to_owned()
        + &line(NAMES);
    for (key, pair) in keys.iter().zip(limits) {
        let [low, high] = pair
            .map(|limit| limit.map_or(String::new(), |limit| limit.to_string().replace('.', mark)));
        text += &line([tape.pick(key), "x", &low, &high, tape.pick(&["", "by Ann"])]);
    }
    text
}

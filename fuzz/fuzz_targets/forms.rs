//! Notations, escapes and multi-byte encodings: a table is written in them, and must read back.
//! Any other text that is read as a number must have the value that its digits spell.
#![no_main]

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8};
use libfuzzer_sys::fuzz_target;
use winsor_io::internals::options_of;
use winsor_io::number::{Decimal, Number};
use winsor_io::table::{Input, Reader, Selection};
use winsor_tests::check::Tape;

/// Each encoding spells some of these with a second byte that is `|` or `\`.
const PIECES: &[&str] = &[
    "a", " b", "\\", "\"", "|", ",", "\n", "ポ", "表", "弋", "功", "億", "한",
];
const UNITS: &[[&str; 2]] = &[
    ["", ""],
    ["$", ""],
    ["US$ ", ""],
    ["CHF ", ""],
    ["", "%"],
    ["", " ms"],
    ["", "m3/h"],
];

fuzz_target!(|bytes: &[u8]| {
    round_trip(&mut Tape::new(bytes));
    let sign = |&byte: &u8| char::from(b"0123456789.:-()$%* #me"[usize::from(byte) % 22]);
    check_digits(&String::from_iter(bytes.iter().take(12).map(sign)));
});

/// The text of the first column and the value of the second, in each row under the header.
fn read(file: &[u8], flags: &[&str]) -> Option<Vec<(String, Option<Number>)>> {
    let flags = [flags, &["--header-line", "1", "--decimal-mark", "point"]].concat();
    let options = options_of(&flags).skip_units_rows(false);
    let selection = Selection::new().value("2");
    let mut reader = Reader::new(Input::reader("file", file), &options, &selection).ok()?;
    let rows = reader.rows();
    rows.map(|row| row.ok().map(|row| (row.text(0).into(), row.value(0))))
        .collect()
}

fn round_trip(tape: &mut Tape) {
    let encoding = tape.pick(&[UTF_8, SHIFT_JIS, BIG5, GBK, EUC_KR]);
    let (delimiter, escapes) = (tape.pick(&["|", ","]), tape.one_in(2));
    let unit = tape.pick(UNITS);
    let (mut file, mut rows) = (format!("k{delimiter}v\n"), Vec::new());
    for _ in 0..=tape.up_to(5) {
        let pieces = (0..tape.up_to(6)).map(|_| tape.pick(PIECES));
        let pieces = pieces.filter(|piece| !encoding.encode(piece).2);
        let key = format!("k{}", String::from_iter(pieces));
        let (hundredths, cell) = number(tape, unit);
        file += &format!(
            "{}{delimiter}{cell}\n",
            field(tape, &key, delimiter, escapes)
        );
        rows.push((key, Some(Number::Exact(Decimal::new(hundredths, -2)))));
    }
    let mut flags = vec!["--delimiter", delimiter, "--encoding", encoding.name()];
    flags.extend(escapes.then_some("--escape=\\"));
    let found = read(&encoding.encode(&file).0, &flags);
    assert_eq!(found, Some(rows), "{file:?} with {flags:?}");
}

fn field(tape: &mut Tape, text: &str, delimiter: &str, escapes: bool) -> String {
    if !escapes {
        let is_bare = !text.contains(['"', '\n']) && !text.contains(delimiter);
        return match is_bare {
            true => text.to_owned(),
            false => format!("\"{}\"", text.replace('"', "\"\"")),
        };
    }
    let text = text.replace('\\', "\\\\").replace('"', "\\\"");
    let escaped = text.replace(delimiter, &format!("\\{delimiter}"));
    match tape.up_to(2) {
        0 => format!("\"{text}\""),
        1 => format!("\"{escaped}\""),
        _ => escaped.replace('\n', "\\\n"),
    }
}

/// A value in hundredths, and a way to write it.
fn number(tape: &mut Tape, [before, after]: [&str; 2]) -> (i128, String) {
    let size = tape.bytes(3) as i128;
    let (seconds, decimals) = (size / 100, size % 100);
    let whole = match tape.up_to(2) {
        1 if [before, after] == ["", ""] => format!("{}:{:02}", seconds / 60, seconds % 60),
        2 if [before, after] == ["", ""] => {
            let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
            format!("{hours}:{minutes:02}:{:02}", seconds % 60)
        }
        _ => seconds.to_string(),
    };
    let digits = format!("{whole}.{decimals:02}");
    let (sign, text) = match tape.up_to(4) {
        0 => (1, format!("{before}{digits}{after}")),
        1 => (-1, format!("-{before}{digits}{after}")),
        2 => (-1, format!("{before}-{digits}{after}")),
        3 => (-1, format!("({before}{digits}{after})")),
        _ => (-1, format!("{before}({digits}){after}")),
    };
    (sign * size, text + tape.pick(&["", "*", " #", "**"]))
}

/// Whatever stands around them, the first run of digits is the number, and no other may follow.
fn check_digits(text: &str) {
    let rows = read(format!("k;v\nk;{text}\n").as_bytes(), &["--delimiter", ";"]);
    let Some([(_, Some(found))]) = rows.as_deref() else {
        return;
    };
    let start = text.find(|sign| "0123456789.".contains(sign)).unwrap();
    let (before, rest) = text.split_at(start);
    let goes_on = |&(at, sign): &(usize, char)| {
        let power = rest[at + 1..].trim_start_matches('-');
        "0123456789.: ".contains(sign)
            || sign == 'e' && power.starts_with(|next: char| next.is_ascii_digit())
            || sign == '-' && rest[..at].ends_with('e')
    };
    let (digits, after) = rest.split_at(rest.char_indices().take_while(goes_on).count());
    let part = |part: &str| part.replace(' ', "").parse::<f64>().expect(text);
    let size = digits
        .split(':')
        .fold(0.0, |sum, next| 60.0 * sum + part(next));
    let minuses = before.matches(['-', '(']).count();
    let wanted = if minuses == 1 { -size } else { size };
    assert!(minuses < 2, "{text:?}");
    assert!(
        (found.to_f64() - wanted).abs() <= 1e-12 * size,
        "{text:?}: {found}"
    );
    assert!(
        !after.contains(['0', '4', '5', '6', '7', '8', '9']),
        "{text:?}"
    );
}

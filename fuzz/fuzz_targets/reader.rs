//! The table reader: its scan, its threads and any size of block, against the parser alone.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_io::internals::{Tuning, gather, options_of};
use winsor_io::number::DecimalMark;
use winsor_io::table::{Error, Input, Options, Selection};
use winsor_tests::check::Tape;

/// The first bytes choose the options, and the rest are the file's.
const CHOICES: usize = 14;

fuzz_target!(|bytes: &[u8]| {
    let (choices, text) = bytes.split_at(CHOICES.min(bytes.len()));
    let tape = &mut Tape::new(choices);
    let file = file(tape, text);
    let (options, selection) = (options(tape), selection(tape));

    let read = |block_bytes, threads, scans| {
        let tuning = Tuning {
            block_bytes,
            threads,
            scans,
        };
        describe(&file, &options, &selection, tuning).map_err(|error| error.to_string())
    };
    let plain = read(file.len() + 1, 1, false);
    let shown = String::from_utf8_lossy(&file);
    assert_eq!(read(file.len() + 1, 1, true), plain, "{shown:?}");
    let (block_bytes, threads) = (1 + tape.up_to(255), if tape.one_in(8) { 3 } else { 1 });
    assert_eq!(
        read(block_bytes, threads, true),
        plain,
        "{shown:?} in blocks of {block_bytes}"
    );
});

/// Mostly the text follows a header and ordinary rows, so that it reaches the scan.
fn file(tape: &mut Tape, text: &[u8]) -> Vec<u8> {
    let (header, row) = tape.pick(&[
        ("", ""),
        ("v\n", "1.5\n"),
        ("k,v,w\n", "a,1.5,2\n"),
        ("k,v,w\r\n", "\"b\",\"7\",\r\n"),
        ("k,v,w\n", "a,1,2,\n"),
        ("k;v;w\n", "a;1,5;2\n"),
        ("k;v;w\n", "a;1.234;1,234\n"),
        ("k\tv\tw\n", "a\t-3\tNA\n"),
        ("k|v|w\n", "a|1 ms|$2\n"),
        ("k  v  w\n", "a  1  2\n"),
        ("k    v  w\n", "a b  1  2\n"),
    ]);
    let rows = row.repeat(tape.pick(&[0, 1, 5, 5, 5, 5, 70, 300]));
    [header.as_bytes(), rows.as_bytes(), text].concat()
}

fn options(tape: &mut Tape) -> Options {
    let flags = tape.pick(&[
        &[][..],
        &[],
        &[],
        &["--ragged"],
        &["--escape=\\"],
        &["--map=x=7"],
        &["--skip-first=1"],
        &["--skip-last=2"],
    ]);
    let options = options_of(flags).skip_bad(tape.one_in(2));
    let options = match tape.up_to(7) {
        1 => options.decimal_mark(DecimalMark::Point),
        2 => options.decimal_mark(DecimalMark::Comma),
        3 => options.no_header(),
        4 => options.header_line(1).skip_units_rows(false),
        5 => options.encoding("windows-1252").unwrap(),
        6 => options.encoding("shift_jis").unwrap(),
        _ => options,
    };
    match tape.up_to(3) {
        1 => options.missing("-2"),
        2 => options.missing("v=x"),
        _ => options,
    }
}

fn selection(tape: &mut Tape) -> Selection {
    let values = tape.pick(&[&["v"][..], &[], &["v..w"], &["2"], &["w", "v"]]);
    let keys = tape.pick(&[&[][..], &["k"], &["1", "w"], &["v"]]);
    let selection = values
        .iter()
        .copied()
        .fold(Selection::new(), Selection::value);
    let selection = keys.iter().copied().fold(selection, Selection::key);
    if tape.one_in(4) {
        selection.filter("k", "a")
    } else {
        selection
    }
}

/// All that a caller can learn from the file.
fn describe(
    file: &[u8],
    options: &Options,
    selection: &Selection,
    tuning: Tuning,
) -> Result<String, Error> {
    let input = Ok(Input::reader("file", file));
    gather([input], options, selection, tuning).map(|gathered| format!("{gathered:?}"))
}

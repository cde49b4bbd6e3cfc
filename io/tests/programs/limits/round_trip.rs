//! Saved limits do to the rows that they came from what their cut does.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use winsor_core::Method;

use crate::folder::Folder;
use crate::run::{Ran, run};

/// Keys that the CSV writer changes, or that the reader could take for something else.
const KEYS: &[&str] = &[
    "a",
    "",
    "=a",
    "-x",
    "@",
    "007",
    "7",
    "7.0",
    "1,5",
    "Total",
    "kg",
    "null",
    "é \"x\"",
    "2025-03",
    "2025-03-01",
    "low",
];
const KEY_NAMES: &[&str] = &["site", "column", "low", "period", "@site"];
/// The first three are 02:30 on the clock, of which the night of 26 October has two in Berlin.
const TIMES: &[&str] = &[
    "2025-10-26T00:30Z",
    "2025-10-26T01:30Z",
    "2025-10-27T01:30Z",
    "2025-12-31T23:30Z",
];
const CUTS: &[&str] = &[
    "10%",
    "25%:0%",
    "50%",
    "n1",
    "n0:n2",
    "p5:p95",
    "p40:p60",
    "p50:p50",
    "p0.1:p99.9",
    "p33.3:p100",
    "mad:1",
    "mad:3",
    "iqr:0.1",
    "iqr:1.5",
    "mad:2 --min-scale 0",
    "iqr:1 --min-scale 0.3",
];

/// The cells of a column, with points.
fn cells() -> impl Strategy<Value = Vec<String>> {
    let kinds = [
        "-?[0-9]",
        r"-?[0-9]{1,2}\.[0-9]{2}",
        r"[1-9]\.[0-9]{3}",
        // A limit that is rounded to 17 digits lands on one of these.
        r"-?1\.000000000000000[0-9]",
        r"0|1|0\.3333333333333333[234]|0\.6666666666666666[678]",
        r"[12]\.0{36}[0-9]",
        r"1\.0{37}[0-9]",
        "[1-9]e2[0-3]",
        "[0-9]|inf|-inf",
        // These span too many digits, and fall back to floats.
        r"[1-9]e-45|[0-9]\.[0-9]|0\.10000000000000001|[1-9]e25",
    ];
    let cell = |kind: &'static str| prop_oneof![9 => kind, 1 => "NA|"];
    select(kinds.to_vec()).prop_flat_map(move |kind| prop::collection::vec(cell(kind), 24))
}

#[derive(Clone, Copy, Debug)]
struct Form {
    delimiter: &'static str,
    mark: &'static str,
    unit: &'static str,
}

fn forms() -> impl Strategy<Value = Form> {
    let forms = [
        (",", ".", ""),
        (",", ".", " kg"),
        (";", ",", ""),
        ("\t", ",", ""),
        (",", ",", ""),
        (";", ".", ""),
    ];
    select(forms.to_vec()).prop_map(|(delimiter, mark, unit)| Form {
        delimiter,
        mark,
        unit,
    })
}

impl Form {
    fn line(self, cells: [&str; 4]) -> String {
        let quoted = |cell: &str| match cell.contains(self.delimiter) || cell.contains('"') {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.to_owned(),
        };
        cells.map(quoted).join(self.delimiter) + "\n"
    }

    fn number(self, cell: &str) -> String {
        let has_digits = cell.ends_with(|last: char| last.is_ascii_digit());
        cell.replace('.', self.mark) + if has_digits { self.unit } else { "" }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn saved_limits_clip_their_own_rows_as_their_cut_does(
        (form, key_name) in (forms(), select(KEY_NAMES)),
        (xs, ys) in (cells(), cells()),
        keys in prop::collection::vec(select(KEYS), 1..4),
        rows in prop::collection::vec((0..6_usize, select(TIMES)), 1..24),
        (cut, method) in (select(CUTS), prop_oneof![select(Method::ALL.to_vec()), Just(Method::MedianUnbiased)]),
        (is_grouped, repeats_flags) in (prop::bool::weighted(0.8), any::<bool>()),
        every in select(vec!["", "", "hour", "day", "week", "month"]),
        saving in select(vec!["l.csv", "l.csv --raw-text", "l.json", "l.csv.gz"]),
        action in select(vec!["", "", "--suffix _w", "--decimals 1", "--decimals 9", "--format json"]),
    ) {
        let mut table = form.line([key_name, "t", "x", "-y"]);
        for ((&(key, time), x), y) in rows.iter().zip(&xs).zip(&ys) {
            table += &form.line([keys[key % keys.len()], time, &form.number(x), &form.number(y)]);
        }
        let folder = Folder::with(&table);
        let winsor = |arguments: String| run(folder.winsor(&arguments), "");
        let columns = format!("-c 3,4 {}", if is_grouped { "-g 1" } else { "" });
        let mut reading = "in.csv --skip-last 0".to_owned();
        if !every.is_empty() {
            reading += &format!(" --time t --tz Europe/Berlin --every {every}");
        }
        let cut = format!("--cut {cut} --method {}", method.name());

        let direct = winsor(format!("clip {reading} {columns} {cut} {action}"));
        let saved = winsor(format!("limits {reading} {columns} {cut} -o {saving}"));
        prop_assert_eq!(saved.status, direct.status, "{}{}", saved.stderr, direct.stderr);
        if direct.status == Some(0) {
            let file = saving.split(' ').next().unwrap();
            let columns = if repeats_flags { &*columns } else { "" };
            let applied = winsor(format!("clip {reading} {columns} --limits {file} {action}"));
            // Both limits lie between two neighbours that have all the digits a number can have.
            if saved.stderr.contains("too many digits to be read back") {
                prop_assert!(table.contains(&"0".repeat(36)) && applied.status == Some(0));
                return Ok(());
            }
            let summary = |ran: &Ran| ran.stderr.lines().last().map(str::to_owned);
            prop_assert_eq!(summary(&applied), summary(&direct), "{}", table);
            prop_assert_eq!(applied.stdout, direct.stdout, "{}", table);
        }
    }
}

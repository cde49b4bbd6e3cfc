//! Every hint is true: its flag leads to the right answer or to a refusal.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::run::{Ran, WINSOR, command, run, winsor};

#[test]
fn a_legend_is_told_where_the_table_ends() {
    let file = "date;1AAA;table;\r\n;first;;\r\n20250102;4,1012;1;\r\n20250103;4,1530;2;\r\n\r\n\
                ISO code;AAA;;\r\nname;first;;\r\nunits per quote;1;;\r\n\r\n";
    let refused = winsor("stats -c 1AAA", file).fails(1, "--data-lines ..5 or --skip-last ");
    assert!(!refused.stderr.contains("--skip-bad"), "{refused:?}");
    winsor("stats -c 1AAA --skip-last 1", file).fails(1, "--data-lines ..5 ");
    winsor("stats -c 1AAA -s sum --data-lines ..5", file).ends_rows_with("8.2542");
    winsor("stats -c 1AAA -s sum --skip-last 3", file).ends_rows_with("8.2542");
    // Its first line may look like data.
    let file = "k,v\na,1\nb,2\n\nper,100\ncode,AAA\nname,first\n";
    winsor("stats -c v", file).fails(1, "--data-lines ..4 ");
}

#[test]
fn skipping_is_suggested_for_a_stray_line_but_not_for_a_second_table() {
    let rows = "a,1\n".repeat(200);
    for (rest, last) in [
        ("\nyear,w\n2023,30\n", 202),
        ("Yearly\nyear,w\n2023,30\n", 201),
        ("year,w,x\n2023,30,1\n", 201),
    ] {
        let refused = winsor("stats -c v", format!("k,v\n{rows}{rest}"))
            .fails(1, &format!("--data-lines ..{last} "));
        assert!(!refused.stderr.contains("--skip-bad"), "{refused:?}");
    }
    let refused = winsor("stats -c v", format!("k,v\n{rows}RESET\n{rows}")).fails(1, "--skip-bad");
    assert!(!refused.stderr.contains("--data-lines"), "{refused:?}");
}

#[test]
fn skipping_is_not_suggested_where_many_rows_are_bad() {
    let rows = "2025-03-09,1\n2025-03-10,low\n".repeat(20);
    for flags in ["", "--time t --time-format %H:%M --every hour"] {
        let refused =
            winsor(&format!("stats -c v {flags}"), format!("t,v\n{rows}")).fails(1, "line");
        assert!(!refused.stderr.contains("--skip-bad"), "{refused:?}");
    }
}

#[test]
fn backslashes_are_told_to_escape() {
    let file = r#""id","note","v"
"1","shed\, north","4.5"
"2","probe (\"old\")","5.5"
"3","said \"hot\", twice","9"
"#;
    winsor("stats -c v", file).fails(1, r"--escape '\'");
    winsor(r"stats -c v -s sum --escape \", file).ends_rows_with("19");
    winsor(r"stats -c v -g note -s n --escape \", file).prints(
        "note,column,n\n\"shed, north\",v,1\n\"probe (\"\"old\"\")\",v,1\n\"said \"\"hot\"\", twice\",v,1\n",
    );
    winsor(r"clip -c v --cut n0 --escape \", file).prints(file);
    winsor("stats --escape ,", file).fails(2, "an escape is");
}

#[test]
fn short_rows_are_called_ragged_only_if_their_cells_cannot_have_slipped() {
    let file =
        "March 5, 2025;101;12.50;open;\nMarch 4, 2025;102;14.00;open;\nMarch 2, 2025;104;19.00;\n";
    winsor("stats -c 3", file).fails(1, "--ragged");
    winsor("stats -c 3 -s sum --ragged", file).ends_rows_with("45.5");
    winsor("stats -c v", "n,v,w,serial\n1,2,3,77\n2,4,5\n3,6,7\n").fails(1, "--ragged");
    for file in [
        "a,v,w\n1,2,3\n4,5\n6,7,8\n",
        "a,v\nx,1\ny,2,5\nz,3\n",
        "a,v,w\nx,1.5,ok\ny,2",
    ] {
        let refused = winsor("stats -c v", file).fails(1, "fields");
        assert!(!refused.stderr.contains("--ragged"), "{refused:?}");
    }
}

#[test]
fn a_header_narrower_than_its_rows_is_told_to_go() {
    let file =
        "sensor test\nTemp(C),Press(kPa)\n0.1,21.5,101.2\n0.2,21.7,101.2\nZEROED\n0.3,21.6,101.3\n";
    winsor("stats -c 2", file).fails(1, "--skip-first 2 --no-header");
    for flags in ["--skip-first 2 --no-header", "--no-header"] {
        winsor(&format!("stats -c 2 -s sum --skip-bad {flags}"), file).ends_rows_with("64.8");
    }
}

#[test]
fn half_a_character_is_told_to_name_the_encoding() {
    for text in ["ポ|t|h\na|20|80\n", "k|t|h\na|20|80\nポ|30|90\n"] {
        let file = encoding_rs::SHIFT_JIS.encode(text).0;
        winsor("stats -c t", &*file).fails(1, "--encoding");
        winsor("stats -c t -s min --encoding shift_jis", file).ends_rows_with("20");
    }
}

#[test]
fn a_word_is_offered_a_meaning() {
    let file = "path,ms\n/a,timeout\n/a,12\n/a,14\n";
    winsor("stats -c ms -g path", file)
        .fails(1, "line 2")
        .says("--map")
        .says("--na");
    winsor("stats -c ms -s sum --map Timeout=1,5", file).ends_rows_with("27.5");
    winsor("stats --map timeout", file).fails(2, "a mapping is");
}

#[test]
fn the_reader_names_flags_in_one_file() {
    let mut paths = vec![std::path::PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("table/src")];
    let mut naming = Vec::new();
    while let Some(path) = paths.pop() {
        let Ok(text) = std::fs::read_to_string(&path) else {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        };
        let is_flag = |rest: &str| rest.starts_with(|first: char| first.is_ascii_lowercase());
        let mut code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        if code.any(|line| line.split("--").skip(1).any(is_flag)) {
            naming.push(path.file_name().unwrap().to_owned());
        }
    }
    assert_eq!(naming, ["hint.rs"]);
}

#[test]
fn a_second_row_of_the_header_is_not_counted() {
    for (file, flags, sum) in [
        (
            "time,depth,salt\nUTC,m,1e-3\n2025-03-09T08:00Z,5,35.1\n2025-03-09T09:00Z,5,35.3\n",
            "-c salt",
            "70.4",
        ),
        (
            "Region,Sales,Costs\n,2023,2024\nNorth,10,7\nSouth,12,9\n",
            "-c Sales",
            "22",
        ),
    ] {
        winsor(&format!("stats -s sum {flags}"), file).fails(1, "--data-lines 3.. skips it");
        winsor(&format!("stats -s sum {flags} --data-lines 3.."), file).ends_rows_with(sum);
        winsor(&format!("stats -s n {flags} --data-lines 2.."), file).ends_rows_with("3");
    }
}

#[test]
fn a_header_of_years_is_no_data_when_it_comes_again() {
    let file = format!("firm,2019,2020\n{}", "a,1,2\nb,3,4\n".repeat(100)).repeat(2);
    winsor("stats -c 2019 -s sum", file)
        .says("1 repeated header")
        .ends_rows_with("800");
}

/// What happens to a table. The number picks a row.
#[derive(Clone, Copy, Debug)]
enum Change {
    Title,
    NarrowHeader,
    Legend { is_set_off: bool },
    Summary,
    Escapes(usize),
    ShortRow(usize),
    LongRow(usize),
    Word(usize),
    LostCell(usize, usize),
    SplitCell(usize, usize),
    CutShort(usize),
}

fn change() -> impl Strategy<Value = Change> {
    let row = || 0..ROWS;
    prop_oneof![
        Just(Change::Title),
        Just(Change::NarrowHeader),
        any::<bool>().prop_map(|is_set_off| Change::Legend { is_set_off }),
        Just(Change::Summary),
        row().prop_map(Change::Escapes),
        row().prop_map(Change::ShortRow),
        row().prop_map(Change::LongRow),
        row().prop_map(Change::Word),
        (row(), 0..4_usize).prop_map(|(row, cell)| Change::LostCell(row, cell)),
        (row(), 0..4_usize).prop_map(|(row, cell)| Change::SplitCell(row, cell)),
        (2..12_usize).prop_map(Change::CutShort),
    ]
}

const ROWS: usize = 8;

/// A file whose column `v` holds 16.25, 32.25, 64.25 and so on, so that a sum tells which it has.
#[derive(Debug)]
struct Case {
    text: String,
    /// The number of `v`.
    column: usize,
    delimiter: &'static str,
    /// A bit for each row that nothing has happened to.
    untouched: u32,
}

impl Case {
    fn new(names: &[&str], delimiter: &'static str, changes: &[Change]) -> Self {
        let cell = |row: usize, name| match name {
            "v" => format!("{}.25", 16 << row),
            "w" => format!("{}.75", 100_000 + row),
            _ => format!("{name}{}", ["a", "b", "c"][row % 3]),
        };
        let row = |row| names.iter().map(|name| cell(row, name)).collect();
        let mut rows: Vec<Vec<String>> = (0..ROWS).map(row).collect();
        let column = names.iter().position(|&name| name == "v").unwrap();
        let text_column = names.iter().position(|name| name.len() > 1).unwrap();
        let (mut above, mut below) = (names.join(delimiter) + "\n", String::new());
        let (mut untouched, mut cut) = ((1_u32 << ROWS) - 1, 0);
        let extra_row = |label: &str, value: &str| {
            let cell = |at| {
                if at == column {
                    value
                } else if at == 0 {
                    label
                } else {
                    ""
                }
            };
            Vec::from_iter((0..names.len()).map(cell)).join(delimiter) + "\n"
        };
        // A row that is damaged twice may look whole again, which no reader can tell.
        let mut touch = |row: usize| {
            let was_whole = untouched >> row & 1 == 1;
            untouched &= !(1 << row);
            was_whole
        };
        let is_narrow = changes
            .iter()
            .any(|change| matches!(change, Change::NarrowHeader));
        for &change in changes {
            match change {
                // So does a short row under a short header.
                Change::ShortRow(_) | Change::LostCell(..) | Change::CutShort(_) if is_narrow => {}
                Change::Title => above = format!("Logger 7\n\n{above}"),
                Change::NarrowHeader => above = names[1..].join(delimiter) + "\n",
                Change::Legend { is_set_off: true } => {
                    below = [
                        "\n".to_owned(),
                        extra_row("code", "AAA"),
                        extra_row("name", "first"),
                        extra_row("per", "1"),
                    ]
                    .concat();
                }
                Change::Legend { .. } => below = "Source: the office\n".to_owned(),
                Change::Summary => below = extra_row("Mean", "3.5") + &extra_row("SD", "0.5"),
                Change::Escapes(row) if touch(row) => {
                    rows[row][text_column] = format!(r#""a \"b\"{delimiter} c""#);
                }
                Change::ShortRow(row) if touch(row) => drop(rows[row].pop()),
                Change::LongRow(row) if touch(row) => rows[row].push("7".to_owned()),
                Change::Word(row) if touch(row) => rows[row][column] = "ERR".to_owned(),
                Change::LostCell(row, at) if touch(row) => drop(rows[row].remove(at % names.len())),
                Change::SplitCell(row, at) if touch(row) => {
                    rows[row][at % names.len()].insert_str(2, delimiter);
                }
                Change::CutShort(bytes) if touch(ROWS - 1) => cut = bytes,
                _ => {}
            }
        }
        let mut text =
            above + &String::from_iter(rows.iter().map(|row| row.join(delimiter) + "\n"));
        match cut {
            0 => text += &below,
            _ => text.truncate(text.len() - cut),
        }
        Self {
            text,
            column: column + 1,
            delimiter,
            untouched,
        }
    }

    /// Each way to follow the hints in `stderr`, for a user who knows the file.
    fn ways(&self, stderr: &str) -> Vec<Vec<String>> {
        let words: Vec<_> = stderr.split([' ', '\n']).collect();
        let way = |(at, &word): (usize, &&str)| {
            let next = words.get(at + 1).copied().unwrap_or_default();
            let way = match word {
                "--skip-bad" | "--ragged" => vec![word],
                "--skip-first" => vec![word, next, "--no-header"],
                "--skip-last" | "--header-line"
                    if next.parse::<u32>().is_ok_and(|count| count > 0) =>
                {
                    vec![word, next]
                }
                "--data-lines" => vec![word, next.trim_end_matches(';')],
                "--escape" => vec![word, "\\"],
                "--na" => vec![word, stderr.split('"').nth(1)?],
                "--delimiter" => vec![word, self.delimiter],
                _ => return None,
            };
            Some(way.into_iter().map(str::to_owned).collect())
        };
        words.iter().enumerate().filter_map(way).collect()
    }

    fn follow(&self, taken: &[Vec<String>], steps: u32) -> Result<(), TestCaseError> {
        let flags = taken.concat();
        let request = match flags.iter().any(|flag| flag == "--no-header") {
            true => self.column.to_string(),
            false => "v".to_owned(),
        };
        let mut command = command(WINSOR, &format!("stats -s n,sum -c {request}"));
        command.args(&flags);
        let ran = run(command, self.text.clone());
        prop_assert!(matches!(ran.status, Some(0 | 1)), "{ran:?}");
        let ways = self.ways(&ran.stderr);
        // An answer with a warning that names a flag is not the last word.
        if ran.status == Some(0) && ways.is_empty() {
            prop_assert!(self.is_right(&ran), "{flags:?} on\n{}\n{ran:?}", self.text);
        }
        for way in ways
            .into_iter()
            .filter(|way| steps > 0 && !taken.contains(way))
        {
            let kept = taken
                .iter()
                .filter(|old| old[0] != way[0] || old[0] == "--na")
                .cloned();
            self.follow(&Vec::from_iter(kept.chain([way.clone()])), steps - 1)?;
        }
        Ok(())
    }

    /// It counts each untouched row, perhaps the others too, and nothing else.
    fn is_right(&self, ran: &Ran) -> bool {
        let cells: Vec<_> = ran.stdout.trim_end().rsplit(',').take(2).collect();
        let (sum, count): (f64, u32) = (cells[0].parse().unwrap_or(0.0), cells[1].parse().unwrap());
        let rows = (sum - f64::from(count) / 4.0) / 16.0;
        let bits = rows as u32;
        f64::from(bits) == rows
            && bits < 1 << ROWS
            && bits.count_ones() == count
            && bits & self.untouched == self.untouched
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_hint_is_true(
        names in select(&["id v", "id v w", "id w v", "id v note", "id w note v", "id note v w", "id w v note"][..]),
        delimiter in select(&[",", ";", "\t", "|"][..]),
        changes in prop::collection::vec(change(), 1..4),
    ) {
        Case::new(&Vec::from_iter(names.split(' ')), delimiter, &changes).follow(&[], 3)?;
    }
}

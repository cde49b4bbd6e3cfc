//! The `station-mean` program against a naive solution of its task.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_io::cli::station_mean;
use winsor_io::table::Input;
use winsor_tests::check::Tape;
use winsor_tests::patterns::Rng;

/// Ids that are prefixes of each other, or look like numbers or like missing values.
const STATIONS: &[&str] = &[
    "AB12", "AB123", "0012", "00012", "1E10", "NULL", "NONE", "UNKNOWN", "INFINITY",
];
const COLUMNS: [&str; 4] = ["station_id", "date", "air_temperature_c", "remark"];

fuzz_target!(|bytes: &[u8]| {
    let tape = &mut Tape::new(bytes);
    let station = tape.pick(STATIONS);
    let request = format!("{station}{}", tape.pick(&["\n", "", "\r\n", " \n"]));
    let table = table(tape);

    let mut out = Vec::new();
    let data = Input::reader("data.csv", table.as_bytes());
    let outcome = station_mean::run(request.as_bytes(), data, &mut out, std::io::sink());
    let wanted = solve(&table, station);
    assert_eq!(
        outcome.is_ok(),
        wanted.is_some(),
        "{outcome:?} for {station} in {table:?}"
    );
    assert_eq!(
        String::from_utf8(out).unwrap(),
        wanted.unwrap_or_default(),
        "{station} in {table:?}"
    );
});

fn table(tape: &mut Tape) -> String {
    let mut order = Vec::from_iter(0..3 + tape.up_to(1));
    Rng::new(tape.bytes(1) as u64).shuffle(&mut order);
    let (quote, end) = (tape.pick(&["", "", "\""]), tape.pick(&["\n", "\r\n"]));
    let line = |cells: [&str; 4]| {
        let cells = order
            .iter()
            .map(|&column| format!("{quote}{}{quote}", cells[column]));
        Vec::from_iter(cells).join(",") + end
    };

    let mut table = line(COLUMNS);
    let mut rows = 0;
    while !tape.is_spent() && rows < 4000 {
        let station = tape.pick(STATIONS);
        // A run of readings takes a few bytes of tape, so that tables reach the task's full size.
        let cells = match tape.up_to(255) {
            0..160 => vec![hundredths(tape.up_to(12_000) as i64 - 6000)],
            160..200 => vec![hundredths(tape.up_to(4) as i64 - 2)],
            200..224 => vec![String::new()],
            224..232 => vec![tape.pick(&["-0.00", "7", "-3.5"]).to_owned()],
            232..255 => {
                let (mut rng, spread) = (Rng::new(tape.bytes(1) as u64), tape.up_to(6000));
                let reading = |_| hundredths(rng.below(2 * spread + 1) as i64 - spread as i64);
                (0..tape.up_to(2000) >> tape.up_to(7))
                    .map(reading)
                    .collect()
            }
            _ => vec![
                tape.pick(&["1O.5", "warm", "1.2.3", "inf", "--1"])
                    .to_owned(),
            ],
        };
        rows += cells.len();
        table.extend(
            cells
                .iter()
                .map(|cell| line([station, "2024-02-29", cell, "ok"])),
        );
    }
    if rows % 2 == 1 {
        table.truncate(table.len() - end.len());
    }
    table
}

fn hundredths(value: i64) -> String {
    let sign = if value < 0 { "-" } else { "" };
    format!("{sign}{}.{:02}", value.abs() / 100, value.abs() % 100)
}

fn solve(table: &str, station: &str) -> Option<String> {
    let table = table.replace('"', "");
    let mut rows = table.lines().map(|line| Vec::from_iter(line.split(',')));
    let header = rows.next()?;
    let [id, _, temperature, _] = COLUMNS.map(|name| header.iter().position(|&cell| cell == name));

    let mut values: Vec<i64> = Vec::new();
    for row in rows {
        let cell = row[temperature?];
        if !cell.is_empty() {
            let (whole, decimals) = cell.split_once('.').unwrap_or((cell, ""));
            let value: i64 = format!("{whole}{decimals:0<2}").parse().ok()?;
            values.extend((row[id?] == station).then_some(value));
        }
    }
    values.sort();
    let last = values.len().checked_sub(1)?;
    let (low, high) = (values[5 * last / 100], values[95 * last / 100]);
    let sum: i64 = values.iter().map(|&value| value.clamp(low, high)).sum();
    let count = values.len() as i64;
    Some(hundredths(sum.signum() * ((2 * sum.abs() + count) / (2 * count))) + "\n")
}

//! Real lengths of time: `roll -w 15min` and `--time-weighted`.

use crate::run::{Live, Ran, WINSOR, command, winsor};

/// A table `t,v` from rows that are separated by semicolons.
fn table(rows: &str) -> String {
    format!("t,v\n{}\n", rows.replace("; ", "\n"))
}

fn roll(flags: &str, rows: &str) -> Ran {
    winsor(&format!("roll -c v --time t {flags}"), table(rows))
}

fn weighted(flags: &str, rows: &str) -> Ran {
    winsor(
        &format!("stats -c v --time t --time-weighted {flags}"),
        table(rows),
    )
}

#[test]
fn a_window_is_open_at_its_start_and_ends_at_its_own_row() {
    let rows = "0,1; 2,2; 3,4; 3,8; 4,; 5,16; 9,";
    roll("--time-format unix -w 2s -s sum", rows).ends_rows_with("1 2 6 14 12 16 _");
    roll("--time-format unix -w 2s -s missing", rows).ends_rows_with("0 0 0 0 1 1 _");
    roll("--time-format unix-ms -w 2ms -s sum --min-count 2", rows)
        .ends_rows_with("_ _ 6 14 12 _ _");
}

#[test]
fn a_centred_window_is_closed_at_both_ends() {
    let rows = "0,1; 2,2; 3,4; 3,8; 4,; 5,16; 9,32";
    roll("--time-format unix -w 2s --center -s sum", rows).ends_rows_with("1 14 14 14 28 16 32");
    roll("--time-format unix-ms -w 3ms --center -s sum", rows)
        .ends_rows_with("1 14 14 14 28 16 32");
    roll(
        "--time-format unix -w 4s --center -s hampel:3",
        "0,1; 1,2; 2,90; 3,3; 4,4",
    )
    .ends_rows_with("1 2 3 3 4");
}

#[test]
fn windows_grow_shrink_and_change_their_scale() {
    let times: Vec<u32> = (0..700).map(|row| row + row / 300 * 250).collect();
    let value = |row: usize| {
        if row == 100 {
            "1e60".to_owned()
        } else {
            format!("{}.1", row % 9)
        }
    };
    let rows = Vec::from_iter(
        times
            .iter()
            .enumerate()
            .map(|(row, time)| format!("{time},{}", value(row))),
    );
    let ran = roll("--time-format unix -w 280s -s n,sum", &rows.join("; "));
    for (row, line) in ran.stdout.lines().skip(1).enumerate() {
        let inside = Vec::from_iter((0..=row).filter(|&other| times[other] + 280 > times[row]));
        let tenths: usize = inside.iter().map(|other| other % 9 * 10 + 1).sum();
        let sum = if inside.contains(&100) {
            "1e60".to_owned()
        } else {
            (tenths as f64 / 10.0).to_string()
        };
        assert_eq!(line, format!("{},{},{sum}", rows[row], inside.len()));
    }
    assert_eq!(ran.stdout.lines().count(), 701);
}

#[test]
fn each_group_has_its_own_time() {
    let file = "k,t,v\na,10,1\nb,0,2\na,11,4\nb,5,8\n";
    winsor(
        "roll -c v -g k --time t --time-format unix -w 2s --center -s sum",
        file,
    )
    .ends_rows_with("5 2 5 8");
    winsor(
        "stats -g k --time t --time-format unix --time-weighted -s mean",
        file,
    )
    .ends_rows_with("1 2");
}

#[test]
fn time_must_not_run_backwards() {
    let rows = "2025-03-02 12:00,1; 2025-03-02 11:00,2; 2025-03-02 13:00,3";
    let message =
        "line 3, column t: time runs backwards, from 2025-03-02T12:00:00 to 2025-03-02T11:00:00";
    let ran = roll("-w 1h -s n --skip-bad", rows).fails(1, message);
    assert_eq!(ran.stdout, "t,v,v_n\n2025-03-02 12:00,1,1\n");
    assert_eq!(weighted("", rows).fails(1, message).stdout, "");
    roll("-w 2 -s n", rows).ends_rows_with("_ 2 2");
    weighted("", "2025-03-02T12:00Z,1; 2025-03-02 13:00,2").fails(1, "--tz");
}

#[test]
fn a_live_row_is_answered_as_soon_as_it_can_be() {
    let mut live = Live::start(command(
        WINSOR,
        "roll -c v --time t --time-format unix -w 2s -s sum",
    ));
    live.answers("t,v\n0,1\n", &["t,v,v_sum", "0,1,1"]);
    live.answers("1,2\n", &["1,2,3"]);
    live.answers("2,4\n1,8\n", &["2,4,6"]);
    live.fails();

    let mut live = Live::start(command(
        WINSOR,
        "roll -c v --time t --time-format unix -w 2s --center -s sum",
    ));
    live.answers("t,v\n0,1\n1,2\n", &["t,v,v_sum"]);
    live.answers("2,4\n", &["0,1,3"]);
    live.answers("x,1\n", &[]);
    live.fails();

    let mut live = Live::start(command(WINSOR, "roll -c v --time t -w 1d -s sum"));
    live.answers("t,v\n1/2/2025,1\n", &["t,v,v_sum"]);
    live.fails();
}

#[test]
fn a_window_is_rows_or_a_length() {
    winsor("roll -w 15min -s n", "").fails(2, "needs --time");
    for window in ["0s", "1.5h", "15m", "min"] {
        roll(&format!("-s n -w {window}"), "").fails(2, "90min");
    }
}

#[test]
fn a_row_lasts_until_the_next() {
    let rows = "0,10; 1,99; 1,20; 4,; 8,40; 10,1000";
    weighted("--time-format unix -s n,missing,max,mean,median", rows)
        .prints("column,n,missing,max,mean,median\nv,3,1,1000,25,20\n")
        .quietly();
    weighted("--time-format unix -s min", "0,5; 1,-3; 1,7; 2,6").ends_rows_with("-3");
    weighted("--time-format unix -s mean,max", "0,5").prints("column,mean,max\nv,,5\n");
}

#[test]
fn spans_are_measured_before_the_conditions() {
    let rows = "0,10; 10,99; 40,20; 60,40; 100,0";
    for (flags, results) in [
        ("--where v<50", "0,40,30"),
        ("--where v!=99.0 --where v!=0", "10,40,30"),
        ("--where t>=5 --where t<15", "10,99,54.5"),
        ("--where t>20 --where t<30", "99,99,99"),
        ("--where t>=50 --where v!=40", "0,20,20"),
        ("--where t>=40 --where t<=60", "20,40,20"),
        ("--max-gap 10s", "0,99,42.25"),
    ] {
        weighted(&format!("--time-format unix -s min,max,mean {flags}"), rows)
            .prints(&format!("column,min,max,mean\nv,{results}\n"))
            .quietly();
    }
    weighted("--time-format unix --where t>100", rows).fails(1, "no row meets");
    // The bound is on the clock, which is set back between the rows.
    assert_hours(
        "--tz Europe/Berlin --every day --where t>=2025-10-26T01:00 --where t<2025-10-26T04:00",
        ["2025-10-20", "2025-11-01"],
        "2025-10-26=4",
    );
    assert_hours(
        "--every day --max-gap 30h",
        ["2025-01-01", "2025-02-01"],
        "2025-01-01=24 2025-01-02=6",
    );
}

#[test]
fn conditions_choose_states_and_keys_choose_series() {
    let job = |flags: &str, table: &str| {
        winsor(
            &format!("stats -c v --time t --time-format unix --time-weighted -s mean {flags}"),
            table,
        )
    };
    let states =
        "k,t,state,v\na,0,on,100\nb,0,off,x\na,10,off,x\nb,5,off,0\na,60,on,40\na,90,off,0\n";
    job("-g k --where state=on", states).prints("k,column,mean\na,v,55\n");
    let series = "k,t,v\na,0,1\nb,0,7\na,10,4\nb,10,7\na,30,9\nb,30,7\n";
    job("--where k=a", series).fails(1, "-g names the column");
    let polled = "k,t,v\na,0,1\nb,1,7\na,100,4\nb,101,7\na,900,10\nb,901,7\n";
    job("--where k=a", polled).fails(1, "-g names the column");
    job("--where k=a --max-gap 1h", polled).ends_rows_with("5");
    job("-g k --where k=a", &format!("{series}b,2,7\n")).prints("k,column,mean\na,v,3\n");
}

#[test]
fn a_repeated_hour_of_a_zone_is_told_apart() {
    let day = |times: &str| {
        let rows = times.split(' ').enumerate();
        Vec::from_iter(rows.map(|(nth, time)| format!("2025-10-26 {time},{nth}"))).join("; ")
    };
    for times in ["01:00 02:00 02:00 03:00", "01:40 02:20 02:00 02:40"] {
        weighted("--tz Europe/Berlin -s mean", &day(times)).ends_rows_with("1");
    }
    roll(
        "--tz Europe/Berlin -w 2min -s n",
        &day("02:10 02:11 02:11 02:12"),
    )
    .ends_rows_with("1 2 3 3");
    roll(
        "--tz Europe/Berlin -w 30min -s n",
        &day("02:10 02:10 02:50 02:10"),
    )
    .ends_rows_with("1 2 1 2");
    weighted("-s mean", &day("01:40 02:20 02:00")).fails(1, "--tz");
}

/// The hours that one value, which lasts from the first time to the second, spends in each period.
#[track_caller]
fn assert_hours(flags: &str, [from, to]: [&str; 2], expected: &str) {
    let arguments = format!("hist -c v --time t --time-weighted --format csv {flags}");
    let ran = winsor(&arguments, table(&format!("{from},1; {to},1")));
    let hours = ran.stdout.lines().skip(1).map(|line| {
        let cells = Vec::from_iter(line.split(','));
        format!("{}={}", cells[0], cells[4].parse::<f64>().unwrap() / 3600.0)
    });
    assert_eq!(Vec::from_iter(hours).join(" "), expected, "{}", ran.stderr);
}

#[test]
fn a_span_is_split_by_the_real_length_of_each_period() {
    let berlin = "--tz Europe/Berlin --every";
    let (day, hour) = (&format!("{berlin} day"), &format!("{berlin} hour"));
    assert_hours(
        day,
        ["2025-03-29 12:00", "2025-03-31 06:00"],
        "2025-03-29=12 2025-03-30=23 2025-03-31=6",
    );
    assert_hours(day, ["2025-10-26", "2025-10-27"], "2025-10-26=25");
    assert_hours(
        hour,
        ["2025-03-30 01:30", "2025-03-30 03:30"],
        "2025-03-30T01:00=0.5 2025-03-30T03:00=0.5",
    );
    assert_hours(
        hour,
        ["2025-10-26 01:30", "2025-10-26 03:00"],
        "2025-10-26T01:00=0.5 2025-10-26T02:00+02:00=1 2025-10-26T02:00+01:00=1",
    );
    // Its clocks went from midnight to one.
    assert_hours(
        "--tz America/Sao_Paulo --every day",
        ["2017-10-14", "2017-10-16"],
        "2017-10-14=24 2017-10-15=23",
    );
    assert_hours(
        "--every month",
        ["2024-01-31", "2024-03-02"],
        "2024-01=24 2024-02=696 2024-03=24",
    );
    assert_hours(
        "--every week",
        ["2020-12-27", "2021-01-05"],
        "2020-W52=24 2020-W53=168 2021-W01=24",
    );
}

#[test]
fn a_row_counts_once_in_a_period_that_it_comes_to_twice() {
    weighted(
        "--tz Europe/Berlin --every day -s n",
        "2025-10-25 12:00,1; 2025-10-27 12:00,2",
    )
    .ends_rows_with("1 1 1");
    weighted(
        "--tz Europe/Berlin --every 2h -s n",
        "2025-10-26 01:30,1; 2025-10-26 03:10,2",
    )
    .ends_rows_with("1 1");
}

#[test]
fn offsets_alone_show_a_change_of_the_clock() {
    let spring = ["2025-03-30T01:30+01:00", "2025-03-30T03:15+02:00"];
    assert_hours(
        "--every hour",
        spring,
        "2025-03-30T01:00=0.5 2025-03-30T03:00=0.25",
    );
    assert_hours(
        "--every hour",
        ["2025-10-26T02:30+02:00", "2025-10-26T02:15+01:00"],
        "2025-10-26T02:00+02:00=0.5 2025-10-26T02:00+01:00=0.25",
    );
    assert_hours(
        "--every day",
        ["2025-03-29T12:00+01:00", "2025-03-30T12:00+02:00"],
        "2025-03-29=12 2025-03-30=11",
    );
}

#[test]
fn a_span_over_too_many_periods_is_refused() {
    let (names, cells) = (",v".repeat(20), ",1".repeat(20));
    let year = format!("t{names}\n2024-01-01{cells}\n2025-01-01{cells}\n");
    let job = "stats --time t --time-weighted --every 1min -s mean";
    winsor(job, &*year).fails(1, "line 3: the time from");
    assert_eq!(
        winsor(&format!("{job} --max-gap 1min"), year)
            .stdout
            .lines()
            .count(),
        41
    );
}

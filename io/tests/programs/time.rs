//! `--time`, its forms and its periods, and the comparisons of `--where`.

use crate::run::{Ran, WINSOR, command, run, winsor};

/// A table `t,v` of these times, whose values double from 1.
fn table(times: &[&str]) -> String {
    let row = |(nth, time): (usize, &&str)| format!("\"{time}\",{}\n", 1 << nth);
    format!(
        "t,v\n{}",
        String::from_iter(times.iter().enumerate().map(row))
    )
}

fn sums(flags: &str, times: &[&str]) -> Ran {
    winsor(&format!("stats -c v -s sum --time t {flags}"), table(times))
}

/// `groups` has each period with its sum, as in `2025=3 2026=4`.
#[track_caller]
fn assert_periods(flags: &str, times: &[&str], groups: &str) {
    let rows = groups
        .split(' ')
        .map(|group| group.replace('=', ",v,") + "\n");
    sums(flags, times).prints(&format!("period,column,sum\n{}", String::from_iter(rows)));
}

#[test]
fn usual_forms_need_no_format() {
    for time in [
        "2025-03-19T20:05:07",
        "2025-03-19 20:05:07.999999999999",
        "2025-03-19t20:05:07,5Z",
        "2025/3/19 20:05:07+01:00",
        "2025.03.19  20:05:07 -0330",
        "2025-03-19 20:05:07 UTC",
        "20250319200507",
        "20250319T200507Z",
        "20250319 200507",
        "19.03.2025, 20:05:07",
        "19/3/2025 20:05:07",
        "3/19/2025 8:05:07 PM",
        "3/19/2025, 8:05:07\u{202f}p.m.",
        " 19-03-2025 20:05:07\u{a0}",
    ] {
        assert_periods("--every 1s", &[time], "2025-03-19T20:05:07=1");
    }
    for (time, period) in [
        ("2025-03", "2025-03-01T00:00"),
        ("2025031920", "2025-03-19T20:00"),
        ("20250319 7", "2025-03-19T07:00"),
        ("20251231 24", "2026-01-01T00:00"),
        ("3/19/2025 12:10 AM", "2025-03-19T00:10"),
        ("3/19/2025 12:10 pm", "2025-03-19T12:10"),
        ("2016-12-31T23:59:60Z", "2016-12-31T23:59"),
        ("1969-12-31T23:59:59.5", "1969-12-31T23:59"),
    ] {
        assert_periods("--every 1min", &[time], &format!("{period}=1"));
    }
}

#[test]
fn any_other_form_names_the_flag() {
    for time in [
        "19/03/25",
        "1742414707",
        "17990319",
        "2025.1",
        "2025-02-29",
        "2025-03-19 25:00",
        "2025-03-19 24:01",
        "20250319 930",
        "2025-03-19 13:00 PM",
        "2025-03-190",
        "2025-03/19",
        "08:15",
        "March",
        "2025-03-09_08-10",
        "2025-03-09 13:00-14:00",
    ] {
        sums("", &["2025-01-01", time])
            .fails(1, "line 3, column t")
            .says("--time-format");
    }
}

#[test]
fn formats_are_followed() {
    let with = |format: &str, time: &str| {
        let mut winsor = command(WINSOR, "stats -c v -s n --time t --every 1s --time-format");
        winsor.arg(format);
        run(winsor, table(&[time]))
    };
    for (format, time, period) in [
        ("%d/%m/%y %H:%M", "19/03/25 20:05", "2025-03-19T20:05:00"),
        ("%Y %j", "2024 366", "2024-12-31T00:00:00"),
        ("%b %Y", "Mar 2025", "2025-03-01T00:00:00"),
        ("%H:%M", "08:15", "1970-01-01T08:15:00"),
        ("unix", "1742414707.25", "2025-03-19T20:05:07"),
        ("unix", "-0.5", "1969-12-31T23:59:59"),
        ("unix-ms", "1.742414707e12", "2025-03-19T20:05:07"),
    ] {
        with(format, time).prints(&format!("period,column,n\n{period},v,1\n"));
    }
    with("%d/%m/%Y", "19/03/25").fails(1, "%y one of two");
    with("%Y-%M-%d", "2025-03-19").fails(1, "does not fit the time format");
    with("%Y-%m-%d %H:%m", "2025-03-09 08:11").fails(2, "%M the minute");
    with("unix", "1742414707000").fails(1, "unix-ms");
    with("dd/mm/yyyy", "19/03/2025").fails(2, "strftime");
}

#[test]
fn cells_are_joined_and_hold_no_values() {
    let file = "day;HH;v\n20250319;23;1,5\n20250319;24;2,5\n";
    winsor("stats -s sum --time day --time HH --every day", file)
        .prints("period,column,sum\n2025-03-19,v,1.5\n2025-03-20,v,2.5\n")
        .quietly();
}

#[test]
fn a_row_without_a_time_is_bad() {
    let times = ["2025-01-01", "", "NA", "2025-01-02"];
    sums("--every year", &times).fails(1, "line 3, column t: the row has no time");
    sums("--every year --skip-bad", &times)
        .ends_rows_with("9")
        .says("skipped 2 bad rows");
    let joined = "t,v\n2025-01-01,1\n# restarted\nt,v\n2025-01-02,2\n";
    winsor("stats -s sum --time t --every year", joined).ends_rows_with("3");
}

#[test]
fn any_cell_settles_day_and_month() {
    assert_periods(
        "--every month",
        &["1/2/2025", "3/3/2025", "13/2/2025"],
        "2025-02=5 2025-03=2",
    );
    assert_periods(
        "--every month",
        &["1/2/2025", "3/3/2025", "1/13/2025"],
        "2025-01=5 2025-03=2",
    );
    assert_periods(
        "--every month",
        &["1/1/2025", "2/2/2025"],
        "2025-01=1 2025-02=2",
    );
    sums("--skip-bad", &["1/1/2025", "1/2/2025"])
        .fails(1, "line 3")
        .says("--time-format");
    sums("--skip-bad", &["13/1/2025", "1/13/2025"]).fails(1, "line 2 was read with the day first");
    let late = format!("t,v\n{}13/02/2025,1\n", "01/02/2025,1\n".repeat(30_000));
    winsor("stats -s n --time t --every month", &*late)
        .prints("period,column,n\n2025-02,v,30001\n");
    winsor("clip --cut n0 --time t --every month", &*late).prints(&late);
}

#[test]
fn weeks_are_those_of_iso_8601() {
    let days = [
        "2020-12-27",
        "2020-12-28",
        "2021-01-03",
        "2021-01-04",
        "2024-12-30",
        "1969-12-28",
    ];
    assert_periods(
        "--every week",
        &days,
        "2020-W52=1 2020-W53=6 2021-W01=8 2025-W01=16 1969-W52=32",
    );
}

#[test]
fn leap_days_are_days() {
    let days = [
        "2024-02-28",
        "2024-02-29 23:59:59.9",
        "2024-03-01",
        "2000-02-29",
        "2024-12-31",
    ];
    assert_periods(
        "--every month",
        &days,
        "2024-02=3 2024-03=4 2000-02=8 2024-12=16",
    );
    assert_periods("--every year", &days, "2024=23 2000=8");
    sums("", &["1900-02-29"]).fails(1, "no date of the calendar");
}

#[test]
fn periods_come_as_the_rows_do_even_from_the_newest() {
    assert_periods(
        "--every 6h",
        &["2025-03-02 06:00", "2025-03-02 05:59", "2025-03-02 00:00"],
        "2025-03-02T06:00=1 2025-03-02T00:00=6",
    );
}

#[test]
fn periods_follow_the_clock_as_written_or_the_zone() {
    let times = [
        "2025-03-01T23:30-05:00",
        "2025-03-02T00:30+01:00",
        "2025-03-02 00:30",
    ];
    assert_periods("--every day", &times, "2025-03-01=1 2025-03-02=6");
    assert_periods("--every day --tz utc", &times, "2025-03-02=5 2025-03-01=2");
    assert_periods(
        "--every day --tz -08:00",
        &times,
        "2025-03-01=3 2025-03-02=4",
    );
    let twice = [
        "2025-10-26T00:30Z",
        "2025-10-26T01:30Z",
        "2025-10-26T02:30Z",
    ];
    assert_periods(
        "--every hour --tz Europe/Berlin",
        &twice,
        "2025-10-26T02:00+02:00=1 2025-10-26T02:00+01:00=2 2025-10-26T03:00=4",
    );
    sums("--tz Europe/Berlin", &["2025-03-30 02:30"]).fails(1, "skipped by the clocks");
}

#[test]
fn flags_of_time_are_checked() {
    for (flags, message) in [
        ("--every 7h", "divide it evenly"),
        ("--every 2d", "divide it evenly"),
        ("--every 15m", "15min"),
        ("--every 500ms", "a period is"),
        ("--tz Berlin", "Europe/Berlin"),
        ("--where t>=March", "not a time"),
        ("--where v>=2025-01-01", "--time"),
    ] {
        sums(flags, &["2025-01-01"]).fails(2, message);
    }
    winsor("stats --every day", "").fails(2, "required");
}

#[test]
fn times_are_compared_by_the_clock_or_by_the_instant() {
    let times = [
        "2025-03-08T23:59:59.9+01:00",
        "2025-03-09T00:00+01:00",
        "2025-03-09T00:30+01:00",
        "2025-03-10T00:00+01:00",
    ];
    for (flags, sum) in [
        ("--where t>=2025-03-09", "14"),
        ("--where t>2025-03-09 --where t<2025-03-10", "4"),
        ("--where t<=2025-03-09", "3"),
        ("--where t>=2025-03-09T00:00Z", "8"),
        ("--where t>=2025-03-09 --tz UTC", "8"),
    ] {
        sums(flags, &times).ends_rows_with(sum);
    }
    sums(
        "--time-format unix --where t>=1970-01-02 --where t<90000",
        &["0", "86400", "90000"],
    )
    .ends_rows_with("2");
    sums("--where t>2025-03-09T00:00Z", &["2025-03-09"]).fails(1, "--tz");
    sums(
        "--tz Europe/Berlin --where t>=2025-10-26T01:00Z",
        &["2025-10-26 02:30"],
    )
    .fails(1, "comes twice");
    sums("--where t>=14/03/2025", &["13/03/2025", "14/03/2025"]).ends_rows_with("2");
    winsor(
        "stats -c v -s sum --time d,h --where h>=12",
        "d,h,v\n20250309,8,1\n20250309,14,2\n",
    )
    .ends_rows_with("2");
}

#[test]
fn numbers_are_compared_exactly_as_they_are_read() {
    let file = "m;k;v\n0,1;a;1\n0,10000000000000000001;b;2\n-999;a;4\n;b;8\ninf;;16\n1e-300;a;32\n";
    for (flags, sum) in [
        ("--where m>0.1", "18"),
        ("--where m<=0,1", "37"),
        ("--where m<=0.1 --na -999", "33"),
        ("--where m>0 --where m<1e300 --where k!=b", "33"),
        ("--where k!=", "47"),
    ] {
        winsor(&format!("stats -c v -s sum {flags}"), file).ends_rows_with(sum);
    }
    let worded = "m,v\n1,1\nlow,2\n3,4\n";
    winsor("stats -c v -s sum --where m>0", worded).fails(1, "line 3, column m");
    winsor("stats -c v -s sum --where m>0 --map low=0.5", worded).ends_rows_with("7");
    winsor("stats -c v -s sum --where m>5 --skip-bad", worded).says("no row meets");
}

#[test]
fn a_column_whose_name_ends_in_a_sign_is_still_found() {
    let file = "a,a>,b!,p<2.5,v\n5,1,x,1,1\n0,2,y,7,2\n";
    for (condition, sum) in [
        ("a>=2", "1"),
        ("a>==2", "2"),
        ("a<=0", "2"),
        ("b!==x", "1"),
        ("p<2.5>5", "2"),
        ("p<2.5<=1", "1"),
    ] {
        winsor(&format!("stats -c v -s sum --where {condition}"), file).ends_rows_with(sum);
    }
}

#[test]
fn a_repeated_hour_gives_two_periods_in_any_order_that_shows_them() {
    let (flags, both) = (
        "--every hour --tz Europe/Berlin",
        "2025-10-26T02:00+02:00=A 2025-10-26T02:00+01:00=B",
    );
    let check = |clocks: &str, expected: Option<&str>| {
        let times = Vec::from_iter(clocks.split(' ').map(|clock| format!("2025-10-26 {clock}")));
        let times = Vec::from_iter(times.iter().map(String::as_str));
        match expected {
            Some(periods) => assert_periods(flags, &times, periods),
            None => drop(sums(flags, &times).fails(1, "leave out --tz")),
        }
    };
    check(
        "02:00 02:30 02:00 02:30",
        Some(&both.replace('A', "3").replace('B', "12")),
    );
    check(
        "01:00 02:00 02:00",
        Some(&format!(
            "2025-10-26T01:00=1 {}",
            both.replace('A', "2").replace('B', "4")
        )),
    );
    check(
        "03:00 02:30 02:00 02:30",
        Some("2025-10-26T03:00=1 2025-10-26T02:00+01:00=6 2025-10-26T02:00+02:00=8"),
    );
    check(
        "03:00 02:00 02:00",
        Some("2025-10-26T03:00=1 2025-10-26T02:00+01:00=2 2025-10-26T02:00+02:00=4"),
    );
    check(
        "05:00 01:00 07:00",
        Some("2025-10-26T05:00=1 2025-10-26T01:00=2 2025-10-26T07:00=4"),
    );
    check("05:00 01:00 07:00 02:30", None);
    check("01:00 01:00 02:00 02:00", None);
    check("01:30 02:00 02:00 02:30 02:30", None);
    // A longer period holds the change, and another zone's period is another.
    let around = [
        "2025-10-26T01:00+02:00",
        "2025-10-26T05:00+01:00",
        "2025-10-26T05:00+09:00",
    ];
    assert_periods(
        "--every 6h",
        &around,
        "2025-10-26T00:00+02:00=3 2025-10-26T00:00+09:00=4",
    );
    assert_periods("--every day", &around, "2025-10-26=7");
}

#[test]
fn a_date_is_the_first_instant_of_its_day() {
    let (zone, days) = ("--tz America/Sao_Paulo", ["2018-11-03", "2018-11-04"]);
    assert_periods(
        &format!("{zone} --every hour"),
        &days,
        "2018-11-03T00:00=1 2018-11-04T01:00=2",
    );
    assert_periods(
        &format!("{zone} --every day --time-format %F"),
        &days,
        "2018-11-03=1 2018-11-04=2",
    );
    sums(&format!("{zone} --where t<=2018-11-04"), &days).ends_rows_with("3");
    sums(zone, &["2018-11-04 00:00"]).fails(1, "skipped");
    sums("--tz Pacific/Apia", &["2011-12-30"]).fails(1, "skipped");
}

#[test]
fn patterns_follow_the_rules_of_the_usual_forms() {
    for (format, every, times, periods) in [
        (
            "%G-W%V",
            "day",
            &["2020-W53", "2025-W01"][..],
            "2020-12-28=1 2024-12-30=2",
        ),
        ("%Y/%U", "day", &["2025/01"], "2025-01-05=1"),
        (
            "%a_%b_%e",
            "day",
            &["Sun_Mar_9", "Tue_Apr_1"],
            "1970-03-09=1 1970-04-01=2",
        ),
        (
            "%b_%e",
            "month",
            &["Feb_28", "Feb_29", "Mar_1"],
            "1972-02=3 1972-03=4",
        ),
        (
            "%FT%R_%Q",
            "hour",
            &["2025-10-26T02:30_Europe/Berlin"],
            "2025-10-26T02:00=1",
        ),
    ] {
        assert_periods(
            &format!("--time-format {format} --every {every}"),
            times,
            periods,
        );
    }
    sums("--time-format %b_%e --every week", &["Feb_3"]).fails(2, "lacks the year");
    let skipped = ["2025-03-30T02:30_Europe/Berlin"];
    sums("--time-format %FT%R_%Q", &skipped).fails(1, "skipped by the clocks");
    let counts = |format: &str, window: &str, times: &[&str]| {
        winsor(
            &format!("roll -c v -s n --time t --time-format {format} -w {window}"),
            table(times),
        )
    };
    counts("%s%.f", "500ms", &["-0.7", "-0.3", "0.1", "0.7"]).ends_rows_with("1 2 2 1");
    counts(
        "%FT%T%.f",
        "1ms",
        &[
            "1960-12-31T23:59:59.6",
            "1960-12-31T23:59:60",
            "1961-01-01T00:00:00",
        ],
    )
    .ends_rows_with("1 1 2");
    let twice = [
        "2025-10-26T02:50_Europe/Berlin",
        "2025-10-26T02:00_Europe/Berlin",
    ];
    counts("%FT%R_%Q", "11min", &twice).ends_rows_with("1 2");
}

#[test]
fn months_years_and_quarters_need_no_format() {
    let named = [
        "9 Mar 2025",
        "Mar 9, 2025 8:15 PM",
        "09-MAR-2025",
        "1 September 2025",
        "Oct 2025",
    ];
    assert_periods(
        "--every day",
        &named,
        "2025-03-09=7 2025-09-01=8 2025-10-01=16",
    );
    assert_periods(
        "--every quarter",
        &["2019", "202311", "2023-12-31", "2024-04-01"],
        "2019-Q1=1 2023-Q4=6 2024-Q2=8",
    );
    for text in [
        "1799",
        "220001",
        "202313",
        "31 Feb 2025",
        "9 Mar 25",
        "9 Mars 2025",
    ] {
        sums("", &[text]).fails(1, "line 2");
    }
    for (unit, time) in [("us", "1741564799999999"), ("ns", "1741564799999999999")] {
        assert_periods(
            &format!("--time-format unix-{unit} --every day"),
            &[time],
            "2025-03-09=1",
        );
    }
    assert!(
        winsor("columns", table(&named))
            .stdout
            .contains("1,t,time,5,0,0")
    );
}

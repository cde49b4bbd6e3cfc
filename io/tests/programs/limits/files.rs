//! Limits files as people and spreadsheets leave them.

use std::fs;

use crate::folder::Folder;
use crate::formats::second::books::{Cell, FORMATS};
use crate::formats::workbooks::rows;
use crate::run::{Ran, run};

const DATA: &str = "g,x\nb,7\na,7\na,-2\nb,\n";
const LIMITS: &str = "g,column,low,high\na,x,1,5.5\nb,x,0,4\n";
const CLIPPED: &str = "g,x\nb,4\na,5.5\na,1\nb,\n";

fn clip(flags: &str, limits: impl AsRef<[u8]>, data: &str) -> Ran {
    let folder = Folder::new();
    fs::write(folder.path("l"), limits).unwrap();
    run(folder.winsor(&format!("clip --limits l {flags}")), data)
}

/// These files are as the first release with `--limits` wrote them. Never change them.
#[test]
fn stored_files_are_applied_as_ever() {
    for limits in [
        include_str!("stored/limits.csv"),
        include_str!("stored/limits.json"),
    ] {
        clip(
            "--time day --every month",
            limits,
            include_str!("stored/data.csv"),
        )
        .prints(include_str!("stored/clipped.csv"))
        .says("changed 10 values: 4 raised, 6 lowered");
    }
}

#[test]
fn columns_and_keys_default_to_those_of_the_file() {
    for flags in ["", "-c x", "-g g", "-c 2 -g 1", "-c X -g G"] {
        clip(flags, LIMITS, DATA).prints(CLIPPED);
    }
    let both = "column,low,high\nx,0,1\nTemp,0,2\n";
    let data = "id,x,Temp (°C)\n9,9,9\n";
    clip("", both, data).prints("id,x,Temp (°C)\n9,1,2\n");
    clip("-c temp", both, data).prints("id,x,Temp (°C)\n9,9,2\n");
}

#[test]
fn a_file_survives_a_spreadsheet() {
    for limits in [
        "\u{feff}g;column;low;high\r\na;x;1;5,5\r\nb;x;0;4\r\n;;;\r\n",
        "Limits of March\n\nHigh\tLow\tColumn\tG\n5.5\t1\tx\ta\n4\t\tX\tc\n4\t-inf\tx\tb\n",
        "g,column,low,high,low_2,set by\n\"a\",x, 1 ,\"5,5\",7,Ann\nb,x,,4,7,\n",
        "g,column,low,high\n,,°C,°C\na,x,1,5.5\nb,x,0,4\n",
        "g  column  low  high\n─  ──────  ───  ────\na  x         1   5.5\nb  x         0     4\n",
        "{\"g\":\"a\",\"column\":\"x\",\"low\":1,\"high\":5.5}\n{\"g\":\"b\",\"column\":\"x\",\"low\":null,\"high\":4}\n",
    ] {
        clip("-c x", limits, DATA).prints(CLIPPED);
    }
    for format in FORMATS {
        let mut sheet = rows("period|column|low|high / |x|0.1|'inf / |x||4");
        sheet[1][0] = Cell::Time(45658.0, "2025-01-01");
        sheet[2][0] = Cell::Time(45689.0, "2025-02-01");
        let data = "t,x\n2025-01-09,0\n2025-02-09,5\n";
        clip("--time t --every month", format.book(&[("S", sheet)]), data).ends_rows_with("0.1 4");
    }
}

#[test]
fn keys_are_found_as_a_spreadsheet_spells_them() {
    let apply = |flags: &str, name: &str, saved: &str, keys: &str| {
        let row = |(key, high)| format!("{key};x;0;{high}\n");
        let limits = String::from_iter(saved.split(' ').zip(1..).map(row));
        let data = format!("k,x\n{},9\n", keys.replace(' ', ",9\n"));
        clip(flags, format!("{name};column;low;high\n{limits}"), &data)
    };
    for (saved, keys) in [
        ("09.03.2025 10.03.2025", "2025-03-09 2025-03-10"),
        ("3/9/2025 3/13/2025", "2025-03-09 2025-03-13"),
        ("7 1,5", "7.0 1.5"),
        ("TRUE FALSE", "true false"),
    ] {
        apply("", "k", saved, keys)
            .ends_rows_with("1 2")
            .says("is taken for");
    }
    for months in ["1/1/2025 2/1/2025", "01/01/2025 01/02/2025"] {
        apply(
            "--time k --every month",
            "period",
            months,
            "2025-01-31 2025-02-02",
        )
        .ends_rows_with("1 2");
    }
    for (saved, keys) in [
        ("7", "007"),
        ("1.1", "1.10"),
        ("3/9/2025", "2025-03-09"),
        ("7.0 7,0", "7"),
    ] {
        apply("", "k", saved, keys).fails(1, "has no limits for group");
    }
    apply("", "k", "7", "7.0 7").fails(1, r#"one group "7" for both "7.0" and "7""#);
    // Limits by one period are not those of another that starts with it.
    for (every, saved) in [("day", "2025-03"), ("month", "2025-03-01 2025-03-02")] {
        apply(
            &format!("--time k --every {every}"),
            "period",
            saved,
            "2025-03-01",
        )
        .fails(1, "has no limits for group");
    }
}

#[test]
fn a_group_without_limits_is_left_as_it_is() {
    clip("", "g,column,low,high\na,x,,\nb,x,,4\n", DATA)
        .ends_rows_with("4 7 -2 _")
        .says(r#"column "x" of group "a" is left as it is: its limits on line 2 of l are empty"#);
}

#[test]
fn a_file_that_does_not_fit_is_an_error_and_costs_nothing() {
    let data = "g,h,t,x,y\nb,u,2025-01-01,7,1\na,u,2025-01-01,7,1\n";
    let with = |row: &str| format!("{LIMITS}{row}\n");
    let keyed = |key: &str| format!("g,{key},column,low,high\na,u,x,1,2\nb,u,x,1,2\n");
    for (flags, limits, message) in [
        (
            "-c y",
            with(""),
            r#"l has no limits for column "y", only for "x""#,
        ),
        (
            "",
            with("b,y,1,2"),
            r#"in.csv, line 3: l has no limits for column "y" of group "a""#,
        ),
        ("", with("a,z,1,2"), r#""z" is not a column"#),
        (
            "",
            LIMITS.replace("a,", "c,"),
            r#"line 3: l has no limits for group "a", only for "c", "b""#,
        ),
        (
            "",
            with("a,x,1,5.5"),
            r#"l, line 4: column "x" of group "a" already has limits on line 2"#,
        ),
        (
            "",
            with("c,x,3,2.5"),
            r#"l, line 4: the low limit "3" is above the high limit "2.5""#,
        ),
        (
            "",
            with("c,x,one,2"),
            "l, line 4, column low: \"one\" is not a number\n",
        ),
        (
            "",
            with("c,,1,2"),
            "l, line 4: the cell under \"column\" is empty",
        ),
        (
            "",
            LIMITS.replace("high", "top"),
            "a limits file has the columns column, low and high",
        ),
        (
            "",
            "g,column,low,high\n".to_owned(),
            "l has no row of limits",
        ),
        (
            "-g g",
            keyed("h"),
            r#"l has limits by "h", which -g does not name"#,
        ),
        ("-g g,h", with(""), r#"l has no column "h""#),
        ("", keyed("period"), "give --time and --every"),
        ("--time t --every day", with(""), "leave out --every"),
    ] {
        let folder = Folder::with(data);
        fs::write(folder.path("l"), limits).unwrap();
        let job = format!("clip in.csv --limits l {flags} -o in.csv");
        run(folder.winsor(&job), "").fails(1, message);
        assert_eq!(
            (folder.read("in.csv"), folder.names().len()),
            (data.to_owned(), 2)
        );
    }
}

#[test]
fn the_rows_before_an_unknown_group_are_printed_and_no_others() {
    let data = format!("g,x\n{0}c,9\n{0}d,9\n{0}", "b,9\n".repeat(300));
    let folder = Folder::with(LIMITS);
    for tuning in ["[7, 3, true]", "[500, 2, false]", "[99999, 1, true]"] {
        let mut clip = folder.winsor("clip --limits in.csv");
        clip.env("WINSOR_TUNING", tuning);
        let ran = run(clip, &*data).fails(1, "stdin, line 302: in.csv has no limits");
        assert_eq!(ran.stdout, format!("g,x\n{}", "b,4\n".repeat(300)));
    }
}

#[test]
fn mistakes_in_the_flags_are_bad_usage() {
    clip("--cut n1", LIMITS, DATA).fails(2, "cannot be used with");
    clip("--method lower", LIMITS, DATA).fails(2, "cannot be used with");
    clip("-o l", LIMITS, DATA).fails(2, "it holds the limits");
    let winsor = |arguments| run(Folder::new().winsor(arguments), DATA);
    winsor("clip --limits -").fails(2, "only once");
    winsor("clip --limits l.md").fails(2, "l.md is for a report");
    winsor("clip --limits absent.csv").fails(1, "absent.csv");
}

#[test]
fn a_limit_is_a_bare_number() {
    for odd in ["1.5k", "50.00%", "2 kg", "#N/A"] {
        let limits = format!("column,low,high\nx,0,{odd}\n");
        clip("", limits, "x\n9\n").fails(1, &format!("the limit \"{odd}\" is no bare number"));
    }
    clip("", "column,low,high\nx,NA,inf\n", "x\n9\n").prints("x\n9\n");
}

#[test]
fn a_key_that_the_data_lacks_is_no_remark() {
    let data = "shop,x\nsouth,50\n";
    clip("", "store,column,low,high\nnorth,x,0,10\n", data).fails(1, "has limits by \"store\"");
    clip("", "column,low,high,source\nx,0,10,manual\n", data).prints("shop,x\nsouth,10\n");
}

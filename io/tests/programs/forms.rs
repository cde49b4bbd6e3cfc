//! The files in `forms/` are one invented column of readings, saved in each form that needs no flag.

use std::fs;

use crate::run::winsor;

/// The count, the missing cells and the sum of 20.5, -3.25, nothing, 1234.5 and 7.
const READING: &str = "4,1,1258.75";

fn column_of(file: &str) -> &'static str {
    match file {
        "windows-1252.csv" => "temp (°C)",
        "one-column-under-titles.txt" => "temp (C)",
        "units-in-the-cells.csv" => "temp [°C]",
        "years.csv" => "2020",
        _ if file.starts_with("no-header") => "3",
        _ => "temp",
    }
}

#[test]
fn every_form_gives_the_same_reading() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/forms")).unwrap();
    let files = Vec::from_iter(files.map(Result::unwrap));
    assert!(files.len() > 30);
    for file in files {
        let (name, bytes) = (file.file_name(), fs::read(file.path()).unwrap());
        let row = format!("\n{},{READING}\n", column_of(name.to_str().unwrap()));
        let run = winsor("stats -s n,missing,sum", bytes);
        assert!(run.stdout.ends_with(&row), "{name:?}: {run:?}");
        assert!(!run.stderr.contains("warning"), "{name:?}: {run:?}");
    }
}

#[test]
fn parentheses_are_negative_only_in_a_column_that_is_named() {
    let errors = "term,est\nx,1.5\n,(0.12)\ny,-2.5\n,(0.3)\n";
    winsor("stats -s sum", errors).fails(1, "\"(0.12)\" may be a negative number");
    for table in ["a,b\n(3.5),2\n4,3\n", "a,b\n4,3\n(3.5),2\n"] {
        winsor("stats -s sum", table).fails(1, "-c names the columns");
        winsor("stats -c a,b -s sum", table).prints("column,sum\na,0.5\nb,5\n");
    }
    let accounts = "id,temp\na,20.50\nb,(3.25)\nc,\nd,1234.50\ne,7.00\n";
    winsor("stats -c temp -s n,missing,sum", accounts)
        .prints(&format!("column,n,missing,sum\ntemp,{READING}\n"));
}

#[test]
fn a_minus_after_the_first_number_makes_no_header() {
    winsor("stats -s sum", "3.5-,2\n4,3\n").prints("column,sum\n1,0.5\n2,5\n");
}

#[test]
fn a_name_with_its_unit_above_decimal_commas_is_a_doubt() {
    for name in ["Weight, kg", "Temp, °C", "Wind, m/s"] {
        let table = format!("{name}\n70,5\n71,5\n");
        let hint = "--decimal-mark comma or --delimiter comma";
        winsor("stats -s sum", &*table).fails(1, hint);
        winsor("stats -c 1 -s sum", &*table).fails(1, hint);
        winsor("stats -s sum --decimal-mark comma", &*table).ends_rows_with("142");
        winsor("stats -s sum --delimiter comma", &*table).ends_rows_with("141 10");
    }
    winsor("stats -s sum", "time, value\n1,5\n2,5\n").ends_rows_with("3 10");
    winsor("stats -s sum", "time, ms\n1, 5\n2, 5\n").ends_rows_with("3 10");
}

#[test]
fn a_first_row_that_stands_out_is_a_doubt() {
    for (table, sums) in [
        ("Gain: 2.5\nbad 58.2\nok 59.1\n", "117.3"),
        ("id,400.5,401.5,402.6\na,1,2,3\nb,4,5,6.5\n", "5 7 9.5"),
    ] {
        winsor("stats -s sum", table).fails(1, "--header-line 1 or --no-header");
        winsor("stats -s sum --header-line 1", table).ends_rows_with(sums);
    }
    winsor("stats -s sum", "a: 2.5\nb: 58.2\nc: 59.1\n").ends_rows_with("119.8");
    winsor("stats -s sum", "a,400,4,402\nb,1,2,3\nc,4,5,6\n").ends_rows_with("405 11 411");
}

#[test]
fn numbers_that_may_be_names_are_a_doubt() {
    for table in [
        "dose,0,10,100\na,1.5,2.5,3.5\nb,1.6,2.6,3.6\n",
        "country,202301,202302\na,1.5,2.5\nb,1.6,2.6\n",
        "2019,2020,2021\n1500,1600,1700\n1510,1610,1710\n",
    ] {
        winsor("stats -s sum", table).fails(1, "--header-line 1 or --no-header");
    }
    winsor("stats -s sum", "a,1,500\nb,2,3\nc,3,4.5\n").ends_rows_with("6 507.5");
    winsor(
        "stats -s sum",
        "t,strain,force\ns,1,N\n0,0.1,1.5\n1,0.2,2.5\n",
    )
    .fails(1, "--data-lines 3..");
}

#[test]
fn lists_and_dates_settle_no_decimal_mark() {
    for table in [
        "name,ids,price,v\na,\"1,2\",2.50,\"1,200\"\nb,\"3,4\",3.75,950\n",
        "name,sizes,v\na,\"38,40\",\"1,200\"\nb,42,\"2,950\"\nc,M,\"2,400\"\n",
        "month;v;price\n01.2024;1.200;2,50\n02.2024;950;3,75\n",
        // A stray word must not hide the decimal commas that put `1.200` in doubt.
        "k\ta\tv\nx\t2,5\t1.200\ny\tERR\t950\n",
    ] {
        winsor("stats -c v -s sum", table).fails(1, "may have three decimals");
    }
    let table = "month;v;price\n01.2024;1,200;2,50\n02.2024;9;3,75\n";
    winsor("stats -c v -s sum", table).ends_rows_with("10.2");
}

#[test]
fn a_first_table_with_the_same_column_is_no_metadata() {
    let tables = "run,v\n1,2.5\n2,4.5\n\nsite,v,n\nA,20,1\nB,40,2\nC,60,3\n";
    winsor("stats -c v -s sum", tables).fails(1, "--data-lines ..");
}

#[test]
fn the_start_of_two_names_changes_no_delimiter() {
    winsor("stats -c Temp", "Temp (min),Temp (max)\n1,2\n3,4\n").fails(1, "did you mean");
}

#[test]
fn no_hint_leads_to_a_biased_sum() {
    let subtotals = "k,v\nA,10\nB,20\nX Total,30\nC,5\nY Total,5\nGrand Total,35\n";
    let run = winsor("stats -s sum", subtotals).fails(1, "--where");
    assert!(!run.stderr.contains("--skip-last"), "{run:?}");
    let run = winsor("stats -c v", "k,v\na,950 ms\nb,1.2 s\nc,800 ms\n").fails(1, "lacks the unit");
    assert!(!run.stderr.contains("--skip-bad"), "{run:?}");
    winsor("stats -s sum", "k,v\nA,10\nB,20\nGesamtergebnis,30\n").fails(1, "--skip-last 1");
}

#[test]
fn an_odd_first_or_last_row_gets_the_flag_that_passes_it() {
    let short_first = "k,v,w\na,1.5\nb,2.5,1\nc,3.5,2\nd,4.5,3\n";
    winsor("stats -s sum", short_first).fails(1, "--skip-bad");
    winsor("stats -s sum --skip-bad", short_first).ends_rows_with("10.5 6");
    let footer = " id | v\n----+----\n 1 | 2.5\n 2 | 3.5\n(2 rows)\n";
    winsor("stats -s sum", footer).fails(1, "--data-lines ..4");
    winsor("stats -s sum --data-lines ..4", footer).ends_rows_with("3 6");
}

#[test]
fn columns_shows_a_table_that_ends_in_a_total() {
    let run = winsor("columns", "k,v\nA,10\nB,20\nTotal,30\n").says("--skip-last 1");
    run.ends_rows_with("A 10");
}

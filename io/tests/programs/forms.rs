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
    winsor("stats -s sum", errors).fails(1, "\"(0.12)\" is not a number");
    let accounts = "id,temp\na,20.50\nb,(3.25)\nc,\nd,1234.50\ne,7.00\n";
    winsor("stats -c temp -s n,missing,sum", accounts)
        .prints(&format!("column,n,missing,sum\ntemp,{READING}\n"));
}

//! `--where` with `=` and `!=`.

use crate::run::{Ran, winsor};

fn sum(conditions: &str, table: &str) -> Ran {
    let flags = conditions
        .split(' ')
        .map(|condition| format!(" --where {condition}"));
    winsor(
        &format!("stats -c v -s sum{}", String::from_iter(flags)),
        table,
    )
}

#[test]
fn a_column_of_values_compares_by_value() {
    for (conditions, cells, result) in [
        ("v=1.5", "1.50 15e-1 +1.5 2", "4.5"),
        ("v!=1.50", "1.5 2 NA", "2"),
        ("v==1 v=02", "1.0 2 3", "3"),
        ("v!=ERR v!=1", "1 ERR 2", "2"),
        ("v!=1.5", "1,50 2,25", "2.25"),
        ("v!=5", "$5.00 $2.50", "2.5"),
        ("v!=1234", "2.500,5 1.234 7", "2507.5"),
        ("v!=1.5", "2.000 1.500 3.000", "5"),
    ] {
        let rows = cells.split(' ').map(|cell| format!("a,\"{cell}\"\n"));
        sum(conditions, &format!("k,v\n{}", String::from_iter(rows))).ends_rows_with(result);
    }
    winsor("stats -s n --where v!=0.5", "k,v\na,0.50\na,1\n").ends_rows_with("1");
    winsor("stats -s n --where v!=0 --map T=0", "k,v\na,1\na,T\n").ends_rows_with("1");
    // Only a cell that may be the number must be settled at once.
    sum("v!=0", "k,v\na,\"1,234\"\na,\"2,5\"\n").ends_rows_with("3.734");
    sum("v!=1234", "k,v\na,\"1,234\"\na,7\n").fails(1, "--decimal-mark comma");
}

#[test]
fn elsewhere_only_zero_decimals_do_not_count() {
    let table = "k,v\n7,1\n7.0,2\n007,4\n1.1,8\n1.10,16\n-0.0,32\n\"7,000\",64\n7.000,128\n";
    for (conditions, result) in [
        ("k=7", "131"),
        ("k=7.00", "131"),
        ("k=007", "4"),
        ("k=1.1", "8"),
        ("k=0", "32"),
        ("k=1.1 k=1.10", "24"),
        ("k!=7 k!=0", "92"),
        ("k=7 k=007 k!=7.0", "4"),
    ] {
        sum(conditions, table).ends_rows_with(result);
    }
    sum("k=7", "k;v\n7,000;1\n7.000;2\n7,0;4\n").ends_rows_with("5");
}

#[test]
fn keeping_no_row_is_an_error() {
    for job in ["stats", "stats -g k --format json", "hist", "tally"] {
        let ran = winsor(&format!("{job} -c v --where k=ewr"), "k,v\nEWR,1\n");
        assert_eq!(
            ran.fails(1, "no row has \"ewr\" in column \"k\"").stdout,
            ""
        );
    }
    sum("v>1", "k,v\na,1\n").fails(1, "no row meets");
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.csv");
    std::fs::write(&other, "k,v\nb,2\n").unwrap();
    winsor(
        &format!("stats - {} -c v -s sum --where k=a", other.display()),
        "k,v\na,1\n",
    )
    .ends_rows_with("1");
}

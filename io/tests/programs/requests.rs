//! Which columns `-c` and `-g` mean, and which are taken without them.

use crate::run::winsor;

#[test]
fn a_request_is_a_list_unless_a_column_has_that_name() {
    for request in ["a,b", "1,2", "a,2", "a..a,b"] {
        winsor(&format!("stats -s sum -c {request}"), "a,b\n1,2\n")
            .prints("column,sum\na,1\nb,2\n")
            .quietly();
    }
    winsor("stats -s sum -c a,b", "a;b;a,b\n1;2;3\n").ends_rows_with("3");
    winsor("stats -s sum -c T,C", "T,C\n1.5\n2.5\n").ends_rows_with("4");
    winsor("stats -s sum -c 1,2", "k;1,2\na;3\n").ends_rows_with("3");
    winsor("stats -s sum -c v -g a,b", "a,b,v\nx,y,1\nx,z,2\n")
        .prints("a,b,column,sum\nx,y,v,1\nx,z,v,2\n");
    winsor("stats -c a,zzz", "a,b\n1,2\n").fails(1, "\"zzz\" is not a column");
}

#[test]
fn a_unique_prefix_names_a_column_with_a_note() {
    let file = "Temp (C),Wind max,Wind mean\n1,2,3\n";
    winsor("stats -s sum -c temp", file)
        .ends_rows_with("1")
        .says("\"temp\" is taken for \"Temp (C)\"");
    winsor("stats -c wind", file).fails(1, "\"Wind max\" in column 2, \"Wind mean\" in column 3?");
    winsor("stats -c roa", "roa_lag,roa lead\n1,2\n").fails(1, "is not a column");
    winsor("stats -c 20", "k,2019\na,1\n").fails(1, "is not a column");
}

#[test]
fn a_number_means_the_same_beside_any_other_request() {
    let scope = "x-axis,1,2\nsecond,Volt,Volt\n-2.0E-03,+10.0E-03,+3.10E+00\n-1.0E-03,+12.0E-03,+3.30E+00\n";
    let panel = "Name,1,2\nAnn,0.01,3.1\nBo,0.012,3.3\n";
    for file in [scope, panel] {
        for (requests, sums) in [
            ("2", "6.4"),
            ("1", "0.022"),
            ("1 -c 2", "0.022 6.4"),
            ("1,2", "0.022 6.4"),
            ("3 -c 1", "6.4 0.022"),
            ("02", "0.022"),
        ] {
            winsor(&format!("stats -s sum -c {requests}"), file).ends_rows_with(sums);
        }
        winsor("columns", file).says("-c 01 gives column 1");
    }
    winsor("stats -s sum -c 3", scope).ends_rows_with("6.4");
    winsor("stats -c 1 -c second", scope).fails(1, "\"second\" is not a column");
}

#[test]
fn a_suggested_number_works() {
    let file = "k,v,v,2\na,1,10,100\n";
    winsor("stats -c v", file).fails(1, "both column 02 and column 3");
    winsor("stats -s sum -c 02", file).ends_rows_with("1");
    winsor("columns", file).says("-c 02 gives column 2");
    winsor("stats -c v", format!("Title\n{file}")).fails(1, "with --header-line 2");
}

#[test]
fn a_marker_in_the_rows_is_not_the_header() {
    let file = "#YY  MM DD hh mm WSPD WVHT  DPD\n#yr  mo dy hr mn  m/s    m  sec\n\
                2025 03 01 10 00  3.0   MM   MM\n2025 03 01 10 10  4.0  0.5    7\n2025 03 01 10 20  5.0   MM   MM\n";
    winsor("stats -s sum -c mm", file).ends_rows_with("30");
    winsor("stats -s sum -c MM", file).ends_rows_with("9");
}

#[test]
fn columns_with_digits_that_are_left_out_are_named() {
    let file = "firm,sales,roa,staff\nA,\"$1,234.50\",12.5%,10\nB,$99.00,3%,20\n";
    let ran = winsor("stats -s n", file)
        .prints("column,n\nstaff,2\n")
        .says("columns \"sales\", \"roa\",");
    assert!(!ran.stderr.contains("warning"), "{ran:?}");
    winsor("stats", "k,v\na,5%\n").fails(1, "digits in column \"v\"");
    winsor("stats -s n", format!("v,w\n{}1,$5\n", "1,\n".repeat(200))).says("column \"w\"");
}

#[test]
fn stats_leaves_out_a_column_with_stray_words_if_another_remains() {
    let file = "Record Length,6.0e+00,,0.000,1.20,\nSample Interval,2.0e-03,,0.002,1.24,\n,,,0.004,1.16,\n\
                Source,CH2,,0.006,3.00,\n";
    winsor("stats -s sum", file)
        .prints("column,sum\n4,0.012\n5,6.6\n")
        .says("line 4, column 2: \"CH2\"");
    winsor("stats", "a,b\n1,2\nx,y\n").fails(1, "line 3, column a");
    winsor("stats", "a,b\n1,2\nx,3\n4,y\n").fails(1, "line 4, column b");
    winsor("stats -c a,b", "a,b\n1,2\nx,3\n").fails(1, "line 3");
    winsor("clip -c a,b --cut n0", "a,b\n1,2\nx,3\n").fails(1, "line 3");
    winsor("stats -s sum --skip-bad", "a,b\n1,2\nx,3\n").ends_rows_with("1 5");
}

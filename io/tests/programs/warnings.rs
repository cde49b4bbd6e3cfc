//! Where the reader goes on, but the answer may be wrong.

use crate::run::winsor;

#[test]
fn a_last_row_may_be_cut_short() {
    for command in [
        "stats -c v",
        "stats",
        "clip -c v --cut n0",
        "roll -c v -w 1 -s max",
    ] {
        winsor(command, "t,v\n1,21.3\n2,21.5\n3,21.4\n4,2")
            .says("line 5 may be cut short")
            .says("--skip-last 1");
    }
    let with_one_whole = format!(
        "t,v\n{}2,21\n{}4,2",
        "1,21.3\n".repeat(200),
        "3,21.4\n".repeat(200)
    );
    for file in [
        "t,v\n1,21.3\n3,21.4",
        "t,v\n1,21.3\n4,2\n",
        "v,t\n21.3,1.5\n2,4",
        "t,v\n1,21.3\n4,\"2\"",
        "t,v\n1,1.5e-3\n4,1.5e-1",
        &with_one_whole,
    ] {
        winsor("stats -c v -s n", file).quietly();
    }
}

#[test]
fn a_stray_quote_may_swallow_rows() {
    winsor(
        "stats -c v",
        "id,v,note\n1,10,sunny\n2,20,\"\n3,900,dry\n4,30,\"\n5,40,rain\n",
    )
    .says("warning")
    .says("1 quoted cell at lines 3 to 5");
    winsor("stats", "id,v,note\n1,10,a\n2,20,\"\n3,30,\"\n4,40,b\n").says("lines 3 to 4");
    for file in [
        "id,v,note\n1,10,\"door open\nall night\"\n2,20,dry\n",
        "note,id,v\n\"door, open\nall night\",1,10\n",
    ] {
        winsor("stats -c v -s n", file).quietly();
    }
}

#[test]
fn the_last_rows_may_be_a_summary() {
    let table = "lab,Pb\nA,1.1\nB,1.2\nC,1.3\n";
    for (ending, lines) in [
        ("Mean,1.2\nSD,0.1\n", 2),
        ("\nn,3\nStd. dev.,0.1\nLimit,2\n\n", 3),
        ("Total (all):,3.6", 1),
        ("Max,1.3\n# by hand\n", 2),
    ] {
        let file = format!("{table}{ending}");
        winsor("stats -c Pb", file.clone())
            .says("warning")
            .says(&format!("--skip-last {lines} "));
        winsor(&format!("stats -c Pb -s sum --skip-last {lines}"), file)
            .ends_rows_with("3.6")
            .quietly();
    }
    for file in [
        "k,Pb\nAnn,1\nMax,2\nZoe,3\n",
        "k,Pb\nW,1\nSE,2\nN,3\n",
        "k,Pb\nmean,1\nsd,2\nmean,3\nsd,4\n",
    ] {
        winsor("stats -c Pb -s n", file).quietly();
    }
}

#[test]
fn points_in_a_semicolon_file_may_group_thousands() {
    let file = "Firma;Umsatz\nA;1.234\nB;12.500\nC;850\n";
    winsor("stats -c Umsatz -s sum", file)
        .ends_rows_with("863.734")
        .says("warning")
        .says("--decimal-mark");
    winsor("stats -c Umsatz -s sum --decimal-mark comma", file)
        .ends_rows_with("14584")
        .quietly();
    let settled_late = format!("k;v\n{}b;0.125\n", "a;1.234\n".repeat(200));
    for command in ["stats -s n", "roll -c v -w 1 -s max"] {
        winsor(command, settled_late.clone()).quietly();
        winsor(command, "k,v\na,1.234\n").quietly();
    }
}

#[test]
fn a_mapped_word_may_be_the_header() {
    winsor("stats --map T=0", "T\n1\n2\n").says("line 1 is read as data");
    winsor("stats --map T=0 -c T -s n", "T\n1\nT\n")
        .ends_rows_with("2")
        .quietly();
}

#[test]
fn a_last_row_may_be_cut_short_before_padding() {
    winsor("stats -c v", "a,v\nx,21.5\ny,21.7\nz,2\0\0\0").says("line 4 may be cut short");
}

#[test]
fn subtotals_get_no_count_of_lines() {
    let ran = winsor("stats -c v", "k,v\na,1\nb,2\nTotal,3\nc,4\nd,2\nTotal,6\n");
    assert!(!ran.stderr.contains("--skip-last"), "{ran:?}");
    ran.says("line 4 starts with \"Total\"");
}

#[test]
fn a_range_may_mix_a_name_with_a_position() {
    let sheet = "Name,1,2,3,4,5\nAnn,9,8,7,6,5\n";
    let judge = |range| winsor(&format!("judge --header-line 1 -c {range}"), sheet);
    judge("2..6").says("02..6 goes by position");
    for range in ["02..6", "1..5"] {
        judge(range)
            .prints("Name,1,2,3,4,5,score,dropped\nAnn,9,8,7,6,5,7,1+5\n")
            .quietly();
    }
}

#[test]
fn one_name_with_commas_may_be_several() {
    winsor("stats", "temp,hum,note\n21,40\n22,41\n23,42\n").says("--delimiter comma");
    winsor("stats -s n", "Temp, out, C\n21.4\n22.5\n").quietly();
}

#[test]
fn a_narrow_header_may_stand_above_decimal_commas() {
    winsor("stats -c temp", "time,temp\n08:00,21,5\n08:10,21,75\n")
        .fails(1, "decimal commas need quotes");
}

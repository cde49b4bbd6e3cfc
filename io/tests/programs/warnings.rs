//! Doubts about the rows: which stop the reader, and which it only warns of.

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
    let long = format!("t,v\n{}4,2", "1,21.3\n".repeat(20));
    winsor("stats -c v", &*long).fails(1, "--skip-last 1");
    winsor("stats -c v -s min --skip-last 0", long)
        .ends_rows_with("2")
        .quietly();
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
    .fails(1, "line 3: a quoted cell holds the lines up to 5");
    let dittos = "id,v,note\n1,10,a\n2,20,\"\n3,30,\"\n4,40,b\n";
    winsor("stats -c v -s n --quote none", dittos).ends_rows_with("4");
    winsor("stats -c v -s n --quote \"", dittos)
        .ends_rows_with("3")
        .quietly();
    winsor("roll -c v -w 1 -s max --quote '", "k,v\n'a,b','1,5'\n")
        .prints("k,v,v_max\n'a,b','1,5','1,5'\n");
    winsor("stats", dittos).fails(1, "--quote none");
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
        ("Min,1.1\nMax,1.3\n", 2),
        ("All,1.2\n", 1),
    ] {
        let file = format!("{table}{ending}");
        for job in [
            "stats",
            "stats -g lab",
            "compare -g lab",
            "clip --cut n0",
            "roll -w 1 -s n",
        ] {
            winsor(&format!("{job} -c Pb"), file.clone())
                .fails(1, &format!("--skip-last {lines} "));
        }
        winsor("stats -c Pb -s n --skip-last 0", file.clone()).quietly();
        winsor(&format!("stats -c Pb -s sum --skip-last {lines}"), file)
            .ends_rows_with("3.6")
            .quietly();
    }
    for file in [
        "k,Pb\nAnn,1\nMax,2\nZoe,3\n",
        "k,Pb\nAnn,1\nMax,2\n",
        "k,Pb\nSC,1\nSD,2\n",
        "k,Pb\nW,1\nSE,2\nN,3\n",
        "k,Pb\nmean,1\nsd,2\nmean,3\nsd,4\n",
    ] {
        winsor("stats -c Pb -s n", file).quietly();
    }
}

#[test]
fn a_key_that_other_rows_have_too_is_no_summary() {
    for rows in [1, 500, 50_000] {
        let others = "Oil,1\n".repeat(rows);
        let file = format!("sector,v\n{others}Media,2\n{others}Media,3\n");
        winsor("stats -g sector -s sum", &*file)
            .ends_rows_with(&format!("{} 5", 2 * rows))
            .quietly();
        winsor("stats -g sector", format!("{file}Total,9\n")).fails(1, "--skip-last 1 ");
    }
}

#[test]
fn points_in_a_semicolon_file_may_group_thousands() {
    let file = "Firma;Umsatz\nA;1.234\nB;12.500\nC;850\n";
    winsor("stats -c Umsatz -s sum", file).fails(1, "--decimal-mark comma");
    winsor("stats -c Umsatz -s sum --decimal-mark comma", file)
        .ends_rows_with("14584")
        .quietly();
    let settled_late = format!("k;v\n{}b;0.125\n", "a;1.234\n".repeat(200));
    winsor("stats -s n", settled_late).quietly();
    for command in ["stats -s n", "roll -c v -w 1 -s max"] {
        winsor(command, "k,v\na,1.234\n").quietly();
    }
}

#[test]
fn a_mapped_word_may_be_the_header() {
    winsor("stats --map T=0", "T\n1\n2\n").fails(1, "--header-line 1");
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
    judge("2..6").fails(1, "02..6 goes by position");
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

#[test]
fn a_long_run_of_nines_needs_a_decision() {
    for nines in ["-999", "9999", "-9999.9", "99999999"] {
        let file = format!("v\n1\n2\n3\n4\n{nines}\n");
        for job in [
            "stats",
            "tally",
            "clip --cut n1",
            "roll -w 1 -s n",
            "judge --cut n0",
        ] {
            winsor(job, &*file).fails(1, &format!("--na {nines} "));
        }
        for job in ["hist", "outliers"] {
            assert_eq!(winsor(job, &*file).says("warning").status, Some(0));
        }
        winsor(&format!("stats -s n --map {nines}={nines}"), &*file)
            .ends_rows_with("5")
            .quietly();
        winsor(&format!("stats -s n --na {nines}"), file)
            .ends_rows_with("4")
            .quietly();
    }
    for code in ["999", "-200", "65535"] {
        winsor("stats -s n", format!("v\n1\n{code}\n"))
            .ends_rows_with("2")
            .says("warning");
    }
}

#[test]
fn data_lines_settle_units_legends_and_second_tables() {
    let file = "lab,v\nreported in,mg\nA,1\nB,2\nMean,1.5\n\nYearly\nyear,v\n2023,30\n2024,40\n";
    winsor("stats -c v", file).fails(1, "--data-lines 3.. ");
    winsor("stats -c v --data-lines 3..", file).fails(1, "--data-lines ..6 ");
    for (lines, sum) in [
        ("3..4", "3"),
        ("4..5", "3.5"),
        ("9..", "70"),
        ("10..10", "40"),
    ] {
        winsor(&format!("stats -c v -s sum --data-lines {lines}"), file).ends_rows_with(sum);
    }
    winsor("clip -c v --cut n0:n1 --data-lines 3..4", file).prints(&file.replace("B,2", "B,1"));
    let long = format!("v\n{}oops\n", "1\n".repeat(100_000));
    winsor("stats -s sum --data-lines 50001..100001", long).ends_rows_with("50001");
    winsor("stats --data-lines 4..3", "").fails(2, "the lines are");
}

#[test]
fn a_total_in_the_column_of_times_names_the_flag_that_leaves_it_out() {
    let file = "day,v\n2025-03-09,1\n2025-03-10,2\nTotal,3\n";
    let command = "stats --time day --every month -s sum";
    winsor(command, file).fails(1, "--data-lines ..3 or --skip-last ");
    winsor(&format!("{command} --skip-last 1"), file).ends_rows_with("3");
}

use crate::run::{Live, WINSOR, command, winsor};

#[test]
fn a_row_gets_its_score_and_its_dropped_judges() {
    for (arguments, row, appended) in [
        ("", "2,8,9,8.5,7.5,8.5", "8.3333333333333333,b+d"),
        ("", "2,5,5,5,5,5", "5,a+e"),
        ("", "2,1,,2,NA,3", "2,a+e"),
        ("-c b", "2,1,2,3,4,9", "3,a+e"),
        ("--sum --times dd", "3.1,8,9,8.5,7.5,8.5", "77.5,b+d"),
        (
            "--times -0.6 --decimals 2",
            "2,8,9,8.5,7.5,8.5",
            "-5.00,b+d",
        ),
        ("--times 2,5", "3,1,2,2,2,3", "5,a+e"),
        ("--times 1..1", "3,1,1,1,2,2", "4,a+e"),
        (
            "--sum --times dd --times 0.6",
            "3.1,8,9,8.5,7.5,8.5",
            "46.5,b+d",
        ),
        (
            "--times -1 --times dd --times 1..1",
            "3,1,2,2,2,3",
            "-18,a+e",
        ),
        ("--times 2 --times dd", ",1,2,3,4,5", ",a+e"),
        ("--cut n0", "2,1,2,3,4,5", "3,"),
        ("--cut p25:p75", "2,1,1,1,2,9", "1.25,e"),
        ("", "2,-inf,0.1,0.2,0.3,inf", "0.2,a+e"),
        ("--times dd", "1e3,1e-300,1,2,3,1e300", "2000,a+e"),
        ("--times dd", ",1,2,3,4,5", ",a+e"),
        ("", "2,1,2,,,", ","),
    ] {
        winsor(
            &format!("judge -c c..e -c a..b {arguments}"),
            format!("dd,a,b,c,d,e\n{row}\n"),
        )
        .prints(&format!("dd,a,b,c,d,e,score,dropped\n{row},{appended}\n"));
    }
}

#[test]
fn rows_without_a_score_are_counted() {
    winsor("judge -c a..c", "a,b,c\n1,2,3\n1,,3\n,2,3\n")
        .says("no score for 2 rows, first on line 3");
}

#[test]
fn the_factor_is_no_judge() {
    let table = "a,b,c,dd\n1,2,3,2\n";
    winsor("judge -c a..dd --times dd", table).fails(2, "both a judge");
    winsor("judge -c a..b --times c..dd", table).fails(2, "one column");
    winsor("judge -c a..b --times dd --times b", table).fails(2, "both a judge");
    winsor("judge -c a --times b..c --times dd", table).fails(2, "one column");
    winsor("judge --times dd", table).fails(2, "needs -c");
    winsor("judge -c a..c --times ddd", table).fails(1, "\"ddd\" is not a column");
}

#[test]
fn a_live_pipe_is_answered_in_its_dialect() {
    let mut judge = Live::start(command(WINSOR, "judge -c a..c"));
    judge.answers(
        "a;b;c;score\n1,5;2,5;9;x\n",
        &["a;b;c;score;score_2;dropped", "1,5;2,5;9;x;2,5;a+c"],
    );
    judge.ends_with(&[]);
}

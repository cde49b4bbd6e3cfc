//! `winsor limits`, and fixed limits in `clip` and `outliers`.

mod files;
mod round_trip;

use crate::folder::Folder;
use crate::run::{Live, WINSOR, column_of, command, winsor};

#[test]
fn limits_take_the_groups_conditions_and_weights_of_stats() {
    let table = "g,x,w\na,0,1\na,1,1\na,2,1\na,9,7\nb,4,1\nb,0,1\n";
    winsor("limits -c x -g g --cut p0:p75 --where x>0", table)
        .prints("g,column,low,high\na,x,1,5.5\nb,x,4,4\n")
        .says(r#"the two limits are equal, first in column "x" of group "b""#);
    winsor("limits -c x --where g=a --count w --cut n2", table).prints("column,low,high\nx,2,9\n");
    winsor(
        "limits -c x --where g=a --weight w --cut 15% --format json",
        table,
    )
    .prints("[\n{\"column\":\"x\",\"low\":1,\"high\":9}\n]\n");
    winsor("limits -c x --weight w --cut n1", table).fails(2, "--cut n1 depends on the number");
    winsor("limits -c x -g g --cut at:2:inf", table)
        .prints("g,column,low,high\na,x,2,inf\nb,x,2,inf\n");
}

#[test]
fn limits_keep_their_digits_unless_decimals_round_them() {
    let close = column_of("1.0000000000000001 1.0000000000000002 1.0000000000000004");
    winsor("limits --cut p25:p75", &*close)
        .prints("column,low,high\nx,1.00000000000000015,1.0000000000000003\n")
        .quietly();
    winsor("limits --cut p25:p75 --decimals 2", close)
        .prints("column,low,high\nx,1.00,1.00\n")
        .says("--decimals 2 rounds a limit");
    winsor("limits --cut n0 --decimals 1", column_of("1 2.5")).quietly();
    let [threes, sixes] = ["3", "6"].map(|digit| digit.repeat(36));
    winsor("limits --cut p40:p60 --method 8", column_of("3 4 5"))
        .prints(&format!("column,low,high\nx,3.{sixes}7,4.{threes}3\n"));
}

#[test]
fn a_row_of_limits_never_passes_for_a_comment() {
    let folder = Folder::with("x,g\n1,a\n,#red\n");
    let line = r#""$0" limits in.csv -g g --cut n0 | "$0" clip in.csv --limits -"#;
    folder.shell(line).prints(&folder.read("in.csv"));
}

#[test]
fn limits_refuse_what_clip_refuses() {
    let flat = column_of("5 5 5 6");
    let ran = winsor("limits --cut mad:3", &*flat).fails(1, "the MAD is zero");
    assert_eq!(ran.stdout, "");
    winsor("limits --cut mad:3 --min-scale 0.1", &*flat).prints("column,low,high\nx,4.7,5.3\n");
    winsor("limits --cut sigma:3", &*flat).fails(2, "hold a square root");
    winsor("limits --cut p0.01:p0.99", &*flat).fails(2, "do not enclose the median");
    winsor("limits --cut n2", flat)
        .prints("column,low,high\nx,,\n")
        .says(r#"column "x" has no limits"#);
}

#[test]
fn each_value_is_compared_with_fixed_limits_exactly() {
    let values = "1.99999999999999999999 2 8.000 8.00000000000000000001 -inf inf NA 1e-30";
    winsor("outliers --cut at:2:8 --all", column_of(values))
        .ends_rows_with("x:low _ _ x:high x:low x:high _ x:low");
    winsor("clip --cut at:2:inf", column_of(values))
        .ends_rows_with("2 2 8.000 8.00000000000000000001 2 inf NA 2");
    winsor("clip --cut at:2:8 --drop", column_of(values)).ends_rows_with("2 8.000 NA");
}

#[test]
fn fixed_limits_keep_the_rules_of_each_command() {
    winsor("clip -c v --cut at:0:2.5", "k;v\na;1,5 kg\nb;7 kg\n")
        .prints("k;v\na;1,5 kg\nb;2,5 kg\n");
    winsor("clip --cut at:0:1", "id,v\n7,1\n").fails(1, "name the ones to clip");
    let coded = column_of("3 4 -999");
    winsor("clip --cut at:2:8", &*coded).fails(1, "--na -999");
    winsor("outliers --cut at:2:8", coded).prints("x,outlier\n-999,x:low\n");
}

#[test]
fn a_decimal_mark_that_shows_late_never_mixes_with_another() {
    winsor("clip -c v --cut at:0:2.5", "k;v\n1,5;7\n1,5;1.5\n").prints("k;v\n1,5;2.5\n1,5;1.5\n");
    let table = format!("k\tv\n{}a\t1,5\n", "a\t7\n".repeat(200));
    winsor("clip -c v --cut at:0:2.5", &*table).fails(1, "give --decimal-mark comma");
    winsor("clip -c v --cut at:0:2.5 --decimal-mark comma", &*table)
        .prints(&table.replace('7', "2,5"));
    winsor("clip -c v --cut at:0:2", &*table).prints(&table.replace('7', "2"));
}

#[test]
fn rows_are_answered_as_they_come() {
    let mut live = Live::start(command(WINSOR, "outliers -c t --cut at:2:8"));
    live.answers("id,t\na,5\nb,9\n", &["id,t,outlier", "b,9,t:high"]);
    live.answers("c,3\nd,1\n", &["d,1,t:low"]);
    live.ends_with(&[]);

    let folder = Folder::with("g,column,low,high\na,t,2,8\n");
    let mut clip = command(WINSOR, "clip --limits");
    clip.arg(folder.path("in.csv"));
    let mut live = Live::start(clip);
    live.answers("g,t\na,9\n", &["g,t", "a,8"]);
    live.answers("a,1\nb,5\n", &["a,2"]);
    live.fails();
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_rows() {
    // Held for a second reading, these rows would take twice what is allowed.
    let line = r#"export WINSOR_TUNING='[65536, 1, true]'; yes "$(printf '%0400d,9' 1)" | head -n 80000 |
        (ulimit -d 16384; "$0" clip --no-header -c 2 --cut at:2:8) | uniq -c"#;
    let ran = Folder::new().shell(line).says("changed 80000 values");
    assert_eq!(ran.stdout.trim(), format!("80000 {:0400},8", 1));
}

#[test]
fn a_side_that_is_left_alone_gets_no_finite_limit() {
    for (cut, limits) in [("0%:25%", "-inf,3"), ("n1:n0", "2,inf"), ("p0:p100", "1,4")] {
        winsor(&format!("limits --cut {cut}"), "x\n1\n2\n3\n4\n")
            .prints(&format!("column,low,high\nx,{limits}\n"));
    }
}

#[test]
fn a_column_that_starts_empty_is_checked() {
    let table = format!("a,b,note\n{}5,40,hot\n", "5,,\n".repeat(50_000));
    let ran =
        winsor("outliers --cut at:2:8", &*table).prints("a,b,note,outlier\n5,40,hot,b:high\n");
    assert!(!ran.stderr.contains("warning"), "{ran:?}");
}

#[test]
fn a_dead_sensor_does_not_pass_in_silence() {
    winsor("outliers -c t --cut at:2:8", "id,t\na,\nb,NA\n").says("no value to check in \"t\"");
}

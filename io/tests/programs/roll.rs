use crate::run::{Live, WINSOR, column_of, command, winsor};

fn assert_rolls(cases: &[(&str, &str, &str)]) {
    for (arguments, cells, answers) in cases {
        winsor(&format!("roll {arguments}"), column_of(cells)).ends_rows_with(answers);
    }
}

#[test]
fn a_window_answers_when_it_is_ready() {
    assert_rolls(&[
        ("-w 3 -s median", "20 900 21 22 0 23", "_ _ 21 22 21 22"),
        ("-w 3 -s mean", "1 2 NA NA 5 6", "_ _ 1.5 _ _ 5.5"),
        ("-w 4 -s missing", "1 2 3 NA NA", "_ _ _ 1 _"),
        ("-w 3 -s median --min-count 1", "20 NA NA NA", "20 20 20 _"),
        ("-w 3 -s sum --center", "1 2 3 4", "_ 6 9 _"),
        ("-w 5 -s sum --center --min-count 3", "1 2 3 4", "6 10 10 9"),
        ("-w 9 -s missing --center --min-count 1", "1 NA", "1 1"),
        ("-w 99999999 -s max --min-count 2", "1 3 2", "_ 3 3"),
    ]);
}

#[test]
fn the_scale_follows_the_values_in_the_window() {
    assert_rolls(&[
        (
            "-w 2 -s sum",
            "100 200 0.5 1e20 0.25",
            "_ 300 200.5 100000000000000000001 100000000000000000000",
        ),
        (
            "-w 2 -s sum",
            "0.1 0.2 1e300 0.1 0.2",
            "_ 0.3 1e300 1e300 0.3",
        ),
        ("-w 3 -s sum", "1e-300 1 NA 0.1 0.2", "_ _ 1 1.1 0.3"),
        ("-w 2 -s mean", "0.1 inf -inf 0.1 0.2", "_ inf _ -inf 0.15"),
    ]);
}

/// The last of `rows` answers as `stats` does for the cells of its window.
fn assert_agrees_with_stats(size: u32, rows: u32, cell: impl Fn(u32) -> String) {
    let stats = "n,missing,min,max,sum,mean,sd,median,p1,p12.5,p50,p99,iqr,mad,mad-normal,trim:10%,winsor:p5:p95,winsor-var:n3,trim-se:20%";
    let results = |command: &str, first: u32| {
        let cell = |row| {
            if row % 9 == 4 {
                "NA".to_owned()
            } else {
                cell(row)
            }
        };
        let table = column_of(&Vec::from_iter((first..rows).map(cell)).join(" "));
        let stdout = winsor(&format!("{command} -s {stats} --method 8"), table).stdout;
        let (_, results) = stdout.lines().last().unwrap().split_once(',').unwrap();
        results.to_owned()
    };
    assert_eq!(
        results(&format!("roll -w {size}"), 0),
        results("stats", rows - size)
    );
}

#[test]
fn a_full_window_agrees_with_stats() {
    assert_agrees_with_stats(200, 250, |row| {
        format!("{}e-{}", row * 7919 % 1009, row / 70)
    });
}

/// On the way the samples outgrow 32 bits, then 64, take in an infinity, or become floats.
#[test]
fn a_wide_window_agrees_with_stats_at_every_scale() {
    for (size, odd) in [
        (3500, "1e12"),
        (3500, "1e25"),
        (3500, "-inf"),
        (3500, "1e300"),
        (70_000, "0.001"),
    ] {
        assert_agrees_with_stats(size, size + 300, |row| match row {
            _ if row == size + 52 => odd.to_owned(),
            _ => format!("{}.{}", row * 7919 % 1009, row % 10),
        });
    }
}

#[test]
fn hampel_replaces_only_spikes() {
    assert_rolls(&[
        (
            "-w 5 -s hampel:3 --min-scale 0",
            "10 10 10 10 10 50 50 50 50",
            "10 10 10 10 10 10 10 50 50",
        ),
        (
            "-w 5 -s hampel:3 --min-scale 0.34",
            "512 512 512 512 513 4095",
            "512 512 512 512 513 512",
        ),
        (
            "-w 5 -s hampel:3 --min-scale 0.33",
            "512 512 512 512 513",
            "512 512 512 512 512",
        ),
        (
            "-w 3 -s hampel:2.5 --center",
            "90 1 2 90 3 NA inf",
            "90 1 2 3 3 _ inf",
        ),
        ("-w 4 -s hampel:3", "1 2 3 inf", "1 2 3 2.5"),
    ]);
    winsor(
        "roll -w 3 -s hampel:3 --min-scale 0",
        column_of("1 1 9 1 1 7"),
    )
    .says("hampel:3 replaced 2 values of column \"x\"");
}

#[test]
fn groups_roll_apart_and_rows_keep_their_order() {
    let table = "g;v;v_max\na;1,5;\nb;7;\n\na;2;\nb;8;\na;0;\n";
    winsor("roll -c v -g g -w 3 -s max --center --min-count 1", table)
        .prints("g;v;v_max;v_max_2\na;1,5;;2\nb;7;;8\n\na;2;;2\nb;8;;8\na;0;;2\n");
}

#[test]
fn a_long_wait_behind_a_finished_group_loses_nothing() {
    let padding = "p".repeat(2000);
    let row = |row: usize| format!("{},{padding},{row}", row / 1000);
    let table: String = (0..4000).map(|index| row(index) + "\n").collect();
    let answer = |index: usize| {
        format!(
            "{},{}\n",
            row(index),
            (index + 1).min(index / 1000 * 1000 + 999)
        )
    };
    let ran = winsor(
        "roll -c v -g g -w 3 -s max --center --min-count 1",
        format!("g,p,v\n{table}"),
    );
    assert!(
        ran.stdout == format!("g,p,v,v_max\n{}", (0..4000).map(answer).collect::<String>()),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_live_pipe_is_answered_row_by_row() {
    let mut roll = Live::start(command(WINSOR, "roll -c v -w 2 -s mean"));
    roll.answers("t,v\n0,1\n", &["t,v,v_mean", "0,1,"]);
    roll.answers("1,2\n2,", &["1,2,1.5"]);
    roll.answers("4\n", &["2,4,3"]);
    roll.ends_with(&[]);

    let mut roll = Live::start(command(
        WINSOR,
        "roll -c v -w 3 -s max --center --format table",
    ));
    roll.answers("v\n1\n2\n", &["v  v_max", "─  ─────", "1"]);
    roll.answers("3\n", &["2      3"]);
    roll.ends_with(&["3"]);
}

#[test]
fn the_rows_before_a_bad_cell_are_printed() {
    let ran = winsor("roll -c x -w 1 -s sum", column_of("1 2 3x 4")).fails(1, "line 4");
    assert_eq!(ran.stdout, "x,x_sum\n1,1\n2,2\n");
}

#[test]
fn a_cut_that_leaves_nothing_is_noted() {
    winsor("roll -w 4 -s trim:n2", "v\n1\n").says("trim:n2 leaves nothing of a window of 4");
}

#[test]
fn cells_with_single_spaces_keep_their_gaps() {
    winsor(
        "roll -c v -w 2 -s max",
        "name     v\nAnn Lee  1\nBob      2\n",
    )
    .prints("name     v  v_max\nAnn Lee  1  NA\nBob      2  2\n");
}

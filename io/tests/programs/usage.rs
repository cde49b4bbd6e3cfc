use crate::run::{column_of, winsor};

#[test]
fn bad_usage_has_status_2_and_says_what_to_write() {
    for (arguments, message) in [
        ("stats -s trim:10", "write 10% or n10"),
        ("stats -s trim:1", "write 1% or n1"),
        ("stats -s trim:2.5", "did you mean 2.5%?"),
        ("stats -s winsor:5%:95%", "written p5:p95"),
        ("stats -s winsor:5:95", "write p5:p95"),
        ("stats -s trim:60%", "leaves nothing"),
        ("stats -s trim:p95:p5", "must come first"),
        ("stats -s trim:p5", "give both"),
        ("stats -s trim:n1:10%", "of one kind"),
        ("stats -s trim:n1.5", "not a possible count"),
        ("stats -s trim:-5%", "not a plain number"),
        ("stats -s trim:", "a cut is"),
        ("stats -s trim", "did you mean trim:10%?"),
        ("stats -s winsro:n2", "did you mean winsor:n2?"),
        ("stats -s mad:3", "did you mean trim:mad:3 or winsor:mad:3?"),
        ("stats -s sigma:3", "did you mean trim:sigma:3?"),
        ("stats -s n,meadian", "did you mean median?"),
        ("stats -s stdev", "did you mean sd?"),
        ("stats -s p101", "not between 0 and 100"),
        ("stats -s p0.00000000001", "too many digits"),
        ("stats -s trim-se:p5:p95", "no standard error"),
        ("stats -s trim-se:50%", "no standard error"),
        ("stats -s hampel:3", "winsor roll"),
        ("stats --method 10", "possible values"),
        ("stats --decimals 101", "0..=100"),
        ("stats --where id", "a condition is"),
        ("stats --encoding klingon", "not a known encoding"),
        ("stats - -", "only once"),
        ("clip --cut 10", "write 10% or n10"),
        ("roll -s mean -w 0", "1 to 99999999 rows"),
        ("roll -s mean -w 100000000", "1 to 99999999 rows"),
        ("roll -s mean -w 4 --center", "odd window"),
        ("roll -s mean -w 3 --min-count 4", "more than the 3 rows"),
        ("roll -s mean -w 3 --min-scale 1", "is for hampel"),
        ("roll -s hampel:3 -w 3 --min-scale -1", "zero or more"),
    ] {
        assert_eq!(
            winsor(arguments, column_of("1 2 3"))
                .fails(2, message)
                .stdout,
            ""
        );
    }
}

#[test]
fn each_input_flag_reaches_the_reader() {
    for (arguments, table, sum) in [
        ("-c b --delimiter :", "a:b\n1:2\n", "2"),
        ("-c b --decimal-mark comma", "a,b\n1,\"1,234\"\n", "1.234"),
        ("-c b --header-line 3", "b\n1\nb\n2\n", "2"),
        ("-c 2 --no-header --na b", "a,b\n1,2\n", "2"),
        ("-c b --na -200 --na b=7", "b\n-200\n7\n2\n", "2"),
        ("-c b --skip-bad", "b\n1\n2x\n3\n", "4"),
    ] {
        winsor(&format!("stats -s sum {arguments}"), table).ends_rows_with(sum);
    }
    winsor("stats -s sum -c я --encoding windows-1251", *b"\xff\n5\n").ends_rows_with("5");
}

#[test]
fn completions_know_commands_flags_and_methods() {
    let script = winsor("completions bash", "").stdout;
    assert!(
        ["judge", "--min-scale", "median_unbiased"]
            .iter()
            .all(|word| script.contains(word))
    );
}

#[test]
fn a_file_without_a_command_points_to_columns() {
    winsor("readings.csv", "").fails(2, "winsor columns readings.csv");
    winsor("stat", "").fails(2, "a similar subcommand exists: 'stats'");
}

#[test]
fn short_help_fits_one_screen() {
    for command in [
        "", "columns", "stats", "clip", "outliers", "roll", "judge", "hist", "tally",
    ] {
        let short = winsor(&format!("{command} -h"), "").stdout;
        assert!(
            short.contains("winsor ") && short.lines().count() <= 25,
            "{short}"
        );
    }
    assert!(winsor("stats -h", "").stdout.contains("--help shows all"));
}

#[test]
fn a_mapping_may_be_for_one_column() {
    let table = "rain,t\n-1,-1\n<=5,3\n";
    winsor(
        "stats -c rain,t -s sum --map rain=-1=0 --map <=5=2.5",
        table,
    )
    .ends_rows_with("2.5 2");
    winsor("stats -c t --map rian=-1=0", table).fails(1, "\"rian\" is not a column");
}

#[test]
fn messages_about_wide_and_binary_files_are_short() {
    let names = String::from_iter((0..500).map(|nth| format!("a_long_name_{nth},")));
    let wide = format!("{names}v\n{}1\n", "1,".repeat(500));
    let noise =
        Vec::from_iter((0..5000_u32).map(|nth| (nth.wrapping_mul(2_654_435_761) >> 24) as u8 | 1));
    for (file, cause) in [
        (wide.into_bytes(), "and 481 more"),
        (b"<stata_dta><header><release>118".to_vec(), "a Stata file"),
        (b"\x72\x02\x01\0\x0c\0\x4a\0\0\0".to_vec(), "a Stata file"),
        (noise, "binary data"),
        ("\n".repeat(40 << 20).into_bytes(), "32 MiB"),
    ] {
        assert!(winsor("stats -c price", file).fails(1, cause).stderr.len() < 600);
    }
}

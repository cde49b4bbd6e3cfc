//! Forms of rows, and the flags that read any other.

use crate::run::{Live, STATION_MEAN, WINSOR, command, run, winsor};

#[test]
fn lines_at_the_top_can_be_ignored() {
    let file = "LOCATION,Exampleton,XX,1.5,2.5\nCOMMENTS 1,made up\nDATA PERIODS,1,1,Data,Sunday\n\
                2001,1,?9?9,4.2,80\n2001,2,?9?9,3.9,80\n";
    winsor("stats -c 4 -s sum --skip-first 3 --no-header", file)
        .ends_rows_with("8.1")
        .quietly();
    winsor("clip -c 4 --cut n0 --skip-first 3", file).prints(file);
    winsor("stats -c 3 --skip-first 3 --no-header", file).fails(1, "line 4");
    winsor("stats --skip-first 5", file).fails(1, "nothing is left");
    winsor("stats --skip-first 3 --header-line 2", file).fails(2, "among the lines to ignore");
    let far = format!("{}k,v\na,1\nb,2\n", "9,9\n".repeat((1 << 18) - 1));
    winsor("stats -s sum --skip-first 262143", far).prints("column,sum\nv,3\n");
}

#[test]
fn ragged_rows_count_by_position() {
    let file = "k,v,w\na,1\nb,2,20,x,9\n# remark\nc\nk,v,w\n";
    winsor("stats -s n,missing,sum --ragged", file)
        .prints("column,n,missing,sum\nv,2,1,3\nw,1,2,20\n");
    winsor("roll -c v -w 1 -s max --ragged", file)
        .prints("k,v,w,v_max\na,1,,1\nb,2,20,2,x,9\n# remark\nc,,,\nk,v,w,v_max\n");
    winsor(
        "roll -c v -w 1 -s max --ragged",
        "k v w\na 1\nb 2 20\nc 3 30\n",
    )
    .prints("k v w v_max\na 1 NA 1\nb 2 20 2\nc 3 30 3\n");
    winsor("stats -c 3 -s sum --ragged", "1,2\n3,4\n5,6,7\n8,9\n").ends_rows_with("7");
}

#[test]
fn row_names_have_no_cell_in_the_header() {
    for delimiter in ["\t", " ", ",", ";"] {
        let file = "\"site\"|\"depth\"|\"temp\"\n\"1\"|\"a\"|2|11.5\n\"2\"|\"a\"|4|10.25\n"
            .replace('|', delimiter);
        winsor("stats -c temp -s sum", file.clone())
            .ends_rows_with("21.75")
            .says("row names");
        winsor("stats -s sum", file.clone()).prints("column,sum\ndepth,6\ntemp,21.75\n");
        let rolled = winsor("roll -c temp -w 2 -s max", file).stdout;
        winsor("stats -c temp_max -s sum", rolled).ends_rows_with("11.5");
    }
    winsor("stats -c x -s sum", "\"x\"\n\"1\" 5\n\"2\" 6\n").ends_rows_with("11");
    winsor("stats -c b -s sum", "\"a\",\"b\"\n\"x\",1,\n\"y\",2,\n").ends_rows_with("3");
    winsor("stats -c b", "\"a\",\"b\"\n\"x\",1,5\n\"x\",2,5\n").fails(1, "3 fields");

    let mut live = Live::start(command(WINSOR, "roll -c b -w 1 -s max"));
    live.answers("\"a\",\"b\"\n", &[]);
    live.answers("\"1\",2,3\n", &["\"a\",\"b\",b_max", "\"1\",2,3,3"]);
    live.ends_with(&[]);
}

#[test]
fn words_may_follow_the_last_number() {
    let file = "Exampleton\nEstimated data is marked with a * after the value.\n  yyyy  tmax   sun\n        degC  hours\n  \
                2023  15.1  90.5\n  2023  10.4   ---\n  2023   8.2  33.0\n  2024   7.5  48.2#  Provisional\n  2024  11.0  52.7  Site moved\n";
    winsor("stats -c tmax -s sum", file)
        .ends_rows_with("52.2")
        .says("last cell of 2 rows, the first at line 8");
    let rolled = winsor("roll -c sun -w 1 -s max", file).stdout;
    assert!(rolled.ends_with("52.7 52.7  Site moved\n"), "{rolled}");
    winsor("stats -c sun_max -s sum", rolled).ends_rows_with("224.4");
    winsor("stats -c v -s sum", "k,v\na,1,new\nb,2\n").ends_rows_with("3");
    // These may be a shifted row, or a column that the header lacks.
    for file in [
        "v,k\n1,a\n2,5,b\n",
        "k,v\na,1\nb,2,5,x\n",
        "k,v\n1,2,x\n3,4,y\n",
        "k,v\n1,2,x\n3,4,x\n",
    ] {
        winsor("stats -c v", file).fails(1, "fields");
    }
}

#[test]
fn a_row_of_widths_is_no_data() {
    let top = "# river gauge\nagency\tsite\tday\tflow\n5s\t15s\t10d\t8s\n";
    let file = format!("{top}XX\t0042\t2025-01-01\t310\nXX\t0042\t2025-01-02\t295\n");
    winsor("stats -c flow -g site -s sum", file)
        .prints("site,column,sum\n0042,flow,605\n")
        .says("line 3");
    winsor("stats -c flow -s n", top).ends_rows_with("0");
    winsor("stats -c a,b -s sum", "a,b\n12s,5m\n13s,6m\n").ends_rows_with("25 11");
    winsor("stats -c a,b -s sum", "a,b\n12s,15s\n").ends_rows_with("12 15");
}

#[test]
fn a_row_that_shares_a_label_or_a_date_is_no_units() {
    for file in [
        "k,v\na,ERR\nb,1\na,2\n",
        "day,v\n2025-03-01,off\n2025-03-02,1\n2025-03-03,2\n",
    ] {
        winsor("stats -c v", file).fails(1, "line 2");
    }
    winsor(
        "stats -c v -s sum",
        "day,v\nY-M-D,mm\n2025-03-02,1\n2025-03-03,2\n",
    )
    .ends_rows_with("3");
}

#[test]
fn names_may_stand_under_a_row_that_groups_them() {
    let text = "時刻：2025/04/01\r\n\r\n,見本,見本,見本\r\n年月日,平均気温,平均気温,10分間降水量\r\n,,,時分\r\n,,品質情報,\r\n\
                2025/3/1,8.4,8,2.5\r\n2025/3/2,11.0,8,2.5\r\n";
    let file = encoding_rs::SHIFT_JIS.encode(text).0;
    winsor("stats -c 2 -s sum", &*file).ends_rows_with("19.4");
    winsor("stats -c 2 -s sum --encoding shift_jis", file).prints("column,sum\n平均気温,19.4\n");
}

#[test]
fn nul_bytes_are_padding() {
    let file = format!("g,v\n{}\0\0\0\0A,9\0\nA,2\n", "A,1\n".repeat(100));
    winsor("stats -c v -g g -s n,max", file.clone())
        .prints("g,column,n,max\nA,v,102,9\n")
        .says("NUL bytes for padding in 1 row at line 102");
    winsor("clip -c v --cut n0", file.clone()).prints(&file);
}

#[test]
fn tabs_may_part_cells_with_line_breaks() {
    for file in [
        "k\tv\n\"a\nb\"\t1\n",
        "k\tv\n\"a\nb\"\t1\n\"c\nd\"\t0\n",
        "v\tk\n1\t\"a\nb\"\n",
        "\"k\nk\"\tv\n\"a, b\nc\"\t1\n",
        "k\tv\tw\n\"a\nb\"\t1\t\"c\nd\"\n",
    ] {
        for request in ["", "-c v"] {
            winsor(&format!("stats -s sum {request}"), file).ends_rows_with("1");
        }
    }
}

#[test]
fn a_character_is_never_split_or_rewritten() {
    let piped = encoding_rs::SHIFT_JIS
        .encode("名前|ポイント|温度|湿度\nポ|1|20|80\n表|2|30|90\n")
        .0;
    winsor("stats -c 温度 -s mean", &*piped).ends_rows_with("25");
    let output = |arguments: &str, file: &[u8]| {
        let mut command = assert_cmd::Command::from_std(command(WINSOR, arguments));
        command
            .write_stdin(file)
            .assert()
            .success()
            .get_output()
            .stdout
            .clone()
    };
    // Characters of private use, with two spellings, and invalid.
    for (label, bytes) in [
        ("shift_jis", &b"\xf0\x40"[..]),
        ("shift_jis", b"\xed\x40"),
        ("big5", b"\x88\x62"),
        ("euc-jp", b"\x8f\xab\xb1"),
        ("gbk", b"\xff"),
    ] {
        let file = [b"k;v\n", bytes, b";1\nb;2\nc;9\n"].concat();
        let clipped = [b"k;v\n", bytes, b";1\nb;2\nc;2\n"].concat();
        assert_eq!(
            output(&format!("clip -c v --cut n0:n1 --encoding {label}"), &file),
            clipped
        );
    }
    let judged = output(
        "judge -c 2..4 --encoding euc-jp",
        b"k;\x8f\xab\xb1;b;c\na;1;2;3\n",
    );
    assert!(
        judged.ends_with(b"a;1;2;3;2;?+c\n"),
        "{}",
        judged.escape_ascii()
    );
}

#[test]
fn a_replaced_number_keeps_its_unit() {
    winsor("clip -c v --cut n1", "v\n$1.50\n($20)\n-$3\n\"$1,000\"\n")
        .prints("v\n$1.50\n-$3\n-$3\n\"$1.5\"\n");
    winsor("clip -c v --cut n0:n1", "k;v\na;1,5 °C\nb;9 °C\nc;1 °C\n")
        .prints("k;v\na;1,5 °C\nb;1,5 °C\nc;1 °C\n");
}

#[test]
fn files_must_agree_in_their_unit() {
    winsor("stats samples/diving.csv - -c J1", "J1\n5%\n")
        .fails(1, "the unit \"%\" here, and no unit");
}

#[test]
fn times_and_mapped_words_are_marks() {
    winsor("judge -c s1..s5 --map DNF=inf", "who,s1,s2,s3,s4,s5\nA,58.20,1:02.35,DNF,59.95,1:00.20\n")
        .prints("who,s1,s2,s3,s4,s5,score,dropped\nA,58.20,1:02.35,DNF,59.95,1:00.20,60.833333333333333,s1+s3\n")
        .says("seconds");
}

#[test]
fn new_cells_are_never_formulas() {
    winsor("judge -c 1..3", "=a(),b,＠c\n1,2,3\n")
        .prints("=a(),b,＠c,score,dropped\n1,2,3,2,'=a()+＠c\n");
    winsor("roll -c 1 -w 1 -s max", "=a()\n1\n").prints("=a(),'=a()_max\n1,1\n");
    winsor("stats -g k -s n", "k,v\n＝1,1\n＋a,1\n－５,1\n")
        .prints("k,column,n\n'＝1,v,1\n'＋a,v,1\n－５,v,1\n");
}

#[test]
fn the_contest_program_takes_no_liberties() {
    let folder = tempfile::tempdir().unwrap();
    for (file, complaint) in [
        (
            "station_id,date,air_temperature_c\nA,d,5C\n",
            "not a number",
        ),
        (
            "station_id,date,air_temperature_c_old\nA,d,5\n",
            "not a column",
        ),
    ] {
        std::fs::write(folder.path().join("data.csv"), file).unwrap();
        let mut command = command(STATION_MEAN, "");
        command.current_dir(&folder);
        run(command, "A\n").fails(1, complaint);
    }
}

#[test]
fn a_line_may_end_in_lf_and_then_cr() {
    for lines in ["1\n\r2\n\r\n\r3\n\r", "v\n\r1\n\r2\n\r\n\r3", "1\r2\r\r3\r"] {
        let ran = winsor("stats -s n,missing", lines);
        assert!(ran.stdout.ends_with(",3,1\n"), "{ran:?}");
    }
    winsor(
        "roll -c 1 -w 3 --center -s hampel:3",
        "1\n\r2\n\r900\n\r3\n\r4\n\r",
    )
    .says("replaced 1 value");
}

#[test]
fn a_row_may_number_the_columns() {
    winsor("stats -c v -s sum", "n,v,w\n(1),(2),(3)\na,6,7\nc,7,8\n")
        .prints("column,sum\nv,13\n")
        .says("skipped line 2");
    winsor("stats -c v -s sum", "v,w\n(2),(3)\n6,7\n").prints("column,sum\nv,4\n");
}

#[test]
fn a_wide_row_of_units_is_no_long_number() {
    let row = vec!["1ms"; 1000].join(",") + "\n";
    winsor("stats -c 1000 -s sum", row.repeat(3)).prints("column,sum\n1000,3\n");
}

#[test]
fn a_comma_after_a_label_and_digits_is_decimal_or_in_doubt() {
    for file in [
        "Temp: 20,5\nTemp: 21,25\n",
        "08:00 T 20,5\n08:01 T 21,25\n",
        "2025-03-01 20,50\n2025-03-02 21,25\n",
    ] {
        winsor("stats -s sum", file).ends_rows_with("41.75");
    }
    let file = "Ann 20,5\nBob 21,25\n";
    winsor("stats -s sum", file).fails(1, "--decimal-mark comma or --delimiter comma");
    winsor("stats -s sum --decimal-mark comma", file).ends_rows_with("41.75");
    winsor("stats -s sum --delimiter comma", file).ends_rows_with("30");
    winsor("stats", "T=20,5\nT=21,25\n").fails(1, "may have a decimal comma");
    // A header, a point, a date or a clock shows that the comma parts two cells.
    for file in [
        "room,n\nRoom 1,5\nRoom 2,25\n",
        "Room 1,4.5\nRoom 2,25.5\n",
        "Mar 1 2025,5\nMar 2 2025,25\n",
        "Serial log\n2025-03-01 08:00,5\n2025-03-01 08:01,25\n",
    ] {
        winsor("stats -s sum", file).ends_rows_with("30");
    }
}

#[test]
fn a_record_with_more_words_is_no_title() {
    for file in [
        "Ann Lee 20\nBob 21\nCy 22\n",
        "name age\nAnn Lee 20\nBob 21\nCy 22\n",
    ] {
        winsor("stats", file).fails(1, "\"Bob 21\" has 2 fields");
    }
    winsor("stats -s sum", "Ann Lee  20\nBob      21\n").ends_rows_with("41");
    winsor("stats -s sum", "Results of run 7\n\nAnn 20\nBob 21\n").ends_rows_with("41");
}

#[test]
fn a_time_may_stand_before_the_names() {
    let file = "System 5.1\n\n12:00:01 AM    proc/s   cswch/s\n12:10:01 AM      1.25    345.50\n\
                12:20:01 AM      1.75    346.50\nAverage:         1.50    346.00\n";
    winsor("stats", file).fails(1, "--skip-last 1");
    winsor("stats -s sum --skip-last 1", file).prints("column,sum\nproc/s,3\ncswch/s,692\n");
    winsor("stats", "12:00,ERR,ERR\n12:10,1,2\n").fails(1, "--no-header");
}

#[test]
fn only_metadata_is_passed_over() {
    let table = "\nt,v,w\n1,2,3\n4,5,6\n7,8,9\n";
    let rows = |row: fn(usize) -> String| String::from_iter((0..40).map(row));
    for settings in [
        rows(|n| format!("key{n},{n}\n")),
        rows(|n| format!("Key {n}: {n}\n")),
        rows(|n| format!("key{n} {n}\n")),
    ] {
        winsor("stats -s sum", settings + table).ends_rows_with("12 15 18");
    }
    for data in [
        "name,score\n".to_owned() + &rows(|n| format!("s{n},{n}\n")),
        rows(|n| format!("{n},{n}.5\n")),
        "t,v\n1,2\n".to_owned(),
    ] {
        let file = data + table;
        winsor("stats -s sum", file.clone()).fails(1, "3 fields");
        winsor("stats -s sum -c w", file).ends_rows_with("18");
    }
    winsor("stats", "k v\na 1\nb 2\n\nk v w\nc 3 4\nd 5 6\n").fails(1, "3 fields");
}

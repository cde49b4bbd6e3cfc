//! A small file for each rule of the input manual.

use winsor_io::{
    number::DecimalMark,
    table::{Delimiter, ErrorKind, Options, Reader, Row, Selection},
};

use crate::support::{
    assert_reads, encoded, gathered, gzip, input, keys, notes, read, select, streamed,
};

/// Each file must give 1.5 and 2.5 by name, by number and with no selection.
#[track_caller]
fn assert_second_column_is_temp(files: &[&str]) {
    let ways = |&file| ["temp", "2", ""].map(|request| (file, request, "1.5 2.5"));
    assert_reads(&files.iter().flat_map(ways).collect::<Vec<_>>());
}

#[test]
fn delimiters() {
    assert_second_column_is_temp(&[
        "id,temp\na,1.5\nb,2.5\n",
        "id;temp\na;1,5\nb;2,5\n",
        "id\ttemp\na a\t1,5\nb b\t2,5\n",
        "id | temp\na | 1.5\nb | 2.5\n",
        "  id   temp\n   a    1.5 \n  bb    2.5\n",
        "id temp\na 1,5\nb 2,5\n",
        "id\t\ttemp\nlonger\t1.5\nb\t\t2.5\n",
        "sep=:\nid:temp\na:1.5\nb:2.5\n",
        "\"sep=;\"\nid;temp\na;1,5\nb;2,5\n",
        "tags,temp\na;b,1.5\nc;d,2.5\n",
        "time,temp\n2020-01-01 10:00, 1.5\n2020-01-01 11:00, 2.5\n",
        "place, country;temp\nBonn, DE;1,5\nLyon, FR;2,5\n",
    ]);
}

#[test]
fn quotes_and_padding() {
    assert_second_column_is_temp(&[
        "\"id\",\"temp\"\n\"a,b\",\"1.5\"\n\"c\"\"d\",\"2.5\"\n",
        "id,temp\n\"a\n7,x\nb\",1.5\nc,2.5\n",
        "\"i\nd\",temp\na,1.5\nb,2.5\n",
        "id,temp\n5\" pipe,1.5\n\"6\" pipe,2.5\n",
        "id , temp \n \"a,b\" , \" 1.5 \"\nc,\u{a0}2.5\n",
        "id temp\n\"a b\" 1.5\nc 2.5\n",
    ]);
}

#[test]
fn line_endings() {
    assert_second_column_is_temp(&[
        "id,temp\r\na,1.5\r\nb,2.5\r\n",
        "id,temp\ra,1.5\rb,2.5\r",
        "id,temp\r\na,1.5\nb,2.5",
        "id,temp\r\r\na,1.5\r\r\nb,2.5\r\r\n",
        "id,temp\na,1.5\nb,2.5\n\x1a",
        "id,temp\na,1.5\nb,2.5\n\0\0\0\0",
    ]);
}

#[test]
fn lines_above_the_header() {
    assert_second_column_is_temp(&[
        "Logger 7\nid,temp\na,1.5\nb,2.5\n",
        "Logger 7,\n,\nid,temp\na,1.5\nb,2.5\n",
        "Hourly temp readings\n\nid,temp\na,1.5\nb,2.5\n",
        "\"An open quote\nid,temp\na,1.5\nb,2.5\n",
        "# made by, a station\n# id, temp\nid,temp\na,1.5\nb,2.5\n",
        "lat,lon,height\n50.1,8.6,112\n\nid,temp\na,1.5\nb,2.5\n",
        "lat,lon\n50.1,8.6\n\nid,temp\na,1.5\nb,2.5\n",
        "Station,Bonn\nHeight,112\n\ntime,temp\n10:00,1.5\n11:00,2.5\n",
        "name;unit;remark\ntemp;C;in the shade\n\nid;temp\na;1,5\nb;2,5\n",
        "#id,temp\na,1.5\nb,2.5\n",
        "# id temp\na 1.5\nb 2.5\n",
        "\n\nid,temp\n\na,1.5\nb,2.5\n",
    ]);
    let found = gathered(
        "Logger 7\n\nid,temp\na,1\n",
        &Options::new(),
        &select("temp"),
    )
    .unwrap();
    assert_eq!(
        notes(&found),
        "f.csv: skipped 2 lines above the header, starting with \"Logger 7\"\n"
    );
    let found = gathered("sep=;\nid;temp\na;1\n", &Options::new(), &select("temp")).unwrap();
    assert_eq!(notes(&found), "");
}

#[test]
fn units_rows() {
    assert_second_column_is_temp(&[
        "id,temp\n,°C\na,1.5\nb,2.5\n",
        "id,temp\nUnit,%\n,Avg\n-,[K]\na,1.5\nb,2.5\n",
        "id;temp\n01049;Grad C\n06.04.20;1,5\n07.04.20;2,5\n",
        "id temp\n degC\na 1.5\nb 2.5\n",
        "id,temp\n-----------\na,1.5\nb,2.5\n",
    ]);
    let file = "id,temp\n,degC\na,1\n";
    let found = gathered(file, &Options::new(), &select("temp")).unwrap();
    assert_eq!(
        notes(&found),
        "f.csv: skipped line 2 as a row of units: \",degC\"\n"
    );
    let error = read(
        file,
        &Options::new().skip_units_rows(false),
        &select("temp"),
    )
    .unwrap_err();
    assert_eq!((error.line(), error.text()), (Some(2), Some("degC")));
}

#[test]
fn a_failed_formula_is_no_unit() {
    for text in ["#DIV/0!", "#NAME?", "#WERT!", "Err:502"] {
        for file in [format!("id,v\na,{text}\nb,1\n"), format!("v\n{text}\n1\n")] {
            let error = read(file, &Options::new(), &select("v")).unwrap_err();
            assert_eq!((error.line(), error.text()), (Some(2), Some(text)));
        }
    }
}

#[test]
fn the_rows_end_after_an_error() {
    let file = input(b"v\n1\n1O\n3\n");
    let mut reader = Reader::new(file, &Options::new(), &select("v")).unwrap();
    assert!(reader.rows().map(|row| row.is_ok()).eq([true, false]));
}

#[test]
fn rows_that_hold_nothing() {
    assert_second_column_is_temp(&[
        "id,temp\na,1.5\n\n  \n,\n,,,,\n\"\",\"\"\nb,2.5\n\n",
        "id,temp\na,1.5,\nb,2.5,\n",
        "id,temp,\na,1.5\nb,2.5\n",
        "id,temp,,\na,1.5,,\nb,2.5,,\n",
        "id,temp\na,1.5\n# battery changed\nb,2.5\n",
        "id,temp\na,1.5\n\n\u{feff}id,temp\nb,2.5\n",
    ]);
}

#[test]
fn a_first_row_of_values_is_data() {
    assert_reads(&[
        ("3\n1\n2\n", "", "3 1 2"),
        ("3\n1\n2\n", "1", "3 1 2"),
        ("NA\n1\n", "", "_ 1"),
        ("7", "", "7"),
        ("a,1\nb,2\n", "2", "1 2"),
        ("a,\nb,2\n", "2", "_ 2"),
        ("1,2,3\n4,5,6\n", "", "1|2|3 4|5|6"),
        ("100 200\n300 400\n", "", "100|200 300|400"),
        ("1,5 2,5\n3,5 4\n5,5 6,5\n", "1..2", "1.5|2.5 3.5|4 5.5|6.5"),
        ("1,5;2,5\n3,5;4,5\n", "", "1.5|2.5 3.5|4.5"),
        ("1, 2\n3, 4\n", "", "1|2 3|4"),
        ("1,5\n2,6\n", "2", "5 6"),
        ("# a comment\n1.5,2\n3.5,4\n5.5,6\n", "1", "1.5 3.5 5.5"),
    ]);
}

#[test]
fn one_column() {
    assert_reads(&[
        ("x\n1,5\n2,5\n", "x", "1.5 2.5"),
        ("x\n1,5\n2,5\n", "", "1.5 2.5"),
        ("air temp\n1 234,5\n2,5\n", "air temp", "1234.5 2.5"),
        ("x\n\n1\n\n \n2\n\"\"\n3\n\n\n", "x", "1 _ _ 2 _ 3"),
        ("1\r\n\r\n2\r\n\r\n", "", "1 _ 2"),
        ("x\n1;\n2;\n", "x", "1 2"),
        ("x\n1,\n2,\n", "", "1 2"),
        ("Logger 7\nx\nmV\n1\n2\n", "", "1 2"),
    ]);
}

#[test]
fn choosing_columns() {
    let file = "id, Temp ,temp,2,b..c,Hum.,x,x\na,1,2,3,4,5,6,7\n";
    assert_reads(&[
        (file, "Temp", "1"),
        (file, "temp", "2"),
        (file, "hum.| HUM. ", "5|5"),
        (file, "temp|2", "2|3"),
        (file, "b..c", "4"),
        (file, "temp..Hum.", "2|3|4|5"),
        (file, "Hum...8", "5|6|7"),
        ("id,2020,2021\na,1,2\n", "2021", "2"),
        ("id,1,2\na,8,9\n", "1", "8"),
        ("id,Ho\u{308}he\na,1\n", "höhe", "1"),
        ("# id,v\n1,2\n", "id|# id", "1|1"),
        (
            "id,when,a,b,c\nx,2020-01-01,NA,1,\ny,2020-01-02,2,3,\n",
            "",
            "_|1 2|3",
        ),
    ]);
    for request in ["TEMP", "x", "Hum...temp", "0", "9"] {
        let error = read(file, &Options::new(), &select(&format!("Hum.|{request}"))).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Column, "{error}");
    }
}

#[test]
fn missing_values() {
    assert_reads(&[(
        "id,v\na,1\na,\na,NA\na,n/a\na,#N/A\na,nan\na,NULL\na,None\na,Unknown\na,unavailable\na,-\na,---\na,—\n",
        "v",
        "1 _ _ _ _ _ _ _ _ _ _ _ _",
    )]);
    let file = "id;a;b\nM;1,5;1,5\nM;-200,0;-200\nM;m;-2e2\nM;-200.0;2\n";
    let options = Options::new().missing("M");
    assert_eq!(
        read(file, &options.clone().missing("-200"), &select("a|b")).unwrap(),
        "1.5|1.5 _|_ _|_ _|2"
    );
    assert_eq!(
        read(
            file,
            &options.missing("a=-200"),
            &select("a|b").filter("id", "M")
        )
        .unwrap(),
        "1.5|1.5 _|-200 _|-200 _|2"
    );
    let grouped = "id;v\na;-9.999\na;1,5\n";
    assert_eq!(
        read(grouped, &Options::new().missing("-9999"), &select("v")).unwrap(),
        "_ 1.5"
    );
}

#[test]
fn the_first_rule_that_applies_settles_a_doubtful_number() {
    assert_reads(&[
        // The column shows what the mark means.
        ("id,v\na,\"1,500\"\na,\"0,250\"\n", "v", "1.5 0.25"),
        (
            "id;v\na;1.500\na;2.500\na;1.000,5\n",
            "v",
            "1500 2500 1000.5",
        ),
        ("id,v\na,\"1,500\"\na,\"1,000,000\"\n", "v", "1500 1000000"),
        // It shows the other mark as often.
        ("id;v\na;1.000\na;2,5\n", "v", "1000 2.5"),
        ("id;v\na;2.5\na;1,000\n", "v", "2.5 1000"),
        // Another column shows this mark, or only the other beside whole numbers here.
        ("w;v\n0.5;1.500\n0.5;950\n", "v", "1.5 950"),
        ("w\tv\n0,5\t1,500\n", "v", "1.5"),
        ("w;v\n0,5;1.500\n0,5;950\n", "v", "1500 950"),
        ("w,v\n0.5,\"1,500\"\n0.5,950\n", "v", "1500 950"),
        // The custom of the delimiter.
        ("id,v\na,1.500\na,950\n", "v", "1.5 950"),
        ("id;v\na;1,500\na;0\n", "v", "1.5 0"),
    ]);
    let many = |row: &str| row.repeat(300);
    for file in [
        "id,v\na,\"1,500\"\n",
        "id\tv\na\t1,500\n",
        "id;v\na;1.500\n",
        "id;v\na;1,500\na;950\n",
        "t;v\n10.30;1,250\n11.45;2\n",
        "rooms,v\n\"1,2\",1.125\n\"3,4\",2\n",
        "id;v\na;1,500\na;1.500\n",
        "w\tv\n0,5\t1.500\n",
        &format!("id\tv\na\t7,25\n{}", many("a\t7.404\n")),
        &format!("id\tv\n{}a\t7,25\n", many("a\t7.404\n")),
        &format!(
            "id\tv\n{}{}a\t7.404\n",
            many("a\t7,25\n"),
            many("a\t7.404\n")
        ),
        &format!("id;v\n{}a;19\n", many("a;1,026\n")),
    ] {
        let (options, selection) = (Options::new(), select("v"));
        for found in [
            read(file, &options, &selection),
            streamed(file, &options, &selection),
        ] {
            assert_eq!(found.unwrap_err().kind(), ErrorKind::Ambiguous, "{file}");
        }
    }
    let mixed = read("id;v\na;1.5\na;2,5\n", &Options::new(), &select("v"));
    assert_eq!(mixed.unwrap_err().line(), Some(3));
}

#[test]
fn rows_left_out_still_show_the_decimal_mark() {
    let selection = select("v").filter("id", "a");
    assert_eq!(
        read("id;v\na;1.000\nb;on\nb;2,5\n", &Options::new(), &selection).unwrap(),
        "1000"
    );
    assert_eq!(
        read("id;v\nb;2,5\na;1.000\na;0.5\n", &Options::new(), &selection).unwrap(),
        "1 0.5"
    );
}

#[test]
fn a_streamed_reading_is_final() {
    let file = format!("id,v\n{}a,\"1.000,5\"\n", "a,1.000\n".repeat(200));
    assert!(
        read(&file, &Options::new(), &select("v"))
            .unwrap()
            .ends_with("1000 1000.5")
    );
    let error = streamed(file, &Options::new(), &select("v")).unwrap_err();
    assert_eq!(error.line(), Some(202));
    assert!(
        error.to_string().contains("line 2") && error.hint().unwrap().contains("--decimal-mark")
    );
}

#[test]
fn options_override_each_guess() {
    let with =
        |options: Options, file: &str, request| read(file, &options, &select(request)).unwrap();
    assert_eq!(
        with(
            Options::new().decimal_mark(DecimalMark::Comma),
            "1,5\n2,5\n",
            ""
        ),
        "1.5 2.5"
    );
    assert_eq!(
        with(
            Options::new().decimal_mark(DecimalMark::Point),
            "1,5\n2,5\n",
            ""
        ),
        "1|5 2|5"
    );
    assert_eq!(
        with(
            Options::new().decimal_mark(DecimalMark::Point),
            "a;v\nx;1,500\n",
            "v"
        ),
        "1500"
    );
    assert_eq!(
        with(
            Options::new().delimiter(Delimiter::Byte(b',')),
            "1,5\n2,5\n",
            "1"
        ),
        "1 2"
    );
    assert_eq!(
        with(
            Options::new().delimiter(Delimiter::Byte(b'~')),
            "a~v\nx~1\n",
            "v"
        ),
        "1"
    );
    assert_eq!(
        with(Options::new().header_line(1), "10,20\n1,2\n", "1"),
        "1"
    );
    assert_eq!(
        with(Options::new().header_line(3), "a,v\nx,9\na,v\nx,1\n", "v"),
        "1"
    );
    assert_eq!(
        with(Options::new().header_line(2), "title\na;v\nx;1,5\n", ""),
        "1.5"
    );
    assert_eq!(
        with(Options::new().no_header().skip_bad(true), "a,v\nx,1\n", "2"),
        "? 1"
    );
    let error = read(
        "title\na,v\nx,1\n",
        &Options::new().header_line(1),
        &select("v"),
    )
    .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Column);
}

#[test]
fn encodings() {
    let text = "место\tтемп\r\nя\t1,5\r\nю\t2,5\r\n";
    let marked = format!("\u{feff}{text}");
    let files = [
        marked.clone().into_bytes(),
        encoded(&marked, "utf-16le"),
        encoded(&marked, "utf-16be"),
        encoded(text, "windows-1251"),
        gzip(&encoded(&marked, "utf-16le")),
        [gzip(&text.as_bytes()[..9]), gzip(&text.as_bytes()[9..])].concat(),
    ];
    for file in files {
        let mut found = gathered(&file, &Options::new(), &select("ТЕМП").key("место")).unwrap();
        assert_eq!(keys(&mut found), ["я", "ю"]);
        assert_eq!(
            streamed(&file, &Options::new(), &select("темп")).unwrap(),
            "1.5 2.5"
        );
    }
}

#[test]
fn legacy_text_is_guessed_with_a_note_or_named() {
    let file = encoded("id,v\nя,1\n", "windows-1251");
    let selection = select("v").key("id");
    let mut guessed = gathered(&file, &Options::new(), &selection).unwrap();
    assert!(notes(&guessed).contains("--encoding"));
    assert_eq!(keys(&mut guessed), ["ÿ"]);
    let mut named = gathered(
        &file,
        &Options::new().encoding("cp1251").unwrap(),
        &selection,
    )
    .unwrap();
    assert_eq!(notes(&named), "");
    assert_eq!(keys(&mut named), ["я"]);
    assert_eq!(
        notes(&gathered(&file, &Options::new(), &select("v")).unwrap()),
        ""
    );

    // The second byte of ポ is a pipe.
    let file = encoded("id|v\nポ|1\n", "shift_jis");
    assert_eq!(
        read(
            file,
            &Options::new().encoding("shift_jis").unwrap(),
            &selection
        )
        .unwrap(),
        "1"
    );
}

#[test]
fn cell_text_comes_through_intact() {
    let file = "n,text\n1,\"Anytown, WW\"\n2,\"\"\n3,\"ha \"\"ha\"\" ha\"\n4,\"Once upon \r\na time\"\n5,ʤ\n6,\"{\"\"a\"\": [1, 2]}\"";
    let mut reader =
        Reader::new(input(file.as_bytes()), &Options::new(), &Selection::new()).unwrap();
    let mut row = Row::new();
    for (line, record) in [2, 3, 4, 5, 7, 8]
        .into_iter()
        .zip(csv::Reader::from_reader(file.as_bytes()).records())
    {
        assert!(reader.read_row(&mut row).unwrap());
        assert_eq!((row.line(), &*row.text(1)), (line, &record.unwrap()[1]));
    }
    assert!(!reader.read_row(&mut row).unwrap());
}

#[test]
fn forms_that_first_appear_late() {
    let late = |last: &[u8]| {
        let early = format!(
            "id;note;v\n{}",
            format!("a;{};1\n", "x".repeat(1000)).repeat(1500)
        );
        let found = read(
            [early.as_bytes(), last].concat(),
            &Options::new(),
            &select("v").key("id"),
        )
        .unwrap();
        found.trim_start_matches("1 ").to_owned()
    };
    assert_eq!(late(b"a;;2.000\na;;2,5\n"), "2000 2.5");
    assert_eq!(
        late(b"a;;0.000000000000000000000001\n"),
        "0.000000000000000000000001"
    );
    assert_eq!(late(b"a;\"x;7\na;;7\";\"2\"\r"), "2");
    assert_eq!(late(b"\xe9;\xff;2\xa0000\n"), "2000");
}

#[test]
fn a_column_whose_first_value_comes_late_is_used() {
    let file = format!("a,b,c\n{}2,3,text\n", "1,,\n".repeat(300));
    assert!(
        read(file, &Options::new(), &Selection::new())
            .unwrap()
            .ends_with("1|_ 2|3")
    );
}

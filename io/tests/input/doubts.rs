//! Files that invite a misreading: each is read rightly, refused, or read with a warning.

use winsor_io::table::{ErrorKind, Options, Selection};

use crate::support::{assert_reads, gathered, notes, read, select};

fn notes_on(file: &str, selection: &Selection) -> String {
    notes(&gathered(file, &Options::new(), selection).unwrap())
}

#[test]
fn a_row_of_values_is_never_the_header() {
    let file = "id,hour,v\nEWR,15,0\nEWR,16,1.5\nJFK,17,NA\nJFK,18,2.5\n";
    let selections = [
        select("16"),
        select("0"),
        select("3").key("JFK"),
        select("3").key("EWR"),
        select("").key("JFK"),
        select("2").filter("JFK", "JFK"),
    ];
    for selection in selections {
        let error = read(file, &Options::new(), &selection).unwrap_err();
        assert!(
            error
                .to_string()
                .ends_with(r#"3 columns: "id", "hour", "v""#),
            "{error}"
        );
    }
}

#[test]
fn names_that_are_numbers() {
    let channels = "t,0,1,2\n10:00,10.1,20.2,30\n11:00,10.2,20.3,31\n";
    let pandas = ",0,1\n0,10.5,1.5\n1,20.5,2.5\n2,30.5,3.5\n";
    assert_reads(&[
        (channels, "0", "10.1 10.2"),
        (channels, "2", "30 31"),
        (pandas, "0", "10.5 20.5 30.5"),
        (pandas, "1", "1.5 2.5 3.5"),
        ("Source,Bank,,\n\nid,code,2020,2021\na,b,1,2\n", "2021", "2"),
    ]);
}

#[test]
fn a_first_row_in_doubt_is_refused() {
    assert_reads(&[
        ("Name,1,2,3\nAnn,9.1,9.2,9.3\n", "", "9.1|9.2|9.3"),
        ("country,2020,2015,2010\nA,15,25,5\n", "", "15|25|5"),
        ("1 Jan 2024,5\n2 Jan 2024,6\n", "", "5 6"),
        ("1,2.5,X\n2,3.5,3B\n", "2", "2.5 3.5"),
        ("2024 Q1,5\n2024 Q2,6\n", "", "5 6"),
        ("name score\n<chr> <dbl>\nAnn 20\nBob 21\n", "", "20 21"),
        ("Name,50%,95%\nA,15,25\n", "", "15|25"),
        ("a,2019,2020\nb,2001,2005\n", "", "2019|2020 2001|2005"),
        ("nm,400,410\n1,0.5,0.6\n", "410", "0.6"),
    ]);
    for (file, request, hint) in [
        ("country,2019\nA,1.5\n", "", "--header-line 1"),
        ("nm,400,410\n1,0.5,0.6\n", "", "--header-line 1"),
        (
            "Serial,12345\n\n2024-01-01,1\n2024-01-02,2\n",
            "2",
            "--header-line 1",
        ),
        ("a,1O.5\nb,2\nc,3\n", "2", "--no-header"),
        ("Ann,1,2,3\nBob,4,5,3\nCy,2,2,1\n", "", "--no-header"),
        ("rent,2000,2010\nfood,350,360\n", "", "--no-header"),
        ("sample,400,410,420\nA,0.1,0.2,0.3\n", "", "--header-line 1"),
        (",0\n0,1.5\n1,2.5\n", "2", "--header-line 1"),
        ("2024-01-01,ERR\n2024-01-02,2\n", "2", "--no-header"),
        ("ERR,1\n5,2\n6,3\n", "1", "--delimiter comma"),
    ] {
        let error = read(file, &Options::new(), &select(request)).unwrap_err();
        assert!(error.hint().unwrap().contains(hint), "{file:?}: {error}");
    }
    for file in [
        "1,2,3\n9,5,6\n",
        "a,1,2\nb,3,4\n",
        "id,v\na,1\n",
        "a,7\nb,9\n",
    ] {
        assert_eq!(notes_on(file, &select("2")), "", "{file:?}");
    }
}

#[test]
fn aligned_cells_may_hold_single_spaces() {
    let both = "Station Name   Temp   Hum   Time\n\
                Oslo           21.5   40    2024-01-01 10:00\n\
                Bergen         22.5   41    2024-01-01 10:00\n";
    let name = "Date Time      Temp  Hum\n2024-01-01T10  21.5  40\n2024-01-01T11  22.5  41\n";
    let cell = "Name     Temp  Hum\nAnn Lee  21.5  40\nBob      22.5  41\n";
    let comment = "# Time (s)   Temp   Hum\n0.1          21.5   40\n0.2          22.5   41\n";
    let tight = "a Temp   Hum\n1    21.5 40\n1    22.5 41\n";
    for file in [both, name, cell, comment, tight] {
        assert_reads(&[
            (file, "Temp", "21.5 22.5"),
            (file, "2..3", "21.5|40 22.5|41"),
        ]);
        let first_line = read(file, &Options::new().header_line(1), &select("Temp"));
        assert_eq!(first_line.unwrap(), "21.5 22.5", "{file}");
    }
}

#[test]
fn a_header_that_its_rows_do_not_fit_is_reported() {
    for (file, complaint) in [
        (
            "a b\n1 10 100\n2 20 200\n",
            "3 fields where the header has 2",
        ),
        (
            "Date Time a b\n0 1 2\n0 3 4\n",
            "3 fields where the header has 4",
        ),
    ] {
        for options in [Options::new(), Options::new().header_line(1)] {
            let error = read(file, &options, &select("a")).unwrap_err();
            assert!(error.to_string().contains(complaint), "{error}");
        }
    }
    let summary = ",v\nMin,20\nMax,22\n\ntime,v\n10:00,20\n";
    let error = read(summary, &Options::new(), &select("v")).unwrap_err();
    assert!(
        error
            .hint()
            .unwrap()
            .starts_with("if the table ends with line 4, --data-lines ..4 ")
    );
}

#[test]
fn a_partial_first_line_is_the_bad_one() {
    let file = ".5,40\n100,21.5,40\n200,21.6,41\n300,21.7,41\n";
    let found = read(file, &Options::new().skip_bad(true), &select("2"));
    assert_eq!(found.unwrap(), "21.5 21.6 21.7");
}

#[test]
fn a_number_among_signs_is_no_unit() {
    for text in ["<0.5", ">100", "~6", "$5", "€6", "*5.1", "'5.1", "=\"6\""] {
        let file = format!("id,v\na,{text}\nb,1\nc,2\n");
        let error = read(file, &Options::new(), &select("v")).unwrap_err();
        assert_eq!(
            (error.kind(), error.line()),
            (ErrorKind::BadCell, Some(2)),
            "{text}"
        );
    }
    assert_reads(&[
        (
            "t,v,rpm,share\ns,°C,1/min,[1]\n1,5,1,0\n2,6,1,0\n",
            "v",
            "5 6",
        ),
        ("t,v\n,°C\n1,nan\n", "v", "_"),
        ("id,v\n,-\na,5\n", "v", "5"),
        ("u,v\n-,-\n4,5\n", "v", "_ 5"),
        ("| t | v |\n|---|---|\n| 1 | 5 |\n", "v", "5"),
        ("t,v\n,°C\n1,5\nt,v\n,°C\n2,6\n", "v", "5 6"),
        ("v\r\r\n5\r\r\n\r\r\n7\r\r\n", "v", "5 _ 7"),
    ]);
    let error = read("t,v\n,ERR\n1,5\n,ERR\n", &Options::new(), &select("v")).unwrap_err();
    assert_eq!(error.line(), Some(4));
}

#[test]
fn doubtful_data_is_counted_with_a_warning() {
    for (file, selection, note) in [
        (
            "t,v\n1,5\n# battery changed, 2024\n2,6\n#3,900\n4,7\n",
            select("v"),
            "leading #: 2 rows, the first at line 3",
        ),
        (
            "t,v\na,5\nSum,5\nb,2\nSum,2\n",
            select("v"),
            "line 3 starts with \"Sum\", as others do",
        ),
    ] {
        let notes = notes_on(file, &selection);
        assert!(notes.contains(note), "{file:?}: {notes}");
    }
    for file in [
        "bib,v\n#1,5\n#2,6\n",
        "w,v\n1,5\n#N/A,6\n2,7\n",
        "w;v\n1.5;1.234\n",
    ] {
        assert_eq!(notes_on(file, &select("v")), "", "{file:?}");
    }
}

#[test]
fn rows_under_a_preamble_may_leave_out_an_empty_last_column() {
    let file = "A log\t\nVersion\t2\nSign\tTab\nEnd\t\nt\tv\tComment\n0\t1.5\n1\t2.5\n";
    assert_eq!(
        read(file, &Options::new(), &select("")).unwrap(),
        "0|1.5 1|2.5"
    );
}

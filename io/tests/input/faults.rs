//! Bad input: where it is reported, and what `skip_bad` does with it.

use std::io::{self, Read};

use winsor_io::table::{ErrorKind, Input, Options, Reader};

use crate::support::{encoded, gather, gathered, gzip, notes, read, rows, select, streamed};

#[test]
fn a_bad_cell_says_where_what_and_how() {
    let error = read(
        "id,temp\n\"a\nb\",1\nc,1O.5\n",
        &Options::new(),
        &select("temp"),
    )
    .unwrap_err();
    assert_eq!(
        format!("{error:#}"),
        "f.csv, line 4, column temp: \"1O.5\" is not a number"
    );
    assert!(
        error
            .to_string()
            .ends_with("--skip-bad passes over such cells and rows")
    );

    let noisy = format!("v\n1\n\x1b[2J{}\n", "x".repeat(500));
    let error = read(noisy, &Options::new(), &select("v"))
        .unwrap_err()
        .to_string();
    assert!(error.len() < 400 && !error.contains('\x1b'), "{error}");
}

#[test]
fn doubt_is_an_error_never_a_guess() {
    use ErrorKind::{Ambiguous, BadCell, Quote, Shape};
    let cases = [
        ("id,v\na,1O.5\na,2\n", "v", BadCell, 2),
        ("id,v\na,1O.5\na,2\n", "2", BadCell, 2),
        ("v\n1O.5\n2\n", "", BadCell, 2),
        ("id,v\na,1\na,err\na,2\n", "v", BadCell, 3),
        ("id,v\na,1\n\nb,err\nc,2\n", "2", BadCell, 4),
        ("id,v\na,w\na,x\na,y\na,z\na,2\n", "v", BadCell, 2),
        ("id,v\n1,w\n2,x\n3,y\n4,z\n5,2\n", "v", BadCell, 2),
        ("id,v\na,w\nb,x\nc,y\nd,z\ne,2\n", "v", BadCell, 2),
        ("n,v\n1,err\n2,2\n", "v", BadCell, 2),
        ("id,v,h\na,1.5,40\na,3,5,42\n", "v", Shape, 3),
        ("id,v,note\na,1.5,\na,3,5,\n", "v", Shape, 3),
        ("id,v,h\na,1.5,40\na,41\n", "v", Shape, 3),
        ("id,v\na,1,5\nb,2,5\n", "v", Shape, 2),
        ("id,v\na,1,5\nb,2,5\n", "", Shape, 2),
        ("a,b\n1,2\n3,4,5\n6,7,8\n", "", Shape, 3),
        ("1.5,2\n3,4,5\n6,7,8\n9,1,2\n", "", Shape, 2),
        ("a,b\n1,2\n3\n4\n5\n", "", Shape, 3),
        ("a b c\n1 2 3\n4   6\n", "b", Shape, 3),
        ("1,5\n2,5\n", "", Ambiguous, 1),
        ("1\n2\n3,5\n", "1", Ambiguous, 3),
        ("# pairs\n1,5\n2,5\n", "", Ambiguous, 2),
        ("v,note\n1,ok\n2,\"oops\n3,ok\n", "v", Quote, 3),
        ("v,note\n1,\"oops\n2,ok\n3,\"fine\"\n", "v", Quote, 2),
    ];
    let mut wrong = Vec::new();
    for (file, request, kind, line) in cases {
        for found in [
            read(file, &Options::new(), &select(request)),
            streamed(file, &Options::new(), &select(request)),
        ] {
            if !found
                .as_ref()
                .is_err_and(|error| (error.kind(), error.line()) == (kind, Some(line)))
            {
                wrong.push(format!(
                    "{file:?} with {request:?} gives {:?}",
                    found.map_err(|error| error.to_string())
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_unknown_column_lists_the_real_ones() {
    let message = |file: &str, request| {
        read(file, &Options::new(), &select(request))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        message("id,temp\na,1\n", "tmep"),
        "f.csv: \"tmep\" is not a column (did you mean \"temp\" in column 2?); the table has 2 columns: \"id\", \"temp\""
    );
    assert!(
        message("Title\n\nid;Air temp;v;Soil temp\na;1;2;3\n", "temp")
            .contains("did you mean \"Air temp\" in column 2, \"Soil temp\" in column 4?")
    );
    assert!(message("id,temp\n", "x").contains("\"id\", \"temp\""));
    let error = read("id,v\na,1\n", &Options::new().missing("w=0"), &select("v")).unwrap_err();
    assert!(error.hint().unwrap().contains("--na"));
}

#[test]
fn skip_bad_goes_on_and_counts() {
    let file = "a,b\n1,2\nx,3\n4\n5,\"open\n6,y\n7,8\n";
    let (options, selection) = (Options::new().skip_bad(true), select("a|b"));
    assert_eq!(read(file, &options, &selection).unwrap(), "1|2 ?|3 6|? 7|8");
    let notes = notes(&gathered(file, &options, &selection).unwrap());
    assert!(
        notes.contains("skipped 2 bad rows, the first at line 4"),
        "{notes}"
    );
    assert!(
        notes.contains("skipped 2 bad cells, the first at line 3, column a"),
        "{notes}"
    );
    assert_eq!(
        read("a,b\n1\n2,3\n4,5\n", &options, &selection).unwrap(),
        "2|3 4|5"
    );
}

#[test]
fn what_is_no_table_is_named() {
    let kind = |file: &[u8]| read(file, &Options::new(), &select("")).unwrap_err().kind();
    assert_eq!(kind(b""), ErrorKind::Empty);
    assert_eq!(kind(b"\n \n"), ErrorKind::Empty);
    assert_eq!(kind(b"a,b\nx,y\n"), ErrorKind::Column);
    assert_eq!(kind(b"PK\x03\x04\x14\0"), ErrorKind::Encoding);
    assert_eq!(
        kind(&encoded("\u{feff}v\n1\n25", "utf-16le")[..13]),
        ErrorKind::BadCell
    );
    assert_eq!(
        Input::path("no/such.csv").unwrap_err().file(),
        Some("no/such.csv")
    );
}

#[test]
fn gzip_cut_anywhere_is_an_error() {
    let whole = gzip(b"id,v\na,1\nb,2\n");
    for length in 2..whole.len() {
        for found in [
            read(&whole[..length], &Options::new(), &select("v")),
            streamed(&whole[..length], &Options::new(), &select("v")),
        ] {
            assert!(
                found.unwrap_err().to_string().contains("gzip"),
                "cut to {length}"
            );
        }
    }
}

#[test]
fn limits_are_refused_without_reading_on() {
    // The input is far longer than a limit, and fails the test if it is read to its end.
    let endless = |start: &'static str, byte| {
        Input::reader(
            "f.csv",
            start
                .as_bytes()
                .chain(io::repeat(byte).take(80 << 20))
                .chain(Unreachable),
        )
    };
    let (options, selection) = (Options::new(), select("v"));
    let error = gather(
        [Ok(endless("v,w\n1,2\n1,2\n1,2\n1,2\n3,\"", b'x'))],
        &options,
        &selection,
    )
    .unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Limit, Some(6)));
    let error = rows(Reader::new(
        endless("v,w\n1,2\n", b','),
        &options,
        &selection,
    ))
    .unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Limit, Some(3)));
    for byte in [b',', b'x'] {
        let error = gather([Ok(endless("", byte))], &options, &selection).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::Limit, Some(1)));
    }
    for cell in ["1".repeat(1001), "1e309".to_owned()] {
        assert_eq!(
            read(format!("v\n{cell}\n"), &options, &selection)
                .unwrap_err()
                .kind(),
            ErrorKind::Limit
        );
    }
}

#[test]
fn the_widest_table_is_read() {
    let table = |commas: usize| format!("v{0}\n1{0}\n", ",".repeat(commas));
    assert_eq!(
        streamed(table(99_999), &Options::new(), &select("v")).unwrap(),
        "1"
    );
    assert_eq!(
        streamed(table(100_000), &Options::new(), &select("v"))
            .unwrap_err()
            .kind(),
        ErrorKind::Limit
    );
}

struct Unreachable;

impl Read for Unreachable {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("read too far"))
    }
}

#[test]
fn a_failed_open_keeps_its_cause() {
    let error = winsor_io::table::Input::path("no-such-file.csv").unwrap_err();
    assert_eq!(error.io_kind(), Some(std::io::ErrorKind::NotFound));
}

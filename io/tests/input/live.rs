//! Rows from a pipe are delivered as they arrive.

use std::{
    io::{self, Read},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use winsor_io::table::{Input, Options, Reader};

use crate::support::{rows, select};

/// Gives one piece for each read, and counts them.
struct Port<'a> {
    pieces: Vec<&'a [u8]>,
    sent: &'a AtomicUsize,
}

impl Read for Port<'_> {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.pieces.get(self.sent.fetch_add(1, Relaxed));
        io::Write::write(&mut buffer, piece.unwrap_or(&&[][..]))
    }
}

/// How many pieces had been sent when the header was known, and then when each row was delivered.
fn arrivals(pieces: &[&str], request: &str) -> Vec<usize> {
    let sent = AtomicUsize::new(0);
    let port = Port {
        pieces: pieces.iter().map(|piece| piece.as_bytes()).collect(),
        sent: &sent,
    };
    let mut reader = Reader::new(
        Input::reader("port", port),
        &Options::new(),
        &select(request),
    )
    .unwrap();
    let header = sent.load(Relaxed);
    let rows = reader
        .rows()
        .map(|row| row.map(|_| sent.load(Relaxed)).unwrap());
    [header].into_iter().chain(rows).collect()
}

#[test]
fn no_row_waits_for_the_next() {
    assert_eq!(
        arrivals(&["t,v\n", "0,20\n", "1,\n", "2,2", "1\n"], "v"),
        [1, 2, 3, 5]
    );
    assert_eq!(arrivals(&["t,v\n", "0,\n", "1,1\n"], "v"), [1, 2, 3]);
    assert_eq!(arrivals(&["t;v\r", "\n0;1,5\r", "\n1;2\r"], "v"), [1, 2, 3]);
    assert_eq!(arrivals(&["5\n", "6\n"], ""), [1, 1, 2]);
    assert_eq!(arrivals(&["1,2,3\n", "4,5,6\n"], "2"), [1, 1, 2]);
    assert_eq!(arrivals(&["a 2\n", "b 5\n"], "2"), [1, 1, 2]);
}

#[test]
fn a_header_waits_only_for_the_row_that_shows_it_to_be_one() {
    assert_eq!(arrivals(&["t,v\n", "0,20\n", "1,21\n"], "2"), [2, 2, 3]);
    assert_eq!(arrivals(&["t v\n", "0 20\n", "1 21\n"], "v"), [2, 2, 3]);
    assert_eq!(
        arrivals(&["Logger 7\n", "t,v\n", "s,mV\n", "0,20\n", "1,21\n"], "v"),
        [2, 4, 5]
    );
    assert_eq!(
        arrivals(&["Logger 7\n", "t,v\n", "0,20\n", "1,21\n"], ""),
        [3, 3, 4]
    );
    assert_eq!(
        arrivals(&["Logger 7\n", "t,v\n", "0,20\n", "1,21\n"], "1"),
        [3, 3, 4]
    );
}

#[test]
fn a_byte_at_a_time_gives_the_same_rows() {
    let file = "\u{feff}Title\r\nid;v\r\n;°C\r\n\"a\r\nb\";1,5\r\n\r\nc;2";
    for file in [
        file.as_bytes().to_vec(),
        crate::support::encoded(file, "utf-16le"),
        crate::support::gzip(file.as_bytes()),
    ] {
        let port = Port {
            pieces: file.chunks(1).collect(),
            sent: &AtomicUsize::new(0),
        };
        assert_eq!(
            rows(Reader::new(
                Input::reader("port", port),
                &Options::new(),
                &select("v")
            ))
            .unwrap(),
            [["1.5"], ["2"]]
        );
    }
}

#[test]
fn a_bad_row_is_told_at_once() {
    let sent = AtomicUsize::new(0);
    let pieces = [".5,40\n", "1,21,40\r", "\r\n2,22,41\r", "\r", "\n3,23,41\n"];
    let port = Port {
        pieces: pieces.map(str::as_bytes).into(),
        sent: &sent,
    };
    let options = Options::new().skip_bad(true);
    let mut reader = Reader::new(Input::reader("port", port), &options, &select("2")).unwrap();
    let first = reader.rows().next().unwrap().unwrap();
    assert_eq!((first.line(), first.value(0)), (2, "21".parse().ok()));
    assert!(
        reader.take_notes()[0]
            .to_string()
            .contains("1 bad row at line 1")
    );
    assert_eq!(sent.load(Relaxed), 3);
    assert!(reader.rows().map(|row| row.unwrap().line()).eq([3, 4]));
    assert_eq!(reader.take_notes(), []);
}

#[test]
fn a_mistyped_name_does_not_wait_for_ever() {
    let sent = AtomicUsize::new(0);
    let port = Port {
        pieces: [&b"t,v\n"[..]]
            .into_iter()
            .chain([&b"1,2\n"[..]; 100])
            .collect(),
        sent: &sent,
    };
    assert!(Reader::new(Input::reader("port", port), &Options::new(), &select("w")).is_err());
    assert!(sent.into_inner() < 30);
}

#[test]
fn a_faulty_row_is_met_again_without_reading_on() {
    let sent = AtomicUsize::new(0);
    let port = Port {
        pieces: vec![b"v\n1\n2x\n", b"2\n"],
        sent: &sent,
    };
    let mut reader =
        Reader::new(Input::reader("port", port), &Options::new(), &select("v")).unwrap();
    assert!(reader.rows().next().unwrap().is_ok());
    for _ in 0..2 {
        assert_eq!(reader.rows().next().unwrap().unwrap_err().line(), Some(3));
    }
    assert_eq!(sent.load(Relaxed), 1);
}

#[test]
fn a_line_ending_may_arrive_in_parts() {
    for pieces in [
        &["v\r", "\nC\r", "\n1\r\r", "\n2\r"][..],
        &["v\r", "\r", "\nC\r\r\n1\r", "\r\n2"],
    ] {
        let port = Port {
            pieces: pieces.iter().map(|piece| piece.as_bytes()).collect(),
            sent: &AtomicUsize::new(0),
        };
        let mut reader =
            Reader::new(Input::reader("port", port), &Options::new(), &select("v")).unwrap();
        assert!(reader.rows().map(|row| row.unwrap().line()).eq([3, 4]));
    }
}

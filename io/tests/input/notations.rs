//! Footnotes, parentheses, times and units, in the columns that are asked for.

use winsor_io::table::{ErrorKind, Options};

use crate::support::{assert_reads, gathered, notes, read, select, streamed};

#[test]
fn a_requested_column_may_use_notations() {
    assert_reads(&[
        ("v\n52.7*\n48.2#\n3 **\n4\n", "v", "52.7 48.2 3 4"),
        ("v\n(123)\n\"(1,234.5)\"\n7\n", "v", "-123 -1234.5 7"),
        (
            "v\n1:02.35\n1:02:03\n58.2\n-0:01\n",
            "v",
            "62.35 3723 58.2 -1",
        ),
        ("k;v\na;1:02,350\nb;59,5\n", "v", "62.35 59.5"),
        ("v\n12.5%\n-1.5 %\nNA\n", "v", "12.5 -1.5 _"),
        (
            "v\n\"$1,234.50\"\n($20.25)\n$(1)\n-$2\n$-3\n",
            "v",
            "1234.5 -20.25 -1 -2 -3",
        ),
        ("k;v\na;1.234,5 €\nb;2 €\n", "v", "1234.5 2"),
        ("k,v\na,12 ms\nb,1e3ms\nc,inf\n", "v", "12 1000 inf"),
        ("v,w\n2 m3/h,CHF 5\n", "v|w", "2|5"),
        ("k,v\n,s\na,12ms\n", "v", "12"),
        ("12ms\n15ms\n", "1", "12 15"),
        ("k,1st\na,5\n", "1st", "5"),
        ("v\n7.25-\n3\n", "v", "-7.25 3"),
        ("v\n$7.25-\n$3\n", "v", "-7.25 3"),
        ("v\n1\n.\n***\n", "v", "1 _ _"),
    ]);
}

#[test]
fn every_value_must_carry_the_same_unit() {
    for (file, line) in [
        ("v\n12ms\n15ms\n1.2s\n", 4),
        ("v\n1.2s\n12ms\n15ms\n", 2),
        ("v\n5%\n6%\n0.07\n", 4),
        ("v\n1O\n11\n12\n", 2),
        ("v\n$5\n$6\n€7\n", 4),
        ("v\n5 mW\n6 mW\n7 MW\n", 4),
        (&format!("v\n{}5\n", "5kg\n".repeat(500)), 502),
        (&format!("k,v\n{}a,5kg\na,5\n", "a,\n".repeat(500)), 503),
    ] {
        let error = read(file, &Options::new(), &select("v")).unwrap_err();
        assert_eq!(
            (error.kind(), error.line()),
            (ErrorKind::BadCell, Some(line)),
            "{file}"
        );
    }
}

#[test]
fn a_sentinel_needs_no_unit() {
    let options = Options::new().missing("-999");
    assert_eq!(
        read("v\n-999.0\n-999.0\n5 kg\n", &options, &select("v")).unwrap(),
        "_ _ 5"
    );
}

#[test]
fn to_one_who_skips_bad_cells_a_unit_among_plain_numbers_is_noise() {
    let (file, options) = ("v\n12x\n13x\n5\n", Options::new().skip_bad(true));
    assert_eq!(read(file, &options, &select("v")).unwrap(), "? ? 5");
    assert_eq!(streamed(file, &options, &select("v")).unwrap(), "? ? 5");
}

#[test]
fn each_notation_gets_one_note() {
    let file = "a,b,c,d\n1*,(2),5%,1:00\n2*,(3)*,6%,2:00\n";
    let found = gathered(file, &Options::new(), &select("a..d")).unwrap();
    assert!(found.notes.iter().all(|note| !note.is_warning()));
    let notes = notes(&found);
    for word in ["footnote", "parentheses", "unit \"%\"", "seconds"] {
        assert_eq!(notes.matches(word).count(), 1, "{word} in {notes}");
    }
}

//! Groups, their samples and their notes.

use std::sync::Mutex;

use proptest::prelude::*;
use winsor_engine::{Accumulator, Values};
use winsor_io::{
    internals::Gathered,
    number::{Decimal, Number},
    table::{ErrorKind, Input, Options, Reader, Selection},
};

use crate::{
    dialects::config,
    support::{encoded, gather, gathered, input, notes, select, shown},
};

fn listed(gathered: &mut Gathered) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for (group, nth, samples) in gathered.take_samples() {
        let lead = if nth == 0 {
            lines.push(Vec::from_iter(gathered.key(group)).join("/"));
            ": "
        } else {
            "|"
        };
        lines[group].extend([lead, &shown(&samples).join(" ")]);
    }
    lines
}

fn samples(texts: &[&str]) -> Accumulator {
    let mut samples = Accumulator::default();
    texts
        .iter()
        .for_each(|text| samples.push(&text.parse::<Number>().unwrap().into()));
    samples
}

#[test]
fn keys_are_text_in_order_of_first_appearance() {
    let file = "a,b,v,on\n007,x,1,y\n7,x,2,y\n 007 ,x,,y\nNA,,3,y\n00,7x,4,y\n8,x,bad,n\n";
    let selection = select("v").key("a..b").filter("on", "y");
    let mut found = gathered(file, &Options::new().missing("7"), &selection).unwrap();
    assert_eq!(
        listed(&mut found),
        ["007/x: 1 _", "7/x: 2", "NA/: 3", "00/7x: 4"]
    );
    assert_eq!(found.key_names, ["a", "b"]);
}

#[test]
fn no_rows_make_one_group_without_keys_and_none_with() {
    assert_eq!(
        listed(&mut gathered("id,v\n", &Options::new(), &select("v")).unwrap()),
        [": "]
    );
    assert!(
        gathered("id,v\n", &Options::new(), &select("v").key("id"))
            .unwrap()
            .take_samples()
            .next()
            .is_none()
    );
}

#[test]
fn each_file_has_its_own_form() {
    let second = encoded("Title\nw;V;id\n7;1,500;é\n8;2,0;b\n", "windows-1252");
    let files: [&[u8]; 2] = ["id,v\né,1.5\n".as_bytes(), &second];
    let both = |selection: Selection| {
        gather(
            files.map(|file| Ok(input(file))),
            &Options::new(),
            &selection,
        )
    };
    assert_eq!(
        listed(&mut both(select("v").key("id")).unwrap()),
        ["é: 1.5 1.5", "b: 2"]
    );
    assert_eq!(
        listed(&mut both(select("").key("id")).unwrap()),
        ["é: 1.5 1.5|7", "b: 2|8"]
    );

    let files = ["a,b\n1,2\n", "a,x,b\n1,2,3\n"].map(|file| Ok(input(file.as_bytes())));
    assert_eq!(
        gather(files, &Options::new(), &select("a..b"))
            .unwrap_err()
            .kind(),
        ErrorKind::Column
    );
}

#[test]
fn samples_take_the_narrowest_type() {
    assert_eq!(
        samples(&["0", "-327.68", "20.00"]).list.values,
        Values::I16(vec![0, -32768, 2000])
    );
    assert_eq!(
        samples(&["400", "0.01"]).list.values,
        Values::I32(vec![40000, 1])
    );
    assert_eq!(
        samples(&["1e16", "1"]).list.values,
        Values::I64(vec![10_000_000_000_000_000, 1])
    );
    assert_eq!(
        samples(&["1e300", "25e299"]).list.values,
        Values::I16(vec![10, 25])
    );
    assert_eq!(
        shown(&samples(&["-inf", "0.1", "1e30"])),
        ["-inf", "0.1", "1000000000000000000000000000000"]
    );
    assert_eq!(
        samples(&["0.1", "inf", "1e40", "2"]).list.values,
        Values::F64(vec![0.1, f64::INFINITY, 1e40, 2.0])
    );
}

#[test]
fn only_the_group_that_needs_floats_gets_them() {
    let mut found = gathered(
        "id,v\na,0.1\nb,0.1\nb,1e40\n",
        &Options::new(),
        &select("v").key("id"),
    )
    .unwrap();
    assert_eq!(listed(&mut found), ["a: 0.1", "b: 1e-1 1e40"]);
    assert!(notes(&found).contains("too many digits to be exact in 1 group"));
}

#[test]
fn suspicious_values_and_rows_earn_a_warning() {
    let warnings = |file: &str| {
        let (options, selection) = (Options::new(), select(""));
        let warnings = notes(&gathered(file, &options, &selection).unwrap());
        let mut reader = Reader::new(input(file.as_bytes()), &options, &selection).unwrap();
        assert!(reader.rows().all(|row| row.is_ok()));
        let streamed: String = reader
            .take_notes()
            .iter()
            .map(|note| format!("{note}\n"))
            .collect();
        assert_eq!(streamed, warnings);
        warnings
    };
    assert!(warnings("v\n-inf\n-999\n-499\n").contains("-999 in 1 cell,"));
    assert_eq!(warnings("v\n-500\n-999\n-20\n"), "");
    assert_eq!(warnings("v\n-999\n-20\n-500\n"), "");
    assert!(warnings("v\n1\n-999.0\n2\n-999\n").contains("-999 in 2 cells"));
    assert!(warnings("v\n1013.2\n9999.9\n").contains("--na 9999.9"));
    assert_eq!(warnings("v\n997\n998\n999\n"), "");
    assert_eq!(warnings("v\n-999\n-1200\n"), "");
    assert!(warnings("a,b\n1,1O\n2,2\n3,3\n").contains("column \"b\" is left out"));
}

#[test]
fn progress_counts_up_to_the_size_of_the_file() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/progress.csv");
    std::fs::write(path, "1\n".repeat(50_000)).unwrap();
    let seen = Mutex::new(Vec::new());
    let input = Input::path(path)
        .unwrap()
        .on_progress(|read, total| seen.lock().unwrap().push((read, total)));
    gather([Ok(input)], &Options::new(), &Selection::new()).unwrap();
    let seen = seen.into_inner().unwrap();
    assert!(seen.is_sorted() && seen[0].0 < 100_000);
    assert_eq!(seen.last(), Some(&(100_000, Some(100_000))));
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn samples_keep_their_values_in_any_order(parts in prop::collection::vec((any::<i64>(), 0..64_u32, -14..14), 1..8)) {
        let decimals: Vec<_> = parts.iter().map(|&(bits, shift, exponent)| Decimal::new((bits >> shift).into(), exponent)).collect();
        let (mut forward, mut backward) = (Accumulator::default(), Accumulator::default());
        decimals.iter().for_each(|&decimal| forward.push(&Number::Exact(decimal).into()));
        decimals.iter().rev().for_each(|&decimal| backward.push(&Number::Exact(decimal).into()));

        let exponent = decimals.iter().filter(|d| d.mantissa() != 0).map(|d| d.normalized().exponent()).min().unwrap_or(0);
        let is_exact = decimals.iter().all(|decimal| decimal.scaled_to(exponent).is_some());
        let show = |&d: &Decimal| if is_exact { d.normalized().to_string() } else { format!("{:e}", Number::Exact(d).to_f64()) };
        prop_assert_eq!(shown(&forward), decimals.iter().map(show).collect::<Vec<_>>());
        prop_assert_eq!(shown(&backward), decimals.iter().rev().map(show).collect::<Vec<_>>());
        prop_assert_eq!([forward.list.exponent(), backward.list.exponent()], [if is_exact { exponent } else { 0 }; 2]);
        prop_assert_eq!(std::mem::discriminant(&forward.list.values), std::mem::discriminant(&backward.list.values));
    }
}

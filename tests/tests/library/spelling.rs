//! Parameters as text: the examples that the random spellings do not pin down.

use winsor_core::{Cut, Error, Method, Prob, Rounding, tails};
use winsor_tests::check::check_spelling;

fn cut(text: &str) -> Cut {
    text.parse().expect("a valid cut")
}

#[test]
fn every_short_text_is_read_as_the_oracle_reads_it() {
    let mut texts = vec![String::new()];
    for _ in 0..5 {
        let longer = |text: &String| {
            "015.:%pN "
                .chars()
                .map(|next| format!("{text}{next}"))
                .collect::<Vec<_>>()
        };
        texts.iter().for_each(|text| check_spelling(text));
        texts = texts.iter().flat_map(longer).collect();
    }
    texts.iter().for_each(|text| check_spelling(text));
}

#[test]
fn methods_go_by_name_or_number() {
    for (number, &method) in (1..).zip(Method::ALL) {
        assert_eq!(format!(" {method} ").to_uppercase().parse(), Ok(method));
        assert_eq!(
            number.to_string().parse().ok(),
            (number <= 9).then_some(method)
        );
    }
}

#[test]
fn a_refusal_says_what_to_write() {
    for (text, hint) in [
        ("10", "write 10% or n10"),
        ("1", "write 1% or n1"),
        ("2.5", "did you mean 2.5%?"),
        ("2.5%:97.5%", "written p2.5:p97.5"),
        (
            "60%",
            "60% below and 60% above, which leaves nothing; percentile limits are written p5:p95",
        ),
        (
            "5:95",
            "write p5:p95 for percentile limits, 5%:95% for shares or n5:n95",
        ),
        ("p95:p5", "must come first"),
        ("p5", "give both"),
        ("n1:10%", "of one kind"),
        ("n1.5", "not a possible count"),
        ("-5%", "not a plain number"),
        ("", "a cut is"),
        ("p0:p101", "101 is not between 0 and 100"),
        ("0.00000000001%", "too many digits"),
    ] {
        let message = text.parse::<Cut>().expect_err(text).to_string();
        assert!(message.contains(hint), "{text}: {message}");
    }
}

#[test]
fn cuts_print_in_their_shortest_form() {
    let third = Prob::ratio(2, 6);
    for (cut, text) in [
        (cut("0.10:10%"), "10%"),
        (cut("0:.125"), "0%:12.5%"),
        (cut("n2:n2"), "n2"),
        (cut("n0:n1").with_method(Method::Lower), "n0:n1"),
        (cut("p50:p50").with_method(Method::Hazen), "p50:p50 (hazen)"),
        (
            cut("5%").with_rounding(Rounding::HalfEven),
            "5% (rounded half to even)",
        ),
        (Cut::shares(third, Prob::ratio(1, 0)), "(100/3)%:(1/0)%"),
    ] {
        assert_eq!(cut.to_string(), text);
    }
}

#[test]
fn the_fewest_to_cut_is_where_each_tail_first_has_a_sample() {
    for text in ["10%", "3%:40%", "12.5%:7%", "33%", "50%", "50%:10%"] {
        let cuts_both = |&count: &usize| {
            tails(&mut vec![0_u8; count], cut(text))
                .is_ok_and(|tails| tails.below().min(tails.above()) > 0)
        };
        assert_eq!(
            cut(text).fewest_to_cut(),
            (1..100).find(cuts_both),
            "{text}"
        );
    }
    let others = ["0%:20%", "0%", "n1", "p5:p95"]
        .map(cut)
        .map(Cut::fewest_to_cut);
    assert_eq!(others, [Some(5), Some(0), None, None]);
}

#[test]
fn sigma_clipping_first_cuts_from_its_fewest() {
    // The mean of these is 1, and none of their number has a sample further from the median.
    let furthest = |count: usize| {
        let at_median = (count / 2 + 1).min(count - 1);
        let mut samples = vec![0_u8; at_median];
        samples.resize(count - 1, 1);
        samples.push(at_median as u8 + 1);
        samples
    };
    let cuts = |samples: &mut [u8], cut| {
        tails(samples, cut).map_or(true, |tails| tails.below() + tails.above() > 0)
    };
    for hundredths in 0..700 {
        let cut = Cut::sigma_clip(hundredths, 100);
        let first = (1..100).find(|&count| cuts(&mut furthest(count), cut));
        assert_eq!(cut.fewest_to_cut(), first, "{cut}");
    }
    for digits in 0..5_u32.pow(7) {
        let mut samples = [0, 1, 2, 3, 4, 5, 6].map(|at| (digits / 5_u32.pow(at) % 5) as u8);
        assert!(!cuts(&mut samples, cut("sigma:3")), "{samples:?}");
    }
    let fewest = |top, bottom| Cut::sigma_clip(top, bottom).fewest_to_cut();
    assert_eq!([fewest(3, 1), fewest(3, 0)], [Some(8), None]);
    assert_eq!(fewest(u32::MAX, u32::MAX), Some(3));
    assert!(fewest(u32::MAX, 1) >= Some(u32::MAX as usize));
}

#[test]
fn a_standard_error_is_refused_without_samples() {
    let refused = Err(Error::NoStandardError);
    let found = ["10%", "n9", "50%", "p5:p95"]
        .map(cut)
        .map(Cut::check_has_standard_error);
    assert_eq!(found, [Ok(()), Ok(()), refused, refused]);
}

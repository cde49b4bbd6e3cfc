//! Every short input over a small alphabet, and every small parameter.

use winsor_core::{Extended, Method};
use winsor_tests::check::{CodePath, Query, ROUNDINGS, Subject, check_batch, check_views};
use winsor_tests::oracle::{Cut, Ratio};

/// Every sequence of at most `longest` letters.
fn sequences<T: Copy>(alphabet: &[T], longest: u32) -> impl Iterator<Item = Vec<T>> {
    let base = alphabet.len();
    (0..=longest).flat_map(move |len| {
        let letter = move |number: usize, place| alphabet[number / base.pow(place) % base];
        (0..base.pow(len)).map(move |number| (0..len).map(|place| letter(number, place)).collect())
    })
}

#[test]
fn every_rank_of_every_short_sequence() {
    let paths = CodePath::all();
    for data in sequences(&[-1_i16, 0, 1], 7) {
        let queries: Vec<Query> = (0..=data.len()).map(Query::Select).collect();
        check_batch(&data, &queries, &paths);
        check_views(&data, &queries, &CodePath::backends(), data.len() / 2, 2);
    }
}

#[test]
fn the_middle_of_every_sequence_of_bits_around_the_length_of_a_network() {
    for data in sequences(&[-0.0_f64, 0.0], 11) {
        let queries = [0, data.len() / 2].map(Query::Select);
        check_batch(&data, &queries, &CodePath::backends());
    }
}

#[test]
fn every_statistic_of_every_short_sequence() {
    fn check<T: Subject>(alphabet: &[T], longest: u32) {
        let mut queries = vec![
            Query::Min,
            Query::Max,
            Query::Median,
            Query::Mad,
            Query::Sum,
        ];
        queries.extend([Query::StdDev, Query::Iqr(Method::Linear)]);
        let between = Cut::Between(Ratio(1, 4), Ratio(2, 3), Method::Linear);
        for cut in [
            Cut::Counts(1, 0),
            Cut::Counts(1, 1),
            between,
            Cut::MadFences(Ratio(5000, 7413)),
        ] {
            let of_cut = [
                Query::WinsorizedMean,
                Query::WinsorizedVariance,
                Query::Winsorize,
                Query::Judge,
            ];
            queries.extend(of_cut.map(|query| query(cut)));
        }
        for data in sequences(alphabet, longest) {
            check_batch(&data, &queries, &CodePath::backends()[..1]);
        }
    }
    check(&[i8::MIN, -1, 2, i8::MAX], 5);
    check(
        &[
            f32::NEG_INFINITY,
            -0.0,
            0.0,
            f32::MAX,
            f32::INFINITY,
            f32::NAN,
        ],
        4,
    );
    let finite = |value| Extended::new(value).unwrap();
    check(
        &[
            Extended::NEG_INFINITY,
            finite(-3),
            finite(0),
            Extended::INFINITY,
        ],
        4,
    );
}

#[test]
fn the_midpoint_of_every_pair_of_edges() {
    macro_rules! check {
        ($float:ty) => {
            let least = <$float>::MIN_POSITIVE;
            let edges = [
                0.0,
                least,
                2.0 * least,
                1.0,
                3.0,
                <$float>::MAX / 2.0,
                <$float>::MAX,
            ];
            let near = edges.map(|edge| [edge.next_down(), edge, edge.next_up()]);
            let signed = near.as_flattened().iter().flat_map(|&edge| [edge, -edge]);
            for data in sequences(&Vec::from_iter(signed), 2) {
                check_batch(&data, &[Query::Median], &CodePath::backends());
            }
        };
    }
    check!(f32);
    check!(f64);
}

/// Floats of like sizes are interpolated in 128 bits, and others in limbs. The gaps between their
/// exponents cross that threshold for each denominator, with the longest significands.
#[test]
fn a_quantile_between_floats_of_every_gap() {
    macro_rules! check {
        ($float:ty) => {
            let queries = [
                Query::Quantile(Ratio(1, 2), Method::Linear),
                Query::Quantile(Ratio(19, 100), Method::Linear),
                Query::Quantile(Ratio(126, 127), Method::Linear),
                Query::Quantile(Ratio(1, u32::MAX), Method::Linear),
                Query::Quantile(Ratio(u32::MAX - 1, u32::MAX), Method::Linear),
                Query::Quantile(Ratio(3 << 30, u32::MAX), Method::NormalUnbiased),
            ];
            let (least, long) = (<$float>::from_bits(1), <$float>::next_down(2.0));
            let highest = <$float>::MAX / (1_u128 << 110) as $float;
            for small in [least, long * <$float>::MIN_POSITIVE, 1.0, long, highest] {
                for gap in 0..=110 {
                    let large = small * (1_u128 << gap) as $float;
                    let pairs = [
                        [small, large],
                        [-large, small],
                        [-large, -small],
                        [-large, 0.0],
                    ];
                    for data in pairs {
                        check_batch(&data, &queries, &CodePath::backends()[..2]);
                    }
                }
            }
        };
    }
    check!(f32);
    check!(f64);
}

/// The gaps between squares all differ, so a wrong rank or weight gives a wrong value.
fn squares(len: usize) -> Vec<i32> {
    (1..=len as i32).map(|root| root * root).collect()
}

#[test]
fn every_method_at_every_twenty_fourth() {
    for len in 1..=13 {
        let at = |method| (0..=25).map(move |part| Query::Quantile(Ratio(part, 24), method));
        let queries: Vec<Query> = Method::ALL.iter().copied().flat_map(at).collect();
        check_batch(&squares(len), &queries, &CodePath::backends()[..2]);
    }
}

#[test]
fn every_pair_of_small_tails() {
    for len in 1..=7 {
        let mut cuts = Vec::new();
        for (low, high) in (0..=7).flat_map(|low| (0..=7).map(move |high| (low, high))) {
            cuts.push(Cut::Counts(low as usize, high as usize));
            let (low, high) = (Ratio(low, 6), Ratio(2 * high, 12));
            cuts.push(Cut::Between(low, high, Method::Linear));
            cuts.extend(ROUNDINGS.map(|rounding| Cut::Shares(low, high, rounding)));
        }
        let of_cut = |cut| [Query::Tails(cut), Query::TrimmedMeanVariance(cut)];
        let queries: Vec<Query> = cuts.into_iter().flat_map(of_cut).collect();
        check_batch(&squares(len), &queries, &CodePath::backends()[..1]);
    }
}

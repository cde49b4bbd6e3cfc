//! Fences at the ends of each type's range, and between its smallest values.

use winsor_core::{Cut, Error, Extended, Method, tails, winsorize, winsorized_mean};
use winsor_tests::check::{CodePath, Query, Subject, check_batch, check_counted, check_weighted};
use winsor_tests::oracle::{self, Ratio};

/// The least and the greatest reach, and one that fills both of its words.
fn queries(method: Method) -> impl Iterator<Item = Query> {
    let reaches = [(1, u32::MAX), (u32::MAX, 1), (u32::MAX - 1, u32::MAX)];
    let cuts = reaches.into_iter().flat_map(move |(numerator, per)| {
        let k = Ratio(numerator, per);
        [oracle::Cut::MadFences(k), oracle::Cut::IqrFences(k, method)]
    });
    cuts.flat_map(|cut| {
        [Query::TrimmedMean, Query::WinsorizedMean, Query::Tails].map(|query| query(cut))
    })
}

#[test]
fn the_widest_fences_fit() {
    fn check<T: Subject>([low, middle, high]: [T; 3]) {
        let mut queries = Vec::from_iter(queries(Method::NormalUnbiased));
        let variances = queries.clone().into_iter().filter_map(|query| match query {
            Query::Tails(cut) => Some(Query::WinsorizedVariance(cut)),
            _ => None,
        });
        queries.extend(variances);
        let [least, most] = T::ENDS;
        let samples = [least, low, low, middle, high, high, high, most];
        check_batch(&samples, &queries, &CodePath::backends());
        check_counted(&samples.map(|sample| (sample, (1 << 60) - 1)), &queries);
        let weighted = Vec::from_iter(self::queries(Method::AveragedInvertedCdf));
        check_weighted(&samples.map(|sample| (sample, (1 << 124) - 1)), &weighted);
    }
    let finite = |units| Extended::new(units).unwrap();
    check([i128::MIN + 1, 1, i128::MAX - 1].map(finite));
    check([f64::MIN, f64::from_bits(1), f64::MAX]);
    check([-1.0, 0.0, 2.0].map(|units| units * f64::from_bits(1)));
}

#[test]
fn a_fence_beyond_an_integer_type_is_given_as_its_end() {
    let tails = tails(&mut [0_u8, 10, 130, 250, 255], Cut::mad_fences(1, 1)).unwrap();
    assert_eq!(tails.low_limit(), Ok(0.into()));
    assert_eq!(tails.high_limit(), Ok(255.into()));
    assert_eq!((tails.below(), tails.above()), (0, 0));
}

#[test]
fn an_infinity_that_is_clamped_beyond_the_range_does_not_wrap() {
    let finite = |units| Extended::new(units).unwrap();
    let mut samples = [Extended::INFINITY; 5];
    samples[..4].copy_from_slice(&[1, 2, 3, 4].map(|units| finite(units << 124)));
    let cut = Cut::iqr_fences(100, 1, Method::Linear);
    assert_eq!(
        winsorized_mean(&mut samples.clone(), cut),
        Err(Error::Overflow)
    );
    winsorize(&mut samples, cut).unwrap();
    assert_eq!(samples[4], finite(i128::MAX - 1));
}

#[test]
fn equal_reaches_are_equal_cuts() {
    assert_eq!("mad:2.5".parse(), Ok(Cut::mad_fences(25, 10)));
    assert_ne!(Cut::mad_fences(3, 1), Cut::iqr_fences(3, 1, Method::Linear));
    assert_eq!(Cut::mad_fences(3, 0).check(), Err(Error::InvalidRatio));
}

//! Documented corners that random scenarios do not reach.

use winsor_core::{
    BufferedWindow, Cut, Error, Exact, Extended, Fraction, Method, Prob, Rounding, View, mean,
    quantile, quantiles, quantiles_into, select, trimmed_mean, window_buffer_len,
};
use winsor_tests::check::{CodePath, Query, Subject, check_batch};
use winsor_tests::oracle::{self, Ratio};

#[test]
fn shares_and_probabilities_are_not_floats() {
    let mut hundred: Vec<i32> = (1..=100).collect();
    let seventh = quantile(&mut hundred, Prob::percent(7), Method::InvertedCdf);
    assert_eq!(seventh, Ok(Exact::from(7)));
    let low_side = Cut::shares(Prob::percent(29), Prob::percent(0));
    assert_eq!(trimmed_mean(&mut hundred, low_side), Ok(Exact::from(65)));
}

/// Extreme samples with the largest denominators fill every limb that the library sets aside.
#[test]
fn the_widest_statistics_fit() {
    fn check<T: Subject>(extremes: [T; 3]) {
        let part = |numerator| Ratio(numerator, u32::MAX);
        let between = oracle::Cut::Between(part(1 << 28), part(15 << 28), Method::NormalUnbiased);
        let shares = oracle::Cut::Shares(part(1), Ratio(1, u32::MAX - 1), Rounding::Floor);
        let queries = [
            Query::WinsorizedMean(between),
            Query::WinsorizedVariance(between),
            Query::TrimmedMeanVariance(shares),
            Query::TrimmedMeanSe(shares),
            Query::MadNormal,
        ];
        for repeats in [4, 5, 1000] {
            check_batch(&extremes.repeat(repeats), &queries, &CodePath::backends());
        }
    }
    check([i8::MIN, 1, i8::MAX]);
    check([i16::MIN, 1, i16::MAX]);
    check([0, 1, u32::MAX]);
    check([0, 1, u64::MAX]);
    check([i128::MIN, 1, i128::MAX]);
    check([f32::MIN, f32::from_bits(1), f32::MAX]);
    check([f64::MIN, f64::from_bits(1), f64::MAX]);
}

#[test]
fn ranks_and_counts_beyond_32_bits_do_not_wrap() {
    let Ok(beyond) = usize::try_from(1_u64 << 32) else {
        return;
    };
    assert_eq!(select(&mut [1_i32, 2], beyond), Err(Error::RankOutOfRange));
    assert_eq!(
        trimmed_mean(&mut [1_i32, 2], Cut::count(beyond)),
        Err(Error::NothingLeft)
    );

    // The pages are never touched, so this takes no memory.
    let half = vec![0_u8; beyond / 2];
    assert_eq!(
        View::ring(&half, &half).median(),
        Err(Error::TooManySamples)
    );
}

#[test]
fn impossible_layouts_are_refused() {
    let frames = [1_i16, 2, 3, 4, 5];
    for (channel, channels) in [(0, 0), (2, 2), (usize::MAX, 1)] {
        assert_eq!(
            View::channel(&frames, channel, channels).min(),
            Err(Error::InvalidLayout)
        );
    }
    assert_eq!(View::channel(&frames, 0, 2).max(), Ok(5));
    assert_eq!(
        View::channel(&frames, 1, 2).select(2),
        Err(Error::RankOutOfRange)
    );
    assert_eq!(View::channel(&frames, 1, usize::MAX).max(), Ok(2));
    assert_eq!(View::channel(&frames, 5, 6).max(), Err(Error::Empty));

    for (size, len) in [
        (0, 10),
        (65_536, window_buffer_len(65_536)),
        (9, window_buffer_len(9) - 1),
    ] {
        let window = BufferedWindow::new(vec![0_i16; len], size);
        assert_eq!(window.err(), Some(Error::InvalidLayout), "{size} in {len}");
    }

    let refused = quantiles_into(&mut [1.0_f64], &[Prob::percent(5)], Method::Linear, &mut []);
    assert_eq!(refused, Err(Error::InvalidLayout));
    assert_eq!(
        quantiles::<f64, 0>(&mut [], [], Method::Linear),
        Err(Error::Empty)
    );
    assert_eq!(
        quantiles(&mut [f64::NAN], [], Method::Linear),
        Err(Error::Nan)
    );
}

#[test]
fn the_largest_window_wraps_around() {
    const SIZE: i32 = 65_535;
    let buffer = vec![0_i32; window_buffer_len(SIZE as usize)];
    let mut window = BufferedWindow::new(buffer, SIZE as usize).unwrap();
    (0..SIZE + 10).for_each(|sample| window.push(sample));
    window.push_missing();
    assert!(window.sorted().iter().copied().eq(11..SIZE + 10));
    assert_eq!(window.span(), SIZE as usize);
    assert_eq!(window.into_buffer().len(), window_buffer_len(SIZE as usize));
}

#[test]
fn equal_parameters_are_equal_however_written() {
    assert_eq!(Prob::percent(25), Prob::ratio(1 << 29, 1 << 31));
    assert_ne!(
        Prob::ratio(u32::MAX - 1, u32::MAX),
        Prob::ratio(u32::MAX - 2, u32::MAX - 1)
    );
    assert_eq!(Prob::ratio(1, 0), Prob::ratio(1, 0));
    assert_ne!(Prob::ratio(0, 0), Prob::ratio(1, 2));
    assert_eq!(Cut::percent(10), Cut::share(Prob::ratio(1, 10)));
    assert_eq!(Cut::count(1).with_rounding(Rounding::Ceil), Cut::count(1));
}

#[test]
fn methods_have_numpys_names_in_the_order_of_their_types() {
    let names: Vec<&str> = Method::ALL.iter().map(|method| method.name()).collect();
    assert_eq!(
        names.join(" "),
        "inverted_cdf averaged_inverted_cdf closest_observation interpolated_inverted_cdf hazen \
         weibull linear median_unbiased normal_unbiased lower higher nearest midpoint"
    );
    assert_eq!(Method::default(), Method::Linear);
}

#[test]
fn extended_keeps_the_ends_of_its_range_for_the_infinities() {
    assert_eq!([i128::MIN, i128::MAX].map(Extended::new), [None; 2]);
    assert_eq!(
        [Extended::NEG_INFINITY, Extended::INFINITY].map(|end| end.finite()),
        [None; 2]
    );
    for end in [i128::MIN, i128::MAX] {
        assert_eq!(
            Fraction::from(end).round::<Extended>(),
            Err(Error::Overflow)
        );
    }
}

#[test]
fn powers_of_ten_beyond_any_float_saturate() {
    let two = Fraction::from(2);
    assert_eq!(two.sqrt_times_ten_to(i32::MAX), Ok(f64::INFINITY));
    assert_eq!(two.sqrt_times_ten_to(i32::MIN), Ok(0.0));
    assert_eq!(
        two.decimal().times_ten_to(i32::MIN).places(2).to_string(),
        "0.00"
    );
}

#[test]
fn results_default_to_zero_and_debug_exactly() {
    assert_eq!(Fraction::default(), Fraction::from(0));
    assert_eq!(Exact::default(), Exact::from(0_i8));
    assert_eq!(format!("{:?}", mean(&[1_u8, 2])), "Ok(3/2)");
    let ends = [
        Extended::NEG_INFINITY,
        Extended::from(7),
        Extended::INFINITY,
    ];
    assert_eq!(format!("{ends:?}"), "[-inf, 7, inf]");
}

//! Fixed limits of any scale, among integers of any type and scale, against big fractions.

use num_bigint::{BigInt, Sign};
use num_rational::BigRational;
use proptest::{prelude::*, test_runner::RngSeed};
use winsor_core::Error;
use winsor_engine::number::Packed;
use winsor_engine::{Column, DataCut, Samples, Statistic, Tally, Value};

fn rational(value: &Value) -> BigRational {
    let (fraction, exponent) = value.to_fraction().expect("it is exact");
    let (negative, [numerator, denominator]) = fraction.parts();
    let sign = if negative { Sign::Minus } else { Sign::Plus };
    let numerator = BigInt::from_slice(sign, numerator);
    BigRational::new(numerator, BigInt::from_slice(Sign::Plus, denominator))
        * whole(10).pow(exponent)
}

fn whole(number: usize) -> BigRational {
    BigInt::from(number).into()
}

fn mean(values: &[BigRational]) -> Result<BigRational, Error> {
    let sum: BigRational = values.iter().sum();
    (!values.is_empty())
        .then(|| sum / whole(values.len()))
        .ok_or(Error::NothingLeft)
}

fn variance(values: &[BigRational]) -> Result<BigRational, Error> {
    let mean = mean(values)?;
    let squares: BigRational = values.iter().map(|value| (value - &mean).pow(2)).sum();
    (values.len() > 1)
        .then(|| squares / whole(values.len() - 1))
        .ok_or(Error::TooFewSamples)
}

fn mantissa() -> impl Strategy<Value = i64> {
    let near_ends =
        prop::sample::select(vec![32_767, 327_675, 32_768, -32_768, -327_685, i64::MAX]);
    prop_oneof![6 => -60_i64..60, 1 => near_ends, 1 => any::<i32>().prop_map(i64::from), 1 => any::<i64>()]
}

/// `None` is an infinity.
fn limit() -> impl Strategy<Value = Option<Packed>> {
    let exponent = prop_oneof![3 => -2..2, 1 => -22..24];
    prop::option::weighted(
        0.85,
        (mantissa(), exponent).prop_map(|(m, e)| Packed::Short(m, e)),
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_result_is_that_of_the_true_limits(
        mantissas in prop_oneof![
            prop::collection::vec(-9_i64..9, 1..9),
            prop::collection::vec(mantissa(), 1..5),
        ],
        exponent in -2..3,
        mut limits in [limit(), limit()],
    ) {
        let exact = |number: Packed| rational(&number.into());
        if limits[1].is_some() && limits[0].map(exact) > limits[1].map(exact) {
            limits.reverse();
        }
        let [low, high] = limits.map(|limit| limit.map(exact));
        let ends = [f64::NEG_INFINITY, f64::INFINITY].map(Packed::Float);
        let cut = DataCut::at([0, 1].map(|side| limits[side].unwrap_or(ends[side]))).unwrap();
        prop_assert_eq!(cut.to_string().parse::<DataCut>().unwrap().to_string(), cut.to_string());

        let numbers = Vec::from_iter(mantissas.iter().map(|&own| Packed::Short(own, exponent)));
        let values = Vec::from_iter(numbers.iter().copied().map(exact));
        let raised = |value: &BigRational| low.clone().filter(|low| value < low);
        let lowered = |value: &BigRational| high.clone().filter(|high| value > high);
        let moved = |value: &BigRational| raised(value).or(lowered(value));
        let kept = Vec::from_iter(values.iter().filter(|own| moved(own).is_none()).cloned());
        let clamped = Vec::from_iter(values.iter().map(|own| moved(own).unwrap_or(own.clone())));
        let tails = [values.iter().filter_map(raised).count(), values.iter().filter_map(lowered).count()];

        let pairs = Vec::from_iter(mantissas.iter().map(|&own| (own, 1)));
        let sources: [&mut dyn Samples; 2] =
            [&mut Column::from_iter(numbers), &mut Tally::new(pairs, exponent).unwrap()];
        for samples in sources {
            prop_assert_eq!(samples.limits(cut).unwrap().tails, tails.map(|size| size as u128));
            for (statistic, wanted) in [
                (Statistic::TrimmedMean(cut), mean(&kept)),
                (Statistic::WinsorizedMean(cut), mean(&clamped)),
                (Statistic::WinsorizedVariance(cut), variance(&clamped)),
            ] {
                let found = samples.answer(&statistic, 0).map(|value| rational(&value));
                prop_assert_eq!(found, wanted, "{}", statistic);
            }
        }
        let mut pairs = Vec::from_iter(mantissas.iter().map(|&own| (own, 3_u128 << 90)));
        let weighted = cut.weighted_winsorized_mean(&mut pairs, exponent).unwrap();
        prop_assert_eq!(Ok(rational(&weighted)), mean(&clamped));
    }
}

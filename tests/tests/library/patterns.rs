//! Every named pattern on every sample type, at lengths around each threshold of the library.

use winsor_core::internals::{Backend, count_work};
use winsor_core::{Error, Sample, View, median, select, sum};
use winsor_tests::check::{CodePath, Query, SampleType, Subject, Tape, check_batch};
use winsor_tests::oracle::{Cut, Ratio};
use winsor_tests::patterns::{Pattern, Rng};

/// Checks `rounds` lengths on each pair of type and pattern, so that each type, and each pattern,
/// meets each of `lengths`.
fn check_grid(lengths: &[usize], rounds: usize) {
    for (row, sample_type) in SampleType::ALL.iter().enumerate() {
        for (column, &pattern) in Pattern::ALL.iter().enumerate() {
            for round in 0..rounds {
                let len = lengths[((row + column) * rounds + round) % lengths.len()];
                let seed = (row << 24 | column << 16 | len) as u64;
                (sample_type.check_pattern)(pattern, len, &mut Tape::seeded(seed, 512));
            }
        }
    }
}

/// A vector holds 4, 8 or 16 samples, up to 12, 16 or 32 are sorted outright, and a
/// microcontroller samples its pivots from 64.
#[test]
fn around_the_vector_widths() {
    check_grid(
        &[
            0, 1, 2, 3, 4, 5, 7, 8, 9, 12, 13, 15, 16, 17, 31, 32, 33, 34, 47, 63, 64, 65,
        ],
        2,
    );
}

/// Views count up to 256 samples, and sift more.
#[test]
fn around_the_counting_limit() {
    check_grid(&[100, 255, 256, 257], 1);
}

/// Sampling starts at 1,024 samples, which is also a block of a float sum. The vector partition
/// takes 4 KiB at a time, sifting starts at 2,048 samples, and members are copied below 6,000.
#[test]
fn around_the_sampling_and_block_lengths() {
    let lengths = [512, 513, 1023, 1024, 1025, 2047, 2048, 4097];
    for (row, sample_type) in SampleType::ALL.iter().enumerate() {
        for (column, len) in lengths.into_iter().enumerate() {
            let pattern = Pattern::ALL[(row * 7 + column) % Pattern::ALL.len()];
            (sample_type.check_pattern)(pattern, len, &mut Tape::seeded((row * len) as u64, 512));
        }
    }
}

#[test]
fn ranks_of_every_pattern_on_every_path() {
    let lengths = [1024, 2048, 2049, 2111, 2112, 3071, 5999, 6000];
    for (row, sample_type) in SampleType::ALL.iter().enumerate() {
        for (column, &pattern) in Pattern::ALL.iter().enumerate() {
            let tape = &mut Tape::seeded((row << 8 | column) as u64, 512);
            (sample_type.check_pattern_ranks)(
                pattern,
                lengths[(row + column) % lengths.len()],
                tape,
            );
            (sample_type.check_pattern_ranks)(pattern, 2 + tape.up_to(80), tape);
        }
    }
}

/// Read-only samples take a second round from about 80,000, and pilots grow at 131,072.
#[test]
fn ranks_of_inputs_with_larger_pilots() {
    let lengths = [32_831, 80_000, 131_071, 131_072];
    for (row, sample_type) in SampleType::ALL.iter().enumerate() {
        for (pattern, len) in [Pattern::Random, Pattern::ALL[row]]
            .into_iter()
            .zip(lengths.iter().cycle().skip(row))
        {
            (sample_type.check_pattern_ranks)(pattern, *len, &mut Tape::seeded(row as u64, 512));
        }
    }
}

fn selections_and_means(len: usize) -> [Query; 4] {
    let (low, high) = (Ratio(5, 100), Ratio(95, 100));
    [
        Query::Median,
        Query::Select(len / 7),
        Query::TrimmedMean(Cut::Counts(len / 10, len / 10)),
        Query::WinsorizedMean(Cut::Between(low, high, Default::default())),
    ]
}

#[test]
fn every_fallback_on_every_pattern() {
    fn check<T: Subject>(pattern: Pattern) {
        let data = pattern.generate::<T>(2500, 1);
        check_batch(&data, &selections_and_means(data.len()), &CodePath::all());
    }
    for &pattern in Pattern::ALL {
        check::<i16>(pattern);
        check::<f32>(pattern);
        check::<f64>(pattern);
    }
}

/// Sums of 16-bit samples change accumulator every 65,536.
#[test]
fn long_inputs() {
    fn check<T: Subject>(pattern: Pattern) {
        let data = pattern.generate::<T>(70_001, 1);
        check_batch(
            &data,
            &selections_and_means(data.len()),
            &CodePath::backends(),
        );
    }
    check::<u16>(Pattern::Random);
    check::<i32>(Pattern::Drifting);
    check::<f64>(Pattern::Random);

    for len in [65_536, 65_537, 65_538] {
        let untrimmed = [Query::TrimmedMean(Cut::Counts(0, 0))];
        check_batch(&vec![u16::MAX; len], &untrimmed, &CodePath::backends()[..1]);
    }
    let mut full_scale = vec![u16::MAX; 140_000];
    full_scale[0] = 0;
    check_batch(
        &full_scale,
        &[Query::Sum, Query::Variance],
        &CodePath::backends(),
    );
}

/// A float sum's fast path must hold blocks whose samples are all as large as it allows, and
/// notice one bit that is too low for it, at every exponent.
#[test]
fn float_sums_at_the_edges_of_their_grids() {
    let sums = [Query::Sum, Query::Mean];
    let is_of_interest =
        |exponent: &u64| !(110..2040).contains(exponent) || exponent.is_multiple_of(97);
    for exponent in (0..2047).filter(is_of_interest) {
        for mantissa in [0, u64::MAX >> 12] {
            let large = f64::from_bits(exponent << 52 | mantissa);
            for below in [0, 1, 49, 50, 51, 52, 53, 100, 101, 102, 103, 104] {
                let small = f64::from_bits(exponent.saturating_sub(below) << 52 | 1);
                check_batch(&[large, small, -large], &sums[..1], &CodePath::backends());
            }
        }
    }
    for large in [2_f64.next_down(), -f64::MAX, f64::MAX / 8.0, f64::MAX / 4.0] {
        check_batch(&[large; 4100], &sums, &CodePath::backends());
    }
}

/// A fault in a float sum's fast path may only send every block down the slow one.
#[test]
fn float_sums_take_the_slow_path_only_where_they_must() {
    fn is_slow<T: Sample>(path: CodePath, data: &[T]) -> bool {
        count_work(|| path.run(&mut || assert!(sum(data).is_ok()))).1 > 0
    }
    let (singles, doubles) = (
        Pattern::Random.generate::<f32>(3000, 1),
        Pattern::Random.generate::<f64>(3000, 1),
    );
    for path in CodePath::backends() {
        assert!(!is_slow(path, &singles), "{path:?}");
        assert!(is_slow(path, &[1.0, 1e-40_f64]), "{path:?}");
        for data in [
            &doubles[..],
            &[1.0, -0.0, 0.0, -1e-10],
            &[1e-320, 5e-324],
            &[1e300, -3e299],
        ] {
            assert_eq!(
                is_slow(path, data),
                path.backend == Backend::Compact,
                "{path:?}"
            );
        }
    }
}

#[test]
fn one_nan_is_noticed_wherever_it_lies() {
    fn check<T: Subject>() {
        let rng = &mut Rng::new(1);
        for len in [1, 2, 9, 33, 70, 1030, 4099] {
            for position in [
                0,
                1 % len,
                len / 2,
                len - 1,
                rng.below(len),
                len - 1 - rng.below(len.min(8)),
            ] {
                let mut data = Pattern::Infinities.generate::<T>(len, rng.bits());
                data[position] = rng.pick(T::NANS);
                let queries = Query::each::<T>(&mut Tape::seeded(rng.bits(), 256), len);
                check_batch(&data, &queries, &CodePath::backends());
            }
        }
    }
    check::<f32>();
    check::<f64>();
}

/// The pass that sifts looks for NaN too.
#[test]
fn one_nan_is_noticed_while_sifting() {
    fn check<T: Subject>() {
        for len in [2111, 33_001] {
            let clean = Pattern::Random.generate::<T>(len, 1);
            let positions = (0..len).step_by(len / 17).chain([len - 2]);
            for (position, &nan) in positions.zip(T::NANS.iter().cycle()) {
                for path in CodePath::all() {
                    let mut data = clean.clone();
                    data[position] = nan;
                    path.run(&mut || {
                        assert_eq!(select(&mut data.clone(), len / 3).err(), Some(Error::Nan));
                        assert_eq!(View::new(&data).median().err(), Some(Error::Nan));
                        assert_eq!(median(&mut data).err(), Some(Error::Nan));
                    });
                }
            }
        }
    }
    check::<f32>();
    check::<f64>();
}

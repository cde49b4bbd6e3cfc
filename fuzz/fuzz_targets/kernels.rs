//! Every `unsafe` kernel on short inputs, against a plain sort. With no oracle and no patterns to
//! generate, it is quick enough for a million inputs under the sanitizer.
#![no_main]

use std::cmp::Ordering;

use libfuzzer_sys::fuzz_target;
use winsor_core::internals::{Backend, Fallback, with_backend, with_fallback};
use winsor_core::*;

/// Enough for two chunks of a partition of doubles, and two stretches of a sieve.
const LONGEST: usize = 2200;

fuzz_target!(|bytes: &[u8]| {
    let Some((&[of_type, path, job, repeats, a, b], bytes)) = bytes.split_first_chunk() else {
        return;
    };
    macro_rules! check {
        ($sample:ty, $order:path) => {{
            let given = bytes
                .as_chunks()
                .0
                .iter()
                .map(|&raw| <$sample>::from_le_bytes(raw));
            let len = if repeats == 0 {
                LONGEST - usize::from(a)
            } else {
                given.len()
            };
            check(
                given.cycle().take(len).collect(),
                $order,
                job,
                [a, b].map(usize::from),
            )
        }};
    }
    let run = || match of_type % 8 {
        0 => check!(i16, i16::cmp),
        1 => check!(u16, u16::cmp),
        2 => check!(i32, i32::cmp),
        3 => check!(u32, u32::cmp),
        4 => check!(i64, i64::cmp),
        5 => check!(u64, u64::cmp),
        6 => check!(f32, f32::total_cmp),
        _ => check!(f64, f64::total_cmp),
    };
    let backend = [
        Backend::Avx512,
        Backend::Avx2,
        Backend::Portable,
        Backend::Compact,
    ][usize::from(path % 4)];
    with_backend(backend, || match path / 4 % 4 {
        0 => run(),
        1 => with_fallback(Fallback::Bisection, run),
        // Short inputs are sifted only with little room.
        _ => with_fallback(Fallback::LittleRoom, run),
    });
});

fn check<T: Sample>(data: Vec<T>, order: fn(&T, &T) -> Ordering, job: u8, [a, b]: [usize; 2]) {
    let is_number = |sample: &T| sample.partial_cmp(sample).is_some();
    let sort = |samples: &[T]| {
        let mut sorted = Vec::from_iter(samples.iter().copied().filter(is_number));
        sorted.sort_unstable_by(order);
        sorted
    };
    let are_same = |left: &[T], right: &[T]| {
        left.len() == right.len() && left.iter().zip(right).all(|(a, b)| order(a, b).is_eq())
    };
    if job.is_multiple_of(5) {
        let size = 1 + a;
        let mut window =
            BufferedWindow::new(vec![T::default(); window_buffer_len(size)], size).unwrap();
        data.iter()
            .take(400)
            .for_each(|&sample| window.push(sample));
        let end = data.len().min(400);
        return assert!(are_same(
            window.sorted(),
            &sort(&data[end.saturating_sub(size)..end])
        ));
    }

    let (mut sorted, mut buffer, len) = (sort(&data), data.clone(), data.len());
    let rank = len * a / 256;
    if sorted.len() < len || len == 0 {
        let refusal = Some(if len == 0 { Error::Empty } else { Error::Nan });
        assert_eq!(select(&mut buffer, rank).err(), refusal);
        return assert_eq!(View::new(&data).select(rank).err(), refusal);
    }
    match job % 5 {
        1 => assert!(are_same(
            &[select(&mut buffer, rank).unwrap()],
            &[sorted[rank]]
        )),
        2 => assert!(are_same(
            &[View::new(&data).select(rank).unwrap()],
            &[sorted[rank]]
        )),
        3 => {
            let (below, above) = (rank / 2, len * b / 512);
            let (cut, wanted) = (Cut::counts(below, above), mean(&sorted[below..len - above]));
            assert_eq!(trimmed_mean(&mut buffer, cut), wanted);
            assert_eq!(View::new(&data).trimmed_mean(cut), wanted);
        }
        _ => {
            let ranks = [a, b, a ^ b, 255 - a].map(|part| (len - 1) * part / 255);
            let probs = ranks.map(|rank| Prob::ratio(rank as u32, len.max(2) as u32 - 1));
            let found = quantiles(&mut buffer, probs, Method::Lower).ok();
            assert_eq!(
                found,
                Some(ranks.map(|rank| median(&mut sorted[rank..=rank]).unwrap()))
            );
        }
    }
    assert!(are_same(&sort(&buffer), &sorted), "a sample was lost");
}

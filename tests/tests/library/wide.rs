//! Windows and lists of quantiles too long for the oracle, against the functions on a copy.

use winsor_core::internals::count_work;
use winsor_core::*;
use winsor_tests::check::{CodePath, Subject};
use winsor_tests::patterns::Pattern;

fn wide_window<T: Sample>(size: usize) -> WideWindow<T, Vec<WindowBlock<T>>> {
    WideWindow::new(vec![WindowBlock::new(); wide_window_len(size)], size).unwrap()
}

fn check_against_copy<T: Subject>(window: &WideWindow<T, Vec<WindowBlock<T>>>, held: &[T]) {
    let (copy, cut) = (
        &mut held.to_vec(),
        Cut::shares(Prob::percent(7), Prob::percent(31)),
    );
    assert_eq!(window.count(), held.len());
    assert_eq!(window.median(), median(copy));
    assert_eq!(window.trimmed_mean(cut), trimmed_mean(copy, cut));
    assert_eq!(
        window.winsorized_variance(cut),
        winsorized_variance(copy, cut)
    );
    assert_eq!(window.variance(), variance(copy));
    assert_eq!(window.mad(), mad(copy));
}

/// The tree grows to four levels and shrinks to none, twice in the same blocks.
#[test]
fn a_wide_window_fills_slides_and_drains_on_every_pattern() {
    fn check<T: Subject>(pattern: Pattern, size: usize) {
        let (stream, mut window) = (pattern.generate::<T>(2 * size, 1), wide_window(size));
        for _ in 0..2 {
            stream.iter().for_each(|&sample| window.push(sample));
            for dropped in 0..=size {
                if dropped % (size / 2) == 0 || size - dropped == 100 {
                    check_against_copy(&window, &stream[size + dropped..]);
                }
                window.drop_oldest();
            }
        }
    }
    for &pattern in Pattern::ALL {
        check::<i32>(pattern, 2400);
    }
    check::<f64>(Pattern::Random, 30_000);
    check::<i64>(Pattern::Sorted, 10_000);
}

/// Sorted pushes leave leaves half full, and then dropping every fourth empties them to the limit.
#[test]
fn the_emptiest_tree_fits_its_buffer() {
    for size in [96, 97, 480, 4800] {
        let mut window = wide_window::<i32>(size);
        let mut held = std::collections::VecDeque::new();
        for round in 0..4 {
            let start = round * size as i32;
            let fourths = (0..size as i32 / 4).map(|step| start + 4 * step);
            let others = (0..size as i32).filter(|step| step % 4 != 0);
            for sample in fourths.chain(others.map(|step| start + step)) {
                window.push(sample);
                held.push_back(sample);
            }
            held.drain(..held.len() - window.span());
            check_against_copy(&window, held.make_contiguous());
        }
    }
}

#[test]
fn impossible_sizes_and_short_buffers_are_refused() {
    let blocks = |len| vec![WindowBlock::<i16>::new(); len];
    for (len, size) in [(1, 0), (wide_window_len(500) - 1, 500), (1, usize::MAX)] {
        assert_eq!(
            WideWindow::new(blocks(len), size).err(),
            Some(Error::InvalidLayout)
        );
    }
    for (len, size) in [(999, 0), (array_window_len(9) - 1, 9), (999, usize::MAX)] {
        let refusal = ArrayWindow::new(&[1_u8], size, &mut vec![0; len]).err();
        assert_eq!(refusal, Some(Error::InvalidLayout));
    }
}

#[test]
fn a_wide_window_on_an_array_agrees_with_one_that_is_pushed() {
    let (size, stream) = (20_001, Pattern::Drifting.generate::<f64>(150_000, 1));
    let (mut scratch, mut pushed) = (vec![0; array_window_len(size)], wide_window(size));
    let mut sliding = ArrayWindow::new(&stream, size, &mut scratch).unwrap();
    for (step, &sample) in stream.iter().enumerate() {
        pushed.push(sample);
        assert!(sliding.advance());
        let rank = step * 7919 % pushed.count();
        assert_eq!(sliding.select(rank), pushed.select(rank));
    }
}

#[test]
fn many_quantiles_are_right_and_take_n_log_k_steps() {
    for &pattern in Pattern::ALL {
        let data = pattern.generate::<i32>(20_000, 1);
        let mut sorted = data.clone();
        sorted.sort_unstable();
        for parts in [8_u32, 1024] {
            // In an order in which no search could start from the one before.
            let probs = Vec::from_iter((0..parts).map(|nth| Prob::ratio(nth * 389 % parts, parts)));
            let wanted = (0..parts).map(|nth| {
                let rank = (nth * 389 % parts * (20_000 - 1) / parts) as usize;
                Exact::from(sorted[rank])
            });
            let wanted = Vec::from_iter(wanted);
            // The first is for microcontrollers, which search for each.
            for path in &CodePath::backends()[1..] {
                let mut found = vec![Exact::default(); probs.len()];
                let ask = &mut || {
                    quantiles_into(&mut data.clone(), &probs, Method::Lower, &mut found).unwrap();
                };
                let passes = count_work(|| path.run(ask)).1 / 20_000;
                assert_eq!(found, wanted, "{pattern:?} on {path:?}");
                assert!(
                    passes <= u64::from(2 * parts.ilog2() + 4),
                    "{pattern:?}: {passes} passes"
                );
            }
        }
    }
}

#[test]
fn a_slot_takes_the_bytes_that_the_manual_says() {
    fn bytes<T: Sample>() -> usize {
        (wide_window_len(1 << 24) * size_of::<WindowBlock<T>>()).div_ceil(1 << 24)
    }
    assert_eq!(
        [bytes::<i32>(), bytes::<i64>(), bytes::<f64>()],
        [22, 41, 79]
    );
}

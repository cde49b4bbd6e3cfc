//! The sources that have every statistic, for a few types: all of them would not fit the flash.

use core::hint::black_box;

use winsor_core::{ArrayWindow, View, WideWindow, WindowBlock, array_window_len, wide_window_len};

use crate::case::{self, Case};
use crate::log::{Log, Record};
use crate::types::Tested;

/// Enough for a tree of two levels.
const SIZE: usize = 140;

macro_rules! every_query {
    ($log:ident, $case:ident, $source:ident) => {
        queries!($log, $case, $source);
        let Case {
            cut, method, probs, ..
        } = *$case;
        let mut results = [T::Location::default(); 2];
        methods! {
            $log, $source, mad(), mad_normal(), sum(), iqr(method), variance(), std_dev(),
            winsorized_variance(cut), trimmed_mean_se(cut), trimmed_mean_variance(cut), tails(cut),
            quantiles(probs, method), quantiles_into(&probs, method, &mut results)
        }
        results.record($log);
    };
}

#[inline(never)]
pub fn all<T: Tested>(log: &mut Log<'_>) {
    let room = &mut [T::default(); case::LONGEST];
    for case in (0..case::COUNT).map(Case::new) {
        log.line("case ", &());
        write!(log, "{} of {}, with every statistic", case.number, T::NAME);
        let samples = case.samples(room);
        view(log, &case, samples);
        wide(log, &case, samples);
        array(log, &case, samples);
    }
}

#[inline(never)]
fn view<T: Tested>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let view = black_box(View::new(samples));
    every_query!(log, case, view);
    let mut scratch = [T::default(); 4];
    let lent = view.with_scratch(black_box(&mut scratch));
    every_query!(log, case, lent);
}

#[inline(never)]
fn wide<T: Tested>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let mut blocks = [const { WindowBlock::new() }; wide_window_len(SIZE)];
    let Ok(mut wide) = WideWindow::new(black_box(&mut blocks[..]), black_box(SIZE)) else {
        return;
    };
    for (index, &sample) in samples.iter().enumerate() {
        match index % 50 {
            _ if index == 20 => wide.clear(),
            7 => wide.push_missing(),
            8 => wide.drop_oldest(),
            9 => log.line(
                "despike",
                &wide
                    .despike(sample, case.filter())
                    .map(|clean| clean.value()),
            ),
            _ => wide.push(sample),
        }
    }
    (0..case.small * 9).for_each(|_| wide.drop_oldest());
    methods!(
        log,
        wide,
        size(),
        span(),
        count(),
        spike(T::from_counts(9), case.filter())
    );
    every_query!(log, case, wide);
    log.line("into_buffer", &wide.into_buffer().len());
}

#[inline(never)]
fn array<T: Tested>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let mut scratch = [0; array_window_len(21)];
    match ArrayWindow::new(samples, case.small * 3, black_box(&mut scratch)) {
        Ok(mut array) => {
            while array.advance() {}
            methods!(log, array, count());
            every_query!(log, case, array);
        }
        Err(error) => log.line("array", &Err::<(), _>(error)),
    }
}

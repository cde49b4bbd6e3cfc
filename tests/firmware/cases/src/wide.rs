//! The sources that have every statistic, for a few types: all of them would not fit the flash.

use core::hint::black_box;

use winsor_core::{ArrayWindow, View, WideWindow, WindowBlock, array_window_len, wide_window_len};

use crate::case::Case;
use crate::log::{Log, Record};
use crate::part::Part;
use crate::types::{Debugged, Tested};

/// Enough for a tree of two levels.
const SIZE: usize = 140;

macro_rules! every_query {
    ($log:ident, $case:ident, $source:ident) => {
        queries!($log, $case, $source);
        let (cut, method, probs) = ($case.cut::<P>(), $case.method, $case.probs);
        methods! {
            $log, $source, mad(), mad_normal(), sum(), iqr(method), variance(), std_dev(),
            winsorized_variance(cut), trimmed_mean_se(cut), trimmed_mean_variance(cut), tails(cut),
            quantiles(probs, method)
        }
        call!($log, $source.quantiles_into, {
            let mut results = [T::Location::default(); 2];
            (
                $source.quantiles_into(&probs, method, &mut results),
                results,
            )
        });
    };
}

#[inline(always)]
pub fn all<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [T]) {
    if chosen!(viewed) || chosen!(lent) {
        view::<T, P>(log, case, case.samples(room));
    }
    if chosen!(wide) {
        wide::<T, P>(log, case, case.samples(room));
    }
    if chosen!(array) {
        array::<T, P>(log, case, case.samples(room));
    }
}

#[inline(never)]
fn view<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let viewed = black_box(View::new(samples));
    every_query!(log, case, viewed);
    let mut scratch = [T::default(); 4];
    let lent = viewed.with_scratch(black_box(&mut scratch));
    every_query!(log, case, lent);
}

#[inline(never)]
fn wide<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let mut blocks = [const { WindowBlock::new() }; wide_window_len(SIZE)];
    let Ok(mut wide) = WideWindow::new(black_box(&mut blocks[..]), black_box(SIZE)) else {
        return;
    };
    call!(log, wide.despike, ());
    for (index, &sample) in samples.iter().enumerate() {
        match index % 50 {
            _ if index == 20 => wide.clear(),
            7 => wide.push_missing(),
            8 => wide.drop_oldest(),
            9 if chosen!(wide.despike) => {
                let clean = wide.despike(sample, case.filter());
                clean.map(|clean| clean.value()).record(log);
                if clean.is_err() {
                    wide.push(sample);
                }
            }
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
        is_full(),
        latest(),
        spike(T::from_counts(9), case.filter())
    );
    every_query!(log, case, wide);
    call!(log, wide.into_buffer, wide.into_buffer().len());
}

#[inline(never)]
fn array<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let mut scratch = [0; array_window_len(21)];
    match ArrayWindow::new(samples, case.small * 3, black_box(&mut scratch)) {
        Ok(mut array) => {
            while array.advance() {}
            methods!(log, array, count());
            every_query!(log, case, array);
        }
        Err(error) => call!(log, array.new, error),
    }
}

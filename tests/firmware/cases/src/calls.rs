//! Every statistic, from every source of samples.

use core::hint::black_box;

use winsor_core::convert::ToF64;
use winsor_core::{self as winsor, BufferedWindow, Burst, Tails, View, Window, window_buffer_len};

use crate::case::{Case, bits};
use crate::log::{Log, Record};
use crate::part::Part;
use crate::rng::Rng;
use crate::types::{Debugged, Tested};

#[inline(always)]
pub fn all<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [T]) {
    if chosen!(slice) {
        in_place::<T, P>(log, case, room);
        read_only::<T, P>(log, case.samples(room));
    }
    T::convert::<P>(log, case, room);
    if chosen!(panel) {
        panel::<T, P>(log, case, case.samples(room));
    }
    if chosen!(view) {
        views::<T, P>(log, case, case.samples(room));
    }
    if chosen!(window) {
        window::<T, P>(log, case, case.samples(room));
    }
    if chosen!(buffered) {
        buffered::<T, P>(log, case, case.samples(room));
    }
    if chosen!(burst)
        && let Some(&last) = case.samples(room).last_chunk()
    {
        burst::<T, P>(log, case, last);
    }
}

#[cfg(target_pointer_width = "64")]
pub fn long<T: Tested>(log: &mut Log<'_>) {
    use crate::part::Whole;

    let room = &mut [T::default(); 140_000];
    for number in 0..crate::case::COUNT / 4 {
        let mut case = Case::new(number);
        case.len = room.len() >> (number % 3 * 3);
        case.announce::<T>(log);
        in_place::<T, Whole>(log, &case, room);
        T::convert::<Whole>(log, &case, room);
        views::<T, Whole>(log, &case, case.samples(room));
    }
}

/// Writes the queries that views, bursts and windows share.
macro_rules! queries {
    ($log:ident, $case:ident, $source:ident) => {
        methods! {
            $log, $source, select($case.small as _), min(), max(), mean(), median(),
            quantile($case.probs[0], $case.method), trimmed_mean($case.cut::<P>()),
            winsorized_mean($case.cut::<P>())
        }
        call!($log, $source.debug, Debugged::<T, _>::of(&$source));
    };
}

#[inline(never)]
fn in_place<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [T]) {
    let (cut, method, probs) = (case.cut::<P>(), case.method, case.probs);
    functions! {
        log, slice = case.samples(room), select(case.rank), median(), quantile(probs[0], method),
        quantiles(probs, method), iqr(method), mad(), mad_normal(), trimmed_mean(cut),
        winsorized_mean(cut), winsorized_variance(cut), trimmed_mean_se(cut),
        trimmed_mean_variance(cut), tails(cut)
    }
    call!(log, slice.quantiles_into, {
        let mut results = [T::Location::default(); 2];
        let (asked, answers) = black_box((&probs[..], &mut results[..]));
        let outcome = winsor::quantiles_into(case.samples(room), asked, method, answers);
        (outcome, results)
    });
    if chosen!(slice.debug)
        && let Ok(tails) = winsor::tails(case.samples(room), cut)
    {
        call!(log, slice.debug, Debugged::<T, _>::of(&tails));
    }
    call!(
        log,
        slice.without_nan,
        digest(winsor::without_nan(case.samples(room)))
    );
    call!(log, slice.winsorize, {
        let samples = winsor::without_nan(case.samples(room));
        (winsor::winsorize(samples, cut), digest(samples))
    });
}

#[inline(never)]
fn read_only<T: Tested, P: Part>(log: &mut Log<'_>, samples: &[T]) {
    functions! { log, slice = samples, min(), max(), mean(), sum(), variance(), std_dev() }
    call!(log, slice.to_f64, {
        let (mean, sum) = (winsor::mean(samples), winsor::sum(samples));
        [mean.map(|mean| mean.to_f64()), sum.map(|sum| sum.to_f64())]
    });
}

#[inline(never)]
fn panel<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let panel = winsor::judge(samples, case.cut::<P>());
    call!(log, panel.judge, panel.map(drop));
    if let Ok(panel) = black_box(panel) {
        methods!(log, panel, mean(), sum());
        if chosen!(panel.dropped) {
            call!(log, panel.dropped, ());
            panel.dropped().for_each(|position| position.record(log));
        }
        call!(log, panel.debug, Debugged::<T, _>::of(&panel));
    }
}

#[inline(never)]
fn views<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let (first, second) = samples.split_at_checked(case.rank).unwrap_or_default();
    let view = black_box(match case.number % 3 {
        0 => View::new(samples),
        1 => View::ring(first, second),
        _ => View::channel(samples, case.small / 2, case.small),
    });
    queries!(log, case, view);

    #[cfg(feature = "heapless-09")]
    call!(log, view.heapless, {
        let mut vec = heapless::Vec::<T, 5>::new();
        let mut deque = heapless::Deque::<T, 5>::new();
        let mut history = heapless::HistoryBuf::<T, 5>::new();
        for &sample in samples {
            let _full = (vec.push(sample), deque.push_front(sample));
            history.write(sample);
        }
        let (vec, deque, history) = black_box((&vec, &deque, &history));
        [vec.into(), deque.into(), history.into()].map(|view: View<'_, T>| view.median())
    });
}

#[inline(never)]
fn burst<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: [T; 6]) {
    let burst = Burst::new(samples);
    queries!(log, case, burst);
}

/// Feeds the samples to a window, and writes what it says on the way and at the end.
macro_rules! stream {
    ($log:ident, $case:ident, $samples:ident, $window:ident) => {
        let ($window, filter) = (black_box($window), $case.filter());
        let mut outputs = 0_u64;
        for (index, &sample) in $samples.iter().enumerate() {
            match index % 23 {
                _ if index == 58 || index == 280 => $window.clear(),
                7 | 8 => $window.push_missing(),
                2 | 14 => $window.push(sample),
                // It leaves the window as `push` does, so a part may go without it.
                _ if chosen!($window.despike) => match $window.despike(sample, filter) {
                    Ok(clean) => {
                        let verdict = u64::from(clean.judged()) + u64::from(clean.replaced());
                        outputs = mix(outputs + verdict, clean.value())
                    }
                    Err(_) => $window.push(sample),
                },
                _ => $window.push(sample),
            }
        }
        call!($log, $window.despike, outputs);
        call!($log, $window.sorted, digest($window.sorted()));
        let probe = black_box(T::from_counts($case.rank as i16));
        methods! {
            $log, $window, size(), count(), span(), is_full(), latest(), mad(), mad_normal(),
            iqr($case.method), variance(), std_dev(), spike(probe, filter)
        }
        queries!($log, $case, $window);
    };
}

#[inline(never)]
fn window<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let window = &mut black_box(&Window::<T, 7>::default()).clone();
    stream!(log, case, samples, window);
}

#[inline(never)]
fn buffered<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let mut buffer = [T::MISSING; window_buffer_len(18)];
    match BufferedWindow::new(black_box(&mut buffer[..]), case.small * 3) {
        Ok(mut whole) => {
            let buffered = &mut whole;
            stream!(log, case, samples, buffered);
            let lengths = [whole.into_buffer().len(), window_buffer_len(case.len)];
            call!(log, buffered.into_buffer, lengths);
        }
        Err(error) => call!(log, buffered.new, error),
    }
}

impl<T: Tested> Record for Tails<T> {
    fn record(&self, log: &mut Log<'_>) {
        let tails = black_box(self);
        [tails.low_limit(), tails.high_limit()].record(log);
        [tails.below(), tails.above()].record(log);
    }
}

/// Depends on every bit of the samples, and on their order.
fn digest<T: Tested>(samples: &[T]) -> u64 {
    samples
        .iter()
        .fold(0, |digest, &sample| mix(digest, sample))
}

fn mix<T: Tested>(digest: u64, sample: T) -> u64 {
    let pattern = sample.pattern();
    let halves = [pattern as u64, (pattern >> 64) as u64];
    halves.iter().fold(digest, |digest, half| {
        bits(&mut Rng::new(digest ^ half)) >> 1
    })
}

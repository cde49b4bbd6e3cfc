//! Checks moving windows against a queue of the last readings.

use std::collections::VecDeque;

use winsor_core::{BufferedWindow, Despiked, Error, Hampel, WideWindow, Window, WindowBlock};
use winsor_core::{wide_window_len, window_buffer_len};

use super::batch::fingerprint;
use super::expected::{Expected, Reply, compare};
use super::source::ask_source;
use super::{Query, Subject, Tape};
use crate::oracle::{Answer, fraction};
use crate::patterns::Pattern;

/// The size at which `Window` is checked for every type. It fills more than a vector of any.
pub(super) const OWNED_SIZE: usize = 33;

/// Plays the operations on the tape to a window of `size` slots, and checks it after each of them.
pub fn check_window<T: Subject>(size: usize, tape: &mut Tape) {
    if size == OWNED_SIZE && tape.one_in(2) {
        return check_owned_window::<T, OWNED_SIZE>(tape);
    }
    let litter = Pattern::WideExponents.generate(window_buffer_len(size), 0);
    let mut window = BufferedWindow::new(litter, size).expect("the buffer is long enough");
    play::<T>(&mut window, size, tape);
}

/// As [`check_window`], for a `Window` of `N` slots.
pub fn check_owned_window<T: Subject, const N: usize>(tape: &mut Tape) {
    play(&mut Window::<T, N>::new(), N, tape);
}

/// As [`check_window`], for a `WideWindow` whose buffer has served another.
pub fn check_wide_window<T: Subject>(size: usize, tape: &mut Tape) {
    let new = |buffer| WideWindow::new(buffer, size).expect("the buffer is long enough");
    let mut window = new(vec![WindowBlock::new(); wide_window_len(size)]);
    for sample in Pattern::WideExponents.generate(size.min(500), 0) {
        window.push(sample);
    }
    play::<T>(&mut new(window.into_buffer()), size, tape);
}

/// What every window that readings are pushed into offers.
trait AnyWindow<T: Subject> {
    fn add(&mut self, reading: Option<T>);
    fn forget(&mut self);
    /// The size, the span, the count and the sorted samples.
    fn state(&self) -> ([usize; 3], Vec<T>);
    /// Whether it is full, and the bits of the latest reading.
    fn progress(&self) -> (bool, Option<u128>);
    fn ask(&self, query: Query) -> Reply;
    /// Whether it has a way to do so.
    fn shed(&mut self) -> bool;
    fn find_spike(&self, sample: T, filter: Hampel<T>) -> Answer<Option<String>>;
    fn remove_spike(&mut self, sample: T, filter: Hampel<T>) -> Answer<Despiked<T>>;
}

macro_rules! any_window {
    ([$($generics:tt)*] $window:ty) => {
        any_window!([$($generics)*] $window {
            fn state(&self) -> ([usize; 3], Vec<T>) {
                ([self.size(), self.span(), self.count()], self.sorted().to_vec())
            }

            fn shed(&mut self) -> bool {
                false
            }
        });
    };
    ([$($generics:tt)*] $window:ty { $($own:tt)* }) => {
        impl<$($generics)*> AnyWindow<T> for $window {
            $($own)*

            fn ask(&self, query: Query) -> Reply {
                ask_source(self, query)
            }

            fn add(&mut self, reading: Option<T>) {
                match reading {
                    Some(sample) => self.push(sample),
                    None => self.push_missing(),
                }
            }

            fn progress(&self) -> (bool, Option<u128>) {
                (self.is_full(), self.latest().map(T::raw))
            }

            fn forget(&mut self) {
                self.clear();
            }

            fn find_spike(&self, sample: T, filter: Hampel<T>) -> Answer<Option<String>> {
                Ok(self.spike(sample, filter)?.map(T::show_location))
            }

            fn remove_spike(&mut self, sample: T, filter: Hampel<T>) -> Answer<Despiked<T>> {
                self.despike(sample, filter)
            }
        }
    };
}

any_window!([T: Subject, const N: usize] Window<T, N>);
any_window!([T: Subject] BufferedWindow<T, Vec<T>>);
any_window!([T: Subject] WideWindow<T, Vec<WindowBlock<T>>> {
    fn state(&self) -> ([usize; 3], Vec<T>) {
        let sorted = (0..).map_while(|rank| self.select(rank).ok()).collect();
        ([self.size(), self.span(), self.count()], sorted)
    }

    fn shed(&mut self) -> bool {
        self.drop_oldest();
        true
    }
});

/// The second implementation: the last `size` readings, and nothing clever.
struct Model<T> {
    size: usize,
    readings: VecDeque<Option<T>>,
    /// Whether it has been full, or has been told that a reading was too old.
    has_filled: bool,
}

impl<T: Subject> Model<T> {
    fn add(&mut self, reading: Option<T>) {
        self.readings
            .push_back(reading.filter(|sample| sample.partial_cmp(sample).is_some()));
        if self.readings.len() > self.size {
            self.readings.pop_front();
        }
        self.has_filled |= self.readings.len() == self.size;
    }

    fn samples(&self) -> Vec<T> {
        self.readings.iter().flatten().copied().collect()
    }
}

fn play<T: Subject>(window: &mut dyn AnyWindow<T>, size: usize, tape: &mut Tape) {
    let readings = VecDeque::new();
    let mut model = Model {
        size,
        readings,
        has_filled: false,
    };
    // Without this, a short tape would seldom fill a large window.
    if tape.one_in(2) {
        for sample in tape.pick(Pattern::ALL).generate(size + size / 4 + 8, 0) {
            window.add(Some(sample));
            model.add(Some(sample));
        }
        check_state(window, &model);
    }
    while !tape.is_spent() {
        let readings: Vec<Option<T>> = match tape.up_to(31) {
            0..10 => vec![Some(tape.sample())],
            10..13 => vec![None],
            13 => vec![None; tape.up_to(size)],
            14..18 => {
                let run = tape
                    .pick(Pattern::ALL)
                    .generate(tape.up_to(2 * size), tape.bytes(1) as u64);
                run.into_iter().map(Some).collect()
            }
            18 => {
                window.forget();
                model.readings.clear();
                model.has_filled = false;
                Vec::new()
            }
            19..21 => {
                for _ in 0..=tape.up_to(size) >> tape.up_to(3) {
                    if window.shed() {
                        model.has_filled |= model.readings.pop_front().is_some();
                    }
                }
                Vec::new()
            }
            21..27 => {
                check_hampel(window, &mut model, tape);
                Vec::new()
            }
            _ => {
                let samples = model.samples();
                let expected = Expected::new(&samples);
                for query in Query::each_of_a_source::<T>(tape, samples.len()) {
                    compare(&window.ask(query), &expected.reply(query), &query, &samples);
                }
                Vec::new()
            }
        };
        for reading in readings {
            window.add(reading);
            model.add(reading);
        }
        check_state(window, &model);
    }
}

fn check_state<T: Subject>(window: &dyn AnyWindow<T>, model: &Model<T>) {
    let (samples, (counts, sorted)) = (model.samples(), window.state());
    assert_eq!(counts, [model.size, model.readings.len(), samples.len()]);
    let latest = model.readings.back().copied().flatten().map(T::raw);
    assert_eq!(window.progress(), (counts[0] == counts[1], latest));
    assert!(sorted.is_sorted(), "{sorted:?}");
    let same = fingerprint(&sorted) == fingerprint(&samples);
    assert!(same, "the window holds {sorted:?}, not {samples:?}");
}

fn check_hampel<T: Subject>(window: &mut dyn AnyWindow<T>, model: &mut Model<T>, tape: &mut Tape) {
    let (numerator, denominator) = match tape.up_to(7) {
        0..3 => (tape.up_to(3) as u32, 1),
        // This threshold is a whole number of raw MADs, which a sample can meet exactly.
        3..6 => (5000 * tape.up_to(3) as u32, 7413),
        _ => (tape.word(), tape.word()),
    };
    let floor = if tape.one_in(2) {
        tape.sample()
    } else {
        T::default()
    };
    let filter = match denominator {
        1 => Hampel::new(numerator),
        _ => Hampel::ratio(numerator, denominator),
    };
    let filter = filter.with_min_scale(floor);
    let parameters = match floor.real() {
        _ if denominator == 0 => Err(Error::InvalidRatio),
        None => Err(Error::Nan),
        Some(floor) => Ok((fraction(numerator, denominator), floor)),
    };
    let sample: T = tape.sample();
    let judge = |samples: &[T]| {
        let (k, floor) = parameters.clone()?;
        Expected::new(samples)
            .samples
            .spike(sample.real().as_ref(), &k, &floor)
    };

    let case = format!("{sample:?} by {filter:?} beside {:?}", model.samples());
    let wanted =
        judge(&model.samples()).and_then(|median| median.as_ref().map(T::expect).transpose());
    assert_eq!(window.find_spike(sample, filter), wanted, "{case}");

    let wanted = parameters.clone().map(|_| {
        model.add(Some(sample));
        let samples = model.samples();
        let ready = model.has_filled && samples.len() >= 3;
        match judge(&samples) {
            Ok(Some(median)) if ready => (T::from_real(&median).raw(), true, true),
            verdict => (sample.raw(), false, ready && verdict.is_ok()),
        }
    });
    let found = window.remove_spike(sample, filter);
    assert_eq!(
        found.map(|clean| (clean.value().raw(), clean.replaced(), clean.judged())),
        wanted,
        "{case}"
    );
}

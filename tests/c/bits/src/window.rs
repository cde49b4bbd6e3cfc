//! The calls on a window.

use winsor_core::{Hampel, Window};

use crate::call::{Call, statements};
use crate::reading::Reading;
use crate::statistics::{self, answer};

const SIZE: usize = 11;

pub fn part<T: Reading>(sets: &[Vec<T>]) -> String {
    let (name, c_type) = (T::NAME, T::C_TYPE);
    let start = format!(
        "{c_type} buffer[WINSOR_WINDOW_LENGTH({SIZE})];
winsor_window_{name} window;
bool judged;
PREPARE(winsor_window_init_{name}(&window, buffer, WINSOR_WINDOW_LENGTH({SIZE}), {SIZE}));
for (size_t i = 0; i < count; i++) PREPARE(winsor_window_push_{name}(&window, samples[i]));\n"
    );
    start + &statements(name, sets, calls)
}

fn calls<T: Reading>(set: &[T]) -> Vec<Call> {
    let mut window = Window::<T, SIZE>::new();
    set.iter().for_each(|&sample| window.push(sample));
    let mut calls =
        statistics::calls::<T>("window_", "&window", set, |query| answer!(query, on window));
    let mut add = |name: &str, parameters: &str, result, outcome| {
        calls.push(Call::on("window", name, parameters, result, outcome));
    };

    window.push_missing();
    add("push_missing", "", None, Ok(0));
    let noisy = T::noisy();
    let (floor, readings) = (noisy[noisy.len() - 1], &noisy[noisy.len() - 4..]);
    let filters = [
        (3, 1, T::default()),
        (100_000, 300_000, T::default()),
        (1, 3, floor),
        (3, 0, floor),
    ];
    for (numerator, denominator, floor) in filters {
        for &sample in readings {
            let filter = Hampel::ratio(numerator, denominator).with_min_scale(floor);
            let outcome = window
                .despike(sample, filter)
                .map(|clean| clean.value().bits());
            let parameters = format!(
                ", {}, {numerator}, {denominator}, {}",
                sample.literal(),
                floor.literal()
            );
            add("despike", &parameters, Some(T::NAME), outcome);
        }
        add("count", "", Some("usize"), Ok(window.count() as u64));
        add("is_full", "", Some("bool"), Ok(window.is_full().into()));
    }
    let (filter, sample) = (Hampel::new(3).with_min_scale(floor), readings[0]);
    let parameters = format!(", {}, 3, 1, {}, &judged", sample.literal(), floor.literal());
    let clean = window.despike(sample, filter);
    add(
        "despike_judged",
        &parameters,
        Some(T::NAME),
        clean.map(|clean| clean.value().bits()),
    );
    window.clear();
    add("clear", "", None, Ok(0));
    add("count", "", Some("usize"), Ok(window.count() as u64));
    calls
}

//! When the spike filter judges a reading.

use winsor_core::{Despiked, Hampel, WideWindow, Window, WindowBlock, wide_window_len};

const FILTER: Hampel<i16> = Hampel::new(3).with_min_scale(1);

fn outcome(clean: Despiked<i16>) -> (i16, bool) {
    (clean.value(), clean.judged())
}

#[test]
fn a_sensor_that_misses_most_readings_is_still_filtered() {
    let mut window = Window::<i16, 9>::new();
    let found = [500, 4095, 500, 501, 4095].map(|reading| {
        window.push_missing();
        window.push_missing();
        outcome(window.despike(reading, FILTER).unwrap())
    });
    let wanted = [
        (500, false),
        (4095, false),
        (500, true),
        (501, true),
        (501, true),
    ];
    assert_eq!(found, wanted);
}

#[test]
fn two_readings_judge_nothing() {
    let mut window = Window::<i16, 3>::new();
    window.push_missing();
    window.push(500);
    assert_eq!(
        outcome(window.despike(4095, FILTER).unwrap()),
        (4095, false)
    );
}

#[test]
fn a_window_by_time_is_filtered_once_a_reading_has_grown_too_old() {
    let blocks = vec![WindowBlock::new(); wide_window_len(100)];
    let mut window = WideWindow::new(blocks, 100).unwrap();
    (0..4).for_each(|_| window.push(500));
    assert_eq!(
        outcome(window.despike(4095, FILTER).unwrap()),
        (4095, false)
    );
    window.drop_oldest();
    assert_eq!(outcome(window.despike(4095, FILTER).unwrap()), (500, true));
}

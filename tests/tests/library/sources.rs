//! Generic code over `Statistics`, with every kind of source.

use winsor_core::{
    ArrayWindow, Ascending, BufferedWindow, Burst, Cumulative, DenseTally, Error, SparseTally,
    Statistics, View, WideWindow, Window, WindowBlock, array_window_len, hodges_lehmann, qn,
    wide_window_len, window_buffer_len,
};

const SAMPLES: [i16; 7] = [20, 900, -3, 25, 22, 20, 41];

/// The other methods meet the oracle in the property tests.
fn check_in_order(mut source: impl Statistics<i16>) {
    let mut room = [0; SAMPLES.len() + 1];
    let ascending = source.ascending(|_| &mut room).unwrap();
    assert_eq!(ascending.qn(), qn(&mut SAMPLES.clone()));
    assert_eq!(
        ascending.hodges_lehmann(),
        hodges_lehmann(&mut SAMPLES.clone())
    );
}

#[test]
fn every_source_gives_its_samples_in_order() {
    let size = SAMPLES.len();
    let mut window = Window::<i16, 7>::new();
    let mut buffered = BufferedWindow::new(vec![0; window_buffer_len(size)], size).unwrap();
    let mut wide = WideWindow::new(vec![WindowBlock::new(); wide_window_len(size)], size).unwrap();
    let mut scratch = vec![0; array_window_len(size)];
    let mut on_array = ArrayWindow::new(&SAMPLES, size, &mut scratch).unwrap();
    let mut dense = DenseTally::new([0_u8; 1000], -10).unwrap();
    let mut sparse = SparseTally::new([(0, 0); 7]).unwrap();
    for sample in SAMPLES {
        window.push(sample);
        buffered.push(sample);
        wide.push(sample);
        on_array.advance();
        dense.add(sample).unwrap();
        sparse.add(sample).unwrap();
    }
    check_in_order(&mut SAMPLES.to_vec()[..]);
    check_in_order(&SAMPLES[..]);
    check_in_order(&View::ring(&SAMPLES[3..], &SAMPLES[..3]));
    check_in_order(&View::channel(&SAMPLES, 0, 1).with_scratch(&mut [0; 4]));
    check_in_order(&Burst::new(SAMPLES));
    check_in_order(&window);
    check_in_order(&buffered);
    check_in_order(&wide);
    check_in_order(&on_array);
    check_in_order(&dense);
    check_in_order(&sparse);
    check_in_order(&Cumulative::new(SAMPLES.map(|sample| (sample, 1))).unwrap());
}

#[test]
fn a_copy_in_order_needs_its_room() {
    fn fault(mut source: impl Statistics<i16>) -> Option<Error> {
        source.ascending(|_| &mut []).err()
    }
    assert_eq!(fault(&View::new(&SAMPLES)), Some(Error::InvalidLayout));
    assert_eq!(fault(&Burst::new(SAMPLES)), Some(Error::InvalidLayout));

    let mut tally = SparseTally::new([(0, 0); 1]).unwrap();
    assert_eq!(fault(&tally), Some(Error::Empty));
    tally.add_count(1, 1 << 32).unwrap();
    assert_eq!(fault(&tally), Some(Error::TooManySamples));
}

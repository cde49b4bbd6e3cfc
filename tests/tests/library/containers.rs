//! Arrays and `heapless` containers as samples.

use heapless::{Deque, HistoryBuf};
use winsor_core::{Cut, View, median, trimmed_mean, winsorize};
use winsor_tests::check::Subject;
use winsor_tests::oracle::{self, Samples};
use winsor_tests::patterns::Pattern;

fn oracle_of(data: &[i16]) -> Samples {
    Samples::new(data.iter().map(|sample| sample.real()).collect())
}

#[test]
fn a_heapless_vec_works_as_a_slice_does() {
    for len in 0..=40 {
        let data = Pattern::Random.generate::<i16>(len, len as u64);
        let mut vec = heapless::Vec::<i16, 40>::from_slice(&data).unwrap();
        let wanted = oracle_of(&data).trimmed_mean(oracle::Cut::Counts(2, 2));
        let wanted = wanted.and_then(|mean| i16::expect(&mean));
        let viewed = View::from(&vec).trimmed_mean(Cut::count(2));
        assert_eq!(viewed.map(i16::show_location), wanted);
        assert_eq!(trimmed_mean(&mut vec, Cut::count(2)), viewed);
        assert_eq!(vec.len(), len);
    }

    let mut vec = heapless::Vec::<u8, 8>::from_array([50, 10, 40, 20, 30]);
    winsorize(&mut vec, Cut::count(1)).unwrap();
    assert_eq!(vec, [40, 20, 40, 20, 30]);
    assert_eq!(median(&mut vec), median(&mut [30_u8]));
}

#[test]
fn rings_are_viewed_at_every_offset() {
    let stream = Pattern::Noise12Bit.generate::<i16>(30, 1);
    let (mut deque, mut history) = (Deque::<i16, 7>::new(), HistoryBuf::<i16, 7>::new());
    for (newest, &sample) in stream.iter().enumerate() {
        if deque.is_full() {
            deque.pop_front();
        }
        deque.push_back(sample).unwrap();
        history.write(sample);

        let held = &stream[newest.saturating_sub(6)..=newest];
        for rank in 0..=held.len() {
            let wanted = oracle_of(held)
                .select(rank)
                .map(|value| i16::from_real(&value));
            assert_eq!(View::from(&deque).select(rank), wanted);
            assert_eq!(View::from(&history).select(rank), wanted);
        }
    }
}

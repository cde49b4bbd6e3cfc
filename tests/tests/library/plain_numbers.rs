//! Exact results beside plain numbers.

use core::cmp::Ordering;

use winsor_core::{Extended, Fraction, mean, sum};

#[test]
fn results_compare_exactly_with_integers() {
    let values = [i8::MIN, -2, -1, 0, 1, 2, i8::MAX];
    for (first, second) in values.into_iter().flat_map(|a| values.map(|b| (a, b))) {
        let exact = mean(&[first, second, second]).unwrap();
        for plain in i8::MIN..=i8::MAX {
            let wanted = (i32::from(first) + 2 * i32::from(second)).cmp(&(3 * i32::from(plain)));
            let fraction = Fraction::from(exact);
            let found = [exact.partial_cmp(&plain), fraction.partial_cmp(&plain)];
            assert_eq!(found, [Some(wanted); 2], "{exact:?} beside {plain}");
            assert_eq!([exact == plain, fraction == plain], [wanted.is_eq(); 2]);
        }
    }
    // No float tells these apart.
    assert!(mean(&[u64::MAX, u64::MAX - 1]).unwrap() < u64::MAX);
    let beyond = sum(&[i128::MAX; 2]).unwrap();
    assert!(beyond > i128::MAX && beyond < Extended::INFINITY && beyond > Extended::NEG_INFINITY);
}

#[test]
fn results_compare_and_convert_as_their_nearest_floats() {
    let tenth = mean(&[1_u8, 0, 0, 0, 0, 0, 0, 0, 0, 0]).unwrap();
    assert_eq!((f64::from(tenth), f32::from(tenth)), (0.1, 0.1));
    assert_eq!(tenth, 0.1);
    assert_eq!(tenth, 0.1_f32);
    assert_eq!(tenth.partial_cmp(&0.1), Some(Ordering::Equal));
    assert!(tenth < 0.1_f64.next_up() && tenth > 0.1_f64.next_down());
    assert_eq!(tenth.partial_cmp(&f64::NAN), None);

    let total = sum(&[200_u8, 100]).unwrap();
    assert!(total == 300 && total > 299.5 && f64::from(total) == 300.0);
}

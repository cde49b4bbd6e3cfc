//! Fixed limits: what the property tests cannot draw.

use winsor_core::{Cut, Error, Fraction, tails, trimmed_mean, winsorize, winsorized_mean};

#[test]
fn limits_suit_only_their_own_type() {
    let cut = Cut::at(Some(2_i32), Some(8));
    assert_eq!(winsorized_mean(&mut [1_i32, 5, 9], cut).unwrap(), 5);
    let other = Some(Error::LimitsOfOtherType);
    assert_eq!(winsorized_mean(&mut [1_u32], cut).err(), other);
    assert_eq!(trimmed_mean(&mut [1_i16], cut).err(), other);
    assert_eq!(tails(&mut [1_f32], cut).err(), other);
    assert_eq!(winsorize(&mut [1_i64], cut).err(), other);

    let cut = Cut::at(Some(fixed::types::I16F16::ONE), None);
    assert_eq!(tails(&mut [1_i32], cut).err(), other);
}

#[test]
fn they_print_as_nothing_that_parses() {
    let text = Cut::at(Some(2), Some(8)).to_string();
    assert_eq!(text, "(fixed limits)");
    assert!(text.parse::<Cut>().is_err());
}

#[test]
fn fractions_divide_exactly() {
    let [six, less_four, zero] = [6_i128, -4, 0].map(Fraction::from);
    assert_eq!(six.checked_div(less_four).unwrap().to_string(), "-1.5");
    assert_eq!(zero.checked_div(less_four), Ok(zero));
    assert_eq!(six.checked_div(zero), Err(Error::InvalidRatio));
}

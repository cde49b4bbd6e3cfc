//! A 128-bit integer with two infinities.

use core::fmt;

use super::integer_wrapper;

/// An `i128` that can also be −∞ or +∞, so that scaled decimals stay exact beside an infinity.
///
/// Infinities behave as they do among floats, except that an infinite result is reported as
/// [`Error::Infinite`](crate::Error::Infinite).
///
/// ```
/// use winsor_core::{Cut, Error, Extended, mean, trimmed_mean};
/// let mut samples = [Extended::from(1), Extended::from(2), Extended::INFINITY];
/// assert_eq!(trimmed_mean(&mut samples, Cut::counts(0, 1))?.to_string(), "1.5");
/// assert_eq!(mean(&samples), Err(Error::Infinite { negative: false }));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(transparent)]
pub struct Extended(i128);

impl Extended {
    /// Above every finite value.
    pub const INFINITY: Self = Self(i128::MAX);
    /// Below every finite value.
    pub const NEG_INFINITY: Self = Self(i128::MIN);

    /// A finite value. `i128::MIN` and `i128::MAX` stand for the infinities, and give `None`.
    pub const fn new(value: i128) -> Option<Self> {
        if value == i128::MIN || value == i128::MAX {
            None
        } else {
            Some(Self(value))
        }
    }

    /// The value, unless it is infinite.
    pub const fn finite(self) -> Option<i128> {
        if Self::new(self.0).is_some() {
            Some(self.0)
        } else {
            None
        }
    }

    const fn inner(self) -> i128 {
        self.0
    }
}

impl fmt::Debug for Extended {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::INFINITY => formatter.write_str("inf"),
            Self::NEG_INFINITY => formatter.write_str("-inf"),
            Self(finite) => finite.fmt(formatter),
        }
    }
}

impl From<i64> for Extended {
    fn from(value: i64) -> Self {
        Self(value.into())
    }
}

integer_wrapper!(
    [] Extended, i128, Extended, Extended::inner,
    unit_exponent: 0,
    infinities: Some((Self::NEG_INFINITY, Self::INFINITY)),
);

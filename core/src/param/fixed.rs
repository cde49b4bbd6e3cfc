//! Limits that are given, whatever the samples.

use crate::base::Key;
use crate::{Error, Sample};

/// A lower and an upper limit, as the keys of one type of sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Fixed {
    keys: [[u32; 4]; 2],
    encoding: Encoding,
    /// Neither is NaN, and the lower is not above the upper.
    pub is_valid: bool,
}

/// What a type's keys mean: its kind, its width and the exponent of its unit.
type Encoding = (u8, u8, i16);

#[inline(always)]
fn encoding<T: Sample>() -> Encoding {
    (T::KIND as u8, T::Key::BITS as u8, T::UNIT_EXPONENT as i16)
}

impl Fixed {
    #[inline(always)]
    pub fn new<T: Sample>(low: Option<T>, high: Option<T>) -> Self {
        let [lowest, highest] = T::INFINITIES.map_or(T::finite_ends(), Into::into);
        let limits = [low.unwrap_or(lowest), high.unwrap_or(highest)];
        let keys = limits.map(T::value_key);
        Self {
            keys: keys.map(|key| [0, 1, 2, 3].map(|index| key.limb(index))),
            encoding: encoding::<T>(),
            is_valid: keys[0] <= keys[1] && !limits.into_iter().any(T::is_not_a_number),
        }
    }

    #[inline(always)]
    pub fn limits<T: Sample>(&self) -> Result<[T; 2], Error> {
        if self.encoding != encoding::<T>() {
            return Err(Error::LimitsOfOtherType);
        }
        Ok(self.keys.map(|key| T::from_key(Key::from_limbs(&key))))
    }
}

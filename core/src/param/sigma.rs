//! The parameters of sigma clipping.

use core::num::NonZeroU32;

use super::ratio::Ratio;
use crate::Sample;

/// Sigma clipping: so many `times` the standard deviation, in at most so many `rounds`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Sigma {
    pub times: Ratio,
    pub rounds: NonZeroU32,
    /// As in [`Reach`](super::Reach).
    #[cfg(feature = "std")]
    pub(super) min_scale: Option<[u32; 4]>,
}

impl Sigma {
    /// As in astropy.
    pub const USUAL_ROUNDS: NonZeroU32 = NonZeroU32::MIN.saturating_add(4);

    /// What stands in for any smaller standard deviation.
    #[inline(always)]
    pub fn min_scale<T: Sample>(&self) -> T {
        #[cfg(feature = "std")]
        if let Some(key) = &self.min_scale {
            return T::from_key(crate::base::Key::from_limbs(key));
        }
        T::NIL
    }
}

/// A cut that firmware can make prints the same there as on a host.
impl core::fmt::Debug for Sigma {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut fields = formatter.debug_struct("Sigma");
        fields
            .field("times", &self.times)
            .field("rounds", &self.rounds);
        #[cfg(feature = "std")]
        if let Some(key) = &self.min_scale {
            fields.field("min_scale", key);
        }
        fields.finish()
    }
}

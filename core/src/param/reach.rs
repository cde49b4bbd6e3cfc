//! The parameters of fences.

use super::ratio::Ratio;
use crate::Method;

/// How far the fences lie: so many `times` a measure of the samples' spread.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Reach {
    pub times: Ratio,
    pub scale: FenceScale,
    /// The key of the sample that stands in for any smaller spread. It is left out without `std`,
    /// so that a cut in firmware stays small.
    #[cfg(feature = "std")]
    pub min_scale: Option<[u32; 4]>,
}

/// A cut that firmware can make prints the same there as on a host.
impl core::fmt::Debug for Reach {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut fields = formatter.debug_struct("Reach");
        fields
            .field("times", &self.times)
            .field("scale", &self.scale);
        #[cfg(feature = "std")]
        if let Some(key) = &self.min_scale {
            fields.field("min_scale", key);
        }
        fields.finish()
    }
}

/// The measure of spread that places fences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum FenceScale {
    /// The normal MAD, from the median.
    Mad,
    /// The interquartile range, from the quartiles.
    Iqr(Method),
}

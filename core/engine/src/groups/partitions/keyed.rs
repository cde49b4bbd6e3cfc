//! Samples as unsigned keys of the same order, so that summaries merge without knowing their type.

use winsor_core::unrounded::Dyadic;

use crate::Scaled;

/// A type of sample that can be summarized.
pub trait Keyed: Scaled {
    /// Its place in the order of the type, in which −0 comes before +0.
    fn to_key(self) -> u64;
    /// The sample that has this key.
    fn of_key(key: u64) -> Self;

    /// Like its key, but the same for an integer and the `f64` that equals it.
    #[inline(always)]
    fn identity(self) -> u64 {
        self.to_key()
    }
}

/// The key of the `f64` that equals the `i64` of `key`, if that is under 2⁵³ in size.
#[inline(always)]
pub(super) fn as_float(key: u64) -> Option<u64> {
    let whole = i64::of_key(key);
    (whole.unsigned_abs() < 1 << 53).then(|| (whole as f64).to_key())
}

macro_rules! keyed {
    ($($type:ty: $to_key:expr, $of_key:expr $(, $own:item)?;)*) => {$(
        impl Keyed for $type {
            #[inline(always)]
            fn to_key(self) -> u64 {
                $to_key(self)
            }

            #[inline(always)]
            fn of_key(key: u64) -> Self {
                $of_key(key)
            }

            $($own)?
        }
    )*};
}

const TOP: u64 = 1 << 63;

/// The bits of a negative float grow as it falls, so all of them but the sign are flipped.
#[inline(always)]
fn flipped(bits: u64) -> u64 {
    bits ^ ((bits as i64 >> 63) as u64 >> 1)
}

keyed! {
    u64: u64::from, u64::from;
    i64: |own| own as u64 ^ TOP, |key| (key ^ TOP) as i64,
        #[inline(always)]
        fn identity(self) -> u64 {
            as_float(self.to_key()).unwrap_or(self.to_key())
        };
    f64: |own: f64| flipped(own.to_bits()) ^ TOP, |key| f64::from_bits(flipped(key ^ TOP));
    f32: |own: f32| (flipped(u64::from(own.to_bits()) << 32) ^ TOP) >> 32,
        |key| f32::from_bits((flipped(key << 32 ^ TOP) >> 32) as u32);
    Dyadic: |own: Dyadic| own.0.to_key(), |key| Dyadic(f64::of_key(key));
}

//! The types of counters and weights.

/// The type of a tally's counters, or of weights: `u8`, `u16`, `u32`, `u64` or `u128`. It is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type of weight or counter",
    note = "use `u8` to `u128`, as in `1_u32`, and scale decimal weights to whole numbers"
)]
#[expect(private_bounds)]
pub trait Unsigned: Copy + Word {}

/// All that the crate needs of one. It is private, which seals [`Unsigned`].
pub(crate) trait Word: Sized {
    const NONE: Self;

    fn widened(self) -> u128;

    /// The sum, if it fits.
    fn raised_by(self, count: u64) -> Option<Self>;

    /// Undoes [`raised_by`](Self::raised_by).
    fn lowered_by(self, count: u64) -> Self;
}

macro_rules! unsigned {
    ($($unsigned:ty),*) => {$(
        impl Unsigned for $unsigned {}

        impl Word for $unsigned {
            const NONE: Self = 0;

            #[inline]
            fn widened(self) -> u128 {
                self.into()
            }

            #[inline]
            fn raised_by(self, count: u64) -> Option<Self> {
                self.checked_add(count.try_into().ok()?)
            }

            #[inline]
            fn lowered_by(self, count: u64) -> Self {
                self - count as Self
            }
        }
    )*};
}

unsigned!(u8, u16, u32, u64, u128);

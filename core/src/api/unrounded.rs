//! Results before they are rounded, for a caller who rescales them first or keeps them as fractions.
//!
//! ```
//! use winsor_core::{convert::ToF64, mean, unrounded::Dyadic};
//! let third = mean(&[0.0, 0.0, 1.0].map(Dyadic))?;
//! let (_, [_, denominator], _) = third.parts().unwrap();
//! assert_eq!((denominator[0], third.to_f64()), (3, 1.0 / 3.0));
//! # Ok::<(), winsor_core::Error>(())
//! ```

pub use crate::number::{SmallRatio, Surd, Unrounded};
pub use crate::sample::Dyadic;

//! This must not compile, and the compiler must say what to add.
#![no_std]

use winsor_core::{Despiked, Error, Hampel, Window};

pub fn clean(window: &mut Window<u16, 5>, reading: u16) -> Result<Despiked<u16>, Error> {
    window.despike(reading, Hampel::new(3))
}

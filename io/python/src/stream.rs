//! The core's two windows that readings are pushed into, behind one trait.

use winsor_core::Statistics;
use winsor_core::{BufferedWindow, Hampel, WideWindow, WindowBlock};

use crate::array::Element;

pub trait Stream<T: Element> {
    fn clear(&mut self);
    /// How many samples it then holds.
    fn push(&mut self, reading: Option<T>) -> usize;
    fn source(&self) -> impl Statistics<T>;
    /// The median, if `sample` is too far from it. An infinite median cannot judge.
    fn spike(&self, sample: T, filter: Hampel<T>) -> Option<T::Location>;
}

macro_rules! stream {
    ($window:ty) => {
        impl<T: Element> Stream<T> for $window {
            fn clear(&mut self) {
                self.clear();
            }

            #[inline(always)]
            fn push(&mut self, reading: Option<T>) -> usize {
                match reading {
                    Some(sample) => self.push(sample),
                    None => self.push_missing(),
                }
                self.count()
            }

            #[inline(always)]
            fn source(&self) -> impl Statistics<T> {
                self
            }

            fn spike(&self, sample: T, filter: Hampel<T>) -> Option<T::Location> {
                self.spike(sample, filter).ok()?
            }
        }
    };
}

stream!(BufferedWindow<T, Vec<T>>);
stream!(WideWindow<T, Vec<WindowBlock<T>>>);

//! The core's windows, whatever their kind and their type of sample.

use winsor_core::{BufferedWindow, Error, Hampel, WideWindow, WindowBlock};
use winsor_core::{wide_window_len, window_buffer_len};

use super::{Scaled, Stat, Value};
use crate::number::Packed;

/// From this many slots a tree is quicker than a sorted run: for ranks alone, and with sums.
const WIDE_FROM: [usize; 2] = [3072, 320];

pub trait Sliding: Send {
    /// How many values it then holds, unless the reading does not fit its type and scale.
    fn push(&mut self, reading: Option<&Packed>) -> Option<usize>;
    /// How many values it then holds. Only a tree can do this.
    fn drop_oldest(&mut self) -> usize;
    fn evaluate(&self, stat: &Stat, missing: u64) -> Result<Value, Error>;
    fn spike(&self, reading: Packed, mads: (u32, u32), floor: Option<Packed>) -> Option<Value>;
}

pub fn wide_from(is_summed: bool) -> usize {
    WIDE_FROM[usize::from(is_summed)]
}

pub fn sliding<T: Scaled>(slots: usize, is_wide: bool, exponent: i32) -> Box<dyn Sliding> {
    if is_wide {
        return wide::<T>(slots, exponent);
    }
    let buffer = vec![T::default(); window_buffer_len(slots)];
    Box::new((
        BufferedWindow::new(buffer, slots).expect("the size is in range"),
        exponent,
    ))
}

pub fn wide<T: Scaled>(slots: usize, exponent: i32) -> Box<dyn Sliding> {
    let blocks = vec![WindowBlock::<T>::new(); wide_window_len(slots)];
    Box::new((
        WideWindow::new(blocks, slots).expect("the size is in range"),
        exponent,
    ))
}

macro_rules! sliding {
    ($window:ty, $drop_oldest:expr) => {
        impl<T: Scaled> Sliding for ($window, i32) {
            fn push(&mut self, reading: Option<&Packed>) -> Option<usize> {
                let (window, exponent) = self;
                match reading {
                    Some(number) => window.push(T::from_number(number, *exponent)?),
                    None => window.push_missing(),
                }
                Some(window.count())
            }

            fn drop_oldest(&mut self) -> usize {
                $drop_oldest(&mut self.0);
                self.0.count()
            }

            fn evaluate(&self, stat: &Stat, missing: u64) -> Result<Value, Error> {
                let counts = [self.0.count() as u64, missing];
                stat.evaluate(&mut &self.0, counts, self.1)
            }

            fn spike(
                &self,
                reading: Packed,
                mads: (u32, u32),
                floor: Option<Packed>,
            ) -> Option<Value> {
                let (window, exponent) = (&self.0, self.1);
                let scaled = |number| {
                    T::from_number(&number, exponent).expect("the scale was chosen for it")
                };
                let filter = Hampel::ratio(mads.0, mads.1)
                    .with_min_scale(floor.map_or(T::default(), scaled));
                // A window whose median is infinite cannot judge, and passes the reading through.
                let median = window.spike(scaled(reading), filter).ok()??;
                Some(T::location(median, exponent))
            }
        }
    };
}

sliding!(BufferedWindow<T, Vec<T>>, cannot_drop);
sliding!(WideWindow<T, Vec<WindowBlock<T>>>, WideWindow::drop_oldest);

fn cannot_drop<Window>(_: &mut Window) {
    unreachable!("a window without a size is a tree");
}

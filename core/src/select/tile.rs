//! Sorts many short columns at once, with one in each lane of a vector.
//!
//! A tile has a row for each sample of a column, and an exchange of the network orders two whole rows.
//! That is a plain loop over lanes, which the compiler turns into the vectors of any CPU.

use super::network::Pass;
use crate::base::{Key, Ordered, cpu, part, part_of, sample_at};
use crate::kernel::vectorize_long;

/// A row fills one line of the cache.
const ROW_BYTES: usize = 64;

/// How many columns a tile holds.
pub const fn lanes<T>() -> usize {
    ROW_BYTES / size_of::<T>()
}

/// Where the samples of a tile's columns lie in a slice that starts with the first.
#[derive(Clone, Copy)]
pub struct Shape {
    /// How many columns there are: from one to [`lanes`].
    pub width: usize,
    /// How many samples each has: at least one.
    pub depth: usize,
    /// The distance between the samples of a column. If it is one, the columns follow each other, and
    /// otherwise they lie side by side.
    pub step: usize,
}

impl Shape {
    /// The distance between the starts of columns.
    #[inline(always)]
    pub fn column_step(self) -> usize {
        if self.step == 1 { self.depth } else { 1 }
    }
}

/// Writes the columns to `sorted` one after another, each in ascending order. Whatever is NaN or
/// masked becomes the greatest key, and so comes last. `masked` gets the size of each column's mask.
///
/// `room` has [`lanes`] places for each of the `depth` rows, and for one more.
#[inline(never)]
pub fn sort<T: Ordered>(
    (samples, mask): (&[T], Option<&[bool]>),
    shape: Shape,
    room: &mut [T],
    sorted: &mut [T],
    masked: &mut [u32],
) {
    // A row that straddled two lines would take twice the loads and stores.
    let skipped = room.as_ptr().align_offset(ROW_BYTES).min(lanes::<T>());
    let room = part(room, skipped..skipped + shape.depth * lanes::<T>());
    macro_rules! with_lanes {
        ($($lanes:literal)*) => {$(
            if const { lanes::<T>() == $lanes } {
                let tile = room.as_chunks_mut::<$lanes>().0;
                // With AVX-512 the compiler would gather and scatter in these two, which is slower.
                load(tile, samples, shape);
                vectorize_long(
                    $lanes * shape.depth,
                    #[inline(always)]
                    || {
                        if let Some(mask) = mask {
                            hide(tile, mask, shape, masked);
                        }
                        change_each(tile, encoded);
                        order_rows(tile);
                        change_each(tile, decoded);
                    },
                );
                unload(tile, sorted);
            }
        )*};
    }
    with_lanes!(4 8 16 32 64);
}

#[inline(always)]
fn load<T: Ordered, const N: usize>(tile: &mut [[T; N]], samples: &[T], shape: Shape) {
    if shape.step == 1 {
        for (lane, column) in (0..shape.width.min(N)).zip(samples.chunks(shape.depth.max(1))) {
            for (row, &sample) in tile.iter_mut().zip(column) {
                row.get_mut(lane).into_iter().for_each(|own| *own = sample);
            }
        }
        return;
    }
    for (row, frame) in tile.iter_mut().zip(samples.chunks(shape.step.max(1))) {
        match frame.first_chunk() {
            Some(whole) => *row = *whole,
            None => (row.iter_mut().zip(frame)).for_each(|(own, &sample)| *own = sample),
        }
    }
}

#[inline(always)]
fn hide<T: Ordered, const N: usize>(
    tile: &mut [[T; N]],
    mask: &[bool],
    shape: Shape,
    masked: &mut [u32],
) {
    let mut counts = [0; N];
    for (index, row) in tile.iter_mut().enumerate() {
        let rest = part_of(mask, index * shape.step..mask.len());
        let flags: [bool; N] = match rest.first_chunk() {
            Some(whole) if shape.step != 1 => *whole,
            _ => core::array::from_fn(|lane| rest.get(lane * shape.column_step()) == Some(&true)),
        };
        for ((own, count), is_masked) in row.iter_mut().zip(&mut counts).zip(flags) {
            *own = if is_masked {
                T::from_key(Key::MAX)
            } else {
                *own
            };
            *count += u32::from(is_masked);
        }
    }
    (masked.iter_mut().zip(counts)).for_each(|(place, count)| *place = count);
}

#[inline(always)]
fn change_each<T: Copy, const N: usize>(tile: &mut [[T; N]], change: impl Fn(T) -> T) {
    (tile.as_flattened_mut().iter_mut()).for_each(|own| *own = change(*own));
}

/// Holds a key in a sample's place, as the bits of a signed integer, which x86 compares in one step.
/// A small CPU keeps the sample itself, since an x87 would change bits that look like a NaN.
#[inline(always)]
fn encoded<T: Ordered>(sample: T) -> T {
    let key = if sample.is_not_a_number() {
        Key::MAX
    } else {
        sample.key()
    };
    if cpu::IS_SMALL {
        T::from_key(key)
    } else {
        T::with_bits(key ^ sign_bit())
    }
}

#[inline(always)]
fn decoded<T: Ordered>(held: T) -> T {
    if cpu::IS_SMALL {
        held
    } else {
        T::from_key(held.bits() ^ sign_bit())
    }
}

#[inline(always)]
fn sign_bit<K: Key>() -> K {
    K::ONE.shifted_up(K::BITS - 1)
}

#[inline(always)]
fn order_rows<T: Ordered, const N: usize>(tile: &mut [[T; N]]) {
    let mut pass = Pass::first(tile.len());
    while !pass.is_end() {
        let (rows, mut offset) = (tile.get_mut(pass.start..).unwrap_or_default(), 0);
        while let Ok([lows, highs]) = rows.get_disjoint_mut([offset, offset + pass.distance]) {
            exchange(lows, highs);
            offset = pass.after(offset);
        }
        pass = pass.next();
    }
}

#[inline(always)]
fn exchange<T: Ordered, const N: usize>(lows: &mut [T; N], highs: &mut [T; N]) {
    // Copies cannot overlap, which the compiler would otherwise check for at each exchange.
    let (mut lesser, mut greater) = (*lows, *highs);
    for (low, high) in lesser.iter_mut().zip(&mut greater) {
        [*low, *high] = if cpu::IS_SMALL {
            let (left, right) = (low.key(), high.key());
            [T::from_key(left.min(right)), T::from_key(left.max(right))]
        } else {
            let [left, right] = low.bits().in_signed_order(high.bits());
            [T::with_bits(left), T::with_bits(right)]
        };
    }
    (*lows, *highs) = (lesser, greater);
}

#[inline(always)]
fn unload<T: Ordered, const N: usize>(tile: &[[T; N]], sorted: &mut [T]) {
    let (blocks, rest) = tile.as_chunks::<4>();
    for (lane, column) in (0..N).zip(sorted.chunks_mut(tile.len().max(1))) {
        // Four samples take one store.
        let (fours, others) = column.as_chunks_mut::<4>();
        for (four, rows) in fours.iter_mut().zip(blocks) {
            *four = rows.each_ref().map(|row| sample_at(row, lane));
        }
        for (place, row) in others.iter_mut().zip(rest) {
            *place = sample_at(row, lane);
        }
    }
}

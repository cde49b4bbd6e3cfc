//! Finds the samples whose distances from the middle have given ranks, by selecting among those.

use super::Selector;
use super::sifting::{self, Aim};
use crate::arith::estimate::{narrowed, widened};
use crate::base::probe::{self, Fallback};
use crate::base::{Key, Kind, Numbered, Ordered, Runs, cpu, part, sample_at};
use crate::kernel::sieve::STRETCH;
use crate::kernel::{Backend, vectorize};
use crate::param::Position;
use crate::sample::Summable;
use crate::sample::paired::{Distance, Paired};

/// Up to this many distances are copied to the stack, which is quicker than sifting them.
const MOST_COPIED: usize = cpu::deep_stack_len(512);

/// Whether [`middle_ones`] takes samples of this type, on this CPU and thread.
#[inline(always)]
pub fn applies<T: Ordered>() -> bool {
    // The keys of an integer's infinities do not give their distance.
    (T::KIND == Kind::Float || T::INFINITIES.is_none())
        && cpu::has_deep_stack()
        && cpu::can_filter()
}

/// Values at the upper and the lower middle distance, given the two finite `middle` samples.
///
/// A distance of floats is rounded, which keeps its order but may tie it with others. So this has no
/// error, and it is `None` if one side has several such values, or if sifting misses or does not pay.
#[inline(never)]
pub fn middle_ones<T: Summable>(samples: &[T], middle: [T; 2]) -> Option<[T; 2]> {
    let (distances, count) = (Distances { samples, middle }, samples.len() as u32);
    let position = match count % 2 {
        0 => Position::halfway_after(count / 2 - 1),
        _ => Position::at(count / 2),
    };
    let [lower, upper] = if samples.len() <= MOST_COPIED && !probe::is_forced(Fallback::LittleRoom)
    {
        let room = &mut [T::NIL; MOST_COPIED];
        let mut selector = Selector::new(distances.write(samples, room));
        [position.rank, position.ceil()].map(|rank| selector.select(rank as usize))
    } else if Backend::current().has_vectors::<T>() {
        let finding =
            sifting::read_only(&distances, samples.len(), Aim::at(position), &mut []).ok()?;
        [finding.at(position.rank)?, finding.at(position.ceil())?]
    } else {
        return None;
    };
    let farthest = distances.value_at(position.ceil(), upper)?;
    if position.weight == 0 {
        return Some([farthest; 2]);
    }
    Some([farthest, distances.value_at(position.rank, lower)?])
}

/// From each sample to the nearer middle one. That of integers is the sample which has it as its key.
#[derive(Clone, Copy)]
struct Distances<'a, T> {
    samples: &'a [T],
    middle: [T; 2],
}

impl<T: Ordered> Distances<'_, T> {
    #[inline(always)]
    fn to(self, sample: T) -> T {
        if T::KIND == Kind::Float {
            let [lower, upper] = self.middle.map(widened);
            let (down, up) = (lower - widened(sample), widened(sample) - upper);
            return narrowed(if down > up { down } else { up }.abs());
        }
        let (key, [lower, upper]) = (sample.key(), self.middle.map(T::key));
        T::from_key(key.max(lower).minus(key.min(upper)))
    }

    /// Those to some `samples`, in `room`.
    fn write<'r>(self, samples: &[T], room: &'r mut [T]) -> &'r mut [T] {
        let distances = part(room, 0..samples.len());
        vectorize(
            #[inline(always)]
            || {
                let own = self;
                for (distance, &sample) in distances.iter_mut().zip(samples) {
                    *distance = own.to(sample);
                }
            },
        );
        distances
    }

    /// A value that is exactly as far away as the sample of `rank`, which has this `distance`.
    fn value_at(self, rank: u32, distance: T) -> Option<T> {
        let [lower, upper] = self.middle;
        if T::KIND != Kind::Float {
            return Some(T::from_key(if distance.key() <= lower.key() {
                lower.key().minus(distance.key())
            } else {
                upper.key().plus(distance.key())
            }));
        }
        let (low, high) = match self.tied_at(distance)? {
            [Some(low), Some(high)] => (low, high),
            [low, high] => return low.or(high),
        };
        // Decimal readings often tie so, and yet differ.
        let is_low_nearer = Distance::new(low, lower).is_less_than(Distance::new(upper, high));
        let [nearer, farther] = if is_low_nearer {
            [low, high]
        } else {
            [high, low]
        };
        let within = vectorize(
            #[inline(always)]
            || {
                let (own, distance, nearer) = (self, widened(distance), nearer.bits());
                let is_within =
                    |sample: T| (widened(own.to(sample)) < distance) | (sample.bits() == nearer);
                own.samples
                    .iter()
                    .map(|&sample| usize::from(is_within(sample)))
                    .sum::<usize>()
            },
        );
        Some(if (rank as usize) < within {
            nearer
        } else {
            farther
        })
    }

    /// The float on each side that has this rounded `distance`, if any. It is `None` if a side has several.
    fn tied_at(self, distance: T) -> Option<[Option<T>; 2]> {
        let ([lower, upper], distance) = (self.middle.map(widened), widened(distance));
        // The bits that any of them has, and those that any lacks.
        let sides = vectorize(
            #[inline(always)]
            || {
                let mut sides = [(T::Key::ZERO, T::Key::ZERO); 2];
                for &sample in self.samples {
                    let differences = [lower - widened(sample), widened(sample) - upper];
                    for ((ones, zeros), difference) in sides.iter_mut().zip(differences) {
                        let is_tied = widened(narrowed::<T>(difference)) == distance;
                        let mask = if is_tied { Key::MAX } else { Key::ZERO };
                        *ones = *ones | sample.bits() & mask;
                        *zeros = *zeros | (sample.bits() ^ Key::MAX) & mask;
                    }
                }
                sides
            },
        );
        (sides.iter().all(|&(ones, zeros)| ones & zeros == Key::ZERO)).then(|| {
            sides.map(|(ones, zeros)| (ones | zeros != Key::ZERO).then(|| T::with_bits(ones)))
        })
    }
}

impl<T: Ordered> Runs<T> for Distances<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        let room = &mut [T::NIL; cpu::deep_stack_len(STRETCH)];
        for stretch in self.samples.chunks(room.len()) {
            visit(self.write(stretch, room));
        }
    }
}

impl<T: Ordered> Numbered<T> for Distances<'_, T> {
    #[inline(always)]
    fn nth(&self, index: usize) -> T {
        self.to(sample_at(self.samples, index))
    }
}

//! The exact sum of clamped floats, in a fixed-point total that spans the whole exponent range.
//!
//! Adding a large constant to a float and taking it away again rounds the float to a fixed grid,
//! and the rounding error is itself a float (Rump, Ogita and Oishi's extraction). Two grids hold
//! 102 bits below the largest magnitude, with no branch. A block that needs more is added sample
//! by sample, as is everything on a CPU that may have no FPU, and whatever a host that flushes
//! subnormals to zero could spoil.

use super::{vectorize, vectorize_long};
use crate::arith::binary::Binary;
use crate::arith::{Addend, Int, Term, limbs};
use crate::base::probe::record_work;
use crate::base::{Key, Ordered, cpu};

/// A sample is at most 2⁵¹ steps of its grid, so adding the constant leaves the exponent alone.
const GRID_BITS: i32 = 51;
/// 2¹⁰ samples of 2⁵¹ steps fit an `i64`.
const BLOCK: usize = 1 << 10;
/// From this fine grid up, what the coarse one leaves of a normal float is normal or zero.
const NORMAL_GRID: i32 = f64::MIN_EXP + 2;

/// Adds `run`, with each sample clamped to the finite `low..=high`.
pub fn add_clamped_floats<F: Ordered + Addend + Binary>(
    total: &mut Int<F::Linear>,
    run: &[F],
    low: F,
    high: F,
) {
    let grids = Grids::covering(low, high);
    for block in run.chunks(BLOCK) {
        let steps = grids.and_then(|grids| grids.steps(block, low, high));
        match steps {
            Some(steps) => steps.into_iter().for_each(|(count, grid)| {
                total.add_term(&grid.term(count, F::SMALLEST_EXPONENT), 1_u32);
            }),
            None => {
                record_work(block.len());
                for sample in block {
                    total.add_value(sample.clamped(low, high), 1_u32);
                }
            }
        }
    }
}

/// The sum of `run` clamped to the finite `low..=high`, and of so many more of each limit, as a
/// multiple of two to the returned power. A short run mostly has one, and so needs no wide total.
#[inline(always)]
pub fn of_short<F: Ordered + Binary>(
    run: &[F],
    [(low, more_lows), (high, more_highs)]: [(F, i64); 2],
) -> Option<(i128, i32)> {
    if run.len() > BLOCK || more_lows.unsigned_abs().max(more_highs.unsigned_abs()) > BLOCK as u64 {
        return None;
    }
    let grids = Grids::covering(low, high)?;
    let whole = |[(coarse, _), (fine, _)]: [(i64, Grid); 2]| {
        (i128::from(coarse) << GRID_BITS) + i128::from(fine)
    };
    let mut total = whole(grids.steps(run, low, high)?);
    for (limit, more) in [(low, more_lows), (high, more_highs)] {
        if more != 0 {
            let steps = grids.count_steps(&[limit], low.widen(), high.widen())?;
            total += whole(steps) * i128::from(more);
        }
    }
    Some((total, grids.fine.0))
}

fn has_subnormal<F: Ordered + Binary>(samples: &[F]) -> bool {
    // Without their signs, and less one so that zero wraps around.
    let magnitude = |sample: &F| sample.bits().shifted_up(1).minus(Key::ONE);
    let least_normal = magnitude(&F::assemble(false, 1 << (F::PRECISION - 1)));
    vectorize(
        #[inline(always)]
        || {
            (samples.iter()).fold(false, |seen, sample| {
                seen | (magnitude(sample) < least_normal)
            })
        },
    )
}

/// The multiples of two to this power.
#[derive(Clone, Copy)]
struct Grid(i32);

impl Grid {
    /// 1.5·2⁵² steps: in a sum with this, the last bit is worth one step.
    #[inline(always)]
    fn constant(self) -> f64 {
        f64::from_bits(((self.0 - f64::SMALLEST_EXPONENT + 1) as u64) << 52 | 1 << 51)
    }

    fn term(self, steps: i64, unit_exponent: i32) -> Term<[u32; 4]> {
        let shift = (self.0 - unit_exponent) as usize;
        let digits = limbs::from_u128(u128::from(steps.unsigned_abs()) << (shift % 32));
        Term {
            negative: steps < 0,
            digits,
            offset: shift / 32,
        }
    }
}

#[derive(Clone, Copy)]
struct Grids {
    coarse: Grid,
    fine: Grid,
    /// The host flushes subnormals to zero.
    flushes: bool,
}

impl Grids {
    /// None on a CPU that may have no FPU, or so near the top of `f64` that a constant would overflow.
    #[inline(always)]
    fn covering<F: Binary>(low: F, high: F) -> Option<Self> {
        if cpu::is_small() {
            return None;
        }
        let exponent_above = |bound: F| (bound.widen().to_bits() << 1 >> 53) as i32 - 1022;
        let top = exponent_above(low).max(exponent_above(high));
        let fine = (top - 2 * GRID_BITS).max(F::SMALLEST_EXPONENT);
        (top < f64::MAX_EXP - 2).then_some(Self {
            coarse: Grid(fine + GRID_BITS),
            fine: Grid(fine),
            flushes: cpu::flushes_subnormals(),
        })
    }

    /// As [`count_steps`](Self::count_steps), unless flushing could spoil them.
    #[inline(always)]
    fn steps<F: Ordered + Binary>(self, block: &[F], low: F, high: F) -> Option<[(i64, Grid); 2]> {
        if self.flushes
            && (self.fine.0 < NORMAL_GRID || has_subnormal(&[low, high]) || has_subnormal(block))
        {
            return None;
        }
        vectorize_long(
            block.len(),
            #[inline(always)]
            || self.count_steps(block, low.widen(), high.widen()),
        )
    }

    /// The block's sum in steps of each grid, unless a sample has bits below the fine one.
    #[inline(always)]
    fn count_steps<F: Binary>(self, block: &[F], low: f64, high: f64) -> Option<[(i64, Grid); 2]> {
        let (coarse, fine) = (self.coarse.constant(), self.fine.constant());
        let (mut coarse_bits, mut fine_bits, mut lost_bits) = (0_u64, 0_u64, 0_u64);
        for sample in block {
            let sample = sample.widen();
            let raised = if sample > low { sample } else { low };
            let clamped = if raised < high { raised } else { high };
            let on_coarse = clamped + coarse;
            let rest = clamped - (on_coarse - coarse);
            let on_fine = rest + fine;
            coarse_bits = coarse_bits.wrapping_add(on_coarse.to_bits());
            fine_bits = fine_bits.wrapping_add(on_fine.to_bits());
            lost_bits |= rest.to_bits() ^ (on_fine - fine).to_bits();
        }
        let steps = |bits: u64, constant: f64| {
            bits.wrapping_sub(constant.to_bits().wrapping_mul(block.len() as u64)) as i64
        };
        // The sign alone differs only between the two zeros.
        (lost_bits << 1 == 0).then(|| {
            [
                (steps(coarse_bits, coarse), self.coarse),
                (steps(fine_bits, fine), self.fine),
            ]
        })
    }
}

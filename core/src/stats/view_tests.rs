//! Statistics of a view whose buffer changes meanwhile, which only a C program can bring about.

use core::cell::Cell;

use crate::base::Runs;
use crate::source::{Counted, Open, Ranks};
use crate::stats;
use crate::{Cut, Error, Method, Prob};

/// A buffer that an interrupt fills anew before each pass, with a level and a little noise.
struct Rewritten {
    len: usize,
    lowest: u16,
    reach: u16,
    seed: Cell<u32>,
}

impl Rewritten {
    fn up_to(&self, most: u16) -> u16 {
        let seed = self.seed.get().wrapping_mul(747_796_405).wrapping_add(1);
        self.seed.set(seed);
        ((seed >> 12) % (u32::from(most) + 1)) as u16
    }
}

impl Runs<u16> for &Rewritten {
    const MAY_CHANGE: bool = true;

    fn for_each_run(&self, mut visit: impl FnMut(&[u16])) {
        let level = self.up_to(self.reach);
        for _ in 0..self.len {
            let above = [level, self.up_to(self.reach)];
            visit(&[self.lowest
                + if self.up_to(3) == 0 {
                    above[1]
                } else {
                    above[0]
                }]);
        }
    }
}

impl Open<u16> for &Rewritten {
    type Count = u32;

    fn ranks(&mut self) -> Result<impl Ranks<u16>, Error> {
        Counted::new(*self, self.len)?.measured()
    }
}

#[test]
fn results_stay_among_the_values_of_a_buffer_that_is_being_written() {
    for (lowest, reach) in [(2000, 15), (0, 15), (u16::MAX - 15, 15), (100, 3000)] {
        for len in [4, 16, 64, 300] {
            let seed = Cell::new(1);
            let buffer = &mut &Rewritten {
                len,
                lowest,
                reach,
                seed,
            };
            for _ in 0..200 {
                for result in [
                    stats::median(buffer),
                    stats::quantile(buffer, Prob::percent(95), Method::Linear),
                    stats::trimmed_mean(buffer, Cut::percent(40)),
                    stats::winsorized_mean(buffer, Cut::percent(40)),
                ] {
                    let above = result.map(|result| result.round().wrapping_sub(lowest));
                    assert!(
                        above.is_ok_and(|above| above <= reach),
                        "{result:?} of {len}"
                    );
                }
            }
        }
    }
}

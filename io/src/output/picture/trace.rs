//! Any number of points in bounded memory: of each narrow stretch, only the four that shape a line.

use std::{collections::BTreeMap, mem};

use super::axis::covering;

/// Half as many are still more than the pixels of a panel.
const MOST_STRETCHES: usize = 2048;

/// A missing value has NaN for its `y`.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy)]
struct Stretch {
    first: Point,
    last: Point,
    /// They are missing only if all of its points are.
    low: Point,
    high: Point,
}

impl Stretch {
    #[inline]
    fn take_in(&mut self, other: &Self) {
        if other.first.x < self.first.x {
            self.first = other.first;
        }
        if other.last.x >= self.last.x {
            self.last = other.last;
        }
        if other.low.y < self.low.y || self.low.y.is_nan() {
            self.low = other.low;
        }
        if other.high.y > self.high.y || self.high.y.is_nan() {
            self.high = other.high;
        }
    }
}

/// Points may come in any order, and each `x` is a whole number.
#[derive(Default)]
pub struct Trace {
    /// A stretch holds the points whose `x` differ only in this many of their last bits.
    bits: u32,
    stretches: BTreeMap<i128, Stretch>,
}

impl Trace {
    pub fn add(&mut self, x: f64, y: f64) {
        let point = Point { x, y };
        let stretch = Stretch {
            first: point,
            last: point,
            low: point,
            high: point,
        };
        self.insert(x as i128 >> self.bits, stretch);
        while self.stretches.len() > MOST_STRETCHES {
            self.bits += 1;
            for (key, stretch) in mem::take(&mut self.stretches) {
                self.insert(key >> 1, stretch);
            }
        }
    }

    #[inline]
    fn insert(&mut self, key: i128, stretch: Stretch) {
        let entry = self.stretches.entry(key);
        entry
            .and_modify(|old| old.take_in(&stretch))
            .or_insert(stretch);
    }

    /// The least and the greatest `x`, of missing values too.
    pub fn x_ends(&self) -> Option<[f64; 2]> {
        covering(self.stretches.values().map(|all| [all.first.x, all.last.x]))
    }

    /// The lowest value that it stays under for a `length` along `x`, and the highest that it stays over.
    pub fn levels(&self, length: f64) -> Option<[f64; 2]> {
        let filled = Vec::from_iter(self.stretches.values().filter(|all| !all.low.y.is_nan()));
        let held = |start: usize| {
            let mut run = *filled[start];
            for next in &filled[start..] {
                run.take_in(next);
                if run.last.x - run.first.x >= length && run.last.x > run.first.x {
                    return Some([run.high.y, run.low.y]);
                }
            }
            None
        };
        covering((0..filled.len()).map_while(held))
    }

    /// The values that it has kept, some of them several times.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let points = |all: &Stretch| [all.high, all.low, all.first, all.last];
        (self.stretches.values().flat_map(points)).filter(|point| !point.y.is_nan())
    }

    /// The unbroken parts of its line, which reach the lowest and the highest value of each
    /// `column`. Missing values break it where they fill a column, or border on an empty one.
    pub fn runs(&self, column: impl Fn(f64) -> i32) -> Vec<Vec<Point>> {
        let mut columns = Vec::<(i32, Stretch)>::new();
        for stretch in self.stretches.values() {
            match (columns.last_mut(), column(stretch.first.x)) {
                (Some((last, all)), nth) if *last == nth => all.take_in(stretch),
                (_, nth) => columns.push((nth, *stretch)),
            }
        }
        let mut line = Vec::new();
        for (at, (nth, all)) in columns.iter().enumerate() {
            let is_filled = |at: usize, nth: i32| {
                (columns.get(at)).is_some_and(|other| other.0 == nth && !other.1.low.y.is_nan())
            };
            // Between two neighbours, it makes no difference to the eye where the line crosses.
            line.extend((!is_filled(at.wrapping_sub(1), nth - 1)).then_some(all.first));
            line.extend(if all.low.x <= all.high.x {
                [all.low, all.high]
            } else {
                [all.high, all.low]
            });
            line.extend((!is_filled(at + 1, nth + 1)).then_some(all.last));
        }
        let runs = line.split(|point| point.y.is_nan());
        runs.filter(|run| !run.is_empty()).map(Vec::from).collect()
    }
}

//! Any number of marks in bounded memory: one for each cell of a grid that grows with them.

use std::{collections::BTreeMap, mem};

use super::trace::Point;

/// Across, a cell is still narrower than a mark with half as many. Upwards they are as fine as memory
/// allows, since the axis may leave out the furthest marks and show only a sliver of the grid.
const MOST_CELLS: [f64; 2] = [512.0, 1e15];
const MOST_MARKS: usize = 1 << 16;
/// The number of a cell fits an `i64`, whose ends are left to the infinities.
const FURTHEST_CELL: f64 = 1e18;

#[derive(Default)]
pub struct Scatter {
    /// The least and the greatest finite coordinate, across and up.
    ends: [Option<[f64; 2]>; 2],
    /// Of a cell. They only double, so an old cell lies within a new one.
    sizes: [f64; 2],
    cells: BTreeMap<[i64; 2], Point>,
}

impl Scatter {
    pub fn add(&mut self, point: Point) {
        let old_sizes = self.sizes;
        for (axis, at) in [point.x, point.y].into_iter().enumerate() {
            let size = &mut self.sizes[axis];
            *size = size.max(f64::MIN_POSITIVE);
            if at.is_finite() {
                let [low, high] = self.ends[axis].get_or_insert([at; 2]);
                (*low, *high) = (low.min(at), high.max(at));
                let least = *high / MOST_CELLS[axis] - *low / MOST_CELLS[axis];
                while *size < least.max(at.abs() / FURTHEST_CELL) {
                    *size *= 2.0;
                }
            }
        }
        if self.sizes != old_sizes {
            self.merge();
        }
        self.insert(point);
        while self.cells.len() > MOST_MARKS {
            self.sizes[1] *= 2.0;
            self.merge();
        }
    }

    fn merge(&mut self) {
        let old = mem::take(&mut self.cells);
        old.into_values().for_each(|point| self.insert(point));
    }

    fn insert(&mut self, point: Point) {
        let cell = [point.x / self.sizes[0], point.y / self.sizes[1]];
        let cell = cell.map(|place| place.floor() as i64);
        self.cells.entry(cell).or_insert(point);
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.cells.values().copied()
    }
}

//! A sum and a sum of squares that values join and leave, with no carry until they are read.

use super::addend::Columns;
use super::{Addend, Int, Limbs, Term};

/// What a finite value adds to the [`Sums`], or takes from them.
pub struct Change<T: Addend>(Term<T::Digits>, Term<T::SquareDigits>);

impl<T: Addend> Change<T> {
    #[inline(always)]
    pub fn new(value: T, joins: bool) -> Self {
        let (mut term, mut square) = (value.term(), value.square_term());
        (term.negative, square.negative) = (term.negative == joins, !joins);
        Self(term, square)
    }
}

/// The first third of the columns is the sum.
#[derive(Clone, Copy)]
pub struct Sums<T: Addend>(T::Columns);

impl<T: Addend> Sums<T> {
    pub const ZERO: Self = Self(Columns::ZERO);
    const THIRD: usize = size_of::<T::Columns>() / size_of::<i64>() / 3;

    #[inline(always)]
    pub fn apply(&mut self, Change(term, square): &Change<T>) {
        self.add_term(0, term);
        self.add_term(Self::THIRD, square);
    }

    #[inline(always)]
    fn add_term(&mut self, first: usize, term: &Term<impl Limbs>) {
        let (sign, digits) = (1 - 2 * i64::from(term.negative), term.digits.as_ref());
        let columns = self.0.as_mut().get_mut(first + term.offset..);
        let columns = columns.and_then(|columns| columns.get_mut(..digits.len()));
        debug_assert!(columns.is_some());
        for (column, &digit) in columns.into_iter().flatten().zip(digits) {
            *column += sign * i64::from(digit);
        }
    }

    /// Adds `other`, `times` 1 or −1.
    #[inline(always)]
    pub fn add(&mut self, other: &Self, times: i64) {
        for (column, other) in self.0.as_mut().iter_mut().zip(other.0.as_ref()) {
            *column += times * other;
        }
    }

    /// Adds only the sum of `other`, for a caller that will not read the squares.
    #[inline(always)]
    pub fn add_total(&mut self, other: &Self, times: i64) {
        for (column, other) in self
            .0
            .as_mut()
            .iter_mut()
            .zip(other.0.as_ref())
            .take(Self::THIRD)
        {
            *column += times * other;
        }
    }

    #[inline]
    pub fn total(&self) -> Int<T::Linear> {
        carried(self.0.as_ref().get(..Self::THIRD).unwrap_or_default())
    }

    #[inline]
    pub fn squares(&self) -> Int<T::Square> {
        carried(self.0.as_ref().get(Self::THIRD..).unwrap_or_default())
    }
}

#[inline(always)]
fn carried<L: Limbs>(columns: &[i64]) -> Int<L> {
    let (mut int, mut carry) = (Int::<L>::ZERO, 0);
    for (index, limb) in int.0.as_mut().iter_mut().enumerate() {
        carry += columns.get(index).unwrap_or(&0);
        (*limb, carry) = (carry as u32, carry >> 32);
    }
    int
}

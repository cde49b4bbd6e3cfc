//! Qn, Sn and Hodges-Lehmann by listing the pairs, and Algorithm A by trying every set of clamped samples.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};
use winsor_core::Error;

use super::{Answer, Real, fraction, read_decimal, ten_to};

/// A numerator over the common denominator, and how often it is there.
type Counted = (Real<BigInt>, u128);

/// At least one sample. The distinct values ascend.
pub struct Estimators {
    values: Vec<Counted>,
    denominator: BigInt,
    count: u128,
}

impl Estimators {
    /// Takes samples with their counts, and `None` for NaN. Their denominators are powers of two.
    pub fn new(pairs: &[(Option<Real>, u64)]) -> Answer<Self> {
        let present = pairs.iter().filter(|pair| pair.1 > 0);
        let finite = present.clone().filter_map(|pair| pair.0.as_ref()?.finite());
        let denominator = finite.map(BigRational::denom).max().cloned();
        let (denominator, mut counts) = (denominator.unwrap_or(BigInt::one()), BTreeMap::new());
        for (sample, times) in present {
            let sample = sample.as_ref().ok_or(Error::Nan)?;
            let numerator = sample.map(|value| value.numer() * (&denominator / value.denom()));
            *counts.entry(numerator).or_default() += u128::from(*times);
        }
        match counts.values().sum() {
            0 => Err(Error::Empty),
            count => Ok(Self {
                values: counts.into_iter().collect(),
                denominator,
                count,
            }),
        }
    }

    /// The k-th smallest distance between two samples.
    pub fn qn(&self) -> Answer {
        let h = self.two_or_more()? / 2 + 1;
        let distances = self.pairs(distance, |times| times * (times - 1) / 2);
        Ok(self.real(kth_smallest(distances, h * (h - 1) / 2), 1))
    }

    /// The low median of each sample's high median distance.
    pub fn sn(&self) -> Answer {
        let n = self.two_or_more()?;
        let high_median = |(own, times): &Counted| {
            let to = |(other, times): &Counted| (distance(own, other), *times);
            let distances = self.values.iter().map(to).collect();
            (kth_smallest(distances, n / 2 + 1), *times)
        };
        let medians = self.values.iter().map(high_median).collect();
        Ok(self.real(kth_smallest(medians, n.div_ceil(2)), 1))
    }

    /// What turns Qn into an estimate of the standard deviation.
    pub fn qn_factor(&self) -> BigRational {
        let few = "0.399356 0.99365 0.51321 0.84401 0.61220 0.85877 0.66993 0.87344 0.72014 0.88906 0.75743";
        let (n, d) = (&fraction(self.count, 1), decimal);
        let correction = self.listed(few).unwrap_or_else(|| {
            let excess = match self.count % 2 {
                1 => d("1.60188") - d("2.1284") / n - d("5.172") / n.pow(2),
                _ => d("3.67561") + d("1.9654") / n + d("6.987") / n.pow(2) - d("77") / n.pow(3),
            };
            (d("1") + excess / n).recip()
        });
        d("2.21914") * correction
    }

    /// The same for Sn.
    pub fn sn_factor(&self) -> BigRational {
        let few = "0.743 1.851 0.954 1.351 0.993 1.198 1.005 1.131";
        let n = &fraction(self.count, 1);
        let correction = self.listed(few).unwrap_or_else(|| match self.count % 2 {
            1 => n / (n - decimal("0.9")),
            _ => decimal("1"),
        });
        decimal("1.1926") * correction
    }

    /// The median of the means of all pairs, each sample with itself included.
    pub fn hodges_lehmann(&self) -> Answer {
        let ends = [&self.values[0].0, &self.values[self.values.len() - 1].0];
        if ends == [&Real::NegInfinity, &Real::Infinity] {
            return Err(Error::Undefined);
        }
        let sum = |left: &Real<BigInt>, right: &Real<BigInt>| match (left, right) {
            (Real::Finite(left), right) => right.map(|right| left + right),
            (infinity, _) => infinity.clone(),
        };
        let sums = self.pairs(sum, |times| times * (times + 1) / 2);
        let pairs: u128 = sums.iter().map(|pair| pair.1).sum();
        let [lower, upper] = [pairs.div_ceil(2), pairs / 2 + 1];
        let middle = [kth_smallest(sums.clone(), lower), kth_smallest(sums, upper)];
        Ok(self.real(sum(&middle[0], &middle[1]), 4))
    }

    /// The x and s that a step of Algorithm A leaves as they are, and 1.25·s / √n, times 10^`power`.
    /// Each is a fraction so close to that, that both round to the same float.
    pub fn algorithm_a(&self, power: i32) -> Answer<[Real; 3]> {
        // The MAD is zero just when most samples are equal.
        if self.values.iter().any(|pair| 2 * pair.1 > self.count) {
            return Err(Error::Undefined);
        }
        let len = self.values.len();
        let mut runs = (0..len).flat_map(|start| (start + 1..=len).map(move |end| (start, end)));
        let found = runs.find_map(|(start, end)| self.fixed_point(start, end));
        let (up, down) = ten_to(power).into();
        let [x, s] = found.ok_or(Error::Undefined)?;
        let u = Surd {
            whole: BigInt::zero(),
            times: 125.into(),
            square: &s.square * self.count,
            over: &s.over * self.count * 100,
        };
        Ok([x, s, u].map(|surd| {
            // Every boundary between two roundings is a multiple of 2^−1075.
            let square: BigInt = (surd.times.pow(2) * surd.square * up.pow(2)) << (2 * 1075);
            let root = square.sqrt();
            let doubled = &root * 2_u8 + u8::from(root.pow(2) != square);
            Real::Finite(BigRational::new_raw(
                ((surd.whole * &up) << 1076) + doubled * surd.times.signum(),
                (surd.over * &down * &self.denominator) << 1076,
            ))
        }))
    }

    /// x and s, if some leave just the values `start..end` unclamped and come back from a step.
    fn fixed_point(&self, start: usize, end: usize) -> Option<[Surd; 2]> {
        let count = |run: &[Counted]| BigInt::from(run.iter().map(|pair| pair.1).sum::<u128>());
        let kept = &self.values[start..end];
        let (a, m, b) = (
            count(&self.values[..start]),
            count(kept),
            count(&self.values[end..]),
        );
        // With the clamped samples at x ± 1.5·s, the mean gives m·x = Σ + 1.5·s·(b − a). The
        // variance then gives s²·d = 1134²·(m·Σ² − Σ·Σ).
        let lean = &b - &a;
        let d: BigInt = &m * (self.count - 1) * 1000 * 1000
            - (&m * (&a + &b) + lean.pow(2)) * (1134 * 1134 * 9 / 4);
        if !d.is_positive() {
            return None;
        }
        let sum_of = |power| -> Option<BigInt> {
            let term = |(value, times): &Counted| Some(value.finite()?.pow(power) * times);
            kept.iter().map(term).sum()
        };
        let sum = sum_of(1)?;
        let square: BigInt = (&m * sum_of(2)? - sum.pow(2)) * 1134 * 1134 * &d;
        // x + 1.5·s·side, since s = √square / d.
        let beside_x = |side: i8| Surd {
            whole: &sum * &d * 2,
            times: (&lean + &m * side) * 3,
            square: square.clone(),
            over: &m * &d * 2,
        };
        let (low, high) = (beside_x(-1), beside_x(1));
        let value = |index: usize| &self.values[index].0;
        let holds = square.is_positive()
            && low.compare(value(start)).is_le()
            && high.compare(value(end - 1)).is_ge()
            && (start == 0 || low.compare(value(start - 1)).is_gt())
            && (end == self.values.len() || high.compare(value(end)).is_lt());
        let s = Surd {
            whole: BigInt::zero(),
            times: BigInt::one(),
            square: square.clone(),
            over: d.clone(),
        };
        holds.then(|| [beside_x(0), s])
    }

    fn two_or_more(&self) -> Answer<u128> {
        Some(self.count)
            .filter(|&count| count >= 2)
            .ok_or(Error::TooFewSamples)
    }

    /// The number for this count, from a list that starts at two samples.
    fn listed(&self, numbers: &str) -> Option<BigRational> {
        let nth = self.count.saturating_sub(2).min(99) as usize;
        numbers.split(' ').nth(nth).map(decimal)
    }

    /// What `combine` makes of each pair. Equal samples make so many `among_ties`.
    fn pairs(
        &self,
        combine: impl Fn(&Real<BigInt>, &Real<BigInt>) -> Real<BigInt>,
        among_ties: impl Fn(u128) -> u128,
    ) -> Vec<Counted> {
        let mut pairs = Vec::new();
        for (index, (own, times)) in self.values.iter().enumerate() {
            pairs.push((combine(own, own), among_ties(*times)));
            for (other, its_times) in &self.values[..index] {
                pairs.push((combine(own, other), times * its_times));
            }
        }
        pairs
    }

    fn real(&self, numerator: Real<BigInt>, divisor: u8) -> Real {
        numerator.map(|numerator| fraction(numerator.clone(), &self.denominator * divisor))
    }
}

/// (`whole` + `times`·√`square`) / `over`, which is positive.
struct Surd {
    whole: BigInt,
    times: BigInt,
    square: BigInt,
    over: BigInt,
}

impl Surd {
    fn compare(&self, value: &Real<BigInt>) -> std::cmp::Ordering {
        // t·|t| ascends with t.
        let signed_square = |number: &BigInt| number * number.abs();
        let rest = value.map(|value| signed_square(&(value * &self.over - &self.whole)));
        Real::Finite(signed_square(&self.times) * &self.square).cmp(&rest)
    }
}

fn decimal(text: &str) -> BigRational {
    read_decimal(text).expect("a decimal")
}

fn distance(left: &Real<BigInt>, right: &Real<BigInt>) -> Real<BigInt> {
    match (left, right) {
        _ if left == right => Real::Finite(BigInt::zero()),
        (Real::Finite(left), Real::Finite(right)) => Real::Finite((left - right).abs()),
        _ => Real::Infinity,
    }
}

/// Counted from 1.
fn kth_smallest(mut values: Vec<Counted>, k: u128) -> Real<BigInt> {
    values.sort_unstable();
    let mut seen = 0;
    let reaches_k = |pair: &Counted| {
        seen += pair.1;
        seen >= k
    };
    let found = values.into_iter().find(reaches_k);
    found.expect("there are so many").0
}

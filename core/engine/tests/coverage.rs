//! How often a 95% interval holds the true value, in a seeded simulation. The manual lists the rates.

use std::f64::consts::{SQRT_2, TAU};

use winsor_engine::number::Packed;
use winsor_engine::{Column, Interval, MeanToCompare, Samples, Statistic, Value};
use winsor_tests::patterns::Rng;

const TRIALS: u32 = 10_000;
const STATISTICS: [&str; 3] = ["mean", "trim:20%", "median"];

struct Population {
    name: &'static str,
    draw: fn(&mut Rng) -> f64,
    /// The true value of each of the statistics.
    truth: [f64; 3],
}

/// By Box and Muller's method.
fn normal(rng: &mut Rng) -> f64 {
    let [radius, angle] = [(); 2].map(|()| ((rng.bits() >> 11) + 1) as f64 / (1_u64 << 53) as f64);
    (-2.0 * libm::log(radius)).sqrt() * libm::cos(TAU * angle)
}

fn populations() -> [Population; 3] {
    let (p80, mean) = (0.8416212335729143, libm::exp(0.5));
    let below = |z: f64| libm::erfc(-z / SQRT_2) / 2.0;
    let trimmed = mean * (below(p80 - 1.0) - below(-p80 - 1.0)) / 0.6;
    [
        Population {
            name: "Normal",
            draw: normal,
            truth: [0.0; 3],
        },
        Population {
            name: "Skewed",
            draw: |rng| libm::exp(normal(rng)),
            truth: [mean, trimmed, 1.0],
        },
        Population {
            name: "Contaminated",
            draw: |rng| normal(rng) * if rng.one_in(10) { 10.0 } else { 1.0 },
            truth: [0.0; 3],
        },
    ]
}

/// The row of the manual's table.
fn rates(population: &Population, size: usize) -> String {
    let (rng, confidence) = (&mut Rng::new(size as u64), "95".parse().unwrap());
    let statistics = STATISTICS.map(|name| name.parse::<Statistic>().unwrap());
    let intervals = (statistics.each_ref()).map(|own| Interval::new(own, confidence).unwrap());
    let means = [0, 1].map(|nth| MeanToCompare::new(&statistics[nth]).unwrap());
    let holds = |[low, high]: [Value; 2], truth| (low.to_f64()..=high.to_f64()).contains(&truth);

    let mut hits = [0; 5];
    for _ in 0..TRIALS {
        let mut groups = [size, 2 * size].map(|size| {
            let mut millionths = || ((population.draw)(rng) * 1e6).round() as i64;
            Column::from_iter((0..size).map(|_| Packed::Short(millionths(), -6)))
        });
        for (nth, interval) in intervals.iter().enumerate() {
            let ends = interval.ends(&mut |stat| groups[0].answer(stat, 0));
            hits[nth] += u32::from(holds(ends.map(Result::unwrap), population.truth[nth]));
        }
        for (nth, mean) in means.iter().enumerate() {
            let estimate = |group: &mut Column| mean.estimate(&mut |stat| group.answer(stat, 0));
            let [own, other] = groups.each_mut().map(estimate).map(Result::unwrap);
            hits[3 + nth] += u32::from(holds(own.compare(&other, confidence).ends, 0.0));
        }
    }
    let cells = hits.map(|hits| format!("{:.1}", f64::from(100 * hits) / f64::from(TRIALS)));
    format!("| {} | {size} | {} |", population.name, cells.join(" | "))
}

#[test]
fn the_manual_has_the_rates_of_the_simulation() {
    let rows = populations().map(|population| [10, 50].map(|size| rates(&population, size)));
    let table = rows.as_flattened().join("\n");
    let page = include_str!("../../../docs/reference/definitions.md");
    assert!(page.contains(&table), "the table should be\n{table}");
}

//! Prints how often a Hampel filter replaces a reading of clean normal noise.

use std::f64::consts::TAU;

use winsor_core::{BufferedWindow, Error, Hampel, window_buffer_len};
use winsor_tests::patterns::Rng;

const READINGS: u32 = 1_000_000;
const SIZES: [usize; 7] = [3, 5, 7, 9, 15, 31, 127];
/// The standard deviation of the noise, in counts. It is large, so that readings seldom tie.
const NOISE: i32 = 10_000;

fn main() -> Result<(), Error> {
    println!(
        "| Slots | {} |",
        SIZES.map(|size| size.to_string()).join(" | ")
    );
    println!("|---|{}", "--:|".repeat(SIZES.len()));
    for (name, filter) in [
        (
            "k = 3, with the noise as the least scale",
            Hampel::new(3).with_min_scale(NOISE),
        ),
        (
            "k = 3, with a least scale of 0",
            Hampel::new(3).with_min_scale(0),
        ),
        (
            "k = 5, with a least scale of 0",
            Hampel::new(5).with_min_scale(0),
        ),
    ] {
        print!("| {name} |");
        for size in SIZES {
            print!(" {:.2}% |", 100.0 * share_replaced(size, filter)?);
        }
        println!();
    }
    Ok(())
}

fn share_replaced(size: usize, filter: Hampel<i32>) -> Result<f64, Error> {
    let mut window = BufferedWindow::new(vec![0; window_buffer_len(size)], size)?;
    let (mut rng, mut replaced) = (Rng::new(1), 0);
    for _ in 0..READINGS {
        let reading = (normal(&mut rng) * f64::from(NOISE)).round() as i32;
        replaced += u32::from(window.despike(reading, filter)?.replaced());
    }
    Ok(f64::from(replaced) / f64::from(READINGS))
}

/// By the transform of Box and Muller.
fn normal(rng: &mut Rng) -> f64 {
    let mut uniform = || (rng.bits() as f64 + 1.0) / 2_f64.powi(64);
    (-2.0 * uniform().ln()).sqrt() * (TAU * uniform()).cos()
}

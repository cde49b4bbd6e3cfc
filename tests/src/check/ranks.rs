//! Checks selection against a plain sort, which is quick enough for many long inputs.

use winsor_core::{Method, Prob, View, median, quantiles_into, select};

use super::batch::fingerprint;
use super::{CodePath, Subject, Tape};

/// Checks ranks from the tape on every code path: alone, several in one call, and read-only.
/// Samples with NaN are left to the other checks.
pub fn check_ranks<T: Subject>(data: &[T], tape: &mut Tape) {
    if data.len() < 2
        || data
            .iter()
            .any(|sample| sample.partial_cmp(sample).is_none())
    {
        return;
    }
    let mut sorted = data.to_vec();
    sorted.sort_unstable_by(|a, b| a.partial_cmp(b).expect("there is no NaN"));
    let (last, unordered) = (data.len() - 1, fingerprint(data));

    for path in CodePath::all() {
        let mut rank = tape.up_to(last);
        // Ranks at the ends, and ranks close to the one before, have paths of their own.
        let ranks = Vec::from_iter((0..tape.pick(&[3, 3, 4, 12])).map(|_| {
            let distance = tape.up_to(last) >> tape.up_to(10);
            let nearby = [rank.saturating_sub(distance), last.min(rank + distance)];
            rank = tape.pick(&[nearby[0], nearby[1], distance, last - distance, last / 2]);
            rank
        }));
        let case = (path, &ranks, data.len(), std::any::type_name::<T>());
        path.run(&mut || {
            let mut buffer = data.to_vec();
            assert_eq!(select(&mut buffer, rank), Ok(sorted[rank]), "{case:?}");
            assert_eq!(fingerprint(&buffer), unordered, "{case:?}");
            assert_eq!(View::new(data).select(rank), Ok(sorted[rank]), "{case:?}");

            buffer.copy_from_slice(data);
            let ps = Vec::from_iter(
                ranks
                    .iter()
                    .map(|&rank| Prob::ratio(rank as u32, last as u32)),
            );
            let mut found = vec![T::Location::default(); ps.len()];
            let found = quantiles_into(&mut buffer, &ps, Method::Lower, &mut found).map(|()| found);
            let wanted = ranks.iter().map(|&rank| median(&mut [sorted[rank]]));
            assert_eq!(found, wanted.collect(), "{case:?}");
            assert_eq!(fingerprint(&buffer), unordered, "{case:?}");
        });
    }
}

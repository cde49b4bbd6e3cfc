//! A call from C, and what it must give.

use std::fmt::Debug;

use winsor_core::Error;

pub type Outcome = Result<u64, Error>;

/// The result of a call that gives a `winsor_exact`. Its outcome is that of `calibrated` in `check.c`.
pub const EXACT: &str = "exact";

pub struct Call {
    /// Its name, without `winsor_` and the type.
    pub function: String,
    /// Those before the result.
    pub arguments: String,
    /// The Rust name of the result's type, if there is one.
    pub result: Option<&'static str>,
    pub outcome: Outcome,
}

impl Call {
    /// A call on the C variable `window` or `tally`.
    pub fn on(
        state: &str,
        name: &str,
        parameters: &str,
        result: Option<&'static str>,
        outcome: Outcome,
    ) -> Self {
        Self {
            function: format!("{state}_{name}"),
            arguments: format!("&{state}{parameters}"),
            result,
            outcome,
        }
    }
}

/// The statements for `calls`, which makes the same calls for each set of samples.
pub fn statements<T>(suffix: &str, sets: &[Vec<T>], calls: impl Fn(&[T]) -> Vec<Call>) -> String {
    let by_set: Vec<_> = sets.iter().map(|set| calls(set)).collect();
    let statement = |(index, call): (usize, &Call)| {
        let start = format!("winsor_{}_{suffix}({}", call.function, call.arguments);
        let call_and_size = match call.result {
            None => format!("{start}), 0"),
            Some(EXACT) => format!("calibrated({start}, &exact), samples[0]), sizeof result.i32_"),
            Some(member) => format!("{start}, &result.{member}_), sizeof result.{member}_"),
        };
        let expected = by_set.iter().map(|calls| match calls[index].outcome {
            Ok(bits) => format!(", {{WINSOR_OK, {bits:#x}}}"),
            Err(Error::InvalidProb) => ", {WINSOR_ERROR_INVALID_PROBABILITY, 0}".into(),
            Err(error) => format!(", {{WINSOR_ERROR{}, 0}}", constant(error)),
        });
        let expected: String = expected.collect();
        format!("EXPECT({call_and_size}{expected});\n")
    };
    by_set[0].iter().enumerate().map(statement).collect()
}

/// `_LIKE_THIS` for the variant `LikeThis`.
pub fn constant(variant: impl Debug) -> String {
    let spelled = |letter: char| {
        let gap = letter.is_uppercase().then_some('_');
        gap.into_iter().chain(letter.to_uppercase())
    };
    format!("{variant:?}").chars().flat_map(spelled).collect()
}

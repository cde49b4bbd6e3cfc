//! Choosing a few of the calls at compile time, for a chip that cannot hold them all.

/// Each line of results is named `source.call`.
pub trait Part {
    /// Without one, the part is the whole.
    const SOURCE: Option<&str>;
    const CALLS: &[&str];
    const CUTS: Cuts;
}

/// The cases that a part takes, by their cuts. Each class links much that the others do not.
#[derive(Clone, Copy, PartialEq)]
pub enum Cuts {
    Any,
    /// Counts and shares.
    Ranks,
    Between,
    Fences,
}

pub struct Whole;

impl Part for Whole {
    const SOURCE: Option<&str> = None;
    const CALLS: &[&str] = &[];
    const CUTS: Cuts = Cuts::Any;
}

pub const fn has_source<P: Part>(source: &str) -> bool {
    match P::SOURCE {
        Some(own) => are_equal(own, source),
        None => true,
    }
}

pub const fn has_call<P: Part>(source: &str, call: &str) -> bool {
    let mut calls = P::CALLS;
    while let [own, rest @ ..] = calls {
        if are_equal(own, call) {
            return has_source::<P>(source);
        }
        calls = rest;
    }
    P::SOURCE.is_none()
}

const fn are_equal(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([first, left_rest @ ..], [second, right_rest @ ..]) = (left, right)
        && *first == *second
    {
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}

/// Whether the caller's part `P` has this source or call. It is a constant, so no other is compiled.
macro_rules! chosen {
    ($source:ident) => {
        const { crate::part::has_source::<P>(stringify!($source)) }
    };
    ($source:ident.$call:ident) => {
        const { crate::part::has_call::<P>(stringify!($source), stringify!($call)) }
    };
}

/// Writes the line of one call, if it is chosen.
macro_rules! call {
    ($log:ident, $source:ident.$call:ident, $value:expr) => {
        if chosen!($source.$call) {
            $log.line(
                concat!(stringify!($source), ".", stringify!($call)),
                &$value,
            );
        }
    };
}

/// The same for a line of text.
macro_rules! text {
    ($log:ident, $source:ident.$call:ident, $($text:tt)*) => {
        call!($log, $source.$call, format_args!($($text)*))
    };
}

/// Writes what each of these functions gives for the same samples, in their first order.
macro_rules! functions {
    ($log:ident, $source:ident = $samples:expr, $($name:ident($($argument:expr),*)),*) => {
        $(call!($log, $source.$name, winsor::$name($samples, $($argument),*));)*
    };
}

/// Writes what each of these methods gives.
macro_rules! methods {
    ($log:ident, $source:ident, $($name:ident($($argument:expr),*)),*) => {
        $(call!($log, $source.$name, $source.$name($($argument),*));)*
    };
}

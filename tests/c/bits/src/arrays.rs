//! The calls on arrays.

use winsor_core::View;

use crate::call::statements;
use crate::reading::{LONGEST, Reading};
use crate::statistics::{answer, calls};

pub fn in_place<T: Reading>(sets: &[Vec<T>]) -> String {
    let calls = statements(T::NAME, sets, |set| {
        macro_rules! call {
            ($name:ident($($parameter:expr),*)) => { winsor_core::$name(&mut set.to_vec(), $($parameter),*) };
        }
        calls::<T>("", "memcpy(copy, samples, sizeof copy), count", |query| {
            answer!(query, call)
        })
    });
    format!("{} copy[{LONGEST}];\n{calls}", T::C_TYPE)
}

pub fn view<T: Reading>(sets: &[Vec<T>]) -> String {
    statements(T::NAME, sets, |set| {
        let view = View::new(set);
        calls::<T>("view_", "samples, count", |query| answer!(query, on view))
    })
}

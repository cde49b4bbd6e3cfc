//! `stats --rank`: the groups in the order of their first statistic, with their places.

use std::cmp::Ordering;

use winsor_engine::Value;

/// Which results come first.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Rank {
    High,
    Low,
}

impl Rank {
    /// Sorts `rows` by their first value, and appends each one's place. Equal values share the
    /// better place and keep their order. Rows without a result come last, and have no place.
    pub fn apply<K>(self, rows: &mut [(K, Vec<Value>)]) {
        let order = |left: &Value, right: &Value| match (left, right, self) {
            (Value::None, Value::None, _) => Ordering::Equal,
            (Value::None, ..) => Ordering::Greater,
            (_, Value::None, _) => Ordering::Less,
            (.., Self::High) => right.compare(left),
            (.., Self::Low) => left.compare(right),
        };
        rows.sort_by(|(_, left), (_, right)| order(&left[0], &right[0]));
        let mut place = 1;
        for ties in rows.chunk_by_mut(|(_, left), (_, right)| order(&left[0], &right[0]).is_eq()) {
            for (_, values) in ties.iter_mut() {
                values.push(match values[0] {
                    Value::None => Value::None,
                    _ => Value::Count(place),
                });
            }
            place += ties.len() as u64;
        }
    }
}

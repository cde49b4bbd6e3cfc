//! The statistics that take weights, and which call of the core answers each.

use std::cmp::Ordering;

use winsor_core::{Error, Extended, Method, Prob, weighted};

use super::{Call, STATISTICS, Stat};
use crate::number::Packed;
use crate::{Scaled, Value};

type Evaluate<T> = fn(&mut [(T, u128)], &Call<T>) -> Result<Value, Error>;

/// It stands apart from the table, which is compiled for every kind of source and of sample.
fn definition<T: Scaled>(name: &str) -> Option<Evaluate<T>> {
    fn end<T: Scaled>(pairs: &mut [(T, u128)], percent: u32) -> Result<T::Location, Error> {
        weighted::quantile(pairs, Prob::percent(percent), Method::InvertedCdf)
    }
    Some(match name {
        "n" => |_, call| Ok(Value::Count(call.count)),
        "missing" => |_, call| Ok(Value::Count(call.missing)),
        "min" => |pairs, call| call.location(end(pairs, 0)),
        "max" => |pairs, call| call.location(end(pairs, 100)),
        "mean" => |pairs, call| call.location(weighted::mean(pairs)),
        "median" => |pairs, call| call.location(weighted::median(pairs)),
        "p" => {
            |pairs, call| call.location(weighted::quantile(pairs, call.with.prob, call.with.method))
        }
        "iqr" => |pairs, call| call.spread(weighted::iqr(pairs, call.with.method), 1),
        "mad" => |pairs, call| call.spread(weighted::mad(pairs), 1),
        "mad-normal" => |pairs, call| call.spread(weighted::mad_normal(pairs), 1),
        "trim" => |pairs, call| call.location(weighted::trimmed_mean(pairs, call.cut()?)),
        "winsor" => |pairs, call| call.location(weighted::winsorized_mean(pairs, call.cut()?)),
        _ => return None,
    })
}

impl Stat {
    pub fn takes_weights(&self) -> bool {
        definition::<Extended>(STATISTICS[self.row].name).is_some()
            && self
                .cut()
                .is_none_or(|cut| cut.check_takes_weights().is_ok())
    }

    /// Lets the least and the greatest of some values without weight count in its `result`.
    pub fn admit(&self, [least, greatest]: &[Packed; 2], result: &mut Value) {
        let (end, outwards) = match STATISTICS[self.row].name {
            "min" => (Value::from(*least), Ordering::Less),
            "max" => (Value::from(*greatest), Ordering::Greater),
            _ => return,
        };
        if matches!(result, Value::None) || end.compare(result) == outwards {
            *result = end;
        }
    }

    pub fn evaluate_weighted<T: Scaled>(
        &self,
        pairs: &mut [(T, u128)],
        counts: [u64; 2],
        exponent: i32,
    ) -> Result<Value, Error> {
        let evaluate = definition(STATISTICS[self.row].name).ok_or(Error::NotForWeights)?;
        Value::or_none(evaluate(pairs, &self.call(counts, exponent)))
    }
}

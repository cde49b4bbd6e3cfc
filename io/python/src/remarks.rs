//! The engine's remarks, in the words that Python warns with.

use winsor_engine::{DataCut, Statistic, ZeroScale, groups::Remarks, why_no_interval};

use crate::error::MIN_SCALE_ADVICE;

/// Why the first result that is missing is so, and what was amiss with the cut.
pub type Words = (Option<String>, Option<String>);

pub fn words(remarks: Remarks, statistic: &Statistic) -> Words {
    let doubt = statistic.cut().and_then(|cut| doubt(remarks, &cut));
    let gap = remarks.gap.map(|error| match statistic {
        Statistic::IntervalEnd(..) => why_no_interval(error).to_owned(),
        _ => error.to_string(),
    });
    (gap, doubt)
}

fn doubt(remarks: Remarks, cut: &DataCut) -> Option<String> {
    if let Some(zero) = ZeroScale::of(cut).filter(|_| remarks.has_zero_scale) {
        return Some(format!(
            "the {} is zero, so every value but the median is in a tail: {MIN_SCALE_ADVICE}",
            zero.name
        ));
    }
    let (cut, needed) = (cut.cut, cut.cut.fewest_to_cut()? as u64);
    (remarks.fewest? < needed).then(|| {
        // Sigma clipping always drops an infinity.
        let what = if cut.has_scale() {
            "finite from"
        } else {
            "from a tail of"
        };
        format!(
            "{cut} cuts nothing {what} fewer than {needed} values: \
             a count such as 'n1' always cuts"
        )
    })
}

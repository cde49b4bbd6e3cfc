//! What the pictures of `hist` and `roll` have in common: their flags, refusals and headings.

use clap::Args;

use super::{Failure, OutputFlags};
use crate::output::{Format, picture::MOST_PANELS, picture::coordinate};
use crate::text::counted;
use winsor_engine::Value;

/// Two labels of limits share a line, so a longer number gets an exponent.
const LONGEST_LIMIT: usize = 32;

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// Write TEXT above the picture
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Stretch the axis to every value, instead of marking far ones at its edge
    #[arg(long)]
    pub full_axis: bool,
}

impl PictureFlags {
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or_default()
    }

    pub fn check(&self, output: &OutputFlags) -> Result<(), Failure> {
        let title = self.title.as_ref().map(|_| "--title");
        let given = title.or(self.full_axis.then_some("--full-axis"));
        given.map_or(Ok(()), |flag| check_draws(flag, output))
    }
}

/// Refuses a `flag` that would do nothing, as no picture is drawn.
pub fn check_draws(flag: &str, output: &OutputFlags) -> Result<(), Failure> {
    if output.format() != Some(Format::Svg) {
        return Err(Failure::Usage(format!(
            "{flag} is for a picture; add -o NAME.svg or --format svg"
        )));
    }
    Ok(())
}

/// Refuses too many panels, with `advice` on how to get fewer.
pub fn check_panels(count: usize, advice: &str) -> Result<(), Failure> {
    if count > MOST_PANELS {
        return Err(Failure::Data(format!(
            "a picture holds at most {MOST_PANELS} panels, one for each group and column, and this one needs more; {advice}"
        )));
    }
    Ok(())
}

/// Names one column of one group.
pub fn panel_title<'a>(
    column: &str,
    key_names: &[String],
    keys: impl Iterator<Item = &'a str>,
) -> String {
    let keys = key_names.iter().zip(keys);
    keys.fold(column.to_owned(), |title, (name, key)| {
        format!("{title}, {name}={key}")
    })
}

pub fn limit_text(limit: &Value, decimals: Option<u32>) -> String {
    match limit.text(decimals) {
        text if text.len() <= LONGEST_LIMIT => text,
        _ => format!("{:e}", coordinate(limit)),
    }
}

pub fn value_counts(values: u64, missing: u64) -> String {
    match missing {
        0 => counted(values, "value"),
        _ => format!("{}, {missing} missing", counted(values, "value")),
    }
}

//! What the pictures of `hist` and `roll` have in common: their refusals and their headings.

use super::Failure;
use crate::output::picture::MOST_PANELS;
use crate::text::counted;

/// For `--format svg` in any other command.
pub fn refusal() -> Failure {
    Failure::Usage("only hist and roll draw svg; here --format is table, csv, json or markdown".to_owned())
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

pub fn value_counts(values: u64, missing: u64) -> String {
    match missing {
        0 => counted(values, "value"),
        _ => format!("{}, {missing} missing", counted(values, "value")),
    }
}

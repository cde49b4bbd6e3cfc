//! What the pictures of `hist` and `roll` have in common: their refusals and their headings.

use std::{fs::File, io::Read, path::Path};

use super::Failure;
use crate::output::{Format, Target, ending_of, picture::MOST_PANELS};
use crate::text::counted;

/// For `--format svg` in any other command.
pub fn refusal() -> Failure {
    Failure::Usage("only hist and roll draw svg; here --format is table, csv or json".to_owned())
}

/// Refuses to put a picture in the place of what may be its data. `path` is that of `-o`.
pub fn check_target(target: &Target, path: Option<&Path>) -> Result<(), Failure> {
    if target.format == Format::Svg && target.may_replace_input() && path.is_some_and(may_hold_data)
    {
        return Err(Failure::Data(format!(
            "cannot write to {}: it may feed the pipe, and a picture would replace its data; \
             give -o another name",
            target.name
        )));
    }
    Ok(())
}

/// Whether a file is neither empty nor a picture, by its name and by its first bytes.
fn may_hold_data(path: &Path) -> bool {
    const START: &[u8] = b"<svg";
    let mut start = Vec::new();
    let read = |file: File| file.take(START.len() as u64).read_to_end(&mut start);
    ending_of(path) != "svg"
        && File::open(path).and_then(read).is_ok_and(|count| count > 0)
        && start != START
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

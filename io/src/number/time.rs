//! Tells a date or a time of day from other text, by its look alone.

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The start of each form, with `9` for one or two digits, `Y` for four, and `M` for a month's name.
const FORMS: [&str; 20] = [
    "Y-9-9", "Y/9/9", "Y.9.9", "9-9-Y", "9/9/Y", "9.9.Y", "9-9-9", "9/9/9", "9.9.9", "Y-9", "Y/9",
    "9:9:9", "9:9", "9 M Y", "9-M-Y", "9-M-9", "M 9, Y", "M 9 Y", "M Y", "Y-M-9",
];

/// Whether trimmed text is a date, a time of day, or both.
pub(crate) fn is_time(text: &str) -> bool {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
    let mut look = Vec::new();
    for run in text
        .as_bytes()
        .chunk_by(|a, b| class(a) == class(b))
        .take(12)
    {
        let is_month = |month: &&str| {
            let start = month.as_bytes().get(..run.len().max(3));
            start.is_some_and(|start| start.eq_ignore_ascii_case(run))
        };
        match (class(&run[0]), run.len()) {
            ((true, _), 1 | 2) => look.push(b'9'),
            ((true, _), 4) => look.push(b'Y'),
            ((true, _), _) => look.push(b'0'),
            ((_, true), _) if MONTHS.iter().any(is_month) => look.push(b'M'),
            _ => look.extend(run.to_ascii_lowercase()),
        }
    }
    FORMS.iter().any(|form| {
        let rest = look.strip_prefix(form.as_bytes());
        rest.is_some_and(|rest| match rest {
            [] | b" am" | b" pm" | b"z" => true,
            [b' ' | b't' | b'_', b'9', ..] | [b',', b' ', b'9', ..] => true,
            // Parts of a second, or an offset.
            [b'.' | b',' | b'+' | b'-', ..] => *form == "9:9:9",
            _ => false,
        })
    })
}

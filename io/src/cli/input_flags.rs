//! The flags that say how a table is read. Their doc comments are the `--help` text.

use clap::{Args, value_parser};

use super::{Failure, source::PortFlags};
use crate::number::{DecimalMark, Number, read_typed};
use crate::table::{Delimiter, Options};

#[derive(Args)]
#[command(next_help_heading = "Input")]
pub struct InputFlags {
    /// Also take TEXT for a missing value, in every column or in COL; repeats
    #[arg(long, value_name = "[COL=]TEXT", allow_hyphen_values = true)]
    na: Vec<String>,
    /// Read TEXT as NUMBER, as in T=0 or DNF=inf, in every column or in COL; repeats
    #[arg(long, value_name = "[COL=]TEXT=NUMBER", value_parser = mapping, allow_hyphen_values = true)]
    map: Vec<(String, Number)>,
    /// Pass over bad cells and rows, and count them
    #[arg(long)]
    skip_bad: bool,
    /// Count cells by position: absent ones are missing, and extra ones ignored
    #[arg(long)]
    ragged: bool,
    /// What separates fields: one character, tab, space, gap (two spaces) or none [default: guessed]
    #[arg(long, value_name = "CHAR")]
    delimiter: Option<Delimiter>,
    /// The character that makes text of a quote or a delimiter after it, such as \
    #[arg(long, value_name = "CHAR", value_parser = escape)]
    escape: Option<u8>,
    /// The character around a cell that holds a delimiter, or none [default: "]
    #[arg(long, value_name = "CHAR", value_parser = quote)]
    quote: Option<Quote>,
    /// point or comma [default: guessed]
    #[arg(long, value_name = "MARK")]
    decimal_mark: Option<DecimalMark>,
    /// The line that names the columns, counted from 1 [default: guessed]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    header_line: Option<u64>,
    /// The first row is data; choose columns by number
    #[arg(long, conflicts_with = "header_line")]
    no_header: bool,
    /// Ignore the first N lines
    #[arg(long, value_name = "N")]
    skip_first: Option<u64>,
    /// Ignore the last N lines, not counting blank ones at the very end
    #[arg(long, value_name = "N")]
    skip_last: Option<u64>,
    /// The lines that hold data, as in 4..1151; either end may be left out
    #[arg(long, value_name = "FIRST..LAST", value_parser = data_lines)]
    data_lines: Option<[Option<u64>; 2]>,
    /// The encoding of legacy text, such as windows-1251 [default: guessed]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The sheet of a workbook: a name, or a number from 1 [default: the first with a table]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The speed of a serial port [default: as the port is set]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    baud: Option<u32>,
}

impl InputFlags {
    pub fn port(&self) -> PortFlags {
        PortFlags {
            baud: self.baud,
            keeps_first_line: self.skip_first.is_some()
                || self.header_line.is_some()
                || self.data_lines.is_some(),
            records: false,
        }
    }

    pub fn options(&self) -> Result<Options, Failure> {
        let mut options = self.na.iter().fold(Options::new(), Options::missing);
        (options.delimiter, options.decimal_mark) = (self.delimiter, self.decimal_mark);
        options.skip_first = self.skip_first.unwrap_or(0);
        options.skip_last = self.skip_last.unwrap_or(0);
        options.data_lines = self.data_lines.unwrap_or_default();
        options.has_known_end = self.skip_last.is_some() || options.data_lines[1].is_some();
        (options.quote, options.refuses_sentinels) = (self.quote.map(|Quote(sign)| sign), true);
        (options.ragged, options.escape) = (self.ragged, self.escape);
        let delimiter = self.delimiter.and_then(|delimiter| match delimiter {
            Delimiter::Byte(sign) => Some(sign),
            _ => None,
        });
        let signs = Vec::from_iter(
            [self.escape, options.quote(), delimiter]
                .into_iter()
                .flatten(),
        );
        if (1..signs.len()).any(|nth| signs[..nth].contains(&signs[nth])) {
            return Err(Failure::Usage(
                "--escape, --quote and --delimiter need different characters".to_owned(),
            ));
        }
        options.maps.clone_from(&self.map);
        options.sheet.clone_from(&self.sheet);
        if let Some(line) = self.header_line {
            options = options.header_line(line);
        }
        if self.no_header {
            options = options.no_header();
        }
        if let Some(label) = &self.encoding {
            options = options.encoding(label)?;
        }
        Ok(options.skip_bad(self.skip_bad))
    }
}

/// The options that these flags give, some of which the public [`Options`] cannot set.
#[cfg(feature = "internals")]
pub fn options_of(flags: &[&str]) -> Options {
    let command = InputFlags::augment_args(clap::Command::new("flags").no_binary_name(true));
    let matches = command
        .try_get_matches_from(flags)
        .expect("flags of reading");
    let flags = <InputFlags as clap::FromArgMatches>::from_arg_matches(&matches);
    flags
        .ok()
        .and_then(|flags| flags.options().ok())
        .expect("valid flags")
}

fn mapping(text: &str) -> Result<(String, Number), &'static str> {
    let parts = text.rsplit_once('=');
    let mapping = parts.and_then(|(text, number)| Some((text.to_owned(), read_typed(number)?)));
    mapping.ok_or("a mapping is TEXT=NUMBER, as in T=0 or DNF=inf")
}

fn escape(text: &str) -> Result<u8, &'static str> {
    match *text.as_bytes() {
        [sign] | [sign @ b'\\', b'\\']
            if sign.is_ascii_punctuation() && !b"\",;|.+-".contains(&sign) =>
        {
            Ok(sign)
        }
        _ => Err(
            "an escape is one ASCII sign, such as \\, that is no quote, delimiter or part of a number",
        ),
    }
}

#[derive(Clone, Copy)]
struct Quote(Option<u8>);

fn quote(text: &str) -> Result<Quote, &'static str> {
    match *text.as_bytes() {
        _ if text.eq_ignore_ascii_case("none") => Ok(Quote(None)),
        [sign] if sign.is_ascii_punctuation() && !b",;|.+-".contains(&sign) => {
            Ok(Quote(Some(sign)))
        }
        _ => Err("a quote is none, or one ASCII sign that is no delimiter or part of a number"),
    }
}

fn data_lines(text: &str) -> Result<[Option<u64>; 2], &'static str> {
    let end = |text: &str| match text.trim() {
        "" => Some(None),
        digits => digits.parse().ok().filter(|&line| line > 0).map(Some),
    };
    let ends = text
        .split_once("..")
        .and_then(|(first, last)| Some([end(first)?, end(last)?]));
    ends.filter(|[first, last]| last.is_none() || first <= last)
        .ok_or("the lines are FIRST..LAST, counted from 1, as in 4..1151, 4.. or ..1151")
}

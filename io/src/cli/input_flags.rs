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
            keeps_first_line: self.skip_first.is_some() || self.header_line.is_some(),
        }
    }

    pub fn options(&self) -> Result<Options, Failure> {
        let mut options = self.na.iter().fold(Options::new(), Options::missing);
        (options.delimiter, options.decimal_mark) = (self.delimiter, self.decimal_mark);
        options.skip_first = self.skip_first.unwrap_or(0);
        options.skip_last = self.skip_last.unwrap_or(0);
        (options.ragged, options.escape) = (self.ragged, self.escape);
        if self
            .escape
            .is_some_and(|sign| self.delimiter == Some(Delimiter::Byte(sign)))
        {
            return Err(Failure::Usage(
                "--escape and --delimiter need different characters".to_owned(),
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

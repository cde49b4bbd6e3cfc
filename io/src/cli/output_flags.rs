//! The flags of the output, and what the name of its file promises. Their doc comments are the
//! `--help` text.

use std::path::{Path, PathBuf};
use std::{fs::File, io::Read};

use clap::{Args, ValueHint, value_parser};

use super::{Failure, console};
use crate::output::{Format, Target, ending_of};
use crate::table::{Delimiter, Table};
use crate::text::Packing;

/// The endings of formats that nothing here writes. A file of text could not be opened as one of the
/// first, and `--format` may put any text in the second.
const FOREIGN: &str = "xlsx xlsm xlsb xls ods numbers parquet feather arrow orc avro dta sav sas7bdat \
    rds rdata mat npy npz pkl h5 hdf5 nc sqlite db duckdb docx pdf png jpg jpeg gif zip bz2 xz 7z tar jsonl ndjson";
const OTHER_TEXT: &str = "xml yaml yml tex html htm";

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// Write to FILE, whose ending chooses the format; it is replaced only on success
    #[arg(short = 'o', long = "output", value_name = "FILE", value_hint = ValueHint::FilePath)]
    target: Option<PathBuf>,
    /// table, csv, json or markdown [default: table on a terminal, otherwise csv]
    #[arg(long, ignore_case = true, hide_possible_values = true)]
    format: Option<Format>,
    /// Print results with exactly N decimals, up to 100 [default: 17 significant digits]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=100))]
    pub decimals: Option<u32>,
}

/// What a command makes of its input.
#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Summary,
    /// A summary that is drawn, as text unless another format is chosen.
    Drawing,
    /// Some of the rows.
    Excerpt,
    /// The table again.
    Table,
    TableOrPicture,
}

impl OutputFlags {
    /// The format that the flag or else the ending of the file chooses.
    pub fn format(&self) -> Option<Format> {
        self.format.or(match &*self.ending() {
            "csv" | "tsv" => Some(Format::Csv),
            "json" => Some(Format::Json),
            "md" | "markdown" => Some(Format::Markdown),
            "svg" => Some(Format::Svg),
            _ => None,
        })
    }

    /// The target for the `product` of these `inputs`.
    pub fn open(&self, inputs: &[impl AsRef<Path>], product: Product) -> Result<Target, Failure> {
        self.check_ending(!matches!(product, Product::Summary | Product::Drawing))?;
        let format =
            match (self.format(), product) {
                (None, Product::Drawing) => Some(Format::Table),
                (Some(Format::Svg), Product::Summary | Product::Excerpt | Product::Table) => {
                    return Err(Failure::Usage(
"only hist and roll draw svg; here --format is table, csv, json or markdown".to_owned()));
                }
                (format, _) => format,
            };
        let inputs: Vec<_> = inputs.iter().map(AsRef::as_ref).collect();
        let target = Target::open(self.target.as_deref(), &inputs, format, self.decimals)?;
        let is_table = matches!(product, Product::Table | Product::TableOrPicture);
        check_replacing(&target, is_table && target.format == Format::Csv)?;
        self.check_piped(&target, is_table)?;
        if target.narrows_access() {
            console::warn(format_args!(
                "the group of {} cannot be kept, so fewer people will have access to it",
                target.name
            ));
        }
        Ok(target)
    }

    /// The checks that wait for the form of a `table` that is written again.
    pub fn check_rewriting(&self, target: &Target, table: &Table<'_>) -> Result<(), Failure> {
        let is_archive = table.source.envelope.packing == Some(Packing::Zip);
        check_replacing(target, !table.is_converted() && !is_archive)?;
        self.check_ending(table.dialect.head.delimiter == Delimiter::Byte(b'\t'))
    }

    /// Refuses to put a picture in the place of a file that may feed the pipe. Nor may Markdown that
    /// only the name chose take that place, where a table was expected in its own form.
    fn check_piped(&self, target: &Target, is_table: bool) -> Result<(), Failure> {
        let (what, start) = match target.format {
            Format::Svg if self.ending() != "svg" => ("a picture", "<svg"),
            Format::Markdown if is_table && self.format.is_none() => ("Markdown", "| "),
            _ => return Ok(()),
        };
        let holds_other = |path| starts_otherwise(path, start.as_bytes());
        if target.may_replace_input() && self.target.as_deref().is_some_and(holds_other) {
            return Err(Failure::Data(format!(
                "cannot write to {}: it may feed the pipe, and {what} would replace its data; \
                 give -o another name",
                target.name
            )));
        }
        Ok(())
    }

    /// Whether `-o` names this file.
    pub fn is_written_to(&self, file: &Path) -> bool {
        let is_same = |target| same_file::is_same_file(target, file).unwrap_or(false);
        // Opening a pipe just to look at it would disturb it.
        file.is_file()
            && self
                .target
                .iter()
                .any(|target| target.is_file() && is_same(target))
    }

    fn ending(&self) -> String {
        self.target.as_deref().map(ending_of).unwrap_or_default()
    }

    fn check_ending(&self, may_have_tabs: bool) -> Result<(), Failure> {
        let ending = self.ending();
        let is_among = |endings: &str| endings.split(' ').any(|known| known == ending);
        let is_other_text = is_among(OTHER_TEXT) || ending == "tsv" && !may_have_tabs;
        let advice = match self.format {
            _ if is_among(FOREIGN) => "",
            None if is_other_text => ", or choose a text with --format",
            _ => return Ok(()),
        };
        Err(Failure::Usage(format!(
            "-o names a .{ending} file, which this output cannot be; end the name in .csv, .json or .md{advice}"
        )))
    }
}

/// Whether a file is neither empty nor begins with `start`.
fn starts_otherwise(path: &Path, start: &[u8]) -> bool {
    let mut found = Vec::new();
    let read = |file: File| file.take(start.len() as u64).read_to_end(&mut found);
    File::open(path).and_then(read).is_ok_and(|count| count > 0) && found != start
}

/// Only a table in its own form may take its own place.
fn check_replacing(target: &Target, is_own_form: bool) -> Result<(), Failure> {
    if target.replaces_input() && !is_own_form {
        return Err(Failure::Usage(format!(
            "cannot write to {}: it is the input, and the output is not that table in its own form; \
             give -o another name",
            target.name
        )));
    }
    Ok(())
}

//! The commands and flags of `winsor`. Their doc comments are the `--help` text.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::{
    Args, Parser, Subcommand, ValueHint,
    builder::{ArgPredicate, PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use winsor_core::Method;

use super::{
    Failure, InputFlags, OutputFlags, PeriodFlags, TimeFlags, WeightFlags, console,
    estimate::Estimate, extent::Extent, help, picture::PictureFlags, rank::Rank,
};
use crate::group::{Gathered, Tuning, gather};
use crate::number::{Number, Packed};
use crate::output::{Heading, Layout, Target};
use crate::table::{Options, Selection};
use crate::text::{Condition, TimeRequest};
use winsor_engine::{Confidence, DataCut, Refusal, Spelled};

/// Exact percentiles, trimmed means and winsorized means of tables
#[derive(Parser)]
#[command(name = "winsor", bin_name = "winsor", version, after_help = help::WINSOR, max_term_width = 100)]
pub struct Winsor {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show how a table is read, one row for each column
    #[command(after_help = help::COLUMNS)]
    Columns(ColumnsArgs),
    /// Print statistics, one row for each group and column
    #[command(after_help = help::stats())]
    Stats(Stats),
    /// Test how each group's mean differs from that of a baseline group
    #[command(after_help = help::COMPARE)]
    Compare(Compare),
    /// Write the table again, with the tails winsorized or dropped
    #[command(after_help = help::CLIP)]
    Clip(Clip),
    /// Write the rows that have an outlier, and say which value it is
    #[command(after_help = help::OUTLIERS)]
    Outliers(Outliers),
    /// Print where a cut falls, for clip and outliers to apply to other rows
    #[command(after_help = help::LIMITS)]
    Limits(Limits),
    /// Write the table again, with each value's z-score appended
    #[command(after_help = help::ZSCORE)]
    Zscore(Zscore),
    /// Write the table again, with moving statistics appended
    #[command(after_help = help::roll())]
    Roll(Roll),
    /// Write the table again, with each row's panel score appended
    #[command(after_help = help::JUDGE)]
    Judge(Judge),
    /// Draw a histogram that shows where a cut falls
    #[command(after_help = help::HIST)]
    Hist(Hist),
    /// Count each distinct value: an exact summary that merges
    #[command(after_help = help::TALLY)]
    Tally(Tally),
    /// Print a script that lets a shell complete commands and flags
    #[command(after_help = help::COMPLETIONS)]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct ColumnsArgs {
    #[command(flatten)]
    pub file: File,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub input: InputFlags,
}

#[derive(Args)]
pub struct Stats {
    #[command(flatten)]
    pub tables: TablesFlags,
    /// Statistics to print, separated by commas
    #[arg(short, long = "stat", value_name = "STAT", value_delimiter = ',')]
    #[arg(default_value = "n,missing,min,median,max,mean,trim:10%,winsor:10%")]
    #[arg(default_value_if("ci", ArgPredicate::IsPresent, "n,median,mean,trim:10%"))]
    pub stats: Vec<Spelled>,
    /// Append each STAT's confidence interval at this level, such as 95
    #[arg(long, value_name = "PERCENT")]
    pub ci: Option<Confidence>,
    /// Sort the groups by the first STAT, high or low first, and append their places as rank
    #[arg(
        long,
        value_name = "high|low",
        requires = "stats",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub rank: Option<Rank>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub time: PeriodFlags,
    #[command(flatten)]
    pub weights: WeightFlags,
}

#[derive(Args)]
#[command(mut_arg("weight", |weight| weight.hide(true)))]
#[command(mut_arg("time_weighted", |weight| weight.hide(true)))]
#[command(mut_arg("max_gap", |gap| gap.hide(true)))]
pub struct Compare {
    #[command(flatten)]
    pub tables: TablesFlags,
    /// The group to compare with; with several keys A,B, or one key's value to compare within the others [default: the first]
    #[arg(long, value_name = "KEY", allow_negative_numbers = true)]
    pub baseline: Vec<String>,
    /// mean, or trim:CUT by a share or a count [default: trim:20%]
    #[arg(short, long, value_name = "STAT")]
    pub stat: Option<Spelled>,
    /// The confidence level of the interval
    #[arg(long, value_name = "PERCENT", default_value = "95")]
    pub ci: Confidence,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub input: InputFlags,
    #[command(flatten)]
    pub time: PeriodFlags,
    #[command(flatten)]
    pub weights: WeightFlags,
}

#[derive(Args)]
#[command(mut_arg("decimals", |decimals| decimals.hide(true)))]
pub struct Tally {
    #[command(flatten)]
    pub tables: TablesFlags,

    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub input: InputFlags,
    #[command(flatten)]
    pub time: PeriodFlags,
}

#[derive(Args)]
#[command(mut_arg("values", |values| values.help("Values: a name, a number from 1, FIRST..LAST or A,B; repeats [default: the only column of numbers]")))]
pub struct Clip {
    #[command(flatten)]
    pub table: TableFlags,
    /// Which values count as tails
    #[arg(long, required_unless_present = "limits")]
    pub cut: Option<DataCut>,
    #[command(flatten)]
    pub saved: SavedLimits,
    /// Remove each row that has a value in a tail, instead of clamping the value
    #[arg(long)]
    pub drop: bool,
    /// Leave each column as it is, and append the winsorized one with TEXT after its name
    #[arg(long, value_name = "TEXT", conflicts_with = "drop")]
    pub suffix: Option<String>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub time: PeriodFlags,
}

#[derive(Args)]
#[command(mut_arg("decimals", |decimals| decimals.hide(true)))]
pub struct Outliers {
    #[command(flatten)]
    pub table: TableFlags,
    /// Which values count as outliers
    #[arg(long, default_value = "iqr:1.5")]
    pub cut: DataCut,
    #[command(flatten)]
    pub saved: SavedLimits,
    /// Write the rows without an outlier too
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub time: PeriodFlags,
}

#[derive(Args)]
pub struct SavedLimits {
    /// Apply the limits that winsor limits has saved in FILE, by default to its columns and groups
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["cut", "method", "min_scale"])]
    pub limits: Option<PathBuf>,
}

#[derive(Args)]
#[command(mut_arg("decimals", |decimals| decimals.help("Round the limits to N decimals, up to 100 [default: all their digits]")))]
pub struct Limits {
    #[command(flatten)]
    pub tables: TablesFlags,
    /// Which values count as tails
    #[arg(long)]
    pub cut: DataCut,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub time: PeriodFlags,
    #[command(flatten)]
    pub weights: WeightFlags,
}

#[derive(Args)]
#[command(mut_arg("min_scale", |least| least.help("The least scale of the scores, and of any fences in their statistics")))]
pub struct Zscore {
    #[command(flatten)]
    pub table: TableFlags,
    /// The centre: a statistic of the group such as mean or algorithm-a, or a number
    #[arg(long, value_name = "STAT|NUMBER", default_value = "median")]
    #[arg(value_parser = Estimate::location, allow_hyphen_values = true)]
    pub location: Estimate,
    /// The scale: a statistic of the group such as sd or algorithm-a-sd, or a number
    #[arg(long, value_name = "STAT|NUMBER", default_value = "mad-normal")]
    #[arg(value_parser = Estimate::scale, allow_negative_numbers = true)]
    pub scale: Estimate,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub time: PeriodFlags,
}

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("table, csv, json, markdown, or svg for a picture [default: table on a terminal, otherwise csv]")))]
pub struct Roll {
    #[command(flatten)]
    pub table: TableFlags,
    /// Rows of the group in a window, up to 99999999, or with --time its length in ms, s, min, h or d
    #[arg(short, long, value_name = "N")]
    pub window: Extent,
    /// Statistics to append as COL_STAT, separated by commas
    #[arg(
        short,
        long = "stat",
        value_name = "STAT",
        value_delimiter = ',',
        required = true
    )]
    pub stats: Vec<Spelled>,
    /// Center the window on its row, instead of ending it there; a number of rows must be odd
    #[arg(long, alias = "centre")]
    pub center: bool,
    /// Answer whenever the window holds K values [default: once it spans N rows and most hold a value, or by time 1]
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..))]
    pub min_count: Option<u32>,
    /// In a picture, draw fixed limits as lines, as in at:2:8
    #[arg(long, value_name = "at:LOW:HIGH")]
    pub cut: Option<DataCut>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub picture: PictureFlags,
    #[command(flatten)]
    pub time: TimeFlags,
}

#[derive(Args)]
pub struct Judge {
    #[command(flatten)]
    pub file: File,
    /// The judges' columns, as FIRST..LAST or one by one [default: numbered ones, as J1 to J5]
    #[arg(short, long = "column", value_name = "COL")]
    pub columns: Vec<String>,
    /// Which marks of a row are dropped
    #[arg(long, default_value = "n1")]
    pub cut: DataCut,
    /// Add the kept marks instead of averaging them
    #[arg(long)]
    pub sum: bool,
    /// Multiply the score by a number, or by the row's value in a column; repeats
    #[arg(long, value_name = "COL|NUMBER", allow_negative_numbers = true)]
    pub times: Vec<String>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("The drawing (table), the bins as data (csv, json, markdown), or a picture (svg) [default: table]")))]
pub struct Hist {
    #[command(flatten)]
    pub tables: TablesFlags,
    /// Which values count as tails
    #[arg(long, default_value = "10%", value_parser = spelled_cut)]
    pub cut: (DataCut, String),
    /// Draw at most about N bins, with round edges [default: by the number of values]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000))]
    pub bins: Option<u16>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub picture: PictureFlags,
    #[command(flatten)]
    pub time: PeriodFlags,
    #[command(flatten)]
    pub weights: WeightFlags,
}

#[derive(Args)]
pub struct File {
    /// The table to read; - is stdin
    #[arg(value_name = "FILE", default_value = "-", value_hint = ValueHint::FilePath)]
    pub path: PathBuf,
}

/// One table, in groups.
#[derive(Args)]
pub struct TableFlags {
    #[command(flatten)]
    pub file: File,
    #[command(flatten)]
    pub columns: Columns,
}

/// Several tables, read as one.
#[derive(Args)]
pub struct TablesFlags {
    /// Tables to read as one; - is stdin
    #[arg(value_name = "FILE", default_value = "-", value_hint = ValueHint::FilePath)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    columns: Columns,
    /// Keep the rows that have TEXT in COL; != too, and <, <=, > or >= for numbers and --time; several = on one column mean any of them
    #[arg(long = "where", value_name = "COL=TEXT")]
    conditions: Vec<Condition>,
    /// In CSV, put no ' before text that a spreadsheet would run as a formula
    #[arg(long, help_heading = "Output", display_order = 100)]
    raw_text: bool,
}

#[derive(Args)]
pub struct Columns {
    /// Values: a name, a number from 1, FIRST..LAST or A,B; repeats [default: the columns of numbers]
    #[arg(short = 'c', long = "column", value_name = "COL")]
    pub values: Vec<String>,
    /// Treat rows with the same text in COL as a group; repeats
    #[arg(short = 'g', long = "group", value_name = "COL")]
    keys: Vec<String>,
}

#[derive(Args)]
pub struct Common {
    /// How percentiles are found: inverted_cdf, averaged_inverted_cdf, closest_observation,
    /// interpolated_inverted_cdf, hazen, weibull, linear, median_unbiased, normal_unbiased
    /// (or 1 to 9, in this order), lower, higher, nearest, midpoint [default: linear]
    #[arg(long, value_parser = method_parser())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub method: Option<Method>,
    /// The least scale of fences, sigma and hampel, so that they spare the noise of a flat signal
    #[arg(long, value_name = "X", value_parser = scale, allow_negative_numbers = true)]
    pub min_scale: Option<Packed>,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub input: InputFlags,
}

impl Columns {
    pub fn selection(&self, time: Option<TimeRequest>) -> Selection {
        let selection = self.values.iter().fold(Selection::new(), Selection::value);
        Selection {
            time,
            ..self.keys.iter().fold(selection, Selection::key)
        }
    }
}

impl Roll {
    pub fn selection(&self) -> Selection {
        let is_ordered = matches!(self.window, Extent::Time(_));
        let time = self
            .time
            .request()
            .map(|time| TimeRequest { is_ordered, ..time });
        self.table.columns.selection(time)
    }
}

impl TablesFlags {
    /// The layout of rows that have a group's keys, the name of a column, and then `numbers`.
    pub fn layout(&self, keys: &[String], numbers: &[impl ToString], target: &Target) -> Layout {
        let mut headings: Vec<_> = keys.iter().map(Heading::text).collect();
        headings.push(Heading::text("column"));
        headings.extend(numbers.iter().map(|name| Heading::number(name.to_string())));
        Layout::new(headings, target, self.raw_text)
    }

    pub fn selection(&self, time: &PeriodFlags) -> Selection {
        Selection {
            conditions: self.conditions.clone(),
            ..self.columns.selection(time.request())
        }
    }

    /// Reads every table to its end, and passes on the reader's notes.
    pub fn gather(
        &self,
        selection: &Selection,
        options: &Options,
        flags: &InputFlags,
    ) -> Result<Gathered, Failure> {
        let is_stdin = |path: &&PathBuf| *path == Path::new("-");
        if self.paths.iter().filter(is_stdin).count() > 1 {
            return Err(Failure::Usage("stdin (-) can be read only once".to_owned()));
        }

        let inputs = self
            .paths
            .iter()
            .map(|path| console::open(path, flags.port(), true));
        let gathered = gather(inputs, options, selection, Tuning::default())?;
        console::end_progress();
        console::pass_on(&gathered.notes);
        Ok(gathered)
    }
}

impl Common {
    /// Gives `stats` the `method` of their percentiles, and any least scale.
    pub fn stats(&self, stats: &[Spelled], method: Method) -> Result<Vec<Spelled>, Failure> {
        let (mut stats, mut is_used) = (stats.to_vec(), false);
        for Spelled { statistic, .. } in &mut stats {
            statistic.set_method(method);
            is_used |= (self.min_scale).is_some_and(|least| statistic.set_min_scale(least));
        }
        self.check_min_scale(is_used)?;
        Ok(stats)
    }

    /// Gives `cut` the `method` of its percentiles, and any least scale.
    pub fn cut(&self, cut: DataCut, method: Method) -> Result<DataCut, Failure> {
        self.check_min_scale(cut.cut.has_scale())?;
        Ok(cut.with_method(method).with_min_scale(self.min_scale))
    }

    fn check_min_scale(&self, is_used: bool) -> Result<(), Failure> {
        if self.min_scale.is_some() && !is_used {
            return Err(Failure::Usage(
                "--min-scale is for hampel, and for the cuts mad:3, iqr:1.5 and sigma:3".to_owned(),
            ));
        }
        Ok(())
    }
}

/// The names are listed for completions and errors, and the core reads them.
fn method_parser() -> impl TypedValueParser<Value = Method> {
    const NUMBERS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let spelling = |(nth, method): (usize, &Method)| {
        PossibleValue::new(method.name()).aliases(NUMBERS.get(nth))
    };
    PossibleValuesParser::new(Method::ALL.iter().enumerate().map(spelling))
        .try_map(|text| Method::from_str(&text))
}

fn spelled_cut(text: &str) -> Result<(DataCut, String), Refusal> {
    Ok((text.parse()?, text.trim().to_ascii_lowercase()))
}

fn scale(text: &str) -> Result<Packed, &'static str> {
    let is_scale = |number: &Number| (0.0..f64::INFINITY).contains(&number.to_f64());
    text.parse()
        .ok()
        .filter(is_scale)
        .map(Packed::from)
        .ok_or("a scale is a number of zero or more, such as 0.5")
}

//! The ways past a fault, and their words. Nothing else in the reader names a flag.
//!
//! Each must be true: following it gives the right answer, or a further refusal.

use std::fmt;

macro_rules! hints {
    ($($name:ident $(($($field:ident: $kind:ty),+))? => $words:literal,)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        /// A way past a fault.
        pub enum Hint {
            $(#[doc = $words] $name $(($($kind),+))?,)+
        }

        impl fmt::Display for Hint {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name $(($($field),+))? => write!(f, $words),)+
                }
            }
        }
    };
}

hints! {
    // Files
    Unzip => "unpack it, or pipe one of them in with unzip -p",
    PlainFile => "save it as a plain file, and name that",
    TemporaryFolder => "TMPDIR names the folder for it",
    JsonLines => "jq -c . makes JSON lines of it",
    JsonBelow(above: usize) => "if JSON lines start under line {above}, --skip-first {above} reads them",
    KeysOfFile => "read from a file, every key is a column",
    OtherCodec => "write it again with snappy or zstd",
    FewerColumns => "write a copy with only the columns that are needed",
    SheetAsCsv => "save the sheet as CSV",
    NoPassword => "save a copy without its password",
    OtherSheet => "--sheet chooses another",
    OtherSheetOrHeader => "--sheet chooses another sheet, and --header-line another header",
    SheetOfWorkbook => "--sheet is for workbooks",
    OtherEncoding => "--encoding names another encoding",
    NotUtf8 => "the file is not UTF-8, and --encoding names its encoding",
    Utf16(label: &'static str) => "if it is UTF-16 without a byte-order mark, --encoding {label} reads it",

    // The top of a table
    WrongGuess => "--delimiter or --header-line corrects a wrong guess",
    HeaderOrData(line: u64) => "say which with --header-line {line} or --no-header",
    HeaderOrDataBelow(line: u64, above: u64) => "say which with --header-line {line} or --skip-first {above} --no-header",
    HeaderFromTop => "--header-line counts from the top of the file",
    HeaderAfterBlanks => "--header-line counts blank lines too",
    DropHeader(above: u64) => "decimal commas need quotes or another delimiter; if these are none, --skip-first {above} --no-header reads the columns by number, and --header-line or --delimiter corrects a wrong guess",
    DataFrom(line: u64, next: u64) => "--data-lines {next}.. skips it, and --data-lines {line}.. keeps it",
    UnitsRow(line: u64) => "if it is a unit, --data-lines {line}.. skips it",

    // Columns
    ByNumber => "choose one by its number",
    ByNumberUnder(line: u64) => "choose one by its number, with --header-line {line}",
    ByPosition(first: String, last: String) => "{first}..{last} goes by position",
    NumberedColumns => "with --no-header, columns go by number",
    NameColumns => "-c names the columns",
    AskForColumn => "-c asks for a column, and reads units too",
    ShowFirstWord => "-c names a column, and then its first word is shown",
    OneByOne => "name the columns one by one",
    SameColumn => "if both mean the same, choose the column by number, with --no-header and the --data-lines",
    MarkerScope => "in --na and --map, COL= before the text names a column",

    // Rows
    SkipBad => "--skip-bad passes over such cells and rows",
    Ragged => "--ragged counts cells by position, and takes absent ones for missing",
    Escape => r"--escape '\' makes text of a quote or a delimiter after a backslash",
    NoQuote => "--quote none reads quotes as text",
    WhichQuote => "--quote none reads a quote that means inches or ditto as text, and --quote '\"' keeps the cell",
    EndsWith(last: u64) => "if the table ends with line {last}, --data-lines ..{last} or --skip-last leaves out the rest, and --header-line chooses a table below",
    SkipLast(count: u64, last: u64) => "if the table ends with line {last}, --skip-last {count} or --data-lines ..{last} leaves out the rest; --skip-last 0 says that all lines are data",
    Subtotals => "if those rows are subtotals, --where leaves them out",
    PartTally => "-g column keeps them apart, and --where column=NAME chooses",
    TextConditions => "= and != in --where compare text, and values only in the columns of -c",

    // Cells
    BadWord => "--na makes a text a missing value, and --map gives it a number",
    Parentheses => "-c names the columns, and in those a number in parentheses is negative",
    Sentinel(code: String) => "--na {code} leaves it out if it means no reading, and --map {code}={code} keeps it",
    WhichMark => "say which with --decimal-mark comma or --decimal-mark point",
    SetMark => "--decimal-mark sets the mark",
    MarkOrDelimiter => "say which with --decimal-mark comma or --delimiter comma",
    Weight => "--weight takes fractions, as proportions",

    // Times
    TimeFormat => "--time-format gives its form, as in '%d/%m/%y %H:%M', unix or unix-ms",
    OtherFormat => "--time-format gives another",
    UnixTime => "--time-format unix reads seconds, from any start, and unix-ms milliseconds; a spreadsheet's numbers of days must be saved as dates",
    DateAndClock => "--time DATE --time CLOCK joins two columns, and --time-format %H:%M or %T reads a clock alone",
    DateOrder => "say which with --time-format, starting with '%d/%m/%Y' or '%m/%d/%Y' and going on as the clock does",
    YearInFormat => "--every week needs it in --time-format",
    Zone => "--tz names the zone of the times without one",
    FixedOffset => "for a clock that keeps no summer time, give --tz its offset, as in +01:00",
    TimeBound => "--where takes a time such as 2025-03-09 or 2025-03-09T08:15",
    NumberBound => "--where takes one such as 1500 or 1.5, and compares times in the column that --time names",
    ClockBound => "in --where, a bound without an offset is compared with the clock",
    OldestFirst => "each group's rows must go from the oldest to the newest: part the series with -g, sort them, or name with --tz the zone whose clock was set back",
    LoggedOrder => "keep the rows in the order of their logging and part the series with -g, or leave out --tz to go by the clock as it is written",
    PartSeries => "-g names the column that tells them apart; for brief states of one series, give any --max-gap",
    FewerPeriods => "check both times, give --every a longer period, or end each span with --max-gap",
}

//! From bytes to records: compression, encodings, splitting, and the guess at a file's dialect.

#[cfg(feature = "cli")]
mod archive;
mod aside;
mod canonical;
mod chunks;
mod condition;
mod encoding;
mod error;
mod file;
#[cfg(feature = "cli")]
mod formats;
mod formula;
mod head;
mod hint;
mod input;
mod kind;
#[cfg(feature = "cli")]
mod last_lines;
mod line;
mod names;
mod note;
mod options;
mod origin;
mod selection;
mod signature;
mod sniff;
mod source;
mod split;
pub(crate) mod stored;
mod unpack;

pub use error::{Error, ErrorKind};
pub use options::{Delimiter, Options};
pub use {input::Input, names::Column, note::Note, selection::Selection};

pub(crate) use canonical::{canonical, trimmed};
pub(crate) use condition::{Comparison, Condition, Filter, Filters, Relation};
pub(crate) use encoding::{Charset, encode};
pub(crate) use formula::is_formula;
pub(crate) use hint::Hint;
pub(crate) use kind::{CellKind, ends_in_words, filled};
pub(crate) use line::{End, first_line, is_blank, late_line_feed, line_breaks, lines_length};
pub(crate) use names::{PICKED_NAMES, Spelling};
pub(crate) use origin::{Origin, converted_csv};
pub(crate) use selection::TimeRequest;
pub(crate) use sniff::{Body, Dialect, Hints, Prefix, sniff, survey};
pub(crate) use source::{Access, Again, LONG_RECORD, TextSource};
pub(crate) use split::{Fault, Fields, MAX_RECORD_BYTES, Record, Splitter, Syntax};
pub(crate) use unpack::{read_failure, read_more};
pub(crate) use {error::quoted, head::Head, names::Names, note::counted, note::listed};
pub(crate) use {file::changed, signature::is_binary};
pub(crate) use {options::HeaderChoice, unpack::Envelope, unpack::Packing};

use canonical::folded;
use unpack::{READ_SIZE, Stream, unpack};
use {aside::Aside, chunks::Chunks, file::FileReader};
use {head::Place, input::Metered, line::line_ending, names::by_number};

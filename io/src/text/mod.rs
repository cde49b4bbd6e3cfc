//! From bytes to records: gzip, encodings, splitting, and the guess at a file's dialect.

mod canonical;
mod encoding;
mod error;
mod guess;
mod head;
mod input;
mod names;
mod note;
mod options;
mod selection;
mod sniff;
mod source;
mod split;
mod unpack;

pub use error::{Error, ErrorKind};
pub use options::{Delimiter, Options};
pub use {input::Input, names::Column, note::Note, selection::Selection};

pub(crate) use canonical::{canonical, trimmed};
pub(crate) use encoding::{Charset, encode};
pub(crate) use sniff::{Body, CellKind, Dialect, Hints, Prefix, sniff, survey};
pub(crate) use source::{Access, LONG_RECORD, TextSource, changed};
pub(crate) use split::{End, Fault, Fields, MAX_RECORD_BYTES, Record, Splitter};
pub(crate) use split::{first_line, is_blank, late_line_feed, line_breaks};
pub(crate) use {error::quoted, head::Head, names::Names, note::counted};
pub(crate) use {options::HeaderChoice, selection::Filters, unpack::Envelope};

use unpack::{READ_SIZE, Stream, unpack};
use {canonical::folded, encoding::for_label, guess::unmarked_utf16};
use {head::Place, input::Metered, names::by_number};

//! From bytes to records: compression, encodings, splitting, and the guess at a file's dialect.

#[cfg(feature = "formats")]
mod archive;
mod aside;
mod canonical;
mod chunks;
mod condition;
mod encoding;
mod envelope;
mod error;
mod file;
#[cfg(feature = "formats")]
mod formats;
mod formula;
mod head;
mod hint;
mod input;
mod kind;
#[cfg(feature = "formats")]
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
#[cfg_attr(not(feature = "formats"), allow(dead_code))]
pub(crate) mod stored;
mod stream;
mod unpack;

pub use canonical::{canonical, trimmed};
pub use condition::Condition;
pub use encoding::encode;
pub use envelope::{Envelope, Packing};
pub use error::{Error, ErrorKind, quoted};
pub use file::{changed, regular_size};
pub use names::{Column, PICKED_NAMES};
pub use note::{Note, counted, listed};
pub use options::{Delimiter, Options};
pub use origin::{Origin, converted_csv};
pub use selection::{Selection, TimeRequest};
pub use split::{Record, Splitter, Syntax};
pub use {formula::is_formula, hint::Hint, input::Input, line::End, source::Access};

pub(crate) use condition::{Comparison, Filters, Relation};
pub(crate) use kind::{CellKind, ends_in_words, filled};
pub(crate) use line::{first_line, is_blank, late_line_feed, line_breaks, lines_length};
pub(crate) use names::{Names, Spelling};
pub(crate) use sniff::{Body, Dialect, Known, Prefix, sniff, survey};
pub(crate) use source::{LONG_RECORD, TextSource};
pub(crate) use split::{Fault, Fields, MAX_RECORD_BYTES};
pub(crate) use stream::{Again, read_failure, read_more};
pub(crate) use {encoding::Charset, head::Head};
pub(crate) use {options::HeaderChoice, origin::is_stored_date, signature::is_binary};

use stream::{READ_SIZE, Stream};
use {aside::Aside, canonical::folded, chunks::Chunks, file::FileReader, unpack::unpack};
use {head::Place, input::Metered, line::line_ending, names::by_number};

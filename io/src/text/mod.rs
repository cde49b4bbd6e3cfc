//! From bytes to records: gzip, encodings, splitting, and the guess at a file's dialect.

pub(crate) mod canonical;
pub(crate) mod encoding;
mod error;
mod guess;
pub(crate) mod head;
mod input;
pub(crate) mod names;
mod note;
pub(crate) mod options;
mod selection;
pub(crate) mod sniff;
pub(crate) mod source;
pub(crate) mod split;
mod unpack;

pub(crate) use error::quoted;
pub use error::{Error, ErrorKind};
pub use input::Input;
pub use names::Column;
pub use note::Note;
pub(crate) use note::counted;
pub use options::{Delimiter, Options};
pub(crate) use selection::Filters;
pub use selection::Selection;

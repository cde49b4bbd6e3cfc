//! Delimited text as people save it: found, decoded and read row by row.
//!
//! ```
//! use winsor_io::table::{Input, Options, Reader, Selection};
//!
//! let file = "Logger 7\nid;Temp\n;°C\na;1,5\nb;NA\n";
//! let input = Input::reader("log.csv", file.as_bytes());
//! let mut reader = Reader::new(input, &Options::new(), &Selection::new().value("temp"))?;
//!
//! let rows = reader.rows().collect::<Result<Vec<_>, _>>()?;
//! assert_eq!((rows[0].line(), &*rows[0].text(0)), (4, "a"));
//! assert_eq!(rows[0].value(0), Some("1.5".parse()?));
//! assert_eq!(rows[1].value(0), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod cells;
pub(crate) mod cursor;
pub(crate) mod encoding;
mod error;
mod input;
pub(crate) mod keys;
pub(crate) mod layout;
mod note;
mod oddities;
mod options;
mod reader;
pub(crate) mod row;
mod select;
pub(crate) mod sniff;
pub(crate) mod source;
pub(crate) mod split;
pub(crate) mod suspicion;
pub(crate) mod writer;

pub(crate) use error::quoted;
pub use error::{Error, ErrorKind};
pub use input::Input;
pub use note::Note;
pub(crate) use note::counted;
pub use options::{Delimiter, Options};
pub use reader::Reader;
pub use row::Row;
pub(crate) use row::RowKind;
pub use select::{Column, Selection};
pub(crate) use writer::Writer;

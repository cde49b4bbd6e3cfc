//! Delimited text as people save it: found, decoded and read row by row.
//!
//! ```
//! use winsor_io::table::{Input, Options, Reader, Row, Selection};
//!
//! let file = "Logger 7\nid;Temp\n;°C\na;1,5\nb;NA\n";
//! let input = Input::reader("log.csv", file.as_bytes());
//! let mut reader = Reader::new(input, &Options::new(), &Selection::new().value("temp"))?;
//!
//! let mut row = Row::new();
//! assert!(reader.read_row(&mut row)?);
//! assert_eq!((row.line(), &*row.text(0)), (4, "a"));
//! assert_eq!(row.number(0), Some("1.5".parse()?));
//! assert!(reader.read_row(&mut row)?);
//! assert_eq!(row.number(0), None);
//! assert!(!reader.read_row(&mut row)?);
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
mod options;
mod reader;
mod row;
mod select;
pub(crate) mod sniff;
pub(crate) mod source;
pub(crate) mod split;
pub(crate) mod writer;

pub(crate) use error::quoted;
pub use error::{Error, ErrorKind};
pub use input::Input;
pub use note::Note;
pub(crate) use note::counted;
pub use options::{Delimiter, Options};
pub use reader::Reader;
pub use row::{Row, RowKind};
pub use select::{Column, Selection};
pub use writer::Writer;

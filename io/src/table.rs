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

pub use winsor_table::table::{Reader, Row};
pub use winsor_table::text::{
    Column, Delimiter, Error, ErrorKind, Input, Note, Options, Selection,
};

#[cfg(feature = "cli")]
pub(crate) use winsor_table::table::*;

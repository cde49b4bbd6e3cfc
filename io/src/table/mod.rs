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

mod batch;
mod cells;
mod columns;
mod cursor;
mod keys;
mod lines;
mod marks;
mod oddities;
mod open;
mod parser;
mod reader;
mod row;
mod rules;
mod scan;
mod shape;
mod suspicion;

pub use crate::text::{Column, Delimiter, Error, ErrorKind, Input, Note, Options, Selection};
pub use {reader::Reader, row::Row};

pub(crate) use batch::{BLOCK_BYTES, Batch};
pub(crate) use cells::{Cell, Role};
pub(crate) use cursor::{Cursor, Lookahead};
pub(crate) use keys::{Groups, Keys};
pub(crate) use suspicion::{Outermost, may_be_sentinel};
pub(crate) use {columns::no_numbers, marks::Marks, open::Table};

use batch::{Parsed, RowSpan};
use cells::{Commas, ValueColumn};
use oddities::{Counts, Firsts, Oddity};
use parser::{Parser, State};
use scan::{Scanner, rarely};
use {lines::Lines, rules::Rules, shape::Shape, suspicion::total_row_warning};

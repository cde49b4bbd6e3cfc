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
mod cpu;
mod cursor;
mod doubts;
mod ending;
mod hints;
mod keys;
mod lines;
mod marks;
mod notations;
mod oddities;
mod open;
mod parser;
mod pattern;
mod quotes;
mod reader;
mod report;
mod request;
mod row;
mod rules;
mod scan;
mod sentinels;
mod shape;
mod times;
mod typed;
mod verdict;
mod weights;
mod written;

pub use crate::text::{Column, Delimiter, Error, ErrorKind, Input, Note, Options, Selection};
pub use {reader::Reader, row::Row};

pub(crate) use batch::{Aside, BLOCK_BYTES, Batch};
pub(crate) use cells::{Cell, Role, ValueColumn};
pub(crate) use cursor::{Cursor, Lookahead};
pub(crate) use keys::{Groups, Keys};
pub(crate) use sentinels::{Outermost, may_be_sentinel};
pub(crate) use {columns::Candidate, columns::no_numbers, marks::Marks, open::Table};

pub(crate) use {request::Request, times::TimeColumn, weights::check_weight};

use batch::{Parsed, RowSpan};
use cells::ambiguous;
use columns::{Setup, candidates, left_out_note};
use cpu::with_newer_instructions;
use doubts::Doubts;
use ending::Ending;
use hints::{LOOKAHEAD_BYTES, Scene};
use oddities::{Counts, Firsts, Oddity};
use parser::{Parser, State};
use scan::{Scanner, rarely};
use verdict::{Unread, Verdict, verdict};
use {lines::Lines, rules::Rules, shape::Shape};
use {notations::Notations, pattern::Pattern, quotes::swallows_rows, report::Report};
use {times::Ahead, times::Settled, weights::is_plain_weight, written::Written};

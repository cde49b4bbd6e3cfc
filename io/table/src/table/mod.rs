//! The rows under a header, as batches of cells or one by one.

mod batch;
mod cells;
mod columns;
mod cpu;
mod cursor;
mod date_order;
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
mod state;
mod times;
mod typed;
mod verdict;
mod weights;
mod written;

pub use {reader::Reader, row::Row};

pub use batch::{Aside, BLOCK_BYTES, Batch};
pub use cells::{Cell, Role, ValueColumn};
pub use cursor::{Cursor, Lookahead};
pub use keys::{Groups, Keys};
pub use sentinels::{Outermost, may_be_sentinel};
pub use {columns::Candidate, columns::no_numbers, marks::Marks, open::Table};

pub use {request::Request, times::TimeColumn, weights::check_weight};

use batch::{Parsed, RowSpan};
use cells::ambiguous;
use columns::{Setup, candidates, left_out_note};
use cpu::{rarely, with_newer_instructions};
use doubts::Doubts;
use ending::Ending;
use hints::{LOOKAHEAD_BYTES, Scene};
use oddities::{Counts, Firsts, Oddity};
use scan::Scanner;
use verdict::{Unread, Verdict, verdict};
use {lines::Lines, rules::Rules, shape::Shape};
use {notations::Notations, pattern::Pattern, quotes::swallows_rows, report::Report};
use {parser::Parser, state::State};
use {times::Settled, weights::is_plain_weight, written::Written};

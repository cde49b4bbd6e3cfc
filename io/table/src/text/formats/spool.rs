//! Holds the typed rows of a workbook or of JSON, whose width is known only after the last.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::sync::{Arc, OnceLock};

use tempfile::SpooledTempFile;

use crate::text::file::{HELD_BYTES, no_room};
use crate::text::stored::{
    BLOCK_BYTES, BLOCK_CELLS, Block, Blocks, Cells, Page, StoredTable, Value, Values,
};
use crate::text::{Error, FileReader, READ_SIZE};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowKind {
    Data,
    /// It stands for a blank line, or for one that is passed over.
    Blank,
    /// It has cells, and yet may be no data.
    Irregular,
}

#[derive(Clone, Copy)]
pub(super) enum CellType {
    Text,
    Number,
    Date,
}

/// The cells of a row that hold anything. Each is its column in two bytes, its length in four,
/// its type in one, and its text.
#[derive(Default)]
pub(super) struct Row {
    bytes: Vec<u8>,
    width: usize,
    /// Of the texts alone.
    pub length: usize,
}

impl Row {
    pub fn clear(&mut self) {
        self.bytes.clear();
        (self.width, self.length) = (0, 0);
    }

    pub fn push(&mut self, column: usize, kind: CellType, text: &str) {
        (self.width, self.length) = (self.width.max(column + 1), self.length + text.len());
        self.bytes.extend((column as u16).to_le_bytes());
        self.bytes.extend((text.len() as u32).to_le_bytes());
        self.bytes.push(kind as u8);
        self.bytes.extend(text.as_bytes());
    }
}

pub(super) struct Spool {
    /// Each row's kind in one byte, its length in four, and its cells.
    rows: BufWriter<SpooledTempFile>,
    count: u64,
    width: usize,
    /// The rows that are not blank, and the length of all their texts.
    filled: u64,
    length: u64,
}

impl Spool {
    pub fn new() -> Self {
        Self {
            rows: BufWriter::with_capacity(READ_SIZE, SpooledTempFile::new(HELD_BYTES)),
            count: 0,
            width: 1,
            filled: 0,
            length: 0,
        }
    }

    pub fn push(&mut self, kind: RowKind, row: &Row) -> Result<(), Error> {
        (self.count, self.width) = (self.count + 1, self.width.max(row.width));
        self.filled += u64::from(kind != RowKind::Blank);
        self.length += row.length as u64;
        let parts = [
            &[kind as u8][..],
            &(row.bytes.len() as u32).to_le_bytes(),
            &row.bytes,
        ];
        let written = parts.iter().try_for_each(|part| self.rows.write_all(part));
        written.map_err(no_room)
    }

    /// About how long the rows so far would be as CSV.
    pub fn size(&self) -> u64 {
        self.length + self.filled * self.width as u64
    }

    /// Without `names`, it is as wide as its widest row.
    pub fn into_table(self, names: Option<Vec<String>>) -> Result<Spooled, Error> {
        let rows = (self.rows.into_inner()).map_err(|error| no_room(error.into()))?;
        Ok(Spooled {
            bytes: FileReader::new(rows, 0),
            rows: self.count,
            width: names.as_ref().map_or(self.width, Vec::len),
            names,
            clock_columns: Arc::default(),
        })
    }
}

pub(super) struct Spooled {
    bytes: FileReader,
    rows: u64,
    width: usize,
    names: Option<Vec<String>>,
    /// In ascending order, the columns in which a date without a clock is shown as a midnight.
    pub clock_columns: Arc<[usize]>,
}

impl StoredTable for Spooled {
    fn names(&self) -> Option<&[String]> {
        self.names.as_deref()
    }

    fn rows(&self) -> u64 {
        self.rows
    }

    fn blocks(self: Arc<Self>, _: Option<&[usize]>) -> Blocks<'static> {
        let mut bytes = BufReader::with_capacity(READ_SIZE, self.bytes.clone());
        let mut read = move |rows: &mut Rows, most| -> io::Result<()> {
            while let Some(&kind) = bytes.fill_buf()?.first() {
                let kind = [RowKind::Data, RowKind::Blank, RowKind::Irregular][usize::from(kind)];
                if !rows.has_room(kind, most) {
                    break;
                }
                let mut head = [0; 5];
                bytes.read_exact(&mut head)?;
                let ([_, length @ ..], start) = (head, rows.bytes.len());
                (rows.bytes).resize(start + u32::from_le_bytes(length) as usize, 0);
                bytes.read_exact(&mut rows.bytes[start..])?;
                rows.end_row(kind);
            }
            Ok(())
        };
        Box::new(move |most| {
            let mut rows = Rows::new(self.width);
            rows.clock_columns = self.clock_columns.clone();
            read(&mut rows, most).map_err(no_room)?;
            Ok(rows.into_block(self.names.is_some()))
        })
    }
}

/// The rows of one block. The first thread to need them puts their cells into columns.
#[derive(Default)]
pub(super) struct Rows {
    bytes: Vec<u8>,
    ends: Vec<(RowKind, usize)>,
    width: usize,
    has_cells: bool,
    clock_columns: Arc<[usize]>,
    columns: OnceLock<Vec<Cells>>,
}

impl Rows {
    /// Cells beyond that `width` are left out.
    pub fn new(width: usize) -> Self {
        Self {
            width,
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// A run of blank rows needs no cells, so it may be long however wide the table is.
    pub fn has_room(&self, next: RowKind, most: usize) -> bool {
        let width = self.width * usize::from(self.has_cells || next != RowKind::Blank);
        self.ends.len() < most.min(BLOCK_CELLS / (width + 4)) && self.bytes.len() < BLOCK_BYTES
    }

    pub fn push(&mut self, kind: RowKind, row: &Row) {
        self.bytes.extend(&row.bytes);
        self.end_row(kind);
    }

    fn end_row(&mut self, kind: RowKind) {
        self.has_cells |= kind != RowKind::Blank;
        self.ends.push((kind, self.bytes.len()));
    }

    pub fn into_block(self, is_records: bool) -> Option<Block> {
        let (count, rows) = (self.ends.len(), Arc::new(self));
        let page = |index| Some((Arc::new(Column(rows.clone(), index)) as Arc<dyn Page>, 0));
        (count > 0).then(|| Block {
            rows: count,
            is_records,
            keeps_all_rows: is_records && rows.width == 1,
            is_irregular: rows.ends.iter().any(|&(kind, _)| kind != RowKind::Data),
            blanks: Vec::from_iter((0..count).filter(|&row| rows.ends[row].0 == RowKind::Blank)),
            columns: (0..rows.width * usize::from(rows.has_cells))
                .map(page)
                .collect(),
            ..Block::default()
        })
    }

    fn decode(&self) -> Vec<Cells> {
        let mut columns = Vec::from_iter((0..self.width).map(|_| Values::default()));
        (columns.iter_mut()).for_each(|values| values.list.resize(self.ends.len(), Value::Missing));
        let mut start = 0;
        for (row, &(_, end)) in self.ends.iter().enumerate() {
            while let &[low, high, a, b, c, d, kind, ref rest @ ..] = &self.bytes[start..end] {
                let (text, rest) = rest.split_at(u32::from_le_bytes([a, b, c, d]) as usize);
                let text = str::from_utf8(text).expect("a text was stored");
                start = end - rest.len();
                let column = usize::from(u16::from_le_bytes([low, high]));
                let Some(values) = columns.get_mut(column) else {
                    continue;
                };
                let shows_clock = || self.clock_columns.binary_search(&column).is_ok();
                let kind = [CellType::Text, CellType::Number, CellType::Date][usize::from(kind)];
                values.list[row] = match kind {
                    CellType::Text => values.text(text),
                    CellType::Number => values.digits(text),
                    CellType::Date if text.contains('T') || !shows_clock() => values.date(text),
                    CellType::Date => values.date(format_args!("{text}T00:00:00")),
                };
            }
        }
        let cells = |values| Cells {
            values: Arc::new(values),
            picks: None,
        };
        columns.into_iter().map(cells).collect()
    }
}

struct Column(Arc<Rows>, usize);

impl Page for Column {
    fn cells(&self) -> Result<&Cells, Error> {
        Ok(&self.0.columns.get_or_init(|| self.0.decode())[self.1])
    }
}

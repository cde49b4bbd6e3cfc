//! A Parquet file as a stored table. The `parquet` crate reads its footer, finds its pages and
//! undoes their encodings.

mod blocks;
mod codec;
mod decode;
mod delta;
mod file;
mod kind;
mod limits;
mod page;
mod shortest;

use std::{iter, sync::Arc};

use parquet::basic::{Compression, Encoding};
use parquet::column::page::{Page as RawPage, PageReader};
use parquet::file::metadata::{ParquetMetaData, ParquetMetaDataReader};
use parquet::file::serialized_reader::SerializedPageReader;

use self::limits::{Budget, damaged, guarded};
use self::page::{Part, WholePage};
use self::{decode::Column, file::File, kind::Kind};
use crate::text::stored::{Blocks, StoredTable};
use crate::text::{
    Aside, Error, ErrorKind, FileReader, Note, changed, is_binary, listed, quoted,
    signature::PARQUET,
};

/// A note names this many columns.
const LISTED_COLUMNS: usize = 10;

type Pages = Box<dyn Iterator<Item = Result<Arc<Part>, Error>> + Send>;

/// Whether the file that begins with `start` is Parquet.
pub(in crate::text) fn is_parquet(start: &[u8]) -> bool {
    // The second is that of an encrypted file.
    start.starts_with(PARQUET) || start.starts_with(b"PARE") && is_binary(start)
}

pub(in crate::text) struct Parquet {
    file: Arc<File>,
    /// The checksum of the footer, as it was at the start.
    footer: u32,
    metadata: Arc<ParquetMetaData>,
    rows: u64,
    names: Vec<String>,
    /// For each of those, its place in the file's schema, and its kind.
    columns: Vec<(usize, Kind)>,
    budget: Budget,
}

impl Parquet {
    pub fn open(file: FileReader, aside: &Aside) -> Result<Self, Error> {
        let file = Arc::new(File(file));
        let footer = file.footer()?;
        let metadata =
            guarded(|| ParquetMetaDataReader::decode_metadata(&footer).map_err(damaged))?;
        let mut groups = metadata.row_groups().iter();
        let rows = groups.try_fold(0_u64, |rows, group| {
            rows.checked_add(group.num_rows().try_into().ok()?)
        });
        let schema = metadata.file_metadata().schema_descr();
        let (mut names, mut columns, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for (leaf, column) in schema.columns().iter().enumerate() {
            match Kind::of(column) {
                Some(kind) => {
                    names.push(column.path().string());
                    columns.push((leaf, kind));
                }
                None => others.push(quoted(schema.get_column_root(leaf).name())),
            }
        }
        others.dedup();
        if !others.is_empty() {
            let others = listed(others.into_iter(), LISTED_COLUMNS);
            let text = format!("left out what is no single number, time or text: {others}");
            aside.lock().notes.push(Note::new(text));
        }
        if names.is_empty() {
            let message = "the Parquet file has no column of numbers, times or text";
            return Err(Error::new(ErrorKind::Empty, message));
        }
        let stated = u64::try_from(metadata.file_metadata().num_rows()).ok();
        Ok(Self {
            budget: Budget::new(file.0.size),
            file,
            footer: checksum(&footer),
            rows: (rows.filter(|_| rows == stated))
                .ok_or_else(|| damaged("its counts of rows differ"))?,
            metadata: Arc::new(metadata),
            names,
            columns,
        })
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut checksum = flate2::Crc::new();
    checksum.update(bytes);
    checksum.sum()
}

impl StoredTable for Parquet {
    fn names(&self) -> Option<&[String]> {
        Some(&self.names)
    }

    fn rows(&self) -> u64 {
        self.rows
    }

    fn blocks(self: Arc<Self>, used: Option<&[usize]>) -> Blocks<'static> {
        blocks::blocks(&self, used.unwrap_or(&Vec::from_iter(0..self.names.len())))
    }

    fn check_unchanged(&self) -> Result<(), Error> {
        match self.file.footer() {
            Ok(footer) if checksum(&footer) == self.footer => Ok(()),
            _ => Err(changed()),
        }
    }
}

impl Parquet {
    /// The pages of a column, of which none has more than the `most_rows`.
    fn pages(&self, column: usize, most_rows: usize) -> Pages {
        let ((leaf, kind), metadata) = (self.columns[column], self.metadata.clone());
        let (file, budget) = (self.file.clone(), self.budget.clone());
        let name = self.names[column].clone();
        let pages = (0..metadata.num_row_groups()).flat_map(move |group| {
            let (group, name) = (metadata.row_group(group), name.clone());
            let mut left = group.num_rows() as u64;
            let mut chunk = guarded(|| {
                let about = group.column(leaf);
                let column = Column::new(about, kind, budget.clone())?;
                // The library would take any room that a page asks for, so it gets them packed.
                let packed = about
                    .clone()
                    .into_builder()
                    .set_compression(Compression::UNCOMPRESSED);
                let packed = packed.build().map_err(damaged)?;
                let pages = SerializedPageReader::new(file.clone(), &packed, 0, None);
                Ok(Chunk {
                    pages: pages.map_err(damaged)?,
                    column: Arc::new(column),
                    dictionary: None,
                    page: None,
                })
            });
            iter::from_fn(move || {
                let page = match &mut chunk {
                    _ if left == 0 => return None,
                    Ok(chunk) => guarded(|| chunk.next(&mut left, most_rows)),
                    Err(error) => Err(error.duplicate()),
                };
                Some(page.map_err(|error| error.in_column(&name)))
            })
        });
        Box::new(pages)
    }

    /// About how many bytes a cell of that column takes.
    fn cell_bytes(&self, column: usize) -> u64 {
        let chunks = self.metadata.row_groups().iter();
        let chunks = chunks.filter_map(|group| group.columns().get(self.columns[column].0));
        let bytes = chunks.map(|chunk| chunk.uncompressed_size() / chunk.num_values().max(1));
        bytes.max().unwrap_or(0).unsigned_abs()
    }
}

/// The pages of one column in one row group.
struct Chunk {
    pages: SerializedPageReader<File>,
    column: Arc<Column>,
    dictionary: Option<Arc<Part>>,
    /// The page at hand and how many rows it has left, if any.
    page: Option<(Arc<WholePage>, usize)>,
}

impl Chunk {
    /// Up to the `most` rows of one page, which are taken from those `left`.
    fn next(&mut self, left: &mut u64, most: usize) -> Result<Arc<Part>, Error> {
        let (page, rows) = self.page.take().map_or_else(|| self.next_page(*left), Ok)?;
        let part = page.part(rows.min(most));
        *left -= part.rows as u64;
        self.page = (rows > most).then(|| (page, rows - most));
        Ok(part)
    }

    /// The next page that has rows, and how many.
    fn next_page(&mut self, rows_left: u64) -> Result<(Arc<WholePage>, usize), Error> {
        loop {
            let page = self.pages.get_next_page().map_err(limits::failure)?;
            let page = page.ok_or_else(|| damaged("a column has too few rows"))?;
            let rows = page.num_values() as usize;
            let dictionary = match (&page, page.encoding()) {
                (RawPage::DictionaryPage { .. }, _) => {
                    self.dictionary =
                        Some(WholePage::new(page, self.column.clone(), None)?.part(rows));
                    continue;
                }
                _ if rows == 0 => continue,
                _ if rows as u64 > rows_left => return Err(damaged("a column has too many rows")),
                (_, Encoding::PLAIN_DICTIONARY | Encoding::RLE_DICTIONARY) => {
                    let dictionary = self.dictionary.clone();
                    Some(dictionary.ok_or_else(|| damaged("a dictionary is not there"))?)
                }
                _ => None,
            };
            return Ok((WholePage::new(page, self.column.clone(), dictionary)?, rows));
        }
    }
}

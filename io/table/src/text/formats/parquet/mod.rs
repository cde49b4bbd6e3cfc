//! A Parquet file as a stored table. The `parquet` crate reads its footer, finds its pages and
//! undoes their encodings.

mod blocks;
mod codec;
mod decode;
mod delta;
mod file;
mod footer;
mod kind;
mod limits;
mod page;
mod shortest;

use std::{iter, sync::Arc};

use parquet::basic::{Compression, Encoding, Type};
use parquet::column::page::{Page as RawPage, PageReader};
use parquet::file::metadata::{ColumnChunkMetaData, ParquetMetaData, ParquetMetaDataReader};
use parquet::file::{serialized_reader::SerializedPageReader, statistics::Statistics};

use self::limits::{Budget, Share, damaged, guarded};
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
    metadata: ParquetMetaData,
    rows: u64,
    names: Vec<String>,
    /// For each of those, its place in the file's schema, and its kind.
    columns: Vec<(usize, Kind)>,
    _metadata_share: Share,
}

impl Parquet {
    pub fn open(bytes: FileReader, aside: &Aside) -> Result<Self, Error> {
        let budget = Budget::new(bytes.size);
        let file = Arc::new(File { bytes, budget });
        let (footer, mut share) = (file.footer()?, file.budget.share(0)?);
        footer::measure(&footer, &mut share)?;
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
            _metadata_share: share,
            file,
            footer: checksum(&footer),
            rows: (rows.filter(|_| rows == stated))
                .ok_or_else(|| damaged("its counts of rows differ"))?,
            metadata,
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
        let all = Vec::from_iter(0..self.names.len());
        // Otherwise only all the cells of a row show whether it is empty.
        let has_no_empty_row = all.iter().any(|&column| self.is_never_empty(column));
        let used = used.filter(|_| has_no_empty_row).unwrap_or(&all);
        blocks::blocks(&self, used, has_no_empty_row || all.len() == 1)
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
    fn pages(self: Arc<Self>, column: usize, most_rows: usize) -> Pages {
        let (mut groups, mut chunk) = (0..self.metadata.num_row_groups(), None::<Chunk>);
        Box::new(iter::from_fn(move || {
            let next = guarded(|| {
                if chunk.as_ref().is_none_or(|chunk| chunk.rows_left == 0) {
                    let group = groups.find(|&nth| self.metadata.row_group(nth).num_rows() > 0);
                    chunk = group.map(|group| self.chunk(group, column)).transpose()?;
                }
                chunk
                    .as_mut()
                    .map(|chunk| chunk.next(most_rows))
                    .transpose()
            });
            (next.map_err(|error| error.in_column(&self.names[column]))).transpose()
        }))
    }

    fn chunk(&self, group: usize, column: usize) -> Result<Chunk, Error> {
        let (group, (leaf, kind)) = (self.metadata.row_group(group), self.columns[column]);
        let column = Column::new(group.column(leaf), kind, self.file.budget.clone())?;
        // The library would take any room that a page asks for, so it gets them packed.
        let packed = group.column(leaf).clone().into_builder();
        let packed = packed.set_compression(Compression::UNCOMPRESSED).build();
        let pages = packed
            .and_then(|packed| SerializedPageReader::new(self.file.clone(), &packed, 0, None));
        Ok(Chunk {
            pages: pages.map_err(damaged)?,
            rows_left: group.num_rows() as u64,
            column: Arc::new(column),
            dictionary: None,
            page: None,
        })
    }

    fn chunks(&self, column: usize) -> impl Iterator<Item = &ColumnChunkMetaData> {
        let groups = self.metadata.row_groups().iter();
        groups.filter_map(move |group| group.columns().get(self.columns[column].0))
    }

    /// About how many bytes a cell of that column takes.
    fn cell_bytes(&self, column: usize) -> u64 {
        let chunks = self.chunks(column);
        let bytes = chunks.map(|chunk| chunk.uncompressed_size() / chunk.num_values().max(1));
        bytes.max().unwrap_or(0).unsigned_abs()
    }

    /// Whether the footer shows that a column has no null and no blank text.
    fn is_never_empty(&self, column: usize) -> bool {
        self.chunks(column).all(|chunk| {
            let statistics = chunk.statistics();
            let has_no_null = chunk.column_descr().max_def_level() == 0
                || statistics.and_then(Statistics::null_count_opt) == Some(0);
            let least = statistics.and_then(Statistics::min_bytes_opt);
            let has_no_blank = chunk.column_type() != Type::BYTE_ARRAY
                || least.is_some_and(|text| text.first() > Some(&b' '));
            chunk.num_values() == 0 || has_no_null && has_no_blank
        })
    }
}

/// The pages of one column in one row group.
struct Chunk {
    pages: SerializedPageReader<File>,
    rows_left: u64,
    column: Arc<Column>,
    dictionary: Option<Arc<Part>>,
    /// The page at hand and how many rows it has left, if any.
    page: Option<(Arc<WholePage>, usize)>,
}

impl Chunk {
    /// Up to the `most` rows of one page.
    fn next(&mut self, most: usize) -> Result<Arc<Part>, Error> {
        let (page, rows) = self.page.take().map_or_else(|| self.next_page(), Ok)?;
        let part = page.part(rows.min(most));
        self.rows_left -= part.rows as u64;
        self.page = (rows > most).then(|| (page, rows - most));
        Ok(part)
    }

    /// The next page that has rows, and how many.
    fn next_page(&mut self) -> Result<(Arc<WholePage>, usize), Error> {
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
                _ if rows as u64 > self.rows_left => {
                    return Err(damaged("a column has too many rows"));
                }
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

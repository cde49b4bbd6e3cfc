//! From the bytes of a page to typed cells.

use std::sync::Arc;

use parquet::basic::{Compression, Encoding, Type as Physical};
use parquet::column::page::{Page as RawPage, PageMetadata, PageReader};
use parquet::column::reader::ColumnReaderImpl;
use parquet::data_type::{
    BoolType, ByteArrayType, DataType, DoubleType, FixedLenByteArrayType, FloatType, Int32Type,
    Int64Type, Int96Type,
};
use parquet::errors::{ParquetError, Result as ParquetResult};
use parquet::file::metadata::ColumnChunkMetaData;
use parquet::schema::types::{ColumnDescPtr, ColumnDescriptor, Type, TypePtr};

use super::limits::{Budget, MAX_PAGE_BYTES, Share, damaged, too_large};
use super::{Kind, codec, delta::level_bytes, shortest::Shortest};
use crate::text::Error;
use crate::text::stored::{Cells, Value, Values};

/// So many rows are decoded at a time, which stay in the nearest cache.
const STEP_ROWS: usize = 1 << 11;
/// Where a text may repeat the one before it, a step makes at most this many bytes.
const STEP_BYTES: usize = 16 << 20;

/// Gives the next so many rows of a page, whose memory it adds to the share.
pub(super) type Decoder = Box<dyn FnMut(usize, &mut Share) -> Result<Cells, Error> + Send>;

/// What the pages of one column in one row group have in common.
pub(super) struct Column {
    pub about: ColumnDescPtr,
    kind: Kind,
    codec: Compression,
    /// All of them, unpacked.
    bytes: usize,
    pub budget: Budget,
}

impl Column {
    pub fn new(chunk: &ColumnChunkMetaData, kind: Kind, budget: Budget) -> Result<Self, Error> {
        if chunk.file_path().is_some_and(|path| !path.is_empty()) {
            return Err(damaged("its rows are in another file"));
        }
        Ok(Self {
            about: chunk.column_descr_ptr(),
            kind,
            codec: chunk.compression(),
            bytes: chunk.uncompressed_size().try_into().unwrap_or(usize::MAX),
            budget,
        })
    }

    /// This column, as if it had another type and so many levels that may be null.
    fn like(&self, stored: TypePtr, levels: i16) -> ColumnDescPtr {
        let path = self.about.path().clone();
        Arc::new(ColumnDescriptor::new(stored, levels, 0, path))
    }

    /// The `page` as it would be without compression.
    pub fn unpacked(&self, mut page: RawPage, share: &mut Share) -> Result<RawPage, Error> {
        let plain = level_bytes(&page).unwrap_or(0);
        let bytes = match &mut page {
            _ if self.codec == Compression::UNCOMPRESSED => return Ok(page),
            RawPage::DataPageV2 { is_compressed, .. } if !*is_compressed => return Ok(page),
            RawPage::DataPage { buf, .. }
            | RawPage::DataPageV2 { buf, .. }
            | RawPage::DictionaryPage { buf, .. } => buf,
        };
        let parts = bytes.split_at_checked(plain);
        let (levels, packed) = parts.ok_or_else(|| damaged("a page is too short"))?;
        let mut unpacked = levels.to_vec();
        if !packed.is_empty() {
            codec::unpack(self.codec, packed, self.bytes, &mut unpacked, share)?;
        }
        *bytes = unpacked.into();
        Ok(page)
    }

    /// For the rows of a page that needs no dictionary, or the entries of a dictionary.
    pub fn values(&self, page: RawPage) -> Decoder {
        let (about, page) = match page {
            // A dictionary is laid out as a plain page without nulls is.
            RawPage::DictionaryPage {
                buf, num_values, ..
            } => (
                self.like(self.about.self_type_ptr(), 0),
                RawPage::DataPage {
                    buf,
                    num_values,
                    encoding: Encoding::PLAIN,
                    def_level_encoding: Encoding::RLE,
                    rep_level_encoding: Encoding::RLE,
                    statistics: None,
                },
            ),
            page => (self.about.clone(), page),
        };
        let (kind, mut shortest, source) = (self.kind, Shortest::default(), (about, page));
        match self.about.physical_type() {
            Physical::BOOLEAN => values::<BoolType>(source, |truth, all| all.text(truth)),
            Physical::INT32 => {
                values::<Int32Type>(source, move |&int, all| kind.integer(int.into(), all))
            }
            Physical::INT64 => values::<Int64Type>(source, move |&int, all| kind.integer(int, all)),
            Physical::INT96 => {
                values::<Int96Type>(source, move |time, all| kind.julian(time.data(), all))
            }
            Physical::FLOAT => {
                values::<FloatType>(source, move |&float, all| shortest.of(float, all))
            }
            Physical::DOUBLE => {
                values::<DoubleType>(source, move |&float, all| shortest.of(float, all))
            }
            Physical::BYTE_ARRAY => {
                values::<ByteArrayType>(source, move |text, all| kind.bytes(text.data(), all))
            }
            Physical::FIXED_LEN_BYTE_ARRAY => {
                values::<FixedLenByteArrayType>(source, move |text, all| {
                    kind.bytes(text.data(), all)
                })
            }
        }
    }

    /// For rows that are places in a `dictionary`, whose last value is the missing one.
    pub fn picks(&self, page: RawPage, dictionary: Arc<Values>) -> Result<Decoder, Error> {
        let entries = dictionary.list.len() as u32 - 1;
        // The library gives only values, so it gets a dictionary in which each is its own place.
        let places = RawPage::DictionaryPage {
            buf: Vec::from_iter((0..entries).flat_map(u32::to_le_bytes)).into(),
            num_values: entries,
            encoding: Encoding::PLAIN,
            is_sorted: false,
        };
        let integers = Type::primitive_type_builder("place", Physical::INT32).build();
        let about = self.like(
            Arc::new(integers.map_err(damaged)?),
            self.about.max_def_level(),
        );
        let mut reader = Reader::<Int32Type>::new(about, Some(places), page);
        Ok(Box::new(move |rows, share| {
            share.grow_to(rows.saturating_mul(size_of::<u32>()))?;
            let mut picks = Vec::with_capacity(rows);
            reader.read(rows, |step| {
                step.extend(&mut picks, entries, |place| place.cast_unsigned());
                Ok(())
            })?;
            Ok(Cells {
                values: dictionary.clone(),
                picks: Some(picks),
            })
        }))
    }
}

/// Each row is made a value by `convert`, and a missing one follows them.
fn values<T: DataType>(
    (about, page): (ColumnDescPtr, RawPage),
    mut convert: impl FnMut(&T::T, &mut Values) -> Value + Send + 'static,
) -> Decoder {
    let mut reader = Reader::<T>::new(about, None, page);
    Box::new(move |rows, share| {
        let bytes = rows.saturating_add(1).saturating_mul(size_of::<Value>());
        share.grow_to(bytes)?;
        let (mut values, mut list) = (Values::default(), Vec::with_capacity(rows + 1));
        reader.read(rows, |step| {
            step.extend(&mut list, Value::Missing, |stored| {
                convert(stored, &mut values)
            });
            // The room for the texts may be twice their length.
            match values.text_bytes() {
                text if text > 2 * MAX_PAGE_BYTES => Err(too_large("128 MiB in a page")),
                text => share.grow_to(bytes + text),
            }
        })?;
        list.push(Value::Missing);
        values.list = list;
        Ok(Cells {
            values: Arc::new(values),
            picks: None,
        })
    })
}

/// Some rows of a page.
struct Step<'a, T> {
    /// The values of those that are not null.
    stored: &'a [T],
    /// If some are, each row's level, and the level of one that is not.
    levels: Option<(&'a [i16], i16)>,
}

impl<T> Step<'_, T> {
    #[inline(always)]
    fn extend<U: Copy>(self, out: &mut Vec<U>, null: U, mut convert: impl FnMut(&T) -> U) {
        let Some((levels, full)) = self.levels else {
            return out.extend(self.stored.iter().map(convert));
        };
        let mut stored = self.stored.iter();
        let value = |&level| (level == full).then(|| stored.next()).flatten();
        out.extend((levels.iter().map(value)).map(|value| value.map_or(null, &mut convert)));
    }
}

/// Has the library undo the encoding of one page.
struct Reader<T: DataType> {
    reader: ColumnReaderImpl<T>,
    /// The level of a row that is not null.
    full: i16,
    step_rows: usize,
}

impl<T: DataType> Reader<T> {
    fn new(about: ColumnDescPtr, dictionary: Option<RawPage>, page: RawPage) -> Self {
        Self {
            full: about.max_def_level(),
            step_rows: match page.encoding() {
                Encoding::DELTA_BYTE_ARRAY => {
                    (STEP_BYTES / (page.buffer().len() + 1)).clamp(1, STEP_ROWS)
                }
                _ => STEP_ROWS,
            },
            reader: ColumnReaderImpl::new(about, Box::new(Given(dictionary, Some(page)))),
        }
    }

    /// Gives `take` the next so many rows, in steps.
    fn read(
        &mut self,
        mut left: usize,
        mut take: impl FnMut(Step<'_, T::T>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (mut stored, mut levels) = (Vec::new(), Vec::new());
        while left > 0 {
            stored.clear();
            levels.clear();
            let most = left.min(self.step_rows);
            let read = self
                .reader
                .read_records(most, Some(&mut levels), None, &mut stored);
            let (rows, ..) = read.map_err(damaged)?;
            if rows == 0 {
                return Err(damaged("a page has too few rows"));
            }
            left -= rows;
            take(Step {
                stored: &stored,
                levels: (stored.len() < rows).then_some((&levels, self.full)),
            })?;
        }
        Ok(())
    }
}

/// A dictionary and a page that are at hand, in the form in which the library takes them.
struct Given(Option<RawPage>, Option<RawPage>);

impl Iterator for Given {
    type Item = ParquetResult<RawPage>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.take().or_else(|| self.1.take()).map(Ok)
    }
}

impl PageReader for Given {
    fn get_next_page(&mut self) -> ParquetResult<Option<RawPage>> {
        self.next().transpose()
    }

    // It looks ahead only in lists, and to skip rows.
    fn peek_next_page(&mut self) -> ParquetResult<Option<PageMetadata>> {
        Err(ParquetError::General(
            "a page has rows of a list".to_owned(),
        ))
    }

    fn skip_next_page(&mut self) -> ParquetResult<()> {
        self.get_next_page().map(drop)
    }
}

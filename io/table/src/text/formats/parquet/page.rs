//! A page of a column, which the first thread to need its rows unpacks and decodes.
//!
//! A few bytes may hold a million rows, and a wide table could not keep those of every column as
//! cells. So a long page is handed out in parts.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use parquet::column::page::Page as RawPage;

use super::decode::{Column, Decoder};
use super::delta::length_bytes;
use super::limits::{Share, guarded};
use crate::text::Error;
use crate::text::stored::{Cells, Page};

pub(super) struct WholePage {
    column: Arc<Column>,
    /// There if its rows are places in a dictionary.
    dictionary: Option<Arc<Part>>,
    /// The parts that have been handed out and not decoded, in order, each with its rows.
    waiting: Mutex<VecDeque<(Weak<Part>, usize)>>,
    progress: Mutex<Progress>,
}

struct Progress {
    /// Gone once it is unpacked.
    packed: Option<(RawPage, Share)>,
    /// There from then until the last row, unless it has failed.
    decoder: Option<Result<(Decoder, Share), Error>>,
    rows_left: usize,
}

pub(super) struct Part {
    page: Arc<WholePage>,
    pub rows: usize,
    decoded: OnceLock<Result<(Cells, Share), Error>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl WholePage {
    pub fn new(
        page: RawPage,
        column: Arc<Column>,
        dictionary: Option<Arc<Part>>,
    ) -> Result<Arc<Self>, Error> {
        let share = column.budget.share(page.buffer().len())?;
        Ok(Arc::new(Self {
            column,
            dictionary,
            waiting: Mutex::default(),
            progress: Mutex::new(Progress {
                rows_left: page.num_values() as usize,
                packed: Some((page, share)),
                decoder: None,
            }),
        }))
    }

    /// Its next so many `rows`.
    pub fn part(self: &Arc<Self>, rows: usize) -> Arc<Part> {
        let part = Arc::new(Part {
            page: self.clone(),
            rows,
            decoded: OnceLock::new(),
        });
        lock(&self.waiting).push_back((Arc::downgrade(&part), rows));
        part
    }

    fn unpack(&self, page: RawPage) -> Result<(Decoder, Share), Error> {
        let dictionary = self.dictionary.as_deref().map(Page::cells).transpose()?;
        let mut share = self.column.budget.share(0)?;
        guarded(|| {
            let page = self.column.unpacked(page, &mut share)?;
            let lengths = length_bytes(&page, self.column.about.max_def_level() > 0)?;
            // The library keeps a place for each entry of the dictionary.
            let places = dictionary.map_or(0, |cells| cells.values.list.len() * size_of::<u32>());
            share.grow_to((page.buffer().len() + places).saturating_add(lengths))?;
            let decoder = match dictionary {
                Some(Cells { values, .. }) => self.column.picks(page, values.clone())?,
                None => self.column.values(page),
            };
            Ok((decoder, share))
        })
    }

    fn decode(&self, rows: usize, progress: &mut Progress) -> Result<(Cells, Share), Error> {
        if let Some((page, _share)) = progress.packed.take() {
            progress.decoder = Some(self.unpack(page));
        }
        let decoder = progress.decoder.take().expect("the page has these rows");
        let outcome = decoder.and_then(|(mut decoder, unpacked)| {
            let mut share = self.column.budget.share(0)?;
            let cells = guarded(|| decoder(rows, &mut share))?;
            progress.rows_left -= rows;
            progress.decoder = (progress.rows_left > 0).then_some(Ok((decoder, unpacked)));
            Ok((cells, share))
        });
        outcome.map_err(|error| {
            progress.decoder = Some(Err(error.duplicate()));
            error.in_column(&self.column.about.path().string())
        })
    }
}

impl Page for Part {
    fn cells(&self) -> Result<&Cells, Error> {
        if self.decoded.get().is_none() {
            let mut progress = lock(&self.page.progress);
            // Another thread may have decoded this part while this one waited for the lock. If not,
            // any earlier parts come first, since a page can be decoded only in order.
            while self.decoded.get().is_none() {
                let first = lock(&self.page.waiting).pop_front();
                let (part, rows) = first.expect("this part waits");
                let decoded = self.page.decode(rows, &mut progress);
                if let Some(part) = part.upgrade() {
                    part.decoded.get_or_init(|| decoded);
                }
            }
        }
        match self.decoded.wait() {
            Ok((cells, _)) => Ok(cells),
            Err(error) => Err(error.duplicate()),
        }
    }
}

//! Cuts the pages of some columns into blocks of rows.

use std::{iter::Peekable, sync::Arc};

use super::{Pages, Parquet, page::Part};
use crate::text::Error;
use crate::text::stored::{BLOCK_BYTES, BLOCK_CELLS, Block, Blocks, Page};

/// One page of each column has at most this many cells in all.
const PAGE_CELLS: usize = 1 << 20;

struct ColumnPages {
    index: usize,
    /// The page at hand, and how many of its rows have been passed.
    page: Option<Arc<Part>>,
    passed: usize,
    coming: Peekable<Pages>,
}

pub(super) fn blocks(
    table: &Arc<Parquet>,
    used: &[usize],
    keeps_all_rows: bool,
) -> Blocks<'static> {
    let width = table.names.len();
    let bytes = used.iter().map(|&index| table.cell_bytes(index));
    let fitting = BLOCK_BYTES as u64 / bytes.fold(1, u64::saturating_add);
    let most_rows = (BLOCK_CELLS / (width + 4)).min(fitting as usize).max(1);
    let mut columns = Vec::from_iter(used.iter().map(|&index| ColumnPages {
        index,
        page: None,
        passed: 0,
        coming: (table.clone().pages(index, (PAGE_CELLS / used.len()).max(1))).peekable(),
    }));
    Box::new(move |most| {
        let mut block = Block {
            rows: most.min(most_rows),
            is_records: true,
            keeps_all_rows,
            columns: vec![None; width],
            ..Block::default()
        };
        // A block ends with the first page to end, so it has one page of each column.
        for column in &mut columns {
            let page = column.current(&mut block.ahead)?;
            block.rows = block.rows.min(page.rows - column.passed);
            block.columns[column.index] = Some((page, column.passed));
        }
        (columns.iter_mut()).for_each(|column| column.passed += block.rows);
        Ok(Some(block))
    })
}

impl ColumnPages {
    /// The page of the next row. If it is a new one, that after it is added to `ahead`.
    fn current(&mut self, ahead: &mut Vec<Arc<dyn Page>>) -> Result<Arc<Part>, Error> {
        if let Some(page) = self.page.as_ref().filter(|page| self.passed < page.rows) {
            return Ok(page.clone());
        }
        self.page = None;
        let page = self.coming.next().expect("a column has every row")?;
        if let Some(Ok(next)) = self.coming.peek() {
            ahead.push(next.clone());
        }
        self.passed = 0;
        Ok(self.page.insert(page).clone())
    }
}

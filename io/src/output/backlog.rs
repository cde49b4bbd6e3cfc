//! Puts rows that are answered out of order back in order, in bounded memory.
//!
//! A centred window waits for later rows of its group. In a file sorted by group, the first group's
//! last rows wait until the file ends, and so does every row behind them. Those go to disk.

use std::{
    collections::{BTreeMap, VecDeque},
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
};

/// Answered rows may take this much memory before they go to disk.
const HELD_BYTES: usize = 4 << 20;
/// What a held row costs beside its text.
const ROW_OVERHEAD: usize = 40;
const ENTRY_BYTES: u64 = 16;

type Send<'a> = &'a mut dyn FnMut(&[u8]) -> io::Result<()>;

/// A row that lacks cells, or text that waits only for what is before it.
struct Piece {
    /// The line of the row, or of the last such row before the text.
    line: u64,
    text: Box<[u8]>,
    /// Where the cells belong.
    gap: Option<u32>,
}

impl Piece {
    fn with_cells(&self, cells: &[u8]) -> Vec<u8> {
        let gap = self.gap.expect("a row is answered once");
        let (before, after) = self.text.split_at(gap as usize);
        [before, cells, after].concat()
    }
}

#[derive(Default)]
pub struct Backlog {
    /// The pieces before those of `queue`, while one of them is unanswered.
    spool: Option<Spool>,
    queue: VecDeque<Piece>,
    last_line: u64,
    /// What the answered pieces of `queue` take.
    held_bytes: usize,
}

impl Backlog {
    /// Adds text that waits only for what is before it.
    pub fn push(&mut self, text: &[u8], send: Send<'_>) -> io::Result<()> {
        if text.is_empty() {
            return Ok(());
        } else if self.spool.is_none() && self.queue.is_empty() {
            return send(text);
        }
        self.held_bytes += text.len() + ROW_OVERHEAD;
        self.add(text, None);
        self.release(send)
    }

    /// Adds the row on `line`, which lacks cells at `gap`. Lines must rise.
    pub fn open(&mut self, line: u64, text: &[u8], gap: usize) {
        self.last_line = line;
        self.add(text, Some(gap.try_into().expect("a row is under 4 GiB")));
    }

    /// Gives the row on `line` the cells that it lacks.
    pub fn answer(&mut self, line: u64, cells: &[u8], send: Send<'_>) -> io::Result<()> {
        if let Some(spool) = self.spool.as_mut().filter(|s| s.holes.contains_key(&line)) {
            spool.answer(line, cells, send)?;
            self.spool.take_if(|spool| spool.holes.is_empty());
        } else {
            let place = self.queue.partition_point(|piece| piece.line < line);
            let piece = &mut self.queue[place];
            (piece.text, piece.gap) = (piece.with_cells(cells).into(), None);
            self.held_bytes += piece.text.len() + ROW_OVERHEAD;
        }
        self.release(send)
    }

    fn add(&mut self, text: &[u8], gap: Option<u32>) {
        let (line, text) = (self.last_line, text.into());
        self.queue.push_back(Piece { line, text, gap });
    }

    /// Sends all that no longer waits, and keeps the rest within its memory.
    fn release(&mut self, send: Send<'_>) -> io::Result<()> {
        while self.spool.is_none()
            && let Some(Piece { text, .. }) = self.queue.front().filter(|piece| piece.gap.is_none())
        {
            send(text)?;
            self.held_bytes -= text.len() + ROW_OVERHEAD;
            self.queue.pop_front();
        }
        if self.held_bytes > HELD_BYTES {
            self.spill().map_err(spool_failure)?;
        }
        Ok(())
    }

    fn spill(&mut self) -> io::Result<()> {
        let spool = match &mut self.spool {
            Some(spool) => spool,
            none => none.insert(Spool::new()?),
        };
        let mut run = Vec::new();
        for piece in self.queue.drain(..) {
            if piece.gap.is_none() {
                run.extend(piece.text);
            } else {
                spool.push(&std::mem::take(&mut run))?;
                spool.push_hole(piece);
            }
        }
        self.held_bytes = 0;
        spool.push(&run)
    }
}

/// A queue of entries on disk, each a run of answered rows or a hole for an unanswered one.
struct Spool {
    text: File,
    /// The start and length in `text` of each entry.
    index: File,
    entries: u64,
    sent: u64,
    /// By its line, the entry and the row of each hole.
    holes: BTreeMap<u64, (u64, Piece)>,
}

impl Spool {
    fn new() -> io::Result<Self> {
        let (text, index) = (tempfile::tempfile()?, tempfile::tempfile()?);
        Ok(Self {
            text,
            index,
            entries: 0,
            sent: 0,
            holes: BTreeMap::new(),
        })
    }

    fn push(&mut self, lines: &[u8]) -> io::Result<()> {
        if !lines.is_empty() {
            self.store(self.entries, lines)?;
            self.entries += 1;
        }
        Ok(())
    }

    fn push_hole(&mut self, row: Piece) {
        self.holes.insert(row.line, (self.entries, row));
        self.entries += 1;
    }

    /// Fills a hole, and sends all that no longer waits.
    fn answer(&mut self, line: u64, cells: &[u8], send: Send<'_>) -> io::Result<()> {
        let (entry, row) = self.holes.remove(&line).expect("it is a hole");
        let text = row.with_cells(cells);
        if entry > self.sent {
            return self.store(entry, &text).map_err(spool_failure);
        }
        send(&text)?;
        self.sent += 1;
        while let Some(lines) = self.next_ready().map_err(spool_failure)? {
            send(&lines)?;
        }
        Ok(())
    }

    fn store(&mut self, entry: u64, lines: &[u8]) -> io::Result<()> {
        let start = self.text.seek(SeekFrom::End(0))?;
        self.text.write_all(lines)?;
        self.index.seek(SeekFrom::Start(entry * ENTRY_BYTES))?;
        self.index.write_all(
            [start, lines.len() as u64]
                .map(u64::to_le_bytes)
                .as_flattened(),
        )
    }

    fn next_ready(&mut self) -> io::Result<Option<Vec<u8>>> {
        let first_hole = self.holes.first_key_value().map(|(_, (entry, _))| *entry);
        if self.sent == first_hole.unwrap_or(self.entries) {
            return Ok(None);
        }
        let mut entry = [[0; 8]; 2];
        self.index.seek(SeekFrom::Start(self.sent * ENTRY_BYTES))?;
        self.index.read_exact(entry.as_flattened_mut())?;
        let [start, length] = entry.map(u64::from_le_bytes);
        let mut lines = vec![0; length as usize];
        self.text.seek(SeekFrom::Start(start))?;
        self.text.read_exact(&mut lines)?;
        self.sent += 1;
        Ok(Some(lines))
    }
}

fn spool_failure(error: io::Error) -> io::Error {
    io::Error::other(format!(
        "cannot keep waiting rows in {}: {error}; TMPDIR names another folder",
        std::env::temp_dir().display()
    ))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn rows_come_out_in_order_however_long_some_wait() {
        let line = |number: usize| format!("{number:0999}\n").into_bytes();
        let (mut backlog, mut out, mut waiting) = (Backlog::default(), Vec::new(), BTreeSet::new());
        let mut send = |lines: &[u8]| out.write_all(lines);
        let (rows, mut was_on_disk) = (40_000, false);
        for number in 0..rows {
            let delay = match number {
                5 => 15_000,
                25_000 => rows,
                _ if number % 1000 == 999 && number < 10_000 => 6000,
                _ => number % 3,
            };
            waiting.insert((number + delay, number));
            backlog.open(number as u64, b"0\n", 1);
            while waiting
                .first()
                .is_some_and(|due| due.0 <= number || number + 1 == rows)
            {
                let (_, due) = waiting.pop_first().unwrap();
                backlog
                    .answer(due as u64, &line(due)[1..999], &mut send)
                    .unwrap();
            }
            was_on_disk |= backlog.spool.is_some();
            assert!(backlog.held_bytes <= HELD_BYTES);
        }
        assert!(was_on_disk && backlog.spool.is_none());
        assert!(out == (0..rows).flat_map(line).collect::<Vec<_>>());
    }
}

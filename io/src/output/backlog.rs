//! Puts rows that are answered out of order back in order, in bounded memory.
//!
//! A centred window waits for later rows of its group. In a file sorted by group, the first group's
//! last rows wait until the file ends, and so does every row behind them. Those go to disk.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
};

use super::WriteError;

/// Answered rows may take this much memory before they go to disk.
const HELD_BYTES: usize = 4 << 20;
/// What a held row costs beside its text.
const ROW_OVERHEAD: usize = 40;
const ENTRY_BYTES: u64 = 16;

/// A piece's place in the output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket(u64);

type Send<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), WriteError>;

#[derive(Default)]
pub struct Backlog {
    /// By its line, the place of each unanswered row, its text, and where that lacks cells.
    open: HashMap<u64, (Ticket, Vec<u8>, usize)>,
    /// The pieces before those of `queue`, while one of them is unanswered.
    spool: Option<Spool>,
    /// The ticket of the first piece in `queue`.
    first: u64,
    queue: VecDeque<Option<Vec<u8>>>,
    held_bytes: usize,
}

impl Backlog {
    /// Adds text that waits only for what is before it.
    pub fn push(&mut self, text: &[u8], send: Send<'_>) -> Result<(), WriteError> {
        if text.is_empty() {
            return Ok(());
        }
        let ticket = self.reserve();
        self.fill(ticket, text, send)
    }

    /// Adds the row on `line`, which lacks cells at `gap`.
    pub fn open(&mut self, line: u64, text: &[u8], gap: usize) {
        let ticket = self.reserve();
        self.open.insert(line, (ticket, text.to_vec(), gap));
    }

    /// Gives the row on `line` the cells that it lacks.
    pub fn answer(&mut self, line: u64, cells: &[u8], send: Send<'_>) -> Result<(), WriteError> {
        let (ticket, text, gap) = self.open.remove(&line).expect("a row is answered once");
        self.fill(ticket, &[&text[..gap], cells, &text[gap..]].concat(), send)
    }

    /// Keeps the next place.
    fn reserve(&mut self) -> Ticket {
        self.queue.push_back(None);
        Ticket(self.first + self.queue.len() as u64 - 1)
    }

    /// Gives a place its lines, and sends all that no longer wait for an earlier place.
    fn fill(&mut self, ticket: Ticket, lines: &[u8], send: Send<'_>) -> Result<(), WriteError> {
        match (&mut self.spool, ticket.0.checked_sub(self.first)) {
            (None, Some(0)) => {
                send(lines)?;
                self.queue.pop_front();
                self.first += 1;
            }
            (_, Some(place)) => {
                self.queue[place as usize] = Some(lines.to_vec());
                self.held_bytes += lines.len() + ROW_OVERHEAD;
            }
            (spool, None) => {
                let disk = spool.as_mut().expect("an earlier place is on disk");
                disk.fill(ticket, lines).map_err(spool_failure)?;
                while let Some(lines) = disk.next_ready().map_err(spool_failure)? {
                    send(&lines)?;
                }
                spool.take_if(|disk| disk.holes.is_empty());
            }
        }
        while let (None, Some(Some(lines))) = (&self.spool, self.queue.front()) {
            send(lines)?;
            self.held_bytes -= lines.len() + ROW_OVERHEAD;
            self.queue.pop_front();
            self.first += 1;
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
        for lines in self.queue.drain(..) {
            match lines {
                Some(lines) => run.extend(lines),
                None => {
                    spool.push(&std::mem::take(&mut run))?;
                    spool.push_hole(Ticket(self.first));
                }
            }
            self.first += 1;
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
    /// The entry of each hole.
    holes: BTreeMap<Ticket, u64>,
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

    fn push_hole(&mut self, ticket: Ticket) {
        self.holes.insert(ticket, self.entries);
        self.entries += 1;
    }

    fn fill(&mut self, ticket: Ticket, lines: &[u8]) -> io::Result<()> {
        let entry = self.holes.remove(&ticket).expect("a place is filled once");
        self.store(entry, lines)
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
        if self.sent == self.holes.values().next().copied().unwrap_or(self.entries) {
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

fn spool_failure(error: io::Error) -> WriteError {
    let folder = std::env::temp_dir();
    WriteError::Failed(format!(
        "cannot keep waiting rows in {}: {error}; TMPDIR names another folder",
        folder.display()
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
        let mut send = |lines: &[u8]| out.write_all(lines).map_err(spool_failure);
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

//! Reads rows ahead on a second thread, while the first computes and writes.

use std::{
    sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel},
    thread,
};

use super::{Failure, console::Console, output::Sink};
use crate::table::{Error, Note, Reader, Row};

/// A batch is large enough that waking a thread costs little beside it, and fits the cache.
const BATCH_ROWS: usize = 1024;
const BATCH_BYTES: usize = 1 << 18;
const BATCHES_AHEAD: usize = 2;
const LONG_ROW_BYTES: usize = 1 << 13;

/// Every record of a table, in order.
pub struct Feed {
    batch: Batch,
    taken: usize,
    full: Receiver<Batch>,
    spent: Sender<Vec<Row>>,
}

#[derive(Default)]
struct Batch {
    rows: Vec<Row>,
    notes: Vec<Note>,
    then: Then,
    /// A row keeps the room of the longest record that it has held, so long ones are not reused.
    has_long_row: bool,
}

/// What follows a batch.
#[derive(Default)]
enum Then {
    #[default]
    More,
    /// More, but only when the sender gets round to it.
    Wait,
    End,
    Fault(Error),
}

impl Feed {
    /// The thread is never joined: when the output closes, it may be waiting on a silent pipe.
    pub fn new(reader: Reader<'static>) -> Result<Self, Failure> {
        let ((send_full, full), (spent, take_spent)) = (sync_channel(BATCHES_AHEAD), channel());
        thread::Builder::new()
            .spawn(move || read_ahead(reader, &send_full, &take_spent))
            .map_err(|error| Failure::Data(format!("cannot start a thread: {error}")))?;
        Ok(Self {
            batch: Batch::default(),
            taken: 0,
            full,
            spent,
        })
    }

    /// The next record. What is in `sink` is shown before any wait, and before an error.
    pub fn next(
        &mut self,
        sink: &mut Sink,
        console: &Console,
    ) -> Result<Option<&mut Row>, Failure> {
        while self.taken == self.batch.rows.len() {
            let Batch {
                rows,
                then,
                has_long_row,
                ..
            } = std::mem::take(&mut self.batch);
            if !(has_long_row || rows.is_empty()) {
                // At the end of the input, nobody wants them back.
                let _ = self.spent.send(rows);
            }
            match then {
                Then::More => {}
                Then::Wait => sink.flush()?,
                Then::End => return Ok(None),
                Then::Fault(error) => return sink.flush().and(Err(error.into())),
            }
            (self.batch, self.taken) =
                (self.full.recv().expect("the last batch says that it is"), 0);
            console.pass_on(&self.batch.notes);
        }
        self.taken += 1;
        Ok(Some(&mut self.batch.rows[self.taken - 1]))
    }
}

fn read_ahead(mut reader: Reader<'_>, full: &SyncSender<Batch>, spent: &Receiver<Vec<Row>>) {
    loop {
        let batch = read_batch(&mut reader, spent.try_recv().unwrap_or_default());
        let is_last = matches!(batch.then, Then::End | Then::Fault(_));
        if full.send(batch).is_err() || is_last {
            return;
        }
    }
}

fn read_batch(reader: &mut Reader<'_>, mut rows: Vec<Row>) -> Batch {
    let (mut count, mut bytes, mut has_long_row) = (0, 0, false);
    let then = loop {
        if count == rows.len() {
            rows.push(Row::new());
        }
        match reader.read_any(&mut rows[count]) {
            Ok(true) => {
                let size = size(&rows[count]);
                (count, bytes) = (count + 1, bytes + size);
                has_long_row |= size > LONG_ROW_BYTES;
            }
            Ok(false) => break Then::End,
            Err(error) => break Then::Fault(error),
        }
        if reader.would_wait() {
            break Then::Wait;
        } else if count == BATCH_ROWS || bytes > BATCH_BYTES {
            break Then::More;
        }
    };
    rows.truncate(count);
    Batch {
        rows,
        notes: reader.take_notes(),
        then,
        has_long_row,
    }
}

fn size(row: &Row) -> usize {
    (0..row.len()).map(|index| row.text(index).len() + 1).sum()
}

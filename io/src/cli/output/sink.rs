//! What surrounds the rendered lines: a header, JSON's brackets, a table's padding.

use super::{Format, Layout, Paint, Target, aligned::Aligned, terminal::escaped_rows};
use crate::cli::Failure;

/// A table is aligned in batches of this many bytes, which bounds its memory.
const TABLE_BATCH: usize = 4 << 20;

pub struct Sink {
    target: Target,
    frame: Frame,
}

enum Frame {
    None,
    /// Rows in the input's dialect, on a terminal.
    Escaped,
    Json {
        has_rows: bool,
    },
    Table {
        aligned: Aligned,
        batch: String,
    },
}

impl Sink {
    /// For the lines of `layout`.
    pub fn new(mut target: Target, layout: &Layout) -> Result<Self, Failure> {
        let frame = match layout.format {
            Format::Csv => {
                let mut header = String::new();
                let mut line = layout.line(&mut header);
                layout
                    .fields
                    .iter()
                    .for_each(|field| line.text(&field.name));
                line.end();
                target.write(header.as_bytes())?;
                Frame::None
            }
            Format::Json => Frame::Json { has_rows: false },
            Format::Table => Frame::Table {
                aligned: Aligned::new(&layout.fields, Paint::new(target.is_terminal())),
                batch: String::new(),
            },
        };
        Ok(Self { target, frame })
    }

    /// For rows in the input's own dialect.
    pub fn unframed(target: Target) -> Self {
        let frame = if target.is_terminal() {
            Frame::Escaped
        } else {
            Frame::None
        };
        Self { target, frame }
    }

    /// Takes any number of whole lines.
    pub fn write(&mut self, lines: &[u8]) -> Result<(), Failure> {
        match &mut self.frame {
            Frame::None => self.target.write(lines),
            Frame::Escaped => self.target.write(escaped_rows(lines).as_bytes()),
            Frame::Json { has_rows } => {
                for object in lines
                    .split(|&byte| byte == b'\n')
                    .filter(|object| !object.is_empty())
                {
                    self.target.write(if *has_rows { b",\n" } else { b"[\n" })?;
                    self.target.write(object)?;
                    *has_rows = true;
                }
                Ok(())
            }
            Frame::Table { batch, .. } => {
                batch.push_str(&String::from_utf8_lossy(lines));
                if batch.len() > TABLE_BATCH {
                    self.flush()
                } else {
                    Ok(())
                }
            }
        }
    }

    /// Shows the lines so far, because the next may be a long time coming.
    pub fn flush(&mut self) -> Result<(), Failure> {
        if let Frame::Table { aligned, batch } = &mut self.frame
            && !batch.is_empty()
        {
            self.target
                .write(aligned.align(&std::mem::take(batch)).as_bytes())?;
        }
        self.target.flush()
    }

    /// Whether the rows shown so far are too wide for the terminal.
    pub fn has_wrapped(&self) -> bool {
        let screen = terminal_size::terminal_size().filter(|_| self.target.is_terminal());
        match (&self.frame, screen) {
            (Frame::Table { aligned, .. }, Some((columns, _))) => {
                aligned.width() > usize::from(columns.0)
            }
            _ => false,
        }
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        match &mut self.frame {
            Frame::None | Frame::Escaped => {}
            Frame::Json { has_rows } => {
                self.target
                    .write(if *has_rows { b"\n]\n" } else { b"[]\n" })?
            }
            Frame::Table { aligned, batch } => {
                self.target.write(aligned.align(batch).as_bytes())?
            }
        }
        self.target.finish()
    }
}

//! What surrounds the rendered lines: a header, JSON's brackets, a table's padding.

use std::io::{self, Write};
use std::{mem, path::PathBuf};

use encoding_rs::Encoding;

use super::{Align, Aligned, Format, Layout, Markdown, Target, escaped_rows};
use crate::text::{Envelope, Origin, converted_csv, encode};

/// A table is aligned in batches of this many bytes, which bounds its memory.
const TABLE_BATCH: usize = 4 << 20;

pub struct Sink {
    target: Target,
    frame: Frame,
}

enum Frame {
    None,
    /// Rows in the input's dialect, which go back into its encoding.
    Verbatim {
        owes_bom: bool,
        envelope: Envelope,
    },
    Json {
        has_rows: bool,
    },
    Table {
        aligned: Box<dyn Align>,
        batch: Vec<u8>,
    },
}

fn encoded(text: &[u8], encoding: &'static Encoding) -> io::Result<Vec<u8>> {
    let bytes = str::from_utf8(text)
        .ok()
        .and_then(|text| encode(text, encoding));
    bytes.ok_or_else(|| {
        let name = encoding.name();
        io::Error::other(format!("some of this {name} text would not be written again byte for byte; save the file as UTF-8, or ask for --format json"))
    })
}

impl Sink {
    /// For the lines of `layout`.
    pub fn new(mut target: Target, layout: &Layout) -> io::Result<Self> {
        let frame = match layout.format {
            Format::Csv => {
                let mut header = Vec::new();
                let names = layout.headings.iter().map(|heading| &*heading.name);
                layout.labelled(&mut header, names).end();
                target.write_all(&header)?;
                Frame::None
            }
            Format::Json => Frame::Json { has_rows: false },
            Format::Table => {
                let aligned = Aligned::new(&layout.headings, layout.paint);
                return Ok(Self::aligned(target, aligned));
            }
            Format::Markdown => return Ok(Self::aligned(target, Markdown::new(&layout.headings))),
            Format::Svg => unreachable!("a picture has no rows"),
        };
        Ok(Self { target, frame })
    }

    pub(super) fn aligned(target: Target, aligned: impl Align + 'static) -> Self {
        let (aligned, batch) = (Box::new(aligned), Vec::new());
        let frame = Frame::Table { aligned, batch };
        Self { target, frame }
    }

    /// For text that needs nothing around it.
    pub fn bare(target: Target) -> Self {
        let frame = Frame::None;
        Self { target, frame }
    }

    /// For rows in the input's own dialect.
    pub(super) fn verbatim(target: Target, envelope: Envelope) -> Self {
        let frame = Frame::Verbatim {
            owes_bom: envelope.bom,
            envelope,
        };
        Self { target, frame }
    }

    /// Takes rendered text. It must end with a whole row before the next flush.
    pub fn write(&mut self, text: &[u8]) -> io::Result<()> {
        match &mut self.frame {
            _ if text.is_empty() => Ok(()),
            Frame::None | Frame::Json { has_rows: true } => self.target.write_all(text),
            Frame::Json { has_rows } => {
                // Every row starts with the comma that parts it from the one before.
                *has_rows = true;
                self.target.write_all(&[b"[", &text[1..]].concat())
            }
            Frame::Verbatim {
                owes_bom: owes_bom @ true,
                ..
            } => {
                *owes_bom = false;
                self.write(&["\u{feff}".as_bytes(), text].concat())
            }
            Frame::Verbatim { envelope, .. } => {
                let encoded = match envelope.transcoded() {
                    Some(encoding) => Some(encoded(text, encoding)?),
                    None => (envelope.origin != Origin::Text).then(|| converted_csv(text)),
                };
                let text = encoded.as_deref().unwrap_or(text);
                if self.target.is_terminal {
                    return self.target.write_all(escaped_rows(text).as_bytes());
                }
                self.target.write_all(text)
            }
            Frame::Table { aligned, batch } => {
                batch.extend(text);
                while let Some(end) = batch
                    .get(TABLE_BATCH..)
                    .and_then(|rest| memchr::memchr(b'\n', rest))
                {
                    let rest = batch.split_off(TABLE_BATCH + end + 1);
                    self.target
                        .write_all(&aligned.align(&mem::replace(batch, rest)))?;
                }
                Ok(())
            }
        }
    }

    /// Shows the lines so far, because the next may be a long time coming.
    pub fn flush(&mut self) -> io::Result<()> {
        if let Frame::Table { aligned, batch } = &mut self.frame
            && !batch.is_empty()
        {
            self.target.write_all(&aligned.align(&mem::take(batch)))?;
        }
        self.target.flush()
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.end_frame()?;
        self.target.finish()
    }

    /// See [`Target::salvage`].
    pub fn salvage(mut self) -> io::Result<Option<PathBuf>> {
        let ended = self.end_frame();
        let place = self.target.salvage()?;
        ended.map(|()| place)
    }

    fn end_frame(&mut self) -> io::Result<()> {
        match &mut self.frame {
            Frame::None | Frame::Verbatim { .. } => {}
            Frame::Json { has_rows } => {
                self.target
                    .write_all(if *has_rows { b"\n]\n" } else { b"[]\n" })?
            }
            Frame::Table { aligned, batch } => self.target.write_all(&aligned.align(batch))?,
        }
        Ok(())
    }
}

//! The lines of stdin, for the contest programs.

use std::io::{self, BufRead};

use super::Failure;

/// The same limit as for a record of a table.
const LONGEST_LINE: usize = 16 << 20;

/// Lines that end in LF, CRLF or CR. Each is handed over as soon as its end arrives.
pub struct StdinLines<R> {
    input: R,
    number: u64,
    follows_cr: bool,
    /// Whether the next line has yet to be fetched, which may mean waiting for it.
    pub is_drained: bool,
}

impl<R: BufRead> StdinLines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            number: 0,
            follows_cr: false,
            is_drained: true,
        }
    }

    /// The next line that is not blank, trimmed, with its number.
    pub fn next_filled(&mut self) -> Result<Option<(u64, String)>, Failure> {
        while let Some(line) = self.next_line()? {
            if !line.is_empty() {
                return Ok(Some((self.number, line)));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> Result<Option<String>, Failure> {
        self.number += 1;
        let mut line = Vec::new();
        loop {
            let bytes = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(Failure::Data(format!("cannot read stdin: {error}"))),
                Ok([]) if line.is_empty() => return Ok(None),
                Ok([]) => break,
                Ok(bytes) => bytes,
            };
            if std::mem::take(&mut self.follows_cr) && bytes[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let (text, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
            line.extend_from_slice(text);
            self.follows_cr = rest.starts_with(b"\r");
            self.is_drained = memchr::memchr2(b'\n', b'\r', rest.trim_ascii_start()).is_none();
            let used = text.len() + usize::from(end.is_some());
            self.input.consume(used);
            if line.len() > LONGEST_LINE {
                return Err(Failure::Data(format!(
                    "line {} is longer than 16 MiB",
                    self.number
                )));
            } else if end.is_some() {
                break;
            }
        }
        // Windows tools may start a stream with a byte-order mark, and end it with Ctrl-Z.
        let is_padding = |character: char| {
            character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}')
        };
        Ok(Some(
            String::from_utf8_lossy(&line)
                .trim_matches(is_padding)
                .to_owned(),
        ))
    }
}

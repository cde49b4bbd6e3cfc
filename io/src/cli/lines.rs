//! The lines of stdin, for the contest programs.

use std::io::{BufReader, Read};

use super::Failure;

/// The same limit as for a record of a table.
const LONGEST_LINE: usize = 16 << 20;

/// Lines that end in LF, CRLF or CR. Each is handed over as soon as its end arrives.
pub struct StdinLines<R> {
    input: BufReader<R>,
    /// How many line endings have been read.
    endings: u64,
    last_byte: u8,
}

impl<R: Read> StdinLines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(input),
            endings: 0,
            last_byte: 0,
        }
    }

    /// Whether the next line has yet to be fetched, which may mean waiting for it.
    pub fn is_drained(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.input.buffer().trim_ascii_start()).is_none()
    }

    /// The next line that is not blank, trimmed, with its number.
    pub fn next_filled(&mut self) -> Result<Option<(u64, String)>, Failure> {
        let mut line = Vec::new();
        for byte in (&mut self.input).bytes() {
            let byte =
                byte.map_err(|error| Failure::Data(format!("cannot read stdin: {error}")))?;
            match (std::mem::replace(&mut self.last_byte, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    self.endings += 1;
                    if let Some(text) = filled(&line) {
                        return Ok(Some((self.endings, text)));
                    }
                    line.clear();
                }
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => {
                    let number = self.endings + 1;
                    return Err(Failure::Data(format!(
                        "line {number} is longer than 16 MiB"
                    )));
                }
            }
        }
        Ok(filled(&line).map(|text| (self.endings + 1, text)))
    }
}

fn filled(line: &[u8]) -> Option<String> {
    // Windows tools may start a stream with a byte-order mark, and end it with Ctrl-Z.
    let is_padding = |sign: char| sign.is_whitespace() || matches!(sign, '\u{feff}' | '\u{1a}');
    let text = String::from_utf8_lossy(line);
    Some(text.trim_matches(is_padding).to_owned()).filter(|text| !text.is_empty())
}

//! The members of a gzip file, one after another.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

/// Unlike `MultiGzDecoder`, it passes over the zeros with which tapes and loggers pad a file.
pub(super) struct Gunzip<R> {
    /// Gone at the end of the input.
    member: Option<GzDecoder<R>>,
}

impl<R: BufRead> Gunzip<R> {
    pub fn new(bytes: R) -> Self {
        Self {
            member: Some(GzDecoder::new(bytes)),
        }
    }
}

impl<R: BufRead> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let count = member.read(buffer).map_err(|error| {
                io::Error::other(format!("the gzip data is truncated or damaged ({error})"))
            })?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let has_more = skip_zeros(member.get_mut())?;
            let ended = self.member.take().filter(|_| has_more);
            self.member = ended.map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}

/// Says whether anything follows them.
fn skip_zeros(bytes: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let next = bytes.fill_buf()?;
        match next.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!next.is_empty()),
            zeros => bytes.consume(zeros),
        }
    }
}

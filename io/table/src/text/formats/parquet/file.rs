//! The bytes of a Parquet file, as the library asks for them.

use std::io::{BufReader, Read, Seek, SeekFrom};

use bytes::Bytes;
use parquet::errors::{ParquetError, Result};
use parquet::file::reader::{ChunkReader, Length};

use super::limits::{Budget, MAX_FOOTER_BYTES, MAX_PAGE_BYTES, damaged, failure, too_large};
use crate::text::{Error, ErrorKind, FileReader};

/// The length of the footer, and the signature.
const TAIL_BYTES: u64 = 8;
/// More than the header of most pages.
const HEADER_BYTES: usize = 256;

pub(super) struct File {
    pub bytes: FileReader,
    pub budget: Budget,
}

impl File {
    pub fn footer(&self) -> Result<Bytes, Error> {
        let cut_short = || damaged("it has no footer");
        let end = self.len().checked_sub(TAIL_BYTES).ok_or_else(cut_short)?;
        let length = match self.get_bytes(end, TAIL_BYTES as usize).map_err(failure)?[..] {
            [a, b, c, d, b'P', b'A', b'R', b'1'] => u32::from_le_bytes([a, b, c, d]),
            [.., b'P', b'A', b'R', b'E'] => {
                return Err(Error::new(
                    ErrorKind::Encoding,
                    "the Parquet file is encrypted",
                ));
            }
            _ => return Err(cut_short()),
        };
        let start = end.checked_sub(length.into()).ok_or_else(cut_short)?;
        if length > MAX_FOOTER_BYTES {
            return Err(too_large("32 MiB in its footer"));
        }
        self.get_bytes(start, length as usize).map_err(failure)
    }

    fn at(&self, start: u64) -> Result<FileReader> {
        let mut file = self.bytes.clone();
        file.seek(SeekFrom::Start(start))?;
        Ok(file)
    }
}

impl Length for File {
    fn len(&self) -> u64 {
        self.bytes.size
    }
}

impl ChunkReader for File {
    type T = BufReader<FileReader>;

    fn get_read(&self, start: u64) -> Result<Self::T> {
        Ok(BufReader::with_capacity(HEADER_BYTES, self.at(start)?))
    }

    fn get_bytes(&self, start: u64, length: usize) -> Result<Bytes> {
        let wrapped = |error: Error| ParquetError::External(Box::new(error));
        if length as u64 > self.len().saturating_sub(start) {
            return Err(ParquetError::EOF("a page lies beyond the end".to_owned()));
        } else if length > MAX_PAGE_BYTES {
            return Err(wrapped(too_large("128 MiB in a page")));
        }
        // This only asks whether there is room. The page takes its own share.
        self.budget.share(length).map_err(wrapped)?;
        let mut bytes = vec![0; length];
        self.at(start)?.read_exact(&mut bytes)?;
        Ok(bytes.into())
    }
}

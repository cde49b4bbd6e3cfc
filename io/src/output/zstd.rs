//! Writes zstd. The library compresses a whole frame in one call, so the text waits for that.

use std::{fs::File, io, io::Write};

use ruzstd::encoding::{CompressionLevel, compress_to_vec};

const FRAME_BYTES: usize = 1 << 20;

pub(super) struct ZstdFile {
    pub file: File,
    waiting: Vec<u8>,
}

impl ZstdFile {
    pub fn new(file: File) -> Self {
        let waiting = Vec::new();
        Self { file, waiting }
    }

    /// The last frame may be empty, since a file without any would be no zstd.
    pub fn finish(mut self) -> io::Result<File> {
        self.write_frame()?;
        Ok(self.file)
    }

    fn write_frame(&mut self) -> io::Result<()> {
        let frame = compress_to_vec(&self.waiting[..], CompressionLevel::Fastest);
        self.waiting.clear();
        self.file.write_all(&frame)
    }
}

impl Write for ZstdFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.waiting.len() >= FRAME_BYTES {
            self.write_frame()?;
        }
        self.waiting.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.write_frame()
    }
}

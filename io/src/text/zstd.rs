//! The frames of zstd data, one after another. `ruzstd` reads one, and leaves its checksum to us.

use std::io::{self, BufRead, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::{Error, ErrorKind};

/// Whether `start` is that of a frame, or of the kind that holds no data, as `pzstd` writes first.
pub(super) fn is_zstd(start: &[u8]) -> bool {
    start.starts_with(super::signature::ZSTD) || matches!(start, [0x50..0x60, 0x2a, 0x4d, 0x18, ..])
}

pub(super) struct Frames<R> {
    bytes: R,
    /// The most that the decoder may keep of earlier data, in MiB.
    window: u64,
    frame: Option<FrameDecoder>,
}

impl<R: BufRead> Frames<R> {
    pub fn new(bytes: R, window: u64) -> Self {
        Self {
            bytes,
            window,
            frame: None,
        }
    }

    fn start_frame(&mut self) -> io::Result<()> {
        let mut frame = FrameDecoder::new();
        frame.set_max_window_size(self.window << 20);
        match frame.init(&mut self.bytes) {
            Ok(()) => self.frame = Some(frame),
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                let mut skipped = (&mut self.bytes).take(length.into());
                if io::copy(&mut skipped, &mut io::sink())? < u64::from(length) {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
            }
            Err(FrameDecoderError::WindowSizeTooBig { .. }) => {
                let message = format!(
                    "the zstd data has a window over the limit of {} MiB",
                    self.window
                );
                return Err(io::Error::other(Error::new(ErrorKind::Limit, message)));
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        Ok(())
    }
}

impl<R: BufRead> Read for Frames<R> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        loop {
            match &mut self.frame {
                Some(frame) if frame.can_collect() > 0 => return frame.read(room),
                Some(frame) if !frame.is_finished() => {
                    let block = BlockDecodingStrategy::UptoBlocks(1);
                    (frame.decode_blocks(&mut self.bytes, block)).map_err(io::Error::other)?;
                }
                Some(frame) => {
                    let stated = frame.get_checksum_from_data();
                    if stated.is_some() && stated != frame.get_calculated_checksum() {
                        return Err(io::Error::other("its checksum is wrong"));
                    }
                    self.frame = None;
                }
                None if self.bytes.fill_buf()?.is_empty() => return Ok(0),
                None => self.start_frame()?,
            }
        }
    }
}

//! Unpacks the bytes of a page, within the budget.

use std::io::Read;

use parquet::basic::Compression;

use super::limits::{MAX_PAGE_BYTES, Share, damaged, too_large};
use crate::text::{Error, ErrorKind, Hint, READ_SIZE};

/// Where the length is not known, the room grows by this much.
const STEP_BYTES: usize = 1 << 20;

/// Appends what `packed` holds to `out`. Its whole column chunk is said to have `chunk_bytes`.
pub(super) fn unpack(
    codec: Compression,
    packed: &[u8],
    chunk_bytes: usize,
    out: &mut Vec<u8>,
    share: &mut Share,
) -> Result<(), Error> {
    let start = out.len();
    let mut make_room = |out: &mut Vec<u8>, more: usize| {
        if more > MAX_PAGE_BYTES - out.len().min(MAX_PAGE_BYTES) {
            return Err(too_large("128 MiB in a page"));
        }
        share.grow_to(out.len() + more)?;
        out.reserve_exact(more);
        Ok(())
    };
    let mut stream: Box<dyn Read> = match codec {
        Compression::SNAPPY => {
            let length = snap::raw::decompress_len(packed).map_err(damaged)?;
            make_room(out, length)?;
            out.resize(start + length, 0);
            let unpacked = snap::raw::Decoder::new().decompress(packed, &mut out[start..]);
            return unpacked.map(drop).map_err(damaged);
        }
        Compression::LZ4_RAW | Compression::ZSTD(_) => {
            // A page need not say how long it is, so the room doubles until it fits.
            let stated = zstd::zstd_safe::get_frame_content_size(packed)
                .ok()
                .flatten();
            let mut room = stated.map_or(packed.len().saturating_mul(4), |length| length as usize);
            loop {
                room = room.clamp(1, chunk_bytes.max(1));
                make_room(out, room)?;
                out.resize(start + room, 0);
                let length = match codec {
                    Compression::LZ4_RAW => {
                        lz4_flex::block::decompress_into(packed, &mut out[start..]).map_err(damaged)
                    }
                    _ => {
                        zstd::bulk::decompress_to_buffer(packed, &mut out[start..]).map_err(damaged)
                    }
                };
                if length.is_ok() || room >= chunk_bytes {
                    return length.map(|length| out.truncate(start + length));
                }
                out.truncate(start);
                room *= 2;
            }
        }
        Compression::GZIP(_) => Box::new(flate2::bufread::MultiGzDecoder::new(packed)),
        Compression::BROTLI(_) => {
            Box::new(brotli_decompressor::Decompressor::new(packed, READ_SIZE))
        }
        Compression::UNCOMPRESSED => Box::new(packed),
        Compression::LZO | Compression::LZ4 => {
            let message =
                "the Parquet file is compressed with LZO, or with the LZ4 of old versions";
            let error = Error::new(ErrorKind::Encoding, message);
            return Err(error.with_hint(Hint::OtherCodec));
        }
    };
    let mut step = chunk_bytes.clamp(1, READ_SIZE);
    loop {
        make_room(out, step)?;
        let read = (&mut stream).take(step as u64).read_to_end(out);
        if read.map_err(|error| error.downcast().unwrap_or_else(damaged))? < step {
            return Ok(());
        }
        step = out.len().min(STEP_BYTES);
    }
}

//! The kinds of file that are not text, known by their first bytes.

use super::{Error, ErrorKind, Hint};

pub(super) const GZIP: &[u8] = b"\x1f\x8b";
/// A page or the footer follows the letters.
pub(super) const PARQUET: &[u8] = b"PAR1\x15";
pub(super) const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";
pub(super) const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls`, and of any encrypted `.xlsx`.
pub(super) const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether `start` is that of a frame, or of the kind that holds no data, as `pzstd` writes first.
#[cfg(feature = "formats")]
pub(super) fn is_zstd(start: &[u8]) -> bool {
    start.starts_with(ZSTD) || matches!(start, [0x50..0x60, 0x2a, 0x4d, 0x18, ..])
}

/// Refuses the file that begins with `start` if it is of a known kind other than text.
pub(super) fn expect_text(start: &[u8]) -> Result<(), Error> {
    let has = |at: usize, bytes: &[u8]| start.get(at..).is_some_and(|it| it.starts_with(bytes));
    let is = |bytes: &[u8]| has(0, bytes);
    Err(not_text(match start {
        _ if is(ZIP) => "a zip archive or a spreadsheet: unpack it, or save the sheet as CSV",
        _ if is(COMPOUND_FILE) => "an Excel workbook: save the sheet as CSV",
        [9, 0, 4, 0, 2, 0, ..] | [9, 2 | 4, 6, 0, 0, ..] => {
            "a worksheet of Excel 4 or earlier: save it as .xlsx or CSV"
        }
        _ if is(GZIP) => "packed twice: unpack it first",
        _ if is(b"\xfd7zXZ") => "compressed with xz: unpack it first",
        _ if is(ZSTD) => "compressed with zstd: unpack it first",
        _ if is(b"\x04\x22\x4d\x18") || is(b"\x02\x21\x4c\x18") => {
            "compressed with lz4: unpack it first"
        }
        // After the level comes a block, or the end of an empty file.
        _ if is(b"BZh") && (has(4, b"1AY&SY") || has(4, b"\x17rE8P\x90")) => {
            "compressed with bzip2: unpack it first"
        }
        _ if is(b"7z\xbc\xaf\x27\x1c") => "a 7z archive: unpack it first",
        _ if has(257, b"ustar\0") || has(257, b"ustar  \0") => {
            "a tar archive: unpack it, or pipe one of its files in with tar -xOf"
        }
        _ if is(PARQUET) => "a Parquet file: export it as CSV",
        // Before 2013: the release, the byte order and the type of file.
        [104..=115, 1 | 2, 1, 0, ..] => "a Stata file: export it as CSV",
        _ if is(b"<stata_dta>") => "a Stata file: export it as CSV",
        _ if is(b"$FL2@(#)") => "an SPSS file: export it as CSV",
        _ if has(12, b"\xc2\xea\x81\x60\xb3\x14") => "a SAS file: export it as CSV",
        _ if is(b"ARROW1\0") => "an Arrow file: export it as CSV",
        _ if is(b"\x89HDF\r\n") => "an HDF5 or netCDF file: export it as CSV",
        _ if is(b"SQLite format 3\0") => "an SQLite database: export a table as CSV",
        _ if is(b"%PDF-") => "a PDF document, not a table of text",
        _ if is(b"\xff\xfe\0\0") || is(b"\0\0\xfe\xff") => "UTF-32 text: save it as UTF-8",
        _ => return Ok(()),
    }))
}

/// Refuses text with a NUL in many of its pairs of bytes, as UTF-16 has. Padding comes in runs.
pub(super) fn expect_few_nuls(start: &[u8]) -> Result<(), Error> {
    let pairs = start[..start.len().min(1024)].chunks_exact(2);
    let count = |side: usize| {
        let has_nul = |pair: &&[u8]| pair[side] == 0 && pair[1 - side] != 0;
        pairs.clone().filter(has_nul).count()
    };
    let label = match (count(0), count(1), (pairs.len() / 4).max(2)) {
        (big, little, many) if little >= many && little > 4 * big => "utf-16le",
        (big, little, many) if big >= many && big > 4 * little => "utf-16be",
        _ => return Ok(()),
    };
    let error = Error::new(ErrorKind::Encoding, "the text holds many NUL bytes");
    Err(error.with_hint(Hint::Utf16(label)))
}

pub(super) fn not_text(what: &str) -> Error {
    Error::new(ErrorKind::Encoding, format!("this is {what}"))
}

/// Whether `bytes` hold more kinds of control character than a device uses to frame its lines.
pub fn is_binary(bytes: &[u8]) -> bool {
    let controls = bytes
        .iter()
        .filter(|byte| **byte < b' ' && !byte.is_ascii_whitespace());
    controls
        .fold(0_u32, |seen, byte| seen | 1 << byte)
        .count_ones()
        > 4
}

//! The kinds of file that are not text, known by their first bytes.

use super::{Error, ErrorKind, Hint};

pub(super) const GZIP: &[u8] = b"\x1f\x8b";
/// A page or the footer follows the letters.
pub(super) const PARQUET: &[u8] = b"PAR1\x15";
pub(super) const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";
pub(super) const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls`, and of any encrypted `.xlsx`.
pub(super) const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

const TAR: &str = "a tar archive: unpack it, or pipe one of its files in with tar -xOf";
const BZIP2: &str = "compressed with bzip2: unpack it first";
const LZ4: &str = "compressed with lz4: unpack it first";
const OLD_EXCEL: &str = "a worksheet of Excel 4 or earlier: save it as .xlsx or CSV";
const STATA: &str = "a Stata file: export it as CSV";
const UTF_32: &str = "UTF-32 text: save it as UTF-8";

/// Where a signature stands, its bytes, and what it means.
const NOT_TEXT: &[(usize, &[u8], &str)] = &[
    (
        0,
        ZIP,
        "a zip archive or a spreadsheet: unpack it, or save the sheet as CSV",
    ),
    (0, COMPOUND_FILE, "an Excel workbook: save the sheet as CSV"),
    (0, b"\x09\0\x04\0\x02\0", OLD_EXCEL),
    (0, b"\x09\x02\x06\0\0", OLD_EXCEL),
    (0, b"\x09\x04\x06\0\0", OLD_EXCEL),
    (0, GZIP, "packed twice: unpack it first"),
    (0, b"\xfd7zXZ", "compressed with xz: unpack it first"),
    (0, ZSTD, "compressed with zstd: unpack it first"),
    (0, b"\x04\x22\x4d\x18", LZ4),
    (0, b"\x02\x21\x4c\x18", LZ4),
    (0, b"7z\xbc\xaf\x27\x1c", "a 7z archive: unpack it first"),
    (257, b"ustar\0", TAR),
    (257, b"ustar  \0", TAR),
    (0, PARQUET, "a Parquet file: export it as CSV"),
    (0, b"<stata_dta>", STATA),
    (0, b"$FL2@(#)", "an SPSS file: export it as CSV"),
    (
        12,
        b"\xc2\xea\x81\x60\xb3\x14",
        "a SAS file: export it as CSV",
    ),
    (0, b"ARROW1\0", "an Arrow file: export it as CSV"),
    (
        0,
        b"\x89HDF\r\n",
        "an HDF5 or netCDF file: export it as CSV",
    ),
    (
        0,
        b"SQLite format 3\0",
        "an SQLite database: export a table as CSV",
    ),
    (0, b"%PDF-", "a PDF document, not a table of text"),
    (0, b"\xff\xfe\0\0", UTF_32),
    (0, b"\0\0\xfe\xff", UTF_32),
];

/// Whether `start` is that of a frame, or of the kind that holds no data, as `pzstd` writes first.
#[cfg(feature = "formats")]
pub(super) fn is_zstd(start: &[u8]) -> bool {
    start.starts_with(ZSTD) || matches!(start, [0x50..0x60, 0x2a, 0x4d, 0x18, ..])
}

/// Refuses the file that begins with `start` if it is of a known kind other than text.
pub(super) fn expect_text(start: &[u8]) -> Result<(), Error> {
    let has = |at: usize, bytes| start.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    // After the level comes a block, or the end of an empty file.
    let is_bzip2 = has(0, b"BZh") && (has(4, b"1AY&SY") || has(4, b"\x17rE8P\x90"));
    let known = NOT_TEXT.iter().find(|&&(at, bytes, _)| has(at, bytes));
    // Before 2013: the release, the byte order and the type of file.
    let is_stata = matches!(start, [104..=115, 1 | 2, 1, 0, ..]);
    let other = is_bzip2.then_some(BZIP2).or(is_stata.then_some(STATA));
    match known.map(|&(.., what)| what).or(other) {
        Some(what) => Err(not_text(what)),
        None => Ok(()),
    }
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

//! Looks through the zip archive of an `.xlsx` or an `.ods`, before `calamine` is trusted with it.

use std::io::{self, BufReader, Cursor, Read};

use zip::ZipArchive;

use super::limits::{Budget, MAX_UNPACKED_BYTES, damaged, encrypted, too_large};
use super::{Format, extras::Extras, ods, xlsx, xml::walk};
use crate::text::{Error, READ_SIZE, signature::not_text};

const ODS_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
/// Where the header before a part has its name.
const NAME_IN_HEADER: usize = 30;

/// Says which kind of workbook it is, and gives the extras of each sheet. Each part is read to its
/// end, where its checksum is, since `calamine` stops at the last cell.
pub(super) fn check(file: &[u8], budget: &mut Budget) -> Result<(Format, Vec<Extras>), Error> {
    let mut archive =
        ZipArchive::new(Cursor::new(file)).map_err(|_| crate::text::archive::damaged())?;
    let format = format_of(&mut archive)?;
    budget.spend(archive.len() as u64, 1024)?;
    let mut unpacked = 0_u64;
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).map_err(damaged)?;
        unpacked = unpacked.saturating_add(part.size());
        // A name has no checksum, but it stands twice. Without its styles, a date would be a number.
        let own_name = file
            .get(part.header_start() as usize..)
            .and_then(|header| header.get(NAME_IN_HEADER..));
        if !own_name.is_some_and(|name| name.starts_with(part.name_raw())) {
            return Err(damaged("a part has two names"));
        } else if part.encrypted() {
            return Err(encrypted());
        } else if unpacked > MAX_UNPACKED_BYTES {
            return Err(too_large("512 MiB"));
        }
    }
    let content = archive.index_for_name("content.xml");
    // Only the manifest tells encrypted parts from damaged ones, and it is often the last.
    let manifest = archive.index_for_name("META-INF/manifest.xml");
    let others = (0..archive.len()).filter(|&index| Some(index) != manifest);
    let (mut cells, mut parts) = (ods::Cells::default(), xlsx::Parts::default());
    for index in manifest.into_iter().chain(others) {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = part.size();
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let mut bytes = BufReader::with_capacity(READ_SIZE, part.take(size + 1));
        match format {
            Format::Ods if content == Some(index) => {
                // `calamine` would look for ever for the end of a table that has none.
                walk(&mut bytes, true, &mut cells, budget)?
            }
            Format::Ods => walk(&mut bytes, false, &mut ods::Manifest, budget)?,
            _ => walk(&mut bytes, false, &mut parts.start(&name), budget)?,
        }
        io::copy(&mut bytes, &mut io::sink()).map_err(damaged)?;
        if bytes.get_ref().limit() != 1 {
            return Err(damaged("a part is not of its stated size"));
        }
    }
    Ok(match format {
        Format::Ods => (format, cells.sheets),
        _ if parts.asks_for_calculation => (Format::UncalculatedXlsx, parts.into_sheets()),
        _ => (format, parts.into_sheets()),
    })
}

fn format_of(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Format, Error> {
    let mut kind = [0; ODS_TYPE.len()];
    let is_ods = archive
        .by_name("mimetype")
        .is_ok_and(|mut part| part.read_exact(&mut kind).is_ok());
    let has = |end: &str| {
        let mut names = archive.file_names().flatten();
        names.any(|name| name.to_ascii_lowercase().ends_with(end))
    };
    let is_xlsx = has(".rels")
        && ["workbook.xml", "workbook2.xml", "sheet1.xml"]
            .into_iter()
            .any(has);
    Err(not_text(match is_ods && kind == ODS_TYPE {
        // The newer kind of encryption hides all parts in one.
        true if has("encrypted-package") => return Err(encrypted()),
        true => return Ok(Format::Ods),
        _ if has("workbook.bin") => "a binary Excel workbook (.xlsb): save it as .xlsx or CSV",
        _ if is_xlsx => return Ok(Format::Xlsx),
        _ => "a zip archive, and no workbook: unpack it, or pipe one of its files in with unzip -p",
    }))
}

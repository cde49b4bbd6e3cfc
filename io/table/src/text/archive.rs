//! A zip archive that holds one table.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{sync::Arc, sync::mpsc, thread};

use zip::{CompressionMethod, ZipArchive};

use super::{
    Chunks, Error, ErrorKind, FileReader, Hint, READ_SIZE, Stream, listed, quoted,
    signature::not_text,
};

/// The library keeps the whole list of files, in several times the room that it has in the archive.
const MAX_LIST_BYTES: u64 = 16 << 20;
/// The names of this many files are listed in a message.
const LISTED_FILES: usize = 10;
/// What comes beside a table and is none.
const OTHER_STARTS: [&str; 3] = ["readme", "license", "licence"];
const OTHER_ENDINGS: [&str; 8] = [
    ".md", ".pdf", ".htm", ".html", ".doc", ".docx", ".png", ".jpg",
];

pub(super) fn damaged() -> Error {
    let message = "this is a zip archive or a workbook, and it is truncated or damaged";
    Error::new(ErrorKind::Encoding, message)
}

/// The bytes of the table in `file`, unless that is a workbook or another document.
pub(super) fn table(file: FileReader) -> Result<Option<Stream<'static>>, Error> {
    let left = Arc::new(AtomicU64::new(MAX_LIST_BYTES));
    let file = Limited(BufReader::with_capacity(READ_SIZE, file), left.clone());
    let archive = ZipArchive::new(file);
    if left.swap(u64::MAX, Relaxed) == 0 {
        let message = "this zip archive or workbook is truncated or damaged, or its list of files is over the limit of 16 MiB";
        return Err(Error::new(ErrorKind::Limit, message));
    }
    let mut archive = archive.map_err(|_| damaged())?;
    let names = archive.file_names().collect::<Result<Vec<_>, _>>();
    let names = names.map_err(|_| damaged())?;
    let is_of_document = |name: &str| {
        name == "mimetype" || name.ends_with(".rels") || name.ends_with("workbook.bin")
    };
    if names.iter().any(|name| is_of_document(name)) {
        return Ok(None);
    }
    let tables = Vec::from_iter((0..names.len()).filter(|&index| may_be_table(&names[index])));
    let index = match tables[..] {
        [only] => only,
        [] => return Err(not_text("a zip archive without a table")),
        _ => {
            let names = tables.iter().map(|&index| quoted(&names[index]));
            let what = format!(
                "a zip archive of several files: {}",
                listed(names, LISTED_FILES)
            );
            return Err(not_text(&what).with_hint(Hint::Unzip));
        }
    };
    let table = archive.by_index_raw(index).map_err(|_| damaged())?;
    let is_usual =
        [CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&table.compression());
    if table.encrypted() {
        return Err(not_text("an encrypted zip archive: unpack it first"));
    } else if !is_usual {
        let what = "a zip archive with a method other than Deflate: unpack it first";
        return Err(not_text(what));
    }
    drop(table);
    archive.by_index(index).map_err(|_| damaged())?;

    // The library's reader borrows the archive, so a thread keeps the two together.
    let (sender, chunks) = mpsc::sync_channel(2);
    let send_all = move || {
        let mut table = archive.by_index(index).ok()?;
        loop {
            let mut chunk = Vec::with_capacity(READ_SIZE);
            let read = (&mut table).take(READ_SIZE as u64).read_to_end(&mut chunk);
            sender.send(read.map(|_| chunk)).ok()?;
        }
    };
    let started = thread::Builder::new().spawn::<_, Option<()>>(send_all);
    started.map_err(|error| Error::io(&error))?;
    let next = move || chunks.recv().map_err(io::Error::other)?;
    Ok(Some(Box::new(Chunks::new(next))))
}

/// A file, and how many more bytes may be read from it.
struct Limited(BufReader<FileReader>, Arc<AtomicU64>);

impl Read for Limited {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let count = (&mut self.0).take(self.1.load(Relaxed)).read(room)?;
        self.1.fetch_sub(count as u64, Relaxed);
        Ok(count)
    }
}

impl Seek for Limited {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.0.seek(place)
    }
}

/// Folders are none, nor the hidden files that macOS adds.
fn may_be_table(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let name = name.to_ascii_lowercase();
    !name.is_empty()
        && !name.starts_with('.')
        && !OTHER_STARTS.iter().any(|start| name.starts_with(start))
        && !OTHER_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

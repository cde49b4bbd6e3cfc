//! Packs a table, damages it, and sees that it is read as it was or not at all.

use std::io::{Cursor, Write};

use winsor_io::table::{Error, Input, Options, Reader, Selection};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

pub fn zstd(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.include_checksum(true).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The `choices` give the packing, the damage, and the table's numbers.
pub fn check(choices: &[u8]) {
    let [packing, first, second, byte, numbers @ ..] = choices else {
        return;
    };
    let rows = numbers.iter().cycle().take(9 * numbers.len());
    let expected = Vec::from_iter(rows.chain([&1]).map(u8::to_string));
    let text = format!("v\n{}\n", expected.join("\n"));
    let mut file = if packing % 2 == 0 {
        zstd(text.as_bytes())
    } else {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::DEFLATE);
        archive.start_file("t.csv", options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
        archive.finish().unwrap().into_inner()
    };
    assert_eq!(read(&file).unwrap(), expected);
    // Without its signature it would be some other file.
    let place = 4 + usize::from(u16::from_le_bytes([*first, *second])) % (file.len() - 4);
    file[place] = *byte;
    if let Ok(found) = read(&file) {
        assert_eq!(found, expected);
    }
}

fn read(file: &[u8]) -> Result<Vec<String>, Error> {
    let selection = Selection::new().value("v");
    let mut reader = Reader::new(Input::reader("f", file), &Options::new(), &selection)?;
    let rows = reader.rows().map(|row| Ok(row?.text(0).into_owned()));
    rows.collect()
}

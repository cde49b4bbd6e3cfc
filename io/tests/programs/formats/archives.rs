//! Compressed files and archives.

use super::{gzip, on_file, second::books::Format};
use crate::run::winsor;

#[test]
fn a_tar_archive_is_named() {
    for magic in [&b"ustar\x0000"[..], b"ustar  \0"] {
        let mut tar = vec![0; 2048];
        tar[..5].copy_from_slice(b"v.txt");
        tar[257..265].copy_from_slice(magic);
        tar[512..518].copy_from_slice(b"1\n2\n3\n");
        for file in [gzip(&tar), tar] {
            winsor("stats", file.clone()).fails(1, "this is a tar archive: unpack it");
            winsor("roll -w 2 -s mean", file).fails(1, "this is a tar archive");
        }
    }
}

#[test]
fn other_kinds_of_compression_are_named() {
    for level in 1..=9 {
        winsor("stats", format!("BZh{level}1AY&SY\x01\x02")).fails(1, "bzip2: unpack it");
    }
    winsor("stats", b"BZh9\x17rE8P\x90\0\0\0\0").fails(1, "bzip2");
    winsor("stats", b"\x04\x22\x4d\x18\x64\x40\xa7").fails(1, "lz4: unpack it");
    winsor("stats", gzip(&gzip(b"v\n1\n"))).fails(1, "gzip twice");
    winsor("stats -s sum", "BZh9,ustar\n1,2\n").prints("column,sum\nBZh9,1\nustar,2\n");
}

#[test]
fn an_archive_that_is_no_workbook_is_named() {
    let holding = |format: Format, name: &str| format.pack(&vec![(name.into(), "v\n1\n".into())]);
    winsor("stats", holding(Format::Xlsx, "v.csv"))
        .fails(1, "a zip archive, and no workbook: unpack it");
    winsor("stats", holding(Format::Xlsx, "xl/workbook.bin")).fails(1, "(.xlsb): save it as .xlsx");
    winsor("stats", holding(Format::Xls, "WordDocument"))
        .fails(1, "an Office document, and no workbook");
    winsor("stats", b"\x09\x04\x06\0\0\0\x10\0").fails(1, "Excel 4 or earlier");
}

#[test]
fn zeros_after_a_gzip_member_are_padding() {
    for zeros in [1, 9, 512, 200_000] {
        let padded = [gzip(b"v\n1\n"), gzip(b"2\n"), vec![0; zeros]].concat();
        on_file("stats f -s sum", &padded)
            .0
            .prints("column,sum\nv,3\n")
            .quietly();
        let joined = [padded.clone(), gzip(b"4\n")].concat();
        winsor("stats -s sum", joined).prints("column,sum\nv,7\n");
        winsor("stats", [padded, b"4\n".to_vec()].concat())
            .fails(1, "gzip data is truncated or damaged");
    }
}

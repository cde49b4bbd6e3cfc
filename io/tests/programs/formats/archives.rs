//! Compressed files and archives.

use std::fs;

use super::second::{books::Format, packed, packed::zstd};
use super::{gzip, on_file, workbooks::rows};
use crate::run::{WINSOR, command, run, winsor};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let parts = files
        .iter()
        .map(|&(name, bytes)| (name.into(), bytes.into()));
    Format::Xlsx.pack(&parts.collect())
}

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
    winsor("stats", gzip(&gzip(b"v\n1\n"))).fails(1, "packed twice");
    winsor("stats -s sum", "BZh9,ustar\n1,2\n").prints("column,sum\nBZh9,1\nustar,2\n");
}

#[test]
fn an_archive_that_is_no_workbook_is_named() {
    let holding = |format: Format, name: &str| format.pack(&vec![(name.into(), "v\n1\n".into())]);
    winsor("stats", holding(Format::Xlsx, "_rels/.rels"))
        .fails(1, "a zip archive, and no workbook: unpack it");
    winsor("stats", holding(Format::Xlsx, "xl/workbook.bin")).fails(1, "(.xlsb): save it as .xlsx");
    winsor("stats", holding(Format::Xls, "WordDocument"))
        .fails(1, "an Office document, and no workbook");
    winsor("stats", b"\x09\x04\x06\0\0\0\x10\0").fails(1, "Excel 4 or earlier");
}

#[test]
fn joined_files_are_one_and_nothing_else_may_follow() {
    let skipped = b"\x50\x2a\x4d\x18\x02\0\0\0ab".to_vec();
    for (name, parts) in [
        ("gzip", vec![gzip(b"v\n1\n"), gzip(b""), gzip(b"2\n")]),
        ("zstd", vec![zstd(b"v\n1\n"), zstd(b""), zstd(b"2\n")]),
        ("zstd", vec![skipped.clone(), zstd(b"v\n1\n2\n"), skipped]),
    ] {
        let (whole, damage) = (
            parts.concat(),
            format!("{name} data is truncated or damaged"),
        );
        winsor("stats -s sum", whole.clone())
            .prints("column,sum\nv,3\n")
            .quietly();
        winsor("columns", whole.clone()).says(&format!(", {name}"));
        winsor("stats", &whole[..whole.len() - 1]).fails(1, &damage);
        winsor("stats", [&whole[..], b"4\n"].concat()).fails(1, &damage);
    }
}

#[test]
fn zstd_is_held_to_its_checksum_and_its_limit() {
    let mut file = zstd(b"v\n17\n");
    let digit = file.iter().position(|&byte| byte == b'7').unwrap();
    file[digit] = b'8';
    winsor("stats", file).fails(1, "checksum");
    winsor("stats", b"\x28\xb5\x2f\xfd\0\x90\x01\0\0").fails(1, "over the limit of 128 MiB");
}

#[test]
fn zstd_is_rewritten_as_zstd() {
    let table = |last| {
        let rows = (0..2000).map(|nth| format!("{},1\n", format!("{nth}é").repeat(99)));
        format!("k,v\n{}z,{last}\n", String::from_iter(rows))
    };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("x.csv.zst");
    fs::write(&path, zstd(table(9).as_bytes())).unwrap();
    let mut clip = command(WINSOR, "clip x.csv.zst -c v --cut n1 -o x.csv.zst");
    clip.current_dir(&folder);
    run(clip, "").prints("");
    let written = fs::read(&path).unwrap();
    assert!(written.starts_with(b"\x28\xb5\x2f\xfd"));
    assert!(winsor("clip -c v --cut n0", written).stdout == table(1));
    winsor("stats -o x.xlsx.zst", "v\n1\n").fails(2, "names a .xlsx file");
}

#[test]
fn a_zip_of_one_table_is_that_table() {
    let book = Format::Xlsx.book(&[("S", rows("v / 1 / 2"))]);
    for table in [&b"v\n1\n2\n"[..], b"[{\"v\":1},{\"v\":2}]", &book] {
        let archive = zip(&[
            ("data/", b""),
            ("data/README.txt", b"v\n9\n"),
            ("data/table", table),
            ("__MACOSX/data/._table", b"\0\x05\x16\x07"),
        ]);
        winsor("stats -s sum", archive.clone())
            .prints("column,sum\nv,3\n")
            .quietly();
        winsor("roll -w 2 -s sum", gzip(&archive)).ends_rows_with("_ 3");
        let (ran, after) = on_file("clip f --cut n0 -o f", &archive);
        ran.fails(2, "give -o another name");
        assert!(after == archive);
    }
}

#[test]
fn a_large_zip_is_read_twice() {
    let table = |last| {
        format!(
            "k,v\n{}z,{last}\n",
            format!("{},1\n", "a".repeat(999)).repeat(5000)
        )
    };
    let (ran, _) = on_file(
        "clip f -c v --cut n1",
        zip(&[("t.csv", table(9).as_bytes())]),
    );
    assert!(ran.stdout == table(1), "{}", ran.stderr);
}

#[test]
fn any_other_zip_is_refused_with_its_cause() {
    let table = &b"v\n17\n"[..];
    winsor("stats", zip(&[("a.csv", table), ("b.csv", table)]))
        .fails(1, "several files: \"a.csv\", \"b.csv\"; unpack it");
    winsor("stats", zip(&[("a.pdf", table)])).fails(1, "without a table");
    let whole = zip(&[("a.csv", table)]);
    winsor("stats", &whole[..whole.len() - 30]).fails(1, "truncated or damaged");
    let with = |near: &[u8], offset: usize, byte| {
        let mut archive = whole.clone();
        archive[memchr::memmem::find(&whole, near).unwrap() + offset] = byte;
        winsor("stats", archive)
    };
    with(table, 2, b'2').fails(1, "zip data is truncated or damaged");
    with(b"PK\x01\x02", 8, 1).fails(1, "an encrypted zip archive");
    with(b"PK\x01\x02", 10, 12).fails(1, "other than Deflate");
}

#[test]
fn the_list_of_files_is_bounded() {
    let names = Vec::from_iter((0..300).map(|nth| format!("{nth:60000}")));
    let archive = zip(&Vec::from_iter(
        names.iter().map(|name| (&**name, &b""[..])),
    ));
    winsor("stats", archive).fails(1, "over the limit of 16 MiB");
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { failure_persistence: None, ..Default::default() })]

    #[test]
    fn damage_never_changes_a_packed_table(choices: [u8; 32]) {
        packed::check(&choices);
    }
}

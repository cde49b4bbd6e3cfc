//! Writes the smallest workbooks of each format. The fuzz targets use this too.

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Number(f64),
    Text(String),
    Truth(bool),
    /// Days since 1899-12-30, and the same as `.ods` stores it.
    Time(f64, &'static str),
    /// As it is shown, and its code in `.xls`.
    Error(&'static str, u8),
}

pub type Rows = Vec<Vec<Cell>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Xlsx,
    Xls,
    Ods,
}

pub const FORMATS: [Format; 3] = [Format::Xlsx, Format::Xls, Format::Ods];

/// The name and the bytes of each part of a workbook.
pub type Parts = Vec<(String, Vec<u8>)>;

impl Format {
    pub fn book(self, sheets: &[(&str, Rows)]) -> Vec<u8> {
        self.pack(&self.parts(sheets))
    }

    /// The last part has the last sheet.
    pub fn parts(self, sheets: &[(&str, Rows)]) -> Parts {
        match self {
            Self::Xlsx => xlsx(sheets),
            Self::Xls => vec![("Workbook".into(), xls(sheets))],
            Self::Ods => ods(sheets),
        }
    }

    pub fn pack(self, parts: &Parts) -> Vec<u8> {
        let file = Cursor::new(Vec::new());
        if self == Self::Xls {
            let mut file = cfb::CompoundFile::create_with_version(cfb::Version::V3, file).unwrap();
            for (name, bytes) in parts {
                file.create_stream(name).unwrap().write_all(bytes).unwrap();
            }
            return file.into_inner().into_inner();
        }
        let mut archive = ZipWriter::new(file);
        // Left as they are, the parts can be damaged without upsetting a decompressor.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (name, bytes) in parts {
            archive.start_file(name, options).unwrap();
            archive.write_all(bytes).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }
}

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    text.replace('\r', "&#13;")
}

/// The place of `text` among the shared strings, to which it is added if it is new.
fn share<'a>(strings: &mut Vec<&'a str>, text: &'a str) -> usize {
    let known = strings.iter().position(|other| *other == text);
    known.unwrap_or_else(|| {
        strings.push(text);
        strings.len() - 1
    })
}

fn xlsx(sheets: &[(&str, Rows)]) -> Parts {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut strings, mut list, mut links, mut parts) =
        (vec![], String::new(), String::new(), vec![]);
    for ((name, rows), nth) in sheets.iter().zip(1..) {
        list += &format!(r#"<sheet name="{name}" sheetId="{nth}" r:id="s{nth}"/>"#);
        links += &format!(
            r#"<Relationship Id="s{nth}" Type="{KINDS}/worksheet" Target="worksheets/sheet{nth}.xml"/>"#
        );
        let mut xml = String::new();
        for (cells, row) in rows.iter().zip(1..).filter(|(cells, _)| !cells.is_empty()) {
            xml += &format!(r#"<row r="{row}">"#);
            for cell in cells {
                xml += &match cell {
                    Cell::Empty => "<c/>".to_owned(),
                    Cell::Number(number) => format!("<c><v>{number:.16e}</v></c>"),
                    Cell::Text(text) => {
                        format!(r#"<c t="s"><v>{}</v></c>"#, share(&mut strings, text))
                    }
                    Cell::Truth(truth) => format!(r#"<c t="b"><v>{}</v></c>"#, u8::from(*truth)),
                    Cell::Time(days, _) => format!(r#"<c s="1"><v>{days}</v></c>"#),
                    Cell::Error(shown, _) => format!(r#"<c t="e"><v>{shown}</v></c>"#),
                };
            }
            xml += "</row>";
        }
        let xml = format!("<worksheet><sheetData>{xml}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/sheet{nth}.xml"), xml.into_bytes()));
    }
    let string = |text: &&str| format!(r#"<si><t xml:space="preserve">{}</t></si>"#, escaped(text));
    let shared = [
        (
            "_rels/.rels",
            format!(
                r#"<Relationships><Relationship Id="b" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
            ),
        ),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{list}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            format!("<Relationships>{links}</Relationships>"),
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>"#
                .into(),
        ),
        (
            "xl/sharedStrings.xml",
            format!(
                "<sst>{}</sst>",
                String::from_iter(strings.iter().map(string))
            ),
        ),
    ];
    let shared = shared.map(|(name, xml)| (name.to_owned(), xml.into_bytes()));
    shared.into_iter().chain(parts).collect()
}

fn ods(sheets: &[(&str, Rows)]) -> Parts {
    let mut xml = String::new();
    for (name, rows) in sheets {
        xml += &format!(r#"<table:table table:name="{name}">"#);
        for same in rows.chunk_by(PartialEq::eq) {
            xml += &format!(
                r#"<table:table-row table:number-rows-repeated="{}">"#,
                same.len()
            );
            for same in same[0].chunk_by(PartialEq::eq) {
                let typed = |kind, name, value| {
                    (
                        format!(r#"office:value-type="{kind}" office:{name}="{value}""#),
                        String::new(),
                    )
                };
                let string = |text| {
                    (
                        r#"office:value-type="string""#.to_owned(),
                        format!("<text:p>{}</text:p>", escaped(text)),
                    )
                };
                let (value, content) = match &same[0] {
                    Cell::Empty => Default::default(),
                    Cell::Number(number) => typed("float", "value", format!("{number:.16e}")),
                    Cell::Text(text) => string(text),
                    Cell::Truth(truth) => typed("boolean", "boolean-value", truth.to_string()),
                    Cell::Time(_, time) if time.contains('P') => {
                        typed("time", "time-value", time.to_string())
                    }
                    Cell::Time(_, date) => typed("date", "date-value", date.to_string()),
                    Cell::Error(shown, _) => string(shown),
                };
                xml += &format!(
                    r#"<table:table-cell table:number-columns-repeated="{}" {value}>{content}</table:table-cell>"#,
                    same.len()
                );
            }
            xml += "</table:table-row>";
        }
        xml += "</table:table>";
    }
    vec![
        (
            "mimetype".into(),
            "application/vnd.oasis.opendocument.spreadsheet".into(),
        ),
        (
            "META-INF/manifest.xml".into(),
            "<manifest:manifest></manifest:manifest>".into(),
        ),
        (
            "content.xml".into(),
            format!("<office:document-content>{xml}</office:document-content>").into(),
        ),
    ]
}

/// A record of `.xls`.
pub fn record(kind: u16, fields: &[&[u8]]) -> Vec<u8> {
    let data = fields.concat();
    [
        &kind.to_le_bytes()[..],
        &(data.len() as u16).to_le_bytes(),
        &data,
    ]
    .concat()
}

fn xls(sheets: &[(&str, Rows)]) -> Vec<u8> {
    let begin = |kind| record(0x809, &[&[0, 6, kind, 0], &[0; 12]]);
    let (mut strings, mut bodies, end) = (Vec::new(), Vec::new(), record(0x0a, &[]));
    for (_, rows) in sheets {
        let mut body = begin(0x10);
        for (cells, row) in rows.iter().zip(0..=u16::MAX) {
            for (cell, column) in cells.iter().zip(0_u16..) {
                let place = &[row.to_le_bytes(), column.to_le_bytes()].concat();
                body.extend(match cell {
                    Cell::Empty => record(0x201, &[place, &[0, 0]]),
                    Cell::Number(number) => record(0x203, &[place, &[0, 0], &number.to_le_bytes()]),
                    Cell::Time(days, _) => record(0x203, &[place, &[1, 0], &days.to_le_bytes()]),
                    Cell::Text(text) => record(
                        0xfd,
                        &[
                            place,
                            &[0, 0],
                            &(share(&mut strings, text) as u32).to_le_bytes(),
                        ],
                    ),
                    Cell::Truth(truth) => record(0x205, &[place, &[0, 0, u8::from(*truth), 0]]),
                    Cell::Error(_, code) => record(0x205, &[place, &[0, 0, *code, 1]]),
                });
            }
        }
        bodies.push([body, end.clone()].concat());
    }
    let style = |format| record(0xe0, &[&[0, 0, format, 0], &[0; 16]]);
    let mut top = [begin(0x05), style(0), style(22), record(0xfc, &[&[0; 8]])].concat();
    for text in strings {
        // Each string starts a record, and goes on in another after every third character.
        let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        let mut length = (bytes.len() as u16 / 2).to_le_bytes().to_vec();
        for piece in bytes.chunks(6) {
            top.extend(record(0x3c, &[&std::mem::take(&mut length), &[1], piece]));
        }
    }
    let entry = |name: &str, at: usize| {
        record(
            0x85,
            &[
                &(at as u32).to_le_bytes(),
                &[0, 0, name.len() as u8, 0],
                name.as_bytes(),
            ],
        )
    };
    let entries: usize = sheets.iter().map(|(name, _)| entry(name, 0).len()).sum();
    let mut at = top.len() + entries + end.len();
    for ((name, _), body) in sheets.iter().zip(&bodies) {
        top.extend(entry(name, at));
        at += body.len();
    }
    [top, end, bodies.concat()].concat()
}

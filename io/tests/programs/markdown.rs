//! `--format markdown`, read back by a parser of GitHub Flavored Markdown.

use comrak::{
    Arena, Options,
    nodes::{AstNode, NodeValue},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::run::{column_of, winsor};

/// The text of each cell of the one table in `source`. Any markup but a line break fails.
fn rendered(source: &str) -> Vec<Vec<String>> {
    let mut options = Options::default();
    let on = &mut options.extension;
    (on.table, on.strikethrough, on.autolink, on.footnotes) = (true, true, true, true);
    (on.math_dollars, on.math_code, on.shortcodes) = (true, true, true);
    let arena = Arena::new();
    let document = comrak::parse_document(&arena, source, &options);
    let [table] = Vec::from_iter(document.children())[..] else {
        panic!("not one table: {source}");
    };
    let text = |node: &AstNode<'_>| match &node.data().value {
        NodeValue::Text(text) => text.to_string(),
        NodeValue::HtmlInline(tag) if tag == "<br>" => "\n".to_owned(),
        other => panic!("{other:?} in {source}"),
    };
    let rows = table.children().map(|row| {
        let cells = row.children();
        cells
            .map(|cell| cell.children().map(text).collect())
            .collect()
    });
    rows.collect()
}

/// What a reader should see of `text`.
fn visible(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let spelled = |character: char| match character {
        '\u{1b}' | '\u{b}' | '\u{85}' | '\u{202e}' => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    text.chars().map(spelled).collect()
}

fn texts() -> impl Strategy<Value = String> {
    const WORDS: &str = "a b x é 温 Ⓐ 1 100 -1 +1 ** __ ~~ $$ `` ]( [^ <b> </b> <!-- --> <br> <? <!A \
        &amp; &#35; &#x41; amp; http:// https://a.bc ftp://a.bc www. www.a.bc a@b.cd mailto: <1@b.cd> \
        :smile: :o2: :e-mail: :8ball: [a](b) ![a](b) *a* _a_ `a` ~a~ $a$ \\| \\\\ ---";
    const SPACES: &str = " \t\n\r\u{a0}\u{3000}\u{1b}\u{b}\u{85}\u{202e}";
    let marks = ('!'..='~').filter(char::is_ascii_punctuation);
    let characters = marks.chain(SPACES.chars()).map(String::from);
    let pieces = Vec::from_iter(WORDS.split(' ').map(String::from).chain(characters));
    vec(select(pieces), 0..8).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn text_stays_text(name in texts(), cells in vec(texts(), 200)) {
        // The reader trims a name.
        let name = format!("n{name}n");
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
        let rows = cells.iter().map(|cell| format!("1,{}\n", quoted(cell)));
        let table = format!("v,{}\n{}", quoted(&name), String::from_iter(rows));
        let flags = "-c 1 --cut n0 --header-line 1 --delimiter , --quote \" --encoding utf-8";
        // JSON shows what the reader makes of the name.
        let json = winsor(&format!("clip {flags} --format json"), &*table);
        let json: serde_json::Value = serde_json::from_str(&json.stdout).expect(&json.stderr);
        let name = json[0].as_object().unwrap().keys().find(|key| *key != "v").unwrap();

        let ran = winsor(&format!("clip {flags} --format markdown"), table);
        let rows = rendered(&ran.stdout);
        prop_assert_eq!(rows.len(), 1 + cells.len());
        for (row, text) in rows.iter().zip([name].into_iter().chain(&cells)) {
            prop_assert_eq!(&row[1..], [visible(text)]);
        }
    }
}

#[test]
fn only_markup_is_escaped() {
    let plain = "air_temp_c trim:10% winsor:p5:p95 trim:at:2:8 -3.5 a:low+b:high 12:30:45 R&D <0.5 \
                 T[°C] C:\\data 5*3 $5 ~7 _w #1 (a) a.b!";
    let pairs = plain.split(' ').map(|text| (text, text)).chain([
        ("a|b", "a\\|b"),
        ("*a*", "\\*a\\*"),
        ("<b>", "&lt;b>"),
        ("[a](b)", "\\[a](b)"),
        ("https://a.org", "https\\://a.org"),
        (" a\nb ", "&#32;a<br>b&#32;"),
    ]);
    for (text, source) in pairs {
        let table = format!("v,t\n1,\"{text}\"\n");
        let ran = winsor("clip -c v --cut n0 --format markdown", table);
        let row = ran.stdout.lines().last().unwrap();
        assert_eq!(row.trim_matches(['|', ' ']), format!("1 | {source}"));
    }
}

#[test]
fn numbers_align_right() {
    let table = "id,year,v\nab,2024,1.5\nc,2025,-10\nd,2025,NA\n";
    winsor("clip -c v --cut n0 --format md", table).prints(
        "\
| id  | year |   v |
| --- | ---: | --: |
| ab  | 2024 | 1.5 |
| c   | 2025 | -10 |
| d   | 2025 |  NA |
",
    );
}

#[test]
fn each_command_has_the_cells_of_its_csv() {
    for command in [
        "stats",
        "columns",
        "tally",
        "hist",
        "clip --cut n1",
        "outliers",
        "outliers --cut n0",
        "roll -w 3 --center -s median",
        "judge -c x --cut n0",
    ] {
        let run = |format| {
            winsor(
                &format!("{command} --format {format}"),
                column_of("1 2 3 4 90"),
            )
        };
        let (csv, rows) = (run("csv").stdout, rendered(&run("markdown").stdout));
        let lines = rows.iter().map(|row| row.join(",") + "\n");
        assert_eq!(String::from_iter(lines), csv, "{command}");
    }
}

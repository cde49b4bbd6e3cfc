//! Writes the headers into the folder that it is given. `winsor.h` is the text of `template.h`, with
//! the rows of the library's table in its gaps.

#[macro_use]
mod describe;
mod checks;
mod signature;

#[path = "../../src/constants.rs"]
mod constants;
#[path = "../../src/table.rs"]
mod table;

use std::{fs, io, path::PathBuf};

use describe::{Constant, Function, Source, Type};
use signature::{Signature, signatures};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("a folder is given"));
    let plain: &[Source] = &[Source::NONE];
    let sections = [
        ("@window\n", table::WINDOW, plain),
        ("@tally\n", table::TALLY, plain),
        ("@calibration\n", table::CALIBRATION, plain),
        ("@weighted\n", table::WEIGHTED, plain),
        ("@statistics\n", table::STATISTICS, table::SOURCES),
    ];
    let all: Vec<_> = (sections.iter())
        .flat_map(|(_, rows, sources)| rows.iter().flat_map(|row| signatures(row, sources)))
        .collect();
    let types = || [table::INTEGERS, table::FLOATS].concat();
    let structs = |kind: &str| {
        let (words, pointers) = constants::STORAGE;
        let fields =
            format!("uint64_t private_words[{words}]; void *private_pointers[{pointers}];");
        let line = |sample: &Type| {
            let name = format!("winsor_{kind}_{}", sample.name);
            format!("typedef struct {name} {{ {fields} }} {name};\n")
        };
        types().iter().map(line).collect()
    };
    let gaps = [
        ("@statuses\n", constants("WINSOR_", constants::STATUSES)),
        (
            "@methods\n",
            constants("WINSOR_METHOD_", constants::METHODS),
        ),
        ("@sources\n", table::SOURCES.iter().map(source).collect()),
        ("@window_structs\n", structs("window")),
        ("@tally_structs\n", structs("tally")),
        ("@version\n", version()),
        ("@checks\n", checks::macros(&all)),
    ];
    let sections = sections.map(|(gap, rows, sources)| (gap, declarations(rows, sources)));
    let template = include_str!("template.h").to_owned();
    let fill = |text: String, (gap, rows): &(&str, String)| text.replace(gap, rows);
    let header = gaps.iter().chain(&sections).fold(template, fill);
    fs::write(folder.join("winsor.h"), header)?;
    fs::write(folder.join("winsor_symbols.h"), symbols(&all))
}

fn version() -> String {
    let numbers = env!("WINSOR_SYMBOL_VERSION").split('_');
    let line = |(number, part)| format!("#define WINSOR_VERSION_{part} {number}\n");
    numbers.zip(["MAJOR", "MINOR", "PATCH"]).map(line).collect()
}

fn symbols(all: &[Signature]) -> String {
    let names = all.iter().map(|function| function.name.as_str());
    let line = |name| format!("#define {name} WINSOR_SYMBOL_({name})\n");
    let lines: String = names.chain(["winsor_status_name"]).map(line).collect();
    format!(
        "/* winsor.h includes this where the compiler cannot give a function a symbol of another name, as GCC
 * and Clang can. It is generated with winsor.h.
 * SPDX-License-Identifier: MIT OR Apache-2.0 */
{lines}"
    )
}

fn constants(prefix: &str, rows: &[Constant]) -> String {
    let longest = rows.iter().map(|row| row.name.len()).max();
    let width = longest.expect("a table has rows");
    let line = |Constant { doc, name, number }: &Constant| {
        let doc = doc.concat();
        format!("#define {prefix}{name:width$} {number:2} /*{doc} */\n")
    };
    rows.iter().map(line).collect()
}

fn source(source: &Source) -> String {
    let name = format!("winsor_{}median_i16", source.prefix);
    format!(" *   {name:26}{}\n", source.doc.concat())
}

/// The doc comment of each row, above its functions.
fn declarations(rows: &[Function], sources: &[Source]) -> String {
    let mut text = String::new();
    for row in rows {
        text += &format!("\n/*{} */\n", row.doc.join("\n *"));
        text.extend(signatures(row, sources).iter().map(Signature::declaration));
    }
    text
}

//! Prints `winsor.h`: the text of `template.h`, with the rows of the library's table in its gaps.

#[macro_use]
mod describe;

#[path = "../../src/constants.rs"]
mod constants;
#[path = "../../src/table.rs"]
mod table;

use describe::{Constant, Function, Source, Type};

fn main() {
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
        ("@window\n", functions(table::WINDOW, &[Source::NONE])),
        ("@tally\n", functions(table::TALLY, &[Source::NONE])),
        (
            "@statistics\n",
            functions(table::STATISTICS, table::SOURCES),
        ),
    ];
    let template = include_str!("template.h").to_owned();
    let fill = |text: String, (gap, rows): &(&str, String)| text.replace(gap, rows);
    print!("{}", gaps.iter().fold(template, fill));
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
    format!(" *   {name:25}{}\n", source.doc.concat())
}

fn functions(rows: &[Function], sources: &[Source]) -> String {
    let mut text = String::new();
    for row in rows {
        text += &format!("\n/*{} */\n", row.doc.join("\n *"));
        let types = match row.types {
            "all" => &[table::INTEGERS, table::FLOATS].concat(),
            "integers" => table::INTEGERS,
            "floats" => table::FLOATS,
            other => panic!("{other} is not a set of types"),
        };
        for source in sources {
            text.extend(types.iter().map(|sample| declaration(row, source, sample)));
        }
    }
    text
}

fn declaration(row: &Function, source: &Source, sample: &Type) -> String {
    let result = row.result.map(|result| format!("*mut {result}"));
    let given = source.parameters.iter().chain(row.parameters).copied();
    let array = array_attribute(&Vec::from_iter(given.clone()));
    let parameters: Vec<_> = given
        .chain(result.as_deref().map(|result| ("result", result)))
        .map(|(name, rust)| c_type(rust, source, sample) + name)
        .collect();
    let (prefix, name, suffix) = (source.prefix, row.name, sample.name);
    let parameters = parameters.join(", ");
    format!("int winsor_{prefix}{name}_{suffix}({parameters}){array};\n")
}

/// For a pointer that its count or length follows.
fn array_attribute(parameters: &[(&str, &str)]) -> String {
    let is_array = |pair: &[(&str, &str)]| {
        pair[0].1.starts_with('*') && matches!(pair[1].0, "count" | "length")
    };
    let Some(index) = parameters.windows(2).position(is_array) else {
        return String::new();
    };
    let access = match parameters[index] {
        ("samples", "*const T") => "read_only",
        ("samples" | "saved", _) => "read_write",
        _ => "write_only",
    };
    format!(" WINSOR_ARRAY_({access}, {}, {})", index + 1, index + 2)
}

/// The C type, as it stands before a name.
fn c_type(rust: &str, source: &Source, sample: &Type) -> String {
    let of = |rust| c_type(rust, source, sample);
    if let Some(target) = rust.strip_prefix("*mut ") {
        return of(target) + "*";
    }
    if let Some(target) = rust.strip_prefix("*const ") {
        return format!("const {}*", of(target));
    }
    match rust {
        "T" => of(sample.name),
        "Spread" => of(sample.spread),
        "Rank" => of(source.rank),
        "Window<T>" => format!("winsor_window_{} ", sample.name),
        "Tally<T>" => format!("winsor_tally_{} ", sample.name),
        "i16" | "i32" => format!("int{}_t ", &rust[1..]),
        "u16" | "u32" | "u64" => format!("uint{}_t ", &rust[1..]),
        "usize" => "size_t ".into(),
        "bool" => "bool ".into(),
        "f32" => "float ".into(),
        "f64" => "double ".into(),
        _ => panic!("{rust} has no C type"),
    }
}

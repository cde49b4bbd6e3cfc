//! A row of the table as C functions: one for each source and each type of sample.

use crate::describe::{Function, Source, Type};
use crate::table::{FLOATS, INTEGERS};

pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
}

pub struct Parameter {
    pub name: &'static str,
    /// As it stands before the name.
    pub c_type: String,
}

pub fn signatures(row: &Function, sources: &[Source]) -> Vec<Signature> {
    let types = match row.types {
        "all" => &[INTEGERS, FLOATS].concat(),
        "integers" => INTEGERS,
        "floats" => FLOATS,
        "none" => &[Type::NONE][..],
        other => panic!("{other} is not a set of types"),
    };
    let of_source = |source| {
        types
            .iter()
            .map(move |sample| Signature::new(row, source, sample))
    };
    sources.iter().flat_map(of_source).collect()
}

impl Signature {
    fn new(row: &Function, source: &Source, sample: &Type) -> Self {
        let result = row.result.map(|result| format!("*mut {result}"));
        let given = source.parameters.iter().chain(row.parameters).copied();
        let parameters = given
            .chain(result.as_deref().map(|result| ("result", result)))
            .map(|(name, rust)| Parameter {
                name,
                c_type: c_type(rust, source, sample),
            });
        let name = format!("winsor_{}{}_{}", source.prefix, row.name, sample.name);
        Self {
            name: name.trim_end_matches('_').into(),
            parameters: parameters.collect(),
        }
    }

    pub fn declaration(&self) -> String {
        let spelled = |Parameter { name, c_type }: &Parameter| format!("{c_type}{name}");
        let parameters = Vec::from_iter(self.parameters.iter().map(spelled)).join(", ");
        let (name, arrays) = (&self.name, self.array_attributes());
        format!("WINSOR_USE_ int {name}({parameters}) WINSOR_LINK_({name}){arrays};\n")
    }

    /// For each array, with the place of its count or length.
    fn array_attributes(&self) -> String {
        let is_count = |parameter: &Parameter| matches!(parameter.name, "count" | "length");
        let Some(count) = self.parameters.iter().position(is_count) else {
            return String::new();
        };
        let attribute = |(place, parameter): (usize, &Parameter)| {
            let access = match parameter.name {
                "samples" | "weights" if parameter.c_type.starts_with("const") => "read_only",
                "samples" | "saved" => "read_write",
                "buffer" | "counters" => "write_only",
                _ => return None,
            };
            Some(format!(
                " WINSOR_ARRAY_({access}, {}, {})",
                place + 1,
                count + 1
            ))
        };
        self.parameters
            .iter()
            .enumerate()
            .filter_map(attribute)
            .collect()
    }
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
        "Mixed" => "winsor_exact ".into(),
        "i8" | "i16" | "i32" => format!("int{}_t ", &rust[1..]),
        "u8" | "u16" | "u32" | "u64" => format!("uint{}_t ", &rust[1..]),
        "usize" => "size_t ".into(),
        "bool" => "bool ".into(),
        "f32" => "float ".into(),
        "f64" => "double ".into(),
        _ => panic!("{rust} has no C type"),
    }
}

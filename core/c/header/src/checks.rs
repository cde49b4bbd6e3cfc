//! The macros that refuse an argument that an integer cannot hold. `template.h` says how they work.

use std::collections::BTreeSet;

use crate::signature::{Parameter, Signature};

pub fn macros(all: &[Signature]) -> String {
    let (mut shared, mut functions) = (BTreeSet::new(), String::new());
    for Signature { name, parameters } in all {
        let checks = Vec::from_iter(parameters.iter().map(Check::of));
        if checks.iter().any(|check| !matches!(check, Check::None)) {
            let shape = Vec::from_iter(checks.iter().map(Check::label)).join("_");
            shared.extend(of_shape(&shape, &checks));
            functions += &format!(
                "#define {name}(...) {name}(WINSOR_ARGUMENTS_(WINSOR_AFTER_{}_, WINSOR_{shape}_, __VA_ARGS__))\n",
                checks.len()
            );
        }
    }
    String::from_iter(shared) + "\n" + &functions
}

/// What is checked of an argument, with its C type or that of its elements.
enum Check<'a> {
    None,
    Integer(&'a str),
    Frames(&'a str),
}

impl<'a> Check<'a> {
    fn of(Parameter { name, c_type }: &'a Parameter) -> Self {
        match *name {
            // A reading is often a rounded float.
            "sample" | "value" | "lowest" => Self::None,
            "frames" => Self::Frames(c_type.trim_start_matches("const ").trim_end_matches(" *")),
            _ if c_type.ends_with("_t ") => Self::Integer(c_type.trim_end()),
            _ => Self::None,
        }
    }

    fn label(&self) -> &'a str {
        match self {
            Self::None => "x",
            Self::Integer(c_type) | Self::Frames(c_type) => c_type.trim_end_matches("_t"),
        }
    }
}

/// The macro that finds what follows so many arguments, and the one that checks them.
fn of_shape(shape: &str, checks: &[Check]) -> [String; 2] {
    let names = Vec::from_iter(('a'..).take(checks.len()).map(String::from));
    let passed = |(name, check): (&String, &Check)| match check {
        Check::Integer(c_type) => {
            let bias = match *c_type {
                "int8_t" => "0x80",
                "int16_t" => "0x8000",
                "int32_t" => "0x80000000",
                _ => "0",
            };
            format!("WINSOR_INTEGER_({c_type}, {bias}, {name})")
        }
        Check::None | Check::Frames(_) => name.clone(),
    };
    let mut passed = Vec::from_iter(names.iter().zip(checks).map(passed));
    if let [Check::Frames(c_type), ..] = checks {
        passed[1] = format!("WINSOR_WITHIN_({c_type}, a, {})", passed[1]);
    }
    let (count, names, passed) = (checks.len(), names.join(", "), passed.join(", "));
    [
        format!("#define WINSOR_AFTER_{count}_({names}, next, ...) next\n"),
        format!("#define WINSOR_{shape}_({names}) {passed}\n"),
    ]
}

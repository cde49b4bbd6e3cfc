//! The macros that refuse a float where an integer belongs. `template.h` says how they work.

use std::collections::BTreeSet;

use crate::signature::{Parameter, Signature};

pub fn macros(all: &[Signature]) -> String {
    let (mut shared, mut functions) = (BTreeSet::new(), String::new());
    for Signature { name, parameters } in all {
        // A letter for each parameter: `i` if it is checked, and `x` if not.
        let letter = |parameter| if is_checked(parameter) { 'i' } else { 'x' };
        let shape: String = parameters.iter().map(letter).collect();
        if shape.contains('i') {
            shared.extend(of_shape(&shape));
            functions += &format!(
                "#define {name}(...) {name}(WINSOR_ARGUMENTS_(WINSOR_AFTER_{}_, WINSOR_{shape}_, __VA_ARGS__))\n",
                shape.len()
            );
        }
    }
    String::from_iter(shared) + "\n" + &functions
}

/// A reading is often a rounded float, and nobody takes the size of an array for a fraction.
fn is_checked(Parameter { name, c_type }: &Parameter) -> bool {
    let is_reading = matches!(*name, "sample" | "value" | "lowest");
    let is_size = c_type == "size_t " && matches!(*name, "count" | "length" | "size" | "stride");
    c_type.ends_with("_t ") && !is_reading && !is_size
}

/// The macro that finds what follows so many arguments, and the one that checks them.
fn of_shape(shape: &str) -> [String; 2] {
    let names = Vec::from_iter(('a'..).take(shape.len()).map(String::from));
    let passed = |(name, letter): (&String, char)| match letter {
        'i' => format!("WINSOR_INTEGER_({name})"),
        _ => name.clone(),
    };
    let passed = Vec::from_iter(names.iter().zip(shape.chars()).map(passed)).join(", ");
    let (count, names) = (shape.len(), names.join(", "));
    [
        format!("#define WINSOR_AFTER_{count}_({names}, next, ...) next\n"),
        format!("#define WINSOR_{shape}_({names}) {passed}\n"),
    ]
}

//! Prints C that calls every function of `winsor.h`, and expects what winsor-core gives.
//!
//! It does not read the library's table, so a wrong row there shows. The calls come in parts, each of
//! which fits an AVR.

mod arrays;
mod call;
mod reading;
mod statistics;
mod tally;
mod window;

use reading::Reading;

fn main() {
    println!("#include \"check.h\"");
    let mut parts = [
        of::<i8>(tally::dense),
        of::<u8>(tally::dense),
        of::<i16>(tally::dense),
        of::<u16>(tally::dense),
        of::<i32>(tally::dense),
        of::<u32>(tally::dense),
        of::<f32>(tally::sparse),
    ]
    .concat();
    println!("#ifdef HAS_F64");
    let doubles = of::<f64>(tally::sparse);
    println!("#endif");
    parts.extend(["#ifdef HAS_F64".into(), doubles.join("\n"), "#endif".into()]);
    println!("void every_part(void) {{\n{}\n}}", parts.join("\n"));
}

/// Prints the samples and the parts of one type, and returns a call of each part.
fn of<T: Reading>(tally: fn(&[Vec<T>]) -> String) -> Vec<String> {
    let (name, c_type, sets) = (T::NAME, T::C_TYPE, T::sets());
    let rows = sets.iter().map(|set| {
        let samples: Vec<_> = set.iter().map(|sample| sample.literal()).collect();
        let samples = if set.is_empty() {
            "0".into()
        } else {
            samples.join(", ")
        };
        format!("{{{}, {{{samples}}}}},\n", set.len())
    });
    let (rows, longest) = (rows.collect::<String>(), reading::LONGEST);
    println!(
        "static const struct {{ size_t count; {c_type} samples[{longest}]; }} sets_{name}[] = {{\n{rows}}};"
    );

    let parts = [
        ("array", arrays::in_place(&sets)),
        ("view", arrays::view(&sets)),
        ("strided", arrays::strided(&sets)),
        ("weighted", arrays::weighted(&sets)),
        ("window", window::part(&sets)),
        ("tally", tally(&sets)),
    ];
    let print = |(part, body)| {
        let each_set = format!("for (unsigned set = 0; set < {}; set++)", sets.len());
        println!("void part_{part}_{name}(void) {{ {each_set} {{");
        println!("const {c_type} *samples = sets_{name}[set].samples;");
        println!("size_t count = sets_{name}[set].count;\n{body}}} }}");
        format!("part_{part}_{name}();")
    };
    parts.map(print).to_vec()
}

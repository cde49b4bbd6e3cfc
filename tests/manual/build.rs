//! Writes a module for each page that has a Rust example, with that page as its documentation.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../..");
    let (mut paths, mut modules) = (vec![PathBuf::from("README.md"), "docs".into()], Vec::new());
    while let Some(path) = paths.pop() {
        println!("cargo::rerun-if-changed=../../{}", path.display());
        let place = root.join(&path);
        if place.is_dir() {
            for entry in fs::read_dir(place)? {
                paths.push(path.join(entry?.file_name()));
            }
        } else if path.extension() == Some("md".as_ref()) && has_example(&place)? {
            let name = path.to_string_lossy().to_lowercase();
            let name = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
            modules.push(format!("#[doc = include_str!({place:?})] mod {name} {{}}"));
        }
    }
    assert!(!modules.is_empty(), "no page has a Rust example");
    let list = Path::new(&env::var_os("OUT_DIR").unwrap()).join("pages.rs");
    fs::write(list, modules.join("\n"))
}

fn has_example(page: &Path) -> io::Result<bool> {
    let opens_example = |line: &str| line.trim().starts_with("```rust") && !line.contains("ignore");
    Ok(fs::read_to_string(page)?.lines().any(opens_example))
}

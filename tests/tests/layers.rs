//! Imports point only to earlier layers.
//!
//! A layer is a module just below a crate's root. A name that the root exports counts as part of
//! the layer that it comes from.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

struct Crate {
    /// The directory of its `lib.rs`, from the top of the repository.
    sources: &'static str,
    /// Every layer, the lowest first.
    layers: &'static [&'static str],
    /// A layer, and a name from a later one that it may use all the same.
    exceptions: &'static [(&'static str, &'static str)],
}

const CRATES: &[Crate] = &[
    Crate {
        sources: "core/src",
        layers: &[
            "base",
            "arith",
            "kernel",
            "number",
            "sample",
            "param",
            "select",
            "source",
            "stats",
            "window",
            "tally",
            "api",
            "internals",
        ],
        // `Exact<T>` and the traits of samples name each other in the public API.
        exceptions: &[("number", "Integer")],
    },
    Crate {
        sources: "io/src",
        layers: &[
            "number", "time", "column", "text", "table", "group", "output", "cli",
        ],
        exceptions: &[],
    },
];

#[test]
fn imports_point_only_to_earlier_layers() {
    let mut faults = Vec::new();
    for package in CRATES {
        let sources = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("..")
            .join(package.sources);
        let read = |file: &Path| fs::read_to_string(file).expect("a source file");
        let root = read(&sources.join("lib.rs"));
        for file in rust_files(&sources) {
            let name = file.strip_prefix(&sources).expect("it was found there");
            // Programs are crates of their own.
            if name != Path::new("lib.rs") && !name.starts_with("bin") {
                let found = package.faults(&root, name, &read(&file));
                faults.extend(
                    found
                        .iter()
                        .map(|fault| format!("{}/{}: {fault}", package.sources, name.display())),
                );
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_way_to_import_is_seen() {
    let package = Crate {
        sources: "",
        layers: &["low", "middle", "high"],
        exceptions: &[("low", "Allowed")],
    };
    let root = "pub use low::Low; pub use middle::{Allowed, Middle}; pub use high::*;";
    for (file, text, count) in [
        ("low/a.rs", "use crate::high::Thing;", 1),
        (
            "low/a.rs",
            "use crate::{\n low::{high, b},\n middle::c, Middle, Low };",
            2,
        ),
        ("low/a.rs", "fn f() { $crate::Globbed::new(); }", 1),
        (
            "low/a.rs",
            "use super::super::middle::c; use super::high;",
            1,
        ),
        ("low/mod.rs", "use super::{high, low};", 1),
        (
            "low/mod.rs",
            "mod tests { use super::Own; } use super::high;",
            1,
        ),
        ("low.rs", "use crate::*;", 1),
        ("low/a.rs", "use crate::Allowed; /// [`crate::high`]", 0),
        ("high/a.rs", "use crate::{Middle, low};", 0),
        ("unlisted/a.rs", "", 1),
    ] {
        let faults = package.faults(root, Path::new(file), text);
        assert_eq!(faults.len(), count, "{text}: {faults:?}");
    }
}

impl Crate {
    fn faults(&self, root: &str, file: &Path, text: &str) -> Vec<String> {
        let stem = file.with_extension("");
        let modules: Vec<_> = stem.iter().filter(|part| *part != "mod").collect();
        let own = modules[0].to_str().expect("a module's name");
        let height = |layer: &str| self.layers.iter().position(|listed| *listed == layer);
        let Some(own_height) = height(own) else {
            return vec![format!("{own} is not listed as a layer")];
        };
        let exports = exports(root);
        let is_allowed = |name: &str| {
            let exported = || height(exports.get(name).or(exports.get("*"))?);
            self.exceptions.contains(&(own, name))
                || height(name)
                    .or_else(exported)
                    .is_some_and(|height| height <= own_height)
        };
        let names = names_from_root(&tokens(text), modules.len());
        let against = names.into_iter().filter(|name| !is_allowed(name));
        against
            .map(|name| format!("{name} is not from an earlier layer than {own}"))
            .collect()
    }
}

fn rust_files(directory: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(directory).expect("a directory of sources") {
        let path = entry.expect("a readable entry").path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// Words and single signs, without comments.
fn tokens(text: &str) -> Vec<&str> {
    let is_in_word = |sign: char| sign.is_alphanumeric() || sign == '_';
    let mut tokens = Vec::new();
    for line in text.lines() {
        let mut rest = line.split_once("//").map_or(line, |(code, _)| code).trim();
        while let Some(first) = rest.chars().next() {
            let word_len = rest.find(|sign| !is_in_word(sign)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word_len.max(first.len_utf8()));
            tokens.push(token);
            rest = after.trim_start();
        }
    }
    tokens
}

/// The layer of each name that `root` exports. Those of a glob are under `*`.
fn exports(root: &str) -> HashMap<&str, &str> {
    let (tokens, mut exports) = (tokens(root), HashMap::new());
    for start in 0..tokens.len() {
        if let ["use", layer, ":", ":", rest @ ..] = &tokens[start..] {
            let names = rest.iter().take_while(|token| **token != ";");
            exports.extend(names.map(|name| (*name, *layer)));
        }
    }
    exports
}

/// The first name of each path that leads through the crate's root, in a file `depth` below it.
fn names_from_root<'a>(tokens: &[&'a str], depth: usize) -> Vec<&'a str> {
    // For each open brace, whether it starts a module.
    let (mut names, mut braces) = (Vec::new(), Vec::new());
    for start in 0..tokens.len() {
        match &tokens[start..] {
            ["{", ..] => braces.push(matches!(tokens[..start], [.., "mod", _])),
            ["}", ..] => drop(braces.pop()),
            ["crate", ":", ":", rest @ ..] => names.extend(first_names(rest)),
            path @ ["super", ..] => {
                let steps = path
                    .chunks(3)
                    .take_while(|step| *step == ["super", ":", ":"])
                    .count();
                if steps == depth + braces.iter().filter(|is_module| **is_module).count() {
                    names.extend(first_names(&path[3 * steps..]));
                }
            }
            _ => {}
        }
    }
    names
}

/// The name that starts `tokens`, or that starts each path of a group in braces.
fn first_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    if tokens[0] != "{" {
        return vec![tokens[0]];
    }
    let (mut names, mut depth) = (Vec::new(), 0);
    for pair in tokens.windows(2) {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        match (depth, pair[0]) {
            (0, _) => break,
            (1, "{" | ",") if pair[1] != "}" => names.push(pair[1]),
            _ => {}
        }
    }
    names
}

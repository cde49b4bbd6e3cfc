//! Imports point only to earlier layers, and no modules import each other in a cycle.
//!
//! A layer is a module just below a crate's root. A name that a module exports from one of its
//! children counts as that child's. A module and its own children may import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

struct Crate {
    /// The directory of its `lib.rs`, from the top of the repository.
    sources: &'static str,
    /// Every layer, the lowest first. A crate without any is only checked for cycles.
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
        sources: "core/c/src",
        layers: &[],
        exceptions: &[],
    },
    Crate {
        sources: "core/engine/src",
        layers: &[
            "number",
            "pipeline",
            "value",
            "scaled",
            "fixed",
            "cut",
            "distribution",
            "statistic",
            "comparison",
            "zero_scale",
            "limits",
            "samples",
            "tally",
            "groups",
            "rolling",
            "decimals",
        ],
        exceptions: &[],
    },
    Crate {
        sources: "io/table/src",
        layers: &["number", "time", "text", "table"],
        exceptions: &[],
    },
    Crate {
        sources: "io/src",
        layers: &["number", "time", "text", "table", "group", "output", "cli"],
        exceptions: &[],
    },
    Crate {
        sources: "io/python/src",
        layers: &[],
        exceptions: &[],
    },
];

/// The names that lead to a module or an item. Those from the crate's root leave out `crate`.
type Route<'a> = Vec<&'a str>;
/// The tokens of each file, by its module.
type Modules<'a> = BTreeMap<Route<'a>, Vec<&'a str>>;

#[test]
fn imports_point_only_to_earlier_layers_and_form_no_cycle() {
    let mut faults = Vec::new();
    for package in CRATES {
        let sources = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("..")
            .join(package.sources);
        let read = |file: PathBuf| {
            let name = file.strip_prefix(&sources).expect("it was found there");
            let text = fs::read_to_string(&file).expect("a source file");
            (name.display().to_string(), text)
        };
        let files = Vec::from_iter(rust_files(&sources).into_iter().map(read));
        // Programs are crates of their own.
        let files = files.iter().filter(|(name, _)| !name.starts_with("bin"));
        let found = package.faults(&modules(files.map(|(name, text)| (&**name, &**text))));
        faults.extend(
            found
                .iter()
                .map(|fault| format!("{}: {fault}", package.sources)),
        );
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
    let others = [
        (
            "lib.rs",
            "pub use low::Low; pub use middle::{Allowed, Middle}; pub use high::*;",
        ),
        ("low/mod.rs", "pub use self::b::B; use c::C as Renamed;"),
        ("low/b.rs", "use super::Renamed;"),
        ("low/c/mod.rs", ""),
        ("low/c/part.rs", "use super::super::a::A;"),
        ("middle.rs", ""),
        ("high/mod.rs", ""),
    ];
    for (file, text, count) in [
        ("low/a.rs", "use crate::high::Thing;", 1),
        (
            "low/d.rs",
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
        ("low/a.rs", "use crate::*;", 1),
        ("low/a.rs", "use crate::Allowed; /// [`crate::high`]", 0),
        ("high/a.rs", "use crate::{Middle, low};", 0),
        ("unlisted.rs", "", 1),
        ("low/a.rs", "use super::B;", 1),
        ("low/a.rs", "fn f() { crate::low::c::part::g() }", 1),
        ("low/a.rs", "use super::DefinedInTheParent;", 0),
    ] {
        let faults = package.faults(&modules(others.into_iter().chain([(file, text)])));
        assert_eq!(faults.len(), count, "{text}: {faults:?}");
    }
}

impl Crate {
    fn faults(&self, modules: &Modules<'_>) -> Vec<String> {
        let height = |layer: &str| self.layers.iter().position(|listed| *listed == layer);
        let (mut faults, mut imports) = (Vec::new(), BTreeSet::new());
        for (module, tokens) in modules.iter().filter(|(module, _)| !module.is_empty()) {
            let (own, name) = (module[0], module.join("::"));
            if !self.layers.is_empty() && height(own).is_none() {
                faults.push(format!("{own} is not listed as a layer"));
            }
            for route in routes(module, tokens) {
                let target = home(modules, &route);
                let shared = module
                    .iter()
                    .zip(&target)
                    .take_while(|(a, b)| a == b)
                    .count();
                if shared == module.len().min(target.len()) {
                    continue;
                }
                if shared > 0 || self.layers.is_empty() {
                    imports.insert([&module[..], &target].map(|end| end[..=shared].join("::")));
                } else if height(target[0]) > height(own)
                    && !self.exceptions.contains(&(own, route[0]))
                {
                    faults.push(format!("{name} imports {} from a later layer", route[0]));
                }
            }
        }
        let cycles = cycles(&imports).into_iter();
        faults.extend(cycles.map(|members| format!("a cycle among {}", members.join(", "))));
        faults
    }
}

/// Each largest set of modules that all reach each other by `imports`.
fn cycles(imports: &BTreeSet<[String; 2]>) -> BTreeSet<Vec<&str>> {
    let mut reached = BTreeMap::<&str, BTreeSet<&str>>::new();
    for [start, _] in imports {
        let (seen, mut open) = (reached.entry(start).or_default(), vec![start]);
        while let Some(module) = open.pop() {
            let next = imports.iter().filter(|[from, _]| from == module);
            open.extend(next.map(|[_, to]| to).filter(|to| seen.insert(to)));
        }
    }
    let reaches = |from: &str, to: &str| reached.get(from).is_some_and(|all| all.contains(to));
    (reached.iter())
        .map(|(start, all)| {
            Vec::from_iter(all.iter().copied().filter(|other| reaches(other, start)))
        })
        .filter(|members| !members.is_empty())
        .collect()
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

/// Takes the name and the text of each file.
fn modules<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> Modules<'a> {
    let module = |file: &'a str| {
        let parts = file.trim_end_matches(".rs").split(['/', '\\']);
        parts
            .filter(|part| !["lib", "mod"].contains(part))
            .collect()
    };
    files
        .map(|(file, text)| (module(file), tokens(text)))
        .collect()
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

/// Every path in the file of `module` that starts with `crate` or `super`, from the crate's root.
fn routes<'a>(module: &[&'a str], tokens: &[&'a str]) -> Vec<Route<'a>> {
    // For each open brace, the name of the module that it starts, if any.
    let (mut routes, mut braces) = (Vec::new(), Vec::new());
    for start in 0..tokens.len() {
        match (&tokens[..start], &tokens[start..]) {
            ([.., "mod", name], ["{", ..]) => braces.push(Some(*name)),
            (_, ["{", ..]) => braces.push(None),
            (_, ["}", ..]) => drop(braces.pop()),
            ([.., "super", ":", ":"], _) => {}
            (_, mut rest @ ["crate" | "super", ":", ":", ..]) => {
                for (path, _) in paths(&mut rest) {
                    let mut route =
                        Vec::from_iter(module.iter().chain(braces.iter().flatten()).copied());
                    for name in path {
                        match name {
                            "crate" => route.clear(),
                            "super" => drop(route.pop()),
                            _ => route.push(name),
                        }
                    }
                    routes.push(route);
                }
            }
            _ => {}
        }
    }
    routes
}

/// Consumes a path, which may branch in braces. Gives each branch with the name that it goes by.
fn paths<'a>(tokens: &mut &[&'a str]) -> Vec<(Route<'a>, &'a str)> {
    match *tokens {
        ["{", rest @ ..] => {
            let mut branches = Vec::new();
            *tokens = rest;
            while tokens[0] != "}" {
                branches.extend(paths(tokens));
                *tokens = tokens.strip_prefix(&[","]).unwrap_or(tokens);
            }
            *tokens = &tokens[1..];
            branches
        }
        [first, ":", ":", rest @ ..] => {
            *tokens = rest;
            let mut branches = paths(tokens);
            branches
                .iter_mut()
                .for_each(|(path, _)| path.insert(0, first));
            branches
        }
        [last, "as", name, rest @ ..] | [name @ last, rest @ ..] => {
            *tokens = rest;
            vec![(vec![last], name)]
        }
        [] => Vec::new(),
    }
}

/// The innermost module that `route` leads into, by way of any exports.
fn home<'a>(modules: &Modules<'a>, route: &[&'a str]) -> Route<'a> {
    let mut module = Vec::new();
    for &name in route {
        let child = |module: &[&'a str], child: &'a str| {
            Some([module, &[child]].concat()).filter(|child| modules.contains_key(child))
        };
        if let Some(child) = child(&module, name) {
            module = child;
            continue;
        }
        while let Some(exporter) =
            exporters(&modules[&module], name).find_map(|from| child(&module, from))
        {
            module = exporter;
        }
        break;
    }
    module
}

/// The first name of each `use` in `tokens` that brings in `name`, and then of each glob.
fn exporters<'a>(tokens: &[&'a str], name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let starts = (0..tokens.len()).filter(|&at| tokens[at] == "use");
    let mut uses = Vec::from_iter(starts.flat_map(|at| paths(&mut &tokens[at + 1..])));
    uses.retain(|(_, own)| [name, "*"].contains(own));
    uses.sort_by_key(|(_, own)| *own != name);
    (uses.into_iter()).filter_map(|(path, _)| path.into_iter().find(|first| *first != "self"))
}

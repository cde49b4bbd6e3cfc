//! Compares the public API of each crate with its snapshot, or with `--write`, renews the snapshots.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

/// Each crate, and the features that the compatibility promise covers.
const CRATES: [(&str, &str); 3] = [
    ("winsor-core", "std,heapless-09,fixed,defmt"),
    ("winsor-engine", ""),
    ("winsor-io", ""),
];

fn public_items(
    root: &Path,
    package: &str,
    features: &str,
) -> Result<BTreeSet<String>, Box<dyn Error>> {
    let target = root.join("target/api");
    let documented = Command::new("cargo")
        .args([
            "rustdoc",
            "--quiet",
            "--lib",
            "--package",
            package,
            "--features",
            features,
        ])
        .args(["-Zunstable-options", "--output-format=json", "--target-dir"])
        .arg(&target)
        // Rustdoc's JSON is not stable yet; this has the stable toolchain write it.
        .env("RUSTC_BOOTSTRAP", "1")
        .current_dir(root)
        .status()?;
    if !documented.success() {
        return Err(format!("rustdoc failed on {package}").into());
    }
    let json = target.join(format!("doc/{}.json", package.replace('-', "_")));
    let api = public_api::Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .build()?;
    let items = api.items().map(ToString::to_string);
    // Of the traits that the compiler implements, these are the ones that programs rely on.
    let is_incidental = |item: &String| {
        ["::marker::Freeze", "Unpin ", "UnwindSafe "]
            .iter()
            .any(|name| item.contains(name))
    };
    // Of the engine, the promise covers only what `winsor-io` exports.
    let exported = ["::Decimal", "::Number", "::Parse", "::to_common_scale"];
    let is_exported = |path: &str| {
        let name = path.split([' ', ',', '(', '>']).next().unwrap_or(path);
        name.starts_with("number") && exported.iter().any(|own| name.contains(own))
    };
    let is_promised = |item: &String| {
        let mut paths = item.split("winsor_engine::").skip(1).peekable();
        package != "winsor-engine" || paths.peek().is_some() && paths.all(is_exported)
    };
    Ok(items
        .filter(|item| !is_incidental(item))
        .filter(is_promised)
        .collect())
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut status = ExitCode::SUCCESS;
    for (package, features) in CRATES {
        let items = public_items(&here.join("../.."), package, features)?;
        let path = here.join(format!("{package}.txt"));
        if env::args().any(|argument| argument == "--write") {
            fs::write(
                &path,
                items
                    .iter()
                    .map(|item| format!("{item}\n"))
                    .collect::<String>(),
            )?;
        }
        let snapshot: BTreeSet<String> = fs::read_to_string(&path)?
            .lines()
            .map(String::from)
            .collect();
        snapshot
            .difference(&items)
            .for_each(|item| println!("- {item}"));
        items
            .difference(&snapshot)
            .for_each(|item| println!("+ {item}"));
        if items == snapshot {
            println!(
                "{package}: {} public items, as in the snapshot",
                items.len()
            );
        } else {
            println!(
                "{package}: the API has changed. If no program can break, run this with --write."
            );
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

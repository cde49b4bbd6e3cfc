//! Compares the public API of each crate with its snapshot, or with `--write`, renews the snapshots.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

/// Each crate, and the features that the compatibility promise covers.
const CRATES: [(&str, &str); 4] = [
    ("winsor-core", "std,heapless-09,fixed,defmt"),
    ("winsor-engine", ""),
    ("winsor-table", ""),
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
    // Of the engine and the reader, the promise covers only what `winsor-io` exports.
    let exported = "Decimal DecimalMark Number ParseMarkError ParseNumberError to_common_scale \
        Column Delimiter Error ErrorKind Input Note Options Reader Row Selection";
    let is_exported = |path: &str| {
        // After the crate comes a module, and then the name.
        let mut names = path.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
        let (module, name) = (names.next(), names.nth(1));
        matches!(module, Some("number" | "table" | "text"))
            && exported.split(' ').any(|own| Some(own) == name)
    };
    let is_promised = |item: &String| {
        let prefix = format!("{}::", package.replace('-', "_"));
        let mut paths = item.split(&prefix).skip(1).peekable();
        ["winsor-core", "winsor-io"].contains(&package)
            || paths.peek().is_some() && paths.all(is_exported)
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

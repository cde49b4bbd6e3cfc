//! Every link in the manual leads to a file, and to a heading if it names one. Every page has a link in the README.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn pages(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| {
        if path.is_dir() {
            pages(&path)
        } else {
            vec![path]
        }
    });
    all.filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .collect()
}

/// The lines outside blocks of code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let parts = text.split("```").step_by(2);
    parts.flat_map(str::lines).map(String::from).collect()
}

/// As GitHub makes it of a heading.
fn anchor(line: &str) -> Option<String> {
    let heading = line.strip_prefix('#')?.trim_start_matches('#').trim();
    let kept = (heading.chars()).filter(|&own| own.is_alphanumeric() || " -_".contains(own));
    Some(kept.collect::<String>().to_lowercase().replace(' ', "-"))
}

/// The file of each link within the repository, and any heading.
fn links(page: &Path) -> Vec<(PathBuf, String)> {
    let text = prose(page).join("\n");
    let targets = text
        .split("](")
        .skip(1)
        .filter_map(|rest| rest.split(')').next());
    let local = targets.filter(|target| !target.contains("://"));
    Vec::from_iter(local.map(
        |target| match target.split_once('#').unwrap_or((target, "")) {
            ("", heading) => (page.to_owned(), heading.to_owned()),
            (file, heading) => (page.with_file_name(file), heading.to_owned()),
        },
    ))
}

#[test]
fn every_link_leads_somewhere() {
    let mut all = pages(&root().join("docs"));
    all.extend(["README.md", "CHANGELOG.md"].map(|name| root().join(name)));
    let mut broken = Vec::new();
    for page in &all {
        for (file, heading) in links(page) {
            let has_heading = || {
                prose(&file)
                    .iter()
                    .any(|line| anchor(line).as_ref() == Some(&heading))
            };
            if !file.exists() || !heading.is_empty() && !has_heading() {
                broken.push(format!("{}: {}#{heading}", page.display(), file.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn the_readme_leads_to_every_page() {
    let linked = links(&root().join("README.md"));
    for page in pages(&root().join("docs")) {
        assert!(
            linked.iter().any(|(file, _)| *file == page),
            "{}",
            page.display()
        );
    }
}

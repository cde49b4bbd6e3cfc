//! The manual's examples and tables, and the snapshot of every `--help`.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use crate::run::{WINSOR, column_of, command, run, winsor};

const DEFINITIONS: &str = "docs/reference/definitions.md";
const CASES: &str = "io/tests/programs/cases.md";
const HELP: &str = "io/tests/programs/help.md";

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn read(page: &str) -> String {
    fs::read_to_string(root().join(page)).unwrap()
}

/// What a line of shell shows, with the programs under test first in its path.
pub fn transcript(line: &str) -> String {
    let programs = Path::new(WINSOR).parent().unwrap().display();
    let mut shell = command("sh", "-c");
    shell
        .arg(format!("exec 2>&1; {line}"))
        .current_dir(root())
        .env_remove("COLUMNS")
        .env_remove("CLICOLOR_FORCE");
    shell.env("PATH", format!("{programs}:{}", env::var("PATH").unwrap()));
    run(shell, "").stdout.replace("\r\n", "\n")
}

/// The Markdown files in `folder` and under it, as paths from the root.
fn pages(folder: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root().join(folder)).unwrap() {
        let entry = entry.unwrap();
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            found.extend(pages(&path));
        } else if path.ends_with(".md") {
            found.push(path);
        }
    }
    found
}

/// Runs each `$` line of the page's console blocks, which must show what stands under it. Returns
/// how many there are.
fn check_examples(page: &str) -> usize {
    let (old, mut new) = (read(page), String::new());
    let (mut is_example, mut examples) = (false, 0);
    for line in old.lines() {
        let typed = line.strip_prefix("$ ").filter(|_| is_example);
        if line.starts_with("```") || !is_example || typed.is_some() {
            new.extend([line, "\n", &typed.map(transcript).unwrap_or_default()]);
            is_example = line == "```console" || typed.is_some();
            examples += usize::from(typed.is_some());
        }
    }
    if env::var_os("WINSOR_UPDATE").is_some() {
        // Other tests read these pages meanwhile.
        if new != old {
            fs::write(root().join(page), new).unwrap();
        }
    } else if let Some((at, (old, new))) = old
        .lines()
        .zip(new.lines())
        .enumerate()
        .find(|(_, (old, new))| old != new)
    {
        panic!(
            "{page}:{}\n   page: {old}\nprogram: {new}\nWINSOR_UPDATE=1 rewrites the page",
            at + 1
        );
    }
    examples
}

#[test]
fn the_examples_are_true() {
    assert!(check_examples("README.md") > 0);
    let examples: usize = pages("docs").iter().map(|page| check_examples(page)).sum();
    assert!(examples > 0);
}

#[test]
fn the_further_cases_are_true() {
    assert!(check_examples(CASES) > 0);
}

#[test]
fn help_is_as_promised() {
    check_examples(HELP);
    let overview = winsor("--help", "").stdout;
    let commands = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1);
    for name in commands
        .map_while(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
    {
        assert!(
            read(HELP).contains(&format!("$ winsor {name} --help")),
            "{name} has no snapshot"
        );
    }
}

/// The cells of the table under a heading, without its header.
fn table<'a>(page: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let lines = page
        .lines()
        .skip_while(|line| !line.ends_with(&format!("# {heading}")));
    let rows = lines
        .skip_while(|line| !line.starts_with('|'))
        .take_while(|line| line.starts_with('|'))
        .skip(2);
    let cells = |row: &'a str| {
        row.trim_matches('|')
            .split('|')
            .map(|cell| cell.trim_matches([' ', '`']))
            .collect()
    };
    let rows: Vec<_> = rows.map(cells).collect();
    assert!(!rows.is_empty(), "no table under {heading}");
    rows
}

#[test]
fn each_method_gives_its_listed_percentile() {
    for row in table(&read(DEFINITIONS), "Percentiles") {
        let name = row[1].split('`').next().unwrap();
        for method in [row[0], name]
            .into_iter()
            .filter(|method| !method.is_empty())
        {
            winsor(
                &format!("stats -s p40 --method {method}"),
                column_of("10 20 30 40 50"),
            )
            .ends_rows_with(row[3]);
        }
    }
}

#[test]
fn other_tools_agree_and_differ_as_listed() {
    let page = read(DEFINITIONS);
    let data = table(&page, "Other tools");
    let expanded = |word: &str| match word.split_once("..") {
        Some((first, last)) => (first.parse::<u32>().unwrap()..=last.parse().unwrap())
            .map(|x| x.to_string())
            .collect(),
        None => vec![word.to_owned()],
    };
    for (heading, should_agree) in [
        ("How to get their answer", true),
        ("Where ours differs", false),
    ] {
        for row in table(&page, heading) {
            let values = data.iter().find(|set| set[0] == row[1]).unwrap()[1];
            let cells: Vec<_> = values.split(' ').flat_map(expanded).collect();
            winsor(&format!("stats {}", row[4]), column_of(&cells.join(" ")))
                .ends_rows_with(row[5]);
            let [theirs, ours] = [row[3], row[5]].map(|cell| cell.parse::<f64>().unwrap());
            assert!(
                if should_agree {
                    (theirs / ours - 1.0).abs() < 1e-13
                } else {
                    theirs != ours
                },
                "{row:?}"
            );
        }
    }
}

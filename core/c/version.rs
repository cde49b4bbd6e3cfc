//! The build script of the library and of the header. It gives both the version of the main
//! workspace, from which they cannot inherit it, as `0_2_0`.

fn main() {
    let line = |line: &'static str| line.strip_prefix("version = \"")?.strip_suffix('"');
    let version = include_str!("../../Cargo.toml").lines().find_map(line);
    let version = version.expect("the workspace has a version");
    let version = version.replace('.', "_");
    println!("cargo::rustc-env=WINSOR_SYMBOL_VERSION={version}");
    // Cargo itself watches this script and what it includes.
    println!("cargo::rerun-if-changed=Cargo.toml");
}

//! Gives the linker the board's memory map.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let (target, out) = (env::var("TARGET")?, env::var("OUT_DIR")?);
    fs::copy(format!("memory/{target}.x"), format!("{out}/memory.x"))?;
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={out}");
    // Arm's `link.x` includes the map by itself.
    if target.starts_with("riscv") {
        println!("cargo::rustc-link-arg=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    Ok(())
}

//! What the compiler tells a user who passes the wrong type.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// A wrong call, and the advice that it must get.
const MISTAKES: [(&str, &str); 5] = [
    ("median(&mut [1_usize, 2])", "convert `usize` to `u64`"),
    (
        "weighted::mean(&mut [(1.0, 0.5_f32)])",
        "scale decimal weights to whole numbers",
    ),
    (
        "DenseTally::new([0_u32; 4], 0.5_f32)",
        "to count floats, use a `SparseTally`",
    ),
    ("generic([1_u8, 2])", "as `&mut data[..]`"),
    (
        "Window::<u8, 3>::new().despike(1, Hampel::new(3))",
        "add `.with_min_scale(noise)`",
    ),
];

/// Checks a library as `cargo check` would, and returns the compiler's messages.
fn check(name: &str, source: &Path, folder: &Path) -> String {
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2024", "--crate-type=lib", "--emit=metadata"])
        .args(["--crate-name", name, "-L", "."])
        .arg(source)
        .current_dir(folder)
        .output()
        .expect("rustc runs");
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn each_wrong_type_gets_its_advice() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compiler_messages");
    fs::create_dir_all(&folder).unwrap();
    let core = Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/src/lib.rs");
    check("winsor_core", &core, &folder);

    for (call, advice) in MISTAKES {
        let program = format!(
            "extern crate winsor_core;
             use winsor_core::*;
             fn generic(_: impl Statistics<u8>) {{}}
             pub fn mistake() {{ let _ = {call}; }}"
        );
        fs::write(folder.join("mistake.rs"), program).unwrap();
        let messages = check("mistake", Path::new("mistake.rs"), &folder);
        assert!(messages.contains(advice), "{call}:\n{messages}");
    }
}

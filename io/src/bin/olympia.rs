//! The score that six judges give.

fn main() -> std::process::ExitCode {
    winsor_io::cli::olympia::main()
}

//! Exact robust statistics of tables.

fn main() -> std::process::ExitCode {
    winsor_io::cli::main()
}

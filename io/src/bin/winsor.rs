//! Exact robust statistics of tables.

#[global_allocator]
static ALLOCATOR: winsor_io::cli::Allocator = winsor_io::cli::Allocator;

fn main() -> std::process::ExitCode {
    winsor_io::cli::main()
}

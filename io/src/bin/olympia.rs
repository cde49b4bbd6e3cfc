//! The score that six judges give.

#[global_allocator]
static ALLOCATOR: winsor_io::cli::Allocator = winsor_io::cli::Allocator;

fn main() -> std::process::ExitCode {
    winsor_io::cli::olympia::main()
}

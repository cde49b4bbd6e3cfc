//! One station's winsorized mean temperature.

#[global_allocator]
static ALLOCATOR: winsor_io::cli::Allocator = winsor_io::cli::Allocator;

fn main() -> std::process::ExitCode {
    winsor_io::cli::station_mean::main()
}

//! One station's winsorized mean temperature.

fn main() -> std::process::ExitCode {
    winsor_io::cli::station_mean::main()
}

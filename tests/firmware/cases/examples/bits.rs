//! Prints the seeded calls, and the same on inputs too long for a microcontroller.

fn main() -> std::fmt::Result {
    let mut text = String::new();
    if cfg!(feature = "chief-types") {
        winsor_firmware_cases::write_chief_types(&mut text)?;
    } else {
        winsor_firmware_cases::write_all(&mut text)?;
    }
    winsor_firmware_cases::write_long(&mut text)?;
    println!("{text}");
    Ok(())
}

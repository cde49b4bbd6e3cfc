//! Prints the seeded calls, and the same on inputs too long for a microcontroller.

fn main() -> std::fmt::Result {
    let mut text = String::new();
    winsor_firmware_cases::write_all(&mut text)?;
    winsor_firmware_cases::write_long(&mut text)?;
    println!("{text}");
    Ok(())
}

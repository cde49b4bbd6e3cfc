//! Finds a fault of LLVM's in AVR code.
//!
//! It adds a constant to 128 bits by subtracting its negative from the lowest two bytes, and then
//! takes their borrow for a carry.

use std::collections::BTreeSet;

/// The functions of an `avr-objdump -d` listing in which a borrow is added.
pub fn misadding_functions(listing: &str) -> BTreeSet<&str> {
    let mut found = BTreeSet::new();
    let (mut function, mut is_borrow, mut saved) = ("", false, false);
    for line in listing.lines() {
        if let Some((_, name)) = line
            .strip_suffix(">:")
            .and_then(|line| line.split_once('<'))
        {
            function = name;
        }
        let mut fields = line.split('\t').skip(2).map(str::trim);
        let (Some(operation), operands) = (fields.next(), fields.next()) else {
            continue;
        };
        let (left, right) = operands
            .and_then(|both| both.split_once(", "))
            .unwrap_or_default();
        match operation {
            // A far slot of the stack is reached between a save and a restore of the flags.
            "in" if right == "0x3f" => saved = is_borrow,
            "out" if left == "0x3f" => is_borrow = saved,
            "subi" | "sbci" | "sbiw" => is_borrow = true,
            // With one register twice, it is a rotation.
            "adc" if is_borrow && left != right => _ = found.insert(function),
            "mov" | "movw" | "ldi" | "ld" | "ldd" | "st" | "std" | "and" | "andi" | "or"
            | "eor" => {}
            _ => is_borrow = false,
        }
    }
    found
}

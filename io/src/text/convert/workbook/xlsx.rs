//! What an `.xlsx` would take in memory. Its sheets are read a cell at a time, so only its lists of
//! strings, styles and names count.

use quick_xml::events::BytesStart;

use super::archive::{Estimate, count};
use super::limits::{Budget, STRING_BYTES, too_large};
use crate::text::{Error, MAX_RECORD_BYTES};

/// More than a style, a sheet or a name takes beside its text.
const ENTRY_BYTES: u64 = 1024;

#[derive(Default)]
pub(super) struct Lists {
    /// Where the outermost cell or entry that is open starts, and how many elements are open in it.
    start: u64,
    depth: usize,
    /// The longest font or number format, of which each style has a copy.
    longest: u64,
    pub asks_for_calculation: bool,
}

impl Estimate for Lists {
    fn open(&mut self, tag: &BytesStart<'_>, at: u64, budget: &mut Budget) -> Result<(), Error> {
        let bytes = match tag.local_name().as_ref() {
            // Room for them all is taken at once.
            "sst" => {
                return budget.spend(
                    count(tag, "uniqueCount").unwrap_or(0),
                    size_of::<String>() as u64,
                );
            }
            "calcPr" => {
                let flag = tag.try_get_attribute("fullCalcOnLoad").ok().flatten();
                self.asks_for_calculation =
                    flag.is_some_and(|flag| matches!(&*flag.value, "1" | "true"));
                0
            }
            "c" => 0,
            "si" => STRING_BYTES,
            "xf" => ENTRY_BYTES + 2 * self.longest,
            "font" | "numFmt" | "fill" | "border" | "sheet" | "definedName" | "Relationship" => {
                ENTRY_BYTES
            }
            _ if self.depth > 0 => 0,
            _ => return Ok(()),
        };
        if self.depth == 0 {
            self.start = at;
        }
        self.depth += 1;
        budget.spend(1, bytes)
    }

    fn close(&mut self, name: &str, at: u64, budget: &mut Budget) -> Result<(), Error> {
        if self.depth == 0 {
            return Ok(());
        }
        self.depth -= 1;
        let length = at - self.start;
        match name.rsplit(':').next() {
            _ if length > MAX_RECORD_BYTES as u64 => return Err(too_large("16 MiB in one piece")),
            Some("font" | "numFmt") => self.longest = self.longest.max(length),
            Some("c") => return Ok(()),
            _ => {}
        }
        budget.spend(u64::from(self.depth == 0), length)
    }
}

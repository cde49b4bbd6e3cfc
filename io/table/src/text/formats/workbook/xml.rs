//! Goes through one part of XML, and measures it.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

use super::limits::{Budget, damaged, too_large};
use crate::text::{Error, MAX_RECORD_BYTES};

/// The parser keeps the name of every open element.
const MAX_DEPTH: usize = 256;

/// Adds up what the elements of one part would take in memory.
pub(super) trait Estimate {
    /// `at` is where the tag starts in the part.
    fn open(&mut self, tag: &BytesStart<'_>, at: u64, budget: &mut Budget) -> Result<(), Error>;

    /// Sees the text between two tags.
    fn text(&mut self, _: &str, _: &mut Budget) -> Result<(), Error> {
        Ok(())
    }

    /// `_at` is where the tag ends.
    fn close(&mut self, _name: &str, _at: u64, _: &mut Budget) -> Result<(), Error> {
        Ok(())
    }
}

/// Unless it `is_strict`, the part need not be XML, as a picture is not.
pub(super) fn walk(
    bytes: impl BufRead,
    is_strict: bool,
    estimate: &mut dyn Estimate,
    budget: &mut Budget,
) -> Result<(), Error> {
    let mut xml = quick_xml::Reader::from_reader(bytes.take(0));
    let config = xml.config_mut();
    (config.expand_empty_elements, config.check_end_names) = (true, is_strict);
    let (mut buffer, mut depth) = (Vec::new(), 0);
    loop {
        buffer.clear();
        xml.get_mut().set_limit(MAX_RECORD_BYTES as u64);
        let at = xml.buffer_position();
        let event = xml.read_event_into(&mut buffer);
        if xml.get_ref().limit() == 0 {
            return Err(too_large("16 MiB in one piece"));
        }
        match event {
            Ok(Event::Start(_)) if depth == MAX_DEPTH => {
                return Err(too_large("256 levels of XML"));
            }
            Ok(Event::Start(tag)) => {
                depth += 1;
                estimate.open(&tag, at, budget)?;
            }
            Ok(Event::End(tag)) => {
                depth = depth.saturating_sub(1);
                estimate.close(tag.name().as_ref(), xml.buffer_position(), budget)?;
            }
            Ok(Event::Text(text)) => estimate.text(text.as_ref(), budget)?,
            Ok(Event::Eof) if is_strict && depth > 0 => {
                return Err(damaged("an element has no end"));
            }
            Err(error @ quick_xml::Error::Io(_)) => return Err(damaged(error)),
            Err(error) if is_strict => return Err(damaged(error)),
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}

/// The count in the attribute `name`, or 1 if there is none.
pub(super) fn count(tag: &BytesStart<'_>, name: &str) -> Result<u64, Error> {
    let found = tag.try_get_attribute(name).map_err(damaged)?;
    let count = found.map_or(Ok(1), |count| count.value.trim().parse());
    count.map_err(|_| damaged(format!("{name} is no count")))
}

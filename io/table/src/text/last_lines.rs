//! Keeps the last lines of a text from the table.

use std::{collections::VecDeque, io, io::Read};

use super::{Aside, Chunks, End, Fault, MAX_RECORD_BYTES, first_line, is_blank, read_more};

/// Gives a line of `text` once `count` later ones have begun, which must be at least 1. Blank lines
/// at the very end do not count. The lines that it has kept at the end go `aside`.
pub(super) fn without_last(mut text: impl Read, count: u64, aside: Aside) -> impl Read {
    // The whole lines that are held back, their lengths, and what has been read after them.
    let (mut held, mut lengths, mut rest) = (VecDeque::new(), VecDeque::new(), Vec::new());
    let mut has_ended = false;
    Chunks::new(move || {
        let mut free = Vec::new();
        while free.is_empty() && !has_ended {
            // Two more bytes may be the start of a line ending.
            if rest.len() > MAX_RECORD_BYTES + 2 {
                let start = String::from_utf8_lossy(&rest);
                return Err(io::Error::other(Fault::TooLong.error(&start)));
            } else if read_more(&mut text, &mut rest)? == 0 {
                aside.lock().ignored = held.iter().chain(&rest).copied().collect();
                has_ended = true;
            }
            let (mut whole, mut freed) = (0, 0);
            loop {
                let line = first_line(&rest[whole..], End::Buffer);
                let has_text = !is_blank(line.map_or(&rest[whole..], |(text, _)| text));
                while has_text && lengths.len() as u64 >= count {
                    freed += lengths.pop_front().expect("the count is not 0") as usize;
                }
                let Some((_, length)) = line else { break };
                lengths.push_back(length as u32);
                whole += length;
            }
            held.extend(rest.drain(..whole));
            free.extend(held.drain(..freed));
        }
        Ok(free)
    })
}

//! Measures the footer, before the library is trusted with it. That believes every count, and
//! follows the schema by recursion.
//!
//! The footer is one struct in Thrift's compact protocol.

use super::delta::varint;
use super::limits::{Share, damaged, too_large};
use crate::text::Error;

const MAX_DEPTH: usize = 64;
/// More than the library keeps for a node of the schema, a row group or a column chunk.
const ENTRY_BYTES: usize = 512;
/// More than it keeps for an item of any list within a column chunk.
const ITEM_BYTES: usize = 16;

// The types of Thrift.
const I32: u8 = 5;
const BINARY: u8 = 8;
const LIST: u8 = 9;
const STRUCT: u8 = 12;

// The numbers of the fields, in the footer and in a node of its schema.
const SCHEMA: usize = 2;
const NAME: usize = 4;
const CHILDREN: usize = 5;

/// Grows `share` to the memory that `footer` will take once it is decoded.
pub(super) fn measure(footer: &[u8], share: &mut Share) -> Result<(), Error> {
    let mut walk = Walk {
        rest: footer,
        memory: footer.len(),
    };
    walk.fields(|walk, field, kind| match (field, kind) {
        (SCHEMA, LIST) => walk.schema(),
        _ => walk.skip(kind, 0),
    })?;
    share.grow_to(walk.memory)
}

fn malformed() -> Error {
    damaged("its footer is malformed")
}

struct Walk<'a> {
    rest: &'a [u8],
    memory: usize,
}

impl Walk<'_> {
    /// The nodes come depth first, and each column gets a copy of the names on its path.
    fn schema(&mut self) -> Result<(), Error> {
        // For each open group, how many children are to come, and the bytes of its path.
        let mut groups = Vec::<(usize, usize)>::new();
        for _ in 0..self.list(ENTRY_BYTES)?.0 {
            while groups.pop_if(|(children, _)| *children == 0).is_some() {}
            if groups.len() > MAX_DEPTH {
                return Err(too_large("64 levels in its schema"));
            }
            let (mut children, mut path) = (0, size_of::<String>());
            if let Some((siblings, above)) = groups.last_mut() {
                (*siblings, path) = (*siblings - 1, path + *above);
            }
            self.fields(|walk, field, kind| {
                match (field, kind) {
                    (NAME, BINARY) => path += walk.binary()?,
                    // The lowest bit is the sign.
                    (CHILDREN, I32) => children = walk.varint()? / 2,
                    _ => walk.skip(kind, 1)?,
                }
                Ok(())
            })?;
            // The name of the column is one more copy.
            self.memory = self.memory.saturating_add(2 * path);
            groups.push((children, path));
        }
        Ok(())
    }

    /// Has `read` take each field of a struct, given its number and its type.
    fn fields(
        &mut self,
        mut read: impl FnMut(&mut Self, usize, u8) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut field = 0_usize;
        while let (step, kind @ 1..) = self.halves()? {
            field = match step {
                0 => self.varint()? / 2,
                _ => field.saturating_add(step),
            };
            read(self, field, kind)?;
        }
        Ok(())
    }

    /// Passes over a value of this type, which lies in `depth` lists and structs.
    fn skip(&mut self, kind: u8, depth: usize) -> Result<(), Error> {
        match kind {
            _ if depth > MAX_DEPTH => Err(malformed()),
            // A field's type is its truth value.
            1 | 2 => Ok(()),
            3 => self.take(1).map(drop),
            4..=6 => self.varint().map(drop),
            7 => self.take(size_of::<f64>()).map(drop),
            BINARY => self.binary().map(drop),
            LIST => {
                // The column chunks are in a list, in a struct, in a list.
                let (count, kind) = self.list(if depth <= 2 { ENTRY_BYTES } else { ITEM_BYTES })?;
                // In a list, a truth value takes a byte.
                (0..count).try_for_each(|_| self.skip(kind.max(3), depth + 1))
            }
            STRUCT => self.fields(|walk, _, kind| walk.skip(kind, depth + 1)),
            _ => Err(malformed()),
        }
    }

    /// The count and the type of the items that follow, of which each will take so many `bytes`.
    fn list(&mut self, bytes: usize) -> Result<(usize, u8), Error> {
        let (count, kind) = match self.halves()? {
            (15, kind) => (self.varint()?, kind),
            short => short,
        };
        self.memory = self.memory.saturating_add(count.saturating_mul(bytes));
        Ok((count, kind))
    }

    /// Passes over a string, and gives its length.
    fn binary(&mut self) -> Result<usize, Error> {
        let length = self.varint()?;
        self.take(length).map(<[u8]>::len)
    }

    /// The upper and the lower four bits of a byte.
    fn halves(&mut self) -> Result<(usize, u8), Error> {
        let byte = self.take(1)?[0];
        Ok((usize::from(byte >> 4), byte & 15))
    }

    fn varint(&mut self) -> Result<usize, Error> {
        varint(&mut self.rest).ok_or_else(malformed)
    }

    fn take(&mut self, length: usize) -> Result<&[u8], Error> {
        self.rest.split_off(..length).ok_or_else(malformed)
    }
}

//! The names in a header, and which columns a request means.

use std::ops::Range;

use super::{Error, ErrorKind, canonical, counted, folded, quoted};

/// An unknown column lists at most this many of the real ones.
const LISTED_NAMES: usize = 200;

/// A selected column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    name: String,
    index: usize,
    request: usize,
}

impl Column {
    /// Its name in the header, or its number if it has none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its place in the table, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Which call of [`Selection::value`] or [`Selection::key`] chose it, counted from 0.
    pub(crate) fn request(&self) -> usize {
        self.request
    }
}

/// The columns that a request such as `2` or `2..5` means if it is taken as numbers.
pub(super) fn by_number(request: &str) -> Option<Range<usize>> {
    let (first, last) = request.split_once("..").unwrap_or((request, request));
    Some(position(first)?..position(last)? + 1)
}

fn position(text: &str) -> Option<usize> {
    let digits = Some(text.trim()).filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))?;
    digits.parse::<usize>().ok()?.checked_sub(1)
}

#[derive(Clone, Copy)]
enum Miss<'a> {
    Unknown(&'a str),
    Repeated(&'a str, usize, usize),
}

/// The names of a table's columns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    pub list: Vec<String>,
    /// The first name as it was written, if it started with `#`.
    commented: Option<String>,
}

impl Names {
    pub fn new(mut list: Vec<String>) -> Self {
        let first = list
            .first_mut()
            .filter(|name| name.len() > 1 && name.starts_with('#'));
        let commented = first.map(|name| {
            let bare = name
                .trim_start_matches('#')
                .trim()
                .trim_matches('"')
                .to_owned();
            std::mem::replace(name, bare)
        });
        Self { list, commented }
    }

    pub fn numbered(width: usize) -> Self {
        Self::new((1..=width).map(|number| number.to_string()).collect())
    }

    /// The name of a column, or its number if it has none.
    pub fn label(&self, index: usize) -> String {
        let name = self.list.get(index).filter(|name| !name.is_empty());
        name.cloned().unwrap_or_else(|| (index + 1).to_string())
    }

    pub fn column(&self, index: usize, request: usize) -> Column {
        Column {
            name: self.label(index),
            index,
            request,
        }
    }

    /// The first columns that a request can mean, if there are any.
    pub(super) fn locate(&self, request: &str) -> Option<Range<usize>> {
        match self.range(request) {
            Ok(range) => Some(range),
            Err(Miss::Repeated(_, first, _)) => Some(first..first + 1),
            Err(Miss::Unknown(_)) => None,
        }
    }

    pub(crate) fn resolve(&self, request: &str) -> Result<Range<usize>, Error> {
        match self.range(request) {
            Ok(range) if range.is_empty() => Err(Error::about(
                ErrorKind::Column,
                request,
                "runs backwards: its last column comes before its first",
            )),
            Ok(range) => Ok(range),
            Err(Miss::Unknown(name)) => Err(self.unknown(name)),
            Err(Miss::Repeated(name, first, second)) => {
                let complaint =
                    format!("names both column {} and column {}", first + 1, second + 1);
                Err(Error::about(ErrorKind::Column, name, complaint)
                    .with_hint("choose one by its number"))
            }
        }
    }

    pub(crate) fn resolve_all(&self, requests: &[String]) -> Result<Vec<Column>, Error> {
        let mut columns = Vec::new();
        for (nth, request) in requests.iter().enumerate() {
            columns.extend(self.resolve(request)?.map(|index| self.column(index, nth)));
        }
        Ok(columns)
    }

    fn range<'a>(&self, request: &'a str) -> Result<Range<usize>, Miss<'a>> {
        let mut miss = match self.single(request) {
            Ok(index) => return Ok(index..index + 1),
            Err(miss @ Miss::Repeated(..)) => return Err(miss),
            Err(miss) => miss,
        };
        // A name may end in a point, as in `Temp...Hum.`, so every cut is tried.
        for at in (1..request.len().saturating_sub(2))
            .filter(|&at| request.as_bytes()[at..].starts_with(b".."))
        {
            match (self.single(&request[..at]), self.single(&request[at + 2..])) {
                (Ok(first), Ok(last)) => return Ok(first..last + 1),
                (Err(end), _) | (_, Err(end)) => miss = end,
            }
        }
        Err(miss)
    }

    fn single<'a>(&self, request: &'a str) -> Result<usize, Miss<'a>> {
        let (exact, loose) = (canonical(request), folded(request));
        let tests: [&dyn Fn(&str) -> bool; 2] =
            [&|name| name == exact, &|name| name.to_lowercase() == loose];
        for test in tests.into_iter().filter(|_| !exact.is_empty()) {
            let is_named = |&index: &usize| {
                test(&self.list[index]) || index == 0 && self.commented.as_deref().is_some_and(test)
            };
            let mut found = (0..self.list.len()).filter(is_named);
            match (found.next(), found.next()) {
                (Some(first), Some(second)) => return Err(Miss::Repeated(request, first, second)),
                (Some(only), None) => return Ok(only),
                _ => {}
            }
        }
        position(request)
            .filter(|&index| index < self.list.len())
            .ok_or(Miss::Unknown(request))
    }

    fn unknown(&self, request: &str) -> Error {
        let mut listed: Vec<_> = (0..self.list.len().min(LISTED_NAMES))
            .map(|index| quoted(&self.label(index)))
            .collect();
        if self.list.len() > LISTED_NAMES {
            listed.push(format!("and {} more", self.list.len() - LISTED_NAMES));
        }
        let guess = self
            .nearest(request)
            .map(|name| format!(" (did you mean {}?)", quoted(name)));
        let complaint = format!(
            "is not a column{}; the table has {}: {}",
            guess.unwrap_or_default(),
            counted(self.list.len() as u64, "column"),
            listed.join(", "),
        );
        let error = Error::about(ErrorKind::Column, request, complaint);
        let is_list =
            request.contains(',') && request.split(',').all(|part| self.locate(part).is_some());
        if is_list {
            error.with_hint("repeat the flag for each column, as in -c A -c B")
        } else {
            error
        }
    }

    /// The name a typing slip away from `request`, or else the shortest that contains it.
    fn nearest(&self, request: &str) -> Option<&str> {
        let wanted = folded(request);
        let slips = wanted.chars().count().div_ceil(3);
        let distance = |name: &str| {
            let name = name.to_lowercase();
            let close = (name.len().abs_diff(wanted.len()) <= 4 * slips)
                .then(|| strsim::osa_distance(&name, &wanted));
            close
                .filter(|&edits| edits <= slips && edits < wanted.chars().count())
                .or(name.contains(&wanted).then_some(slips + name.len()))
        };
        let named = self
            .list
            .iter()
            .filter(|name| !name.is_empty() && position(request).is_none());
        named
            .filter_map(|name| Some((distance(name)?, name.as_str())))
            .min_by_key(|&(distance, _)| distance)
            .map(|(_, name)| name)
    }
}

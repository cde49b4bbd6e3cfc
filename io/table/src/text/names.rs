//! The names in a header, and which columns a request means.

use std::{collections::BTreeMap, ops::Range, sync::OnceLock};

use super::{Error, ErrorKind, Hint, Note, canonical, counted, folded, listed, quoted};

/// An unknown column lists at most this many of the real ones.
const LISTED_NAMES: usize = 20;
/// A message that picks some columns out names at most this many.
pub const PICKED_NAMES: usize = 12;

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
    #[doc(hidden)]
    pub fn request(&self) -> usize {
        self.request
    }
}

/// The first column of a request such as `2`, `2..5` or `2,5`, if it has only numbers.
pub(super) fn by_number(request: &str) -> Option<usize> {
    let ends = request.split(',').flat_map(|item| item.split(".."));
    Some(ends.map(position).collect::<Option<Vec<_>>>()?[0])
}

/// A first name without the `#` that a header may start with.
fn uncommented(name: &str) -> &str {
    match name.strip_prefix('#') {
        None | Some("") => name,
        Some(rest) => rest.trim_start_matches('#').trim().trim_matches('"'),
    }
}

fn position(text: &str) -> Option<usize> {
    let digits = Some(text.trim()).filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))?;
    digits.parse::<usize>().ok()?.checked_sub(1)
}

#[derive(Clone, Copy)]
enum Miss<'a> {
    Unknown(&'a str),
    /// It is the start of several names.
    Short(&'a str),
    Repeated(&'a str, usize, usize),
    Backwards(&'a str),
}

/// How much of a name a request must spell.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Whole,
    Prefix,
}

/// The names of a table's columns.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub list: Vec<String>,
    /// The columns that have each name, in lower case.
    places: OnceLock<BTreeMap<String, Vec<usize>>>,
}

impl Names {
    pub fn new(mut list: Vec<String>) -> Self {
        if let Some(first) = list.first_mut() {
            *first = uncommented(first).to_owned();
        }
        let places = OnceLock::new();
        Self { list, places }
    }

    /// The name of a column, or its number if it has none.
    pub fn label(&self, index: usize) -> String {
        let name = self.list.get(index).filter(|name| !name.is_empty());
        name.cloned().unwrap_or_else(|| (index + 1).to_string())
    }

    /// Whether a column may be no more than a delimiter at the end of each line.
    pub fn is_surplus(&self, index: usize) -> bool {
        index > 0 && index + 1 == self.list.len() && self.list[index].is_empty()
    }

    /// What chooses a column as an item of a list: its name if that is plain, or else its number.
    pub fn request_for(&self, index: usize) -> String {
        let name = self.label(index);
        let is_plain =
            !name.contains(',') && !name.starts_with('-') && quoted(&name) == format!("\"{name}\"");
        match self.items(&name, Spelling::Whole) {
            Ok(found) if is_plain && found == [index] => name,
            _ => self.number(index),
        }
    }

    pub fn column(&self, index: usize, request: usize) -> Column {
        Column {
            name: self.label(index),
            index,
            request,
        }
    }

    /// Whether a request spells one of the names, as opposed to giving a position.
    pub(super) fn has(&self, request: &str) -> bool {
        self.places().contains_key(&folded(request))
    }

    /// The columns that a request can mean, unless it is unknown. A faulty one has none.
    pub(super) fn locate(&self, request: &str, spelling: Spelling) -> Option<Vec<usize>> {
        match self.items(request, spelling) {
            Err(Miss::Unknown(_)) => None,
            found => Some(found.unwrap_or_default()),
        }
    }

    /// The columns that a request means. One that is only the start of a name gets a note.
    pub fn resolve(
        &self,
        request: &str,
        spelling: Spelling,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<usize>, Error> {
        let found = self.items(request, spelling);
        if let (Ok(columns), None) = (&found, self.locate(request, Spelling::Whole)) {
            let names = columns.iter().map(|&index| quoted(&self.label(index)));
            let (request, names) = (quoted(request), listed(names, PICKED_NAMES));
            notes.push(Note::new(format!("{request} is taken for {names}")));
        }
        self.mixed_range(request).map_or(Ok(()), Err)?;
        found.map_err(|miss| match miss {
            Miss::Unknown(name) | Miss::Short(name) => self.unknown(name),
            Miss::Backwards(range) => {
                let complaint = "runs backwards: its last column comes before its first";
                Error::about(ErrorKind::Column, range, complaint)
            }
            Miss::Repeated(name, first, second) => {
                let (first, second) = (self.number(first), self.number(second));
                let complaint = format!("names both column {first} and column {second}");
                Error::about(ErrorKind::Column, name, complaint).with_hint(Hint::ByNumber)
            }
        })
    }

    /// An error if `request` is a range of numbers of which one is a name, and the other a position.
    fn mixed_range(&self, request: &str) -> Option<Error> {
        let (first, last) = request.split_once("..").filter(|_| !self.has(request))?;
        let (from, to) = (position(first)?, position(last)?);
        let found = self.range(request, Spelling::Whole).ok()?;
        let is_mixed =
            self.has(first) != self.has(last) && found != (from..to + 1) && to < self.list.len();
        let text = format!(
            "{} mixes a name with a position, and would give the columns {} to {}",
            quoted(request),
            quoted(&self.label(found.start)),
            quoted(&self.label(found.end - 1))
        );
        let hint = Hint::ByPosition(self.number(from), self.number(to));
        is_mixed.then(|| Error::new(ErrorKind::Ambiguous, text).with_hint(hint))
    }

    /// The request that gives a column by its position: `02` if another column is named `2`.
    pub fn number(&self, index: usize) -> String {
        let mut number = (index + 1).to_string();
        while self.has(&number) && self.single(&number, Spelling::Whole).ok() != Some(index) {
            number.insert(0, '0');
        }
        number
    }

    fn places(&self) -> &BTreeMap<String, Vec<usize>> {
        self.places.get_or_init(|| {
            let mut places = BTreeMap::<_, Vec<_>>::new();
            for (index, name) in self.list.iter().enumerate() {
                places.entry(name.to_lowercase()).or_default().push(index);
            }
            places.remove("");
            places
        })
    }

    fn items<'a>(&self, request: &'a str, spelling: Spelling) -> Result<Vec<usize>, Miss<'a>> {
        let whole = self.range(request, spelling);
        let items = || request.split(',').map(|item| self.range(item, spelling));
        let is_unknown = |found: &Result<_, _>| matches!(found, Err(Miss::Unknown(_)));
        // With no item known, it was meant as one name.
        if !is_unknown(&whole) || items().all(|item| is_unknown(&item)) {
            return whole.map(Vec::from_iter);
        }
        let ranges = items().collect::<Result<Vec<_>, _>>()?;
        Ok(ranges.into_iter().flatten().collect())
    }

    fn range<'a>(&self, request: &'a str, spelling: Spelling) -> Result<Range<usize>, Miss<'a>> {
        let single = |name| self.single(name, spelling);
        let mut miss = match single(request) {
            Ok(index) => return Ok(index..index + 1),
            Err(miss @ Miss::Repeated(..)) => return Err(miss),
            Err(miss) => miss,
        };
        // A name may end in a point, as in `Temp...Hum.`, so every cut is tried.
        for at in (1..request.len().saturating_sub(2))
            .filter(|&at| request.as_bytes()[at..].starts_with(b".."))
        {
            match (single(&request[..at]), single(&request[at + 2..])) {
                (Ok(first), Ok(last)) if first > last => return Err(Miss::Backwards(request)),
                (Ok(first), Ok(last)) => return Ok(first..last + 1),
                (Err(end), _) | (_, Err(end)) => miss = end,
            }
        }
        Err(miss)
    }

    fn single<'a>(&self, request: &'a str, spelling: Spelling) -> Result<usize, Miss<'a>> {
        let (exact, loose) = (canonical(request), folded(request));
        if let Some(alike) = self.places().get(&loose) {
            let exact = alike.iter().filter(|&&index| self.list[index] == exact);
            let exact = Vec::from_iter(exact.copied().take(2));
            return match if exact.is_empty() { alike } else { &exact }[..] {
                [first, second, ..] => Err(Miss::Repeated(request, first, second)),
                ref only => Ok(only[0]),
            };
        }
        // `Temp` is short for `Temp (°C)`, but `roa` is not for `roa_lag`.
        let is_cut = |rest: &str| rest.trim_start().starts_with(['(', '[', '{', '（', ',']);
        let mut longer = (self.places().range(loose.clone()..))
            .map_while(|(name, places)| Some((name.strip_prefix(&loose)?, places)))
            .filter(|(rest, _)| spelling == Spelling::Prefix && !loose.is_empty() && is_cut(rest))
            .flat_map(|(_, places)| places.iter().copied());
        let found = match position(request) {
            Some(index) => Some(index).filter(|&index| index < self.list.len()),
            None if exact.starts_with('#') && self.label(0) == uncommented(&exact) => Some(0),
            None if longer.clone().count() > 1 => return Err(Miss::Short(request)),
            None => longer.next(),
        };
        found.ok_or(Miss::Unknown(request))
    }

    fn unknown(&self, request: &str) -> Error {
        let label = |index| quoted(&self.label(index));
        let numbered = |index| format!("{} in column {}", label(index), self.number(index));
        let guess = match listed(self.alike(request).into_iter().map(numbered), PICKED_NAMES) {
            alike if alike.is_empty() => alike,
            alike => format!(" (did you mean {alike}?)"),
        };
        let names = (0..self.list.len()).map(label);
        let complaint = format!(
            "is not a column{guess}; the table has {}: {}",
            counted(self.list.len() as u64, "column"),
            listed(names, LISTED_NAMES),
        );
        Error::about(ErrorKind::Column, request, complaint)
    }

    /// The columns whose names contain `request`, or else the one a typing slip away from it.
    fn alike(&self, request: &str) -> Vec<usize> {
        let wanted = folded(request);
        if wanted.is_empty() || position(request).is_some() {
            return Vec::new();
        }
        let names = || self.list.iter().map(|name| name.to_lowercase()).enumerate();
        let containing = names().filter(|(_, name)| name.contains(&wanted));
        let containing: Vec<_> = containing.map(|(index, _)| index).collect();
        if !containing.is_empty() {
            return containing;
        }
        let length = wanted.chars().count();
        let slips = length.div_ceil(3).min(length - 1);
        let close = names().filter(|(_, name)| name.len().abs_diff(wanted.len()) <= 4 * slips);
        let edits = close.map(|(index, name)| (strsim::osa_distance(&name, &wanted), index));
        let nearest = edits.min().filter(|&(edits, _)| edits <= slips);
        Vec::from_iter(nearest.map(|(_, index)| index))
    }
}

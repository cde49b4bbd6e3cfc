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

/// The columns that a request such as `2`, `2..5` or `2,5` means if it is taken as numbers.
pub(super) fn by_number(request: &str) -> Option<Vec<Range<usize>>> {
    let range = |item: &str| {
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        Some(position(first)?..position(last)? + 1)
    };
    request.split(',').map(range).collect()
}

fn position(text: &str) -> Option<usize> {
    let digits = Some(text.trim()).filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))?;
    digits.parse::<usize>().ok()?.checked_sub(1)
}

#[derive(Clone, Copy)]
enum Miss<'a> {
    Unknown(&'a str),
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
    /// The first name as it was written, if it started with `#`.
    commented: Option<String>,
    /// The columns that have each name, in lower case.
    places: OnceLock<BTreeMap<String, Vec<usize>>>,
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
        Self {
            list,
            commented,
            places: OnceLock::new(),
        }
    }

    pub fn numbered(width: usize) -> Self {
        Self::new((1..=width).map(|number| number.to_string()).collect())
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

    /// The first columns that a request can mean.
    pub(super) fn locate(&self, request: &str, spelling: Spelling) -> Option<Vec<usize>> {
        match self.items(request, spelling) {
            Ok(columns) => Some(columns),
            Err(Miss::Repeated(_, first, _)) => Some(vec![first]),
            Err(Miss::Backwards(_)) => Some(Vec::new()),
            Err(Miss::Unknown(_)) => None,
        }
    }

    /// The columns that a request means. One that is only the start of a name gets a note.
    pub fn resolve(
        &self,
        request: &str,
        spelling: Spelling,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<usize>, Error> {
        let found = match self.items(request, Spelling::Whole) {
            Err(Miss::Unknown(_)) => self.items(request, spelling).inspect(|columns| {
                let names = columns.iter().map(|&index| quoted(&self.label(index)));
                let names = listed(names, PICKED_NAMES);
                notes.push(Note::new(format!(
                    "{} is taken for {names}",
                    quoted(request)
                )));
            }),
            found => found,
        };
        self.mixed_range(request).map_or(Ok(()), Err)?;
        found.map_err(|miss| match miss {
            Miss::Unknown(name) => self.unknown(name),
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
            let commented = self.commented.iter().map(|name| (0, name));
            for (index, name) in commented.chain(self.list.iter().enumerate()) {
                places.entry(name.to_lowercase()).or_default().push(index);
            }
            places.remove("");
            places
        })
    }

    fn items<'a>(&self, request: &'a str, spelling: Spelling) -> Result<Vec<usize>, Miss<'a>> {
        let miss = match self.range(request, spelling) {
            Err(miss @ Miss::Unknown(_)) if request.contains(',') => miss,
            found => return found.map(Vec::from_iter),
        };
        let ranges = request.split(',').map(|item| self.range(item, spelling));
        let ranges: Vec<_> = ranges.collect();
        // With no item known, it was meant as one name.
        if ranges
            .iter()
            .all(|range| matches!(range, Err(Miss::Unknown(_))))
        {
            return Err(miss);
        }
        let ranges = ranges.into_iter().collect::<Result<Vec<_>, _>>()?;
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
            let is_exact = |&index: &usize| {
                self.list[index] == exact || index == 0 && self.commented.as_deref() == Some(&exact)
            };
            let exact: Vec<_> = alike.iter().copied().filter(is_exact).take(2).collect();
            return match if exact.is_empty() { alike } else { &exact }[..] {
                [first, second, ..] => Err(Miss::Repeated(request, first, second)),
                ref only => Ok(only[0]),
            };
        }
        let is_number = loose.bytes().all(|byte| byte.is_ascii_digit());
        let found = if is_number || spelling == Spelling::Whole {
            position(request).filter(|&index| index < self.list.len())
        } else {
            let later = self.places().range(loose.clone()..);
            let longer = later.take_while(|(name, _)| name.starts_with(&loose));
            // `Temp` is short for `Temp (°C)`, but `roa` is not for `roa_lag`.
            let longer = longer.filter(|(name, _)| {
                name[loose.len()..]
                    .trim_start()
                    .starts_with(['(', '[', '{', '（', ','])
            });
            let mut found = longer.flat_map(|(_, places)| places.iter().copied());
            found.next().filter(|_| found.next().is_none())
        };
        found.ok_or(Miss::Unknown(request))
    }

    fn unknown(&self, request: &str) -> Error {
        let numbered = |index| {
            format!(
                "{} in column {}",
                quoted(&self.label(index)),
                self.number(index)
            )
        };
        let alike = self.alike(request);
        let guess = match alike[..] {
            [] => String::new(),
            _ => format!(
                " (did you mean {}?)",
                listed(alike.into_iter().map(numbered), PICKED_NAMES)
            ),
        };
        let names = (0..self.list.len()).map(|index| quoted(&self.label(index)));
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

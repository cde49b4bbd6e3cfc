//! A second reading of JSON lines, a character at a time, to compare the reader with.

use winsor_io::table::{ErrorKind, Input, Options, Reader, Selection};

/// The column that is asked for. The lines that have it make the text JSON lines, whatever follows.
const ANCHOR: &str = "anchor";
const ANCHOR_LINES: usize = 25;

/// The keys and the texts of an object.
type Members = Vec<(String, String)>;

pub fn check(lines: &[u8]) {
    let file = [
        format!("{{\"{ANCHOR}\":1}}\n")
            .repeat(ANCHOR_LINES)
            .as_bytes(),
        lines,
    ]
    .concat();
    let (mut keys, mut rows, mut first_bad) = (Vec::new(), Vec::new(), None);
    for (line, number) in file.split(|&byte| byte == b'\n').zip(1_u64..) {
        if is_blank(line) {
            continue;
        }
        let Some(members) = str::from_utf8(line).ok().and_then(object) else {
            first_bad.get_or_insert(number);
            continue;
        };
        for (key, _) in &members {
            if key.to_lowercase().contains(ANCHOR) && number > ANCHOR_LINES as u64 {
                return;
            } else if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        rows.push((number, members));
    }
    let cells = |members: &Members| {
        let text = |key| {
            members
                .iter()
                .find(|(other, _)| other == key)
                .map(|(_, text)| text.clone())
        };
        Vec::from_iter(keys.iter().map(|key| text(key).unwrap_or_default()))
    };
    // As in CSV, a row of empty cells is passed over, unless there is only one column.
    let is_filled = |(_, text): &(String, String)| !is_blank(text.as_bytes());
    rows.retain(|(_, members)| keys.len() == 1 || members.iter().any(is_filled));
    let expected = Vec::from_iter(rows.iter().map(|(line, members)| (*line, cells(members))));

    let read_file = |file: &[u8], skip_bad| {
        let (options, selection) = (
            Options::new().skip_bad(skip_bad),
            Selection::new().value(ANCHOR),
        );
        let mut reader = Reader::whole(Input::reader("f", file), &options, &selection)?;
        let rows = reader.rows().map(|row| {
            row.map(|row| {
                (
                    row.line(),
                    Vec::from_iter((0..row.len()).map(|index| row.text(index).into_owned())),
                )
            })
        });
        rows.collect::<Result<Vec<_>, _>>()
    };
    let read = |skip_bad| read_file(&file, skip_bad);
    let shown = String::from_utf8_lossy(lines);
    match read(true) {
        Ok(found) => assert_eq!(found, expected, "{shown}"),
        Err(error) => {
            let opened = lines.iter().filter(|byte| b"{[".contains(byte)).count();
            let is_large = opened > 64 || lines.len() > 1000;
            return assert!(
                error.kind() == ErrorKind::Limit && is_large,
                "{error}: {shown}"
            );
        }
    }
    assert_eq!(
        read(false).err().map(|error| error.line()),
        first_bad.map(Some),
        "{shown}"
    );

    // The same in one array, where a bad line may spoil any others, but must cause no panic.
    let items = Vec::from_iter(file.split(|&byte| byte == b'\n'));
    let array = read_file(&[b"[", &items.join(&b",\n"[..])[..], b"]"].concat(), false);
    if first_bad.is_none() && !lines.contains(&b'\r') {
        assert_eq!(array.unwrap(), expected, "{shown}");
    }
}

fn is_blank(text: &[u8]) -> bool {
    text.iter().all(|byte| b" \t\n\r\x0c\0\x1a".contains(byte))
}

fn object(line: &str) -> Option<Members> {
    let (mut text, mut members) = (Text(line.trim_start_matches('\u{feff}')), Members::new());
    text.eat("{")?;
    text.members("", &mut Some(&mut members))?;
    text.eat("")?;
    let is_repeat = |nth: usize| members[..nth].iter().any(|(key, _)| *key == members[nth].0);
    (text.0.is_empty() && !(0..members.len()).any(is_repeat)).then_some(members)
}

/// What is left of a line.
struct Text<'a>(&'a str);

impl Text<'_> {
    /// Takes any space, and then `word`.
    fn eat(&mut self, word: &str) -> Option<()> {
        self.0 = self.0.trim_start_matches([' ', '\t', '\r']);
        self.0 = self.0.strip_prefix(word)?;
        Some(())
    }

    /// Reads what follows a `{`. In an array, nothing is `kept`.
    fn members(&mut self, path: &str, kept: &mut Option<&mut Members>) -> Option<()> {
        self.list("}", |text| {
            let key = text.string()?;
            text.eat(":")?;
            text.value(format!("{path}{key}"), kept)
        })
    }

    fn list(&mut self, end: &str, mut item: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        let mut comma = "";
        while self.eat(end).is_none() {
            self.eat(comma)?;
            item(self)?;
            comma = ",";
        }
        Some(())
    }

    fn value(&mut self, key: String, kept: &mut Option<&mut Members>) -> Option<()> {
        if self.eat("{").is_some() {
            return self.members(&format!("{key}."), kept);
        }
        let start = self.0;
        let text = if let Some(word) = self.word() {
            word.to_owned()
        } else if self.eat("null").is_some() {
            String::new()
        } else if start.starts_with('"') {
            self.string()?
        } else {
            match self.eat("[") {
                Some(()) => self.list("]", |text| text.value(String::new(), &mut None))?,
                None => self
                    .eat("true")
                    .or_else(|| self.eat("false"))
                    .or_else(|| self.number())?,
            }
            start[..start.len() - self.0.len()].to_owned()
        };
        kept.iter_mut()
            .for_each(|members| members.push((key.clone(), text.clone())));
        Some(())
    }

    fn word(&mut self) -> Option<&'static str> {
        ["NaN", "Infinity", "-Infinity"]
            .into_iter()
            .find(|word| self.eat(word).is_some())
    }

    fn number(&mut self) -> Option<()> {
        self.sign(&['-']);
        if !self.sign(&['0']) {
            self.digits()?;
        }
        if self.sign(&['.']) {
            self.digits()?;
        }
        if self.sign(&['e', 'E']) {
            self.sign(&['+', '-']);
            self.digits()?;
        }
        Some(())
    }

    fn sign(&mut self, signs: &[char]) -> bool {
        self.0
            .strip_prefix(signs)
            .map(|rest| self.0 = rest)
            .is_some()
    }

    fn digits(&mut self) -> Option<()> {
        let rest = self
            .0
            .trim_start_matches(|sign: char| sign.is_ascii_digit());
        (rest.len() < self.0.len()).then(|| self.0 = rest)
    }

    /// A string with half a surrogate pair stays as it is written.
    fn string(&mut self) -> Option<String> {
        self.eat("\"")?;
        let (mut signs, mut units) = (self.0.chars(), Vec::new());
        loop {
            let sign = match signs.next()? {
                '"' => break,
                '\0'..' ' => return None,
                '\\' => match signs.next()? {
                    'u' => {
                        let digit = |unit, _| Some(unit << 4 | signs.next()?.to_digit(16)? as u16);
                        units.push((0..4).try_fold(0, digit)?);
                        continue;
                    }
                    letter => "\"\\/\x08\x0c\n\r\t"
                        .chars()
                        .nth("\"\\/bfnrt".find(letter)?)?,
                },
                sign => sign,
            };
            units.extend(sign.encode_utf16(&mut [0; 2]).iter());
        }
        let written = &self.0[..self.0.len() - signs.as_str().len() - 1];
        self.0 = signs.as_str();
        Some(String::from_utf16(&units).unwrap_or(written.to_owned()))
    }
}

//! Where output goes: stdout, a device, or a file that is replaced only on success.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::GzEncoder};
use same_file::Handle;

use super::{Draft, Format, Overlap, Paint, WholeRows, appends, folder_of};
use crate::text::regular_size;

const BUFFER_BYTES: usize = 1 << 16;
/// Linux gives up on a chain of symbolic links at the same length.
const MOST_LINKS: usize = 40;
/// For a terminal that does not tell.
const USUAL_SCREEN_WIDTH: usize = 80;

/// Dropping it without [`finish`](Self::finish) flushes a stream, and leaves a file as it was.
pub struct Target {
    pub name: String,
    pub format: Format,
    /// How many decimals a result gets, if not 17 significant digits.
    pub decimals: Option<u32>,
    pub is_terminal: bool,
    /// The columns of the screen, if it is a terminal.
    pub screen_width: Option<usize>,
    pub paint: Paint,
    stream: BufWriter<Destination>,
    /// What `stream` writes, if it is to replace a file.
    draft: Option<Draft>,
    overlap: Overlap,
}

enum Destination {
    Plain(Box<dyn Write + Send>),
    Gzip(Box<GzEncoder<File>>),
    Zstd(zstd::Encoder<'static, File>),
}

/// `error` with the name of the `target` in its words.
pub fn write_error(target: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {target}: {error}"))
}

impl Target {
    /// No `path`, or `-`, is stdout. Without a `format`, it takes the one that suits it. It refuses
    /// to append to one of the `inputs`, among which `-` is stdin.
    pub fn open(
        path: Option<&Path>,
        inputs: &[&Path],
        format: Option<Format>,
        decimals: Option<u32>,
    ) -> io::Result<Self> {
        let path = path.filter(|path| *path != Path::new("-"));
        let name = path.map_or("stdout".to_owned(), |path| path.display().to_string());
        let failure = |error| write_error(&name, error);
        let (file, draft, overlap) = open(path, inputs).map_err(failure)?;
        let (is_terminal, paint) = (file.is_terminal(), Paint::of(&file));
        let screen_width = is_terminal.then(|| {
            terminal_size::terminal_size_of(&file)
                .map_or(USUAL_SCREEN_WIDTH, |(columns, _)| columns.0.into())
        });
        let stream = match path.map(Path::extension) {
            None => Destination::Plain(Box::new(io::stdout())),
            Some(Some(ending)) if ending.eq_ignore_ascii_case("gz") => {
                Destination::Gzip(Box::new(GzEncoder::new(file, Compression::default())))
            }
            Some(Some(ending)) if ending.eq_ignore_ascii_case("zst") => {
                let mut encoder = zstd::Encoder::new(file, 0).map_err(failure)?;
                encoder.include_checksum(true).map_err(failure)?;
                Destination::Zstd(encoder)
            }
            Some(_) if draft.is_some() => Destination::Plain(Box::new(WholeRows::new(file))),
            Some(_) => Destination::Plain(Box::new(file)),
        };
        Ok(Self {
            name,
            format: format.unwrap_or(if is_terminal {
                Format::Table
            } else {
                Format::Csv
            }),
            decimals,
            is_terminal,
            screen_width,
            paint,
            stream: BufWriter::with_capacity(BUFFER_BYTES, stream),
            draft,
            overlap,
        })
    }

    /// Whether it is a file that gets its contents only if the run succeeds.
    pub fn has_draft(&self) -> bool {
        self.draft.is_some()
    }

    /// Whether the output takes the place of an input: by `-o`, or as a stream that starts at the
    /// top of that file.
    pub fn replaces_input(&self) -> bool {
        self.overlap == Overlap::Certain
    }

    /// Whether it replaces a file that the other end of a pipe may be reading.
    pub fn may_replace_input(&self) -> bool {
        self.overlap == Overlap::Possible && self.has_draft()
    }

    /// Whether each write destroys a part of an input.
    pub fn overwrites_input(&self) -> bool {
        self.replaces_input() && !self.has_draft()
    }

    /// Whether the file will let fewer people in than it did, because its group cannot be kept.
    pub fn narrows_access(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.is_narrowed)
    }

    /// For rows that may be a long time coming. A new file is there from now on.
    pub fn record(&mut self) -> io::Result<()> {
        let draft = self.draft.take().map(Draft::record).transpose();
        self.draft = draft.map_err(|error| write_error(&self.name, error))?;
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        // A disk that fills with the last rows of a recording must not cost the earlier ones.
        if self.has_draft()
            && let Err(failure) = self.flush()
        {
            return Err(self.salvage().err().unwrap_or(failure));
        }
        close(self.stream, self.draft.as_ref())
            .and_then(|()| (self.draft).map_or(Ok(()), |draft| draft.replace(self.overlap)))
            .map_err(|error| write_error(&self.name, error))
    }

    /// Ends an output that is not whole, and displaces no data with it. It says where a draft went.
    pub fn salvage(self) -> io::Result<Option<PathBuf>> {
        // What reached a full disk is kept too.
        let closed = close(self.stream, self.draft.as_ref());
        let failure = match (self.draft.map(Draft::keep).transpose(), closed) {
            (Ok(place), Ok(())) => return Ok(place),
            (Ok(Some(place)), Err(error)) => io::Error::other(format!(
                "{error}; what was written is in {}",
                place.display()
            )),
            (Err(error), _) | (_, Err(error)) => error,
        };
        Err(write_error(&self.name, failure))
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.stream.write(bytes)).map_err(|error| write_error(&self.name, error))
    }

    /// Passes on what is buffered, unless nobody can see it before the end.
    fn flush(&mut self) -> io::Result<()> {
        let flushed = match self.draft.as_ref().map(|draft| &draft.syncer) {
            None => self.stream.flush(),
            Some(Some(syncer)) => self.stream.flush().and_then(|()| syncer.check()),
            Some(None) => Ok(()),
        };
        flushed.map_err(|error| write_error(&self.name, error))
    }
}

fn close(stream: BufWriter<Destination>, draft: Option<&Draft>) -> io::Result<()> {
    match stream.into_inner()? {
        Destination::Plain(mut writer) => writer.flush()?,
        Destination::Gzip(encoder) => drop(encoder.finish()?),
        Destination::Zstd(encoder) => drop(encoder.finish()?),
    }
    // Some file systems report a full disk only now.
    draft.map_or(Ok(()), |draft| draft.file.sync_all())
}

impl Destination {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Plain(writer) => writer,
            Self::Gzip(encoder) => encoder,
            Self::Zstd(encoder) => encoder,
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

fn open(path: Option<&Path>, inputs: &[&Path]) -> io::Result<(File, Option<Draft>, Overlap)> {
    let Some(path) = path else {
        return stream(Handle::stdout()?.as_file().try_clone()?, inputs);
    };
    // Opening it first refuses a read-only file, which a rename would replace all the same.
    let old = match OpenOptions::new().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let (old, path) = match (old, behind_links(path)) {
        (Some(old), None) => return stream(old, inputs),
        (Some(old), _) if regular_size(&old)?.is_none() => return stream(old, inputs),
        (None, None) => return Err(io::ErrorKind::NotFound.into()),
        (old, Some(path)) => (old, path),
    };
    let overlap = (old.as_ref()).map_or(Ok(Overlap::None), |old| Overlap::of(old, inputs))?;
    let draft = Draft::create(path, old.as_ref())?;
    Ok((draft.file.try_clone()?, Some(draft), overlap))
}

/// For a file that is written directly.
fn stream(file: File, inputs: &[&Path]) -> io::Result<(File, Option<Draft>, Overlap)> {
    let overlap = Overlap::of(&file, inputs)?;
    if overlap == Overlap::Certain && appends(&file)? {
        return Err(io::Error::other(
            "it would be appended to the input; -o FILE replaces a file",
        ));
    }
    Ok((file, None, overlap))
}

/// The file at the end of any symbolic links, which need not exist yet. `None` for the likes of
/// `/dev/stdout`: they name a descriptor that the shell has opened, perhaps to append to it.
fn behind_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(folder_of(&path)).unwrap_or_default();
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => break,
        }
    }
    Some(path)
}

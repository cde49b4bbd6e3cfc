//! Where output goes: stdout, a device, or a file that is replaced only on success.

use std::{
    fs::{self, File, Metadata, OpenOptions},
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use flate2::{Compression, write::GzEncoder};
use tempfile::TempPath;

use super::{Format, WriteError};

const BUFFER_BYTES: usize = 1 << 16;
/// Linux gives up on a chain of symbolic links at the same length.
const MOST_LINKS: usize = 40;

/// Dropping it without [`finish`](Self::finish) flushes a stream, and leaves a file as it was.
pub struct Target {
    name: String,
    pub format: Format,
    /// How many decimals a result gets, if not 17 significant digits.
    pub decimals: Option<u32>,
    pub is_terminal: bool,
    stream: BufWriter<Destination>,
    /// The draft that `stream` writes, and the file that it will replace.
    replacement: Option<(TempPath, PathBuf)>,
}

enum Destination {
    Stdout(io::Stdout),
    File(File),
    Gzip(Box<GzEncoder<File>>),
}

impl Target {
    /// No `path`, or `-`, is stdout. Without a `format`, it takes the one that suits it.
    pub fn open(
        path: Option<&Path>,
        format: Option<Format>,
        decimals: Option<u32>,
    ) -> Result<Self, WriteError> {
        let (name, is_terminal, stream, replacement) =
            match path.filter(|path| *path != Path::new("-")) {
                None => (
                    "stdout".to_owned(),
                    io::stdout().is_terminal(),
                    Destination::Stdout(io::stdout()),
                    None,
                ),
                Some(path) => {
                    let name = path.display().to_string();
                    let (file, replacement) =
                        open(path).map_err(|error| WriteError::new(&name, &error))?;
                    let is_terminal = file.is_terminal();
                    let stream = if path
                        .extension()
                        .is_some_and(|end| end.eq_ignore_ascii_case("gz"))
                    {
                        Destination::Gzip(Box::new(GzEncoder::new(file, Compression::default())))
                    } else {
                        Destination::File(file)
                    };
                    (name, is_terminal, stream, replacement)
                }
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
            stream: BufWriter::with_capacity(BUFFER_BYTES, stream),
            replacement,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        self.stream
            .write_all(bytes)
            .map_err(|error| WriteError::new(&self.name, &error))
    }

    /// Passes on what is buffered, unless nobody can see it before the end.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        if self.replacement.is_some() {
            return Ok(());
        }
        self.stream
            .flush()
            .map_err(|error| WriteError::new(&self.name, &error))
    }

    pub fn finish(self) -> Result<(), WriteError> {
        let finish = || {
            let file = match self.stream.into_inner()? {
                Destination::Stdout(mut stdout) => return stdout.flush(),
                Destination::File(file) => file,
                Destination::Gzip(encoder) => encoder.finish()?,
            };
            if let Some((draft, path)) = self.replacement {
                // Some file systems report a full disk only now.
                file.sync_all()?;
                draft.persist(path)?;
            }
            Ok(())
        };
        finish().map_err(|error| WriteError::new(&self.name, &error))
    }
}

impl Destination {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::File(file) => file,
            Self::Gzip(encoder) => encoder,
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

fn open(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    // Opening it first refuses a read-only file, which a rename would replace all the same.
    let old = match OpenOptions::new().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let about = old.as_ref().map(File::metadata).transpose()?;
    let path = match (old, behind_links(path)) {
        (Some(old), _) if !about.as_ref().is_some_and(Metadata::is_file) => return Ok((old, None)),
        (Some(old), None) => return Ok((old, None)),
        (None, None) => return Err(io::ErrorKind::NotFound.into()),
        (_, Some(path)) => path,
    };
    let create = |draft: &Path| {
        let mut options = OpenOptions::new();
        // Nobody may open the draft of a private file before it has that file's permissions.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if about.is_some() { 0o600 } else { 0o666 },
        );
        options.write(true).create_new(true).open(draft)
    };
    let draft = tempfile::Builder::new()
        .prefix(".winsor-")
        .make_in(folder_of(&path), create)?;
    let (file, draft) = draft.into_parts();
    if let Some(about) = about {
        inherit(&file, &about)?;
    }
    Ok((file, Some((draft, path))))
}

fn inherit(draft: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only a member may choose its group.
        let _ = fchown(draft, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(draft, None, Some(old.gid())));
    }
    if draft.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    draft.set_permissions(old.permissions())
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

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

//! The file that output is written to until it takes the place of the one that was asked for.

use std::{
    ffi::OsString,
    fs::{self, File, Metadata, OpenOptions},
    io,
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use super::{Overlap, remove_on_sudden_end};

/// Dropping it removes it.
pub(super) struct Draft {
    name: TempPath,
    /// The name that it is meant to get, behind any links.
    path: PathBuf,
    /// The file that had this name at the start.
    old: Option<Metadata>,
    /// It holds a recording.
    is_shown: bool,
    /// It has got that name early.
    is_in_place: bool,
    /// It lets fewer people in than the old file does.
    pub is_narrowed: bool,
}

impl Draft {
    pub fn create(path: PathBuf, old: Option<&File>) -> io::Result<(File, Self)> {
        // Once the draft can be seen, any change to the old file is noticed.
        let at_start = old.map(File::metadata).transpose()?;
        let create = |name: &Path| {
            let mut options = OpenOptions::new();
            // Nobody may open the draft of a private file before it has that file's permissions.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(
                &mut options,
                if old.is_some() { 0o600 } else { 0o666 },
            );
            remove_on_sudden_end(Some(name));
            options.write(true).create_new(true).open(name)
        };
        let (file, name) = tempfile::Builder::new()
            .prefix(".winsor-")
            .make_in(folder_of(&path), create)?
            .into_parts();
        #[cfg(unix)]
        let is_narrowed = old.map_or(Ok(false), |old| super::access::inherit(&file, old))?;
        #[cfg(not(unix))]
        let is_narrowed = false;
        let draft = Self {
            name,
            path,
            old: at_start,
            is_shown: false,
            is_in_place: false,
            is_narrowed,
        };
        Ok((file, draft))
    }

    /// Takes its name at once if that is free, so that the rows can be watched and outlast a crash.
    pub fn show(mut self) -> io::Result<Self> {
        self.is_shown = true;
        match self.name.persist_noclobber(&self.path) {
            Ok(()) => {
                remove_on_sudden_end(Some(&self.path));
                self.name = TempPath::try_from_path(&self.path)?;
                self.is_in_place = true;
            }
            Err(refusal) => self.name = refusal.path,
        }
        sync_folder_of(&self.path);
        Ok(self)
    }

    /// Takes the place of the old file, unless that would lose a change to an input.
    pub fn replace(self, overlap: Overlap) -> io::Result<()> {
        const CHANGED: &str = "it changed during the run, and is left as it is";
        match overlap {
            _ if self.is_in_place => self.keep().map(drop),
            Overlap::Certain if self.has_old_changed() => Err(io::Error::other(CHANGED)),
            // A pipe cannot be read again.
            Overlap::Possible if self.has_old_changed() => Err(io::Error::other(format!(
                "{CHANGED}; the output is in {}",
                self.keep()?.display()
            ))),
            _ => {
                #[cfg(unix)]
                self.follow_access()?;
                self.name.persist(&self.path)?;
                if self.is_shown {
                    sync_folder_of(&self.path);
                }
                Ok(())
            }
        }
    }

    /// Gets a lasting name without displacing any data: its own, or `log.new.csv` for `log.csv`.
    pub fn keep(self) -> io::Result<PathBuf> {
        self.rename().inspect(|path| sync_folder_of(path))
    }

    fn rename(mut self) -> io::Result<PathBuf> {
        remove_on_sudden_end(None);
        self.name.disable_cleanup(true);
        if self.is_in_place {
            return Ok(self.path);
        } else if fs::metadata(&self.path).is_ok_and(|about| about.len() == 0) {
            self.name.persist(&self.path)?;
            return Ok(self.path);
        }
        let mut number = 0;
        loop {
            number += 1;
            let path = beside(&self.path, number);
            match self.name.persist_noclobber(&path) {
                Ok(()) => return Ok(path),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    self.name = taken.path;
                }
                Err(refusal) => return Ok(refusal.path.to_path_buf()),
            }
        }
    }

    /// The file that is replaced may have been made private, or made at all, during the run.
    #[cfg(unix)]
    fn follow_access(&self) -> io::Result<()> {
        let Some(now) = fs::metadata(&self.path).ok().filter(Metadata::is_file) else {
            return Ok(());
        };
        if self.old.as_ref().map(version) != Some(version(&now)) {
            let open = |path: &Path| OpenOptions::new().append(true).open(path);
            super::access::inherit(&open(&self.name)?, &open(&self.path)?)?;
        }
        Ok(())
    }

    fn has_old_changed(&self) -> bool {
        let now = fs::metadata(&self.path).ok();
        (self.old.as_ref()).is_some_and(|old| now.as_ref().map(version) != Some(version(old)))
    }
}

/// What any write to a file changes, or its replacement by another.
fn version(about: &Metadata) -> impl PartialEq + use<> {
    #[cfg(unix)]
    let identity = {
        use std::os::unix::fs::MetadataExt;
        (about.dev(), about.ino(), about.ctime(), about.ctime_nsec())
    };
    #[cfg(not(unix))]
    let identity = about.created().ok();
    (about.len(), about.modified().ok(), identity)
}

/// The mark goes before the endings, which say what the file holds.
fn beside(path: &Path, number: u32) -> PathBuf {
    let (mut stem, mut endings) = (Path::new(path.file_name().unwrap_or_default()), Vec::new());
    while let (Some(rest), Some(ending)) = (stem.file_stem(), stem.extension()) {
        endings.push(ending);
        stem = Path::new(rest);
        if !ending.eq_ignore_ascii_case("gz") {
            break;
        }
    }
    let mut name = OsString::from(stem);
    name.push(".new");
    if number > 1 {
        name.push(number.to_string());
    }
    for ending in endings.into_iter().rev() {
        name.push(".");
        name.push(ending);
    }
    path.with_file_name(name)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Makes a new name outlast a power cut. Some systems cannot, which is no reason to lose the rows.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

//! The file that output is written to until it takes the place of the one that was asked for.

use std::{
    ffi::OsStr,
    fs::{self, File, Metadata, OpenOptions},
    io,
    path::{Path, PathBuf},
};

use tempfile::TempPath;

#[cfg(unix)]
use super::access::inherit_access;
use super::{Overlap, Syncer, remove_on_sudden_end};

/// Dropping it removes it.
pub(super) struct Draft {
    pub file: File,
    name: TempPath,
    /// The name that it is meant to get, behind any links.
    path: PathBuf,
    /// The file that had this name at the start.
    old: Option<Metadata>,
    /// There if it holds a recording, which gets each row as soon as it is answered.
    pub syncer: Option<Syncer>,
    /// It has got that name early.
    is_in_place: bool,
    /// It lets fewer people in than the old file does.
    pub is_narrowed: bool,
}

impl Draft {
    pub fn create(path: PathBuf, old: Option<&File>) -> io::Result<Self> {
        // Once the draft can be seen, any change to the old file is noticed.
        let at_start = old.map(File::metadata).transpose()?;
        let create = |name: &Path| {
            let mut options = OpenOptions::new();
            // Nobody may open the draft of a private file before it has that file's permissions.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, old.map_or(0o666, |_| 0o600));
            remove_on_sudden_end(Some(name));
            options.write(true).create_new(true).open(name)
        };
        let (file, name) = tempfile::Builder::new()
            .prefix(".winsor-")
            .make_in(folder_of(&path), create)?
            .into_parts();
        Ok(Self {
            is_narrowed: old.map_or(Ok(false), |old| inherit_access(&file, old))?,
            file,
            name,
            path,
            old: at_start,
            syncer: None,
            is_in_place: false,
        })
    }

    /// Takes its name at once if that is free, so that the rows can be watched and outlast a crash.
    pub fn record(mut self) -> io::Result<Self> {
        self.syncer = Some(Syncer::start(self.file.try_clone()?)?);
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
        let now = fs::metadata(&self.path).ok();
        let has_changed = now.as_ref().map(version) != self.old.as_ref().map(version);
        match overlap {
            _ if self.is_in_place => return self.keep().map(drop),
            Overlap::Certain if has_changed => return Err(io::Error::other(CHANGED)),
            // A pipe cannot be read again.
            Overlap::Possible if has_changed => {
                let message = format!("{CHANGED}; the output is in {}", self.keep()?.display());
                return Err(io::Error::other(message));
            }
            _ => {}
        }
        // It may have been made private, or made at all, during the run.
        if has_changed && now.is_some_and(|now| now.is_file()) {
            inherit_access(&self.file, &File::options().append(true).open(&self.path)?)?;
        }
        self.name.persist(&self.path)?;
        if self.syncer.is_some() {
            sync_folder_of(&self.path);
        }
        Ok(())
    }

    /// Gets a lasting name without displacing any data: its own, or `log.new.csv` for `log.csv`.
    pub fn keep(mut self) -> io::Result<PathBuf> {
        remove_on_sudden_end(None);
        self.name.disable_cleanup(true);
        let is_taken = |path: &PathBuf| path.symlink_metadata().is_ok();
        let place = if self.is_in_place {
            self.path
        } else if fs::metadata(&self.path).is_ok_and(|about| about.len() == 0) {
            self.name.persist(&self.path)?;
            self.path
        } else {
            let mut names = (1..).map(|number| beside(&self.path, number));
            let free = names
                .find(|path| !is_taken(path))
                .expect("they have no end");
            let moved = self.name.persist_noclobber(&free);
            moved.map_or_else(|refusal| refusal.path.to_path_buf(), |()| free)
        };
        sync_folder_of(&place);
        Ok(place)
    }
}

#[cfg(not(unix))]
fn inherit_access(_: &File, _: &File) -> io::Result<bool> {
    Ok(false)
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

/// The ending that says what a file holds, in lower case: `csv` for `a.CSV.gz`.
pub fn ending_of(path: &Path) -> String {
    let ending = unpacked_name(path).0.extension().unwrap_or_default();
    ending.to_string_lossy().to_ascii_lowercase()
}

/// The name of a file without any ending that has it compressed, and that ending.
fn unpacked_name(path: &Path) -> (&Path, Option<&OsStr>) {
    let packing = (path.extension())
        .filter(|ending| ending.eq_ignore_ascii_case("gz") || ending.eq_ignore_ascii_case("zst"));
    let name = packing.map_or(path.file_name(), |_| path.file_stem());
    (Path::new(name.unwrap_or_default()), packing)
}

/// The mark goes before the endings, which say what the file holds.
fn beside(path: &Path, number: u32) -> PathBuf {
    let (plain, packing) = unpacked_name(path);
    let mut name = plain.file_stem().unwrap_or_default().to_owned();
    name.push(".new");
    if number > 1 {
        name.push(number.to_string());
    }
    for ending in plain.extension().into_iter().chain(packing) {
        name.extend([OsStr::new("."), ending]);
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

//! Whether the file that is written is also read.

use std::{
    fs::{self, File},
    io::{self, Seek},
    path::Path,
};

use same_file::Handle;

use crate::text::regular_size;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Overlap {
    None,
    /// An input is a pipe, and its other end may be reading the file.
    Possible,
    Certain,
}

impl Overlap {
    /// Among the `inputs`, `-` is stdin. One that cannot be opened is reported when it is read.
    pub fn of(output: &File, inputs: &[&Path]) -> io::Result<Self> {
        if !regular_size(output).is_ok_and(|size| size.is_some()) {
            return Ok(Self::None);
        }
        let output = Handle::from_file(output.try_clone()?)?;
        let with = |path: &Path| {
            let is_stdin = path == Path::new("-");
            let stdin = is_stdin.then(Handle::stdin).transpose()?;
            #[cfg(not(unix))]
            if let Some(stdin) = stdin.as_ref().map(Handle::as_file)
                && !io::IsTerminal::is_terminal(stdin)
                && regular_size(stdin)?.is_none()
            {
                return Ok(Self::Possible);
            }
            // Opening a pipe or a port just to look at it would disturb it.
            let about = match &stdin {
                Some(stdin) => stdin.as_file().metadata()?,
                None => fs::metadata(path)?,
            };
            io::Result::Ok(if is_pipe(&about) {
                Self::Possible
            } else if about.is_file()
                && stdin.map_or_else(|| Handle::from_path(path), Ok)? == output
            {
                Self::Certain
            } else {
                Self::None
            })
        };
        let overlaps = inputs.iter().filter_map(|path| with(path).ok());
        Ok(overlaps.max().unwrap_or(Self::None))
    }
}

/// Whether another program supplies the bytes.
pub fn is_pipe(about: &fs::Metadata) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::FileTypeExt;
        about.file_type().is_fifo() || about.file_type().is_socket()
    }
    #[cfg(not(unix))]
    !about.is_file()
}

/// Whether writing to `file` would add to what it holds.
pub(super) fn appends(mut file: &File) -> io::Result<bool> {
    #[cfg(unix)]
    let is_at_start = !rustix::fs::fcntl_getfl(file)?.contains(rustix::fs::OFlags::APPEND);
    #[cfg(not(unix))]
    let is_at_start = true;
    Ok(file.metadata()?.len() > 0 && !(is_at_start && file.stream_position()? == 0))
}

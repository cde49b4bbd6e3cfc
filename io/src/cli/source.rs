//! Opens what a command reads: a file, a pipe, a serial port or what the user types.

use std::{
    io::{self, Seek},
    path::Path,
    sync::Arc,
};

use super::watch::Watch;
use crate::table::{Error, ErrorKind, Input};

/// What the flags say of an input that is a serial port.
#[derive(Clone, Copy, Default)]
pub struct PortFlags {
    pub baud: Option<u32>,
    /// The user counts the lines, so none may be dropped unasked.
    pub keeps_first_line: bool,
}

/// `-` is stdin.
pub fn open(path: &Path, flags: PortFlags, watch: &Arc<Watch>) -> Result<Input<'static>, Error> {
    if path != Path::new("-") {
        return open_named(path, flags, watch);
    }
    let plain = || Ok(redirected_file().unwrap_or_else(Input::stdin));
    let mut input = or_plain("stdin", live(None, flags, watch), flags.baud, plain)?;
    if !watch.has_port() {
        input.is_ready = stdin_has_bytes;
    }
    Ok(input)
}

pub fn open_named(
    path: &Path,
    flags: PortFlags,
    watch: &Arc<Watch>,
) -> Result<Input<'static>, Error> {
    let name = path.display().to_string();
    or_plain(&name, live(Some(path), flags, watch), flags.baud, || {
        Input::path(path)
    })
}

/// Stdin as a file, if it is the whole of one, as after `<`.
fn redirected_file() -> Option<Input<'static>> {
    let mut file = same_file::Handle::stdin()
        .ok()?
        .as_file()
        .try_clone()
        .ok()?;
    let about = file.metadata().ok().filter(|about| about.is_file())?;
    (file.stream_position().ok()? == 0).then(|| Input::file("stdin".to_owned(), file, about.len()))
}

type Bytes = Box<dyn io::Read + Send>;

fn or_plain(
    name: &str,
    live: io::Result<Option<Bytes>>,
    baud: Option<u32>,
    plain: impl FnOnce() -> Result<Input<'static>, Error>,
) -> Result<Input<'static>, Error> {
    match live.map_err(|error| Error::io(&error).in_file(name))? {
        Some(bytes) => Ok(Input::reader(name, bytes)),
        None if baud.is_none() => plain(),
        None => {
            let message = "--baud is for a serial port, and this is none";
            Err(Error::new(ErrorKind::InvalidOption, message).in_file(name))
        }
    }
}

/// The bytes of a port, or of a pipe or of typing that is to be recorded. No `path` is stdin.
#[cfg(unix)]
fn live(path: Option<&Path>, flags: PortFlags, watch: &Arc<Watch>) -> io::Result<Option<Bytes>> {
    use std::{
        fs::{self, File},
        os::{fd::AsFd, unix::fs::FileTypeExt},
        sync::atomic::Ordering::SeqCst,
    };

    use super::{live::Live, port};
    use crate::output::{defer_signals, is_pipe};

    let stdin = || io::stdin().as_fd().try_clone_to_owned().map(File::from);
    let about = path.map_or_else(|| stdin()?.metadata(), fs::metadata)?;
    let (records, baud, mut is_joined) = (watch.wants_recording.load(SeqCst), flags.baud, false);
    let (file, port_name) = if about.file_type().is_char_device() {
        let device = path.map_or_else(stdin, port::open)?;
        if port::is_port(&device, baud.is_some()) {
            is_joined = port::set_up(&device, baud)?;
            watch.has_port.store(true, SeqCst);
            let name = path.unwrap_or(Path::new("stdin")).display().to_string();
            (device, Some(name))
        } else if records && baud.is_none() && io::IsTerminal::is_terminal(&device) {
            (device, None)
        } else {
            return Ok(None);
        }
    } else if records && baud.is_none() && is_pipe(&about) {
        (path.map_or_else(stdin, File::open)?, None)
    } else {
        return Ok(None);
    };
    let alarm = records.then(defer_signals).transpose()?;
    watch.is_recording.store(records, SeqCst);
    let mut live = Live::new(file, port_name, alarm, watch.clone());
    live.doubts_first_line = is_joined && !flags.keeps_first_line;
    Ok(Some(Box::new(live)))
}

/// Elsewhere a port is read as it has been set up.
#[cfg(not(unix))]
fn live(_: Option<&Path>, flags: PortFlags, _: &Arc<Watch>) -> io::Result<Option<Bytes>> {
    flags.baud.map_or(Ok(None), |_| {
        Err(io::Error::other(
            "--baud works only on Unix; mode sets a port's speed",
        ))
    })
}

/// Where the system cannot tell, a pipe is read on one thread.
fn stdin_has_bytes() -> bool {
    #[cfg(unix)]
    return rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|count| count > 0);
    #[cfg(not(unix))]
    false
}

//! Opens what a command reads: a file, a pipe, a serial port or what the user types.

use std::{
    io::{self, Seek},
    path::Path,
};

use super::watch;
use crate::table::{Error, ErrorKind, Input};
use crate::text::regular_size;

/// How an input is read if it is a serial port or a pipe.
#[derive(Clone, Copy, Default)]
pub struct PortFlags {
    pub baud: Option<u32>,
    /// The user counts the lines, so none may be dropped unasked.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix knows a port"))]
    pub keeps_first_line: bool,
    /// A request to stop ends the input, and not the program.
    pub records: bool,
}

/// No `path` is stdin.
pub fn open(path: Option<&Path>, flags: PortFlags) -> Result<Input<'static>, Error> {
    let name = path.unwrap_or(Path::new("stdin")).display().to_string();
    let live = live(path, &name, flags).map_err(|error| Error::io(&error).in_file(&name))?;
    let mut input = match (live, path) {
        (Some(bytes), _) => Input::reader(&name, bytes),
        _ if flags.baud.is_some() => {
            let message = "--baud is for a serial port, and this is none";
            return Err(Error::new(ErrorKind::InvalidOption, message).in_file(&name));
        }
        (None, Some(path)) => Input::path(path)?,
        (None, None) => redirected_file().unwrap_or_else(Input::stdin),
    };
    if path.is_none() && !watch::has_port() {
        input.is_ready = stdin_has_bytes;
    }
    Ok(input)
}

/// Stdin as a file, if it is the whole of one, as after `<`.
fn redirected_file() -> Option<Input<'static>> {
    let stdin = same_file::Handle::stdin().ok()?;
    let mut file = stdin.as_file().try_clone().ok()?;
    let size = regular_size(&file).ok()??;
    (file.stream_position().ok()? == 0).then(|| Input::file("stdin".to_owned(), file, size))
}

type Bytes = Box<dyn io::Read + Send>;

/// The bytes of a port, or of a pipe or of typing that is to be recorded.
#[cfg(unix)]
fn live(path: Option<&Path>, name: &str, flags: PortFlags) -> io::Result<Option<Bytes>> {
    use std::{
        fs::{self, File},
        io::IsTerminal,
        os::{fd::AsFd, unix::fs::FileTypeExt},
        sync::atomic::Ordering::SeqCst,
    };

    use super::{live::Live, port};
    use crate::output::{defer_signals, is_pipe};

    let stdin = || io::stdin().as_fd().try_clone_to_owned().map(File::from);
    let about = path.map_or_else(|| stdin()?.metadata(), fs::metadata)?;
    let (records, has_baud) = (flags.records, flags.baud.is_some());
    let file = if about.file_type().is_char_device() {
        path.map_or_else(stdin, port::open)?
    } else if records && !has_baud && is_pipe(&about) {
        path.map_or_else(stdin, File::open)?
    } else {
        return Ok(None);
    };
    let is_port = port::is_port(&file, has_baud);
    let is_recorded = records && !has_baud && (is_pipe(&about) || file.is_terminal());
    if !is_port && !is_recorded {
        return Ok(None);
    }
    let was_sending = is_port && port::set_up(&file, flags.baud)?;
    let alarm = records.then(defer_signals).transpose()?;
    watch::HAS_PORT.fetch_or(is_port, SeqCst);
    watch::IS_RECORDING.store(records, SeqCst);
    let mut live = Live::new(file, is_port.then(|| name.to_owned()), alarm);
    live.doubts_first_line = was_sending && !flags.keeps_first_line;
    Ok(Some(Box::new(live)))
}

/// Elsewhere a port is read as it has been set up.
#[cfg(not(unix))]
fn live(_: Option<&Path>, _: &str, flags: PortFlags) -> io::Result<Option<Bytes>> {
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

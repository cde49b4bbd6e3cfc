//! Tells a serial port from the user's terminal, and sets it up for data.
//!
//! The `serialport` crate would overwrite the speed, the parity and the stop bits that it finds.

use std::{
    fs::File,
    io::{self, IsTerminal},
    path::Path,
    thread,
    time::Duration,
};

use rustix::{
    fs::{FlockOperation, Mode, OFlags, fcntl_getfl, fcntl_setfl, flock, fstat},
    io::{Errno, ioctl_fionread},
    termios::{
        ControlModes, InputModes, LocalModes, OptionalActions, ioctl_tiocexcl, tcgetattr,
        tcgetpgrp, tcsetattr,
    },
};

use crate::output::restore_at_end;

/// A device in the middle of a line sends its next byte within this time, also through a USB
/// adapter, which holds bytes back for up to 16 ms.
const LISTENING: Duration = Duration::from_millis(20);

fn in_use(error: Errno) -> io::Error {
    match error {
        Errno::BUSY | Errno::WOULDBLOCK => {
            io::Error::other("the port is in use by another program")
        }
        _ => error.into(),
    }
}

/// Opens a device without waiting for a carrier, and without becoming its session.
pub fn open(path: &Path) -> io::Result<File> {
    let flags = OFlags::RDONLY | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let device = rustix::fs::open(path, flags, Mode::empty()).map_err(in_use)?;
    fcntl_setfl(&device, OFlags::empty())?;
    Ok(device.into())
}

/// Whether `device` is a terminal at which nobody is typing.
pub fn is_port(device: &File, has_baud: bool) -> bool {
    let Ok(settings) = tcgetattr(device) else {
        return false;
    };
    let is_controlling = tcgetpgrp(device).is_ok();
    let shows_messages = io::stderr().is_terminal()
        && (fstat(device).ok().zip(fstat(io::stderr()).ok()))
            .is_some_and(|(device, stderr)| device.st_rdev == stderr.st_rdev);
    // That is how a session hands down its terminal, while `<` opens only for reading.
    let is_handed_down = fcntl_getfl(device).is_ok_and(|flags| flags.contains(OFlags::RDWR))
        && settings.local_modes.contains(LocalModes::ICANON);
    !is_controlling && !shows_messages && (has_baud || !is_handed_down)
}

/// Takes a port for this program alone, as two readers would each get some of its bytes. It then has
/// no echo, no translation, and reads that wait for a byte. The framing stays as it is.
///
/// Says whether the device was sending at that moment.
pub fn set_up(port: &File, baud: Option<u32>) -> io::Result<bool> {
    // The lock keeps out root too, and the flag those programs that do not ask for the lock.
    flock(port, FlockOperation::NonBlockingLockExclusive).map_err(in_use)?;
    let found = tcgetattr(port)?;
    restore_at_end(port.try_clone()?, found.clone());
    ioctl_tiocexcl(port)?;

    let mut settings = found.clone();
    settings.make_raw();
    settings.control_modes = found.control_modes | ControlModes::CREAD | ControlModes::CLOCAL;
    // A damaged byte must leave a trace, and not vanish from its number.
    settings.input_modes = settings.input_modes & !InputModes::IGNPAR | InputModes::INPCK;
    if let Some(baud) = baud {
        settings.set_speed(baud)?;
    }
    // The line editing goes last, so a port that is raw is ready for the first line.
    let waiting = ioctl_fionread(port)?;
    let mut listening = settings.clone();
    listening.local_modes |= found.local_modes & LocalModes::ICANON;
    tcsetattr(port, OptionalActions::Now, &listening)?;
    thread::sleep(LISTENING);
    tcsetattr(port, OptionalActions::Now, &settings)?;
    let is_sending = ioctl_fionread(port)? > waiting;
    // A driver takes the nearest speed that it has, and says nothing. A few percent do no harm.
    let speed = tcgetattr(port)?.output_speed();
    match baud {
        Some(baud) if speed.abs_diff(baud) > baud / 32 => Err(io::Error::other(format!(
            "the port cannot run at {baud} baud, and chose {speed}"
        ))),
        _ => Ok(is_sending),
    }
}

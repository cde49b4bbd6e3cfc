//! Tells a serial port from the user's terminal, and sets it up for data.
//!
//! The `serialport` crate would overwrite the speed, the parity and the stop bits that it finds.

use std::{
    fs::File,
    io::{self, IsTerminal},
    path::Path,
};

use rustix::{
    fs::{Mode, OFlags, fcntl_getfl, fcntl_setfl, fstat},
    termios::{ControlModes, LocalModes, OptionalActions, tcgetattr, tcgetpgrp, tcsetattr},
};

/// Opens a device without waiting for a carrier, and without becoming its session.
pub fn open(path: &Path) -> io::Result<File> {
    let flags = OFlags::RDONLY | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let device = rustix::fs::open(path, flags, Mode::empty())?;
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

/// No echo, no translation, and reads that wait for a byte. The framing stays as it is.
pub fn set_up(port: &File, baud: Option<u32>) -> io::Result<()> {
    let mut settings = tcgetattr(port)?;
    let framing = settings.control_modes;
    settings.make_raw();
    settings.control_modes = framing | ControlModes::CREAD | ControlModes::CLOCAL;
    if let Some(baud) = baud {
        settings.set_speed(baud)?;
    }
    tcsetattr(port, OptionalActions::Now, &settings)?;
    // A driver takes the nearest speed that it has, and says nothing. A few percent do no harm.
    let speed = tcgetattr(port)?.output_speed();
    match baud {
        Some(baud) if speed.abs_diff(baud) > baud / 32 => Err(io::Error::other(format!(
            "the port cannot run at {baud} baud, and chose {speed}"
        ))),
        _ => Ok(()),
    }
}

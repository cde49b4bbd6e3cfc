//! A pseudo-terminal, which stands in for a screen, a keyboard or a serial port.

use std::{fs::File, io::Write};

use rustix::{
    fs::{Mode, OFlags},
    io::{FdFlags, fcntl_setfd},
    pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt},
};

pub struct Pty {
    /// The end at which the person or the device is.
    pub master: File,
    /// The path of the end that programs open.
    pub name: String,
}

impl Pty {
    pub fn new() -> Self {
        // A child of another test must not keep it open.
        #[cfg(target_os = "linux")]
        let private = OpenptFlags::CLOEXEC;
        #[cfg(not(target_os = "linux"))]
        let private = OpenptFlags::empty();
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | private).unwrap();
        fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let master = master.into();
        Self { master, name }
    }

    pub fn open(&self, access: OFlags) -> File {
        let flags = access | OFlags::NOCTTY | OFlags::CLOEXEC;
        rustix::fs::open(&self.name, flags, Mode::empty())
            .unwrap()
            .into()
    }

    pub fn send(&self, text: &str) {
        (&self.master).write_all(text.as_bytes()).unwrap();
    }
}

//! The two ways in which a program ends without unwinding: a signal, and a failed allocation.
//! Either removes the draft first, and gives any ports back as they were.
//!
//! Safe Rust has no hook for the second, and a thread that waits for the first could not start
//! everywhere. Nothing that runs in either may allocate or wait for a lock.
#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    ffi::CString,
    io::{self, Write},
    path::Path,
    sync::RwLock,
};

#[cfg(unix)]
pub use {
    ports::{restore_at_end, restore_ports},
    signals::{defer_signals, deferred_signal, die_of},
};

static DRAFT: RwLock<Option<CString>> = RwLock::new(None);

/// Names the one file that a sudden end removes.
pub fn remove_on_sudden_end(draft: Option<&Path>) {
    let name = draft.and_then(|path| CString::new(path.as_os_str().as_encoded_bytes()).ok());
    if let Ok(mut slot) = DRAFT.write() {
        *slot = name;
    }
    #[cfg(unix)]
    if draft.is_some() {
        signals::catch();
    }
}

fn clean_up() {
    #[cfg(unix)]
    restore_ports();
    if let Ok(Some(name)) = DRAFT.try_read().as_deref() {
        #[cfg(unix)]
        let _ = rustix::fs::unlink(name.as_c_str());
        #[cfg(not(unix))]
        let _ = name.to_str().map(std::fs::remove_file);
    }
}

/// The system's allocator, except that a refusal is an error with status 1 instead of an abort.
pub struct Allocator;

// SAFETY: each call is passed on unchanged to `System`, and none unwinds.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is that of `System`.
        granted(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above, and every block came from `System`.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above, and every block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        out_of_memory();
    }
    block
}

#[cold]
fn out_of_memory() -> ! {
    clean_up();
    // Stderr has no buffer. Its lock is never given back, so that only one thread speaks.
    let mut stderr = io::stderr().lock();
    let _ = stderr.write_all(b"error: out of memory\n");
    // Unlike the usual `exit`, this runs nothing that might allocate.
    #[cfg(unix)]
    signal_hook::low_level::exit(1);
    #[cfg(not(unix))]
    std::process::exit(1)
}

#[cfg(unix)]
mod ports {
    use std::{fs::File, sync::RwLock};

    use rustix::{
        fs::{FlockOperation, flock},
        termios::{OptionalActions, Termios, ioctl_tiocnxcl, tcsetattr},
    };

    static PORTS: RwLock<Vec<(File, Termios)>> = RwLock::new(Vec::new());

    /// Keeps the `settings` that a port had, for however the program ends.
    pub fn restore_at_end(port: File, settings: Termios) {
        if let Ok(mut ports) = PORTS.write() {
            ports.push((port, settings));
        }
        super::signals::catch();
    }

    /// A port that has gone away needs nothing, so failures are ignored.
    pub fn restore_ports() {
        for (port, settings) in PORTS.try_read().iter().flat_map(|ports| ports.iter()) {
            let _ = tcsetattr(port, OptionalActions::Now, settings);
            let _ = ioctl_tiocnxcl(port);
            let _ = flock(port, FlockOperation::Unlock);
        }
    }
}

#[cfg(unix)]
mod signals {
    use std::{
        ffi::c_int,
        io::{self, PipeReader, PipeWriter},
        mem, ptr,
        sync::{
            Once, OnceLock,
            atomic::{AtomicI32, Ordering::SeqCst},
        },
    };

    use signal_hook::{consts::signal::*, low_level};

    /// These ask a program to stop. The others leave it no choice.
    const REQUESTS: [c_int; 3] = [SIGINT, SIGTERM, SIGHUP];
    const FATAL: [c_int; 11] = [
        SIGQUIT, SIGABRT, SIGXCPU, SIGXFSZ, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGSYS,
        SIGTRAP,
    ];

    static ALARM: OnceLock<(PipeReader, PipeWriter)> = OnceLock::new();
    static DEFERRED: AtomicI32 = AtomicI32::new(0);

    pub(super) fn catch() {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| {
            let all = REQUESTS.into_iter().chain(FATAL);
            #[cfg(target_os = "linux")]
            let all = all
                .chain([SIGIO, libc::SIGPWR])
                .chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
            for signal in all.filter(|&signal| !is_ignored(signal)) {
                // SAFETY: `handle` neither allocates, waits for a lock nor panics.
                let _ = unsafe { low_level::register(signal, move || handle(signal)) };
            }
        });
    }

    /// What `nohup` or a shell has chosen to ignore stays ignored.
    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    }

    fn handle(signal: c_int) {
        // The write then fails, and a recording ends in good order.
        if signal == SIGXFSZ && ALARM.get().is_some() {
            return;
        }
        let Some((_, alarm)) = ALARM.get().filter(|_| REQUESTS.contains(&signal)) else {
            super::clean_up();
            die_of(signal);
        };
        // One byte always fits. A repeat changes nothing, since `timeout` sends each signal twice.
        if DEFERRED.compare_exchange(0, signal, SeqCst, SeqCst).is_ok() {
            let _ = rustix::io::write(alarm, b"!");
        }
    }

    /// From now on a request to stop only makes the returned pipe readable.
    pub fn defer_signals() -> io::Result<&'static PipeReader> {
        let pipe = io::pipe()?;
        catch();
        Ok(&ALARM.get_or_init(|| pipe).0)
    }

    pub fn deferred_signal() -> Option<c_int> {
        Some(DEFERRED.load(SeqCst)).filter(|&signal| signal != 0)
    }

    /// Ends as if `signal` had never been caught, which a shell needs to see to stop its script.
    pub fn die_of(signal: c_int) -> ! {
        let _ = low_level::emulate_default_handler(signal);
        low_level::exit(128 + signal)
    }
}

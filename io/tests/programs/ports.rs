//! Serial ports, and the terminal at which the user types.

use std::{
    fs::{self, File},
    os::unix::process::ExitStatusExt,
    process::Child,
    thread,
    time::Duration,
};

use rustix::{
    fs::OFlags,
    io::ioctl_fionread,
    process::Signal,
    termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr},
};

use crate::folder::{Folder, REQUESTS_TO_STOP, end_of, send, wait_until};
use crate::pty::Pty;
use crate::run::{Live, WINSOR, command, winsor};

const ROLL: &str = "roll -c v -w 2 -s sum";

fn is_raw(port: &File) -> bool {
    let modes = tcgetattr(port).unwrap().local_modes;
    !modes.intersects(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
}

#[test]
fn a_port_is_raw_silent_and_at_its_speed() {
    let device = Pty::new();
    let port = device.open(OFlags::RDONLY);
    let mut roll = Live::start(command(
        WINSOR,
        &format!("{ROLL} {} --baud 19200", device.name),
    ));
    wait_until(|| is_raw(&port));
    assert_eq!(tcgetattr(&port).unwrap().input_speed(), 19200);
    device.send("v\r\n1\r\n2\r\n3\r\n");
    roll.answers("", &["v,v_sum", "1,", "2,3", "3,5"]);
    assert_eq!(ioctl_fionread(&device.master), Ok(0));
    drop(device);
    roll.fails();
}

#[test]
fn a_port_that_was_left_to_return_at_once_outlasts_pauses() {
    for is_stdin in [false, true] {
        let (device, folder) = (Pty::new(), Folder::new());
        let port = device.open(OFlags::RDONLY);
        let mut settings = tcgetattr(&port).unwrap();
        settings.make_raw();
        settings.set_speed(4800).unwrap();
        settings.special_codes[SpecialCodeIndex::VMIN] = 0;
        tcsetattr(&port, OptionalActions::Now, &settings).unwrap();
        let name = if is_stdin { "-" } else { &device.name };
        let mut roll = folder.winsor(&format!("{ROLL} {name} -o log.csv"));
        let roll = roll.stdin(port.try_clone().unwrap()).spawn().unwrap();
        for text in ["v\n1\n", "2", "0\n"] {
            thread::sleep(Duration::from_millis(200));
            device.send(text);
        }
        folder.wait_for("v,v_sum\n1,\n20,21\n");
        assert_eq!(tcgetattr(&port).unwrap().input_speed(), 4800);
        send(&roll, Signal::TERM);
        end_of(roll);
    }
}

/// Records two rows over an older log, and leaves the device in the middle of a third.
fn record(device: &Pty, folder: &Folder) -> Child {
    fs::write(folder.path("log.csv"), "old").unwrap();
    let port = device.open(OFlags::RDONLY);
    let mut roll = folder.winsor(&format!("{ROLL} {} -o log.csv", device.name));
    let roll = roll.spawn().unwrap();
    wait_until(|| is_raw(&port));
    device.send("v\n1\n2\n12");
    folder.wait_for("v,v_sum\n1,\n2,3\n");
    roll
}

#[test]
fn a_signal_ends_a_recording_with_its_whole_rows() {
    for signal in REQUESTS_TO_STOP {
        let (device, folder) = (Pty::new(), Folder::new());
        let roll = record(&device, &folder);
        send(&roll, signal);
        assert_eq!(end_of(roll).0.signal(), Some(signal.as_raw()));
        assert_eq!(folder.read("log.csv"), "v,v_sum\n1,\n2,3\n");
        assert_eq!(folder.names(), ["log.csv"]);
    }
}

#[test]
fn a_lost_device_is_an_error_that_keeps_the_rows() {
    let (device, folder) = (Pty::new(), Folder::new());
    let roll = record(&device, &folder);
    drop(device);
    end_of(roll).1.fails(1, "the device went away");
    assert_eq!(folder.read("log.csv"), "v,v_sum\n1,\n2,3\n");
    assert_eq!(folder.names(), ["log.csv"]);
}

#[test]
fn a_garbled_reading_loses_neither_the_rows_nor_the_old_file() {
    let (device, folder) = (Pty::new(), Folder::new());
    let roll = record(&device, &folder);
    device.send("?x\n");
    end_of(roll).1.fails(1, "line 4").says("log.new.csv");
    assert_eq!(folder.read("log.new.csv"), "v,v_sum\n1,\n2,3\n");
    assert_eq!(folder.read("log.csv"), "old");
}

#[test]
fn baud_needs_a_port() {
    let folder = Folder::with("v\n1\n");
    for arguments in [
        "stats in.csv",
        "clip --cut n0 /dev/null",
        "judge -o out.csv",
    ] {
        let line = format!(r#""$0" {arguments} --baud 9600"#);
        folder.shell(&line).fails(2, "--baud is for a serial port");
    }
    assert_eq!(folder.names(), ["in.csv"]);
    winsor("stats --baud 0", "").fails(2, "invalid value");
}

#[test]
#[cfg(target_os = "linux")]
fn a_port_does_not_become_the_controlling_terminal() {
    let device = Pty::new();
    let port = device.open(OFlags::RDONLY);
    let mut session = command("setsid", "--wait");
    session.arg(WINSOR).args(ROLL.split(' ')).arg(&device.name);
    let roll = Live::start(session);
    wait_until(|| is_raw(&port));
    assert!(rustix::termios::tcgetsid(&device.master).is_err());
    drop(device);
    roll.fails();
}

#[test]
#[cfg(target_os = "linux")]
fn typing_ends_with_ctrl_d_or_ctrl_c() {
    let keys = [("\x04", None), ("\x03", Some(Signal::INT.as_raw()))];
    for ((key, signal), name) in keys.into_iter().flat_map(|k| [(k, "-"), (k, "/dev/tty")]) {
        let (keyboard, folder) = (Pty::new(), Folder::new());
        let terminal = keyboard.open(OFlags::RDWR);
        let winsor = folder.winsor(&format!("{ROLL} {name} -o log.csv"));
        let mut session = command("setsid", "--ctty");
        session.arg(WINSOR).args(winsor.get_args());
        session.current_dir(&folder.0);
        let roll = session
            .stdin(terminal.try_clone().unwrap())
            .spawn()
            .unwrap();
        keyboard.send("v\r1\r9\x7f2\r");
        folder.wait_for("v,v_sum\n1,\n2,3\n");
        assert!(!is_raw(&terminal));
        keyboard.send(key);
        let (status, _) = end_of(roll);
        assert_eq!(
            (status.signal(), status.success()),
            (signal, signal.is_none())
        );
        assert_eq!(folder.read("log.csv"), "v,v_sum\n1,\n2,3\n");
    }
}

#[test]
fn a_port_has_one_reader_and_gets_its_settings_back() {
    for signal in [Signal::TERM, Signal::USR1] {
        let (device, folder) = (Pty::new(), Folder::new());
        let port = device.open(OFlags::RDONLY);
        let speed = tcgetattr(&port).unwrap().input_speed();
        let job = format!("{ROLL} {} --baud 1200", device.name);
        let first = folder.winsor(&job).spawn().unwrap();
        wait_until(|| is_raw(&port));
        winsor(&job, "").fails(1, "in use by another program");
        assert!(is_raw(&port));
        send(&first, signal);
        end_of(first);
        assert!(!is_raw(&port) && tcgetattr(&port).unwrap().input_speed() == speed);

        let second = folder.winsor(&job).spawn().unwrap();
        wait_until(|| is_raw(&port));
        device.send("v\n1\n1O.5\n");
        end_of(second).1.fails(1, "1O.5");
        assert!(!is_raw(&port));
    }
}

#[test]
fn a_damaged_byte_is_a_bad_cell() {
    let (device, folder) = (Pty::new(), Folder::new());
    let roll = record(&device, &folder);
    device.send("\n\x001.7\n");
    end_of(roll).1.fails(1, "line 5, column v: \"?1.7\"");
}

#[test]
fn a_recording_with_hampel_needs_its_least_scale_at_once() {
    let (device, folder) = (Pty::new(), Folder::new());
    for input in [&*device.name, "-o log.csv"] {
        let roll = folder
            .winsor(&format!("roll -w 5 -s hampel:3 {input}"))
            .spawn()
            .unwrap();
        end_of(roll).1.fails(2, "--min-scale");
        assert!(folder.names().is_empty());
    }
}

#[test]
fn the_end_of_a_line_that_was_under_way_is_no_reading() {
    let (device, folder) = (Pty::new(), Folder::new());
    let port = device.open(OFlags::RDONLY);
    let job = format!("roll -c 1 -w 1 -s n {} -o log.csv", device.name);
    let roll = folder.winsor(&job).spawn().unwrap();
    wait_until(|| {
        device.send("1");
        is_raw(&port)
    });
    device.send(".5\n21.5\n");
    folder.wait_for("\n21.5,1\n");
    send(&roll, Signal::TERM);
    end_of(roll).1.says("may have lost its start");
}

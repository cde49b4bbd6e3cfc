//! Standard error: notes, warnings and the progress bar.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    path::Path,
    sync::LazyLock,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{failure, source, source::PortFlags, watch};
use crate::output::escaped;
use crate::table::{self, Input, Note};
use crate::text::quoted;

/// A read is long once it has taken this much time, and is more than a serial port's trickle.
const LONG_TIME: Duration = Duration::from_millis(500);
const LONG_BYTES: u64 = 1 << 20;

static BAR: LazyLock<ProgressBar> = LazyLock::new(ProgressBar::hidden);

/// Opens a file, a port, or stdin for `-`. If `watched`, a long read gets a progress bar.
pub fn open(path: &Path, flags: PortFlags, watched: bool) -> Result<Input<'static>, table::Error> {
    let path = Some(path).filter(|path| *path != Path::new("-"));
    let input = source::open(path, flags)?;
    if path.is_none() && io::stdin().is_terminal() && !watch::has_port() {
        note("no file was named, so the input is what you type; Ctrl-D ends it");
    }
    if !(watched && io::stderr().is_terminal()) {
        return Ok(input);
    }
    let (bar, name, mut is_shown) = (&*BAR, input.name().to_owned(), false);
    Ok(input.on_progress(move |read, total| {
        bar.set_position(read);
        if !is_shown && read > LONG_BYTES && bar.elapsed() > LONG_TIME {
            is_shown = true;
            show(bar, &name, total);
        }
    }))
}

/// Takes the bar away, before results go to the same terminal.
pub fn end_progress() {
    BAR.finish_and_clear();
}

pub fn note(text: impl Display) {
    say("note", &text);
}

pub fn warn(text: impl Display) {
    say("warning", &text);
}

pub fn pass_on(notes: &[Note]) {
    for note in notes {
        say(if note.is_warning() { "warning" } else { "note" }, note);
    }
}

fn say(label: &str, text: &dyn Display) {
    BAR.suspend(|| failure::say(label, text));
}

fn show(bar: &ProgressBar, name: &str, total: Option<u64>) {
    let template = match total {
        Some(total) => {
            bar.set_length(total);
            "{msg} [{wide_bar}] {decimal_bytes} of {decimal_total_bytes}, {eta} left"
        }
        None => "{msg} {decimal_bytes} read in {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    bar.set_style(style.progress_chars("=> "));
    bar.set_message(escaped(name).into_owned());
    bar.set_draw_target(ProgressDrawTarget::stderr());
}

/// Names a column, and its group if that has a `key`.
pub fn place<'a>(column: &str, key: impl IntoIterator<Item = &'a str>) -> String {
    let key: Vec<_> = key.into_iter().map(quoted).collect();
    let of = if key.is_empty() { "" } else { " of group " };
    format!("column {}{of}{}", quoted(column), key.join(", "))
}

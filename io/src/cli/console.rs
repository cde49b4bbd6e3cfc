//! Standard error: notes, warnings and the progress bar.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::InputFlags;
use super::{failure::say, source, watch::Watch};
use crate::output::escaped;
use crate::table::{self, Input, Note};
use crate::text::quoted;

/// A read is long once it has taken this much time, and is more than a serial port's trickle.
const LONG_TIME: Duration = Duration::from_millis(500);
const LONG_BYTES: u64 = 1 << 20;

pub struct Console {
    bar: ProgressBar,
    pub watch: Arc<Watch>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            bar: ProgressBar::hidden(),
            watch: Arc::default(),
        }
    }

    /// Opens a file, a port, or stdin for `-`. If `watched`, a long read gets a progress bar.
    pub fn open(
        &self,
        path: &Path,
        flags: &InputFlags,
        watched: bool,
    ) -> Result<Input<'static>, table::Error> {
        let input = source::open(path, flags.port(), &self.watch)?;
        if path == Path::new("-") && io::stdin().is_terminal() && !self.watch.has_port() {
            self.note("no file was named, so the input is what you type; Ctrl-D ends it");
        }
        if !(watched && io::stderr().is_terminal()) {
            return Ok(input);
        }
        let (bar, name) = (self.bar.clone(), escaped(input.name()).into_owned());
        let mut is_shown = false;
        Ok(input.on_progress(move |read, total| {
            bar.set_position(read);
            if !is_shown && read > LONG_BYTES && bar.elapsed() > LONG_TIME {
                is_shown = true;
                show(&bar, &name, total);
            }
        }))
    }

    /// Takes the bar away, before results go to the same terminal.
    pub fn end_progress(&self) {
        self.bar.finish_and_clear();
    }

    pub fn note(&self, text: impl Display) {
        self.say("note", &text);
    }

    pub fn warn(&self, text: impl Display) {
        self.say("warning", &text);
    }

    pub fn pass_on(&self, notes: &[Note]) {
        for note in notes {
            self.say(if note.is_warning() { "warning" } else { "note" }, note);
        }
    }

    fn say(&self, label: &str, text: &dyn Display) {
        self.bar.suspend(|| say(label, text));
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.end_progress();
    }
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

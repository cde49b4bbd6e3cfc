//! Writes a table of results, with one row for each group and column.

use super::{Failure, console};
use crate::group::Gathered;
use crate::output::{Format, Layout, Sink, Target, fitted};
use winsor_engine::Value;

/// The group and the column of a row.
pub type Place = (usize, usize);

pub struct SummaryWriter<'a> {
    pub sink: Sink,
    layout: &'a Layout,
    /// That of the terminal, if the table must fit one.
    width: Option<usize>,
}

impl<'a> SummaryWriter<'a> {
    pub fn new(target: Target, layout: &'a Layout) -> Result<Self, Failure> {
        let may_round = target.format == Format::Table && target.decimals.is_none();
        let width = target.screen_width.filter(|_| may_round);
        let sink = match width {
            Some(_) => Sink::bare(target),
            None => Sink::new(target, layout)?,
        };
        Ok(Self {
            sink,
            layout,
            width,
        })
    }

    /// Whether all the rows must wait for [`finish`](Self::finish), to be fitted together.
    pub fn holds_rows(&self) -> bool {
        self.width.is_some()
    }

    /// Writes the rows that were `held` back, and ends the output.
    pub fn finish(
        mut self,
        gathered: &Gathered,
        held: Vec<(Place, Vec<Value>)>,
    ) -> Result<(), Failure> {
        let mut has_rounded = false;
        if let Some(width) = self.width {
            let labels = |(group, nth)| gathered.labels(group, nth).map(str::to_owned).collect();
            let rows = held.into_iter().map(|(at, values)| (labels(at), values));
            let text;
            (text, has_rounded) = fitted(self.layout, &Vec::from_iter(rows), width);
            self.sink.write(&text)?;
        } else {
            let mut text = Vec::new();
            for (place, values) in held {
                text.clear();
                render(self.layout, gathered, place, &values, &mut text);
                self.sink.write(&text)?;
            }
        }
        self.sink.finish()?;
        if has_rounded {
            console::note("rounded to fit the terminal; --decimals N or --format csv shows more");
        }
        Ok(())
    }
}

pub fn render(
    layout: &Layout,
    gathered: &Gathered,
    at: Place,
    values: &[Value],
    out: &mut Vec<u8>,
) {
    let mut line = layout.labelled(out, gathered.labels(at.0, at.1));
    line.results(values);
    line.end();
}

/// Names a row in a message.
pub fn place_name(gathered: &Gathered, (group, nth): Place) -> String {
    console::place(&gathered.value_names[nth], gathered.key(group))
}

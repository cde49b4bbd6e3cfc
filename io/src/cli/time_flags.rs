//! The flags of time, counts and weights. Their doc comments are the `--help` text.

use std::fmt::Display;

use clap::Args;
use winsor_core::Method;

use super::Failure;
use crate::table::Selection;
use crate::text::TimeRequest;
use crate::time::{Every, Length, TimeFormat, Zone};
use winsor_engine::Weighing;

#[derive(Args)]
#[command(next_help_heading = "Time")]
pub struct TimeFlags {
    /// The column of times; if it repeats, the cells are joined by a space
    #[arg(long, value_name = "COL")]
    time: Vec<String>,
    /// A strftime pattern such as '%d/%m/%y %H:%M', unix, unix-ms, unix-us or unix-ns [default: ISO 8601 and other usual forms]
    #[arg(long, value_name = "FORMAT", requires = "time")]
    time_format: Option<TimeFormat>,
    /// Convert times to ZONE, such as Europe/Berlin or +01:00, and place those without an offset in it
    #[arg(
        long,
        value_name = "ZONE",
        requires = "time",
        allow_hyphen_values = true
    )]
    tz: Option<Zone>,
}

#[derive(Args)]
pub struct PeriodFlags {
    #[command(flatten)]
    time: TimeFlags,
    /// Group by period too: year, quarter, month, week, day, hour, or a part of a day such as 6h, 15min or 30s
    #[arg(long, value_name = "PERIOD", requires = "time", help_heading = "Time")]
    every: Option<Every>,
}

#[derive(Args)]
#[command(next_help_heading = "Counts and weights")]
pub struct WeightFlags {
    /// Take each row as often as the whole number in COL says
    #[arg(long, value_name = "COL", conflicts_with_all = ["weight", "time_weighted"])]
    count: Option<String>,
    /// Weigh each row by the number in COL
    #[arg(long, value_name = "COL", conflicts_with = "time_weighted")]
    weight: Option<String>,
    /// Weigh each row by the time until the next of its group
    #[arg(long, requires = "time")]
    time_weighted: bool,
    /// With --time-weighted, let no row last longer than this, such as 1h
    #[arg(long, value_name = "LENGTH", requires = "time_weighted", conflicts_with_all = ["count", "weight"])]
    max_gap: Option<Length>,
}

impl TimeFlags {
    pub fn request(&self) -> Option<TimeRequest> {
        (!self.time.is_empty()).then(|| TimeRequest {
            columns: self.time.clone(),
            format: self.time_format.clone().unwrap_or_default(),
            zone: self.tz.clone(),
            is_ordered: false,
            every: None,
            weighs: false,
            max_gap: None,
        })
    }
}

impl PeriodFlags {
    pub fn request(&self) -> Option<TimeRequest> {
        let every = self.every;
        self.time
            .request()
            .map(|time| TimeRequest { every, ..time })
    }
}

impl WeightFlags {
    pub fn has_weights(&self) -> bool {
        self.weight.is_some() || self.time_weighted
    }

    /// What the size of a bin measures.
    pub fn unit(&self) -> &'static str {
        match (self.time_weighted, &self.weight) {
            (true, _) => "seconds",
            (_, Some(_)) => "weight",
            _ => "values",
        }
    }

    /// The method of percentiles, of which weights have their own default.
    pub fn method(&self, given: Option<Method>) -> Result<Method, Failure> {
        match given {
            _ if !self.has_weights() => Ok(given.unwrap_or_default()),
            None => Ok(Method::AveragedInvertedCdf),
            Some(method) if method.check_takes_weights().is_ok() => Ok(method),
            Some(method) => Err(Self::refusal(format_args!("--method {}", method.name()))),
        }
    }

    pub fn refusal(what: impl Display) -> Failure {
        Failure::Usage(format!(
            "{what} depends on the number of values, which weights do not give; --count takes whole numbers that do"
        ))
    }

    pub fn add_to(&self, mut selection: Selection) -> Selection {
        let counts = self.count.clone().map(|column| (column, Weighing::Counts));
        selection.weight = counts.or(self
            .weight
            .clone()
            .map(|column| (column, Weighing::Weights)));
        if let Some(time) = selection.time.as_mut().filter(|_| self.time_weighted) {
            (time.weighs, time.is_ordered, time.max_gap) = (true, true, self.max_gap);
        }
        selection
    }
}

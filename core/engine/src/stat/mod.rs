//! The table of statistics: how each is spelled, what help says of it, and which call of the core
//! answers it.

mod weighted;

use std::{fmt, marker::PhantomData, str::FromStr};

use winsor_core::{
    Ascending, Cut, Error, FenceScale, Method, Prob, Statistics, convert::is_decimal,
    convert::parse_ratio, unrounded::Surd,
};

use super::{DataCut, Scaled, Value, check_winsorizes, suggest};
use crate::number::Packed;

/// What a statistic's result is, which decides its unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// A number of values.
    Count,
    /// It lies among the samples, so a picture draws it on their axis.
    Location,
    /// A distance between samples.
    Spread,
    /// The square of one.
    Variance,
    /// The total of the samples.
    Sum,
}

/// One statistic, for samples of type `T` in a source `S`.
struct Definition<T, S: ?Sized> {
    name: &'static str,
    takes: Parameter,
    /// Neighbours with the same text share a line of help.
    help: &'static str,
    /// It adds up samples, so a window should keep sums for it.
    is_summed: bool,
    /// It needs all the samples in order.
    sorts: bool,
    measure: Measure,
    evaluate: fn(&mut S, &Call<T>) -> Result<Value, Error>,
}

impl<'a, T: Scaled, S: Statistics<T> + ?Sized + 'a> Definition<T, S> {
    #[rustfmt::skip]
    const ALL: &'a [Self] = {
        use Measure::{Count, Sum, Variance};
        use Parameter::{Clamp, Cut, CutWithStandardError, Nothing, Percent, Threshold};
        const BY_METHOD: &str = "Percentiles and the interquartile range, by --method";
        const MAD: &str = "The median absolute deviation, raw and times 1.4826";
        const QN: &str = "Rousseeuw and Croux's Qn, raw and as an estimate of sd";
        const SN: &str = "Their Sn, likewise";
        &[
            Self::new("n", Nothing, "", |_, call| Ok(Value::Count(call.count))).measuring(Count),
            Self::new("missing", Nothing, "", |_, call| Ok(Value::Count(call.missing))).measuring(Count),
            Self::new("min", Nothing, "", |data, call| call.sample(data.min())).location(),
            Self::new("max", Nothing, "", |data, call| call.sample(data.max())).location(),
            Self::summed("sum", Nothing, "", |data, call| call.spread(data.sum(), 1)).measuring(Sum),
            Self::summed("mean", Nothing, "", |data, call| call.location(data.mean())).location(),
            Self::summed("sd", Nothing, "", |data, call| T::std_dev(data, call.exponent).map(Value::Float)),
            Self::new("median", Nothing, "", |data, call| call.location(data.median())).location(),
            Self::new("p", Percent, BY_METHOD,
                |data, call| call.location(data.quantile(call.with.prob, call.with.method))).location(),
            Self::new("iqr", Nothing, BY_METHOD, |data, call| call.spread(data.iqr(call.with.method), 1)),
            Self::new("mad", Nothing, MAD, |data, call| call.spread(data.mad(), 1)),
            Self::new("mad-normal", Nothing, MAD, |data, call| call.spread(data.mad_normal(), 1)),
            Self::summed("trim", Cut, "The mean without the tails",
                |data, call| call.location(data.trimmed_mean(call.cut()?))).location(),
            Self::summed("winsor", Clamp, "The mean with the tails clamped to the limits",
                winsorized_mean).location(),
            Self::summed("winsor-var", Clamp, "The variance with the tails clamped",
                |data, call| call.spread(data.winsorized_variance(call.cut()?), 2)).measuring(Variance),
            Self::summed("trim-se", CutWithStandardError, "The standard error of trim:CUT",
                |data, call| T::standard_error(data, call.cut()?, call.exponent).map(Value::Float)),
            Self::sorting("qn", Nothing, QN, |data, call| call.spread(sorted(data, &mut vec![])?.qn(), 1)),
            Self::sorting("qn-normal", Nothing, QN,
                |data, call| call.spread(sorted(data, &mut vec![])?.qn_normal(), 1)),
            Self::sorting("sn", Nothing, SN, |data, call| call.spread(sorted(data, &mut vec![])?.sn(), 1)),
            Self::sorting("sn-normal", Nothing, SN,
                |data, call| call.spread(sorted(data, &mut vec![])?.sn_normal(), 1)),
            Self::sorting("hodges-lehmann", Nothing, "The median of the means of all pairs",
                |data, call| call.location(sorted(data, &mut vec![])?.hodges_lehmann())).location(),
            Self::sorting("algorithm-a", Nothing, "The robust mean of ISO 13528, by iterated winsorizing",
                |data, call| call.surd(sorted(data, &mut vec![])?.algorithm_a())).location(),
            Self::sorting("algorithm-a-sd", Nothing, "Its robust standard deviation",
                |data, call| call.surd(sorted(data, &mut vec![])?.algorithm_a_sd())),
            // It needs a reading beside the samples, so only a window answers it.
            Self::new("hampel", Threshold, "The value, or the median if it is over 3 normal MADs away",
                |_, _| Ok(Value::None)).location(),
        ]
    };

    const fn new(
        name: &'static str,
        takes: Parameter,
        help: &'static str,
        evaluate: fn(&mut S, &Call<T>) -> Result<Value, Error>,
    ) -> Self {
        Self {
            name,
            takes,
            help,
            is_summed: false,
            sorts: false,
            measure: Measure::Spread,
            evaluate,
        }
    }

    const fn summed(
        name: &'static str,
        takes: Parameter,
        help: &'static str,
        evaluate: fn(&mut S, &Call<T>) -> Result<Value, Error>,
    ) -> Self {
        Self {
            is_summed: true,
            ..Self::new(name, takes, help, evaluate)
        }
    }

    const fn sorting(
        name: &'static str,
        takes: Parameter,
        help: &'static str,
        evaluate: fn(&mut S, &Call<T>) -> Result<Value, Error>,
    ) -> Self {
        Self {
            sorts: true,
            ..Self::new(name, takes, help, evaluate)
        }
    }

    const fn location(self) -> Self {
        self.measuring(Measure::Location)
    }

    const fn measuring(self, measure: Measure) -> Self {
        Self { measure, ..self }
    }
}

/// The type that holds the samples was chosen for them alone, and a fence may lie beyond its range.
fn winsorized_mean<T: Scaled, S: Statistics<T> + ?Sized>(
    data: &mut S,
    call: &Call<T>,
) -> Result<Value, Error> {
    match data.winsorized_mean(call.cut()?) {
        Err(Error::Overflow) => call.spread(data.wide_winsorized_mean(call.cut()?), 1),
        mean => call.location(mean),
    }
}

/// All the samples in order. Only a wide window needs `room`, for a copy.
fn sorted<'a, T: Scaled>(
    data: &'a mut (impl Statistics<T> + ?Sized),
    room: &'a mut Vec<T>,
) -> Result<impl Ascending<T>, Error> {
    data.ascending(|len| {
        room.resize(len, T::default());
        room
    })
}

/// The table, for those who need no particular type of sample.
const STATISTICS: &[Definition<i16, [i16]>] = Definition::ALL;

/// What follows the name of a statistic.
#[derive(Clone, Copy, PartialEq)]
enum Parameter {
    Nothing,
    Percent,
    Cut,
    /// A cut whose limits replace the tails.
    Clamp,
    CutWithStandardError,
    Threshold,
}

impl Parameter {
    /// An example, and what help writes.
    fn spellings(self) -> [&'static str; 2] {
        match self {
            Self::Nothing => ["", ""],
            Self::Percent => ["95", "95, p99.9"],
            Self::Cut | Self::Clamp | Self::CutWithStandardError => [":10%", ":CUT"],
            Self::Threshold => [":3", ":3"],
        }
    }
}

/// The lines of help for the statistics of a column, or for those of a window.
pub fn help(of_window: bool) -> String {
    let mut text = String::new();
    for alike in STATISTICS.chunk_by(|left, right| left.help == right.help) {
        let usage = |row: &Definition<_, _>| format!("{}{}", row.name, row.takes.spellings()[1]);
        let names: Vec<_> = alike.iter().map(usage).collect();
        if of_window || alike[0].takes != Parameter::Threshold {
            text += format!("  {:18}{}", names.join(", "), alike[0].help).trim_end();
            text.push('\n');
        }
    }
    let (aliases, names): (Vec<_>, Vec<_>) = suggest::ALIASES.into_iter().unzip();
    text + &format!(
        "  {} also work, for {}\n",
        aliases.join(", "),
        names.join(", ")
    )
}

/// A statistic with its parameters. It prints as it was spelled.
#[derive(Clone, Debug)]
pub struct Stat {
    text: String,
    /// Its place in the table.
    row: usize,
    parameters: Parameters,
}

/// Each statistic reads only those that it takes.
#[derive(Clone, Copy, Debug)]
struct Parameters {
    method: Method,
    prob: Prob,
    cut: DataCut,
    threshold: (u32, u32),
}

/// What a row of the table gets beside the samples, and its ways to put a result back in scale.
struct Call<'a, T> {
    with: &'a Parameters,
    count: u64,
    missing: u64,
    exponent: i32,
    sample: PhantomData<T>,
}

impl<T: Scaled> Call<'_, T> {
    #[inline(always)]
    fn cut(&self) -> Result<Cut, Error> {
        self.with.cut.for_samples::<T>(self.exponent)
    }

    fn sample(&self, result: Result<T, Error>) -> Result<Value, Error> {
        Ok(result?.value(self.exponent))
    }

    #[inline(always)]
    fn location(&self, result: Result<T::Location, Error>) -> Result<Value, Error> {
        Ok(T::location(result?, self.exponent))
    }

    /// For a result in the samples' unit to this `power`.
    fn spread(&self, result: Result<T::Spread, Error>, power: i32) -> Result<Value, Error> {
        Ok(T::spread(result?, power * self.exponent))
    }

    fn surd(&self, result: Result<Surd<T>, Error>) -> Result<Value, Error> {
        Ok(Value::Float(T::root(result?, self.exponent)))
    }
}

impl Stat {
    /// The statistic of a whole column or of a window.
    #[inline(always)]
    pub(super) fn evaluate<T: Scaled, S: Statistics<T> + ?Sized>(
        &self,
        samples: &mut S,
        counts: [u64; 2],
        exponent: i32,
    ) -> Result<Value, Error> {
        Value::or_none(self.ask(samples, counts, exponent))
    }

    /// The same, but where there is no result, the error says why. The `counts` are those of the
    /// samples and of the missing values.
    #[inline(always)]
    pub fn ask<T: Scaled, S: Statistics<T> + ?Sized>(
        &self,
        samples: &mut S,
        counts: [u64; 2],
        exponent: i32,
    ) -> Result<Value, Error> {
        let table: &[Definition<T, S>] = Definition::ALL;
        (table[self.row].evaluate)(samples, &self.call(counts, exponent))
    }

    #[inline(always)]
    fn call<T>(&self, [count, missing]: [u64; 2], exponent: i32) -> Call<'_, T> {
        Call {
            with: &self.parameters,
            count,
            missing,
            exponent,
            sample: PhantomData,
        }
    }

    /// The same, with percentiles found by `method`.
    pub fn with_method(mut self, method: Method) -> Self {
        self.parameters.method = method;
        self.parameters.cut.cut = self.parameters.cut.cut.with_method(method);
        self
    }

    /// The same with another `cut`, if it takes that. It still prints as it was spelled.
    pub fn with_cut(mut self, cut: Cut) -> Result<Self, <Self as FromStr>::Err> {
        match STATISTICS[self.row].takes {
            Parameter::Clamp => check_winsorizes(cut)?,
            Parameter::CutWithStandardError => cut.check_has_standard_error()?,
            _ => {}
        }
        self.parameters.cut = DataCut::new(cut, None);
        Ok(self)
    }

    /// The same, where any fences have this [least scale](DataCut::new).
    pub fn with_min_scale(mut self, min_scale: Option<Packed>) -> Self {
        self.parameters.cut = DataCut::new(self.parameters.cut.cut, min_scale);
        self
    }

    /// Its cut, if it takes one.
    pub fn cut(&self) -> Option<Cut> {
        self.data_cut().map(|cut| cut.cut)
    }

    /// Its cut with the least scale, if it takes one.
    pub fn data_cut(&self) -> Option<DataCut> {
        use Parameter::{Clamp, Cut, CutWithStandardError};
        matches!(
            STATISTICS[self.row].takes,
            Cut | Clamp | CutWithStandardError
        )
        .then_some(self.parameters.cut)
    }

    pub(super) fn percentile(&self) -> Option<(Prob, Method)> {
        let Parameters { prob, method, .. } = self.parameters;
        (STATISTICS[self.row].takes == Parameter::Percent).then_some((prob, method))
    }

    /// Whether it finds the MAD, which takes many passes over samples that cannot be reordered.
    pub fn needs_mad(&self) -> bool {
        let scale = self.cut().and_then(Cut::fence_scale);
        STATISTICS[self.row].name.starts_with("mad") || scale == Some(FenceScale::Mad)
    }

    /// Whether it has no result where the MAD is zero.
    pub fn starts_from_mad(&self) -> bool {
        STATISTICS[self.row].name.starts_with("algorithm-a")
    }

    /// Whether it counts values, and looks at none.
    pub fn is_count(&self) -> bool {
        self.measure() == Measure::Count
    }

    /// Whether it adds up samples.
    pub fn is_summed(&self) -> bool {
        STATISTICS[self.row].is_summed
    }

    pub fn is_location(&self) -> bool {
        self.measure() == Measure::Location
    }

    /// What its result is.
    pub fn measure(&self) -> Measure {
        STATISTICS[self.row].measure
    }

    /// Whether it needs all the samples in order, and so takes far longer than the others.
    pub fn sorts(&self) -> bool {
        STATISTICS[self.row].sorts
    }

    /// For a filter of spikes, its number of normal MADs as a ratio.
    #[inline]
    pub fn threshold(&self) -> Option<(u32, u32)> {
        (STATISTICS[self.row].takes == Parameter::Threshold).then_some(self.parameters.threshold)
    }
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl FromStr for Stat {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (text, lower) = (text.trim().to_owned(), text.trim().to_ascii_lowercase());
        let alias = suggest::ALIASES.iter().find(|(alias, _)| *alias == lower);
        let lower = alias.map_or(lower, |(_, name)| (*name).to_owned());
        let mut parameters = Parameters {
            method: Method::default(),
            prob: Prob::percent(0),
            cut: DataCut::new(Cut::count(0), None),
            threshold: (0, 1),
        };
        for (row, Definition { name, takes, .. }) in STATISTICS.iter().enumerate() {
            let Some(rest) = lower.strip_prefix(name) else {
                continue;
            };
            let mut cut = None;
            match (takes, rest.strip_prefix(':')) {
                (Parameter::Nothing, _) if rest.is_empty() => {}
                (Parameter::Percent, _) if is_decimal(rest) => parameters.prob = lower.parse()?,
                (Parameter::Threshold, Some(ratio)) => parameters.threshold = parse_ratio(ratio)?,
                (Parameter::Nothing | Parameter::Percent, _) | (_, None) => continue,
                (_, Some(spelling)) => cut = Some(spelling.parse()?),
            }
            let stat = Self {
                text,
                row,
                parameters,
            };
            return match cut {
                Some(cut) => stat.with_cut(cut),
                None => Ok(stat),
            };
        }
        let example = |row: &Definition<_, _>| format!("{}{}", row.name, row.takes.spellings()[0]);
        Err(suggest::unknown(&lower, &Vec::from_iter(STATISTICS.iter().map(example))).into())
    }
}

//! The text under each command's flags, and the short form of the help.

use clap::{Arg, Command};

/// For `-h`, leaves each command its own flags and one example, which fit one screen.
pub fn shorten_if_asked(winsor: Command) -> Command {
    if !std::env::args_os().any(|argument| argument == "-h") {
        return winsor;
    }
    let shorten_flag = |flag: Arg| {
        let is_rare =
            ["method", "min_count", "min_scale", "rank"].contains(&flag.get_id().as_str());
        let is_hidden = flag.is_hide_set()
            || is_rare
            || flag.get_help_heading().is_some() && flag.get_short().is_none();
        flag.hide(is_hidden).help_heading(None)
    };
    let winsor =
        winsor.after_help("winsor COMMAND -h shows its main flags, and --help all of them.");
    winsor.mut_subcommands(|command| {
        let text = command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        let example = text
            .lines()
            .find(|line| line.starts_with("  winsor "))
            .unwrap_or_default();
        let ending = format!("{example}\n\n--help shows all the flags, and more examples.");
        command.mut_args(shorten_flag).after_help(ending)
    })
}

macro_rules! cuts {
    () => {
        "
CUT:
  10% or 0.1        That share of the values from each side, rounded down
  n1                That many values from each side
  0%:10% or n0:n2   The low side, then the high side
  p5:p95            Whatever lies outside two percentiles, by --method
  at:2:8            Whatever lies outside two fixed limits; either may be -inf or inf
  mad:3             Whatever lies over 3 normal MADs from the median
  iqr:1.5           Whatever lies over 1.5 interquartile ranges beyond the quartiles
  sigma:3           Whatever lies over 3 standard deviations from the median, in up to 5 rounds
  sigma:3:10        The same in up to 10 rounds. Neither can winsorize
"
    };
}

pub const WINSOR: &str = "\
Examples:
  seq 100 | winsor stats
  winsor columns weather.csv
  winsor stats weather.csv -c temp -g station -s winsor:p5:p95
  winsor roll --help

The delimiter, header, decimal mark and encoding are worked out from the file.
Exit status: 0, 1 for bad data or failed I/O, 2 for bad usage.";

pub const COLUMNS: &str = "\
A column's kind is that of most of its cells: number, time, text or empty. values counts those
cells, and other the ones that are neither of that kind nor missing.

Examples:
  winsor columns weather.csv
  winsor columns report.xlsx --sheet 2";

pub fn stats() -> String {
    format!("STAT:\n{}{STATS}", winsor_engine::help(false))
}

const STATS: &str = concat!(
    cuts!(),
    "
Examples:
  seq 100 | winsor stats
  winsor stats weather.csv -c temp -g station -s n,median,winsor:p5:p95
  winsor stats trial.csv -c seconds -g arm -s n,trim:20%,p95 --ci 95
  winsor stats jan.csv feb.csv -c temp..wind --where station=EWR --format json
  winsor stats weather.csv -c temp --time date --every month --where 'date>=2025-01-01'
  winsor stats power.csv -c watts --time time --time-weighted --every hour -s mean
  winsor stats scores.csv -c score -g diver -s sum --rank high"
);

pub const COMPARE: &str = "\
This is Yuen's test, which for -s mean is Welch's. Each other group gets a row:
  n, estimate       Its number of values, and its mean by -s
  baseline          The mean of the baseline
  difference        estimate less baseline
  low, high         The confidence interval of that
  t, df, p          The test statistic, its degrees of freedom, and the two-sided p-value

Examples:
  winsor compare trial.csv -c seconds -g arm --baseline control
  winsor compare trial.csv -c seconds,spend -g arm -s mean --ci 99 --where country=DE
  winsor compare trial.csv -c seconds -g country,arm --baseline control";

pub const CLIP: &str = concat!(
    cuts!(),
    "
Examples:
  winsor clip weather.csv -c temp -g station --cut p5:p95 -o clipped.csv
  winsor clip weather.csv -c temp,wind --cut 1% --suffix _w
  winsor clip weather.csv -c wind --cut 0%:1% --drop
  winsor clip today.csv --limits limits.csv"
)
.trim_ascii_start();

pub const OUTLIERS: &str = concat!(
    "\
These are the rows that clip --drop removes. The new column, outlier, holds COL:low or COL:high for
each such value, joined by +.
",
    cuts!(),
    "
Examples:
  winsor outliers weather.csv -c wind -g station --cut mad:6
  winsor outliers weather.csv -c temp..wind --time date --every month --all
  winsor outliers fridge.csv -c temp --cut at:2:8"
);

pub const LIMITS: &str = concat!(
    "\
Each row has a group's keys, and then column, low and high. The limits have all their digits, so
clip --limits clamps the same rows as clip --cut does. An empty limit is none.
",
    cuts!(),
    "
Examples:
  winsor limits train.csv -c income,age --cut p1:p99 -o limits.csv
  winsor limits weather.csv -c temp -g station --cut mad:6 --where year=2024"
);

pub const ZSCORE: &str = "\
The new column, COL_z, holds (value - centre) / scale. It is empty where a value is missing, or its
group has a scale of zero. winsor stats --help lists the statistics.

Examples:
  winsor zscore weather.csv -c temp -g station --decimals 2
  winsor zscore round.csv -c result --location algorithm-a --scale algorithm-a-sd
  winsor zscore round.csv -c result --location 10.2 --scale 0.5";

pub fn roll() -> String {
    format!("STAT:\n{}{ROLL}", winsor_engine::help(true))
}

const ROLL: &str = concat!(
    cuts!(),
    "
Examples:
  winsor roll weather.csv -c temp -g station -w 5 --center -s median,mad
  winsor roll power.csv -c watts --time time -w 15min -s median
  winsor roll power.csv -c watts --time time -w 9 -s hampel:3 --format svg -o power.svg
  winsor roll fridge.csv -c temp --time time -w 1h -s median --cut at:2:8 --title Fridge -o log.svg
  winsor roll /dev/ttyUSB0 --baud 9600 -c 1 -w 7 -s hampel:3 --min-scale 1"
);

pub const JUDGE: &str = concat!(
    cuts!(),
    "
Examples:
  winsor judge skating.csv -c J1..J9 --decimals 2
  winsor judge diving.csv -c J1..J7 --cut n2 --sum --times difficulty --times 0.6"
)
.trim_ascii_start();

pub const HIST: &str = concat!(
    cuts!(),
    "
Examples:
  winsor hist weather.csv -c temp
  winsor hist weather.csv -c wind -g station --cut p1:p99 --bins 30
  winsor hist weather.csv -c temp -g station --format svg -o temp.svg"
)
.trim_ascii_start();

pub const TALLY: &str = "\
Each group's values come in ascending order, with all their digits, after an empty one that counts
the missing cells.

Examples:
  winsor tally monday.csv -c temp -g station -o monday.tally.csv
  winsor stats *.tally.csv -c value --count count -g station -s p50,p95,p99";

pub const COMPLETIONS: &str = "\
Examples:
  source <(winsor completions bash)
  winsor completions fish > ~/.config/fish/completions/winsor.fish";

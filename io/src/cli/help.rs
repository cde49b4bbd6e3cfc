//! The text under each command's flags.

macro_rules! statistics {
    () => {
        "\
STAT:
  n, missing, min, max, sum, mean, sd, median
  p95, p99.9, iqr   Percentiles and the interquartile range, by --method
  mad, mad-normal   The median absolute deviation, raw and times 1.4826
  trim:CUT          The mean without the tails
  winsor:CUT        The mean with the tails clamped to the limits
  winsor-var:CUT    The variance with the tails clamped
  trim-se:CUT       The standard error of trim:CUT
"
    };
}

macro_rules! cuts {
    () => {
        "
CUT:
  10% or 0.1        That share of the values from each side, rounded down
  n1                That many values from each side
  0%:10% or n0:n2   The low side, then the high side
  p5:p95            Whatever lies outside two percentiles, by --method
"
    };
}

pub const WINSOR: &str = "\
Examples:
  seq 100 | winsor stats
  winsor stats weather.csv -c temp -g station -s winsor:p5:p95
  winsor roll --help

The delimiter, header, decimal mark and encoding are worked out from the file.
Exit status: 0, 1 for bad data or failed I/O, 2 for bad usage.";

pub const STATS: &str = concat!(
    statistics!(),
    cuts!(),
    "
Examples:
  seq 100 | winsor stats
  winsor stats weather.csv -c temp -g station -s n,median,winsor:p5:p95
  winsor stats jan.csv feb.csv -c temp..wind --where station=EWR --format json"
);

pub const CLIP: &str = concat!(
    cuts!(),
    "
Examples:
  winsor clip weather.csv -c temp -g station --cut p5:p95 -o clipped.csv
  winsor clip weather.csv -c wind --cut 0%:1% --drop"
)
.trim_ascii_start();

pub const ROLL: &str = concat!(
    statistics!(),
    "  hampel:3          The value, or the median if it is over 3 normal MADs away\n",
    cuts!(),
    "
Examples:
  winsor roll weather.csv -c temp -g station -w 5 --center -s median,mad
  winsor roll /dev/ttyUSB0 -c 1 -w 7 -s hampel:3 --min-scale 1"
);

pub const JUDGE: &str = concat!(
    cuts!(),
    "
Examples:
  winsor judge skating.csv -c J1..J9 --decimals 2
  winsor judge diving.csv -c J1..J7 --cut n2 --sum --times difficulty"
)
.trim_ascii_start();

pub const HIST: &str = concat!(
    cuts!(),
    "
Examples:
  winsor hist weather.csv -c temp
  winsor hist weather.csv -c wind -g station --cut p1:p99 --bins 30"
)
.trim_ascii_start();

pub const COMPLETIONS: &str = "\
Examples:
  source <(winsor completions bash)
  winsor completions fish > ~/.config/fish/completions/winsor.fish";

//! Reading times, against jiff's own parser and printer, and splitting spans among periods.
#![no_main]

use jiff::{SignedDuration, civil::DateTime, fmt::temporal::Pieces, tz::Offset};
use libfuzzer_sys::fuzz_target;
use winsor_io::internals::{DateOrder, Every, LastDate, Time, TimeFormat, Zone, split};
use winsor_tests::check::Tape;

const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);
const DATES: [(&str, DateOrder); 7] = [
    ("%F", DateOrder::DayFirst),
    ("%Y/%-m/%-d", DateOrder::DayFirst),
    ("%Y%m%d", DateOrder::MonthFirst),
    ("%d.%m.%Y", DateOrder::MonthFirst),
    ("%-d/%-m/%Y", DateOrder::DayFirst),
    ("%-m/%-d/%Y", DateOrder::MonthFirst),
    ("%m-%d-%Y", DateOrder::MonthFirst),
];
const CLOCKS: [&str; 4] = ["T%T%.f", " %-H:%M:%S%.f", "T%H%M%S%.f", ", %-I:%M:%S%.f %p"];
const PERIODS: [&str; 6] = ["year", "month", "week", "day", "6h", "45min"];
/// Their clocks have changed by an hour, by half of one, at midnight, and by a whole day.
const ZONES: [&str; 4] = [
    "Europe/Berlin",
    "Australia/Lord_Howe",
    "America/Sao_Paulo",
    "Pacific/Apia",
];

fuzz_target!(|bytes: &[u8]| {
    check_any(bytes);
    let tape = &mut Tape::new(bytes);
    let start =
        EPOCH + SignedDuration::from_secs(3600 * tape.up_to(600_000) as i64 - 1_000_000_000);
    let seconds = [tape.up_to(9999), tape.up_to(9_999_999)][tape.up_to(1)];
    let end = start + SignedDuration::new(seconds as i64, tape.up_to(999_999_999) as i32);
    check_span([printed(tape, start), printed(tape, end)], tape);
});

fn instant(clock: DateTime, offset: Option<Offset>) -> i128 {
    let offset = i128::from(offset.map_or(0, Offset::seconds));
    clock.duration_since(EPOCH).as_nanos() - offset * 1_000_000_000
}

/// Any text is read or refused, and the shortcut and jiff say nothing else.
fn check_any(bytes: &[u8]) {
    let (mut last_date, order) = (LastDate::default(), Some(DateOrder::DayFirst));
    let lines = Vec::from_iter(bytes.split(|&byte| byte == b'\n'));
    for line in &lines {
        let time = TimeFormat::Usual.read(line, order).ok();
        let quick = last_date.read(
            (&[line, &b"0123456789012345"[..]].concat(), line.len()),
            order,
        );
        assert!(quick.is_none() || quick == time, "{line:?}");
        // jiff has its own rule for leap seconds.
        if let (Some(time), Ok(theirs)) = (time, Pieces::parse(line))
            && theirs.time().is_none_or(|clock| clock.second() < 59)
        {
            let clock = theirs.date().to_datetime(theirs.time().unwrap_or_default());
            assert_eq!(
                time.instant(),
                instant(clock, theirs.to_numeric_offset()),
                "{line:?}"
            );
        }
        let first = String::from_utf8_lossy(lines[0]);
        let formats = [&*first, "unix", "unix-ms"].map(str::parse::<TimeFormat>);
        let others = formats
            .into_iter()
            .filter_map(|format| format.ok()?.read(line, None).ok());
        for (time, every) in others.chain(time).zip(PERIODS) {
            let every: Every = every.parse().unwrap();
            assert!(every.period(time.clock).contains(&time.clock), "{line:?}");
            assert!(!every.label(time.clock).is_empty());
        }
    }
}

/// Prints `clock` in UTC, as any offset and any usual form show it, and reads that back.
fn printed(tape: &mut Tape, clock: DateTime) -> Time {
    let offset = Offset::from_seconds(tape.pick(&[0, 3600, 7200, -12_600])).unwrap();
    let ((date, order), time) = (tape.pick(&DATES), tape.pick(&CLOCKS));
    let zoned = Offset::UTC
        .to_timestamp(clock)
        .unwrap()
        .to_zoned_datetime(offset.to_time_zone());
    let text = zoned
        .strftime(&format!(
            "{date}{time}{}",
            tape.pick(&["%z", "%:z", " UTC%:z"])
        ))
        .to_string();
    let time = TimeFormat::Usual
        .read(text.as_bytes(), Some(order))
        .expect(&text);
    assert_eq!(time.instant(), instant(clock, None), "{text}");
    time
}

/// The pieces fill the span, and in a zone each lies wholly in the period that it is given to.
fn check_span(mut ends: [Time; 2], tape: &mut Tape) {
    let every: Every = tape.pick(&PERIODS).parse().unwrap();
    let name = (!tape.one_in(3)).then(|| tape.pick(&ZONES));
    let zone = name.map(|name| name.parse::<Zone>().unwrap());
    if let Some(zone) = &zone {
        ends = ends.map(|end| zone.place(end).unwrap());
    }
    let rules = name.map(|name| jiff::tz::TimeZone::get(name).unwrap());
    let mut now = ends[0].instant();
    let visit = |clock: i64, _, nanos: i128| {
        assert!(nanos >= 0);
        for (rules, inside) in rules
            .iter()
            .flat_map(|rules| [(rules, now), (rules, now + (nanos - 1).max(0))])
        {
            let local = rules.to_datetime(jiff::Timestamp::from_nanosecond(inside).unwrap());
            let second = instant(local, None).div_euclid(1_000_000_000) as i64;
            assert_eq!(
                every.label(every.period(second).start),
                every.label(every.period(clock).start)
            );
        }
        now += nanos;
        Ok::<_, ()>(())
    };
    split(
        [&ends[0], &ends[1]],
        Some(every),
        zone.as_ref(),
        |all, _| all,
        visit,
    )
    .unwrap();
    assert_eq!(now, ends[1].instant());
}

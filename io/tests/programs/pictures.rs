//! `--format svg`, read back as a person would: by the labels of the axes.

use std::{collections::HashMap, env, fmt::Write as _, fs, io::Write};

use quick_xml::{Reader, escape::unescape, events::Event};
use rustix::process::Signal;

use crate::folder::{Folder, end_of, send, wait_until};
use crate::manual::{read, root, transcript};
use crate::run::{WINSOR, column_of, command, run, winsor};

const READINGS: &str = "#A8A8A8";
const FIRST_LINE: &str = "#0B3C7A";
const SPIKE: &str = "#B0004F";
const KEPT: &str = "#92BCE0";
const CUT: &str = "#B8430E";
const LIMIT: &str = "#111111";
const FAR: &str = "#C81E1E";

struct Element {
    attributes: HashMap<String, String>,
    text: String,
}

impl Element {
    fn has(&self, name: &str, value: &str) -> bool {
        self.attributes.get(name).is_some_and(|own| own == value)
    }

    fn number(&self, name: &str) -> f64 {
        self.attributes[name].parse().unwrap()
    }

    /// The corners of a line, or the middle of a circle.
    fn points(&self) -> Vec<[f64; 2]> {
        let Some(points) = self.attributes.get("points") else {
            return vec![[self.number("cx"), self.number("cy")]];
        };
        let numbers = points.split([' ', ',']).filter_map(|n| n.parse().ok());
        let numbers: Vec<f64> = numbers.collect();
        numbers.chunks(2).map(|pair| [pair[0], pair[1]]).collect()
    }
}

/// The elements from one heading up to the next.
struct Panel(Vec<Element>);

/// The legend, and then the panels. It checks that the text is XML.
fn parse(svg: &str) -> Vec<Panel> {
    let is_allowed = |c| matches!(c, '\n' | ' '..='\u{fffd}' | '\u{10000}'..);
    assert!(svg.chars().all(is_allowed) && svg.ends_with("</svg>\n"));
    let (mut reader, mut panels) = (Reader::from_str(svg), vec![Panel(Vec::new())]);
    loop {
        let (tag, text) = match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == "text" => {
                let text = reader.read_text(tag.name()).unwrap().to_string();
                assert!(!text.contains('<'));
                (tag, unescape(text.trim()).unwrap().into_owned())
            }
            Event::Empty(tag) => (tag, String::new()),
            Event::Eof => return panels,
            _ => continue,
        };
        let attributes = tag.attributes().map(Result::unwrap);
        let attributes = attributes.map(|a| (a.key.as_ref().to_owned(), a.value.to_string()));
        let element = Element {
            attributes: attributes.collect(),
            text,
        };
        if element.has("font-weight", "bold") {
            panels.push(Panel(Vec::new()));
        }
        panels.last_mut().unwrap().0.push(element);
    }
}

/// The panels of a command's picture.
fn draw(arguments: &str, table: impl Into<Vec<u8>>) -> Vec<Panel> {
    let ran = winsor(&format!("{arguments} --format svg"), table);
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    parse(&ran.stdout).split_off(1)
}

impl Panel {
    /// All its text, with a bar after each piece.
    fn text(&self) -> String {
        let texts = self.0.iter().filter(|element| !element.text.is_empty());
        texts.flat_map(|element| [&element.text, "|"]).collect()
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(self.text().contains(text), "{text:?} in {}", self.text());
    }

    fn painted(&self, colour: &str) -> impl Iterator<Item = &Element> {
        (self.0.iter()).filter(move |e| e.has("stroke", colour) || e.has("fill", colour))
    }

    /// The number that the labels of an axis, 0 across or 1 up, give to a pixel.
    fn reads(&self, axis: usize, pixel: f64) -> f64 {
        let (anchor, name) = [("middle", "x"), ("end", "y")][axis];
        let labels = self.0.iter().filter(|e| e.has("text-anchor", anchor));
        let ticks = labels.filter_map(|e| Some((e.number(name), e.text.parse::<f64>().ok()?)));
        let ticks: Vec<_> = ticks.collect();
        let ((from, low), (to, high)) = (ticks[0], ticks[ticks.len() - 1]);
        let share = (pixel - from) / (to - from);
        low * (1.0 - share) + high * share
    }

    /// The points of each shape in `colour`, in whole units of the axes.
    fn shapes(&self, colour: &str, units: [f64; 2]) -> Vec<Vec<[i64; 2]>> {
        let read = |point: [f64; 2]| {
            [0, 1].map(|axis| (self.reads(axis, point[axis]) / units[axis]).round() as i64)
        };
        let shape = |element: &Element| element.points().into_iter().map(read).collect();
        self.painted(colour).map(shape).collect()
    }
}

#[test]
fn the_guide_shows_what_its_command_draws() {
    let guide = read("docs/guides/moving.md");
    let line = guide.lines().find(|line| line.ends_with(".svg"));
    let (command, name) = line.unwrap().split_once(" -o ").unwrap();
    let path = &format!("docs/guides/{name}");
    let svg = transcript(&format!("{command} --format svg 2>/dev/null"));
    if env::var_os("WINSOR_UPDATE").is_some() {
        fs::write(root().join(path), &svg).unwrap();
    }
    assert!(guide.contains(&format!("]({name})")));
    assert!(svg == read(path), "WINSOR_UPDATE=1 draws {path} again");
}

#[test]
fn roll_draws_each_group_with_its_gaps_lines_and_spikes() {
    let table = "g,v\na,2\nb,5\na,3\na,20\nb,\na,4\nb,6\na,\nb,7\na,5\na,6\n";
    let panels = draw("roll -c v -g g -w 3 --center -s hampel:3", table);
    let [a, b] = &panels[..] else { panic!() };
    a.shows("v, g=a|6 values, 1 missing, hampel:3 replaced 1|");
    b.shows("v, g=b|3 values, 1 missing, hampel:3 replaced 0|");
    let lines = |panel: &Panel, colour| panel.shapes(colour, [1.0; 2]);
    let (start, end) = (vec![[1, 2], [2, 3], [3, 20], [4, 4]], vec![[6, 5], [7, 6]]);
    assert_eq!(lines(a, READINGS)[..2], [start, end.clone()]);
    let start = vec![[1, 2], [2, 3], [3, 4], [4, 4]];
    assert_eq!(lines(a, FIRST_LINE), [start, end]);
    assert_eq!(lines(a, SPIKE), [[[3, 20]]]);
    assert_eq!(lines(b, FIRST_LINE), [vec![[1, 5]], vec![[3, 6], [4, 7]]]);
}

#[test]
fn a_statistic_that_is_no_location_gets_its_own_axis() {
    draw("roll -w 2 -s median,n", column_of("0 9 5"))[0].shows("|n|");
    draw("roll -w 2 -s sd,iqr,winsor-var:0%", column_of("0 9 5"))[0].shows("|statistics|");
    let locations = "min,p5,trim:n0,winsor:n0,hodges-lehmann,algorithm-a";
    let panels = draw(&format!("roll -w 2 -s {locations}"), column_of("0 9 5"));
    assert_eq!(
        panels[0]
            .0
            .iter()
            .filter(|e| e.attributes.contains_key("transform"))
            .count(),
        1
    );
    let panels = draw("roll -w 2 -s median,n", column_of("1000 1002 1001"));
    panels[0].shows("|x|1000.0|1000.5|1001.0|1001.5|1002.0|");
    panels[0].shows("|n|");
}

#[test]
fn many_rows_keep_each_spike_in_a_small_file() {
    let spike = |row: i64| (row % 2000 == 0).then_some((row / 2000 % 7 - 3) * 200 + 100);
    let mut table = "v\n".to_owned();
    for row in 1..=60_000 {
        writeln!(table, "{}", spike(row).unwrap_or(row % 3)).unwrap();
    }
    let panel = &draw(
        "roll -w 5 --center -s hampel:3 --min-count 1 --full-axis",
        table,
    )[0];
    let spikes = (1..=30).map(|nth| [nth, spike(2000 * nth).unwrap() / 100]);
    let readings = panel.shapes(READINGS, [2000.0, 100.0]).concat();
    assert!(readings.len() < 2000);
    assert!(spikes.clone().all(|spike| readings.contains(&spike)));
    let rings = panel.shapes(SPIKE, [2000.0, 100.0]).concat();
    assert_eq!(rings, Vec::from_iter(spikes));
}

#[test]
fn a_spike_keeps_its_ring_among_thousands() {
    let mut table = "v\n".to_owned();
    for row in 1..=15_000 {
        // Three in one column of pixels, and a small one in each third row around them.
        let value = match row {
            7497 => 900,
            7500 => 500,
            7503 => -300,
            _ => i32::from(row % 3 == 0),
        };
        writeln!(table, "{value}").unwrap();
    }
    let panel = &draw("roll -w 3 -s hampel:3 --min-scale 0 --full-axis", table)[0];
    panel.shows("hampel:3 replaced 5000|");
    let rings = panel.shapes(SPIKE, [100.0; 2]).concat();
    assert!([9, 5, -3].iter().all(|&high| rings.contains(&[75, high])));
}

#[test]
fn the_most_panels_of_noise_still_fit() {
    let (mut table, mut noise) = ("g,v\n".to_owned(), 1_u32);
    for row in 0..36 * 300 {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let value = if row / 36 == 250 { 500 } else { noise >> 25 };
        writeln!(table, "{},{value}", row % 36).unwrap();
    }
    let stats = "hampel:1,min,max,mean,median";
    let svg = winsor(
        &format!("roll -c v -g g -w 3 -s {stats} --min-scale 0 --format svg"),
        table,
    )
    .stdout;
    assert!(svg.len() < 1_000_000);
    let panels = parse(&svg);
    assert_eq!(panels.len(), 1 + 36);
    panels[0].shows("lines join the extremes");
    for panel in &panels[1..] {
        let readings = panel.shapes(READINGS, [10.0, 100.0]).concat();
        assert!(readings.contains(&[25, 5]));
    }
}

/// A column of 2,000 values from 0 to 40, but for those that `special` gives.
fn readings(special: impl Fn(i64) -> Option<i64>) -> String {
    let cells = (1..=2000).map(|row| special(row).unwrap_or(row * 7 % 41).to_string());
    column_of(&Vec::from_iter(cells).join(" "))
}

#[test]
fn far_values_are_marked_at_the_edge_of_the_rest() {
    let table = readings(|row| {
        [(500, 1048), (501, 700), (1500, -900)]
            .iter()
            .find(|it| it.0 == row)
            .map(|it| it.1)
    });
    let panel = &draw("roll -w 5 -s mean", &*table)[0];
    panel.shows("|2000 values, 1 below the axis (down to -900), 2 above the axis (up to 1048)|");
    panel.shows("|row|0|10|20|30|40|0|");
    panel.shows("|1048|-900|");
    let tips = panel.shapes(FAR, [100.0, 1.0]);
    let tips = Vec::from_iter(tips.iter().map(|mark| (mark[0][0], mark[0][1] > 40)));
    assert_eq!(tips, [(5, true), (15, false)]);
    // The spread leaves its own axis for five rows each time.
    assert!(draw("roll -w 5 -s sd", &*table)[0].painted(FAR).count() >= 4);

    for cut in ["10%", "n0", "at:0:inf", "at:5:30", "at:5000:6000"] {
        let panel = &draw(&format!("hist --cut {cut}"), &*table)[0];
        panel.shows("|20|");
        panel.shows("|at -900|1 value|to 1048|2 values|");
    }
    for command in ["hist", "roll -w 5 -s mean"] {
        let panel = &draw(&format!("{command} --full-axis"), &*table)[0];
        panel.shows("|1000|");
        assert_eq!(panel.painted(FAR).count(), 0);
    }
}

#[test]
fn a_step_in_level_stays_on_the_axis() {
    for rows in [991..=1000, 1991..=2000, 1000..=2000] {
        let table = readings(|row| rows.contains(&row).then_some(1000 + row % 3));
        let panel = &draw("roll -w 5 -s median,sd", table)[0];
        assert_eq!(panel.painted(FAR).count(), 0);
        panel.shows("|800|1000|");
    }
    // A logger that writes only the changes has two rows for a long stay.
    let row = |row: i64| {
        format!(
            "{},{}\n",
            row + 50 * (row / 100),
            if row >= 99 { 1000 } else { row }
        )
    };
    let table = format!("t,v\n{}", String::from_iter((0..=100).map(row)));
    draw("roll -c v --time t --time-format unix -w 1 -s max", table)[0].shows("|800|1000|");
}

#[test]
fn a_far_spike_does_not_merge_the_rings_of_near_ones() {
    let spike = |row| {
        [(100, 1_000_000), (1000, 70), (1002, -30)]
            .iter()
            .find(|it| it.0 == row)
            .map(|it| it.1)
    };
    let panel = &draw("roll -w 9 --center -s hampel:2", readings(spike))[0];
    let rings = panel.shapes(SPIKE, [100.0, 10.0]).concat();
    assert!(
        rings.contains(&[10, 7]) && rings.contains(&[10, -3]),
        "{rings:?}"
    );
}

#[test]
fn fixed_limits_are_labelled_lines() {
    let table = column_of("4 4.5 4 5 4.5 4 4.5");
    for (command, axis) in [("hist", 0), ("roll -w 1 -s max", 1)] {
        let panel = &draw(&format!("{command} --cut at:2:8"), &*table)[0];
        panel.shows("|low limit 2|high limit 8|");
        let lines = panel.shapes(LIMIT, [0.1; 2]);
        assert_eq!([lines[0][0][axis], lines[1][1][axis]], [20, 80]);
    }
    let table = column_of("1.99 2 8 8.01 inf NA");
    draw("roll -w 1 -s n --cut at:2:8", &*table)[0].shows("1 missing, 1 below 2, 2 above 8|");
    let panel = &draw("roll -w 1 -s n --cut at:-inf:8", &*table)[0];
    assert_eq!(panel.painted(LIMIT).count(), 1);
    winsor("roll -w 1 -s n --cut 5% --format svg", "1\n").fails(2, "-s trim:5%");
    for flags in [
        "roll -w 1 -s n --cut at:2:8",
        "hist --title a",
        "hist --full-axis",
    ] {
        winsor(flags, "1\n").fails(2, "is for a picture");
    }
}

#[test]
fn a_title_stays_text_and_fits() {
    let lines = |arguments: &str, title: &str| {
        let mut winsor = command(WINSOR, arguments);
        winsor.args(["--format", "svg", "--title", title]);
        let panels = parse(&run(winsor, "1\n").stdout);
        let bold = panels[1..panels.len() - 1].iter();
        Vec::from_iter(bold.map(|panel| panel.0[0].text.clone()))
    };
    for command in ["hist", "roll -w 1 -s n"] {
        let title = "</text> R&D \"2–8 °C\" stroke=\"#111111\"";
        assert_eq!(lines(command, title), [title]);
        assert_eq!(lines(command, "a\u{1}\nb"), ["a\\u0001 b"]);
        let title = "many words ".repeat(12);
        let wrapped = lines(command, &title);
        assert_eq!((wrapped.len(), wrapped.join(" ") + " "), (2, title));
        let endless = lines(command, &("温".repeat(500) + "end"));
        assert!(endless.len() == 3 && endless[2].contains('…') && endless[2].ends_with("end"));
    }
}

#[test]
fn times_are_round_and_follow_the_zone() {
    for (flags, times, axis) in [
        (
            "",
            "2031-01-01 2001-05-01",
            "|2005|2010|2015|2020|2025|2030|",
        ),
        ("", "2025-01-15 2025-04-02", "|2025-01-27|2025-02-10|"),
        ("", "2025-01-15 2025-08-02", "|2025-02|2025-03|2025-04|"),
        ("", "2025-03-09", "|2025-03-09|"),
        (
            "",
            "2025-03-09T22:10+05:30 2025-03-09T21:00Z",
            "|t (UTC+05:30, from 2025-03-09)|",
        ),
        (
            "",
            "2025-03-09T22:10+05:30 2025-03-09T21:00Z",
            "|23:00|2025-03-10|01:00|02:00|",
        ),
        (
            "--time-format unix-ms",
            "1001 1010",
            "|00:00:01.002|00:00:01.004|",
        ),
        (
            "--tz Europe/Berlin",
            "2025-03-29T23:00Z 2025-03-30T04:00Z",
            "|01:00|03:00|04:00|",
        ),
        (
            "--tz Europe/Berlin",
            "2025-10-26T01:00 2025-10-26T02:40 2025-10-26T02:20",
            "|02:00|02:30|02:00|",
        ),
        (
            "--tz Europe/Berlin",
            "2025-10-25T23:00Z 2025-10-26T03:00Z",
            "from 2025-10-26, the clock is set back)|",
        ),
        ("--time-format %R", "00:00 05:00", "|t (time of day)|"),
        ("--time-format %R", "00:00 05:00", "|00:00|01:00|"),
        (
            "--time-format %d.%m.%H",
            "01.03.22 02.03.03",
            "|t (from 1 Mar)|",
        ),
        (
            "--time-format %d.%m.%H",
            "01.03.22 02.03.03",
            "|23:00|2 Mar|01:00|",
        ),
        ("--time-format %d.%m", "15.01 02.08", "|Feb|Mar|"),
    ] {
        let rows = times.split(' ').flat_map(|time| [time, ",1\n"]);
        let table = format!("t,v\n{}", String::from_iter(rows));
        draw(&format!("roll -c v --time t -w 1 -s max {flags}"), table)[0].shows(axis);
    }
}

#[test]
fn hist_draws_its_bins_tails_and_limits() {
    let cells = "-900 1 11 12 13 14 21 22 33 38";
    let panel = &draw("hist --cut p20:p80 --bins 5", column_of(cells))[0];
    panel.shows("x|10 values, p20:p80 cuts 2 low and 2 high|");
    panel.shows("|< 0|0|10|20|30|40|");
    panel.shows("|low limit 9|high limit 24.2|");
    let bar = |bar: &Element| {
        [(0, "x"), (1, "y")].map(|(axis, name)| panel.reads(axis, bar.number(name)).round())
    };
    let bars = |colour| Vec::from_iter(panel.painted(colour).map(bar));
    assert_eq!(bars(KEPT), [[10.0, 4.0], [20.0, 2.0]]);
    assert_eq!(bars(CUT)[..2], [[0.0, 1.0], [30.0, 2.0]]);
    assert_eq!(bars(CUT).len(), 3);
    let limits = panel.shapes(LIMIT, [0.2, 1.0]);
    assert_eq!([limits[0][0][0], limits[1][0][0]], [45, 121]);
}

#[test]
fn no_tick_reaches_into_an_open_bin() {
    let panel = &draw("hist --cut 20%", column_of("-inf 1 2 3 inf"))[0];
    panel.shows("|< 1|1|2|3|≥ 4|");
}

#[test]
fn rings_lie_over_the_lines_and_every_count_is_whole() {
    let filters = "hampel:2.01,hampel:3.01,hampel:4.01,hampel:5.01,hampel:6.01";
    let panel = &draw(
        &format!("roll -w 3 --center -s {filters}"),
        column_of("1 2 90 3 4"),
    )[0];
    for filter in filters.split(',') {
        panel.shows(&format!("{filter} replaced 1"));
    }
    let place = |colour| {
        panel
            .0
            .iter()
            .position(|e| e.has("stroke", colour))
            .unwrap()
    };
    assert!(place(FIRST_LINE) < place(SPIKE));
}

#[test]
fn hist_names_what_its_heights_measure() {
    let table = "t,v,w\n2025-01-01T00:00,1,2\n2025-01-01T00:01,2,3\n2025-01-02T00:00,3,1\n";
    draw("hist -c v --count w", table)[0].shows("|values|");
    draw("hist -c v --weight w", table)[0].shows("|weight|");
    draw("hist -c v --time t --time-weighted", table)[0].shows("|seconds|");
    draw("hist -c v --time t --every day", table)[1].shows("v, period=2025-01-02|1 value");
}

#[test]
fn odd_columns_are_drawn() {
    for (cells, in_hist, in_roll) in [
        ("7", "|7|", "|7.0|"),
        ("0 0 0", "|0|", "|0.0|"),
        ("NA NA", "0 values, 2 missing", "0 values, 2 missing"),
        ("inf inf", "|both limits inf", "2 values"),
        (
            "-inf 1 2 inf",
            "|← low limit -inf|high limit inf →|",
            "|2.0|",
        ),
        ("-1.7e308 1.7e308", "e307|", "|-1e308|"),
        (
            "1e-300 3e-300",
            "|0|1e-300|2e-300|3e-300|4e-300|low limit 1e-300|",
            "|2e-300|",
        ),
        ("5e-324 1e-323", "e-324|", "e-321|"),
        (
            "100000000000000000001 100000000000000000003",
            "|100000000000000000002|",
            "|1e20|",
        ),
    ] {
        draw("hist -c x --cut n0", column_of(cells))[0].shows(in_hist);
        draw("roll -c x -w 1 -s mean", column_of(cells))[0].shows(in_roll);
    }
    for command in ["hist", "roll -w 1 -s n"] {
        draw(&format!("{command} -c v -g g"), "g,v\n")[0].shows("no rows");
    }
}

#[test]
fn names_are_escaped_and_shortened() {
    let long = format!("start{}end", "温".repeat(500));
    let table = format!("<g>,\"a&\"\"b\"\n</text><script>,1\n\u{1}é\u{ffff}]]>,2\n{long},3\n");
    for command in ["hist", "roll -w 1 -s n"] {
        let panels = draw(&format!("{command} -c 2 -g 1"), table.clone());
        panels[0].shows("a&\"b, <g>=</text><script>|");
        panels[1].shows("=\\u0001é\u{fffd}]]>|");
        panels[2].shows("温…温");
        panels[2].shows("温end|");
    }
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for command in ["stats", "clip --cut n0", "judge", "tally", "columns"] {
        winsor(&format!("{command} --format svg"), "1\n").fails(2, "only hist and roll");
    }
    winsor("roll -w 1 -s n,p1,p2,p3,p4,p5,p6 --format svg", "1\n").fails(2, "at most 6");
    let groups: String = (0..19).map(|group| format!("g{group},1,2\n")).collect();
    for command in ["hist", "roll -w 1 -s n"] {
        let ran = winsor(&format!("{command} -c 2,3 -g 1 --format svg"), &*groups);
        assert_eq!(ran.fails(1, "at most 36 panels").stdout, "");
    }
    let mixed = "t,v\n2025-01-01T00:00Z,1\n2025-01-01T01:00,2\n";
    winsor("roll -c v --time t -w 1 -s n --format svg", mixed).fails(1, "line 3: only some");
}

#[test]
fn a_picture_never_replaces_its_data() {
    let folder = Folder::with("v\n1\n");
    for command in ["hist", "roll -w 1 -s n"] {
        let winsor = format!("$0 {command} --format svg");
        for (line, status) in [
            (format!("{winsor} in.csv -o in.csv"), 2),
            (format!("{winsor} -o in.csv < in.csv"), 2),
            (format!("cat in.csv | {winsor} -o in.csv"), 1),
        ] {
            folder.shell(&line).fails(status, "give -o another name");
            assert_eq!(folder.read("in.csv"), "v\n1\n");
        }
        let replaced = folder.shell(&format!("cat in.csv | {winsor} -o picture"));
        replaced.prints("");
    }
    assert_eq!(folder.names(), ["in.csv", "picture"]);
}

#[test]
fn an_interrupted_pipe_gets_its_picture() {
    for output in ["-", "log.svg"] {
        let folder = Folder::new();
        let arguments = format!("roll -c v -w 3 --center -s sum --format svg -o {output}");
        let mut child = folder.winsor(&arguments).spawn().unwrap();
        let stdin = child.stdin.as_mut().unwrap();
        stdin.write_all(b"v\n1\n2\n3\n4").unwrap();
        wait_until(|| rustix::io::ioctl_fionread(&stdin).unwrap() == 0);
        send(&child, Signal::INT);
        let svg = match (end_of(child).1, output) {
            (ran, "-") => ran.stdout,
            _ => folder.read(output),
        };
        parse(&svg)[1].shows("v|3 values|");
    }
}

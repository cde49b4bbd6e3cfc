//! `winsor columns`: how a table is read, one row for each column.

mod census;

use encoding_rs::UTF_8;

use self::census::Census;
use super::{Failure, Product, args::ColumnsArgs, console};
use crate::group::{Step, Tuning, Work, for_each_batch};
use crate::number::DecimalMark;
use crate::output::{Heading, Layout, Sink};
use crate::table::{Selection, Table};
use crate::text::{Access, Origin, Record, Splitter, counted, trimmed};

pub fn run(args: &ColumnsArgs) -> Result<(), Failure> {
    let options = args.input.options()?;
    let target = args.output.open(&[&args.file.path], Product::Summary)?;
    let input = console::open(&args.file.path, args.input.port(), true)?;
    let mut table = Table::open(input, &options, &Selection::new(), Access::Once)?;
    table.chooses_values = false;
    table.survey()?;
    // If a row is refused, these still say what was guessed.
    console::note(dialect(&table));
    console::pass_on(&table.notes);
    let columns = count_cells(&mut table)?;
    console::end_progress();

    let mut headings = vec![
        Heading::number("number"),
        Heading::text("name"),
        Heading::text("kind"),
    ];
    headings.extend(["values", "missing", "other"].map(Heading::number));
    headings.push(Heading::text("example"));
    let (layout, mut text) = (Layout::new(headings, &target, false), Vec::new());
    let names = &table.dialect.head.names;
    for (index, census) in columns.iter().enumerate() {
        let (verdict, mut line) = (census.verdict(), layout.line(&mut text, 0));
        if names.is_surplus(index) && verdict.kind == "empty" {
            continue;
        }
        line.digits(index + 1);
        line.text(&names.label(index));
        line.text(verdict.kind);
        for count in [verdict.values, census.missing, verdict.other] {
            line.digits(count);
        }
        line.text(verdict.example);
        line.end();
    }
    let mut sink = Sink::new(target, &layout)?;
    sink.write(&text)?;
    sink.finish()?;
    if let Some(index) = (0..columns.len()).find(|&index| names.number(index).starts_with('0')) {
        let (taken, free) = (index + 1, names.number(index));
        console::note(format_args!(
            "{taken} is also a name in this table, so -c {free} gives column {taken}"
        ));
    }
    Ok(())
}

fn count_cells(table: &mut Table<'_>) -> Result<Vec<Census>, Failure> {
    let markers = Vec::from_iter((0..table.names().len()).map(|index| table.setup.markers(index)));
    let (syntax, mut columns) = (table.dialect.syntax, vec![Census::default(); markers.len()]);
    let (splitter, mut record) = (Splitter::new(syntax), Record::default());
    let count = Step::in_order(|Work { batch, .. }: &mut Work<()>| {
        for row in (0..batch.len()).map(|row| &batch.text[batch.range(row)]) {
            splitter.split_again(row, &mut record);
            for (index, (census, markers)) in columns.iter_mut().zip(&markers).enumerate() {
                census.see(
                    trimmed(&syntax.charset.decode(record.text(row, index))),
                    markers,
                );
            }
        }
        console::pass_on(&batch.notes);
        Ok::<_, Failure>(())
    });
    // The scanner would take a repeated header for a row, as no value column refuses it.
    let tuning = Tuning {
        scans: false,
        ..Tuning::default()
    };
    for_each_batch(table, tuning, [count])?;
    Ok(columns)
}

fn dialect(table: &Table<'_>) -> String {
    let (dialect, envelope) = (&table.dialect, table.source.envelope);
    let delimiter = dialect.head.delimiter.name();
    let encoding = match envelope.encoding {
        Some(encoding) => encoding.name().to_owned(),
        None if dialect.syntax.charset.guesses(&dialect.top)
            || dialect.syntax.charset.encoding() != UTF_8 =>
        {
            format!("probably {}", dialect.syntax.charset.guess().name())
        }
        None => "UTF-8".to_owned(),
    };
    let header = match dialect.head.has_header() {
        true => format!("header on line {}", dialect.head.start.line),
        false => "no header".to_owned(),
    };
    let mark = DecimalMark::word(table.usual_mark);
    let form = match envelope.origin {
        Origin::Text => {
            format!("delimiter {delimiter}, decimal {mark}, {header}, encoding {encoding}")
        }
        Origin::Workbook => format!("workbook, {header}"),
        Origin::JsonLines => "JSON".to_owned(),
        Origin::Parquet => "Parquet".to_owned(),
    };
    format!(
        "{}: {}, {form}{}",
        table.source.name,
        counted(table.names().len() as u64, "column"),
        String::from_iter(
            envelope
                .packing
                .map(|packing| format!(", {}", packing.name()))
        ),
    )
}

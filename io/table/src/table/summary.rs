//! Knows a row that sums up the others by its label.

use super::rules::cells;
use crate::text::Syntax;

/// Labels of such a row.
const SURE: &str = "all|total|totals|grand total|subtotal|overall|sum|mean|average|avg|median|minimum|maximum|\
    stdev|std|std dev|stddev|st dev|standard deviation|variance|rsd|%rsd|mittelwert|moyenne|media|promedio|\
    平均|summe|gesamt|insgesamt|totaal|totale|totalt|summa|suma|итого|合計|合计|aggregated|\
    gesamtergebnis|total general|total général|total geral|totale complessivo|eindtotaal|общий итог|総計|总计";
/// These are names and codes too, so they count only beside one of the others, or `min` beside `max`.
const LESSER: &str = "min|max|sd|n|count|se|sem|cv|%cv|range|iqr|mad|q1|q3|mode";

/// The first cell of a row that holds anything.
pub(super) struct Label {
    pub index: usize,
    pub text: String,
    /// In lower case, and without signs.
    pub word: String,
}

impl Label {
    pub fn of(row: &[u8], syntax: Syntax) -> Self {
        let mut cells = cells(row, syntax).into_iter().enumerate();
        let (index, text) = cells.find(|(_, cell)| !cell.is_empty()).unwrap_or_default();
        let word = text.split(['(', '[', '±']).next().unwrap_or_default();
        let word = word.replace(['.', ':'], "").trim().to_lowercase();
        Self { index, text, word }
    }

    pub fn is_summary(&self) -> bool {
        SURE.split('|').any(|known| known == self.word)
    }

    pub fn may_be_summary(&self) -> bool {
        self.is_summary() || LESSER.split('|').any(|known| known == self.word)
    }
}

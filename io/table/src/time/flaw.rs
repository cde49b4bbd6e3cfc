//! What keeps a text from being a time.

/// Why a text is no time.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// It has none of the usual forms.
    Form,
    /// The calendar has no such day.
    NoSuchDate,
    /// Its column has no order of day and month yet. It may show one itself.
    Unsettled(Option<DateOrder>),
    /// It has this order, and its column the other.
    OtherOrder(DateOrder),
    /// It does not fit the format that was given, for this reason.
    Mismatch(String),
    /// The clocks of the zone skipped it.
    Skipped,
}

/// What dates leave open until one of them shows it: which of the two small numbers in `1/2/2025`
/// is the day, or which day follows 28 February where they have no year.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DateOrder {
    /// That is 1 February.
    DayFirst,
    /// That is 2 January.
    MonthFirst,
    /// 1 March follows.
    CommonYear,
    /// 29 February follows.
    LeapYear,
}

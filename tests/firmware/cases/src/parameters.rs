//! The parameters of the statistics, and the text of errors.

use core::fmt::Display;
use core::hint::black_box;
use core::str::FromStr;

use winsor_core::{
    self as winsor, Cut, Exact, Extended, Fraction, Hampel, Method, ParseError, Prob, Window,
};

use crate::case::Case;
use crate::log::Log;
use crate::part::Part;
use crate::types::Tested;

#[inline(always)]
pub fn all<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [T]) {
    if chosen!(parameter) {
        let error = winsor::select(case.samples(room), case.rank).err();
        parameters::<P>(log, case, error);
    }
}

#[inline(never)]
fn parameters<P: Part>(log: &mut Log<'_>, case: &Case, error: Option<winsor::Error>) {
    let (cut, method, probs, rounding) = (case.cut::<P>(), case.method, case.probs, case.rounding);
    call!(log, parameter.check, cut.check());
    if let Some(error) = black_box(error.or(cut.check().err())) {
        text!(log, parameter.error, "{error:?} ({error})");
    }
    text!(log, parameter.debug, "{cut:?} {method:?} {rounding:?}");
    text!(
        log,
        parameter.display,
        "{cut} {method} {} {} {}",
        method.name(),
        probs[0],
        cut.with_method(method)
    );
    call!(
        log,
        parameter.equal,
        [probs[0] == probs[1], cut == Case::new(case.rank).cut::<P>()]
    );

    let (small, wide) = black_box((case.power as i8, i64::from(case.power) << 40));
    call!(
        log,
        parameter.from,
        (
            Exact::from(small),
            [Fraction::from(wide), Fraction::default()]
        )
    );

    if chosen!(parameter.filter) {
        let filter = Hampel::ratio(case.ratio.0, case.ratio.1).with_min_scale(Extended::from(wide));
        let clean = Window::<_, 1>::new().despike(Extended::from(wide), filter);
        text!(log, parameter.filter, "{filter:?} {clean:?}");
        #[cfg(feature = "defmt")]
        defmt::println!(
            "{} {} {} {} {} {}",
            cut,
            method,
            probs,
            rounding,
            filter,
            clean
        );
    }

    // A count that `usize` cannot hold must be refused, and not taken for a smaller one.
    call!(log, parameter.long_count, {
        let count = usize::try_from(70_000_u32).ok();
        black_box("n70000").parse().ok() == count.map(Cut::count)
    });
    if (chosen!(parameter.parse) || chosen!(parameter.spelling))
        && let Some(&text) = black_box(SPELLINGS.get(case.number))
    {
        call!(log, parameter.parse, {
            let eighth = Prob::ratio(1, 8);
            let cut = text
                .parse::<Cut>()
                .ok()
                .map(|cut| cut == Cut::share(eighth));
            let prob = text.parse::<Prob>().ok().map(|prob| prob == eighth);
            [
                cut,
                prob,
                text.parse::<Method>()
                    .ok()
                    .map(|method| method == Method::Hazen),
            ]
        });
        if chosen!(parameter.spelling) {
            call!(log, parameter.spelling, ());
            parse::<Cut>(log, text);
            parse::<Prob>(log, text);
            parse::<Method>(log, text);
        }
    }
}

const SPELLINGS: [&str; 14] = [
    "IQR:1.5",
    "mad",
    " 12.5 %",
    "0.1",
    "N0:n3",
    "p5:P99.9",
    "p50",
    "Hazen",
    "7",
    "5:95",
    "60%",
    "p101",
    "0.0000000004656612873077392578125",
    "é",
];

fn parse<V: FromStr<Err = ParseError> + Display>(log: &mut Log<'_>, text: &str) {
    match black_box(text).parse::<V>() {
        Ok(parameter) => write!(log, " {parameter}"),
        Err(error) => write!(log, " {error:?} ({error})"),
    }
}

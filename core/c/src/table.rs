//! Every function of the C interface. The doc comments are those of the header.
//!
//! A row that has shipped never changes its name or parameters.

imports! {
    use winsor_core::{Cut, DenseTally, Prob, Statistics};

    use crate::calibration::{Mixed, calibrated, mixed};
    use crate::constants::{Status, method_of};
    use crate::parameter::{scaled, shares};
    use crate::pointer::checked;
    use crate::sample::Rounded;
    use crate::source::{in_place, strided, view, weighted_mean};
    use crate::state::{
        State, Tally, Window, despike, distinct, start_dense_tally, start_sparse_tally, start_window,
    };
}

types! {
    integers {
        i8: Spread = u8;
        u8: Spread = u8;
        i16: Spread = u16;
        u16: Spread = u16;
        i32: Spread = u32;
        u32: Spread = u32;
    }
    floats {
        f32: Spread = f32;
        #[cfg(not(target_os = "none"))]
        f64: Spread = f64;
    }
}

statistics! {
    sources {
        /// An array, which the call reorders. This is the fastest for an array.
        ""(samples: *mut T, count: usize), Rank = usize = in_place(samples, count)?;
        /// An array, which the call only reads, several times. DMA must have finished with it.
        "view_"(samples: *const T, count: usize), Rank = usize = view(samples, count)?;
        /// A view of the zero-based `channel`. `length` counts the elements of all channels.
        "strided_"(frames: *const T, length: usize, channel: usize, channels: usize), Rank = usize =
            strided(frames, length, channel, channels)?;
        /// The samples that a moving window holds.
        "window_"(window: *const Window<T>), Rank = usize = State::get(window)?;
        /// The samples that a tally has counted.
        "tally_"(tally: *const Tally<T>), Rank = u64 = State::get(tally)?;
    }
    {
        /// The sample that sorting would put at the zero-based `rank`. Ties each take a rank.
        select for all (rank: Rank) -> T = |source| source.select(rank)?;

        /// The middle sample, or the midpoint of the middle two.
        median for all () -> T = |source| source.median()?.rounded()?;

        /// The quantile at the probability `numerator` / `denominator`, as a WINSOR_METHOD_*
        /// defines it. For the 95th percentile, give 95 and 100.
        quantile for all (numerator: u32, denominator: u32, method: u32) -> T = |source| {
            let prob = Prob::ratio(numerator, denominator);
            source.quantile(prob, method_of(method)?)?.rounded()?
        };

        /// The mean without the `low` lowest and the `high` highest samples. With 0 and 0 it is the
        /// plain mean.
        trimmed_mean for all (low: usize, high: usize) -> T =
            |source| source.trimmed_mean(Cut::counts(low, high))?.rounded()?;

        /// The mean without the lowest `low` / `whole` and the highest `high` / `whole` of the
        /// samples, each rounded down to a count. For 10% a side, give 10, 10 and 100. The shares
        /// must total less than one, or else both be one half, which gives the median.
        trimmed_mean_share for all (low: u32, high: u32, whole: u32) -> T =
            |source| source.trimmed_mean(shares(low, high, whole))?.rounded()?;

        /// The mean after the `low` lowest and the `high` highest samples have each been replaced
        /// with the nearest of the others.
        winsorized_mean for all (low: usize, high: usize) -> T =
            |source| source.winsorized_mean(Cut::counts(low, high))?.rounded()?;

        /// The winsorized mean, with the shares of winsor_trimmed_mean_share.
        winsorized_mean_share for all (low: u32, high: u32, whole: u32) -> T =
            |source| source.winsorized_mean(shares(low, high, whole))?.rounded()?;

        /// The trimmed mean times `numerator` / `denominator`, rounded only then, so that it keeps
        /// the bits that averaging earns. Either may be negative. For microvolts from 12 bits at 3.3 V,
        /// give 3300000 and 4096.
        /// A result beyond int32_t is WINSOR_ERROR_OVERFLOW.
        trimmed_mean_scaled for integers (
            low: usize, high: usize, numerator: i32, denominator: i32
        ) -> i32 = |source| {
            scaled(source.trimmed_mean(Cut::counts(low, high))?, numerator, denominator)?
        };

        /// winsor_trimmed_mean_share, scaled in the same way.
        trimmed_mean_share_scaled for integers (
            low: u32, high: u32, whole: u32, numerator: i32, denominator: i32
        ) -> i32 = |source| {
            scaled(source.trimmed_mean(shares(low, high, whole))?, numerator, denominator)?
        };

        /// winsor_winsorized_mean, scaled in the same way.
        winsorized_mean_scaled for integers (
            low: usize, high: usize, numerator: i32, denominator: i32
        ) -> i32 = |source| {
            scaled(source.winsorized_mean(Cut::counts(low, high))?, numerator, denominator)?
        };

        /// winsor_winsorized_mean_share, scaled in the same way.
        winsorized_mean_share_scaled for integers (
            low: u32, high: u32, whole: u32, numerator: i32, denominator: i32
        ) -> i32 = |source| {
            scaled(source.winsorized_mean(shares(low, high, whole))?, numerator, denominator)?
        };

        /// The median before it is rounded, for winsor_calibrate.
        median_exact for integers () -> Mixed = |source| mixed(source.median()?)?;

        /// winsor_trimmed_mean before it is rounded.
        trimmed_mean_exact for integers (low: usize, high: usize) -> Mixed =
            |source| mixed(source.trimmed_mean(Cut::counts(low, high))?)?;

        /// winsor_trimmed_mean_share before it is rounded.
        trimmed_mean_share_exact for integers (low: u32, high: u32, whole: u32) -> Mixed =
            |source| mixed(source.trimmed_mean(shares(low, high, whole))?)?;

        /// winsor_winsorized_mean before it is rounded.
        winsorized_mean_exact for integers (low: usize, high: usize) -> Mixed =
            |source| mixed(source.winsorized_mean(Cut::counts(low, high))?)?;

        /// winsor_winsorized_mean_share before it is rounded.
        winsorized_mean_share_exact for integers (low: u32, high: u32, whole: u32) -> Mixed =
            |source| mixed(source.winsorized_mean(shares(low, high, whole))?)?;

        /// The median of the distances from the median, without the factor 1.4826. For integers it
        /// is unsigned, so that it always fits.
        mad for all () -> Spread = |source| source.mad()?.rounded()?;
    }
}

functions! {
    WEIGHTED:

    /// The sum of each sample times its weight, over the sum of the weights. Both arrays have `count`
    /// elements, and are only read. Only the proportions of the weights matter, so scale decimal ones to
    /// whole numbers. A sample of weight zero is left out, even NaN, and no weight at all is
    /// WINSOR_ERROR_EMPTY. None may be negative.
    weighted_mean for all (samples: *const T, weights: *const i32, count: usize) -> T =
        weighted_mean(samples, weights, count)?.rounded()?;

    /// winsor_weighted_mean before it is rounded, for winsor_calibrate.
    weighted_mean_exact for integers (samples: *const T, weights: *const i32, count: usize) -> Mixed =
        mixed(weighted_mean(samples, weights, count)?)?;
}

functions! {
    CALIBRATION:

    /// (`value` - `tare`) * `numerator` / `denominator` + `offset`, rounded once. Each may be negative,
    /// and `tare` may be null for none. A result beyond int32_t is WINSOR_ERROR_OVERFLOW. A value or tare
    /// whose numerator is not below its denominator, as in zeroed RAM and erased flash, is
    /// WINSOR_ERROR_INVALID_RATIO.
    calibrate for none (
        value: *const Mixed, tare: *const Mixed, numerator: i32, denominator: i32, offset: i32
    ) -> i32 = calibrated(value, tare, (numerator, denominator), offset)?;
}

functions! {
    WINDOW:

    /// Starts an empty window of `size` slots, from 1 to 65,535. `buffer` has `length` elements, at
    /// least WINSOR_WINDOW_LENGTH(size).
    window_init for all (window: *mut Window<T>, buffer: *mut T, length: usize, size: usize) =
        start_window(window, buffer, length, size)?;

    /// Adds a reading, and drops the oldest if the window is full. NaN counts as missing. At worst
    /// it moves every sample by one place.
    window_push for all (window: *mut Window<T>, sample: T) = State::get_mut(window)?.push(sample);

    /// Gives a slot to a reading that never came, so that a dead sensor ends in
    /// WINSOR_ERROR_EMPTY and not in its last good value.
    window_push_missing for all (window: *mut Window<T>) = State::get_mut(window)?.push_missing();

    /// Hampel's filter. It pushes `sample` and gives it back, but gives the window's median for a
    /// spike: a sample over k * max(1.4826 * MAD, `min_scale`) from the median, where k is
    /// `numerator` / `denominator`. A k of 3 is usual. Quiet readings have a MAD of zero, so set
    /// `min_scale` to their noise. Once the window is full, it judges a sample whenever it holds
    /// three, that one included, however many readings are missing. Otherwise the sample passes, as
    /// NaN does and any sample beside an infinite median. A sample other than NaN was replaced if the
    /// result differs from it. A window of fewer than three slots never judges.
    window_despike for all (
        window: *mut Window<T>, sample: T, numerator: u32, denominator: u32, min_scale: T
    ) -> T = despike(window, sample, (numerator, denominator), min_scale)?.value();

    /// winsor_window_despike, which also sets *judged. If that is false, the result is the raw
    /// sample, and may be a spike.
    window_despike_judged for all (
        window: *mut Window<T>, sample: T, numerator: u32, denominator: u32, min_scale: T,
        judged: *mut bool
    ) -> T = {
        let judged = checked(judged)?;
        let clean = despike(window, sample, (numerator, denominator), min_scale)?;
        judged.write(clean.judged());
        clean.value()
    };

    /// How many samples the window holds, without the missing readings.
    window_count for all (window: *const Window<T>) -> usize = State::get(window)?.count();

    /// Whether `size` readings have come, missing ones included.
    window_is_full for all (window: *const Window<T>) -> bool = State::get(window)?.is_full();

    /// Forgets every reading.
    window_clear for all (window: *mut Window<T>) = State::get_mut(window)?.clear();
}

functions! {
    TALLY:

    /// Starts an empty tally of the `length` integers from `lowest` on. It sets the counters to
    /// zero. You may read them: counters[i] is how often `lowest` + i came. Never write to them;
    /// winsor_tally_clear starts anew.
    tally_init for integers (tally: *mut Tally<T>, counters: *mut u32, length: usize, lowest: T) =
        start_dense_tally(DenseTally::new, tally, counters, length, lowest)?;

    /// Goes on from the counters of an earlier tally with the same `lowest`, such as those in RAM that
    /// a reset has spared. It cannot tell them from rubbish, so mark them as yours. A counter at
    /// UINT32_MAX may have lost samples, and is WINSOR_ERROR_TALLY_FULL.
    tally_restore for integers (tally: *mut Tally<T>, saved: *mut u32, length: usize, lowest: T) =
        start_dense_tally(DenseTally::restore, tally, saved, length, lowest)?;

    /// Starts an empty tally of floats. `buffer` has `length` elements, and
    /// WINSOR_TALLY_LENGTH(values) of them hold so many distinct values.
    tally_init for floats (tally: *mut Tally<T>, buffer: *mut u64, length: usize) =
        start_sparse_tally(tally, buffer, length)?;

    /// Counts `value` once. An integer takes one increment. A float takes a binary search, and a
    /// new one moves those above it.
    tally_add for all (tally: *mut Tally<T>, value: T) = State::get_mut(tally)?.add(value)?;

    /// Counts `value` once, or the nearer end of the range if it lies outside. So a percentile at an
    /// end means that value or beyond. No reading makes it fail, which suits an interrupt handler. If
    /// a counter is full, every statistic is WINSOR_ERROR_TALLY_FULL until winsor_tally_clear.
    tally_add_clamped for integers (tally: *mut Tally<T>, value: T) =
        State::get_mut(tally)?.add_clamped(value);

    /// Counts `value` `count` times, as when another device sends its counters.
    tally_add_count for all (tally: *mut Tally<T>, value: T, count: u64) =
        State::get_mut(tally)?.add_count(value, count)?;

    /// Adds all the counts of `other`, whose range may differ. To merge a tally into itself is
    /// WINSOR_ERROR_INVALID_LAYOUT.
    tally_merge for all (tally: *mut Tally<T>, other: *const Tally<T>) = {
        let (tally, other) = distinct(tally, other)?;
        tally.merge(other)?
    };

    /// How many samples the tally has counted.
    tally_count for all (tally: *const Tally<T>) -> u64 = State::get(tally)?.count();

    /// Forgets every sample.
    tally_clear for all (tally: *mut Tally<T>) = State::get_mut(tally)?.clear();
}

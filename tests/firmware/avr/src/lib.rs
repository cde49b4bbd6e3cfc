//! One entry point for each part of the seeded calls. The linker keeps one of them at a time.
//!
//! Each is named `part.TYPE.CUTS.SOURCE.CALL.CALL…`, which tells the host what lines to expect.
#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

use core::fmt;
use core::hint::black_box;

use cases::{Cuts, Part};

unsafe extern "C" {
    safe fn put_byte(byte: u8);
    /// It does not exist, so a part links only if nothing in it can panic.
    safe fn a_panic_is_reachable() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    a_panic_is_reachable()
}

struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| put_byte(byte));
        Ok(())
    }
}

/// Must not link.
#[unsafe(no_mangle)]
extern "C" fn panicking_twin() {
    put_byte([1, 2, 3][black_box(1)]);
}

/// Must be seen to add a borrow. It is written out, so that the check outlives LLVM's fault.
#[cfg(target_arch = "avr")]
#[unsafe(no_mangle)]
unsafe extern "C" fn misadding_twin() {
    // SAFETY: nothing calls it.
    unsafe { core::arch::asm!("subi r24, 255", "sbci r25, 255", "adc r22, r1") }
}

/// Must be found too deep for an ATmega328P, though it writes little of its stack.
#[unsafe(no_mangle)]
extern "C" fn deep_twin() {
    let mut frame = [const { core::mem::MaybeUninit::<u8>::uninit() }; 2048];
    black_box(&mut frame)[0].write(0);
}

/// Must not compile, and say so once for each call.
#[cfg(feature = "refused")]
#[unsafe(no_mangle)]
extern "C" fn refused() {
    let _ = black_box((
        winsor_core::weighted::median(&mut [(1_i8, 1_u8)]),
        winsor_core::qn(&mut [1_i8]),
        winsor_core::sn(&mut [1_u8]),
        winsor_core::hodges_lehmann(&mut [1_i16]),
        winsor_core::algorithm_a(&mut [1_u16]),
    ));
}

/// Exports a part for each type, source and list of calls. `Each` makes one for each class of cuts.
macro_rules! parts {
    ($($sample:ident)+: $rows:tt) => { $(parts!(@type $sample $rows);)+ };
    (@type $sample:ident { $($($source:ident)+: $lists:tt;)+ }) => {
        $($(parts!(@source $sample $source $lists);)+)+
    };
    (@source $sample:ident $source:ident [$($($cuts:ident)? ($($call:ident)+))+]) => {
        $(parts!(@part $sample $source [$($call)+] $($cuts)?);)+
    };
    (@part $sample:ident $source:ident $calls:tt) => { parts!(@part $sample $source $calls Any); };
    (@part $sample:ident $source:ident $calls:tt Each) => {
        parts!(@part $sample $source $calls Ranks);
        parts!(@part $sample $source $calls Between);
        parts!(@part $sample $source $calls Fences);
    };
    (@part $sample:ident $source:ident [$($call:ident)+] $cuts:ident) => {
        const _: () = {
            struct This;

            impl Part for This {
                const SOURCE: Option<&str> = Some(stringify!($source));
                const CALLS: &[&str] = &[$(stringify!($call)),+];
                const CUTS: Cuts = Cuts::$cuts;
            }

            #[unsafe(export_name = concat!(
                "part.", stringify!($sample), ".", stringify!($cuts), ".", stringify!($source),
                $(".", stringify!($call)),+
            ))]
            extern "C" fn entry() {
                // The console takes any text.
                let _ = cases::write_part::<$sample, This>(&mut Console);
            }
        };
    };
}

// The calls that the C library makes.
parts!(i16 u16 i32 f32: {
    slice view: [(select median) (quantile) Ranks(trimmed_mean) Ranks(winsorized_mean)];
    slice viewed: [(mad)];
    buffered: [
        (new size count span is_full latest sorted into_buffer select median) (quantile) (mad)
        (despike) Ranks(trimmed_mean) Ranks(winsorized_mean)
    ];
});
parts!(i16 u16 i32: {
    exact: [(round round_with calibrate)];
    dense: [
        (add count iter clear into_buffer select median) (quantile) (mad) Ranks(trimmed_mean)
        Ranks(winsorized_mean)
    ];
});
parts!(i16: { parameter: [(long_count)]; });

#[cfg(feature = "every-part")]
mod others {
    use super::*;

    parts!(i16 u16 i32 f32: {
        slice view buffered: [
            (min max mean) Between(trimmed_mean) Between(winsorized_mean) Fences(trimmed_mean)
            Fences(winsorized_mean)
        ];
        window burst: [
            (select min max median) (mean) (quantile) Each(trimmed_mean) Each(winsorized_mean)
        ];
        window: [(size count span is_full latest sorted) (despike) (mad)];
        window buffered: [(spike) (mad_normal) (iqr) (variance) (std_dev)];
        panel: [Each(judge dropped) Each(mean) Each(sum)];
        slice: [
            (quantiles quantiles_into) (iqr) (mad_normal) (sum) (variance) (std_dev)
            (without_nan) Each(winsorize) Each(tails) Each(winsorized_variance)
            (trimmed_mean_se) (trimmed_mean_variance)
        ];
        sparse: [(add count iter clear into_buffer select min max median)];
        wide: [(size count span is_full latest into_buffer despike spike select min max median)];
        array: [(new count select min max median)];
        viewed lent: [(select min max median)];
        sparse: [(mad)];
        sparse viewed: [
            (mean) (sum) (quantile) (quantiles quantiles_into) (iqr) (mad_normal) (variance)
            (std_dev) Ranks(trimmed_mean winsorized_mean) Ranks(tails) Ranks(winsorized_variance)
            Between(trimmed_mean winsorized_mean tails winsorized_variance)
            Fences(trimmed_mean winsorized_mean tails winsorized_variance)
            (trimmed_mean_se trimmed_mean_variance)
        ];
        wide array lent: [
            (mean sum) (quantile quantiles quantiles_into iqr) (mad mad_normal) (variance std_dev)
            (trimmed_mean winsorized_mean tails)
            (winsorized_variance trimmed_mean_se trimmed_mean_variance)
        ];
    });
    parts!(i16 u16 i32: {
        dense: [
            (min max mean sum) (quantiles quantiles_into) (iqr) (mad_normal) (variance std_dev)
            Between(trimmed_mean winsorized_mean) Fences(trimmed_mean winsorized_mean) (tails)
            (winsorized_variance trimmed_mean_se trimmed_mean_variance)
        ];
        exact fraction: [
            (to_f32 to_f64) (to_ratio) (scale scale_signed) (checked_add checked_sub) (compare)
        ];
        slice: [(to_f64)];
        fraction: [(round) (checked_mul) (sqrt_times_ten_to)];
    });
    parts!(i16: { parameter: [(check equal from) (parse)]; });
    parts!(i8 u8 u32 i64 u64 i128: {
        slice: [(select median) (quantile) (mad) Ranks(trimmed_mean) Ranks(winsorized_mean)];
        view: [(select median)];
        window: [(despike) (select min max median)];
    });
}

//! Makes code of the rows of `constants.rs` and `table.rs`.

macro_rules! imports {
    ($($item:item)*) => { $($item)* };
}

/// The symbol of a function, which ends in the version, as `WINSOR_SYMBOL_` in the header makes it.
macro_rules! symbol {
    ($($part:expr),*) => { concat!("winsor_", $($part,)* "_v", env!("WINSOR_SYMBOL_VERSION")) };
}

macro_rules! storage {
    ($words:literal words, $pointers:literal pointers) => {
        /// The C struct of a window or a tally.
        #[repr(C)]
        pub struct Storage([u64; $words], [*mut u8; $pointers]);
    };
}

macro_rules! statuses {
    ($($(#[doc = $doc:literal])+ $name:ident = $number:literal $(for $error:tt)?;)*) => {
        #[derive(Clone, Copy)]
        #[expect(non_camel_case_types, reason = "these are the names in C")]
        pub enum Status {
            $($(#[doc = $doc])+ $name = $number,)*
        }

        impl From<winsor_core::Error> for Status {
            #[inline(always)]
            fn from(error: winsor_core::Error) -> Self {
                use winsor_core::Error::*;
                match error {
                    $($($error => Self::$name,)?)*
                }
            }
        }

        #[unsafe(export_name = symbol!("status_name"))]
        extern "C" fn winsor_status_name(status: core::ffi::c_int) -> *const core::ffi::c_char {
            let name = match status {
                $($number => concat!("WINSOR_", stringify!($name), "\0"),)*
                _ => "unknown\0",
            };
            name.as_ptr().cast()
        }
    };
}

macro_rules! methods {
    ($($(#[doc = $doc:literal])+ $name:ident = $number:literal for $method:ident;)*) => {
        #[inline(always)]
        pub fn method_of(number: u32) -> Result<winsor_core::Method, Status> {
            match number {
                $($number => Ok(winsor_core::Method::$method),)*
                _ => Err(Status::ERROR_INVALID_METHOD),
            }
        }
    };
}

/// Defines `for_types!`, which exports a row for each type of a set.
#[rustfmt::skip] // which indents an inner macro further on every run
macro_rules! types {
    (integers $integers:tt floats $floats:tt) => {
        macro_rules! for_types {
            (integers $row:tt) => { for_each_type!($integers $row); };
            (floats $row:tt) => { for_each_type!($floats $row); };
            (none $row:tt) => { const _: () = { export!("", $row); }; };
            (all $row:tt) => {
                for_types!(integers $row);
                for_types!(floats $row);
            };
        }
    };
}

macro_rules! for_each_type {
    ({$($(#[$condition:meta])? $type:ident: Spread = $spread:ident;)*} $row:tt) => {$(
        $(#[$condition])?
        #[allow(dead_code, reason = "few rows name a `Spread`")]
        const _: () = {
            type T = $type;
            type Spread = $spread;
            export!(concat!("_", stringify!($type)), $row);
        };
    )*};
}

macro_rules! export {
    ($suffix:expr, {$name:expr, ($($parameter:ident: $type:ty),*) $(-> $result:ty)? = $body:expr}) => {
        #[unsafe(export_name = symbol!($name, $suffix))]
        unsafe extern "C" fn function(
            $($parameter: $type,)* $(result: *mut $result)?
        ) -> core::ffi::c_int {
            #[inline(always)]
            #[allow(clippy::too_many_arguments, reason = "they are those of the C function")]
            unsafe fn run($($parameter: $type,)* $(result: *mut $result)?) -> Result<(), Status> {
                $(let place = crate::pointer::checked::<$result>(result)?;)?
                // SAFETY: the header asks for what the calls in a row require.
                let _value $(: $result)? = unsafe { $body };
                // SAFETY: the pointer is checked. It may lie in the samples, whose borrow has ended.
                $(unsafe { core::ptr::NonNull::<$result>::write(place, _value) };)?
                Ok(())
            }
            // SAFETY: as above.
            let outcome = unsafe { run($($parameter,)* $(result as *mut $result)?) };
            outcome.err().unwrap_or(Status::OK) as _
        }
    };
}

macro_rules! functions {
    ($_section:ident: $(
        $(#[doc = $doc:literal])+
        $name:ident for $types:ident $parameters:tt $(-> $result:ty)? = $body:expr;
    )*) => {$(
        for_types!($types {stringify!($name), $parameters $(-> $result)? = $body});
    )*};
}

/// Each statistic of each source.
macro_rules! statistics {
    (
        sources {$($(#[doc = $doc:literal])+ $prefix:literal $parameters:tt, Rank = $rank:ty = $open:expr;)*}
        $rows:tt
    ) => {$(
        const _: () = {
            type Rank = $rank;
            statistics_of!($prefix $parameters $open, $rows);
        };
    )*};
}

macro_rules! statistics_of {
    ($prefix:literal $first:tt $open:expr, {$(
        $(#[doc = $doc:literal])+
        $name:ident for $types:ident $parameters:tt -> $result:ty = |$source:ident| $body:expr;
    )*}) => {$(
        statistic!($types concat!($prefix, stringify!($name)), $first $parameters -> $result = {
            let $source = $open;
            $body
        });
    )*};
}

macro_rules! statistic {
    ($types:ident $name:expr, ($($first:tt)*) ($($($rest:tt)+)?) -> $result:ty = $body:expr) => {
        for_types!($types {$name, ($($first)* $(, $($rest)+)?) -> $result = $body});
    };
}

//! Makes constants of the rows of the library's table, without their code.

pub struct Constant {
    pub doc: &'static [&'static str],
    pub name: &'static str,
    pub number: u8,
}

#[derive(Clone, Copy)]
pub struct Type {
    pub name: &'static str,
    pub spread: &'static str,
}

impl Type {
    /// For a function that has no samples.
    pub const NONE: Self = Self {
        name: "",
        spread: "",
    };
}

/// Names and Rust types.
type Parameters = &'static [(&'static str, &'static str)];

pub struct Source {
    pub doc: &'static [&'static str],
    pub prefix: &'static str,
    pub parameters: Parameters,
    pub rank: &'static str,
}

impl Source {
    /// For a function that is not a statistic.
    pub const NONE: Self = Self {
        doc: &[],
        prefix: "",
        parameters: &[],
        rank: "",
    };
}

pub struct Function {
    pub doc: &'static [&'static str],
    pub name: &'static str,
    pub types: &'static str,
    pub parameters: Parameters,
    pub result: Option<&'static str>,
}

macro_rules! imports {
    ($($item:item)*) => {
        use crate::describe::{Function, Source, Type};
    };
}

macro_rules! storage {
    ($words:literal words, $pointers:literal pointers) => {
        pub const STORAGE: (u8, u8) = ($words, $pointers);
    };
}

macro_rules! types {
    (integers $integers:tt floats $floats:tt) => {
        pub const INTEGERS: &[Type] = types!($integers);
        pub const FLOATS: &[Type] = types!($floats);
    };
    ({$($(#[$_condition:meta])? $type:ident: Spread = $spread:ident;)*}) => {
        &[$(Type { name: stringify!($type), spread: stringify!($spread) }),*]
    };
}

macro_rules! constants {
    ($($(#[doc = $doc:literal])+ $name:ident = $number:literal $(for $_rust:tt)?;)*) => {
        &[$(crate::Constant { doc: &[$($doc),+], name: stringify!($name), number: $number }),*]
    };
}

macro_rules! statuses {
    ($($rows:tt)*) => { pub const STATUSES: &[crate::Constant] = constants!($($rows)*); };
}

macro_rules! methods {
    ($($rows:tt)*) => { pub const METHODS: &[crate::Constant] = constants!($($rows)*); };
}

macro_rules! parameters {
    (($($name:ident: $type:ty),*)) => { &[$((stringify!($name), stringify!($type))),*] };
}

macro_rules! functions {
    ($section:ident: $(
        $(#[doc = $doc:literal])+
        $name:ident for $types:ident $parameters:tt $(-> $result:ty)? = $_body:expr;
    )*) => {
        pub const $section: &[Function] = &[$(Function {
            doc: &[$($doc),+],
            name: stringify!($name),
            types: stringify!($types),
            parameters: parameters!($parameters),
            result: <[&str]>::first(&[$(stringify!($result))?]).copied(),
        }),*];
    };
}

macro_rules! statistics {
    (
        sources {$(
            $(#[doc = $doc:literal])+ $prefix:literal $parameters:tt, Rank = $rank:ty = $_open:expr;
        )*}
        {$($rows:tt)*}
    ) => {
        pub const SOURCES: &[Source] = &[$(Source {
            doc: &[$($doc),+],
            prefix: $prefix,
            parameters: parameters!($parameters),
            rank: stringify!($rank),
        }),*];
        functions!(STATISTICS: $($rows)*);
    };
}

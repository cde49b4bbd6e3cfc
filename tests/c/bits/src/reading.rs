//! The types of sample, and the sets of samples to try.

use winsor_core::{Calibration, Sample};

use crate::call::Outcome;

pub const LONGEST: usize = 40;

type Scale<T> = fn(<T as Sample>::Location, i32, i32) -> Outcome;
type Calibrate<T> = fn(<T as Sample>::Location, &[T]) -> Outcome;

pub trait Reading: Sample {
    const NAME: &str;
    const C_TYPE: &str;
    const SPREAD: &str;
    /// Only integers have one.
    const SCALE: Option<Scale<Self>>;
    /// What `calibrated` in `check.c` makes of a result of these samples. Only integers have one.
    const CALIBRATE: Option<Calibrate<Self>>;

    fn sets() -> Vec<Vec<Self>>;
    /// Small readings with ties, and then a spike.
    fn noisy() -> Vec<Self>;
    fn literal(self) -> String;
    fn bits(self) -> u64;
    fn location(location: Self::Location) -> u64;
    fn spread(spread: Self::Spread) -> Outcome;
}

fn random(count: usize) -> impl Iterator<Item = u64> {
    let next = |state: &u64| {
        Some(
            state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1),
        )
    };
    let states = std::iter::successors(Some(count as u64), next);
    states
        .skip(2)
        .take(count)
        .map(|state| state.rotate_left(32))
}

macro_rules! integer {
    ($type:ident, $c_type:literal, $spread:ident) => {
        impl Reading for $type {
            const NAME: &str = stringify!($type);
            const C_TYPE: &str = $c_type;
            const SPREAD: &str = stringify!($spread);
            const SCALE: Option<Scale<Self>> = Some(|mean, numerator, denominator| {
                let scaled = Calibration::ratio(numerator, denominator).apply(mean);
                scaled.map(Reading::bits)
            });
            const CALIBRATE: Option<Calibrate<Self>> = Some(|value, set| {
                let thirds = 3 * i128::from(set[0]) + 1;
                let calibration = Calibration::ratio(1000, -7).with_tare_ratio(thirds, 3);
                calibration.with_offset(5).apply(value).map(Reading::bits)
            });

            fn sets() -> Vec<Vec<Self>> {
                let near = |lowest: Self, count| {
                    random(count).map(move |bits| lowest + (bits % 20) as Self)
                };
                vec![
                    vec![],
                    vec![7],
                    // Their MAD is beyond a signed type.
                    vec![Self::MIN, Self::MAX, Self::MAX, Self::MIN],
                    near(Self::MIN, 10).collect(),
                    near(Self::MAX - 19, 8).chain([Self::MAX - 19]).collect(),
                    Self::noisy(),
                    random(LONGEST).map(|bits| bits as Self).collect(),
                ]
            }

            fn noisy() -> Vec<Self> {
                let counts = random(32).map(|bits| ((bits % 20) as Self).saturating_sub(6));
                counts
                    .chain([Self::try_from(1000_u64).unwrap_or(Self::MAX)])
                    .collect()
            }

            fn literal(self) -> String {
                self.to_string()
            }

            fn bits(self) -> u64 {
                (self as $spread).into()
            }

            fn location(location: Self::Location) -> u64 {
                location.round().bits()
            }

            fn spread(spread: Self::Spread) -> Outcome {
                Ok(spread.round::<$spread>().expect("a MAD fits").into())
            }
        }
    };
}

macro_rules! float {
    ($type:ident, $c_type:literal, $suffix:literal) => {
        impl Reading for $type {
            const NAME: &str = stringify!($type);
            const C_TYPE: &str = $c_type;
            const SPREAD: &str = Self::NAME;
            const SCALE: Option<Scale<Self>> = None;
            const CALIBRATE: Option<Calibrate<Self>> = None;

            fn sets() -> Vec<Vec<Self>> {
                let any = random(LONGEST).map(|bits| Self::from_bits(bits as _));
                vec![
                    vec![],
                    vec![-0.0],
                    vec![
                        Self::INFINITY,
                        1.5,
                        Self::NEG_INFINITY,
                        Self::MAX,
                        Self::MAX,
                    ],
                    vec![0.1, Self::NAN, 0.3, 0.2],
                    random(9)
                        .map(|bits| Self::from_bits(bits as u8 as _))
                        .collect(),
                    Self::noisy(),
                    any.filter(|sample| sample.is_finite()).collect(),
                ]
            }

            fn noisy() -> Vec<Self> {
                let volts = random(32).map(|bits| (bits % 20) as Self * 0.1);
                volts.chain([1000.0]).collect()
            }

            fn literal(self) -> String {
                match self {
                    Self::INFINITY => "INFINITY".into(),
                    Self::NEG_INFINITY => "-INFINITY".into(),
                    _ if self.is_nan() => "NAN".into(),
                    _ => format!("{self:e}{}", $suffix),
                }
            }

            fn bits(self) -> u64 {
                self.to_bits().into()
            }

            fn location(location: Self) -> u64 {
                location.bits()
            }

            fn spread(spread: Self) -> Outcome {
                Ok(spread.bits())
            }
        }
    };
}

integer!(i8, "int8_t", u8);
integer!(u8, "uint8_t", u8);
integer!(i16, "int16_t", u16);
integer!(u16, "uint16_t", u16);
integer!(i32, "int32_t", u32);
integer!(u32, "uint32_t", u32);
float!(f32, "float", "f");
float!(f64, "double", "");

//! Floats printed as Java 17 prints them for MARS, and as C prints them for SPIM.

use std::fmt::LowerExp;

pub fn java_float(value: f32) -> String {
    java(value.into(), value.abs(), f32::MANTISSA_DIGITS)
}

pub fn java_double(value: f64) -> String {
    java(value, value.abs(), f64::MANTISSA_DIGITS)
}

/// `%.8f`
pub fn c_float(value: f32) -> String {
    c_special(value.into()).unwrap_or_else(|| format!("{value:.8}"))
}

/// `%.18g`
pub fn c_double(value: f64) -> String {
    c_special(value).unwrap_or_else(|| {
        let Decimal { digits, exponent } = Decimal::parse(&format!("{:.17e}", value.abs()));
        let text = if (-4..18).contains(&exponent) {
            positional(&digits, exponent, "")
        } else {
            format!("{}e{exponent:+03}", positional(&digits, 0, ""))
        };
        format!("{}{text}", sign(value))
    })
}

fn c_special(value: f64) -> Option<String> {
    let name = if value.is_nan() { "nan" } else { "inf" };
    (!value.is_finite()).then(|| format!("{}{name}", sign(value)))
}

fn sign(value: f64) -> &'static str {
    if value.is_sign_negative() { "-" } else { "" }
}

/// `d.ddd` times a power of ten, without trailing zeros.
struct Decimal {
    digits: String,
    exponent: i32,
}

impl Decimal {
    /// Reads what `{:e}` wrote for a finite number without a sign.
    fn parse(scientific: &str) -> Self {
        let (mantissa, exponent) = scientific.split_once('e').expect("`{:e}` writes an exponent");
        let digits = mantissa.trim_end_matches('0').replace('.', "");
        Self { digits, exponent: exponent.parse().expect("the exponent is an integer") }
    }
}

/// Puts the point after digit number `exponent`. A whole number ends with `no_fraction`.
fn positional(digits: &str, exponent: i32, no_fraction: &str) -> String {
    match usize::try_from(exponent) {
        Err(_) => format!("0.{}{digits}", "0".repeat((-1 - exponent) as usize)),
        Ok(last) if digits.len() <= last + 1 => format!("{digits:0<0$}{no_fraction}", last + 1),
        Ok(last) => format!("{}.{}", &digits[..=last], &digits[last + 1..]),
    }
}

fn java(value: f64, magnitude: impl LowerExp, precision: u32) -> String {
    if value.is_nan() {
        return "NaN".into();
    }
    let text = if value.is_infinite() {
        "Infinity".into()
    } else {
        let Decimal { digits, exponent } = java_digits(value.abs(), magnitude, precision);
        if (-3..7).contains(&exponent) {
            positional(&digits, exponent, ".0")
        } else {
            format!("{}E{exponent}", positional(&digits, 0, ".0"))
        }
    };
    format!("{}{text}", sign(value))
}

fn java_digits(value: f64, magnitude: impl LowerExp, precision: u32) -> Decimal {
    if value >= 1.0 && value < (1u64 << 63) as f64 && value.fract() == 0.0 {
        return whole_digits(value as u64, precision);
    }
    let shortest = Decimal::parse(&format!("{magnitude:e}"));
    // Java works out a second digit where it will show one, which matters for the least subnormals.
    if shortest.digits.len() == 1 { Decimal::parse(&format!("{magnitude:.1e}")) } else { shortest }
}

/// Java keeps all digits of a whole number but those well below the precision of its type.
fn whole_digits(value: u64, precision: u32) -> Decimal {
    let noise = 1u64 << value.ilog2().saturating_sub(precision + 1);
    let unit = 10u64.pow(noise.ilog10());
    Decimal::parse(&format!("{:e}", (value + unit / 2) / unit * unit))
}

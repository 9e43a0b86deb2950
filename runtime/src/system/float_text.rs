//! Floats printed as Java 17 prints them for MARS, and as C prints them for SPIM.

use super::java_digits::{self, Decimal};

pub fn java_float(value: f32) -> String {
    let last_bit_flipped = f32::from_bits(value.to_bits() ^ 1);
    java(value.into(), (value - last_bit_flipped).abs().into())
}

pub fn java_double(value: f64) -> String {
    let last_bit_flipped = f64::from_bits(value.to_bits() ^ 1);
    java(value, (value - last_bit_flipped).abs())
}

/// `%.8f`
pub fn c_float(value: f32) -> String {
    c_special(value.into()).unwrap_or_else(|| format!("{value:.8}"))
}

/// `%.18g`
pub fn c_double(value: f64) -> String {
    c_special(value).unwrap_or_else(|| {
        let scientific = format!("{:.17e}", value.abs());
        let (mantissa, exponent) = scientific.split_once('e').expect("`{:e}` writes an exponent");
        let digits = mantissa.replace('.', "");
        let exponent = exponent.parse().expect("the exponent is an integer");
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

/// Puts the point after digit number `exponent`. A whole number ends with `no_fraction`.
fn positional(digits: &str, exponent: i32, no_fraction: &str) -> String {
    let digits = digits.trim_end_matches('0');
    match usize::try_from(exponent) {
        Err(_) => format!("0.{}{digits}", "0".repeat((-1 - exponent) as usize)),
        Ok(last) if digits.len() <= last + 1 => format!("{digits:0<0$}{no_fraction}", last + 1),
        Ok(last) => format!("{}.{}", &digits[..=last], &digits[last + 1..]),
    }
}

fn java(value: f64, unit: f64) -> String {
    if value.is_nan() {
        return "NaN".into();
    }
    let text = if value.is_infinite() {
        "Infinity".into()
    } else if value == 0.0 {
        "0.0".into()
    } else {
        let Decimal { digits, exponent } = java_digits::digits(value.abs(), unit);
        let digits = digits.to_string();
        if (-3..7).contains(&exponent) {
            positional(&digits, exponent, ".0")
        } else {
            format!("{}E{exponent}", positional(&digits, 0, ".0"))
        }
    };
    format!("{}{text}", sign(value))
}

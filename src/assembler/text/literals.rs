//! The tokens for numbers and characters, and the bytes of strings.

use super::token::{Flaw, Kind};
use crate::program::literal::{self, Natural, Spelling, byte_in_radix, escape};

/// Whether a sign after this much of a number belongs to its exponent.
pub fn awaits_exponent(start: &[u8]) -> bool {
    match start {
        [b'0', b'x' | b'X', .., last] => matches!(last, b'p' | b'P'),
        [digits @ .., b'e' | b'E'] => digits.iter().all(|&c| c.is_ascii_digit() || c == b'.'),
        _ => false,
    }
}

/// Reads a number without its sign.
pub fn number(text: &str, octal: bool) -> Option<Kind> {
    let natural = if octal { Natural::parse_with_octal(text) } else { Natural::parse(text) };
    let Some(Natural { low_bits, overflows, spelling }) = natural else {
        return match text.as_bytes() {
            [b'0', b'x' | b'X', ..] => hexadecimal_real(&text[2..]).map(Kind::Real),
            _ => without_suffix(text).parse().ok().map(Kind::Real),
        };
    };
    let is_wide = overflows || low_bits > u32::MAX.into();
    let real = match spelling {
        // MARS wraps only decimal numbers.
        Spelling::Hexadecimal | Spelling::Extended if is_wide => return None,
        Spelling::Hexadecimal | Spelling::Extended => f64::NAN,
        Spelling::Decimal if !is_wide => low_bits as f64,
        Spelling::Decimal | Spelling::LeadingZero => text.parse().ok()?,
    };
    Some(Kind::Integer { value: low_bits as u32, real, spelling })
}

/// Java lets a real end in its type.
fn without_suffix(text: &str) -> &str {
    text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(text)
}

/// Reads `1.8p3`.
fn hexadecimal_real(text: &str) -> Option<f64> {
    let (mantissa, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let bits = u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent = i32::from(without_suffix(exponent).parse::<i16>().ok()?);
    let exponent = exponent - 4 * fraction.len() as i32;
    // In two halves, since the whole power may lie outside the range that the result is in.
    Some(bits as f64 * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2))
}

/// Reads what lies between single quotes.
pub fn character(content: &[u8]) -> Kind {
    match literal::character(content) {
        Some(value) => Kind::Integer { value, real: value.into(), spelling: Spelling::Decimal },
        None => Kind::Bad(Flaw::Character),
    }
}

/// The bytes of a string. With `numeric`, `\101` and `\x41` are codes and an unknown escape stays;
/// without, it loses its backslash.
pub fn string(written: &[u8], numeric: bool) -> Vec<u8> {
    // A string that runs over lines is the same whichever way they end.
    let content: Vec<_> = written.iter().copied().filter(|&byte| byte != b'\r').collect();
    let mut content = &content[..];
    let mut bytes = Vec::with_capacity(content.len() + 1);
    while let Some(backslash) = memchr::memchr(b'\\', content) {
        bytes.extend(&content[..backslash]);
        content = &content[backslash + 1..];
        let coded = match content {
            _ if !numeric => None,
            [b'x' | b'X', _, _, ..] => byte_in_radix(&content[1..3], 16),
            [_, _, _, ..] => byte_in_radix(&content[..3], 8),
            _ => None,
        };
        let (byte, length) = match (coded, content.first().map(|&c| (c, escape(c)))) {
            (Some(byte), _) => (byte, 3),
            (None, Some((_, Some(byte)))) => (byte, 1),
            (None, Some((letter, None))) if !numeric => (letter, 1),
            (None, _) => (b'\\', 0),
        };
        bytes.push(byte);
        content = &content[length..];
    }
    bytes.extend(content);
    bytes
}

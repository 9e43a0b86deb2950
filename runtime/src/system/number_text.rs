//! Numbers read from a line of input, strictly as Java does or leniently as C does.

use std::{ops::Neg, str::FromStr};

/// Editors on Windows put this before the first line of an input file.
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

pub trait Real: FromStr + Neg<Output = Self> {
    fn from_double(value: f64) -> Self;
}

impl Real for f32 {
    fn from_double(value: f64) -> Self {
        value as f32
    }
}

impl Real for f64 {
    fn from_double(value: f64) -> Self {
        value
    }
}

/// Trims a line, and splits it into whether it is negative and what follows the sign.
#[inline]
fn signed(line: &[u8]) -> (bool, &[u8]) {
    let mut text = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    while let [..=b' ', rest @ ..] | [rest @ .., ..=b' '] = text {
        text = rest;
    }
    match text {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// The value of the leading digits, stopping at the largest `u64`, and their number.
#[inline]
fn leading_digits(text: &[u8]) -> (u64, usize) {
    text.iter().take_while(|byte| byte.is_ascii_digit()).fold((0, 0), |(value, count), digit| {
        (value.saturating_mul(10).saturating_add((digit - b'0').into()), count + 1)
    })
}

#[inline]
fn with_sign<T: Neg<Output = T>>(negative: bool, value: T) -> T {
    if negative { -value } else { value }
}

/// A line that is one decimal integer of 32 bits.
#[inline]
pub fn java_int(line: &[u8]) -> Option<i32> {
    let (negative, text) = signed(line);
    let (value, count) = leading_digits(text);
    (count > 0 && count == text.len()).then_some(())?;
    with_sign(negative, i64::try_from(value).ok()?).try_into().ok()
}

/// The low word of what a 64-bit `atol` gives, or `None` if the line starts with no number.
#[inline]
pub fn c_int(line: &[u8]) -> Option<i32> {
    let (negative, text) = signed(line);
    let (value, count) = leading_digits(text);
    let value = with_sign(negative, i128::from(value)).clamp(i64::MIN.into(), i64::MAX.into());
    (count > 0).then_some(value as i32)
}

/// Multiplying a byte by this repeats it throughout a word.
pub const EACH_BYTE: u64 = u64::MAX / 0xff;

/// The integer of up to ten digits that `text` begins with, and its length. It looks at eight bytes
/// at once, and gives up near the end of `text`.
#[inline(always)]
pub fn plain_int(text: &[u8]) -> Option<(i32, usize)> {
    let text = text.first_chunk::<11>()?;
    let negative = text[0] == b'-';
    let unsigned = &text[negative.into()..];
    let lanes = u64::from_le_bytes(*unsigned.first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
    let over_nine = (lanes.wrapping_add(EACH_BYTE * (0x7f - 9)) | lanes) & (EACH_BYTE * 0x80);
    let mut count = over_nine.trailing_zeros() as usize / 8;
    let mut value = eight_digits(lanes.checked_shl(64 - 8 * count as u32)?);
    while let (8..10, Some(digit @ b'0'..=b'9')) = (count, unsigned.get(count)) {
        (value, count) = (value * 10 + u64::from(digit - b'0'), count + 1);
    }
    Some((with_sign(negative, value as i64).try_into().ok()?, usize::from(negative) + count))
}

/// The value of one digit in each byte, the most significant in the lowest.
#[inline(always)]
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// A line that `Double.parseDouble` accepts.
pub fn java_real<T: Real>(line: &[u8]) -> Option<T> {
    let (negative, text) = signed(line);
    let text = str::from_utf8(text).ok()?;
    let number = text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(text);
    let value = match number.as_bytes() {
        _ if text == "NaN" => return text.parse().ok(),
        _ if text == "Infinity" => text.parse().ok()?,
        [b'0', b'x' | b'X', ..] => T::from_double(hexadecimal(&number[2..])?),
        [b'0'..=b'9' | b'.', ..] => number.parse().ok()?,
        _ => return None,
    };
    Some(with_sign(negative, value))
}

/// What `atof` gives: the longest number at the start of the line, or zero.
pub fn c_real(line: &[u8]) -> f64 {
    let (negative, text) = signed(line);
    let parse = |len: usize| match (str::from_utf8(&text[..len]).ok()?, &text[..len]) {
        (_, [b'+' | b'-', ..]) => None,
        (number, [b'0', b'x' | b'X', ..]) => {
            hexadecimal(&number[2..]).or_else(|| hexadecimal(&format!("{}p0", &number[2..])))
        }
        (number, _) => number.parse().ok(),
    };
    (1..=text.len()).rev().find_map(parse).map_or(0.0, |value| with_sign(negative, value))
}

/// Reads the `1.8p1` of `0x1.8p1`.
fn hexadecimal(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
    let mut mantissa = None;
    for digit in whole.chars().chain(fraction.chars()) {
        let (digit, mantissa) = (u64::from(digit.to_digit(16)?), mantissa.get_or_insert(0u64));
        if *mantissa >> 60 == 0 {
            *mantissa = *mantissa << 4 | digit;
        } else {
            // Digits beyond the precision matter only for breaking a tie.
            *mantissa |= u64::from(digit != 0);
            exponent += 4;
        }
    }
    // Two factors, because the whole power of two may be out of range when the result is not.
    let exponent = exponent.clamp(-2000, 2000) as i32;
    Some(mantissa? as f64 * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2))
}

//! The values of numbers, characters and strings.

use super::token::{Flaw, Kind};

fn without_prefix(text: &str, letter: u8) -> Option<&str> {
    matches!(text.as_bytes(), [b'0', second, ..] if second.to_ascii_lowercase() == letter)
        .then(|| &text[2..])
}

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
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(digits(text, octal));
    }
    if let Some(hex) = without_prefix(text, b'x') {
        return match u32::from_str_radix(hex, 16) {
            Ok(value) => Some(Kind::Integer { value, real: f64::NAN, ambiguous: false }),
            Err(_) => hexadecimal_real(hex).map(Kind::Real),
        };
    }
    without_suffix(text).parse().ok().map(Kind::Real)
}

fn digits(text: &str, octal: bool) -> Kind {
    let in_base = |base: u32| {
        text.bytes().fold(0u32, |sum, c| sum.wrapping_mul(base).wrapping_add((c - b'0').into()))
    };
    let decimal = in_base(10);
    let ambiguous = text.starts_with('0') && decimal > 7 && !text.contains(['8', '9']);
    let real = if text.len() < 10 { decimal.into() } else { text.parse().unwrap_or(f64::NAN) };
    Kind::Integer { value: if ambiguous && octal { in_base(8) } else { decimal }, real, ambiguous }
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

fn escape(letter: u8) -> Option<u8> {
    Some(match letter {
        b'n' => b'\n',
        b't' => b'\t',
        b'r' => b'\r',
        b'b' => 8,
        b'f' => 12,
        b'0' => 0,
        b'\\' | b'\'' | b'"' => letter,
        _ => return None,
    })
}

/// The byte that the first `length` digits of `text` spell.
fn code(text: &[u8], length: usize, base: u32) -> Option<u8> {
    let add = |sum: u32, &digit: &u8| Some(sum * base + char::from(digit).to_digit(base)?);
    text.get(..length)?.iter().try_fold(0, add)?.try_into().ok()
}

/// Reads what lies between single quotes.
pub fn character(content: &[u8]) -> Kind {
    let value = match content {
        [b'\\', letter] => escape(*letter).map(u32::from),
        [b'\\', digits @ ..] if digits.len() == 3 => code(digits, 3, 8).map(u32::from),
        [] => None,
        _ => {
            let (character, length) = character_at(content, 0);
            (length == content.len()).then_some(character.into())
        }
    };
    let integer = |value: u32| Kind::Integer { value, real: value.into(), ambiguous: false };
    value.map_or(Kind::Bad(Flaw::Character), integer)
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
            [b'x' | b'X', digits @ ..] => code(digits, 2, 16),
            _ => code(content, 3, 8),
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

/// The character at an offset and its length. Bytes that are not UTF-8 count as Latin-1, and the
/// end of the file as an empty newline.
#[inline]
pub fn character_at(bytes: &[u8], offset: usize) -> (char, usize) {
    match bytes.get(offset) {
        None => ('\n', 0),
        Some(&byte) if byte.is_ascii() => (byte.into(), 1),
        Some(&byte) => {
            let chunk = bytes[offset..bytes.len().min(offset + 4)].utf8_chunks().next();
            let decoded = chunk.and_then(|chunk| chunk.valid().chars().next());
            decoded.map_or((byte.into(), 1), |character| (character, character.len_utf8()))
        }
    }
}

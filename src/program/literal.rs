//! Integers and characters as people write them, whether in source, in `--arg`, in a grading spec
//! or to the debugger.

/// How an integer is written, where that matters to an assembler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Decimal,
    /// Decimal digits after a zero, which would mean another number as octal.
    LeadingZero,
    Hexadecimal,
    /// In binary, or with `_` between its digits. Neither MARS nor SPIM reads these.
    Extended,
}

/// An integer without a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Natural {
    /// Modulo 2^64.
    pub low_bits: u64,
    pub overflows: bool,
    pub spelling: Spelling,
}

impl Natural {
    /// Reads `42`, `0x2a` or `0b101010`, in which `_` may group the digits.
    pub fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [b'0', b'x' | b'X', digits @ ..] => Self::in_radix(digits, 16, Spelling::Hexadecimal),
            [b'0', b'b' | b'B', digits @ ..] => Self::in_radix(digits, 2, Spelling::Extended),
            digits @ [b'0', ..] if Self::differs_as_octal(digits) => {
                Self::in_radix(digits, 10, Spelling::LeadingZero)
            }
            digits @ [b'0'..=b'9', ..] => Self::in_radix(digits, 10, Spelling::Decimal),
            _ => None,
        }
    }

    /// As [`Self::parse`], but a leading zero makes the number octal, as in MARS and C.
    pub fn parse_with_octal(text: &str) -> Option<Self> {
        let natural = Self::parse(text)?;
        if natural.spelling == Spelling::LeadingZero {
            return Self::in_radix(text.as_bytes(), 8, Spelling::LeadingZero);
        }
        Some(natural)
    }

    /// `None` if it needs more than 64 bits.
    pub fn value(self) -> Option<u64> {
        (!self.overflows).then_some(self.low_bits)
    }

    fn differs_as_octal(digits: &[u8]) -> bool {
        let significant = digits.iter().skip_while(|&&digit| digit == b'0').count();
        significant > 1 && digits.iter().all(|digit| matches!(digit, b'0'..=b'7'))
    }

    fn in_radix(digits: &[u8], radix: u32, spelling: Spelling) -> Option<Self> {
        if digits.iter().all(|&digit| digit == b'_') {
            return None;
        }
        let mut natural = Self { low_bits: 0, overflows: false, spelling };
        for &digit in digits {
            if digit == b'_' {
                natural.spelling = Spelling::Extended;
                continue;
            }
            let digit = char::from(digit).to_digit(radix)?;
            let next = u128::from(natural.low_bits) * u128::from(radix) + u128::from(digit);
            natural.low_bits = next as u64;
            natural.overflows |= next > u64::MAX.into();
        }
        Some(natural)
    }
}

/// Reads a [`Natural`] or a character in single quotes, with or without a sign. One that needs more
/// than 64 bits comes out as the nearest that does not.
pub fn integer(text: &str) -> Option<i64> {
    let (sign, unsigned) = match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    if let Some(quoted) = unsigned.strip_prefix('\'') {
        let code = character(quoted.strip_suffix('\'')?.as_bytes())?;
        return Some(sign * i64::from(code));
    }
    let magnitude = Natural::parse(unsigned)?.value().and_then(|value| i64::try_from(value).ok());
    Some(sign * magnitude.unwrap_or(i64::MAX))
}

/// Splits off the character in single quotes that a text starts with.
pub fn split_character(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('\'')?;
    // The longest is `\101`. A quote may close it or be part of it, as in `'\''`.
    let ends = (1..=4).rev().filter(|&length| inside.as_bytes().get(length) == Some(&b'\''));
    let mut ends = ends.filter(|&length| character(&inside.as_bytes()[..length]).is_some());
    Some(text.split_at(ends.next()? + 2))
}

/// The items of a list, of which a separator in quotes is one: `',',' '`. Empty items are left out.
pub fn items(mut list: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut items = Vec::new();
    loop {
        list = list.trim_start_matches(|c: char| is_separator(c) || c.is_whitespace());
        if list.is_empty() {
            return items;
        }
        let quoted = split_character(list).map_or(0, |(character, _)| character.len());
        let end = list[quoted..].find(&is_separator).map_or(list.len(), |end| quoted + end);
        items.push(list[..end].trim_end());
        list = &list[end..];
    }
}

/// The code of what lies between single quotes: a character, `\n` or `\101`.
pub fn character(content: &[u8]) -> Option<u32> {
    match content {
        [] => None,
        [b'\\', letter] => escape(*letter).map(u32::from),
        [b'\\', digits @ ..] if digits.len() == 3 => byte_in_radix(digits, 8).map(u32::from),
        _ => {
            let (character, length) = character_at(content, 0);
            (length == content.len()).then_some(character.into())
        }
    }
}

/// The byte that a letter stands for after a backslash.
pub fn escape(letter: u8) -> Option<u8> {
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

/// The byte that the digits of an escape spell.
pub fn byte_in_radix(digits: &[u8], radix: u32) -> Option<u8> {
    let natural = Natural::in_radix(digits, radix, Spelling::Decimal)?;
    if natural.spelling == Spelling::Extended {
        return None;
    }
    natural.value()?.try_into().ok()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_take_every_form() {
        for text in ["10", "+10", "010", "0xA", "0X0a", "0b1010", "1_0", r"'\n'", r"'\012'"] {
            assert_eq!(integer(text), Some(10), "{text}");
        }
        assert_eq!(["-'a'", "−1", "'é'"].map(integer), [-97, -1, 233].map(Some));
        assert_eq!(integer(&"9".repeat(40)), Some(i64::MAX));
        for text in ["", "-", "--1", "0x", "0b", "0b2", "0x+1", "_1", "1.5", "''", "'ab'", "'a"] {
            assert_eq!(integer(text), None, "{text}");
        }
    }

    #[test]
    fn only_a_number_that_octal_would_change_has_a_leading_zero() {
        let read = |text| Natural::parse_with_octal(text).map(|it| (it.low_bits, it.spelling));
        assert_eq!(read("010"), Some((8, Spelling::LeadingZero)));
        assert_eq!(read("007"), Some((7, Spelling::Decimal)));
        assert_eq!(read("019"), Some((19, Spelling::Decimal)));
    }

    #[test]
    fn a_separator_in_quotes_is_an_item() {
        assert_eq!(
            items(r"1, ',',,' ' , '\'', a + 4", |c| c == ','),
            ["1", "','", "' '", r"'\''", "a + 4"]
        );
    }
}

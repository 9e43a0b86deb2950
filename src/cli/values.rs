//! The values that options take: function arguments, counts, sizes and engines.

use crate::engine::{Argument, Engine};
use crate::program::literal::{self, Natural};
use mipsjit_runtime::Layout;
use std::{ops::RangeInclusive, path::PathBuf};

const WORD: RangeInclusive<i64> = i32::MIN as i64..=u32::MAX as i64;
const BYTE: RangeInclusive<i64> = i8::MIN as i64..=u8::MAX as i64;

/// An `--arg`, and how it was typed.
#[derive(Clone, Debug)]
pub struct TypedArgument {
    pub text: String,
    pub value: Argument,
}

pub fn argument(text: &str) -> Result<TypedArgument, String> {
    let value = match text.trim_start().split_once(':').filter(|_| !text.starts_with('\'')) {
        Some((kind, rest)) => match kind.to_ascii_lowercase().as_str() {
            "str" => Argument::Bytes(rest.into()),
            "bytes" => Argument::Bytes(list(rest, BYTE)?.iter().map(|&word| word as u8).collect()),
            "words" => Argument::Words(list(rest, WORD)?),
            _ => return Err(format!("`{kind}:` is not one of str:, bytes: and words:")),
        },
        None if is_label(text.trim()) => Argument::Label(text.trim().into()),
        None => Argument::Word(integer(text.trim(), WORD)?),
    };
    Ok(TypedArgument { text: text.into(), value })
}

fn is_label(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphabetic() || "_.$".contains(first))
}

/// Integers apart by commas or spaces, which may also be the characters meant: `',',' '`.
fn list(text: &str, range: RangeInclusive<i64>) -> Result<Vec<u32>, String> {
    let items = literal::items(text, |c| c == ',' || c.is_whitespace());
    items.into_iter().map(|item| integer(item, range.clone())).collect()
}

fn integer(text: &str, range: RangeInclusive<i64>) -> Result<u32, String> {
    let Some(value) = literal::integer(text) else {
        return Err(format!("`{text}` is not an integer such as -1, 0x10 or 'a'"));
    };
    if !range.contains(&value) {
        return Err(format!("`{text}` is not from {} to {}", range.start(), range.end()));
    }
    Ok(value as u32)
}

fn natural(text: &str) -> Option<u64> {
    Natural::parse(text)?.value()
}

pub fn count(text: &str) -> Result<u64, String> {
    let text = text.trim().replace(',', "");
    let scientific = || {
        let (digits, exponent) = text.split_once(['e', 'E'])?;
        natural(digits)?.checked_mul(10u64.checked_pow(exponent.parse().ok()?)?)
    };
    let count = natural(&text).or_else(scientific);
    count.ok_or_else(|| "expected a whole number, such as 5000, 100_000_000 or 1e9".into())
}

/// A size for the stack or the heap.
pub fn size(text: &str) -> Result<u32, String> {
    let text = text.trim().to_ascii_uppercase();
    let (digits, unit) = text.split_at(text.find(['K', 'M', 'G']).unwrap_or(text.len()));
    let shift = match unit.trim_end_matches('B').trim_end_matches('I') {
        "" => Some(0),
        "K" => Some(10),
        "M" => Some(20),
        "G" => Some(30),
        _ => None,
    };
    let bytes =
        natural(digits.trim()).zip(shift).map(|(count, shift)| count.saturating_mul(1 << shift));
    match bytes.ok_or("expected a size, such as 65536, 512K or 64M")? {
        bytes if bytes <= Layout::MAX_REGION_SIZE.into() => Ok(bytes as u32),
        _ => Err(format!("the most that fits is {}M", Layout::MAX_REGION_SIZE >> 20)),
    }
}

pub fn directory(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text)).filter(|path| path.is_dir()).ok_or("there is no such directory")
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum EngineName {
    #[default]
    Auto,
    Native,
    #[value(alias = "interpreter")]
    Interp,
    /// Only the code that fast code falls back on, for tests and benchmarks.
    #[value(hide = true)]
    Exact,
}

impl From<EngineName> for Engine {
    fn from(name: EngineName) -> Self {
        match name {
            EngineName::Auto => Self::Auto,
            EngineName::Native => Self::Native,
            EngineName::Interp => Self::Interpreter,
            EngineName::Exact => Self::Exact,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_take_every_form() {
        let cases = [
            ("-1", Argument::Word(u32::MAX)),
            ("0xFFFFFFFF", Argument::Word(u32::MAX)),
            (" 010 ", Argument::Word(10)),
            ("':'", Argument::Word(58)),
            (r"'\n'", Argument::Word(10)),
            ("board", Argument::Label("board".into())),
            ("str: a:b", Argument::Bytes(b" a:b".into())),
            ("bytes:-1, 255 ',',' '", Argument::Bytes(vec![255, 255, 44, 32])),
            ("words:1,-0x2", Argument::Words(vec![1, -2i32 as u32])),
            ("words:", Argument::Words(Vec::new())),
        ];
        for (text, expected) in cases {
            assert_eq!(argument(text).unwrap().value, expected, "{text}");
        }
        for text in ["", "1.5", "4294967296", "-2147483649", "--1", "'ab'", "bytes:256", "list:1"] {
            assert!(argument(text).is_err(), "{text}");
        }
    }

    #[test]
    fn counts_and_sizes() {
        assert_eq!(["1,000", "1_000", "1e3", "0x3e8"].map(count), [const { Ok(1000) }; 4]);
        assert_eq!(["1048576", "1024k", "1M", "1 MiB"].map(size), [const { Ok(1 << 20) }; 4]);
        assert!(count("-1").is_err() && count("1e99").is_err());
        assert!(size("1G").is_err() && size("M").is_err() && size("1MM").is_err());
    }
}

//! The three ways in which MARS writes a value.

use mipsjit_runtime::system::float_text::{java_double, java_float};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    #[default]
    Hex,
    Decimal,
    Ascii,
}

impl Format {
    pub fn word(self, word: u32) -> String {
        match self {
            Self::Hex => format!("{word:#010x}"),
            Self::Decimal => (word as i32).to_string(),
            Self::Ascii => word.to_be_bytes().map(cell).concat(),
        }
    }

    pub fn float(self, bits: u32) -> String {
        if self == Self::Decimal { java_float(f32::from_bits(bits)) } else { self.word(bits) }
    }

    pub fn double(self, bits: u64) -> String {
        match self {
            Self::Hex => format!("{bits:#018x}"),
            Self::Decimal => java_double(f64::from_bits(bits)),
            Self::Ascii => bits.to_be_bytes().map(cell).concat(),
        }
    }
}

fn cell(byte: u8) -> String {
    match byte {
        b' '..=b'~' => format!("{:>3}", byte as char),
        0 => r" \0".into(),
        8..=13 => format!(r" \{}", b"btnvfr"[usize::from(byte) - 8] as char),
        _ => "  .".into(),
    }
}

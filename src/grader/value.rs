//! The typed values that tests pass in and look for, and how messages show them.

use mipsjit_runtime::{Reg, Width};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Byte,
    Half,
    Word,
    Float,
    Double,
    /// Bytes up to a NUL.
    String,
}

impl Kind {
    pub fn width(self) -> Width {
        match self {
            Self::Byte | Self::String => Width::Byte,
            Self::Half => Width::Half,
            Self::Word | Self::Float => Width::Word,
            Self::Double => Width::Double,
        }
    }

    /// The number that the bits mean, if this is a floating-point kind.
    pub fn real(self, bits: u64) -> Option<f64> {
        match self {
            Self::Float => Some(f32::from_bits(bits as u32).into()),
            Self::Double => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    pub fn show(self, bits: u64) -> String {
        match self {
            Self::Byte | Self::String => (bits as i8).to_string(),
            Self::Half => (bits as i16).to_string(),
            Self::Word => (bits as i32).to_string(),
            Self::Float => format!("{:?}", f32::from_bits(bits as u32)),
            Self::Double => format!("{:?}", f64::from_bits(bits)),
        }
    }

    /// An array, or the part of a long one that lies around `focus`.
    pub fn show_array(self, items: &[u64], focus: usize) -> String {
        let room = if self == Self::String { 48 } else { 12 };
        let start = focus.saturating_sub(room / 2).min(items.len().saturating_sub(room));
        let part = &items[start..items.len().min(start + room)];
        let dots = |cut: bool| if cut { "..." } else { "" };
        let (before, after) = (dots(start > 0), dots(start + part.len() < items.len()));
        if self == Self::String {
            let bytes: Vec<_> = part.iter().map(|&byte| byte as u8).collect();
            return format!("{before}\"{}\"{after}", bytes.escape_ascii());
        }
        let shown: Vec<_> = part.iter().map(|&bits| self.show(bits)).collect();
        format!("[{before}{}{after}]", shown.join(", "))
    }
}

/// A word that is known only once the program is loaded.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Address {
    pub text: String,
    pub base: Base,
    pub offset: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Base {
    Zero,
    Label(usize),
    Data(usize),
    Argument(usize),
    Register(Reg),
    /// The register as it was when the test's call began.
    AtEntry(Reg),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    pub kind: Kind,
    /// An array lies in memory, so a register can only point to it.
    pub is_array: bool,
    /// The bits of each element.
    pub items: Vec<u64>,
    /// Elements to fill in at run time, by index.
    pub addresses: Vec<(usize, Address)>,
    /// The file that keeps the reference solution's elements, of which `items` gives only the number.
    pub answer: Option<PathBuf>,
}

impl Value {
    pub fn array(kind: Kind, items: Vec<u64>) -> Self {
        Self { kind, is_array: true, items, addresses: Vec::new(), answer: None }
    }

    /// The bytes that it takes in memory with this many elements.
    pub fn size_with(&self, count: usize) -> u32 {
        let terminator = u32::from(self.kind == Kind::String);
        count as u32 * self.kind.width().size() + terminator
    }

    /// Whether it belongs in a floating-point register.
    pub fn is_real(&self) -> bool {
        !self.is_array && matches!(self.kind, Kind::Float | Kind::Double)
    }

    /// The value as an argument in the title of a call.
    pub fn brief(&self) -> String {
        match (self.is_array, self.addresses.first()) {
            (true, None) => self.kind.show_array(&self.items, 0),
            (true, Some(_)) => "[...]".into(),
            (false, None) => self.kind.show(self.items[0]),
            (false, Some((_, address))) => address.text.clone(),
        }
    }
}

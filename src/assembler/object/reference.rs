//! A use of a label, which the linker completes.

use crate::assembler::diagnostics::problem::At;
use crate::isa::Field;

/// How an address goes into a word of text, or into data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Low,
    High,
    /// The high half that a sign-extended low half completes.
    AdjustedHigh,
    /// The distance from the initial `$gp`.
    FromGp,
    /// What a load from a compiler's global offset table would give: a global's address, or for a
    /// label of the file's own the address that `%lo` completes.
    GotEntry {
        pc: u32,
    },
    /// The address of a word that holds the same.
    GotPlace {
        pc: u32,
    },
    Word,
    Branch {
        pc: u32,
    },
    Jump {
        pc: u32,
    },
    Data {
        run: u32,
        width: u8,
    },
}

impl Use {
    /// The bits that a value gives a machine word.
    pub fn bits(self, value: u32) -> u32 {
        match self {
            Self::Low | Self::FromGp | Self::GotEntry { .. } | Self::GotPlace { .. } => {
                value & 0xffff
            }
            Self::High => value >> 16,
            Self::AdjustedHigh => value.wrapping_add(0x8000) >> 16,
            Self::Word | Self::Data { .. } => value,
            Self::Branch { pc } => Field::Branch.place(value.wrapping_sub(pc + 4) >> 2),
            Self::Jump { .. } => Field::Jump.place(value >> 2),
        }
    }
}

pub struct Reference {
    pub usage: Use,
    /// The index of the word, or the offset in the run of data.
    pub position: u32,
    pub addend: i32,
    pub at: At,
}

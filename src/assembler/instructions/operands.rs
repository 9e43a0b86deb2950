//! Operands as written, and the patterns that a form of an instruction asks them to fit.

use crate::assembler::object::value::Value;
use crate::assembler::text::token::Span;
use crate::isa::Field;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Register(u8),
    FloatRegister(u8),
    Value(Value),
    /// `offset(base)`, or `(base)`.
    Based(Option<Value>, u8),
    Real(f64),
}

pub const MOST_OPERANDS: usize = 4;

/// The operands of one instruction. No form has more than [`MOST_OPERANDS`].
pub type Operands = smallvec::SmallVec<[(Operand, Span); 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// A general register.
    R,
    /// `$zero`.
    Zero,
    /// A floating-point register.
    F,
    /// A floating-point register, written as the general one of the same number.
    Numbered,
    Flag,
    U5,
    /// 1 to 32.
    BitCount,
    U10,
    S16,
    U16,
    /// A number whose negation is an `S16`.
    NegatedS16,
    /// A number whose low half is zero.
    High16,
    I32,
    Single,
    Double,
    Label,
    /// `(base)`.
    Base,
    S16Base,
    U16Base,
    /// In a compact layout, a label alone or with a base.
    Compact,
    /// A number or a label, without a base.
    Absolute,
    /// Any of the ways to write an address.
    Address,
}

impl Pattern {
    pub fn of(field: Field) -> Self {
        match field {
            Field::Rd | Field::Rs | Field::Rt | Field::Coprocessor0 => Self::R,
            Field::Fd | Field::Fs | Field::Ft | Field::Fr => Self::F,
            Field::Shift | Field::Purpose | Field::IndexedPurpose => Self::U5,
            Field::BitCount | Field::EndBit => Self::BitCount,
            Field::Base => Self::Base,
            Field::Signed => Self::S16,
            Field::Unsigned | Field::BreakCode | Field::SyscallCode => Self::U16,
            Field::TrapCode => Self::U10,
            Field::Address => Self::S16Base,
            Field::Branch | Field::Jump => Self::Label,
            Field::TestedFlag | Field::SetFlag => Self::Flag,
        }
    }

    /// The numbers that a plain integer pattern takes.
    pub fn range(self) -> Option<RangeInclusive<i32>> {
        Some(match self {
            Self::Flag => 0..=7,
            Self::U5 => 0..=31,
            Self::BitCount => 1..=32,
            Self::U10 => 0..=0x3ff,
            Self::S16 => -0x8000..=0x7fff,
            Self::NegatedS16 => -0x7fff..=0x8000,
            Self::U16 => 0..=0xffff,
            Self::I32 => i32::MIN..=i32::MAX,
            _ => return None,
        })
    }

    #[inline]
    pub fn fits(self, operand: Operand, compact: bool) -> bool {
        match (self, operand) {
            (Self::R | Self::Numbered, Operand::Register(_))
            | (Self::Zero, Operand::Register(0))
            | (Self::F, Operand::FloatRegister(_))
            | (Self::Single | Self::Double, Operand::Real(_))
            | (Self::Base, Operand::Based(None, _))
            | (Self::Absolute | Self::Address, Operand::Value(_))
            | (Self::Address, Operand::Based(..)) => true,
            (Self::Single | Self::Double, Operand::Value(value)) => value.label.is_none(),
            (Self::High16, Operand::Value(value)) => {
                value.label.is_none() && value.number & 0xffff == 0
            }
            (Self::Label, Operand::Value(value)) => value.label.is_some(),
            (Self::Compact, Operand::Value(value) | Operand::Based(Some(value), _)) => {
                compact && value.bare
            }
            (Self::S16Base, Operand::Based(Some(offset), _)) => Self::S16.takes(offset),
            (Self::U16Base, Operand::Based(Some(offset), _)) => Self::U16.takes(offset),
            (_, Operand::Value(value)) => self.takes(value),
            _ => false,
        }
    }

    fn takes(self, value: Value) -> bool {
        value.label.is_none() && self.range().is_some_and(|range| range.contains(&value.number))
    }
}

//! Operand fields: where each lies in a machine word, and what its bits mean.

/// One written operand of a basic instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rd,
    Rs,
    Rt,
    Fd,
    Fs,
    Ft,
    /// The addend of `madd.s` and its kin.
    Fr,
    /// A coprocessor 0 register, written like a general one.
    Coprocessor0,
    Shift,
    /// The width of `ext`'s bit field. Its value is the width less one.
    BitCount,
    /// The width of `ins`'s bit field. Its value is the number of the field's highest bit.
    EndBit,
    /// What `pref` says the data is wanted for, and the same in `prefx`.
    Purpose,
    IndexedPurpose,
    Signed,
    Unsigned,
    /// `offset(base)`. Its value is `base << 21 | offset & 0xffff`.
    Address,
    /// `(base)`, after an index register.
    Base,
    /// A label. Its value is the distance in words from the next instruction.
    Branch,
    /// A label. Its value is the address in words.
    Jump,
    BreakCode,
    /// For a handler to read. The processor ignores it.
    SyscallCode,
    TrapCode,
    TestedFlag,
    SetFlag,
}

impl Field {
    /// The bits of a word that hold this field.
    pub const fn mask(self) -> u32 {
        match self {
            Self::Rs | Self::Fr | Self::Base => 0x1f << 21,
            Self::Rt | Self::Ft | Self::Purpose => 0x1f << 16,
            Self::Rd | Self::Fs | Self::Coprocessor0 => 0x1f << 11,
            Self::BitCount | Self::EndBit | Self::IndexedPurpose => 0x1f << 11,
            Self::Shift | Self::Fd => 0x1f << 6,
            Self::Signed | Self::Unsigned | Self::Branch => 0xffff,
            Self::Address => Self::Rs.mask() | 0xffff,
            Self::Jump => 0x03ff_ffff,
            Self::BreakCode | Self::SyscallCode => 0xf_ffff << 6,
            Self::TrapCode => 0x3ff << 6,
            Self::TestedFlag => 7 << 18,
            Self::SetFlag => 7 << 8,
        }
    }

    /// Moves a value into this field's bits, dropping what does not fit.
    pub const fn place(self, value: u32) -> u32 {
        value << self.mask().trailing_zeros() & self.mask()
    }

    pub const fn extract(self, word: u32) -> u32 {
        (word & self.mask()) >> self.mask().trailing_zeros()
    }

    /// What this field gives [`super::Instruction::immediate`], if anything.
    pub(super) fn immediate(self, word: u32, pc: u32) -> Option<u32> {
        let signed = word as i16 as u32;
        let next = pc.wrapping_add(4);
        match self {
            Self::Shift | Self::Fd | Self::Unsigned | Self::BreakCode | Self::SetFlag => {
                Some(self.extract(word))
            }
            Self::SyscallCode | Self::TrapCode => Some(self.extract(word)),
            Self::Signed | Self::Address => Some(signed),
            Self::Branch => Some(next.wrapping_add(signed << 2)),
            Self::Jump => Some(next & 0xf000_0000 | self.extract(word) << 2),
            _ => None,
        }
    }
}

/// One way to write an instruction's operands.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub fields: &'static [Field],
    /// The bits of an operand that this form leaves out.
    pub implied: u32,
    /// Bits that belong to no operand and change nothing. They are written as zeros.
    pub ignored: u32,
    pub known_to: KnownTo,
}

/// Which of the simulators take a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownTo {
    Mars,
    /// But not to MARS.
    Spim,
    Neither,
}

//! The instruction set: one table of encodings, and one definition of each instruction's meaning.

mod disassemble;
mod field;
pub mod handler;
pub mod operation;
pub mod semantics;
mod table;

pub use field::{Field, Form, KnownTo};
pub use table::{Definition, Op, TABLE};

use mipsjit_runtime::Reg;

/// A decoded instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct Instruction {
    pub op: Op,
    rs: u8,
    rt: u8,
    rd: u8,
    /// The extended immediate, the shift, `fd`, the code of a break or trap, or the address jumped to.
    pub immediate: u32,
}

impl Instruction {
    /// Decodes the word at `pc`. Bits that the architecture reserves must be zero.
    pub fn decode(word: u32, pc: u32) -> Option<Self> {
        let definition = table::find(word)?;
        let immediate =
            definition.forms[0].fields.iter().find_map(|field| field.immediate(word, pc));
        Some(Self {
            op: definition.op,
            rs: Field::Rs.extract(word) as u8,
            rt: Field::Rt.extract(word) as u8,
            rd: Field::Rd.extract(word) as u8,
            immediate: immediate.unwrap_or(0),
        })
    }

    pub fn definition(self) -> &'static Definition {
        self.op.definition()
    }

    /// The register that a field names, if it names one.
    #[inline(always)]
    pub fn register(self, field: Field) -> Option<Reg> {
        Some(match field {
            Field::Rs | Field::Address | Field::Base => self.rs(),
            Field::Rt => self.rt(),
            Field::Rd => self.rd(),
            Field::Fs => self.fs(),
            Field::Ft => self.ft(),
            Field::Fd => self.fd(),
            Field::Fr => self.fr(),
            Field::TestedFlag => self.tested_flag(),
            Field::SetFlag => self.set_flag(),
            Field::Coprocessor0 => Reg::coprocessor0(self.rd)?,
            _ => return None,
        })
    }

    /// The address that a branch, `j` or `jal` goes to.
    pub fn target(self) -> Option<u32> {
        let has_target =
            matches!(self.definition().forms[0].fields.last(), Some(Field::Branch | Field::Jump));
        has_target.then_some(self.immediate)
    }

    pub fn is_call(self) -> bool {
        matches!(self.op, Op::Jal | Op::Jalr | Op::Bgezal | Op::Bltzal)
    }

    /// Whether it is a branch or a jump, so that the next word is its delay slot.
    pub fn has_delay_slot(self) -> bool {
        self.target().is_some() || matches!(self.op, Op::Jr | Op::Jalr)
    }

    /// Whether control never goes on to the next instruction, not even by a return.
    pub fn never_continues(self) -> bool {
        match self.op {
            Op::J | Op::Jr | Op::Eret => true,
            Op::Bgez => self.rs() == Reg::ZERO,
            Op::Beq => self.rs() == self.rt(),
            _ => false,
        }
    }

    #[inline(always)]
    pub fn rs(self) -> Reg {
        Reg(self.rs)
    }

    #[inline(always)]
    pub fn rt(self) -> Reg {
        Reg(self.rt)
    }

    #[inline(always)]
    pub fn rd(self) -> Reg {
        Reg(self.rd)
    }

    #[inline(always)]
    fn fs(self) -> Reg {
        Reg::float(self.rd)
    }

    #[inline(always)]
    fn ft(self) -> Reg {
        Reg::float(self.rt)
    }

    #[inline(always)]
    fn fr(self) -> Reg {
        Reg::float(self.rs)
    }

    #[inline(always)]
    fn fd(self) -> Reg {
        Reg::float(self.immediate as u8)
    }

    #[inline(always)]
    fn tested_flag(self) -> Reg {
        Reg::flag(self.rt >> 2)
    }

    #[inline(always)]
    fn set_flag(self) -> Reg {
        Reg::flag(self.immediate as u8)
    }
}

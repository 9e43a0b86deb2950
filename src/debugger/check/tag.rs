//! What the checker knows about a value. A tag follows its value through moves, saves and loads.

use crate::isa::{Instruction, Op};
use crate::program::Program;
use mipsjit_runtime::Reg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    pub nature: Nature,
    /// The register that the value was made in.
    pub reg: Reg,
    /// How many calls had been made by then.
    pub born: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nature {
    Plain,
    /// Loaded from memory that keeps no tags, so it may be anything that was saved there.
    Opaque,
    /// Wrongly left in a saved register, which has been reported.
    Reported,
    /// The number of a syscall that has been made, which is no function's result.
    ServiceNumber,
    /// The return address of a call that has returned.
    Spent,
    /// Derived from this address in the heap.
    HeapPointer(u32),
    /// Harmless to carry about, but a mistake to use. `first_read` is where the carrying began.
    Doubtful {
        doubt: Doubt,
        first_read: Option<u32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    UnsetRegister,
    /// A temporary after the call at `call`, with the callee's write to it if there was one.
    AfterCall {
        call: u32,
        write: Option<u32>,
    },
    /// `$v0` or `$v1` after a call that did not set it.
    NoResult {
        call: u32,
    },
    /// With the last store there, which was made in a frame that is gone.
    UnsetSlot {
        old_store: Option<u32>,
    },
    BelowSp {
        store: u32,
        call: u32,
    },
}

impl Tag {
    pub const fn new(nature: Nature, reg: Reg, born: u64) -> Self {
        Self { nature, reg, born }
    }

    pub fn doubt(self) -> Option<Doubt> {
        match self.nature {
            Nature::Doubtful { doubt, .. } => Some(doubt),
            _ => None,
        }
    }

    pub fn heap_anchor(self) -> Option<u32> {
        match self.nature {
            Nature::HeapPointer(anchor) => Some(anchor),
            _ => None,
        }
    }

    /// The tag of a copy made at `pc`.
    pub fn copied(mut self, pc: u32) -> Self {
        if let Nature::Doubtful { first_read, .. } = &mut self.nature {
            first_read.get_or_insert(pc);
        }
        self
    }
}

impl Doubt {
    pub const fn unread(self) -> Nature {
        Nature::Doubtful { doubt: self, first_read: None }
    }
}

/// The register that the instruction copies, if it is a move in any of its spellings.
#[inline(always)]
pub fn moved_register(instruction: Instruction) -> Option<Reg> {
    let (rs, rt) = (instruction.rs(), instruction.rt());
    match instruction.op {
        Op::Add | Op::Addu | Op::Or if rs == Reg::ZERO && rt != Reg::ZERO => Some(rt),
        Op::Add | Op::Addu | Op::Or if rt == Reg::ZERO && rs != Reg::ZERO => Some(rs),
        Op::Addi | Op::Addiu | Op::Ori if instruction.immediate == 0 && rs != Reg::ZERO => Some(rs),
        _ => None,
    }
}

/// The register that the instruction at `pc` moves into `$v0`, if it does.
pub fn moved_to_result(program: &Program, pc: u32) -> Option<Reg> {
    let instruction = program.instruction_at(pc)?;
    let is_immediate = matches!(instruction.op, Op::Addi | Op::Addiu | Op::Ori);
    let destination = if is_immediate { instruction.rt() } else { instruction.rd() };
    moved_register(instruction).filter(|_| destination == Reg::V0)
}

/// Whether what a register holds makes no difference to what the instruction computes or decides.
/// Stored values are judged by where they go.
pub fn is_idle_read(instruction: Instruction, reg: Reg) -> bool {
    let (rs, rt) = (instruction.rs(), instruction.rt());
    match instruction.op {
        Op::Xor | Op::Sub | Op::Subu | Op::Slt | Op::Sltu | Op::Beq | Op::Bne => rs == rt,
        Op::SubS | Op::SubD => instruction.rd() == rt,
        Op::And | Op::Mul | Op::Mult | Op::Multu => rs == Reg::ZERO || rt == Reg::ZERO,
        Op::Andi => instruction.immediate == 0,
        Op::Movz | Op::Movn => reg != rt,
        Op::Movf | Op::Movt | Op::MovS | Op::MovD => true,
        Op::Lwl | Op::Lwr | Op::Bgezal | Op::Bltzal => reg != rs,
        Op::Sw | Op::Swc1 | Op::Sdc1 => reg != rs,
        _ => moved_register(instruction).is_some(),
    }
}

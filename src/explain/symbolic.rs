//! What one instruction does to what is known about a function's registers and saves.

use crate::isa::Instruction;
use crate::isa::operation::{Binary, Unary};
use crate::isa::semantics::{Done, Machine, Transfer};
use crate::program::Program;
use mipsjit_runtime::system::{Conventions, Service};
use mipsjit_runtime::{Fault, Reg, RegSet, Width};

/// `$s0` to `$s7` and `$fp`.
pub const SAVED: RegSet =
    RegSet::of(&[Reg(16), Reg(17), Reg(18), Reg(19), Reg(20), Reg(21), Reg(22), Reg(23), Reg::FP]);

const ARGUMENTS: RegSet = RegSet::of(&[Reg::A0, Reg::A1, Reg::A2, Reg::A3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Unknown,
    Constant(u32),
    /// What the register held when the function was entered, plus an offset.
    Entry(Reg, u32),
    /// The return address of the call at this pc.
    Link(u32),
    /// What was loaded from this address, perhaps plus an offset.
    Contents(u32),
}

/// What holds whenever a function reaches some instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    values: [Value; 32],
    writers: [Option<u32>; 32],
    /// The argument registers that some path has left as they were on entry.
    pub maybe_given: RegSet,
    /// Each address that holds the entry value of a register.
    pub saves: Vec<(Value, Reg)>,
}

/// What an instruction does, apart from changing `Facts`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effects {
    pub reads: RegSet,
    pub writes: RegSet,
    pub transfer: Option<(Value, Transfer)>,
    /// Control may go on to the next instruction.
    pub continues: bool,
}

impl Effects {
    /// What the instruction does whatever the registers hold.
    pub fn of(program: &Program, instruction: Instruction) -> Self {
        Facts::at_entry().apply(program, instruction, 0)
    }
}

impl Facts {
    pub fn at_entry() -> Self {
        let mut values = std::array::from_fn(|number| Value::Entry(Reg(number as u8), 0));
        values[0] = Value::Constant(0);
        Self { values, writers: [None; 32], maybe_given: ARGUMENTS, saves: Vec::new() }
    }

    pub fn value(&self, reg: Reg) -> Value {
        self.values.get(usize::from(reg.0)).copied().unwrap_or(Value::Unknown)
    }

    /// The instruction that last wrote the register, if it is the same on every path.
    pub fn writer(&self, reg: Reg) -> Option<u32> {
        *self.writers.get(usize::from(reg.0))?
    }

    /// How far a register is from the `$sp` of the function's entry.
    pub fn stack_offset(&self, reg: Reg) -> Option<u32> {
        match self.value(reg) {
            Value::Entry(Reg::SP, offset) => Some(offset),
            _ => None,
        }
    }

    /// Keeps what also holds in `other`, and says whether anything was lost.
    pub fn meet(&mut self, other: &Self) -> bool {
        let before = self.clone();
        for index in 0..32 {
            self.values[index] = match (self.values[index], other.values[index]) {
                (mine, theirs) if mine == theirs => mine,
                // One path that loses the return address is enough to matter.
                (link @ Value::Link(_), _) | (_, link @ Value::Link(_)) => link,
                _ => Value::Unknown,
            };
            self.writers[index].take_if(|writer| Some(*writer) != other.writers[index]);
        }
        self.maybe_given = self.maybe_given | other.maybe_given;
        self.saves.retain(|save| other.saves.contains(save));
        *self != before
    }

    pub fn apply(&mut self, program: &Program, instruction: Instruction, pc: u32) -> Effects {
        let effects = Effects { continues: true, ..Effects::default() };
        let mut step = Step { facts: self, conventions: program.conventions, pc, effects };
        step.effects.continues &= instruction.execute(&mut step).is_ok();
        step.effects
    }

    /// Forgets what a callee is free to change.
    pub fn return_from_call(&mut self) {
        self.maybe_given = RegSet::EMPTY;
        for number in (1..16).chain([24, 25]) {
            (self.values[number], self.writers[number]) = (Value::Unknown, None);
        }
    }
}

struct Step<'a> {
    facts: &'a mut Facts,
    conventions: Conventions,
    pc: u32,
    effects: Effects,
}

impl Value {
    fn plus(self, offset: u32) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(value.wrapping_add(offset)),
            Self::Entry(reg, value) => Self::Entry(reg, value.wrapping_add(offset)),
            Self::Link(_) if offset != 0 => Self::Unknown,
            _ => self,
        }
    }
}

impl Machine for Step<'_> {
    type Value = Value;
    type Stop = ();

    fn constant(&mut self, bits: u64) -> Value {
        u32::try_from(bits).map_or(Value::Unknown, Value::Constant)
    }

    fn get(&mut self, reg: Reg) -> Value {
        self.effects.reads = self.effects.reads.with(reg);
        self.facts.value(reg)
    }

    fn set(&mut self, reg: Reg, value: Value) {
        self.effects.writes = self.effects.writes.with(reg);
        if reg.is_general() && reg != Reg::ZERO {
            self.facts.maybe_given = self.facts.maybe_given.without(RegSet::of(&[reg]));
            self.facts.values[usize::from(reg.0)] = value;
            self.facts.writers[usize::from(reg.0)] = Some(self.pc);
        }
    }

    fn get_double(&mut self, even: Reg) -> Value {
        self.get(even)
    }

    fn set_double(&mut self, even: Reg, value: Value) {
        self.set(even, value);
    }

    fn unary(&mut self, _: Unary, a: Value) -> Value {
        if let Value::Contents(_) = a { a } else { Value::Unknown }
    }

    fn binary(&mut self, operation: Binary, a: Value, b: Value) -> Value {
        use Value::Constant;
        match (operation, a, b) {
            (Binary::Div | Binary::DivUnsigned | Binary::Rem | Binary::RemUnsigned, ..) => {
                Value::Unknown
            }
            (_, Constant(a), Constant(b)) => self.constant(operation.apply(a.into(), b.into())),
            (Binary::Add, value, Constant(n)) | (Binary::Add, Constant(n), value) => value.plus(n),
            (Binary::Sub, value, Constant(n)) => value.plus(n.wrapping_neg()),
            (Binary::Or, value, Constant(0)) | (Binary::Or, Constant(0), value) => value,
            _ => Value::Unknown,
        }
    }

    fn select(&mut self, _: Value, _: Value, _: Value) -> Value {
        Value::Unknown
    }

    fn load(&mut self, _: Width, base: Value, offset: u32) -> Result<Value, ()> {
        let address = base.plus(offset);
        Ok(match (self.facts.saves.iter().find(|save| save.0 == address), address) {
            (Some(&(_, reg)), _) => Value::Entry(reg, 0),
            (None, Value::Constant(address)) => Value::Contents(address),
            _ => Value::Unknown,
        })
    }

    fn store(&mut self, width: Width, base: Value, offset: u32, value: Value) -> Done<Self> {
        // More than any frame holds, and few enough to search.
        const MOST_SAVES: usize = 64;
        let (address, saves) = (base.plus(offset), &mut self.facts.saves);
        saves.retain(|save| save.0 != address);
        if let (Value::Entry(Reg::SP, _) | Value::Constant(_), Value::Entry(reg, 0), Width::Word) =
            (address, value, width)
            && saves.len() < MOST_SAVES
        {
            saves.push((address, reg));
        }
        Ok(())
    }

    fn rarely(&mut self, _: Value) -> bool {
        false
    }

    fn fault(&mut self, _: Fault) {}

    fn branch_if(&mut self, condition: Value, target: u32, transfer: Transfer) {
        self.effects.transfer = Some((Value::Constant(target), transfer));
        // `b` is written as a branch that is always taken.
        let only_zero = self.effects.reads == RegSet::of(&[Reg::ZERO]);
        self.effects.continues = !(only_zero && condition == Value::Constant(1));
    }

    fn jump(&mut self, target: Value, transfer: Transfer) {
        (self.effects.transfer, self.effects.continues) = (Some((target, transfer)), false);
        if transfer == Transfer::Call && self.effects.writes.contains(Reg::RA) {
            self.set(Reg::RA, Value::Link(self.pc));
        }
    }

    fn syscall(&mut self) -> Done<Self> {
        let service = match self.get(Reg::V0) {
            Value::Constant(number) => Service::from_number(number),
            _ => None,
        };
        let written = match service {
            Some(service) if service.is_exit() => return Err(()),
            Some(service) => service.writes(self.conventions),
            None => RegSet::of(&[Reg::V0]),
        };
        for reg in written.iter() {
            self.set(reg, Value::Unknown);
        }
        Ok(())
    }

    fn link_address(&self) -> u32 {
        self.pc.wrapping_add(4)
    }

    fn is_big_endian(&self) -> bool {
        false
    }
}

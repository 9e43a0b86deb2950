//! What lifted actions do to what is known about a function's registers and saves.

use crate::flow::{Action, Address, Operand, Step, Var};
use crate::isa::operation::Binary;
use mipsjit_runtime::{Reg, RegSet, Width};

/// `$s0` to `$s7` and `$fp`.
pub const SAVED: RegSet =
    RegSet::of(&[Reg(16), Reg(17), Reg(18), Reg(19), Reg(20), Reg(21), Reg(22), Reg(23), Reg::FP]);

const ARGUMENTS: RegSet = RegSet::of(&[Reg::A0, Reg::A1, Reg::A2, Reg::A3]);
/// More than any frame holds, and few enough to search.
const MOST_SAVES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Unknown,
    Constant(u32),
    /// What the register held when the function was entered, plus an offset.
    Entry(Reg, u32),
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

/// What is known of the variables that are no general registers, such as temporaries, within a block.
pub type Scratch = Vec<(Var, Value)>;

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
            if self.values[index] != other.values[index] {
                self.values[index] = Value::Unknown;
            }
            self.writers[index].take_if(|writer| Some(*writer) != other.writers[index]);
        }
        self.maybe_given = self.maybe_given | other.maybe_given;
        self.saves.retain(|save| other.saves.contains(save));
        *self != before
    }

    pub fn apply(&mut self, step: Step, scratch: &mut Scratch) {
        if let Action::Store(address, value) = step.action {
            let place = self.locate(address, scratch);
            return self.store(place, address.width, self.operand(value, scratch));
        }
        let Some(to) = step.action.result() else { return };
        let value = self.result_of(step.action, scratch);
        match to.reg() {
            Some(reg) => self.set(reg, value, step.pc),
            None if to.halves().is_some() => {}
            None => scratch.push((to, value)),
        }
    }

    pub fn operand(&self, operand: Operand, scratch: &Scratch) -> Value {
        let var = match operand {
            Operand::Var(var) => var,
            Operand::Constant(bits) => {
                return u32::try_from(bits).map_or(Value::Unknown, Value::Constant);
            }
        };
        match var.reg() {
            Some(reg) => self.value(reg),
            None => scratch.iter().rfind(|it| it.0 == var).map_or(Value::Unknown, |it| it.1),
        }
    }

    /// Records that the instruction at `pc` writes a register.
    pub fn set(&mut self, reg: Reg, value: Value, pc: u32) {
        if reg.is_general() {
            self.maybe_given = self.maybe_given.without(RegSet::of(&[reg]));
            self.values[usize::from(reg.0)] = value;
            self.writers[usize::from(reg.0)] = Some(pc);
        }
    }

    /// Forgets what a callee is free to change.
    pub fn return_from_call(&mut self) {
        self.maybe_given = RegSet::EMPTY;
        for number in (1..16).chain([24, 25, 31]) {
            self.values[number] = Value::Unknown;
        }
        // A faulty callee changes the others too. Only a constant can be seen to have survived.
        for (writer, value) in self.writers.iter_mut().zip(self.values) {
            if !matches!(value, Value::Constant(_)) {
                *writer = None;
            }
        }
    }

    fn result_of(&self, action: Action, scratch: &Scratch) -> Value {
        use Value::{Constant, Contents, Unknown};
        let of = |operand| self.operand(operand, scratch);
        let word = |var: Var| match of(var.into()) {
            Constant(word) => Some(word),
            _ => None,
        };
        if let Some(word) = action.evaluate(word) {
            return Constant(word);
        }
        match action {
            Action::Copy(_, from) => of(from),
            Action::Unary(_, _, a) if matches!(of(a), Contents(_)) => of(a),
            Action::Binary(_, operation, a, b) | Action::Checked(_, operation, a, b) => {
                match (operation, of(a), of(b)) {
                    (Binary::Add, value, Constant(n)) | (Binary::Add, Constant(n), value) => {
                        value.plus(n)
                    }
                    (Binary::Sub, value, Constant(n)) => value.plus(n.wrapping_neg()),
                    _ => Unknown,
                }
            }
            Action::Load(_, address, _) => self.load(self.locate(address, scratch)),
            _ => Unknown,
        }
    }

    fn locate(&self, address: Address, scratch: &Scratch) -> Value {
        self.operand(address.base, scratch).plus(address.offset as u32)
    }

    fn load(&self, place: Value) -> Value {
        match (self.saves.iter().find(|save| save.0 == place), place) {
            (Some(&(_, reg)), _) => Value::Entry(reg, 0),
            (None, Value::Constant(address)) => Value::Contents(address),
            _ => Value::Unknown,
        }
    }

    fn store(&mut self, place: Value, width: Width, value: Value) {
        self.saves.retain(|save| save.0 != place);
        if let (Value::Entry(Reg::SP, _) | Value::Constant(_), Value::Entry(reg, 0), Width::Word) =
            (place, value, width)
            && self.saves.len() < MOST_SAVES
        {
            self.saves.push((place, reg));
        }
    }
}

impl Value {
    pub fn plus(self, offset: u32) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(value.wrapping_add(offset)),
            Self::Entry(reg, value) => Self::Entry(reg, value.wrapping_add(offset)),
            Self::Unknown | Self::Contents(_) => self,
        }
    }
}

//! Turns an instruction into actions, by running its meaning on a machine that only takes notes.

use super::ir::{Action, Address, Operand, Step, Var};
use crate::isa::operation::{Binary, Unary};
use crate::isa::semantics::{Done, Machine, Transfer};
use crate::program::Program;
use mipsjit_runtime::{Fault, Reg, Width};

/// Where control goes after a lifted instruction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Next,
    Branch {
        condition: Operand,
        target: u32,
        transfer: Transfer,
    },
    Jump {
        target: Operand,
        transfer: Transfer,
    },
    /// It always faults, or is too odd to translate. It has no actions.
    Unusual,
    /// There is no instruction.
    Missing,
}

#[derive(Clone, Copy)]
pub struct Lifted {
    pub control: Control,
    /// The instructions covered: a delay slot goes with its branch.
    pub count: u32,
}

impl Lifted {
    pub fn following(self, pc: u32) -> u32 {
        pc.wrapping_add(4 * self.count)
    }
}

/// Appends the actions of the instruction at `pc`. Up to its last guard they can safely be done again,
/// so the interpreter can take over at `pc` when a guard or a memory access fails.
pub fn lift(program: &Program, pc: u32, steps: &mut Vec<Step>) -> Lifted {
    let first = steps.len();
    let mut lifted = Lifted { control: record(program, pc, steps), count: 1 };
    if program.delay_slots && delay(program, pc, &mut lifted, steps).is_none() {
        lifted.control = Control::Unusual;
    }
    if matches!(lifted.control, Control::Unusual | Control::Missing) {
        steps.truncate(first);
        lifted.count = 0;
    }
    lifted
}

/// Appends the delay slot, if the instruction has one and it is plain.
fn delay(program: &Program, pc: u32, lifted: &mut Lifted, steps: &mut Vec<Step>) -> Option<()> {
    let (operand, keeper) = match &mut lifted.control {
        Control::Jump { transfer: Transfer::Resume, .. } => return Some(()),
        // Linking would change what a second try of `bgezal $ra` tests.
        Control::Branch { transfer: Transfer::Call, .. }
            if program.instruction_at(pc)?.rs() == Reg::RA =>
        {
            return None;
        }
        Control::Branch { condition, .. } => (condition, Var::CONDITION),
        Control::Jump { target, .. } => (target, Var::TARGET),
        _ => return Some(()),
    };
    if operand.var().is_some() {
        steps.push(Step {
            pc,
            action: Action::Copy(keeper, std::mem::replace(operand, keeper.into())),
        });
    }
    lifted.count = 2;
    let slot = steps.len();
    let is_plain = record(program, pc.wrapping_add(4), steps) == Control::Next;
    (is_plain && !steps[slot..].iter().any(|step| matches!(step.action, Action::Syscall(_))))
        .then_some(())
}

fn record(program: &Program, pc: u32, steps: &mut Vec<Step>) -> Control {
    let Some(instruction) = program.instruction_at(pc) else {
        return if program.word_at(pc).is_some() { Control::Unusual } else { Control::Missing };
    };
    let mut recorder =
        Recorder { program, pc, steps, temporary: Var::FIRST_TEMPORARY, control: Control::Next };
    instruction.execute(&mut recorder).map_or(Control::Unusual, |()| recorder.control)
}

struct Recorder<'a> {
    program: &'a Program,
    pc: u32,
    steps: &'a mut Vec<Step>,
    temporary: u16,
    control: Control,
}

impl Recorder<'_> {
    fn note(&mut self, action: Action) {
        self.steps.push(Step { pc: self.pc, action });
    }

    fn compute(&mut self, action: impl FnOnce(Var) -> Action) -> Operand {
        let result = Var(self.temporary);
        self.temporary += 1;
        self.note(action(result));
        result.into()
    }

    fn assign(&mut self, var: Var, value: Operand) {
        // Loading straight into the register lets a float go to a float register of the host.
        match self.steps.last_mut() {
            Some(Step { action: Action::Load(to, _), pc })
                if *pc == self.pc && value == (*to).into() =>
            {
                *to = var
            }
            _ => self.note(Action::Copy(var, value)),
        }
    }
}

impl Machine for Recorder<'_> {
    type Value = Operand;
    type Stop = ();

    fn constant(&mut self, bits: u64) -> Operand {
        Operand::Constant(bits)
    }

    fn get(&mut self, reg: Reg) -> Operand {
        if reg == Reg::ZERO { Operand::Constant(0) } else { Var::of(reg).into() }
    }

    fn set(&mut self, reg: Reg, value: Operand) {
        if reg != Reg::ZERO {
            self.assign(Var::of(reg), value);
        }
    }

    fn get_double(&mut self, even: Reg) -> Operand {
        Var::double(even).into()
    }

    fn set_double(&mut self, even: Reg, value: Operand) {
        self.assign(Var::double(even), value);
    }

    fn unary(&mut self, operation: Unary, a: Operand) -> Operand {
        self.compute(|to| Action::Unary(to, operation, a))
    }

    fn binary(&mut self, operation: Binary, a: Operand, b: Operand) -> Operand {
        match (operation, a, b) {
            (_, Operand::Constant(a), Operand::Constant(b)) => {
                Operand::Constant(operation.apply(a, b))
            }
            (Binary::AddOverflows | Binary::SubOverflows, _, Operand::Constant(0))
            | (Binary::AddOverflows, Operand::Constant(0), _) => Operand::Constant(0),
            _ => self.compute(|to| Action::Binary(to, operation, a, b)),
        }
    }

    fn select(&mut self, condition: Operand, then: Operand, otherwise: Operand) -> Operand {
        self.compute(|to| Action::Select(to, condition, then, otherwise))
    }

    fn load(&mut self, width: Width, base: Operand, offset: u32) -> Result<Operand, ()> {
        Ok(self.compute(|to| Action::Load(to, Address { width, base, offset: offset as i32 })))
    }

    fn store(&mut self, width: Width, base: Operand, offset: u32, value: Operand) -> Done<Self> {
        self.note(Action::Store(Address { width, base, offset: offset as i32 }, value));
        Ok(())
    }

    fn rarely(&mut self, condition: Operand) -> bool {
        match condition {
            Operand::Constant(known) => known != 0,
            Operand::Var(_) => {
                self.note(Action::Guard(condition));
                false
            }
        }
    }

    fn fault(&mut self, _: Fault) {}

    fn branch_if(&mut self, condition: Operand, target: u32, transfer: Transfer) {
        self.control = match condition {
            Operand::Constant(1..) => Control::Jump { target: Operand::word(target), transfer },
            _ => Control::Branch { condition, target, transfer },
        };
    }

    fn jump(&mut self, target: Operand, transfer: Transfer) {
        self.control = Control::Jump { target, transfer };
    }

    fn syscall(&mut self) -> Done<Self> {
        self.note(Action::Syscall(None));
        Ok(())
    }

    fn link_address(&self) -> u32 {
        self.pc.wrapping_add(if self.program.delay_slots { 8 } else { 4 })
    }

    fn is_big_endian(&self) -> bool {
        self.program.layout.big_endian
    }
}

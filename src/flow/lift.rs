//! Turns an instruction into actions, by running its meaning on a machine that only takes notes.

use super::action::{Action, Address, Extension, Operand, Step};
use super::variable::Var;
use crate::isa::handler;
use crate::isa::operation::{Binary, Unary};
use crate::isa::semantics::{Done, Machine, Transfer};
use crate::program::Program;
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Fault, Reg, Width};

/// What an instruction does after its actions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Next,
    /// Makes a syscall, and goes on unless that exits. Only a [`Graph`](super::Graph) knows services.
    Syscall(Option<Service>),
    /// Goes to the target if the condition is not zero.
    Branch {
        condition: Operand,
        target: u32,
    },
    /// `bgezal` or `bltzal`: calls the target if the condition is not zero.
    ConditionalCall {
        condition: Operand,
        target: u32,
    },
    Jump(Operand),
    Call(Operand),
    /// `jr $ra`.
    Return(Operand),
    /// `eret`.
    Resume(Operand),
    /// It always faults, as `break` does. It has no actions.
    Fault(Fault),
    /// Only the interpreter can run it, because its delay slot does more than compute. It has no actions.
    Irregular,
}

impl Control {
    /// The condition or address that decides where control goes.
    pub fn operand(mut self) -> Option<Operand> {
        self.operand_mut().copied()
    }

    fn operand_mut(&mut self) -> Option<&mut Operand> {
        match self {
            Self::Branch { condition, .. } | Self::ConditionalCall { condition, .. } => {
                Some(condition)
            }
            Self::Jump(target)
            | Self::Call(target)
            | Self::Return(target)
            | Self::Resume(target) => Some(target),
            Self::Next | Self::Syscall(_) | Self::Fault(_) | Self::Irregular => None,
        }
    }

    /// The address that it branches or jumps to, or calls, if the code says which.
    pub fn target(self) -> Option<u32> {
        match self {
            Self::Branch { target, .. } | Self::ConditionalCall { target, .. } => Some(target),
            Self::Jump(Operand::Constant(target)) | Self::Call(Operand::Constant(target)) => {
                Some(target as u32)
            }
            _ => None,
        }
    }

    pub fn is_call(self) -> bool {
        matches!(self, Self::Call(_) | Self::ConditionalCall { .. })
    }

    pub fn is_exit(self) -> bool {
        matches!(self, Self::Syscall(Some(service)) if service.is_exit())
    }

    /// Whether control never comes to the next instruction, not even by a return or from a handler.
    pub fn never_continues(self) -> bool {
        matches!(self, Self::Jump(_) | Self::Return(_) | Self::Resume(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lifted {
    pub control: Control,
    /// The instructions covered: a delay slot goes with its branch.
    pub count: u32,
}

/// Appends the actions of the instruction at `pc`, and of its delay slot. Gives nothing if there is
/// no word of text there.
pub fn lift(program: &Program, pc: u32, steps: &mut Vec<Step>) -> Option<Lifted> {
    let first = steps.len();
    let mut control = record(program, pc, &[], steps)?;
    let has_slot = program.delay_slots && control.operand().is_some();
    if !has_slot || matches!(control, Control::Resume(_)) {
        return Some(Lifted { control, count: 1 });
    }
    keep_across_slot(&mut control, pc, steps);
    if record(program, pc.wrapping_add(4), &[], steps) == Some(Control::Next) {
        return Some(Lifted { control, count: 2 });
    }
    steps.truncate(first);
    Some(Lifted { control: Control::Irregular, count: 1 })
}

/// The whole of what the instruction at `pc` does when, of its [`Action::Guard`]s, the first fails.
pub fn lift_rare_case(program: &Program, pc: u32) -> (Vec<Step>, Control) {
    let mut steps = Vec::new();
    let control = record(program, pc, &[true], &mut steps);
    (steps, control.unwrap_or(Control::Irregular))
}

/// The actions that take the instruction at `pc` into the handler, for the exception of this code.
/// `address` is the one that a load or a store tried.
pub(super) fn lift_handler_entry(
    program: &Program,
    pc: u32,
    code: u32,
    address: Option<Address>,
) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut recorder = Recorder {
        program,
        pc,
        answers: &[],
        steps: &mut steps,
        first: 0,
        temporaries: 0,
        transfer: None,
    };
    let address = address.map(|address| {
        let offset = recorder.hold(Operand::word(address.offset as u32));
        recorder.binary(Binary::Add, recorder.hold(address.base), offset)
    });
    handler::enter(&mut recorder, pc, code, address);
    steps
}

/// The slot may overwrite what the branch has read, and uses the same temporaries.
fn keep_across_slot(control: &mut Control, pc: u32, steps: &mut Vec<Step>) {
    let is_branch = matches!(control, Control::Branch { .. } | Control::ConditionalCall { .. });
    let keeper = if is_branch { Var::TAKEN } else { Var::TARGET };
    if let Some(operand @ Operand::Var(_)) = control.operand_mut() {
        steps.push(Step { pc, action: Action::Copy(keeper, *operand) });
        *operand = keeper.into();
    }
}

/// `answers` says which of the rare cases that the instruction asks about have come up. The rest have not.
fn record(program: &Program, pc: u32, answers: &[bool], steps: &mut Vec<Step>) -> Option<Control> {
    let Some(instruction) = program.instruction_at(pc) else {
        return program.word_at(pc).map(|word| Control::Fault(Fault::ReservedInstruction { word }));
    };
    let first = steps.len();
    let mut recorder =
        Recorder { program, pc, answers, steps, first, temporaries: 0, transfer: None };
    let outcome = instruction.execute(&mut recorder);
    let control = outcome.map_or_else(Control::Fault, |()| recorder.control());
    if let Control::Fault(_) = control {
        steps.truncate(first);
    }
    tidy(steps, first, control);
    Some(control)
}

/// An operand, and the number of registers that the instruction had written when it got hold of it.
#[derive(Clone, Copy)]
struct Held {
    operand: Operand,
    writes_before: usize,
}

struct Recorder<'a> {
    program: &'a Program,
    pc: u32,
    answers: &'a [bool],
    steps: &'a mut Vec<Step>,
    /// The position of the instruction's first step.
    first: usize,
    temporaries: u16,
    /// Where control goes, and the value that belongs in that as its operand.
    transfer: Option<(Control, Option<Held>)>,
}

impl Recorder<'_> {
    fn note(&mut self, action: Action) {
        self.steps.push(Step { pc: self.pc, action });
    }

    /// The registers that the instruction has written so far, each with the position of its step.
    fn writes(&self) -> impl Iterator<Item = (usize, Var)> {
        let own = (self.first..).zip(&self.steps[self.first..]);
        own.filter_map(|(position, step)| Some((position, step.action.result()?)))
            .filter(|(_, to)| !to.is_temporary())
    }

    fn hold(&self, operand: impl Into<Operand>) -> Held {
        Held { operand: operand.into(), writes_before: self.writes().count() }
    }

    fn temporary(&mut self) -> Var {
        self.temporaries += 1;
        Var::temporary(self.temporaries - 1)
    }

    fn compute(&mut self, action: impl FnOnce(Var) -> Action) -> Held {
        let result = self.temporary();
        self.note(action(result));
        self.hold(result)
    }

    /// An operand for the value that was read. If the instruction has overwritten its register since,
    /// the old value is saved just before that.
    fn operand(&mut self, held: Held) -> Operand {
        let Some(var) = held.operand.var().filter(|var| !var.is_temporary()) else {
            return held.operand;
        };
        let overwrites =
            |&(_, to): &(usize, Var)| to == var || to.overlapping().any(|it| it == var);
        let Some((position, _)) = self.writes().skip(held.writes_before).find(overwrites) else {
            return held.operand;
        };
        let saved = self.temporary();
        let step = Step { pc: self.pc, action: Action::Copy(saved, held.operand) };
        self.steps.insert(position, step);
        saved.into()
    }

    fn control(&mut self) -> Control {
        let Some((mut control, held)) = self.transfer else { return Control::Next };
        if let (Some(operand), Some(held)) = (control.operand_mut(), held) {
            *operand = self.operand(held);
        }
        control
    }
}

impl Machine for Recorder<'_> {
    type Value = Held;
    type Stop = Fault;

    fn constant(&mut self, bits: u64) -> Held {
        self.hold(Operand::Constant(bits))
    }

    fn get(&mut self, reg: Reg) -> Held {
        if reg == Reg::ZERO { self.constant(0) } else { self.hold(Var::of(reg)) }
    }

    fn set(&mut self, reg: Reg, value: Held) {
        if reg != Reg::ZERO {
            let value = self.operand(value);
            self.note(Action::Copy(Var::of(reg), value));
        }
    }

    fn get_double(&mut self, even: Reg) -> Held {
        self.hold(Var::double(even))
    }

    fn set_double(&mut self, even: Reg, value: Held) {
        let value = self.operand(value);
        self.note(Action::Copy(Var::double(even), value));
    }

    fn unary(&mut self, operation: Unary, a: Held) -> Held {
        let a = self.operand(a);
        self.compute(|to| Action::Unary(to, operation, a))
    }

    fn binary(&mut self, operation: Binary, a: Held, b: Held) -> Held {
        use Operand::Constant;
        match (operation, self.operand(a), self.operand(b)) {
            (_, Constant(a), Constant(b)) => self.constant(operation.apply(a, b)),
            (Binary::AddOverflows | Binary::SubOverflows, _, Constant(0))
            | (Binary::AddOverflows, Constant(0), _) => self.constant(0),
            // This is how `move` is written.
            (
                Binary::Add | Binary::Sub | Binary::Or | Binary::ShiftLeft | Binary::ShiftRight,
                _,
                Constant(0),
            ) => a,
            (Binary::Add | Binary::Or, Constant(0), _) => b,
            // And this is `b`.
            (Binary::Equal, a, b) if a == b => self.constant(1),
            (_, a, b) => self.compute(|to| Action::Binary(to, operation, a, b)),
        }
    }

    fn select(&mut self, condition: Held, then: Held, otherwise: Held) -> Held {
        if let Operand::Constant(known) = condition.operand {
            return if known != 0 { then } else { otherwise };
        }
        let [condition, then, otherwise] =
            [condition, then, otherwise].map(|held| self.operand(held));
        self.compute(|to| Action::Select(to, condition, then, otherwise))
    }

    fn load(&mut self, width: Width, base: Held, offset: u32) -> Result<Held, Fault> {
        let address = Address { width, base: self.operand(base), offset: offset as i32 };
        Ok(self.compute(|to| Action::Load(to, address, Extension::Zero)))
    }

    fn store(&mut self, width: Width, base: Held, offset: u32, value: Held) -> Done<Self> {
        let address = Address { width, base: self.operand(base), offset: offset as i32 };
        let value = self.operand(value);
        self.note(Action::Store(address, value));
        Ok(())
    }

    fn rarely(&mut self, condition: Held) -> bool {
        if let Operand::Constant(known) = condition.operand {
            return known != 0;
        }
        if let Some(&answer) = self.answers.split_off_first() {
            return answer;
        }
        let condition = self.operand(condition);
        self.note(Action::Guard(condition));
        false
    }

    fn fault(&mut self, fault: Fault) -> Fault {
        fault
    }

    fn branch_if(&mut self, condition: Held, target: u32, transfer: Transfer) {
        if let Operand::Constant(1..) = condition.operand {
            let target = self.constant(target.into());
            return self.jump(target, transfer);
        }
        let control = match transfer {
            Transfer::Call => Control::ConditionalCall { condition: condition.operand, target },
            _ => Control::Branch { condition: condition.operand, target },
        };
        self.transfer = Some((control, Some(condition)));
    }

    fn jump(&mut self, target: Held, transfer: Transfer) {
        let control = match transfer {
            Transfer::Jump => Control::Jump(target.operand),
            Transfer::Call => Control::Call(target.operand),
            Transfer::Return => Control::Return(target.operand),
            Transfer::Resume => Control::Resume(target.operand),
        };
        self.transfer = Some((control, Some(target)));
    }

    fn syscall(&mut self) -> Done<Self> {
        self.transfer = Some((Control::Syscall(None), None));
        Ok(())
    }

    fn link_address(&self) -> u32 {
        self.pc.wrapping_add(if self.program.delay_slots { 8 } else { 4 })
    }

    fn is_big_endian(&self) -> bool {
        self.program.layout.big_endian
    }
}

/// Joins neighbouring actions of one instruction, from `first` on, where nothing else reads the
/// temporary between them.
fn tidy(steps: &mut Vec<Step>, first: usize, control: Control) {
    let mut index = first;
    while index < steps.len() {
        let Some((joined, length)) = join(&steps[index..]) else {
            index += 1;
            continue;
        };
        let passed_on = steps[index].action.result();
        let is_read_later = control.operand().and_then(Operand::var) == passed_on
            || steps[index + length..]
                .iter()
                .any(|step| step.action.reads().any(|var| Some(var) == passed_on));
        if is_read_later {
            index += 1;
        } else {
            steps[index].action = joined;
            steps.drain(index + 1..index + length);
        }
    }
}

/// One action that does what the first few of these do, and how many those are.
fn join(steps: &[Step]) -> Option<(Action, usize)> {
    let mut first = steps[0].action;
    let temporary = first.result().filter(|to| to.is_temporary())?;
    let second = steps.get(1)?.action;
    if !second.reads().eq([temporary]) {
        return None;
    }
    match (first, second) {
        (_, Action::Copy(to, _)) => {
            *first.result_mut()? = to;
            Some((first, 2))
        }
        (Action::Load(_, address, Extension::Zero), Action::Unary(to, extend, _)) => {
            let is_whole_load = matches!(
                (address.width, extend),
                (Width::Byte, Unary::ExtendByte) | (Width::Half, Unary::ExtendHalf)
            );
            is_whole_load.then_some((Action::Load(to, address, Extension::Sign), 2))
        }
        (Action::Binary(_, test, a, b), Action::Guard(_)) => {
            let Action::Binary(to, operation, x, y) = steps.get(2)?.action else { return None };
            let is_its_test = matches!(
                (test, operation),
                (Binary::AddOverflows, Binary::Add) | (Binary::SubOverflows, Binary::Sub)
            );
            (is_its_test && (a, b) == (x, y)).then_some((Action::Checked(to, operation, a, b), 3))
        }
        _ => None,
    }
}

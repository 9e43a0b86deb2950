//! Follows the calls that a function makes, until all that the test asks of them is settled.

use super::scope::Scope;
use crate::engine::Machine;
use crate::grader::grades::{Failure, Status};
use crate::grader::plan::{AtCall, Call};
use crate::interpreter::{Guest, Observer};
use crate::isa::semantics::Transfer;
use crate::isa::{Instruction, Op};
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Reg, RegSet};
use std::ops::ControlFlow;

pub struct Watch<'a> {
    call: &'a Call,
    scope: Scope,
    entry: u32,
    /// The address and name of each function that is yet to be called.
    uncalled: Vec<(u32, &'a str)>,
    /// Each assertion still to come, with its function's address and the calls seen so far.
    awaited: Vec<(&'a AtCall, u32, u64)>,
    /// Until recursion is seen: the functions in progress, with where each returns to.
    active: Option<Vec<(u32, u32)>>,
    /// The jump under way, which may have a delay slot to get through.
    jump: Option<(u32, Transfer)>,
    pub mismatch: Option<Failure>,
    /// The result registers that it is asked to watch, until each is written.
    pub unwritten: RegSet,
}

impl<'a> Watch<'a> {
    pub fn new(call: &'a Call, scope: &Scope, machine: &Machine) -> Result<Self, Failure> {
        let uncalled =
            call.must_call.iter().map(|name| Ok((machine.address_of(name)?, name.as_str())));
        let awaited = call.at_calls.iter().map(|at| Ok((at, machine.address_of(&at.label)?, 0)));
        Ok(Self {
            call,
            scope: scope.clone(),
            entry: machine.pc(),
            uncalled: uncalled.collect::<Result<_, Failure>>()?,
            awaited: awaited.collect::<Result<_, Failure>>()?,
            active: call.recursive.then(|| vec![(machine.pc(), machine.register(Reg::RA))]),
            jump: None,
            mismatch: None,
            unwritten: RegSet::EMPTY,
        })
    }

    pub fn is_done(&self) -> bool {
        self.uncalled.is_empty()
            && self.awaited.is_empty()
            && self.active.is_none()
            && self.unwritten == RegSet::EMPTY
    }

    fn arrive(&mut self, guest: &Guest, transfer: Transfer) {
        let pc = guest.pc;
        if let Some(active) = &mut self.active {
            match transfer {
                Transfer::Call if active.iter().any(|&(function, _)| function == pc) => {
                    self.active = None
                }
                Transfer::Call => active.push((pc, guest.registers[Reg::RA])),
                _ => drop(active.pop_if(|&mut (_, back)| back == pc)),
            }
        }
        // A jump to another function is a tail call. A jump to this one's start is a loop.
        if transfer == Transfer::Call || (transfer == Transfer::Jump && pc != self.entry) {
            self.uncalled.retain(|&(function, _)| function != pc);
            self.awaited
                .iter_mut()
                .for_each(|(_, function, seen)| *seen += u64::from(*function == pc));
            while let Some(index) = self.awaited.iter().position(|&(at, _, seen)| seen == at.nth) {
                let (at, ..) = self.awaited.remove(index);
                self.mismatch = self.mismatch.take().or_else(|| self.assert(guest, at).err());
            }
        }
    }

    fn assert(&self, guest: &Guest, at: &AtCall) -> Result<(), Failure> {
        let mut complaints = Vec::new();
        for binding in &at.expect {
            complaints.extend(self.scope.mismatch(guest, binding)?);
        }
        if complaints.is_empty() {
            return Ok(());
        }
        let heading = format!("in {}, at call {} of `{}`", self.call.title, at.nth, at.label);
        Err(Failure::new(Status::WrongCall, format!("{heading}, {}", complaints.join("\n"))))
    }

    pub fn finish(self) -> Result<(), Failure> {
        let title = &self.call.title;
        let missing = match (self.mismatch, self.uncalled.first(), self.awaited.first()) {
            (Some(mismatch), ..) => return Err(mismatch),
            (_, Some((_, name)), _) => format!("{title} never called `{name}`"),
            (_, _, Some((at, _, 0))) => format!("{title} never called `{}`", at.label),
            (_, _, Some((at, _, seen))) => {
                format!("{title} made only {seen} of at least {} calls of `{}`", at.nth, at.label)
            }
            _ if self.active.is_some() => {
                format!("{title} must use recursion, but no function was called from within itself")
            }
            _ => return Ok(()),
        };
        Err(Failure::new(Status::MissingCall, missing))
    }
}

impl Observer for Watch<'_> {
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        if let Some((_, transfer)) = self.jump.take_if(|(target, _)| *target == guest.pc) {
            self.arrive(guest, transfer);
        }
        // An observer is not told what a syscall writes.
        if instruction.op == Op::Syscall
            && let Some(service) = Service::from_number(guest.registers[Reg::V0])
        {
            self.unwritten = self.unwritten.without(service.writes(guest.system.conventions()));
        }
        if self.is_done() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn write(&mut self, _: &Guest, reg: Reg, _: u32) {
        self.unwritten = self.unwritten.without(RegSet::of(&[reg]));
    }

    fn transfer(&mut self, target: u32, transfer: Transfer) {
        self.jump = Some((target, transfer));
    }
}

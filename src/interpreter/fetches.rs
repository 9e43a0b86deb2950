//! MARS's `ic`, which counts fetches from user text that differ from the last one counted.
//!
//! Nearly always that is one for each step. So native code runs a program from which the irregular
//! words have been taken out, and its steps are added in bulk; only those words need an observer.

use super::{Guest, Observer};
use crate::isa::{Instruction, Op};
use crate::program::Program;
use mipsjit_runtime::{Fault, Reg, Width};
use std::ops::ControlFlow;
use std::sync::Arc;

/// The word of `break`, at which native code gives way to the interpreter.
const BREAK: u32 = 0x0000_000d;

#[derive(Clone)]
pub struct FetchCounter {
    program: Arc<Program>,
    last: Option<u32>,
    count: u64,
    /// How many of the guest's steps are accounted for.
    steps_seen: u64,
}

impl FetchCounter {
    /// For a machine that has not yet run.
    pub fn new(program: Arc<Program>) -> Self {
        Self { program, last: Some(0), count: 0, steps_seen: 0 }
    }

    /// If not, the count follows from the steps, and the counter need not watch the run.
    pub fn must_watch(program: &Program) -> bool {
        program.self_modifying || program.addresses().any(|pc| is_irregular(program, pc))
    }

    /// The program that native code may be made from.
    pub fn regular_part(program: &Program) -> Program {
        let mut regular = program.clone();
        for run in &mut regular.text {
            let words = (run.start..).step_by(4).zip(&mut run.words);
            words.filter(|(pc, _)| is_irregular(program, *pc)).for_each(|(_, word)| *word = BREAK);
        }
        regular
    }

    /// Whether the next step counts as one, so that native code may take it.
    pub fn will_count(&self, guest: &Guest) -> bool {
        self.program.layout.text.contains(guest.pc)
            && (self.last != Some(guest.pc) || self.steps_seen < guest.steps)
    }

    /// The count for a run that has ended. `fell_off` says that it ended where there is no word.
    pub fn total(mut self, guest: &Guest, fault: Option<Fault>, fell_off: bool) -> u64 {
        match fault {
            Some(fault) => self.account_for_fault(guest, fault, guest.pc),
            None => self.catch_up(guest.steps),
        }
        if fell_off {
            self.fetch(guest.pc);
        }
        self.count
    }

    fn fetch(&mut self, address: u32) {
        if self.program.layout.text.contains(address) && Some(address) != self.last {
            self.last = Some(address);
            self.count += 1;
        }
    }

    /// Adds the steps that native code has taken.
    fn catch_up(&mut self, steps: u64) {
        if steps > self.steps_seen {
            self.count += steps - self.steps_seen;
            self.steps_seen = steps;
            self.last = None;
        }
    }

    /// No observer hears of a syscall that fails in native code, or of a word that is no instruction.
    fn account_for_fault(&mut self, guest: &Guest, fault: Fault, pc: u32) {
        if fault == Fault::InvalidPc {
            self.catch_up(guest.steps);
        } else if guest.steps > self.steps_seen {
            self.step(guest.steps - 1, pc);
        }
    }

    fn step(&mut self, steps_before: u64, pc: u32) {
        self.catch_up(steps_before);
        self.fetch(pc);
        self.steps_seen += 1;
    }
}

impl Observer for FetchCounter {
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        self.step(guest.steps, guest.pc);
        // Native code cannot tell when a jump through a register repeats, so no engine may.
        if matches!(instruction.op, Op::Jr | Op::Jalr)
            && !(guest.registers[instruction.rs()] == guest.pc
                && is_irregular(&self.program, guest.pc))
            && self.program.layout.text.contains(guest.pc)
        {
            self.last = None;
        }
        ControlFlow::Continue(())
    }

    fn load(&mut self, _: &Guest, address: u32, _: Width) {
        self.fetch(address);
    }

    fn handled(&mut self, guest: &Guest, fault: Fault) {
        self.account_for_fault(guest, fault, guest.registers[Reg::EPC]);
    }
}

/// Whether the word at `pc` is not counted, or may lead to a fetch that is not.
fn is_irregular(program: &Program, pc: u32) -> bool {
    let text = program.layout.text;
    if pc == 0 || !text.contains(pc) {
        return true;
    }
    let Some(instruction) = program.instruction_at(pc) else { return false };
    let last_fetch = if program.delay_slots { pc + 4 } else { pc };
    if let Some(target) = instruction.target() {
        return target == last_fetch || !text.contains(target);
    }
    // A function that has not saved `$ra` ends by jumping to itself.
    let is_return = instruction.op == Op::Jr && instruction.rs() == Reg::RA;
    is_return
        && !program.delay_slots
        && program.instruction_at(pc - 4).is_some_and(Instruction::is_call)
}

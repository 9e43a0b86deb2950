//! MARS's `ic`, which counts fetches from user text that differ from the last one counted.

use crate::engine::{Machine, Outcome};
use crate::interpreter::{Guest, Observer};
use crate::isa::Instruction;
use crate::program::Program;
use mipsjit_runtime::{Fault, Region, Width};
use std::ops::ControlFlow;

pub struct FetchCounter {
    text: Region,
    last: u32,
    count: u64,
}

impl FetchCounter {
    /// `None` for the usual program, whose `ic` follows from the engine's own count.
    pub fn if_needed(program: &Program) -> Option<Self> {
        let text = program.layout.text;
        let is_odd = |pc| {
            let target = program.instruction_at(pc).and_then(Instruction::target);
            pc == 0 || !text.contains(pc) || (target == Some(pc) && !program.delay_slots)
        };
        (program.self_modifying || program.addresses().any(is_odd)).then_some(Self {
            text,
            last: 0,
            count: 0,
        })
    }

    fn fetch(&mut self, address: u32) {
        if self.text.contains(address) && address != self.last {
            self.last = address;
            self.count += 1;
        }
    }
}

impl Observer for FetchCounter {
    fn before(&mut self, guest: &Guest, _: Instruction) -> ControlFlow<()> {
        self.fetch(guest.pc);
        ControlFlow::Continue(())
    }

    fn load(&mut self, _: &Guest, address: u32, _: Width) {
        self.fetch(address);
    }
}

pub fn total(machine: &Machine, outcome: Outcome, counter: Option<FetchCounter>) -> u64 {
    let text = machine.program().layout.text;
    let mut counter = counter.unwrap_or(FetchCounter { text, last: 0, count: machine.steps() });
    // These end on a fetch that found no instruction.
    if matches!(outcome, Outcome::FellOffEnd | Outcome::Fault(Fault::ReservedInstruction { .. })) {
        counter.fetch(machine.pc());
    }
    counter.count
}

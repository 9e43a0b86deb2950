//! The predecoding interpreter: the reference for what a program does, and the engine for short runs.

mod guest;
mod observer;
mod step;
mod text;

pub use guest::Guest;
pub use observer::{Observer, Unobserved};
pub use text::Text;

use crate::isa::Instruction;
use crate::isa::semantics::Transfer;
use mipsjit_runtime::{Fault, Reg, Stop};
use step::Step;

/// Why the interpreter gave control back. The guest's pc is that of the instruction concerned.
#[derive(Debug)]
pub enum Halt {
    /// The allowed steps are used up, and there is an instruction to run next.
    OutOfSteps,
    /// The observer asked to stop before the next instruction.
    Paused,
    /// The pc is in text but at no instruction.
    FellOff,
    Stopped(Stop),
}

/// Runs at most `steps` instructions. Faults go to the program's handler, if it has one.
pub fn run<O: Observer>(text: &Text, guest: &mut Guest, steps: u64, observer: &mut O) -> Halt {
    let end = guest.steps.saturating_add(steps);
    loop {
        let stop = if O::WATCHES || text.needs_care() {
            run_carefully(text, guest, end, observer)
        } else {
            run_plainly(text, guest, end)
        };
        match stop {
            Halt::Stopped(Stop::Fault(fault)) if enter_handler(text, guest, fault) => {
                observer.handled(guest, fault)
            }
            Halt::Stopped(Stop::Interrupted) => {
                // The syscall did nothing and can be run again.
                guest.steps -= 1;
                return stop;
            }
            _ => return stop,
        }
    }
}

/// The loop for ordinary programs. It keeps the pc and the count in host registers.
#[inline(never)]
fn run_plainly(text: &Text, guest: &mut Guest, end: u64) -> Halt {
    let (mut pc, mut left) = (guest.pc, end - guest.steps);
    let halt = 'run: loop {
        let Some((start, instructions)) = text.run_at(pc) else {
            if left == 0 && text.is_reserved(pc) {
                break Halt::OutOfSteps;
            }
            left -= u64::from(text.is_reserved(pc));
            break text.halt_at(pc);
        };
        // An unaligned pc rotates into an index that is out of range.
        while let Some(&instruction) =
            instructions.get(pc.wrapping_sub(start).rotate_right(2) as usize)
        {
            if left == 0 {
                break 'run Halt::OutOfSteps;
            }
            left -= 1;
            let mut observer = Unobserved;
            let mut step = Step::new(guest, &mut observer, pc, pc.wrapping_add(4));
            if let Err(stop) = instruction.execute(&mut step) {
                break 'run Halt::Stopped(*stop);
            }
            pc = step.next;
        }
    };
    (guest.pc, guest.steps) = (pc, end - left);
    halt
}

/// The loop for delay slots, self-modifying code and observers.
fn run_carefully<O: Observer>(text: &Text, guest: &mut Guest, end: u64, observer: &mut O) -> Halt {
    loop {
        let fetched = match text.fetch(guest) {
            Some(fetched) => fetched,
            None => return text.halt_at(guest.pc),
        };
        if guest.steps == end {
            return Halt::OutOfSteps;
        }
        let instruction = match fetched {
            Ok(instruction) => instruction,
            Err(word) => {
                guest.steps += 1;
                return Halt::Stopped(Fault::ReservedInstruction { word }.into());
            }
        };
        if observer.before(guest, instruction).is_break() {
            return Halt::Paused;
        }
        guest.steps += 1;
        if let Err(stop) = execute_carefully(text, guest, instruction, observer) {
            return Halt::Stopped(*stop);
        }
        observer.after(guest, instruction);
    }
}

#[inline(always)]
fn execute_carefully<O: Observer>(
    text: &Text,
    guest: &mut Guest,
    instruction: Instruction,
    observer: &mut O,
) -> Result<(), Box<Stop>> {
    let delayed = text.program().delay_slots;
    let (pc, following) = (guest.pc, guest.pc.wrapping_add(4));
    let mut step =
        Step::new(guest, observer, pc, following.wrapping_add(if delayed { 4 } else { 0 }));
    instruction.execute(&mut step)?;
    let (next, transfer, stored) = (step.next, step.transfer, step.stored);
    if let Some(address) = stored.filter(|&address| text.program().layout.text.contains(address)) {
        guest.written_text.insert(address & !3);
    }
    guest.pc = match transfer {
        // A branch taken in a delay slot gets a slot of its own, but the first target wins.
        Some(transfer) if delayed && transfer != Transfer::Resume => {
            guest.delayed_target.get_or_insert(next);
            following
        }
        _ => guest.delayed_target.take().unwrap_or(next),
    };
    Ok(())
}

/// Records a fault in coprocessor 0 and, if the program has a handler, goes there.
fn enter_handler(text: &Text, guest: &mut Guest, fault: Fault) -> bool {
    let handler = text.program().layout.handler;
    let Some(code) = fault.cause_code().filter(|_| text.run_at(handler).is_some()) else {
        return false;
    };
    let registers = &mut guest.registers;
    registers[Reg::CAUSE] = registers[Reg::CAUSE] & 0xffff_fc83 | code << 2;
    registers[Reg::EPC] = guest.pc;
    registers[Reg::STATUS] |= 2;
    if let Some((_, address)) = fault.access() {
        registers[Reg::BAD_ADDRESS] = address;
    }
    (guest.pc, guest.delayed_target) = (handler, None);
    true
}

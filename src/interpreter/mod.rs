//! The predecoding interpreter: the reference for what a program does, and the engine for short runs.

mod fetches;
mod guest;
mod observer;
pub mod outer_call;
mod step;
mod text;
mod written_text;

pub use fetches::FetchCounter;
pub use guest::Guest;
pub use observer::{Observer, Unobserved};
pub use text::Text;
pub use written_text::text_buffer;

use crate::isa::semantics::Transfer;
use crate::isa::{Instruction, Op, handler};
use mipsjit_runtime::{Fault, Stop};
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
        let Halt::Stopped(stop) = stop else { return stop };
        if let Some(stop) = settle(text, guest, stop, observer) {
            return Halt::Stopped(stop);
        }
    }
}

/// Deals with the stop of the instruction at the pc, and gives it back unless a handler has taken over.
pub fn settle(
    text: &Text,
    guest: &mut Guest,
    stop: Stop,
    observer: &mut impl Observer,
) -> Option<Stop> {
    match stop {
        Stop::Fault(fault) if enter_handler(text, guest, fault) => {
            observer.handled(guest, fault);
            return None;
        }
        // The syscall did nothing and can be run again.
        Stop::Interrupted => guest.steps -= 1,
        _ => {}
    }
    Some(stop)
}

/// The loop for ordinary programs.
fn run_plainly(text: &Text, guest: &mut Guest, end: u64) -> Halt {
    let (mut pc, mut left) = (guest.pc, end - guest.steps);
    let halt = loop {
        let Some((start, instructions)) = text.run_at(pc) else {
            if left == 0 && text.is_reserved(pc) {
                break Halt::OutOfSteps;
            }
            left -= u64::from(text.is_reserved(pc));
            break text.halt_at(pc);
        };
        if left == 0 {
            break Halt::OutOfSteps;
        }
        let stop;
        (pc, left, stop) = run_stretch(start, instructions, guest, pc, left);
        if let Some(stop) = stop {
            break Halt::Stopped(*stop);
        }
    };
    (guest.pc, guest.steps) = (pc, end - left);
    halt
}

/// Runs until control leaves the instructions at `start`, and gives the pc and the steps then left.
///
/// Between two jumps only an index moves: the pc and the count are worked out from it when needed.
#[inline(never)]
fn run_stretch(
    start: u32,
    instructions: &[Instruction],
    guest: &mut Guest,
    pc: u32,
    left: u64,
) -> (u32, u64, Option<Box<Stop>>) {
    // An unaligned pc rotates into an index that is out of range, and back again.
    let index_of = |pc: u32| pc.wrapping_sub(start).rotate_right(2) as usize;
    let allowed = left.min(i32::MAX as u64);
    let mut index = index_of(pc);
    // The index at which the steps run out, if no jump comes first.
    let mut horizon = index + allowed as usize;
    let mut reachable = &instructions[..horizon.min(instructions.len())];
    let mut stop = None;
    while let Some(&instruction) = reachable.get(index) {
        index += 1;
        let mut observer = Unobserved;
        let mut step = Step::new(guest, &mut observer, start.wrapping_add(4 * index as u32));
        if let Err(error) = instruction.execute(&mut step) {
            (index, horizon, stop) = (index - 1, horizon - 1, Some(error));
            break;
        }
        if let Some((target, _)) = step.jump {
            let following = index;
            (index, horizon) = (index_of(target), horizon - index + index_of(target));
            reachable = &instructions[..horizon.min(instructions.len())];
            // The loop would make this very test next, so ordinary jumps pay for no other.
            if index >= reachable.len() {
                guest.note_jump(start + 4 * (following as u32 - 1), target);
                break;
            }
        }
    }
    let pc = (index as u32).rotate_left(2).wrapping_add(start);
    (pc, left - allowed + (horizon - index) as u64, stop)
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
    let program = text.program();
    let delayed = program.delay_slots;
    let following = guest.pc.wrapping_add(4);
    let may_write_text = program.self_modifying && instruction.op == Op::Syscall;
    let buffer = if may_write_text { text_buffer(&guest.registers, &program.layout) } else { None };
    let mut step = Step::new(guest, observer, following.wrapping_add(if delayed { 4 } else { 0 }));
    let result = instruction.execute(&mut step);
    let (jump, stored) = (step.jump, step.stored);
    // Even a syscall that faults may have stored something first.
    if let Some(buffer) = buffer {
        written_text::note_syscall(guest, program, buffer);
    }
    result?;
    if let Some((address, width)) = stored
        && program.layout.text.contains(address)
    {
        written_text::note_store(guest, address, width);
    }
    if let (Some((target, _)), None) = (jump, guest.delayed_target) {
        guest.note_jump(guest.pc, target);
    }
    guest.pc = match jump {
        // A branch taken in a delay slot gets a slot of its own, but the first target wins.
        Some((target, transfer)) if delayed && transfer != Transfer::Resume => {
            guest.delayed_target.get_or_insert(target);
            following
        }
        _ => guest.delayed_target.take().unwrap_or(jump.map_or(following, |(target, _)| target)),
    };
    Ok(())
}

/// Records a fault in coprocessor 0 and, if the program has a handler, goes there.
fn enter_handler(text: &Text, guest: &mut Guest, fault: Fault) -> bool {
    let handler = text.program().layout.handler;
    let Some(code) = fault.cause_code().filter(|_| text.run_at(handler).is_some()) else {
        return false;
    };
    let pc = guest.pc;
    let address = fault.access().map(|(_, address)| address.into());
    handler::enter(&mut Step::new(guest, &mut Unobserved, 0), pc, code, address);
    guest.go_to(handler);
    true
}

//! Recovers the calls in progress from registers and memory. No engine keeps a call stack.

use super::explanation::Place;
use super::functions::{Function, Functions};
use super::symbolic::{Facts, SAVED, Value};
use super::values::{code_name, grouped};
use crate::engine::RETURN_ADDRESS;
use crate::flow::call_before;
use crate::interpreter::Guest;
use crate::program::Program;
use mipsjit_runtime::{Memory, Reg};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Twice what the usual stack can hold.
pub(super) const MOST_FRAMES: usize = 1 << 21;
/// The words of stack searched for a return address when a frame's size is unknown.
const MOST_SEARCHED: usize = 1 << 20;
const LONGEST_CYCLE: usize = 6;
const MOST_LINES: usize = 16;

/// One call in progress.
#[derive(Clone)]
pub struct Frame {
    pub function: Rc<Function>,
    /// The instruction being run, which in a caller is the call.
    pub pc: u32,
    /// `$sp` when the function was entered.
    pub base: Option<u32>,
}

impl Frame {
    pub fn facts(&self) -> &Facts {
        self.function.before(self.pc).expect("a frame's function leads to its pc")
    }

    /// `tak at hw4.asm:105`.
    pub fn describe(&self, program: &Program) -> String {
        let place =
            Place::at(program, self.pc).map_or(format!("{:#010x}", self.pc), |at| at.to_string());
        format!("{} at {place}", code_name(program, self.function.entry))
    }

    /// Each word of memory that holds what a register had on entry.
    pub fn saves(&self) -> impl Iterator<Item = (u32, Reg)> {
        self.facts().saves.iter().filter_map(|&(address, reg)| match address {
            Value::Entry(_, offset) => Some((self.base?.wrapping_add(offset), reg)),
            Value::Constant(address) => Some((address, reg)),
            _ => None,
        })
    }
}

/// The general registers as some frame sees them.
type Known = [Option<u32>; 32];

struct Unwinder<'a> {
    program: &'a Program,
    memory: &'a Memory,
    registers: Known,
    searches_left: usize,
}

/// The frames of the guest, innermost first.
pub fn frames(functions: &mut Functions, guest: &Guest) -> Vec<Frame> {
    let registers = std::array::from_fn(|number| Some(guest.registers[Reg(number as u8)]));
    let (program, memory) = (functions.program, &guest.memory);
    let mut unwinder = Unwinder { program, memory, registers, searches_left: MOST_SEARCHED };
    let mut candidates = FxHashMap::default();
    let (mut frames, mut next) = (Vec::<Frame>::new(), Some(guest.pc));
    while let Some(pc) = next.filter(|_| frames.len() < MOST_FRAMES) {
        let candidates = candidates.entry(pc).or_insert_with(|| functions.reaching(pc));
        let Some((frame, caller)) = unwinder.identify(candidates, pc) else { break };
        // A return address kept in a variable leads a recursive function round in a circle.
        let is_same = |other: &Frame| other.pc == pc && other.base == frame.base;
        if frames.iter().rev().take(LONGEST_CYCLE).any(is_same) {
            break;
        }
        unwinder.leave(&frame);
        frames.push(frame);
        next = caller;
    }
    frames
}

impl Unwinder<'_> {
    /// The frame at `pc` and the call that made it, trusting first a function whose return
    /// address follows a call of that very function.
    fn identify(&mut self, candidates: &[Rc<Function>], pc: u32) -> Option<(Frame, Option<u32>)> {
        let frames = || candidates.iter().map(|function| self.frame(function, pc));
        let proven = frames().find_map(|frame| {
            let address = self.entry_value(&frame, Reg::RA)?;
            let call = self.call_of(&frame, address);
            let outermost = address == RETURN_ADDRESS;
            (call.is_some() || outermost).then_some((frame, call))
        });
        let likeliest = frames().next();
        proven.or_else(|| likeliest.map(|frame| self.search(frame)))
    }

    fn frame(&self, function: &Rc<Function>, pc: u32) -> Frame {
        let mut frame = Frame { function: function.clone(), pc, base: None };
        // `$fp` goes first: it stays right even if a callee pops its arguments.
        frame.base = [Reg::FP, Reg::SP].into_iter().find_map(|reg| {
            Some(self.registers[usize::from(reg.0)]?.wrapping_sub(frame.facts().stack_offset(reg)?))
        });
        frame
    }

    fn call_of(&self, frame: &Frame, return_address: u32) -> Option<u32> {
        let (pc, call) = call_before(self.program, return_address)?;
        call.target().is_none_or(|target| target == frame.function.entry).then_some(pc)
    }

    /// Looks up the stack for the return address of a frame whose size is not what the code implies.
    fn search(&mut self, frame: Frame) -> (Frame, Option<u32>) {
        let slot = frame.facts().saves.iter().find_map(|&save| match save {
            (Value::Entry(_, offset), Reg::RA) => Some(offset),
            _ => None,
        });
        let (Some(slot), Some(sp)) = (slot, self.registers[usize::from(Reg::SP.0)]) else {
            return (frame, None);
        };
        let stack = self.program.layout.stack;
        for address in (sp.max(stack.first) & !3..=stack.last).step_by(4).take(self.searches_left) {
            self.searches_left -= 1;
            let call = self.memory.word(address).ok().and_then(|word| self.call_of(&frame, word));
            if call.is_some() {
                return (Frame { base: Some(address.wrapping_sub(slot)), ..frame }, call);
            }
        }
        (frame, None)
    }

    /// What a register held when the frame's function was entered.
    fn entry_value(&self, frame: &Frame, reg: Reg) -> Option<u32> {
        let facts = frame.facts();
        // At a call `$ra` is about to be lost, so a copy of it may be all there is.
        if reg != Reg::RA && facts.value(reg) == Value::Entry(reg, 0) {
            return self.registers[usize::from(reg.0)];
        }
        let mut holders = (1..32).map(Reg);
        let held = |holder: Reg| {
            self.registers[usize::from(holder.0)]
                .filter(|_| facts.value(holder) == Value::Entry(reg, 0))
        };
        holders.find_map(held).or_else(|| {
            let (address, _) = frame.saves().find(|save| save.1 == reg)?;
            self.memory.word(address).ok()
        })
    }

    /// Moves to the caller's view of the registers.
    fn leave(&mut self, frame: &Frame) {
        let mut registers = [None; 32];
        for reg in (16..31).map(Reg).filter(|&reg| SAVED.contains(reg)) {
            registers[usize::from(reg.0)] = self.entry_value(frame, reg);
        }
        registers[usize::from(Reg::SP.0)] = frame.base;
        self.registers = registers;
    }
}

/// A line for each call, with recursion folded.
pub fn fold(program: &Program, calls: &[Frame]) -> Vec<String> {
    let line = |frame: &Frame| frame.describe(program);
    let (mut lines, mut rest) = (Vec::new(), calls);
    while let Some(call) = rest.first() {
        if lines.len() >= MOST_LINES && rest.len() > 4 {
            lines.push(format!("... {} more calls", grouped(rest.len() as u64 - 3)));
            rest = &rest[rest.len() - 3..];
            continue;
        }
        let (cycle, length) = recursion(rest);
        if length < 2 * cycle + 3 {
            lines.push(line(call));
            rest = &rest[1..];
            continue;
        }
        // The innermost call is seldom at the line that recurses, so one more is shown.
        let shown = cycle + usize::from(lines.is_empty());
        let names: Vec<_> =
            rest[..cycle].iter().map(|call| code_name(program, call.function.entry)).collect();
        lines.extend(rest[..shown].iter().map(line));
        let more = grouped((length - shown) as u64);
        lines.push(format!("... {more} more calls of {}", names.join(" and ")));
        rest = &rest[length..];
    }
    lines.extend((calls.len() == MOST_FRAMES).then(|| "... and more that were not counted".into()));
    lines
}

/// How many functions call one another at the top of the stack, and how many frames they fill.
fn recursion(calls: &[Frame]) -> (usize, usize) {
    let (mut members, mut best) = (Vec::new(), (1, 1));
    while members.len() < LONGEST_CYCLE {
        let length = calls.iter().take_while(|call| members.contains(&call.function.entry)).count();
        // A function that never comes up again is not part of the recursion.
        let recurs =
            |member: &u32| calls[members.len()..length].iter().any(|c| c.function.entry == *member);
        let distinct = calls[..members.len().min(length)]
            .iter()
            .map(|call| call.function.entry)
            .eq(members.iter().copied());
        if length > members.len() && distinct && members.iter().all(recurs) {
            best = (members.len(), length);
        }
        let Some(call) = calls.get(length) else { break };
        members.push(call.function.entry);
    }
    best
}

//! Recovers the calls in progress from registers and memory. No engine keeps a call stack.

use super::explanation::Place;
use super::functions::{Function, Functions};
use super::symbolic::{Facts, SAVED, Value};
use super::values::{code_name, grouped};
use crate::engine::RETURN_ADDRESS;
use crate::flow::call_before;
use crate::interpreter::Guest;
use crate::program::Program;
use mipsjit_runtime::{Memory, Reg, Width};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Twice what the usual stack can hold.
pub(super) const MOST_FRAMES: usize = 1 << 21;
/// The words of stack searched for a return address when a frame's size is unknown.
const MOST_SEARCHED: usize = 1 << 20;
/// A stack with this many frames probably has very many.
const DEEP: usize = 1 << 12;
/// An abridged row keeps this many frames at each end, which is more than a backtrace shows of it.
const ROW_END: usize = 32;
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
    /// How many calls it stands for. It is more than one only in an [`abridged`] list.
    pub calls: u32,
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
        let saves = self.facts().saves.iter();
        saves.filter_map(|&(place, reg)| Some((address_of(place, self.base)?, reg)))
    }
}

/// Where a save lies, in a frame that was entered with `$sp` at `base`.
fn address_of(place: Value, base: Option<u32>) -> Option<u32> {
    match place {
        Value::Entry(_, offset) => Some(base?.wrapping_add(offset)),
        Value::Constant(address) => Some(address),
        _ => None,
    }
}

/// The general registers as some frame sees them.
type Known = [Option<u32>; 32];

/// How to unwind one function from one pc. It is worked out once, since an endless recursion leaves
/// a million frames that are all alike.
struct Rule {
    function: Rc<Function>,
    /// Registers that lie at a known distance from the frame's base.
    anchors: Vec<(Reg, u32)>,
    return_address: Copies,
    /// The saved registers that may no longer hold what the caller had in them.
    changed: Vec<(Reg, Copies)>,
}

/// Where the value that a register had on entry can be found.
struct Copies {
    holders: Vec<Reg>,
    saves: Vec<Value>,
}

impl Rule {
    fn new(function: Rc<Function>, pc: u32) -> Self {
        let facts = function.before(pc).expect("the function leads to the pc");
        let holds = |holder: Reg, reg: Reg| facts.value(holder) == Value::Entry(reg, 0);
        let copies = |reg: Reg| Copies {
            holders: (1..32).map(Reg).filter(|&holder| holds(holder, reg)).collect(),
            saves: facts.saves.iter().filter(|save| save.1 == reg).map(|save| save.0).collect(),
        };
        let anchor = |reg: Reg| Some((reg, facts.stack_offset(reg)?));
        let changed = SAVED.iter().filter(|&reg| !holds(reg, reg));
        Self {
            // `$fp` goes first: it stays right even if a callee pops its arguments.
            anchors: [Reg::FP, Reg::SP].into_iter().filter_map(anchor).collect(),
            return_address: copies(Reg::RA),
            changed: changed.map(|reg| (reg, copies(reg))).collect(),
            function,
        }
    }
}

/// The frame that a rule finds, and the call that made it.
struct Unwound<'r> {
    rule: &'r Rule,
    base: Option<u32>,
    call: Option<u32>,
}

struct Unwinder<'a> {
    program: &'a Program,
    memory: &'a Memory,
    registers: Known,
    searches_left: usize,
    /// For each return address met, the pc of the call before it and that call's target, if fixed.
    calls: FxHashMap<u32, (u32, Option<u32>)>,
}

/// The frames of the guest, innermost first.
pub fn frames(functions: &mut Functions, guest: &Guest) -> Vec<Frame> {
    unwind(functions, guest, false)
}

/// The same, but deep in the stack, the middle of a long row of like frames is one frame.
pub fn abridged(functions: &mut Functions, guest: &Guest) -> Vec<Frame> {
    unwind(functions, guest, true)
}

pub fn count_calls(frames: &[Frame]) -> usize {
    frames.iter().map(|frame| frame.calls as usize).sum()
}

fn unwind(functions: &mut Functions, guest: &Guest, abridges: bool) -> Vec<Frame> {
    let mut unwinder = Unwinder {
        program: functions.program,
        memory: &guest.memory,
        registers: std::array::from_fn(|number| Some(guest.registers[Reg(number as u8)])),
        searches_left: MOST_SEARCHED,
        calls: FxHashMap::default(),
    };
    let mut rules_at = FxHashMap::<u32, Vec<Rule>>::default();
    let mut frames = Vec::<Frame>::new();
    let mut next = Some(guest.pc);
    let mut highest_base = None;
    let mut row_length = 0;
    for _ in 0..MOST_FRAMES {
        let Some(pc) = next else { break };
        let rules = rules_at.entry(pc).or_insert_with(|| {
            functions.reaching(pc).into_iter().map(|function| Rule::new(function, pc)).collect()
        });
        let Some(Unwound { rule, base, call }) = unwinder.identify(rules) else { break };
        // A return address kept in a variable leads a recursive function round in a circle.
        let is_same = |other: &Frame| other.base == base && other.pc == pc;
        let is_new = base > highest_base;
        if !is_new && frames.iter().rev().take(LONGEST_CYCLE).any(is_same) {
            break;
        }
        highest_base = highest_base.max(base);
        next = call;
        unwinder.leave(rule, base);
        let count = frames.len();
        if count == 0 {
            unwinder.forget_unsaved();
        }
        let is_like = |last: &Frame| last.pc == pc && last.function.entry == rule.function.entry;
        row_length = if frames.last().is_some_and(is_like) { row_length + 1 } else { 0 };
        if abridges && is_new && count > DEEP && row_length > 2 * ROW_END {
            frames[count - ROW_END].calls += 1;
            frames[count - 1].base = base;
            continue;
        }
        if count == 2 * DEEP {
            // This saves copying them again and again. Only what is used is backed.
            let _ = frames.try_reserve_exact(MOST_FRAMES - count);
        }
        frames.push(Frame { function: rule.function.clone(), pc, base, calls: 1 });
    }
    frames
}

impl Unwinder<'_> {
    /// The next frame and the call that made it, trusting first a function whose return
    /// address follows a call of that very function.
    fn identify<'r>(&mut self, rules: &'r [Rule]) -> Option<Unwound<'r>> {
        for rule in rules {
            let base = self.base(rule);
            let Some(address) = self.entry_value(&rule.return_address, base) else { continue };
            let call = self.call_of(&rule.function, address);
            if call.is_some() || address == RETURN_ADDRESS {
                return Some(Unwound { rule, base, call });
            }
        }
        rules.first().map(|likeliest| self.search(likeliest))
    }

    fn base(&self, rule: &Rule) -> Option<u32> {
        let from = |&(reg, offset): &(Reg, u32)| Some(self.register(reg)?.wrapping_sub(offset));
        rule.anchors.iter().find_map(from)
    }

    fn register(&self, reg: Reg) -> Option<u32> {
        self.registers[usize::from(reg.0)]
    }

    #[inline(always)]
    fn call_of(&mut self, function: &Function, return_address: u32) -> Option<u32> {
        let known = self.calls.get(&return_address).copied();
        let (pc, target) = known.or_else(|| self.find_call(return_address))?;
        target.is_none_or(|target| target == function.entry).then_some(pc)
    }

    #[cold]
    fn find_call(&mut self, return_address: u32) -> Option<(u32, Option<u32>)> {
        let (pc, call) = call_before(self.program, return_address)?;
        Some(*self.calls.entry(return_address).or_insert((pc, call.target())))
    }

    /// Looks up the stack for the return address of a frame whose size is not what the code implies.
    fn search<'r>(&mut self, rule: &'r Rule) -> Unwound<'r> {
        let not_found = Unwound { rule, base: self.base(rule), call: None };
        let slot = rule.return_address.saves.iter().find_map(|&save| match save {
            Value::Entry(_, offset) => Some(offset),
            _ => None,
        });
        let (Some(slot), Some(sp)) = (slot, self.register(Reg::SP)) else { return not_found };
        let stack = self.program.layout.stack;
        for address in (sp.max(stack.first) & !3..=stack.last).step_by(4).take(self.searches_left) {
            self.searches_left -= 1;
            let word = self.memory.word(address).ok();
            let call = word.and_then(|word| self.call_of(&rule.function, word));
            if call.is_some() {
                return Unwound { rule, base: Some(address.wrapping_sub(slot)), call };
            }
        }
        not_found
    }

    /// What a register held when the frame's function was entered.
    #[inline]
    fn entry_value(&self, copies: &Copies, base: Option<u32>) -> Option<u32> {
        copies.holders.iter().find_map(|&holder| self.register(holder)).or_else(|| {
            let address = copies.saves.iter().find_map(|&save| address_of(save, base))?;
            self.memory.load(address, Width::Word).ok().map(|word| word as u32)
        })
    }

    /// Moves to the caller's view of the saved registers and `$sp`.
    fn leave(&mut self, rule: &Rule, base: Option<u32>) {
        if !rule.changed.is_empty() {
            let mut registers = self.registers;
            for (reg, copies) in &rule.changed {
                registers[usize::from(reg.0)] = self.entry_value(copies, base);
            }
            self.registers = registers;
        }
        self.registers[usize::from(Reg::SP.0)] = base;
    }

    /// Only the innermost frame knows the registers that a call may change.
    fn forget_unsaved(&mut self) {
        for reg in (0..32).map(Reg).filter(|&reg| !SAVED.with(Reg::SP).contains(reg)) {
            self.registers[usize::from(reg.0)] = None;
        }
    }
}

/// A line for each call, with recursion folded.
pub fn fold(program: &Program, calls: &[Frame]) -> Vec<String> {
    let line = |frame: &Frame| frame.describe(program);
    let (mut lines, mut rest) = (Vec::new(), calls);
    while let Some(call) = rest.first() {
        if lines.len() >= MOST_LINES && rest.len() > 4 {
            lines.push(format!("... {} more calls", grouped(count_calls(rest) as u64 - 3)));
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
        let more = grouped(count_calls(&rest[shown..length]) as u64);
        lines.push(format!("... {more} more calls of {}", names.join(" and ")));
        rest = &rest[length..];
    }
    lines.extend(
        (count_calls(calls) == MOST_FRAMES).then(|| "... and more that were not counted".into()),
    );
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

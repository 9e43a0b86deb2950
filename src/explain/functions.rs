//! Finds a program's functions, and follows each one's paths to learn how it builds its frame.

use super::symbolic::{Effects, Facts, Value};
use crate::isa::semantics::Transfer;
use crate::isa::{Instruction, Op};
use crate::program::{Program, Segment};
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Reg, RegSet};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::rc::Rc;

/// The instructions looked at for one explanation. Past this, a backtrace ends early.
const BUDGET: usize = 200_000;

pub struct Function {
    pub entry: u32,
    /// What holds before each instruction that the entry leads to.
    facts: FxHashMap<u32, Facts>,
    /// Each `jr $ra`.
    returns: BTreeSet<u32>,
    /// The first other function that this one runs on into, with no jump or call.
    pub runs_into: Option<u32>,
}

impl Function {
    pub fn before(&self, pc: u32) -> Option<&Facts> {
        self.facts.get(&pc)
    }

    /// A `jr $ra` at which `$ra` is still that of a call made on the way, and that call.
    pub fn lost_return(&self) -> Option<(u32, u32)> {
        self.returns.iter().find_map(|&pc| match self.before(pc)?.value(Reg::RA) {
            Value::Link(call) => Some((pc, call)),
            _ => None,
        })
    }
}

pub struct Functions<'a> {
    pub program: &'a Program,
    /// The start and every label that is called by name, in address order.
    called: Vec<u32>,
    known: FxHashMap<u32, Rc<Function>>,
    arities: FxHashMap<u32, u8>,
    budget: usize,
}

impl<'a> Functions<'a> {
    pub fn new(program: &'a Program) -> Self {
        let calls = program.addresses().filter_map(|pc| program.instruction_at(pc));
        let mut called: Vec<_> = calls.filter(|i| i.is_call()).filter_map(|i| i.target()).collect();
        called.push(program.start.pc);
        called.sort_unstable();
        called.dedup();
        Self {
            program,
            called,
            known: FxHashMap::default(),
            arities: FxHashMap::default(),
            budget: BUDGET,
        }
    }

    /// How many of `$a0` to `$a3` the function takes, judging by the last that it or a callee uses.
    pub fn arity(&mut self, entry: u32) -> u8 {
        const DEEPEST: u8 = 32;
        self.arity_within(entry, DEEPEST)
    }

    fn arity_within(&mut self, entry: u32, depth: u8) -> u8 {
        if let Some(&arity) = self.arities.get(&entry) {
            return arity;
        }
        // What a recursive call takes is already being counted.
        self.arities.insert(entry, 0);
        let (function, mut arity) = (self.get(entry), 0);
        for (&pc, facts) in &function.facts {
            let Some(instruction) = self.program.instruction_at(pc) else { continue };
            let used = match (instruction.op, instruction.target(), facts.value(Reg::V0)) {
                (Op::Jal, Some(callee), _) if depth > 0 => {
                    (0..self.arity_within(callee, depth - 1)).map(|n| Reg(Reg::A0.0 + n)).collect()
                }
                (Op::Syscall, _, Value::Constant(number)) => {
                    Service::from_number(number).map_or(RegSet::EMPTY, Service::reads)
                }
                // Many functions save arguments that they do not have.
                (Op::Sw, ..) if instruction.rs() == Reg::SP => RegSet::EMPTY,
                _ => Effects::of(self.program, instruction).reads,
            };
            for reg in used.iter() {
                if let Value::Entry(Reg(number @ 4..8), _) = facts.value(reg) {
                    arity = arity.max(number - 3);
                }
                // At the head of a loop that steps an argument, its value is no longer known.
                if facts.maybe_given.contains(reg) {
                    arity = arity.max(reg.0 - 3);
                }
            }
        }
        self.arities.insert(entry, arity);
        arity
    }

    /// The functions that lead to `pc`, likeliest first.
    pub fn reaching(&mut self, pc: u32) -> Vec<Rc<Function>> {
        const MOST_TRIED: usize = 256;
        let (before, after) = self.called.split_at(self.called.partition_point(|&at| at <= pc));
        let entries: Vec<u32> =
            before.iter().rev().chain(after).take(MOST_TRIED).copied().collect();
        let mut found = Vec::new();
        for entry in entries {
            // In a large program, the rest of the budget is kept for the callers.
            if !found.is_empty() && self.budget < BUDGET / 2 {
                return found;
            }
            found.extend(Some(self.get(entry)).filter(|function| function.before(pc).is_some()));
        }
        found.extend(self.uncalled(pc));
        found
    }

    /// The function around `pc` that only a pointer or the host can call: the nearest label that
    /// leads there and that no earlier label leads to.
    fn uncalled(&mut self, pc: u32) -> Option<Rc<Function>> {
        const MOST_LABELS: usize = 64;
        let (mut best, mut from) = (None::<Rc<Function>>, pc);
        for _ in 0..MOST_LABELS {
            let Some(label) = self.program.symbols.at_or_before(from, Segment::Text) else { break };
            let function = self.get(label.address);
            let is_called = self.called.binary_search(&label.address).is_ok();
            let leads_to = |address| function.before(address).is_some();
            if leads_to(pc) && best.as_ref().is_none_or(|best| leads_to(best.entry)) {
                best = Some(function);
            }
            if is_called || label.address == 0 {
                break;
            }
            from = label.address - 1;
        }
        best.filter(|function| self.called.binary_search(&function.entry).is_err())
    }

    pub fn get(&mut self, entry: u32) -> Rc<Function> {
        if !self.known.contains_key(&entry) {
            let function = Rc::new(self.follow(entry));
            self.known.insert(entry, function);
        }
        self.known[&entry].clone()
    }

    fn follow(&mut self, entry: u32) -> Function {
        let facts = [(entry, Facts::at_entry())].into_iter().collect();
        let mut function = Function { entry, facts, returns: BTreeSet::new(), runs_into: None };
        let mut waiting = BTreeSet::from([entry]);
        while let Some(pc) = waiting.pop_first() {
            let Some(left) = self.budget.checked_sub(1) else {
                // Facts that have not settled may be false.
                function.facts.clear();
                break;
            };
            self.budget = left;
            let Some(instruction) = self.program.instruction_at(pc) else { continue };
            let mut facts = function.facts[&pc].clone();
            let effects = facts.apply(self.program, instruction, pc);
            let mut next = pc.wrapping_add(4);
            if effects.transfer.is_some() && self.program.delay_slots {
                function.facts.insert(next, facts.clone());
                self.program.instruction_at(next).map(|slot| facts.apply(self.program, slot, next));
                next = next.wrapping_add(4);
            }
            match effects.transfer {
                Some((_, Transfer::Call)) => facts.return_from_call(),
                Some((_, Transfer::Return)) => drop(function.returns.insert(pc)),
                _ => {}
            }
            for target in self.successors(pc, next, effects) {
                if target == next && self.called.binary_search(&next).is_ok() && next != entry {
                    function.runs_into.get_or_insert(next);
                }
                let known = function.facts.get_mut(&target);
                if known.map(|known| known.meet(&facts)).unwrap_or_else(|| {
                    function.facts.insert(target, facts.clone());
                    true
                }) {
                    waiting.insert(target);
                }
            }
        }
        function
    }

    fn successors(&self, pc: u32, next: u32, effects: Effects) -> Vec<u32> {
        let mut targets = match effects.transfer {
            Some((Value::Constant(target), Transfer::Call))
                if self.program.exits_at_once(target) =>
            {
                vec![]
            }
            Some((_, Transfer::Call)) => vec![next],
            Some((Value::Constant(target), Transfer::Jump)) => vec![target],
            Some((Value::Entry(Reg::RA, 0), _)) => vec![],
            Some((_, Transfer::Jump)) => self.cases_of_switch(pc),
            _ => vec![],
        };
        targets.extend(effects.continues.then_some(next));
        targets
    }

    /// A jump through a table is taken to reach any label before the next function.
    fn cases_of_switch(&self, pc: u32) -> Vec<u32> {
        const MOST_CASES: usize = 256;
        let end = self.called.get(self.called.partition_point(|&entry| entry <= pc));
        let labels = self.program.symbols.iter().filter(|symbol| symbol.segment == Segment::Text);
        let after = labels.map(|symbol| symbol.address).skip_while(|&address| address <= pc);
        after.take_while(|address| end.is_none_or(|end| address < end)).take(MOST_CASES).collect()
    }
}

/// The pc and instruction of the call that returns to `address`.
pub fn call_before(program: &Program, address: u32) -> Option<(u32, Instruction)> {
    let pc = address.wrapping_sub(if program.delay_slots { 8 } else { 4 });
    program.instruction_at(pc).filter(|instruction| instruction.is_call()).map(|call| (pc, call))
}

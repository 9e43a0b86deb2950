//! Finds a program's functions, and follows each one's paths to learn how it builds its frame.

use super::symbolic::{Facts, Scratch, Value};
use crate::flow::{Action, Block, Control, Effects, Graph, Operand, Var};
use crate::program::{Program, Segment};
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Reg, RegSet, Width};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::rc::Rc;

/// The instructions looked at for one explanation. Past this, a backtrace ends early.
const BUDGET: usize = 200_000;

pub struct Function {
    pub entry: u32,
    /// What holds before each instruction that the entry leads to.
    facts: FxHashMap<u32, Facts>,
}

impl Function {
    pub fn before(&self, pc: u32) -> Option<&Facts> {
        self.facts.get(&pc)
    }
}

pub struct Functions<'a> {
    pub program: &'a Program,
    graph: Rc<Graph>,
    /// The start and every label that is called by name, in address order.
    called: Vec<u32>,
    known: FxHashMap<u32, Rc<Function>>,
    arities: FxHashMap<u32, u8>,
    budget: usize,
}

impl<'a> Functions<'a> {
    pub fn new(program: &'a Program) -> Self {
        let graph = Rc::new(Graph::new(program));
        let mut called = graph.called.clone();
        called.push(program.start.pc);
        called.sort_unstable();
        called.dedup();
        Self {
            program,
            graph,
            called,
            known: FxHashMap::default(),
            arities: FxHashMap::default(),
            budget: BUDGET,
        }
    }

    pub fn graph(&self) -> Rc<Graph> {
        self.graph.clone()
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
            let Some(effects) = Effects::at(self.program, pc) else { continue };
            let used = match effects.control {
                Control::Call(Operand::Constant(callee)) if depth > 0 => {
                    let taken = self.arity_within(callee as u32, depth - 1);
                    (0..taken).map(|n| Reg(Reg::A0.0 + n)).collect()
                }
                Control::Syscall(_) => service(facts).map_or(RegSet::EMPTY, Service::reads),
                // Many functions save arguments that they do not have.
                _ if effects.steps.iter().any(|step| is_push(step.action)) => RegSet::EMPTY,
                _ => effects.reads(),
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
        let graph = self.graph();
        let mut function = Function { entry, facts: FxHashMap::default() };
        let mut arriving = FxHashMap::default();
        arriving.insert(entry, Facts::at_entry());
        let mut waiting = BTreeSet::from([entry]);
        while let Some(start) = waiting.pop_first() {
            let mut facts = arriving[&start].clone();
            let Some(block) = graph.block_at(start) else {
                function.facts.insert(start, facts);
                continue;
            };
            let Some(left) = self.budget.checked_sub(block.count as usize) else {
                // Facts that have not settled may be false.
                function.facts.clear();
                self.budget = 0;
                break;
            };
            self.budget = left;
            for successor in self.pass_through(block, &mut facts, &mut function) {
                let has_changed = match arriving.get_mut(&successor) {
                    Some(known) => known.meet(&facts),
                    None => arriving.insert(successor, facts.clone()).is_none(),
                };
                if has_changed {
                    waiting.insert(successor);
                }
            }
        }
        function
    }

    /// Takes `facts` to the end of a block, noting them at each instruction. Gives where control goes on.
    fn pass_through(&self, block: &Block, facts: &mut Facts, function: &mut Function) -> Vec<u32> {
        let mut scratch = Scratch::new();
        let mut steps = block.steps.iter().peekable();
        for pc in (0..block.count).map(|index| block.start + 4 * index) {
            function.facts.insert(pc, facts.clone());
            while let Some(&step) = steps.next_if(|step| step.pc == pc) {
                facts.apply(step, &mut scratch);
            }
        }
        match block.control {
            Control::Syscall(_) => {
                // The graph knows a service only if the same block chooses it.
                let written = match service(facts) {
                    Some(service) if service.is_exit() => return Vec::new(),
                    Some(service) => service.writes(self.program.conventions),
                    None => RegSet::of(&[Reg::V0]),
                };
                written.iter().for_each(|reg| facts.set(reg, Value::Unknown, block.last_pc));
            }
            Control::Jump(target @ Operand::Var(_)) => {
                let returns = facts.operand(target, &scratch) == Value::Entry(Reg::RA, 0);
                return if returns { Vec::new() } else { self.graph.likely_targets(block).into() };
            }
            Control::Irregular => return self.pass_irregular(block, facts, function),
            control if control.is_call() => facts.return_from_call(),
            _ => {}
        }
        self.graph.successors(block)
    }

    /// A jump whose delay slot does more than compute: it is followed as if the slot did nothing.
    fn pass_irregular(
        &self,
        block: &Block,
        facts: &mut Facts,
        function: &mut Function,
    ) -> Vec<u32> {
        let Some(Effects { steps, control }) = Effects::at(self.program, block.last_pc) else {
            return Vec::new();
        };
        self.pass_through(&Block { steps, control, count: 2, ..*block }, facts, function)
    }
}

/// The service that a syscall would perform now, if that is known.
fn service(facts: &Facts) -> Option<Service> {
    match facts.value(Reg::V0) {
        Value::Constant(number) => Service::from_number(number),
        _ => None,
    }
}

fn is_push(action: Action) -> bool {
    let Action::Store(address, _) = action else { return false };
    address.width == Width::Word && address.base == Var::SP.into()
}

//! Range analysis: the lowest and highest signed value that each 32-bit operand can have where it is used.
//!
//! It walks the dominator tree. Branches, checks that passed and accesses that worked all narrow values in
//! the code that they dominate. A loop's variables are first widened until the walk agrees with what it
//! assumed of them, and then narrowed again by what the loop's tests allow.

use super::accesses::Accesses;
use super::intervals::{MAX, MIN, Range, compare, evaluate, satisfying};
use super::loops::Loops;
use crate::translator::clif::{binary, constant, definition, trap_on_flag};
use cranelift_codegen::entity::{EntitySet, SecondaryMap};
use cranelift_codegen::ir::condcodes::CondCode;
use cranelift_codegen::ir::types::{I8, I32};
use cranelift_codegen::ir::{Block, BlockCall, Function, Inst, InstructionData, Opcode, Value};
use mipsjit_runtime::Region;
use rustc_hash::FxHashMap;

/// After this many walks, loop variables that still grow are taken to be anything.
const WIDENING_WALKS: usize = 10;
const NARROWING_WALKS: usize = 2;
/// How many instructions before an access what it implies is used.
const MAX_ANTICIPATION: usize = 64;

pub struct Ranges {
    /// The first two operands of each instruction.
    operands: SecondaryMap<Inst, [Range; 2]>,
    non_negative: EntitySet<Value>,
}

impl Ranges {
    /// `open` holds every address at which an access can succeed.
    pub fn new(function: &Function, loops: &Loops, accesses: &Accesses, open: Region) -> Self {
        let anticipated = Anticipated::new(function, accesses, open);
        let mut walk = Walk {
            function,
            loops,
            facts: &anticipated.facts,
            values: SecondaryMap::with_default(Range::ALL),
            undo: Vec::new(),
            forward: FxHashMap::default(),
            backward: FxHashMap::default(),
            previous: FxHashMap::default(),
            assumed: FxHashMap::default(),
            entered: EntitySet::new(),
            operands: SecondaryMap::with_default([Range::ALL; 2]),
        };
        for round in 0.. {
            walk.run(if round < WIDENING_WALKS { Phase::Widen } else { Phase::GiveUp });
            if walk.has_settled() {
                break;
            }
        }
        if !walk.backward.is_empty() {
            (0..NARROWING_WALKS).for_each(|_| walk.run(Phase::Narrow));
        }
        Self { operands: walk.operands, non_negative: anticipated.non_negative }
    }

    pub fn operands(&self, inst: Inst) -> [Range; 2] {
        self.operands[inst]
    }

    /// Whether an access is sure to trap if this result is negative, before that can matter.
    pub fn traps_if_negative(&self, result: Value) -> bool {
        self.non_negative.contains(result)
    }
}

/// What an access implies is taken to hold from the last call or print before it in its block. Were it false, the
/// code would trap before anything could be seen.
struct Anticipated {
    /// By the instruction that they precede.
    facts: SecondaryMap<Inst, Vec<(Value, Range)>>,
    /// The results that must not be negative from the moment that they are made.
    non_negative: EntitySet<Value>,
}

impl Anticipated {
    fn new(function: &Function, accesses: &Accesses, open: Region) -> Self {
        let mut anticipated = Self { facts: SecondaryMap::new(), non_negative: EntitySet::new() };
        for access in accesses {
            for (value, range) in access.implications(open) {
                anticipated.add(function, access.inst, value, range);
            }
        }
        anticipated
    }

    fn add(&mut self, function: &Function, access: Inst, value: Value, range: Range) {
        let definition = function.dfg.value_def(value).inst();
        let mut place = access;
        for _ in 0..MAX_ANTICIPATION {
            let Some(earlier) = function.layout.prev_inst(place) else { break };
            if Some(earlier) == definition && range.low >= 0 {
                self.non_negative.insert(value);
            }
            if Some(earlier) == definition || can_be_seen(function, earlier) {
                break;
            }
            place = earlier;
        }
        self.facts[place].push((value, range));
    }
}

/// A store that cannot trap is to the output or to the mailbox.
fn can_be_seen(function: &Function, inst: Inst) -> bool {
    let data = function.dfg.insts[inst];
    let is_to_host = data.opcode().can_store()
        && data.memflags_data(&function.dfg).is_some_and(|it| it.notrap());
    data.opcode().is_call() || is_to_host
}

/// What a walk assumes of a loop's variable, given what came round to it in the walk before.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Each end that has grown goes as far as it can.
    Widen,
    GiveUp,
    /// Just what arrived, which is sound once the walks have settled.
    Narrow,
}

struct Walk<'a> {
    function: &'a Function,
    loops: &'a Loops,
    facts: &'a SecondaryMap<Inst, Vec<(Value, Range)>>,
    values: SecondaryMap<Value, Range>,
    /// What narrowed values were before, for leaving the code in which they are narrow.
    undo: Vec<(Value, Range)>,
    /// What edges have passed to block parameters: before the block was entered, after, and after in the last walk.
    forward: FxHashMap<Value, Range>,
    backward: FxHashMap<Value, Range>,
    previous: FxHashMap<Value, Range>,
    assumed: FxHashMap<Value, Range>,
    entered: EntitySet<Block>,
    operands: SecondaryMap<Inst, [Range; 2]>,
}

impl Walk<'_> {
    fn run(&mut self, phase: Phase) {
        self.previous = std::mem::take(&mut self.backward);
        self.forward.clear();
        self.entered.clear();
        let mut waiting =
            Vec::from_iter(self.function.layout.entry_block().map(|entry| (entry, 0)));
        while let Some((block, mark)) = waiting.pop() {
            self.restore(mark);
            self.enter(block, phase);
            self.function.layout.block_insts(block).for_each(|inst| self.inst(inst));
            // Children come in reverse postorder, and the stack gives them back in that order.
            let first = waiting.len();
            waiting.extend(
                self.loops.dominators.children(block).map(|child| (child, self.undo.len())),
            );
            waiting[first..].reverse();
        }
        self.restore(0);
    }

    /// Whether all that came round to a loop's head lay within what was assumed there.
    fn has_settled(&self) -> bool {
        self.backward.iter().all(|(value, &range)| {
            self.assumed.get(value).is_none_or(|&assumed| assumed.hull(range) == assumed)
        })
    }

    fn restore(&mut self, mark: usize) {
        for (value, range) in self.undo.drain(mark..).rev() {
            self.values[value] = range;
        }
    }

    fn enter(&mut self, block: Block, phase: Phase) {
        let dfg = &self.function.dfg;
        self.entered.insert(block);
        for &parameter in dfg.block_params(block) {
            let range = self.range_of_parameter(parameter, phase);
            self.values[parameter] = range;
            self.assumed.insert(parameter, range);
        }
        let mut edges = self.loops.cfg.pred_iter(block);
        if let (Some(edge), None) = (edges.next(), edges.next())
            && let InstructionData::Brif { arg, blocks, .. } = dfg.insts[edge.inst]
            && let [then, otherwise] = blocks.map(|call| call.block(&dfg.value_lists))
            && then != otherwise
        {
            self.assume(arg, then == block);
        }
    }

    fn range_of_parameter(&self, parameter: Value, phase: Phase) -> Range {
        let first = self.forward.get(&parameter).copied().unwrap_or(Range::ALL);
        let (Some(&again), Some(&old)) =
            (self.previous.get(&parameter), self.assumed.get(&parameter))
        else {
            return first;
        };
        let new = first.hull(again);
        match phase {
            Phase::Widen => Range::new(
                if new.low < old.low { MIN } else { old.low },
                if new.high > old.high { MAX } else { old.high },
            ),
            Phase::GiveUp => Range::ALL,
            Phase::Narrow => new.within(old),
        }
    }

    fn inst(&mut self, inst: Inst) {
        for &(value, range) in &self.facts[inst] {
            self.narrow(value, range);
        }
        let dfg = &self.function.dfg;
        let operand =
            |index| dfg.inst_args(inst).get(index).map_or(Range::ALL, |&it| self.values[it]);
        let [a, b] = [operand(0), operand(1)];
        self.operands[inst] = [a, b];
        match dfg.insts[inst] {
            InstructionData::CondTrap { opcode, arg, .. } => {
                self.assume(arg, opcode == Opcode::Trapz)
            }
            InstructionData::Brif { arg, blocks, .. } => {
                for (call, holds) in blocks.into_iter().zip([true, false]) {
                    let mark = self.undo.len();
                    self.assume(arg, holds);
                    self.pass_arguments(call);
                    self.restore(mark);
                }
            }
            ref data if data.opcode().is_branch() => {
                for &call in data.branch_destination(&dfg.jump_tables, &dfg.exception_tables) {
                    self.pass_arguments(call);
                }
            }
            // Where the flag traps, nothing ever sees a wrapped result. Where it leads to a handler, nothing is learnt.
            InstructionData::Binary { opcode: Opcode::SaddOverflow, args: [x, y] }
                if trap_on_flag(self.function, inst).is_some() =>
            {
                self.values[dfg.first_result(inst)] = a.plus(b).within(Range::ALL);
                self.narrow(x, Range::ALL.minus(b));
                self.narrow(y, Range::ALL.minus(a));
            }
            InstructionData::Binary { opcode: Opcode::SsubOverflow, args: [x, y] }
                if trap_on_flag(self.function, inst).is_some() =>
            {
                self.values[dfg.first_result(inst)] = a.minus(b).within(Range::ALL);
                self.narrow(x, Range::ALL.plus(b));
                self.narrow(y, a.minus(Range::ALL));
            }
            data => {
                if let &[result] = dfg.inst_results(inst) {
                    self.values[result] = self.range_of_result(data, result, a, b);
                }
            }
        }
    }

    fn range_of_result(&self, data: InstructionData, result: Value, a: Range, b: Range) -> Range {
        use InstructionData::{FloatCompare, IntCompare, Ternary, UnaryImm};
        let dfg = &self.function.dfg;
        match (dfg.value_type(result), data) {
            (_, IntCompare { cond, args: [x, _], .. }) if dfg.value_type(x) == I32 => {
                compare(cond, a, b)
            }
            (I8, FloatCompare { .. } | IntCompare { .. }) => Range::new(0, 1),
            (I32, UnaryImm { imm, .. }) => Range::exactly((imm.bits() as i32).into()),
            (I32, Ternary { opcode: Opcode::Select, args }) => b.hull(self.values[args[2]]),
            (I32, _) => evaluate(data.opcode(), a, b).map_or(Range::ALL, Range::wrapped),
            _ => Range::ALL,
        }
    }

    fn pass_arguments(&mut self, call: BlockCall) {
        let dfg = &self.function.dfg;
        let block = call.block(&dfg.value_lists);
        let passed =
            if self.entered.contains(block) { &mut self.backward } else { &mut self.forward };
        for (argument, &parameter) in call.args(&dfg.value_lists).zip(dfg.block_params(block)) {
            let range = argument.as_value().map_or(Range::ALL, |value| self.values[value]);
            passed.entry(parameter).and_modify(|known| *known = known.hull(range)).or_insert(range);
        }
    }

    fn set_narrower(&mut self, value: Value, range: Range) {
        self.undo.push((value, self.values[value]));
        self.values[value] = range;
    }

    fn narrow(&mut self, value: Value, bounds: Range) {
        let narrower = self.values[value].within(bounds.within(Range::ALL));
        if narrower == self.values[value] {
            return;
        }
        self.set_narrower(value, narrower);
        // This says as much about what a constant was added to, unless taking that off again wraps.
        let dfg = &self.function.dfg;
        let Some((Opcode::Iadd | Opcode::SaddOverflow, x, y)) = binary(dfg, value) else { return };
        let (other, added) = match (constant(dfg, x), constant(dfg, y)) {
            (None, Some(added)) => (x, added),
            (Some(added), None) => (y, added),
            _ => return,
        };
        let range = narrower.minus(Range::exactly(added.into()));
        if range.fits() {
            self.set_narrower(other, self.values[other].within(range));
        }
    }

    fn assume(&mut self, condition: Value, holds: bool) {
        let dfg = &self.function.dfg;
        if let Some(InstructionData::IntCompare { cond, args: [x, y], .. }) =
            definition(dfg, condition)
            && dfg.value_type(x) == I32
        {
            let cond = if holds { cond } else { cond.complement() };
            let [a, b] = [self.values[x], self.values[y]];
            self.narrow(x, satisfying(cond, a, b));
            self.narrow(y, satisfying(cond.swap_args(), b, a));
        }
    }
}

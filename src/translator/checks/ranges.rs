//! The lowest and highest signed value that each 32-bit operand can have where it is used.
//!
//! Branches, guards that passed and accesses that worked all narrow values in the code they dominate.

use super::Accesses;
use super::Loops;
use cranelift_codegen::entity::SecondaryMap;
use cranelift_codegen::ir::condcodes::{CondCode, IntCC};
use cranelift_codegen::ir::types::{I8, I32};
use cranelift_codegen::ir::{Block, BlockCall, Function, Inst, InstructionData, Opcode, Value};
use rustc_hash::{FxHashMap, FxHashSet};

const MIN: i64 = i32::MIN as i64;
const MAX: i64 = i32::MAX as i64;

/// After this many passes, loop variables that still grow are given up on.
const PATIENCE: usize = 10;
const NARROWING_PASSES: usize = 2;
/// How many instructions before an access what it implies is used.
const FORESIGHT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    const ALL: Self = Self::new(MIN, MAX);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub const fn exactly(value: i64) -> Self {
        Self::new(value, value)
    }

    pub fn fits(self) -> bool {
        MIN <= self.low && self.high <= MAX
    }

    pub fn plus(self, other: Self) -> Self {
        Self::new(self.low + other.low, self.high + other.high)
    }

    pub fn minus(self, other: Self) -> Self {
        Self::new(self.low - other.high, self.high - other.low)
    }

    fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// Code in which the two do not meet never runs, so any answer is true of it.
    fn within(self, other: Self) -> Self {
        Self::new(self.low.clamp(other.low, other.high), self.high.clamp(other.low, other.high))
    }

    fn wrapped(self) -> Self {
        if self.fits() { self } else { Self::ALL }
    }

    fn constant(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    fn magnitude(self) -> i64 {
        self.low.abs().max(self.high.abs())
    }
}

pub struct Ranges {
    /// The first two operands of each instruction; for a guest access, its inputs.
    operands: SecondaryMap<Inst, [Range; 2]>,
    /// The results that an access will trap on if they are negative.
    natural: FxHashSet<Value>,
}

impl Ranges {
    /// `valid` holds every address at which an access can succeed.
    pub fn new(function: &Function, loops: &Loops, accesses: &Accesses, valid: Range) -> Self {
        let (foreseen, natural) = foresee(function, accesses, valid);
        let mut pass = Pass {
            function,
            loops,
            accesses,
            foreseen,
            values: SecondaryMap::with_default(Range::ALL),
            undo: Vec::new(),
            forward: FxHashMap::default(),
            backward: FxHashMap::default(),
            previous: FxHashMap::default(),
            assumed: FxHashMap::default(),
            entered: SecondaryMap::new(),
            operands: SecondaryMap::with_default([Range::ALL; 2]),
        };
        for round in 0.. {
            pass.run(if round < PATIENCE { Phase::Widen } else { Phase::GiveUp });
            if pass.backward.iter().all(|(value, &range)| {
                pass.assumed.get(value).is_none_or(|&assumed| assumed.hull(range) == assumed)
            }) {
                break;
            }
        }
        if !pass.backward.is_empty() {
            (0..NARROWING_PASSES).for_each(|_| pass.run(Phase::Narrow));
        }
        Self { operands: pass.operands, natural }
    }

    pub fn operands(&self, inst: Inst) -> [Range; 2] {
        self.operands[inst]
    }

    /// Whether a negative result is sure to trap before it can matter.
    pub fn must_be_natural(&self, result: Value) -> bool {
        self.natural.contains(&result)
    }
}

type Facts = FxHashMap<Inst, Vec<(Value, Range)>>;

/// What an access implies holds from the last call before it in its block: were it false, the code
/// would trap before anything could be seen. Gives the facts by the instruction that they precede.
fn foresee(function: &Function, accesses: &Accesses, valid: Range) -> (Facts, FxHashSet<Value>) {
    let (mut facts, mut natural) = (Facts::default(), FxHashSet::default());
    for (&inst, access) in accesses {
        for (value, range) in access.implications(valid) {
            let (definition, mut place) = (function.dfg.value_def(value).inst(), inst);
            for earlier in std::iter::successors(function.layout.prev_inst(inst), |&inst| {
                function.layout.prev_inst(inst)
            })
            .take(FORESIGHT)
            {
                if Some(earlier) == definition && range.low >= 0 {
                    natural.insert(value);
                }
                if Some(earlier) == definition || function.dfg.insts[earlier].opcode().is_call() {
                    break;
                }
                place = earlier;
            }
            facts.entry(place).or_default().push((value, range));
        }
    }
    (facts, natural)
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Widen,
    GiveUp,
    Narrow,
}

struct Pass<'a> {
    function: &'a Function,
    loops: &'a Loops,
    accesses: &'a Accesses,
    foreseen: Facts,
    values: SecondaryMap<Value, Range>,
    /// What narrowed values were before, for leaving the code in which they are narrow.
    undo: Vec<(Value, Range)>,
    /// What edges have passed to block parameters: before the block was entered, after, and after in the last pass.
    forward: FxHashMap<Value, Range>,
    backward: FxHashMap<Value, Range>,
    previous: FxHashMap<Value, Range>,
    assumed: FxHashMap<Value, Range>,
    entered: SecondaryMap<Block, bool>,
    operands: SecondaryMap<Inst, [Range; 2]>,
}

impl Pass<'_> {
    fn run(&mut self, phase: Phase) {
        self.previous = std::mem::take(&mut self.backward);
        self.forward.clear();
        self.entered.clear();
        let mut waiting: Vec<_> =
            self.function.layout.entry_block().map(|entry| (entry, 0)).into_iter().collect();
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

    fn restore(&mut self, mark: usize) {
        for (value, range) in self.undo.drain(mark..).rev() {
            self.values[value] = range;
        }
    }

    fn enter(&mut self, block: Block, phase: Phase) {
        self.entered[block] = true;
        for &parameter in self.function.dfg.block_params(block) {
            let first = self.forward.get(&parameter).copied().unwrap_or(Range::ALL);
            let range = match (self.previous.get(&parameter), self.assumed.get(&parameter), phase) {
                (Some(_), _, Phase::GiveUp) => Range::ALL,
                (Some(&again), Some(&old), Phase::Narrow) => first.hull(again).within(old),
                (Some(&again), Some(&old), _) => {
                    let new = first.hull(again);
                    Range::new(
                        if new.low < old.low { MIN } else { old.low },
                        if new.high > old.high { MAX } else { old.high },
                    )
                }
                _ => first,
            };
            self.values[parameter] = range;
            self.assumed.insert(parameter, range);
        }
        let mut edges = self.loops.cfg.pred_iter(block);
        if let (Some(edge), None) = (edges.next(), edges.next())
            && let InstructionData::Brif { arg, blocks, .. } = self.function.dfg.insts[edge.inst]
            && let [then, otherwise] = blocks.map(|call| call.block(&self.function.dfg.value_lists))
            && then != otherwise
        {
            self.assume(arg, then == block);
        }
    }

    fn inst(&mut self, inst: Inst) {
        for (value, range) in self.foreseen.get(&inst).cloned().unwrap_or_default() {
            self.narrow(value, range);
        }
        let dfg = &self.function.dfg;
        let operand =
            |index| dfg.inst_args(inst).get(index).map_or(Range::ALL, |&value| self.values[value]);
        let [a, b] = [operand(0), operand(1)];
        self.operands[inst] = [a, b];
        if let Some(access) = self.accesses.get(&inst) {
            self.operands[inst] = access.inputs().map(|value| self.values[value]);
        }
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
                data.branch_destination(&dfg.jump_tables, &dfg.exception_tables)
                    .iter()
                    .for_each(|&call| self.pass_arguments(call));
            }
            // Lowering always guards the flag, so nothing ever sees a wrapped sum.
            InstructionData::Binary {
                opcode: opcode @ (Opcode::SaddOverflow | Opcode::SsubOverflow),
                args: [x, y],
            } => {
                let adds = opcode == Opcode::SaddOverflow;
                self.values[dfg.first_result(inst)] =
                    if adds { a.plus(b) } else { a.minus(b) }.within(Range::ALL);
                self.narrow(x, if adds { Range::ALL.minus(b) } else { Range::ALL.plus(b) });
                self.narrow(y, if adds { Range::ALL.minus(a) } else { a.minus(Range::ALL) });
            }
            data => {
                if let &[result] = dfg.inst_results(inst) {
                    self.values[result] = match (dfg.value_type(result), data) {
                        (_, InstructionData::IntCompare { cond, args: [x, _], .. })
                            if dfg.value_type(x) == I32 =>
                        {
                            compare(cond, a, b)
                        }
                        (
                            I8,
                            InstructionData::FloatCompare { .. }
                            | InstructionData::IntCompare { .. },
                        ) => Range::new(0, 1),
                        (I32, InstructionData::UnaryImm { imm, .. }) => {
                            Range::exactly((imm.bits() as i32).into())
                        }
                        (I32, InstructionData::Ternary { opcode: Opcode::Select, args }) => {
                            b.hull(self.values[args[2]])
                        }
                        (I32, _) => evaluate(data.opcode(), a, b).unwrap_or(Range::ALL).wrapped(),
                        _ => Range::ALL,
                    };
                }
            }
        }
    }

    fn pass_arguments(&mut self, call: BlockCall) {
        let dfg = &self.function.dfg;
        let block = call.block(&dfg.value_lists);
        let passed = if self.entered[block] { &mut self.backward } else { &mut self.forward };
        for (argument, &parameter) in call.args(&dfg.value_lists).zip(dfg.block_params(block)) {
            let range = argument.as_value().map_or(Range::ALL, |value| self.values[value]);
            passed.entry(parameter).and_modify(|known| *known = known.hull(range)).or_insert(range);
        }
    }

    fn narrow(&mut self, value: Value, bounds: Range) {
        let old = self.values[value];
        let new = old.within(bounds.within(Range::ALL));
        if new == old {
            return;
        }
        self.undo.push((value, old));
        self.values[value] = new;
        // A sum that cannot have wrapped says as much about what a constant was added to.
        if let Some(inst) = self.function.dfg.value_def(value).inst()
            && let InstructionData::Binary { opcode: Opcode::Iadd | Opcode::SaddOverflow, args } =
                self.function.dfg.insts[inst]
        {
            for (other, added) in [(args[0], args[1]), (args[1], args[0])] {
                let range = super::constant(&self.function.dfg, added)
                    .map(|added| new.minus(Range::exactly(added.into())));
                if let Some(range) = range.filter(|range| {
                    range.fits() && super::constant(&self.function.dfg, other).is_none()
                }) {
                    self.undo.push((other, self.values[other]));
                    self.values[other] = self.values[other].within(range);
                }
            }
        }
    }

    fn assume(&mut self, condition: Value, holds: bool) {
        let dfg = &self.function.dfg;
        let Some(InstructionData::IntCompare { cond, args: [x, y], .. }) =
            super::definition(dfg, condition)
        else {
            return;
        };
        if dfg.value_type(x) == I32 {
            let (cond, a, b) =
                (if holds { cond } else { cond.complement() }, self.values[x], self.values[y]);
            self.narrow(x, satisfying(cond, a, b));
            self.narrow(y, satisfying(cond.swap_args(), b, a));
        }
    }
}

/// Bounds on a value in `a` that stands in this relation to one in `b`.
fn satisfying(cond: IntCC, a: Range, b: Range) -> Range {
    match cond {
        IntCC::Equal => b,
        IntCC::NotEqual if b.constant() == Some(a.low) && a.low < MAX => Range::new(a.low + 1, MAX),
        IntCC::NotEqual if b.constant() == Some(a.high) && a.high > MIN => {
            Range::new(MIN, a.high - 1)
        }
        IntCC::SignedLessThan => Range::new(MIN, (b.high - 1).max(MIN)),
        IntCC::SignedLessThanOrEqual => Range::new(MIN, b.high),
        IntCC::SignedGreaterThan => Range::new((b.low + 1).min(MAX), MAX),
        IntCC::SignedGreaterThanOrEqual => Range::new(b.low, MAX),
        IntCC::UnsignedLessThan if b.low >= 0 => Range::new(0, (b.high - 1).max(0)),
        IntCC::UnsignedLessThanOrEqual if b.low >= 0 => Range::new(0, b.high),
        _ => Range::ALL,
    }
}

fn compare(cond: IntCC, a: Range, b: Range) -> Range {
    let can_hold = |cond| {
        let bounds = satisfying(cond, a, b);
        let is_beyond = cond == IntCC::SignedLessThan && b.high == MIN
            || cond == IntCC::SignedGreaterThan && b.low == MAX;
        bounds.low <= a.high && a.low <= bounds.high && !is_beyond
    };
    match (can_hold(cond), can_hold(cond.complement())) {
        (false, _) => Range::exactly(0),
        (true, false) => Range::exactly(1),
        (true, true) => Range::new(0, 1),
    }
}

/// The results of a 32-bit operation, before any wrapping.
fn evaluate(opcode: Opcode, a: Range, b: Range) -> Option<Range> {
    let shift = || b.constant().map(|count| count & 31);
    let all_bits = |range: Range| (range.high as u64 + 1).next_power_of_two() as i64 - 1;
    Some(match opcode {
        Opcode::Iadd => a.plus(b),
        Opcode::Isub => a.minus(b),
        Opcode::Imul => [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high]
            .map(Range::exactly)
            .into_iter()
            .reduce(Range::hull)?,
        Opcode::Band => Range::new(
            0,
            [a, b].into_iter().filter(|range| range.low >= 0).map(|range| range.high).min()?,
        ),
        Opcode::Bor | Opcode::Bxor if a.low >= 0 && b.low >= 0 => {
            Range::new(0, all_bits(a.hull(b)))
        }
        Opcode::Ishl => Range::new(a.low << shift()?, a.high << shift()?),
        Opcode::Sshr | Opcode::Ushr if opcode == Opcode::Sshr || a.low >= 0 => match shift() {
            Some(count) => Range::new(a.low >> count, a.high >> count),
            None => a.hull(Range::exactly(0)),
        },
        Opcode::Ushr => Range::new(0, i64::from(u32::MAX) >> shift()?),
        Opcode::Sdiv if b.low > 0 => {
            Range::new((a.low / b.low).min(a.low / b.high), (a.high / b.low).max(a.high / b.high))
        }
        Opcode::Sdiv if b.low == 0 => a.hull(Range::exactly(0)),
        Opcode::Udiv if b.low > 0 => {
            Range::new(0, if a.low >= 0 { a.high } else { u32::MAX.into() } / b.low)
        }
        Opcode::Srem => {
            let most = (b.magnitude() - 1).max(0);
            Range::new(a.low.clamp(-most, 0), a.high.clamp(0, most))
        }
        Opcode::Urem if b.low >= 0 => Range::new(0, (b.high - 1).max(0)),
        Opcode::Clz => Range::new(0, 32),
        Opcode::Uextend if a.low >= 0 => a,
        Opcode::Uload8 => Range::new(0, 0xff),
        Opcode::Sload8 => Range::new(-0x80, 0x7f),
        Opcode::Uload16 | Opcode::Uextend => Range::new(0, 0xffff),
        Opcode::Sload16 | Opcode::Sextend => Range::new(-0x8000, 0x7fff),
        _ => return None,
    })
}

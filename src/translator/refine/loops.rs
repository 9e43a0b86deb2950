//! The shape of a Cranelift function, and moving what a loop does not change out of it.

use cranelift_codegen::dominator_tree::DominatorTree;
use cranelift_codegen::flowgraph::ControlFlowGraph;
use cranelift_codegen::ir::{Block, BlockArg, Function, Inst, Opcode, Value, ValueDef};
use cranelift_codegen::loop_analysis::{Loop, LoopAnalysis};

/// How deep an expression may be and still be moved.
const MAX_DEPTH: usize = 6;

pub struct Loops {
    pub cfg: ControlFlowGraph,
    pub dominators: DominatorTree,
    analysis: LoopAnalysis,
}

impl Loops {
    pub fn new(cfg: ControlFlowGraph, dominators: DominatorTree, analysis: LoopAnalysis) -> Self {
        Self { cfg, dominators, analysis }
    }

    pub fn is_header(&self, block: Block) -> bool {
        self.analysis.is_loop_header(block).is_some()
    }

    /// What each edge into a block passes for one of its parameters.
    pub fn arguments(&self, function: &Function, block: Block, index: usize) -> Vec<Value> {
        let dfg = &function.dfg;
        let calls = self.cfg.pred_iter(block).flat_map(|edge| {
            dfg.insts[edge.inst].branch_destination(&dfg.jump_tables, &dfg.exception_tables)
        });
        let into_block = calls.filter(|call| call.block(&dfg.value_lists) == block);
        into_block
            .filter_map(|call| {
                call.args(&dfg.value_lists).nth(index).as_ref().and_then(BlockArg::as_value)
            })
            .collect()
    }

    /// The earliest place for a check that `inst` needs on these values: before each loop that comes to
    /// `inst` on every turn and does not change them. The values are moved there too.
    pub fn hoist(&self, function: &mut Function, mut inst: Inst, values: &[Value]) -> Inst {
        while let Some(lp) = self.around(function, inst).next()
            && let Some(entry) = self.entry_if_always_reached(function, lp, inst)
            && self.move_before(function, lp, values, entry)
        {
            inst = entry;
        }
        inst
    }

    /// The loops that an instruction is in, from the innermost out.
    pub fn around<'a>(
        &'a self,
        function: &Function,
        inst: Inst,
    ) -> impl Iterator<Item = Loop> + use<'a> {
        let innermost =
            function.layout.inst_block(inst).and_then(|block| self.analysis.innermost_loop(block));
        std::iter::successors(innermost, |&lp| self.analysis.loop_parent(lp))
    }

    pub fn header(&self, lp: Loop) -> Block {
        self.analysis.loop_header(lp)
    }

    pub fn is_innermost(&self, lp: Loop) -> bool {
        self.analysis.loops().all(|other| self.analysis.loop_parent(other) != Some(lp))
    }

    /// The jump into a loop.
    pub fn entry(&self, function: &Function, lp: Loop) -> Option<Inst> {
        let jump = function.layout.last_inst(self.dominators.idom(self.header(lp))?)?;
        (function.dfg.insts[jump].opcode() == Opcode::Jump).then_some(jump)
    }

    /// The jump into a loop, if every turn of the loop comes to `inst`.
    pub fn entry_if_always_reached(
        &self,
        function: &Function,
        lp: Loop,
        inst: Inst,
    ) -> Option<Inst> {
        let block = function.layout.inst_block(inst)?;
        let mut latches = self
            .cfg
            .pred_iter(self.header(lp))
            .filter(|edge| self.analysis.is_in_loop(edge.block, lp));
        if !latches.all(|edge| self.dominators.block_dominates(block, edge.block)) {
            return None;
        }
        self.entry(function, lp)
    }

    /// Moves the making of some values to before a loop's entry, if the loop changes none of them. Says
    /// whether it did.
    pub fn move_before(
        &self,
        function: &mut Function,
        lp: Loop,
        values: &[Value],
        entry: Inst,
    ) -> bool {
        let are_invariant =
            values.iter().all(|&value| self.is_invariant(function, lp, value, MAX_DEPTH));
        if are_invariant {
            values.iter().for_each(|&value| self.move_out(function, lp, value, entry));
        }
        are_invariant
    }

    fn is_inside(&self, function: &Function, lp: Loop, value: Value) -> bool {
        let block = match function.dfg.value_def(value) {
            ValueDef::Result(inst, _) => function.layout.inst_block(inst),
            ValueDef::Param(block, _) => Some(block),
            ValueDef::Union(..) => None,
        };
        block.is_none_or(|block| self.analysis.is_in_loop(block, lp))
    }

    /// Whether a value comes from outside a loop, or is made from such by instructions that cannot trap.
    fn is_invariant(&self, function: &Function, lp: Loop, value: Value, depth: usize) -> bool {
        use Opcode::{Band, Bor, Iadd, Iconst, Imul, Ishl, Isub, Sshr, Ushr};
        if !self.is_inside(function, lp, value) {
            return true;
        }
        let Some(inst) = function.dfg.value_def(value).inst() else { return false };
        let opcode = function.dfg.insts[inst].opcode();
        let mut operands = function.dfg.inst_args(inst).iter();
        depth > 0
            && matches!(opcode, Iconst | Iadd | Isub | Imul | Band | Bor | Ishl | Ushr | Sshr)
            && operands.all(|&operand| self.is_invariant(function, lp, operand, depth - 1))
    }

    fn move_out(&self, function: &mut Function, lp: Loop, value: Value, preheader: Inst) {
        if self.is_inside(function, lp, value) {
            let inst = function.dfg.value_def(value).unwrap_inst();
            for arg in function.dfg.inst_args(inst).to_vec() {
                self.move_out(function, lp, arg, preheader);
            }
            function.layout.remove_inst(inst);
            function.layout.insert_inst(inst, preheader);
        }
    }
}

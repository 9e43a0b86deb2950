//! The shape of a Cranelift function, and moving what a loop does not change out of it.

use cranelift_codegen::Context;
use cranelift_codegen::dominator_tree::DominatorTree;
use cranelift_codegen::flowgraph::ControlFlowGraph;
use cranelift_codegen::ir::{Block, BlockArg, Function, Inst, Opcode, Value};
use cranelift_codegen::isa::TargetIsa;
use cranelift_codegen::loop_analysis::{Loop, LoopAnalysis};

/// How deep an expression may be and still be moved.
const MAX_DEPTH: usize = 6;

pub struct Loops {
    pub cfg: ControlFlowGraph,
    pub dominators: DominatorTree,
    analysis: LoopAnalysis,
}

impl Loops {
    /// Also clears away unreachable blocks, parameters that never vary, and aliases.
    pub fn new(function: &mut Function, isa: &dyn TargetIsa) -> Option<Self> {
        let mut context = Context::for_function(std::mem::replace(function, Function::new()));
        context.flowgraph();
        context
            .eliminate_unreachable_code(isa)
            .and_then(|()| context.remove_constant_phis(isa))
            .ok()?;
        context.func.dfg.resolve_all_aliases();
        context.compute_loop_analysis();
        *function = context.func;
        Some(Self {
            cfg: context.cfg,
            dominators: context.domtree,
            analysis: context.loop_analysis,
        })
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
            && self.move_before(function, lp, values, entry).is_some()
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
        self.entry(function, lp)
            .filter(|_| latches.all(|edge| self.dominators.block_dominates(block, edge.block)))
    }

    /// Moves the making of some values to before a loop's entry, if the loop changes none of them.
    pub fn move_before(
        &self,
        function: &mut Function,
        lp: Loop,
        values: &[Value],
        entry: Inst,
    ) -> Option<()> {
        let are_invariant =
            values.iter().all(|&value| self.is_invariant(function, lp, value, MAX_DEPTH));
        are_invariant
            .then(|| values.iter().for_each(|&value| self.move_out(function, lp, value, entry)))
    }

    fn is_inside(&self, function: &Function, lp: Loop, value: Value) -> bool {
        let definition = function.dfg.value_def(value);
        let block = definition.inst().map_or_else(
            || Some(definition.unwrap_block()),
            |inst| function.layout.inst_block(inst),
        );
        block.is_none_or(|block| self.analysis.is_in_loop(block, lp))
    }

    fn is_invariant(&self, function: &Function, lp: Loop, value: Value, depth: usize) -> bool {
        use Opcode::{Band, Bor, Iadd, Iconst, Imul, Ishl, Isub, Sshr, Ushr};
        !self.is_inside(function, lp, value)
            || function.dfg.value_def(value).inst().is_some_and(|inst| {
                depth > 0
                    && matches!(
                        function.dfg.insts[inst].opcode(),
                        Iconst | Iadd | Isub | Imul | Band | Bor | Ishl | Ushr | Sshr
                    )
                    && function
                        .dfg
                        .inst_args(inst)
                        .iter()
                        .all(|&arg| self.is_invariant(function, lp, arg, depth - 1))
            })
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

//! Carries a loop's pointers and indices as 64-bit values.
//!
//! The addition that steps one clears its high half for free. Extending it again at the top of the
//! loop, where Cranelift no longer knows that, would cost an instruction each time round.

use crate::translator::clif::{Loops, all_insts, before, replace_with};
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{
    Block, BlockArg, Function, InstBuilder, InstructionData, Opcode, Value, ValueDef,
};
use rustc_hash::FxHashMap;

pub fn widen_loop_variables(function: &mut Function, loops: &Loops) {
    let mut extensions = FxHashMap::<_, Vec<_>>::default();
    for inst in all_insts(function) {
        if let InstructionData::Unary { opcode: Opcode::Uextend, arg } = function.dfg.insts[inst]
            && function.dfg.value_type(arg) == I32
            && let ValueDef::Param(block, index) = function.dfg.value_def(arg)
            && loops.is_header(block)
        {
            extensions.entry((block, index)).or_default().push(inst);
        }
    }
    for ((block, index), insts) in extensions {
        let wide = widen(function, loops, block, index);
        insts.into_iter().for_each(|inst| replace_with(function, inst, wide));
    }
}

fn widen(function: &mut Function, loops: &Loops, block: Block, index: usize) -> Value {
    let narrow = function.dfg.block_params(block)[index];
    let wide = function.dfg.replace_block_param(narrow, I64);
    let first = function.layout.first_inst(block).expect("a block ends with an instruction");
    let reduced = before(function, first).ins().ireduce(I32, wide);
    function.dfg.change_to_alias(narrow, reduced);
    for edge in loops.cfg.pred_iter(block) {
        let dfg = &function.dfg;
        for mut call in dfg.insts[edge.inst]
            .branch_destination(&dfg.jump_tables, &dfg.exception_tables)
            .to_vec()
        {
            let argument = call
                .args(&function.dfg.value_lists)
                .nth(index)
                .as_ref()
                .and_then(BlockArg::as_value);
            if let Some(argument) =
                argument.filter(|_| call.block(&function.dfg.value_lists) == block)
            {
                let extended = if argument == narrow {
                    wide
                } else {
                    before(function, edge.inst).ins().uextend(I64, argument)
                };
                let mut position = 0..;
                call.update_args(&mut function.dfg.value_lists, |old| {
                    if position.next() == Some(index) { extended.into() } else { old }
                });
            }
        }
    }
    wide
}

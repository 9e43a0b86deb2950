//! Carries a loop's pointers and indices as 64-bit values.
//!
//! ```text
//! loop(p: i32):                      loop(wide: i64):
//!   load base + zext(p)        =>      load base + wide
//!   jump loop(p + 4)                   jump loop(zext(low(wide) + 4))
//! ```
//!
//! Every edge passes the zero-extension of what it passed before, so the new parameter is the extension of
//! the old. The addition that steps it clears the high half for free, whereas at the top of the loop
//! Cranelift no longer knows that, and would spend an instruction each time round.

use super::body::Body;
use super::loops::Loops;
use crate::translator::clif::{all_insts, before, replace_with};
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{
    Block, Function, Inst, InstBuilder, InstructionData, Opcode, Value, ValueDef,
};
use std::collections::BTreeMap;

pub fn run(body: &mut Body) {
    let Body { function, loops, .. } = body;
    let mut extensions = BTreeMap::<(Block, usize), Vec<Inst>>::new();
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
        let calls =
            dfg.insts[edge.inst].branch_destination(&dfg.jump_tables, &dfg.exception_tables);
        for mut call in Vec::from(calls) {
            if call.block(&function.dfg.value_lists) != block {
                continue;
            }
            let mut arguments: Vec<_> = call.args(&function.dfg.value_lists).collect();
            let passed = arguments[index].as_value().expect("there are no exceptions");
            let extended = if passed == narrow {
                wide
            } else {
                before(function, edge.inst).ins().uextend(I64, passed)
            };
            arguments[index] = extended.into();
            let mut arguments = arguments.into_iter();
            call.update_args(&mut function.dfg.value_lists, |old| arguments.next().unwrap_or(old));
        }
    }
    wide
}

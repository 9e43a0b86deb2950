//! Shares the copies of the base of guest memory, of which lowering makes one for each use.
//!
//! ```text
//! loop:                              base = get_pinned_reg
//!   load get_pinned_reg + p    =>    loop:
//!   load get_pinned_reg + q            load base + p
//!                                      load base + q
//! ```
//!
//! Cranelift cannot address memory through the pinned register itself. One copy serves a loop that makes
//! no calls, and otherwise a block up to its next call: a copy that lived across a call would be spilled.
//! The register never changes once the host's function has set it.

use super::body::Body;
use crate::translator::clif::{all_insts, before, replace_with};
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{DataFlowGraph, Inst, InstBuilder, Opcode};
use cranelift_codegen::isa::CallConv;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(body: &mut Body) {
    let Body { function, loops, .. } = body;
    let insts = all_insts(function);
    let calls = insts.iter().filter(|&&inst| clobbers_registers(&function.dfg, inst));
    let calling: FxHashSet<_> = calls.flat_map(|&call| loops.around(function, call)).collect();
    let mut for_loops = FxHashMap::default();
    let mut for_block = None;
    for inst in insts {
        let opcode = function.dfg.insts[inst].opcode();
        if opcode.is_terminator() || clobbers_registers(&function.dfg, inst) {
            for_block = None;
        }
        if opcode != Opcode::GetPinnedReg {
            continue;
        }
        let outermost = loops.around(function, inst).take_while(|it| !calling.contains(it)).last();
        if let Some(entry) = outermost.and_then(|it| loops.entry(function, it)) {
            let make = || before(function, entry).ins().get_pinned_reg(I64);
            let copy = *for_loops.entry(entry).or_insert_with(make);
            replace_with(function, inst, copy);
        } else if let Some(copy) = for_block {
            replace_with(function, inst, copy);
        } else {
            for_block = Some(function.dfg.first_result(inst));
        }
    }
}

/// Whether this is a call to something other than a thunk.
fn clobbers_registers(dfg: &DataFlowGraph, inst: Inst) -> bool {
    dfg.call_signature(inst).is_some_and(|it| dfg.signatures[it].call_conv != CallConv::PreserveAll)
}

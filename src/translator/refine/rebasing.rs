//! Gives each loop that makes no calls its own copy of the base of guest memory.
//!
//! ```text
//! loop:                              copy = load the base from the mailbox
//!   load base + p              =>    loop:
//!                                      load copy + p
//! ```
//!
//! The base is live everywhere and is passed to every call. The register allocator soon gives up on such
//! a value, and then moves it into a register before each single use. The mailbox holds the same address.

use super::body::Body;
use crate::native::mailbox::Mailbox;
use crate::translator::clif::{all_insts, before};
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{DataFlowGraph, Inst, InstBuilder, MemFlagsData};
use cranelift_codegen::isa::CallConv;
use mipsjit_runtime::page::MAILBOX_OFFSET;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(body: &mut Body) {
    let Body { function, loops, base: Some(base), .. } = body else { return };
    let (calls, others): (Vec<_>, Vec<_>) = all_insts(function)
        .into_iter()
        .partition(|&inst| function.dfg.insts[inst].opcode().is_call());
    if calls.is_empty() {
        return;
    }
    let real_calls = calls.iter().filter(|&&call| clobbers_registers(&function.dfg, call));
    let calling: FxHashSet<_> = real_calls.flat_map(|&call| loops.around(function, call)).collect();
    let mut copies = FxHashMap::default();
    for inst in others {
        if let Some(position) =
            function.dfg.inst_args(inst).iter().position(|argument| argument == base)
            && let Some(outermost) =
                loops.around(function, inst).take_while(|it| !calling.contains(it)).last()
            && let Some(entry) = loops.entry(function, outermost)
        {
            let field = MAILBOX_OFFSET + std::mem::offset_of!(Mailbox, base) as i32;
            let load =
                || before(function, entry).ins().load(I64, MemFlagsData::trusted(), *base, field);
            function.dfg.inst_args_mut(inst)[position] =
                *copies.entry(outermost).or_insert_with(load);
        }
    }
}

/// Whether a call is to something other than a thunk.
fn clobbers_registers(dfg: &DataFlowGraph, call: Inst) -> bool {
    dfg.call_signature(call).is_some_and(|it| dfg.signatures[it].call_conv != CallConv::PreserveAll)
}

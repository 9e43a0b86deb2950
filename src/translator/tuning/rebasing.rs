//! Gives each loop that makes no calls its own copy of the base of guest memory.
//!
//! The base is live everywhere and is passed to every call. The register allocator soon gives up on such
//! a value, and then moves it into a register before each single use.

use crate::native::code::Mailbox;
use crate::translator::clif::{Loops, all_insts, before, is_clobbering_call};
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Function, InstBuilder, MemFlagsData, Value};
use mipsjit_runtime::page::MAILBOX_OFFSET;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn copy_base_into_loops(function: &mut Function, loops: &Loops, base: Value) {
    let insts = all_insts(function);
    let (calls, others): (Vec<_>, Vec<_>) =
        insts.into_iter().partition(|&inst| function.dfg.insts[inst].opcode().is_call());
    let real_calls = calls.iter().filter(|&&call| is_clobbering_call(&function.dfg, call));
    let calling: FxHashSet<_> = real_calls.flat_map(|&call| loops.around(function, call)).collect();
    let mut copies = FxHashMap::default();
    for inst in others.into_iter().filter(|_| !calls.is_empty()) {
        if let Some(position) =
            function.dfg.inst_args(inst).iter().position(|&argument| argument == base)
            && let Some(lp) =
                loops.around(function, inst).take_while(|lp| !calling.contains(lp)).last()
            && let Some(entry) = loops.entry(function, lp)
        {
            let field = MAILBOX_OFFSET + std::mem::offset_of!(Mailbox, base) as i32;
            let load =
                || before(function, entry).ins().load(I64, MemFlagsData::trusted(), base, field);
            function.dfg.inst_args_mut(inst)[position] = *copies.entry(lp).or_insert_with(load);
        }
    }
}

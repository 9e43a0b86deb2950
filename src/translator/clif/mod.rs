//! Small tools for reading and editing Cranelift IR.

mod loops;

pub use loops::Loops;

use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::{DataFlowGraph, Function, Inst, InstructionData, TrapCode, Value};

use cranelift_codegen::isa::CallConv;

/// Fast code has one kind of trap.
pub const GIVE_UP: TrapCode = TrapCode::unwrap_user(1);

pub fn definition(dfg: &DataFlowGraph, value: Value) -> Option<InstructionData> {
    dfg.value_def(dfg.resolve_aliases(value)).inst().map(|inst| dfg.insts[inst])
}

/// The value of a 32-bit constant.
pub fn constant(dfg: &DataFlowGraph, value: Value) -> Option<i32> {
    match definition(dfg, value)? {
        InstructionData::UnaryImm { imm, .. } => Some(imm.bits() as i32),
        _ => None,
    }
}

pub fn all_insts(function: &Function) -> Vec<Inst> {
    function.layout.blocks().flat_map(|block| function.layout.block_insts(block)).collect()
}

pub fn before(function: &mut Function, inst: Inst) -> FuncCursor<'_> {
    let mut cursor = FuncCursor::new(function).at_inst(inst);
    cursor.use_srcloc(inst);
    cursor
}

/// Removes an instruction, whose result becomes another name for `value`.
pub fn replace_with(function: &mut Function, inst: Inst, value: Value) {
    let result = function.dfg.first_result(inst);
    function.dfg.clear_results(inst);
    function.layout.remove_inst(inst);
    function.dfg.change_to_alias(result, value);
}

/// Whether a call is to something other than a thunk.
pub fn is_clobbering_call(dfg: &DataFlowGraph, call: Inst) -> bool {
    dfg.call_signature(call)
        .is_some_and(|signature| dfg.signatures[signature].call_conv != CallConv::PreserveAll)
}

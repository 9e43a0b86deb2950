//! Small tools for reading and editing Cranelift IR.

mod loops;

pub use loops::Loops;

use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::{DataFlowGraph, Function, Inst, InstructionData, TrapCode, Value};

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

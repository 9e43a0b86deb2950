//! Small tools for reading and editing Cranelift IR, and the meaning of our trap codes and source locations.

use crate::native::{Reason, TrapKind};
use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I32;
use cranelift_codegen::ir::{
    DataFlowGraph, Function, Inst, InstBuilder, InstructionData, Opcode, SourceLoc, TrapCode, Value,
};

pub const HALT: TrapCode = TrapCode::unwrap_user(1);
pub const HELPER_STOPPED: TrapCode = TrapCode::unwrap_user(2);
const FIRST_CHECK: u8 = 3;

pub const fn trap_code(reason: Reason) -> TrapCode {
    TrapCode::unwrap_user(FIRST_CHECK + reason as u8)
}

pub fn trap_kind(code: TrapCode) -> TrapKind {
    match code {
        HALT => TrapKind::Halt,
        HELPER_STOPPED => TrapKind::Helper,
        TrapCode::HEAP_OUT_OF_BOUNDS => TrapKind::Check(Reason::BadAddress),
        TrapCode::INTEGER_DIVISION_BY_ZERO | TrapCode::INTEGER_OVERFLOW => {
            TrapKind::Check(Reason::Division)
        }
        _ => {
            let reason = Reason::ALL.iter().find(|&&reason| trap_code(reason) == code);
            TrapKind::Check(reason.copied().unwrap_or(Reason::Bug))
        }
    }
}

/// A source location is the address of a guest instruction. Its lowest bit marks the end of a block,
/// which, unlike other instructions, the optimiser never moves into or out of a loop.
pub fn location(pc: u32, ends_block: bool) -> SourceLoc {
    SourceLoc::new(pc & !3 | u32::from(ends_block))
}

/// The two parts of a [`location`].
pub fn read_location(location: SourceLoc) -> Option<(u32, bool)> {
    let bits = location.bits();
    (!location.is_default()).then_some((bits & !3, bits & 1 != 0))
}

pub fn definition(dfg: &DataFlowGraph, value: Value) -> Option<InstructionData> {
    dfg.value_def(dfg.resolve_aliases(value)).inst().map(|inst| dfg.insts[inst])
}

/// The value of a 32-bit integer constant.
pub fn constant(dfg: &DataFlowGraph, value: Value) -> Option<i32> {
    match definition(dfg, value)? {
        InstructionData::UnaryImm { imm, .. } if dfg.value_type(value) == I32 => {
            Some(imm.bits() as i32)
        }
        _ => None,
    }
}

/// The opcode and the operands of the instruction that makes a value, if it has two.
pub fn binary(dfg: &DataFlowGraph, value: Value) -> Option<(Opcode, Value, Value)> {
    match definition(dfg, value)? {
        InstructionData::Binary { opcode, args: [x, y] } => Some((opcode, x, y)),
        _ => None,
    }
}

/// Whether adding a constant overflows: `x + 1` does exactly if `x > MAX - 1`, and likewise downwards.
pub fn step_overflows<'f>(ins: impl InstBuilder<'f>, x: Value, step: i64) -> Value {
    match step {
        1.. => ins.icmp_imm_s(IntCC::SignedGreaterThan, x, i64::from(i32::MAX) - step),
        _ => ins.icmp_imm_s(IntCC::SignedLessThan, x, i64::from(i32::MIN) - step),
    }
}

pub fn all_insts(function: &Function) -> Vec<Inst> {
    function.layout.blocks().flat_map(|block| function.layout.block_insts(block)).collect()
}

/// Inserts before an instruction, on its behalf.
pub fn before(function: &mut Function, inst: Inst) -> FuncCursor<'_> {
    before_for(function, inst, inst)
}

/// Inserts before `place`, on behalf of the guest instruction that `owner` came from.
pub fn before_for(function: &mut Function, place: Inst, owner: Inst) -> FuncCursor<'_> {
    let owner = read_location(function.srcloc(owner));
    let srcloc = owner.map(|(pc, _)| location(pc, false)).unwrap_or_default();
    FuncCursor::new(function).at_inst(place).with_srcloc(srcloc)
}

/// Removes an instruction, whose result becomes another name for `value`.
pub fn replace_with(function: &mut Function, inst: Inst, value: Value) {
    let result = function.dfg.first_result(inst);
    function.dfg.clear_results(inst);
    function.layout.remove_inst(inst);
    function.dfg.change_to_alias(result, value);
}

/// The instruction straight after `inst`, if it traps on the overflow flag that `inst` makes.
pub fn trap_on_flag(function: &Function, inst: Inst) -> Option<Inst> {
    let &[_, flag] = function.dfg.inst_results(inst) else { return None };
    let next = function.layout.next_inst(inst)?;
    match function.dfg.insts[next] {
        InstructionData::CondTrap { arg, .. } if arg == flag => Some(next),
        _ => None,
    }
}

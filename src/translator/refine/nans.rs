//! Makes a NaN the guest's own only where its bits can be seen.
//!
//! ```text
//! a = canonical(fmul x, y)           a = fmul x, y
//! b = canonical(fadd a, z)     =>    b = canonical(fadd a, z)
//! store b                            store b
//! ```
//!
//! Arithmetic, comparison and conversion treat all NaNs alike, so they can have the host's. Any other use
//! sees the bits, directly or through a sign change, a select or a block's parameter.

use crate::translator::clif::{all_insts, definition};
use cranelift_codegen::entity::{EntitySet, SecondaryMap};
use cranelift_codegen::ir::condcodes::FloatCC;
use cranelift_codegen::ir::{DataFlowGraph, Function, Inst, InstructionData, Opcode, Value};

/// This serves exact code too.
pub fn run(function: &mut Function) {
    let insts = all_insts(function);
    let seen = with_visible_bits(function, &insts);
    for inst in insts {
        let dfg = &mut function.dfg;
        let ignores_bits = treats_nans_alike(dfg.insts[inst].opcode());
        let values: Vec<Value> = dfg.inst_values(inst).collect();
        let simplest = |value| match raw_result(dfg, value) {
            Some(raw) if ignores_bits || !seen.contains(value) => raw,
            _ => value,
        };
        let replaced: Vec<Value> = values.iter().copied().map(simplest).collect();
        if replaced != values {
            dfg.overwrite_inst_values(inst, replaced.into_iter());
        }
    }
}

fn treats_nans_alike(opcode: Opcode) -> bool {
    use Opcode::{Fadd, Fcmp, FcvtToSintSat, Fdemote, Fdiv, Fmul, Fpromote, Fsub, Sqrt};
    matches!(opcode, Fadd | Fsub | Fmul | Fdiv | Sqrt | Fpromote | Fdemote | Fcmp | FcvtToSintSat)
}

/// If a value is the canonical form of a result, that result. No guest instruction tests for `Ordered`.
fn raw_result(dfg: &DataFlowGraph, value: Value) -> Option<Value> {
    let InstructionData::Ternary { opcode: Opcode::Select, args: [test, raw, _] } =
        definition(dfg, value)?
    else {
        return None;
    };
    matches!(definition(dfg, test)?, InstructionData::FloatCompare { cond: FloatCC::Ordered, .. })
        .then_some(raw)
}

/// The floats whose bits something may look at.
fn with_visible_bits(function: &Function, insts: &[Inst]) -> EntitySet<Value> {
    let dfg = &function.dfg;
    // Where each value's bits come from, if it only passes them on.
    let mut sources = SecondaryMap::<Value, Vec<Value>>::new();
    let mut waiting = Vec::new();
    for &inst in insts {
        let floats = dfg.inst_args(inst).iter().filter(|&&value| dfg.value_type(value).is_float());
        match dfg.insts[inst].opcode() {
            Opcode::Fneg | Opcode::Fabs | Opcode::Select => {
                sources[dfg.first_result(inst)].extend(floats)
            }
            opcode if treats_nans_alike(opcode) => {}
            _ => waiting.extend(floats),
        }
        for call in dfg.insts[inst].branch_destination(&dfg.jump_tables, &dfg.exception_tables) {
            let parameters = dfg.block_params(call.block(&dfg.value_lists));
            for (&parameter, argument) in parameters.iter().zip(call.args(&dfg.value_lists)) {
                sources[parameter]
                    .extend(argument.as_value().filter(|&it| dfg.value_type(it).is_float()));
            }
        }
    }
    let mut seen = EntitySet::new();
    while let Some(value) = waiting.pop() {
        if seen.insert(value) {
            waiting.extend(&sources[value]);
        }
    }
    seen
}

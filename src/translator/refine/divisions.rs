//! Makes divisions cheaper.
//!
//! ```text
//! q = sdiv x, y                      q = udiv x, y       if neither can be negative
//! r = srem x, y                =>    r = x - q * y
//! (srem x, 8) == 0                   (x & 7) == 0
//! ```
//!
//! Signed and unsigned division agree where neither operand is negative, and the unsigned one needs less
//! work, most of all by a constant. The remainder is `x - q * y` by definition, so one division gives both.

use super::body::Body;
use crate::translator::clif::{all_insts, before, binary, constant};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Function, Inst, InstBuilder, InstructionData, Opcode, Value};

pub fn run(body: &mut Body) {
    let ranges = body.ranges();
    let function = &mut body.function;
    let insts = all_insts(function);
    insts.iter().for_each(|&inst| test_low_bits(function, inst));
    for inst in insts {
        let InstructionData::Binary { opcode, args: [x, y] } = function.dfg.insts[inst] else {
            continue;
        };
        let is_unsigned = ranges.operands(inst).iter().all(|range| range.low >= 0);
        match opcode {
            Opcode::Srem | Opcode::Urem
                if let Some(quotient) = quotient_before(function, inst, [x, y]) =>
            {
                let whole = before(function, inst).ins().imul(quotient, y);
                function.replace(inst).isub(x, whole);
            }
            Opcode::Srem if is_unsigned => _ = function.replace(inst).urem(x, y),
            Opcode::Sdiv if is_unsigned => _ = function.replace(inst).udiv(x, y),
            _ => {}
        }
    }
}

/// `x % 8 == 0` is `x & 7 == 0`, whatever the sign of `x`.
fn test_low_bits(function: &mut Function, inst: Inst) {
    let dfg = &function.dfg;
    if let InstructionData::IntCompare {
        cond: IntCC::Equal | IntCC::NotEqual,
        args: [tested, zero],
        ..
    } = dfg.insts[inst]
        && constant(dfg, zero) == Some(0)
        && let Some((Opcode::Srem, x, divisor)) = binary(dfg, tested)
        && let Some(divisor @ 2..) = constant(dfg, divisor)
        && divisor.count_ones() == 1
    {
        let low_bits = before(function, inst).ins().band_imm_u(x, i64::from(divisor - 1));
        function.dfg.inst_args_mut(inst)[0] = low_bits;
    }
}

/// The quotient that the same guest instruction has just made.
fn quotient_before(function: &Function, remainder: Inst, operands: [Value; 2]) -> Option<Value> {
    let previous = function.layout.prev_inst(remainder)?;
    let InstructionData::Binary { opcode: Opcode::Sdiv | Opcode::Udiv, args } =
        function.dfg.insts[previous]
    else {
        return None;
    };
    let is_its_twin = args == operands && function.srcloc(previous) == function.srcloc(remainder);
    is_its_twin.then(|| function.dfg.first_result(previous))
}

//! Makes divisions cheaper.
//!
//! ```text
//! q = sdiv x, y                      q = udiv x, y       if neither can be negative
//! r = srem x, y                =>    r = x - q * y
//! ```
//!
//! Signed and unsigned division agree where neither operand is negative, and the unsigned one needs less
//! work, most of all by a constant. The remainder is `x - q * y` by definition, so one division gives both.

use super::body::Body;
use crate::translator::clif::{all_insts, before};
use cranelift_codegen::ir::{Function, Inst, InstBuilder, InstructionData, Opcode, Value};

pub fn run(body: &mut Body) {
    let ranges = body.ranges();
    let function = &mut body.function;
    for inst in all_insts(function) {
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

//! Removes each trap whose condition cannot hold, by the ranges of its operands.
//!
//! ```text
//! n = (x & 15) + 1
//! trap if n == 0               =>    n = (x & 15) + 1
//! ```
//!
//! A range holds on every path to its use, so the trap could never be taken. What the range owes to a trap comes from
//! earlier ones, each of which either stays or could not be taken itself.

use super::body::Body;
use super::intervals::Range;
use crate::translator::clif::all_insts;
use cranelift_codegen::ir::Opcode;

pub fn run(body: &mut Body) {
    let ranges = body.ranges();
    for inst in all_insts(&body.function) {
        let is_trap = body.function.dfg.insts[inst].opcode() == Opcode::Trapnz;
        if is_trap && ranges.operands(inst)[0] == Range::exactly(0) {
            body.function.layout.remove_inst(inst);
        }
    }
}

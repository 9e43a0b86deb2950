//! Makes the run-time checks of one fast function as few and as cheap as its values allow.
//!
//! A trap only costs a replay. So a check may be made earlier or stricter than the program's own,
//! provided that it passes in ordinary programs, or later, provided that nothing is called meanwhile.
//! It may never be weaker.

mod addresses;
mod alignment;
mod overflow;
mod ranges;

pub use addresses::GuestAccess;

use super::clif::{GIVE_UP, Loops, all_insts, before, constant, definition};
use addresses::Accesses;
use cranelift_codegen::ir::{Function, Inst, InstBuilder, InstructionData, Opcode};
use mipsjit_runtime::{Layout, Region};
use ranges::{Range, Ranges};

/// What the code may rely on.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub layout: &'a Layout,
    pub concealed_stack: Option<Region>,
    /// Do not guess that an index is not negative.
    pub cautious: bool,
}

pub fn refine(function: &mut Function, loops: &Loops, accesses: &[GuestAccess], setting: Setting) {
    let insts = all_insts(function);
    let accesses = addresses::find(function, &insts, accesses, !setting.cautious);
    let stack = setting.layout.stack;
    let (last_open, stack_top) = match setting.concealed_stack {
        Some(concealed) if concealed == stack => (setting.layout.data.last, None),
        Some(concealed) => (concealed.first - 1, None),
        None => (i32::MAX as u32, Some(stack.last)),
    };
    let ranges = Ranges::new(
        function,
        loops,
        &accesses,
        Range::new(Layout::ARGUMENTS.first.into(), last_open.into()),
    );

    alignment::guard(function, loops, &accesses, &insts);
    for &inst in &insts {
        match function.dfg.insts[inst].opcode() {
            Opcode::Trapnz if ranges.operands(inst)[0] == Range::exactly(0) => {
                function.layout.remove_inst(inst)
            }
            Opcode::Sdiv | Opcode::Srem => simplify_division(function, inst, &ranges),
            _ if accesses.contains_key(&inst) => {
                addresses::rewrite(function, inst, accesses[&inst], &ranges, stack_top)
            }
            _ => {}
        }
    }
    overflow::simplify(function, loops, &ranges, &insts);
    function.dfg.resolve_all_aliases();
}

/// Unsigned division is cheaper, and a remainder can come from the quotient beside it.
fn simplify_division(function: &mut Function, inst: Inst, ranges: &Ranges) {
    let InstructionData::Binary { opcode, args: [x, y] } = function.dfg.insts[inst] else { return };
    let is_unsigned = ranges.operands(inst).iter().all(|range| range.low >= 0);
    let quotient = function.layout.prev_inst(inst).filter(|&previous| {
        matches!(function.dfg.insts[previous], InstructionData::Binary { opcode: Opcode::Sdiv | Opcode::Udiv, args } if args == [x, y])
    });
    match (opcode, quotient) {
        (Opcode::Srem, Some(quotient)) => {
            let quotient = function.dfg.first_result(quotient);
            let whole = before(function, inst).ins().imul(quotient, y);
            function.replace(inst).isub(x, whole)
        }
        (Opcode::Srem, None) if is_unsigned => function.replace(inst).urem(x, y),
        (Opcode::Sdiv, _) if is_unsigned => function.replace(inst).udiv(x, y),
        _ => return,
    };
}

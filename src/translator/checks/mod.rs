//! Makes the run-time checks of one fast function as few and as cheap as its values allow.
//!
//! A trap only costs a replay. So a check may be made earlier or stricter than the program's own,
//! provided that it passes in ordinary programs; it may never be weaker.

mod alignment;
mod loops;
mod overflow;
mod ranges;

use super::analysis::Stack;
use super::lower::{constant, definition};
use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{
    Function, Inst, InstBuilder, InstructionData, Opcode, TrapCode, Value,
};
use cranelift_codegen::isa::TargetIsa;
use loops::Loops;
use mipsjit_runtime::{Layout, Width};
use ranges::{Range, Ranges};
use rustc_hash::FxHashMap;

pub const GIVE_UP: TrapCode = TrapCode::unwrap_user(1);

/// A load or store of guest memory, known by its pointer: the base plus a zero-extended guest value.
pub struct GuestAccess {
    pub pointer: Value,
    pub width: Width,
}

#[derive(Clone, Copy)]
struct Access {
    base: Value,
    guest: Value,
    offset: i32,
    width: Width,
}

type Accesses = FxHashMap<Inst, Access>;

pub fn refine(
    function: &mut Function,
    accesses: &[GuestAccess],
    stack: Stack,
    layout: &Layout,
    isa: &dyn TargetIsa,
) -> Option<()> {
    let loops = Loops::new(function, isa)?;
    let accesses = find_accesses(function, accesses);
    let last_valid = if stack == Stack::Private { layout.data.last } else { layout.stack.last };
    let valid = Range::new(Layout::ARGUMENTS.first.into(), last_valid.into());
    let ranges = Ranges::new(function, &loops, &accesses, valid);
    let insts: Vec<_> =
        function.layout.blocks().flat_map(|block| function.layout.block_insts(block)).collect();

    alignment::guard(function, &loops, &accesses, &insts);
    for &inst in &insts {
        match function.dfg.insts[inst].opcode() {
            Opcode::Trapnz if ranges.operands(inst)[0] == Range::exactly(0) => {
                function.layout.remove_inst(inst)
            }
            Opcode::Sdiv | Opcode::Srem => simplify_division(function, inst, &ranges),
            _ => {}
        }
    }
    for &inst in &insts {
        if let Some(&access) = accesses.get(&inst) {
            if stack == Stack::Shared {
                guard_stack_top(function, inst, access, ranges.operands(inst)[0], layout);
            }
            fold_constant_base(function, inst, access, &ranges);
        }
    }
    overflow::simplify(function, &loops, &accesses, &ranges, &insts, stack);
    Some(())
}

fn find_accesses(function: &Function, known: &[GuestAccess]) -> Accesses {
    let widths: FxHashMap<_, _> =
        known.iter().map(|access| (access.pointer, access.width)).collect();
    let access = |inst: Inst| {
        let (InstructionData::Load { arg: pointer, offset, .. }
        | InstructionData::Store { args: [_, pointer], offset, .. }) = function.dfg.insts[inst]
        else {
            return None;
        };
        let width = *widths.get(&pointer)?;
        let InstructionData::Binary { args: [base, wide], .. } =
            definition(&function.dfg, pointer)?
        else {
            return None;
        };
        let InstructionData::Unary { arg: guest, .. } = definition(&function.dfg, wide)? else {
            return None;
        };
        Some((inst, Access { base, guest, offset: offset.into(), width }))
    };
    function
        .layout
        .blocks()
        .flat_map(|block| function.layout.block_insts(block))
        .filter_map(access)
        .collect()
}

fn before(function: &mut Function, inst: Inst) -> FuncCursor<'_> {
    let mut cursor = FuncCursor::new(function).at_inst(inst);
    cursor.use_srcloc(inst);
    cursor
}

/// The stack ends three bytes short of a page boundary, which page protection cannot express.
fn guard_stack_top(
    function: &mut Function,
    inst: Inst,
    access: Access,
    range: Range,
    layout: &Layout,
) {
    let highest = i64::from(layout.stack.last) - i64::from(access.offset);
    let is_clear = range.high <= highest && (range.low >= 0 || access.offset >= 0);
    if access.width.size() < 4 && !is_clear {
        let mut cursor = before(function, inst);
        let is_past = cursor.ins().icmp_imm_u(IntCC::UnsignedGreaterThan, access.guest, highest);
        cursor.ins().trapnz(is_past, GIVE_UP);
    }
}

/// `label($t0)` needs no addition where `$t0` is not negative: the label becomes the displacement.
fn fold_constant_base(function: &mut Function, inst: Inst, access: Access, ranges: &Ranges) {
    let Some(sum) = function.dfg.value_def(access.guest).inst() else { return };
    let InstructionData::Binary { opcode: Opcode::Iadd | Opcode::SaddOverflow, args } =
        function.dfg.insts[sum]
    else {
        return;
    };
    for (index, label) in [(0, 1), (1, 0)] {
        let offset = constant(&function.dfg, args[label])
            .filter(|&label| label >= 0)
            .and_then(|label| label.checked_add(access.offset));
        if let Some(folded) = offset.filter(|_| ranges.operands(sum)[index].low >= 0) {
            let mut cursor = before(function, inst);
            let wide = cursor.ins().uextend(I64, args[index]);
            let folded_pointer = cursor.ins().iadd(access.base, wide);
            if let InstructionData::Load { arg: pointer, offset, .. }
            | InstructionData::Store { args: [_, pointer], offset, .. } =
                &mut function.dfg.insts[inst]
            {
                (*pointer, *offset) = (folded_pointer, folded.into());
            }
            return;
        }
    }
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

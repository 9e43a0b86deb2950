//! Fits guest address arithmetic to the host's addressing modes, and says what an access proves by working.
//!
//! `label + 4 * i` becomes one host operand, on the guess that `i` is not negative. Its parts are
//! zero-extended and added without wrapping, so a wrong guess lands in the guard above guest memory.

use super::ranges::{Range, Ranges};
use super::{GIVE_UP, before, constant, definition};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{
    DataFlowGraph, Function, Inst, InstBuilder, InstructionData, Opcode, Value,
};
use mipsjit_runtime::{Width, page};
use rustc_hash::FxHashMap;

/// A load or store of guest memory, known by its pointer: the base plus a zero-extended guest value.
pub struct GuestAccess {
    pub pointer: Value,
    pub width: Width,
}

#[derive(Clone, Copy)]
pub struct Access {
    base: Value,
    /// The address is `guest + offset`.
    pub guest: Value,
    pub offset: i32,
    pub width: Width,
    parts: Parts,
    /// Whether `parts` are used on a guess, rather than only where ranges allow.
    guesses: bool,
}

/// The same address as `pointer + (index << shift) + constant`.
#[derive(Clone, Copy)]
struct Parts {
    pointer: Option<Value>,
    index: Value,
    shift: u32,
    constant: i64,
}

pub type Accesses = FxHashMap<Inst, Access>;

pub fn find(function: &Function, insts: &[Inst], known: &[GuestAccess], guesses: bool) -> Accesses {
    let (dfg, widths) = (
        &function.dfg,
        known.iter().map(|access| (access.pointer, access.width)).collect::<FxHashMap<_, _>>(),
    );
    let access = |&inst: &Inst| {
        let (InstructionData::Load { arg: pointer, offset, .. }
        | InstructionData::Store { args: [_, pointer], offset, .. }) = dfg.insts[inst]
        else {
            return None;
        };
        let (width, offset) = (*widths.get(&pointer)?, i32::from(offset));
        let InstructionData::Binary { args: [base, wide], .. } = definition(dfg, pointer)? else {
            return None;
        };
        let InstructionData::Unary { arg: guest, .. } = definition(dfg, wide)? else { return None };
        let whole = Parts { pointer: None, index: guest, shift: 0, constant: offset.into() };
        let parts = Some(split(dfg, whole))
            .filter(|parts| page::DISPLACEMENTS.contains(&parts.constant))
            .unwrap_or(whole);
        Some((inst, Access { base, guest, offset, width, parts, guesses }))
    };
    insts.iter().filter_map(access).collect()
}

fn addends(dfg: &DataFlowGraph, value: Value) -> Option<[Value; 2]> {
    match definition(dfg, value)? {
        InstructionData::Binary { opcode: Opcode::Iadd | Opcode::SaddOverflow, args } => Some(args),
        _ => None,
    }
}

/// Takes off the constants that were added to a value, as long as `accept` does.
fn peel(dfg: &DataFlowGraph, mut value: Value, mut accept: impl FnMut(i64) -> bool) -> Value {
    while let Some([x, y]) = addends(dfg, value)
        && let Some((rest, added)) =
            constant(dfg, y).map(|y| (x, y)).or(constant(dfg, x).map(|x| (y, x)))
        && accept(added.into())
    {
        value = rest;
    }
    value
}

/// Takes off the doublings of a value that an addressing mode can do.
fn unscale(dfg: &DataFlowGraph, mut value: Value) -> (Value, u32) {
    let mut shift = 0;
    loop {
        let factor = |by| {
            constant(dfg, by).filter(|&by| by > 1 && by.count_ones() == 1).map(i32::trailing_zeros)
        };
        let step = match definition(dfg, value) {
            Some(InstructionData::Binary { opcode, args: [x, y] }) => match opcode {
                Opcode::Ishl => constant(dfg, y).map(|by| (x, by as u32 % 32)),
                Opcode::Imul => factor(y).map(|by| (x, by)).or(factor(x).map(|by| (y, by))),
                Opcode::Iadd | Opcode::SaddOverflow if x == y => Some((x, 1)),
                _ => None,
            },
            _ => None,
        };
        match step.filter(|&(_, by)| shift + by <= page::MAX_INDEX_SHIFT) {
            Some((inner, by)) => (value, shift) = (inner, shift + by),
            None => return (value, shift),
        }
    }
}

fn split(dfg: &DataFlowGraph, whole: Parts) -> Parts {
    let mut constant = whole.constant;
    let mut take = |added| {
        constant += added;
        true
    };
    let rest = peel(dfg, whole.index, &mut take);
    let is_scaled = |value| unscale(dfg, peel(dfg, value, |_| true)).1 > 0;
    let (pointer, scaled) = match addends(dfg, rest) {
        Some([x, y]) if x != y && is_scaled(y) => {
            (Some(peel(dfg, x, &mut take)), peel(dfg, y, &mut take))
        }
        Some([x, y]) if x != y && is_scaled(x) => {
            (Some(peel(dfg, y, &mut take)), peel(dfg, x, &mut take))
        }
        _ => (None, rest),
    };
    let (index, shift) = unscale(dfg, scaled);
    // `a[i + 1]` is often reached with `i` at -1, but `a[i - 1]` with a negative `i` is not.
    let index = peel(dfg, index, |added| added < 0 && take(added << shift));
    Parts { pointer, index, shift, constant }
}

impl Access {
    /// Bounds that hold of some values if the access works, given the addresses at which one can.
    pub fn implications(&self, valid: Range) -> impl Iterator<Item = (Value, Range)> {
        let Parts { pointer, index, shift, constant } = self.parts;
        let most = valid.high - constant;
        let least = if pointer.is_none() { (valid.low - constant).max(0) } else { 0 };
        let parts = [
            pointer.map(|pointer| (pointer, Range::new(0, most))),
            Some((index, Range::new(least >> shift, most >> shift))),
        ];
        let whole = (self.guest, valid.minus(Range::exactly(self.offset.into())));
        let guessed = parts.into_iter().flatten().filter(|_| self.guesses);
        guessed.chain([whole]).filter(|(_, range)| range.fits() && range.low <= range.high)
    }

    /// What ranges must be recorded at the access.
    pub fn inputs(&self) -> [Value; 2] {
        [self.parts.index, self.parts.pointer.unwrap_or(self.parts.index)]
    }
}

/// Rewrites an access in its parts. With `stack_top`, also guards the three bytes between the end of the
/// stack and the end of its page, which page protection cannot tell apart.
pub fn rewrite(
    function: &mut Function,
    inst: Inst,
    access: Access,
    ranges: &Ranges,
    stack_top: Option<u32>,
) {
    let ([index_range, pointer_range], parts) = (ranges.operands(inst), access.parts);
    let is_natural = index_range.low >= 0 && pointer_range.low >= 0;
    let parts = match access.guesses
        || is_natural && index_range.high << parts.shift <= i32::MAX.into()
    {
        true => parts,
        false => {
            Parts { pointer: None, index: access.guest, shift: 0, constant: access.offset.into() }
        }
    };
    let mut cursor = before(function, inst);
    if let Some(top) = stack_top.filter(|_| access.width.size() < 4).map(i64::from) {
        let Parts { shift, constant, .. } = access.parts;
        let highest = access.parts.pointer.map_or(0, |_| pointer_range.high)
            + (index_range.high << shift)
            + constant;
        if !is_natural || highest > top {
            let (value, most) = match parts.pointer {
                None if parts.constant <= top => {
                    (parts.index, (top - parts.constant) >> parts.shift)
                }
                _ => (access.guest, top - i64::from(access.offset)),
            };
            let is_past = cursor.ins().icmp_imm_u(IntCC::UnsignedGreaterThan, value, most);
            cursor.ins().trapnz(is_past, GIVE_UP);
        }
    }
    let mut host = access.base;
    for (value, shift) in
        parts.pointer.map(|pointer| (pointer, 0)).into_iter().chain([(parts.index, parts.shift)])
    {
        let wide = cursor.ins().uextend(I64, value);
        let scaled =
            if shift == 0 { wide } else { cursor.ins().ishl_imm_u(wide, i64::from(shift)) };
        host = cursor.ins().iadd(host, scaled);
    }
    if let InstructionData::Load { arg: pointer, offset, .. }
    | InstructionData::Store { args: [_, pointer], offset, .. } = &mut function.dfg.insts[inst]
    {
        (*pointer, *offset) = (host, (parts.constant as i32).into());
    }
}

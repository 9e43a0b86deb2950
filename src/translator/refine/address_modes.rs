//! Fits guest address arithmetic to the host's addressing modes.
//!
//! ```text
//! load base + zext(label + (i << 2))    =>    load base + (zext(i) << 2) + label
//! ```
//!
//! The host then scales and adds as part of the access. This speculates that `i` is not negative. If it
//! is, the parts, which are zero-extended and added without wrapping, come to 4 GiB or more, and so land
//! in the guard region above guest memory. A sum below that is the guest's own address.

use super::accesses::Parts;
use super::body::Body;
use crate::translator::clif::{before, binary, constant};
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{DataFlowGraph, InstBuilder, InstructionData, Opcode, Value};
use mipsjit_runtime::page;

pub fn run(body: &mut Body) {
    for access in &mut body.accesses {
        let parts = split(&body.function.dfg, access.guest, access.offset);
        if body.caution.allows_negative_index(access.pc)
            || !page::DISPLACEMENTS.contains(&parts.constant)
        {
            continue;
        }
        access.parts = parts;
        let mut cursor = before(&mut body.function, access.inst);
        let mut host = access.base;
        if let Some(pointer) = parts.pointer {
            let wide = cursor.ins().uextend(I64, pointer);
            host = cursor.ins().iadd(host, wide);
        }
        let mut index = cursor.ins().uextend(I64, parts.index);
        if parts.shift > 0 {
            index = cursor.ins().ishl_imm_u(index, i64::from(parts.shift));
        }
        host = cursor.ins().iadd(host, index);
        if let InstructionData::Load { arg: pointer, offset, .. }
        | InstructionData::Store { args: [_, pointer], offset, .. } =
            &mut body.function.dfg.insts[access.inst]
        {
            *pointer = host;
            *offset = (parts.constant as i32).into();
        }
    }
}

/// The parts add up to `guest + offset`, modulo 2³².
fn split(dfg: &DataFlowGraph, guest: Value, offset: i32) -> Parts {
    let mut constant = i64::from(offset);
    let mut strip = |value| {
        let (rest, added) = without_constants(dfg, value, |_| true);
        constant += added;
        rest
    };
    let sum = strip(guest);
    let is_scaled = |value| unscale(dfg, without_constants(dfg, value, |_| true).0).1 > 0;
    let (pointer, scaled) = match addends(dfg, sum) {
        Some((x, y)) if x != y && is_scaled(y) => (Some(strip(x)), strip(y)),
        Some((x, y)) if x != y && is_scaled(x) => (Some(strip(y)), strip(x)),
        _ => (None, sum),
    };
    let (index, shift) = unscale(dfg, scaled);
    // `a[i + 1]` is often reached with `i` at -1, but `a[i - 1]` with a negative `i` is not.
    let (index, added) = without_constants(dfg, index, |added| added < 0);
    Parts { pointer, index, shift, constant: constant + (added << shift) }
}

fn addends(dfg: &DataFlowGraph, value: Value) -> Option<(Value, Value)> {
    match binary(dfg, value)? {
        (Opcode::Iadd | Opcode::SaddOverflow, x, y) => Some((x, y)),
        _ => None,
    }
}

/// Takes off the constants that were added to a value, as long as they pass the test, and gives their sum.
fn without_constants(
    dfg: &DataFlowGraph,
    mut value: Value,
    accept: fn(i32) -> bool,
) -> (Value, i64) {
    let mut sum = 0;
    while let Some((x, y)) = addends(dfg, value) {
        let (rest, added) = match (constant(dfg, x), constant(dfg, y)) {
            (_, Some(added)) if accept(added) => (x, added),
            (Some(added), None) if accept(added) => (y, added),
            _ => break,
        };
        value = rest;
        sum += i64::from(added);
    }
    (value, sum)
}

/// Takes off the doublings of a value that an addressing mode can do, and gives their number.
fn unscale(dfg: &DataFlowGraph, mut value: Value) -> (Value, u32) {
    let mut shift = 0;
    while let Some((inner, by)) = as_shift(dfg, value)
        && shift + by <= page::MAX_INDEX_SHIFT
    {
        value = inner;
        shift += by;
    }
    (value, shift)
}

/// Students scale by shifting, by multiplying, and by adding a value to itself.
fn as_shift(dfg: &DataFlowGraph, value: Value) -> Option<(Value, u32)> {
    let exponent = |factor| match constant(dfg, factor)? {
        factor @ 2.. if factor.count_ones() == 1 => Some(factor.trailing_zeros()),
        _ => None,
    };
    match binary(dfg, value)? {
        (Opcode::Ishl, x, y) => Some((x, constant(dfg, y)? as u32 % 32)),
        (Opcode::Imul, x, y) if let Some(by) = exponent(y) => Some((x, by)),
        (Opcode::Imul, x, y) => Some((y, exponent(x)?)),
        (Opcode::Iadd | Opcode::SaddOverflow, x, y) if x == y => Some((x, 1)),
        _ => None,
    }
}

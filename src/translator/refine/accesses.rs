//! The loads and stores of guest memory in a function, and what each proves by working.

use super::intervals::Range;
use crate::translator::clif::{all_insts, binary, definition};
use crate::translator::lower::fast::GuestAccess;
use cranelift_codegen::ir::{Function, Inst, InstructionData, Value};
use mipsjit_runtime::{Region, Width};
use rustc_hash::FxHashMap;

/// In the order of the function's layout.
pub type Accesses = Vec<Access>;

pub struct Access {
    pub inst: Inst,
    pub pc: u32,
    pub width: Width,
    pub base: Value,
    /// The guest's address is `guest + offset`.
    pub guest: Value,
    pub offset: i32,
    /// How the host works it out.
    pub parts: Parts,
    pub alignment_check: Option<Inst>,
}

/// An address as `pointer + (index << shift) + constant`, from zero-extended parts and without wrapping.
#[derive(Clone, Copy)]
pub struct Parts {
    pub pointer: Option<Value>,
    pub index: Value,
    pub shift: u32,
    pub constant: i64,
}

pub fn find(function: &Function, lowered: &[GuestAccess]) -> Accesses {
    let dfg = &function.dfg;
    let by_pointer: FxHashMap<_, _> =
        lowered.iter().map(|access| (access.pointer, access)).collect();
    let access = |inst: Inst| {
        let (InstructionData::Load { arg: pointer, offset, .. }
        | InstructionData::Store { args: [_, pointer], offset, .. }) = dfg.insts[inst]
        else {
            return None;
        };
        let &&GuestAccess { pc, width, alignment_check, .. } = by_pointer.get(&pointer)?;
        let (_, base, wide) = binary(dfg, pointer)?;
        let InstructionData::Unary { arg: guest, .. } = definition(dfg, wide)? else { return None };
        let offset = i32::from(offset);
        let parts = Parts { pointer: None, index: guest, shift: 0, constant: offset.into() };
        Some(Access { inst, pc, width, base, guest, offset, parts, alignment_check })
    };
    all_insts(function).into_iter().filter_map(access).collect()
}

impl Access {
    /// Bounds that hold of some values if the access works, given the addresses at which one can.
    ///
    /// No part is negative once zero-extended, so none can be larger than their sum. If that bound fits
    /// a signed word, the part was not negative before either.
    pub fn implications(&self, open: Region) -> impl Iterator<Item = (Value, Range)> {
        let open = Range::new(open.first.into(), open.last.into());
        let Parts { pointer, index, shift, constant } = self.parts;
        let most = open.high - constant;
        let least = if pointer.is_none() { (open.low - constant).max(0) } else { 0 };
        let bounds = [
            pointer.map(|pointer| (pointer, Range::new(0, most))),
            Some((index, Range::new(least >> shift, most >> shift))),
            Some((self.guest, open.minus(Range::exactly(self.offset.into())))),
        ];
        bounds.into_iter().flatten().filter(|(_, range)| range.fits() && range.low <= range.high)
    }
}

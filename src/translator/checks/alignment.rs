//! Guards the alignment of each access once, at the value that decides it.
//!
//! `base + 4 * i` is aligned if `base` is, and a pointer that only ever moves by 4 if its first value was.

use super::Loops;
use super::{Accesses, GIVE_UP, before, constant};
use cranelift_codegen::ir::{
    Function, Inst, InstBuilder, InstructionData, Opcode, Value, ValueDef,
};
use rustc_hash::FxHashMap;

const MAX_DEPTH: usize = 64;

/// A value equals `root + rest` in its low bits. Without a root they are known.
#[derive(Clone, Copy, PartialEq)]
struct LowBits {
    root: Option<Value>,
    rest: u32,
}

pub fn guard(function: &mut Function, loops: &Loops, accesses: &Accesses, insts: &[Inst]) {
    let mut known = FxHashMap::default();
    for (inst, access) in insts.iter().filter_map(|inst| Some((*inst, accesses.get(inst)?))) {
        let size = access.width.size();
        let LowBits { root, rest } =
            Finder { function, loops, known: &mut known }.low_bits(access.guest, size, MAX_DEPTH);
        let rest = rest.wrapping_add_signed(access.offset) % size;
        if root.is_none() && rest == 0 {
            continue;
        }
        let (root, rest) =
            root.map_or((access.guest, access.offset as u32 % size), |root| (root, rest));
        let place = loops.hoist(function, inst, &[root]);
        let mut cursor = before(function, place);
        let address = if rest == 0 { root } else { cursor.ins().iadd_imm_u(root, i64::from(rest)) };
        let misalignment = cursor.ins().band_imm_u(address, i64::from(size - 1));
        cursor.ins().trapnz(misalignment, GIVE_UP);
    }
}

struct Finder<'a> {
    function: &'a Function,
    loops: &'a Loops,
    known: &'a mut FxHashMap<(Value, u32), LowBits>,
}

impl Finder<'_> {
    /// Describes a value modulo a power of two.
    fn low_bits(&mut self, value: Value, modulus: u32, depth: usize) -> LowBits {
        let itself = LowBits { root: Some(value), rest: 0 };
        if modulus <= 1 {
            return LowBits { root: None, rest: 0 };
        } else if let Some(&known) = self.known.get(&(value, modulus)) {
            // A root that was still being looked into then may have been traced further since.
            let Some(root) = known.root.filter(|&root| root != value && depth > 0) else {
                return known;
            };
            let further = self.low_bits(root, modulus, depth - 1);
            return LowBits { root: further.root, rest: (further.rest + known.rest) % modulus };
        } else if depth == 0 {
            return itself;
        }
        let found = match self.function.dfg.value_def(value) {
            ValueDef::Result(inst, _) => self.of_result(value, inst, modulus, depth - 1),
            ValueDef::Param(block, index) => {
                // Every cycle passes through a parameter, and ends here.
                self.known.insert((value, modulus), itself);
                let arguments = self.loops.arguments(self.function, block, index);
                let mut sources = arguments
                    .into_iter()
                    .map(|argument| self.low_bits(argument, modulus, depth - 1))
                    .filter(|&bits| bits != itself);
                sources.next().filter(|&first| {
                    first.root != Some(value) && sources.all(|other| other == first)
                })
            }
            ValueDef::Union(..) => None,
        };
        let found = found.map_or(itself, |bits| LowBits { rest: bits.rest % modulus, ..bits });
        self.known.insert((value, modulus), found);
        found
    }

    fn of_result(
        &mut self,
        value: Value,
        inst: Inst,
        modulus: u32,
        depth: usize,
    ) -> Option<LowBits> {
        let dfg = &self.function.dfg;
        let fixed = |rest| Some(LowBits { root: None, rest });
        if let Some(known) = constant(dfg, value) {
            return fixed(known as u32);
        }
        let InstructionData::Binary { opcode, args: [x, y] } = dfg.insts[inst] else { return None };
        let mut scaled = |x, shift: u32| {
            let bits = self.low_bits(x, modulus >> shift, depth);
            bits.root.is_none().then_some(LowBits { root: None, rest: bits.rest << shift })
        };
        match opcode {
            Opcode::Ishl => return scaled(x, constant(dfg, y)? as u32 % 32),
            Opcode::Iadd | Opcode::SaddOverflow if x == y => return scaled(x, 1),
            Opcode::Iadd
            | Opcode::SaddOverflow
            | Opcode::Isub
            | Opcode::SsubOverflow
            | Opcode::Imul
            | Opcode::Band => {}
            _ => return None,
        }
        let (a, b) = (self.low_bits(x, modulus, depth), self.low_bits(y, modulus, depth));
        match (opcode, a.root, b.root) {
            (Opcode::Imul | Opcode::Band, ..) => fixed(0).filter(|zero| *zero == a || *zero == b),
            (Opcode::Isub | Opcode::SsubOverflow, root, None) => {
                Some(LowBits { root, rest: a.rest.wrapping_sub(b.rest) })
            }
            (Opcode::Iadd | Opcode::SaddOverflow, root, None)
            | (Opcode::Iadd | Opcode::SaddOverflow, None, root) => {
                Some(LowBits { root, rest: a.rest + b.rest })
            }
            _ => None,
        }
    }
}

//! Checks the alignment of each access once, at the value that decides it.
//!
//! ```text
//! loop(p):                           trap if start & 3
//!   trap if p & 3              =>    loop(p):
//!   load p                             load p
//!   jump loop(p + 4)                   jump loop(p + 4)
//! ```
//!
//! `base + 4 * i` is aligned if `base` is, and a pointer that only ever moves by 4 if its first value was.
//! The low bits of a sum or a product depend only on the low bits of its operands, so wrapping changes nothing.

use super::body::Body;
use super::loops::Loops;
use crate::native::Reason;
use crate::translator::clif::{before_for, binary, constant, trap_code};
use cranelift_codegen::ir::{Block, Function, InstBuilder, Opcode, Value, ValueDef};
use rustc_hash::FxHashMap;

const MAX_DEPTH: usize = 64;

pub fn run(body: &mut Body) {
    let Body { function, loops, accesses, .. } = body;
    let mut known = FxHashMap::default();
    for access in accesses {
        let Some(check) = access.alignment_check else { continue };
        let size = access.width.size();
        let bits =
            Finder { function, loops, known: &mut known }.low_bits(access.guest, size, MAX_DEPTH);
        let rest = bits.rest.wrapping_add_signed(access.offset) % size;
        match bits.root {
            None if rest == 0 => {}
            // It is sure to be misaligned.
            None => continue,
            Some(root) => {
                let place = loops.hoist(function, check, &[root]);
                let mut cursor = before_for(function, place, check);
                let address = cursor.ins().iadd_imm_u(root, i64::from(rest));
                let misalignment = cursor.ins().band_imm_u(address, i64::from(size - 1));
                cursor.ins().trapnz(misalignment, trap_code(Reason::Alignment));
            }
        }
        function.layout.remove_inst(check);
    }
}

/// A value equals `root + rest` in its low bits. Without a root they are known.
#[derive(Clone, Copy, PartialEq)]
struct LowBits {
    root: Option<Value>,
    rest: u32,
}

impl LowBits {
    const fn fixed(rest: u32) -> Self {
        Self { root: None, rest }
    }

    fn of(value: Value) -> Self {
        Self { root: Some(value), rest: 0 }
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
        if modulus <= 1 {
            return LowBits::fixed(0);
        }
        if let Some(&known) = self.known.get(&(value, modulus)) {
            // A root that was still being looked into then may have been traced further since.
            let Some(root) = known.root.filter(|&root| root != value && depth > 0) else {
                return known;
            };
            let further = self.low_bits(root, modulus, depth - 1);
            return LowBits { root: further.root, rest: (further.rest + known.rest) % modulus };
        }
        if depth == 0 {
            return LowBits::of(value);
        }
        let found = match self.function.dfg.value_def(value) {
            ValueDef::Result(..) => self.of_result(value, modulus, depth - 1),
            ValueDef::Param(block, index) => self.of_parameter(block, index, modulus, depth - 1),
            ValueDef::Union(..) => None,
        };
        let mut found = found.unwrap_or(LowBits::of(value));
        found.rest %= modulus;
        self.known.insert((value, modulus), found);
        found
    }

    /// A parameter has the low bits of all its arguments, if those agree or are its own.
    fn of_parameter(
        &mut self,
        block: Block,
        index: usize,
        modulus: u32,
        depth: usize,
    ) -> Option<LowBits> {
        let parameter = self.function.dfg.block_params(block)[index];
        // Every cycle passes through a parameter, and ends here.
        self.known.insert((parameter, modulus), LowBits::of(parameter));
        let mut agreed = None;
        for argument in self.loops.arguments(self.function, block, index) {
            let bits = self.low_bits(argument, modulus, depth);
            if bits == LowBits::of(parameter) {
                continue;
            }
            if bits.root == Some(parameter) || *agreed.get_or_insert(bits) != bits {
                return None;
            }
        }
        agreed
    }

    fn of_result(&mut self, value: Value, modulus: u32, depth: usize) -> Option<LowBits> {
        use Opcode::{Band, Iadd, Imul, Ishl, Isub, SaddOverflow, SsubOverflow};
        let dfg = &self.function.dfg;
        if let Some(known) = constant(dfg, value) {
            return Some(LowBits::fixed(known as u32));
        }
        let (opcode, x, y) = binary(dfg, value)?;
        match opcode {
            Ishl => return self.shifted(x, constant(dfg, y)? as u32 % 32, modulus, depth),
            Iadd | SaddOverflow if x == y => return self.shifted(x, 1, modulus, depth),
            Iadd | SaddOverflow | Isub | SsubOverflow | Imul | Band => {}
            _ => return None,
        }
        let a = self.low_bits(x, modulus, depth);
        let b = self.low_bits(y, modulus, depth);
        let zero = LowBits::fixed(0);
        match (opcode, a.root, b.root) {
            (Imul | Band, ..) if a == zero || b == zero => Some(zero),
            (Isub | SsubOverflow, root, None) => {
                Some(LowBits { root, rest: a.rest.wrapping_sub(b.rest) })
            }
            (Iadd | SaddOverflow, root, None) | (Iadd | SaddOverflow, None, root) => {
                Some(LowBits { root, rest: a.rest + b.rest })
            }
            _ => None,
        }
    }

    fn shifted(&mut self, value: Value, shift: u32, modulus: u32, depth: usize) -> Option<LowBits> {
        let bits = self.low_bits(value, modulus >> shift, depth);
        bits.root.is_none().then(|| LowBits::fixed(bits.rest << shift))
    }
}

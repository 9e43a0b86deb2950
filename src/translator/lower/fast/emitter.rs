//! The state of one function of fast code as it is built: its variables, its fuel and its guest accesses.

use crate::flow::{Address, Var};
use crate::native::{Reason, Request};
use crate::program::Program;
use crate::translator::Target;
use crate::translator::clif::trap_code;
use crate::translator::ir::Module;
use crate::translator::lower::host::{self, Imports};
use crate::translator::lower::operations::{Lower, type_of};
use crate::translator::protection::Protection;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{Inst, InstBuilder, Value};
use cranelift_frontend::{FunctionBuilder, Variable};
use mipsjit_runtime::{Access, Width};
use rustc_hash::FxHashMap;

/// What every function of one translation shares.
#[derive(Clone, Copy)]
pub struct Whole<'a> {
    pub program: &'a Program,
    pub request: &'a Request,
    pub module: &'a Module,
    pub protection: &'a Protection,
    pub target: &'a Target,
}

/// A load or store of guest memory.
pub struct GuestAccess {
    pub pc: u32,
    pub width: Width,
    /// What it is given: the base plus a zero-extended guest value.
    pub pointer: Value,
    /// The trap that checks its alignment, unless it is a byte.
    pub alignment_check: Option<Inst>,
}

pub struct Emitter<'a, 'f> {
    pub b: FunctionBuilder<'f>,
    pub whole: Whole<'a>,
    pub imports: Imports,
    /// The instruction being lowered.
    pub pc: u32,
    variables: FxHashMap<Var, Variable>,
    temporaries: [Option<Value>; Var::FIXED],
    /// In code that counts: the complement of the fuel, so that running out is a carry.
    pub spent: Option<Variable>,
    /// The steps of the current block, and of those before it, that `spent` does not show.
    pub owed: i32,
    /// The bytes printed since the output's limit was last compared with.
    pub unchecked_output: usize,
    /// The mailbox's cursor is behind.
    pub has_hidden_output: bool,
    pub accesses: Vec<GuestAccess>,
}

impl<'a, 'f> Emitter<'a, 'f> {
    pub fn new(mut b: FunctionBuilder<'f>, whole: Whole<'a>) -> Self {
        Self {
            spent: whole.request.observed.steps.then(|| b.declare_var(I64)),
            b,
            whole,
            imports: Imports::default(),
            pc: 0,
            variables: FxHashMap::default(),
            temporaries: [None; _],
            owed: 0,
            unchecked_output: 0,
            has_hidden_output: false,
            accesses: Vec::new(),
        }
    }

    pub fn base(&mut self) -> Value {
        host::base(&mut self.b)
    }

    /// Pays for a block on entry to it. A negative cost is a refund.
    pub fn charge(&mut self, cost: i32, owed: i32) {
        self.owed = owed;
        let Some(spent) = self.spent else { return };
        if cost == 0 {
            return;
        }
        let before = self.b.use_var(spent);
        let amount = self.b.ins().iconst(I64, i64::from(cost));
        let after = match cost {
            1.. => self.b.ins().uadd_overflow_trap(before, amount, trap_code(Reason::Limit)),
            _ => self.b.ins().iadd(before, amount),
        };
        self.b.def_var(spent, after);
    }

    fn variable(&mut self, var: Var) -> Variable {
        *self.variables.entry(var).or_insert_with(|| self.b.declare_var(type_of(var)))
    }

    /// A region may end in the middle of its last word, which page protection cannot tell.
    fn check_ragged_ends(&mut self, guest: Value, offset: i32) {
        for &last in &self.whole.protection.ragged_ends {
            let past = last.wrapping_add(1);
            let distance =
                self.b.ins().iadd_imm_u(guest, i64::from((offset as u32).wrapping_sub(past)));
            let gap = i64::from(past.wrapping_neg() % 4);
            let is_in_gap = self.b.ins().icmp_imm_u(IntCC::UnsignedLessThan, distance, gap);
            self.guard(is_in_gap, Reason::BadAddress);
        }
    }
}

impl<'f> Lower<'f> for Emitter<'_, 'f> {
    fn builder(&mut self) -> &mut FunctionBuilder<'f> {
        &mut self.b
    }

    fn is_big_endian(&self) -> bool {
        self.whole.program.layout.big_endian
    }

    fn read(&mut self, var: Var) -> Value {
        if var.is_temporary() {
            return self.temporaries[var.index()].expect("written earlier in the block");
        }
        let variable = self.variable(var);
        self.b.use_var(variable)
    }

    fn write(&mut self, var: Var, value: Value) {
        if var.is_temporary() {
            self.temporaries[var.index()] = Some(value);
        } else {
            let variable = self.variable(var);
            self.b.def_var(variable, value);
        }
    }

    fn guard(&mut self, fails: Value, reason: Reason) {
        self.b.ins().trapnz(fails, trap_code(reason));
    }

    /// The host's page protection checks the range.
    fn locate(&mut self, address: Address, _: Access) -> (Value, i32) {
        let guest = self.operand(address.base, I32);
        let size = address.width.size();
        let mut alignment_check = None;
        if size > 1 {
            let low_bits = self.b.ins().iadd_imm_u(guest, i64::from(address.offset as u32 % size));
            let misalignment = self.b.ins().band_imm_u(low_bits, i64::from(size - 1));
            alignment_check = Some(self.b.ins().trapnz(misalignment, trap_code(Reason::Alignment)));
        }
        if size < 4 {
            self.check_ragged_ends(guest, address.offset);
        }
        let base = self.base();
        let wide = self.b.ins().uextend(I64, guest);
        let pointer = self.b.ins().iadd(base, wide);
        self.accesses.push(GuestAccess {
            pc: self.pc,
            width: address.width,
            pointer,
            alignment_check,
        });
        (pointer, address.offset)
    }
}

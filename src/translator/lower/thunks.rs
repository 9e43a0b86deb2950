//! The mailbox, calls to the host, and the small functions that fast code calls on its rare paths.
//!
//! Thunks preserve every host register, so a rare call costs the usual path nothing.

use super::TRUSTED;
use crate::native::code::Mailbox;
use crate::translator::Target;
use crate::translator::clif::GIVE_UP;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{
    AbiParam, Function, InstBuilder, MemFlagsData, Signature, Type, Value,
};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use mipsjit_runtime::page::MAILBOX_OFFSET;
use std::mem::offset_of;

/// For the output buffer.
pub(super) const UNALIGNED: MemFlagsData = MemFlagsData::new().with_notrap();

pub(super) fn load(b: &mut FunctionBuilder, base: Value, ty: Type, field: usize) -> Value {
    b.ins().load(ty, TRUSTED, base, MAILBOX_OFFSET + field as i32)
}

pub(super) fn store(b: &mut FunctionBuilder, base: Value, value: Value, field: usize) {
    b.ins().store(TRUSTED, value, base, MAILBOX_OFFSET + field as i32);
}

/// Calls the [`Helper`](crate::native::code::Helper) in a field of the mailbox.
pub(super) fn call_host(b: &mut FunctionBuilder, base: Value, helper: usize, target: &Target) {
    let stopped = call_field(b, base, helper, &[], I32, target);
    b.ins().trapnz(stopped, GIVE_UP);
}

/// Calls the host function in a field of the mailbox, with the mailbox and some words.
pub(super) fn call_field(
    b: &mut FunctionBuilder,
    base: Value,
    field: usize,
    words: &[Value],
    result: Type,
    target: &Target,
) -> Value {
    let (sp, limit) =
        (b.ins().get_stack_pointer(I64), load(b, base, I64, offset_of!(Mailbox, stack_limit)));
    let is_too_deep = b.ins().icmp(IntCC::UnsignedLessThan, sp, limit);
    b.ins().trapnz(is_too_deep, GIVE_UP);
    let (function, mailbox) =
        (load(b, base, I64, field), b.ins().iadd_imm_s(base, i64::from(MAILBOX_OFFSET)));
    call_pointer(b, function, &[&[mailbox], words].concat(), result, target)
}

/// Calls an `extern "C"` function.
pub(super) fn call_pointer(
    b: &mut FunctionBuilder,
    function: Value,
    arguments: &[Value],
    result: Type,
    target: &Target,
) -> Value {
    let signature = b.import_signature(Signature {
        params: arguments.iter().map(|&it| AbiParam::new(b.func.dfg.value_type(it))).collect(),
        returns: vec![AbiParam::new(result)],
        call_conv: target.for_fast().default_call_conv(),
    });
    let call = b.ins().call_indirect(signature, function, arguments);
    b.inst_results(call)[0]
}

/// Each takes the base first.
#[derive(Clone, Copy)]
pub enum Thunk {
    Spill,
    Syscall,
    /// Also takes the cursor and the number, and leaves the new cursor in the mailbox.
    PrintNumber,
}

impl Thunk {
    pub const ALL: [Self; 3] = [Self::Spill, Self::Syscall, Self::PrintNumber];

    pub(super) fn signature(self) -> Signature {
        let types: &[Type] = if let Self::PrintNumber = self { &[I64, I64, I32] } else { &[I64] };
        Signature {
            params: types.iter().copied().map(AbiParam::new).collect(),
            returns: Vec::new(),
            call_conv: CallConv::PreserveAll,
        }
    }

    pub fn build(self, target: &Target) -> Function {
        let mut function = Function::new();
        function.signature = self.signature();
        let mut context = FunctionBuilderContext::new();
        let mut b = FunctionBuilder::new(&mut function, &mut context);
        let start = b.create_block();
        b.append_block_params_for_function_params(start);
        b.switch_to_block(start);
        let arguments = b.block_params(start).to_vec();
        match self {
            Self::Spill => call_host(&mut b, arguments[0], offset_of!(Mailbox, spill), target),
            Self::Syscall => call_host(&mut b, arguments[0], offset_of!(Mailbox, syscall), target),
            Self::PrintNumber => {
                let cursor = print_number(&mut b, arguments[1], arguments[2]);
                store(&mut b, arguments[0], cursor, offset_of!(Mailbox, cursor));
            }
        }
        b.ins().return_(&[]);
        b.seal_all_blocks();
        b.finalize(target.for_fast().frontend_config());
        function
    }
}

const ASCII_ZEROS: i64 = 0x3030_3030_3030_3030;

/// Writes a number that is not zero, and gives the cursor after it.
fn print_number(b: &mut FunctionBuilder, cursor: Value, number: Value) -> Value {
    let minus = b.ins().iconst(I32, i64::from(b'-'));
    b.ins().istore8(UNALIGNED, minus, cursor, 0);
    let sign = b.ins().ushr_imm_u(number, 31);
    let sign = b.ins().uextend(I64, sign);
    let cursor = b.ins().iadd(cursor, sign);
    let magnitude = b.ins().iabs(number);
    let high = b.ins().udiv_imm_u(magnitude, 100_000_000);
    let low = b.ins().urem_imm_u(magnitude, 100_000_000);
    let low = eight_digits(b, low);

    let [long, short, done] = [(); 3].map(|()| b.create_block());
    let end = b.append_block_param(done, I64);
    b.ins().brif(high, long, &[], short, &[]);
    b.switch_to_block(short);
    let after = without_leading_zeros(b, cursor, low);
    b.ins().jump(done, &[after.into()]);
    b.switch_to_block(long);
    let high = b.ins().uextend(I64, high);
    let high = split_lanes(b, high, SPLITS[2]);
    let high = b.ins().ishl_imm_u(high, 48);
    let middle = without_leading_zeros(b, cursor, high);
    let text = b.ins().bor_imm_u(low, ASCII_ZEROS);
    b.ins().store(UNALIGNED, text, middle, 0);
    let after = b.ins().iadd_imm_u(middle, 8);
    b.ins().jump(done, &[after.into()]);
    b.switch_to_block(done);
    end
}

/// Divides every lane of a word at once, leaving the quotient in its low half and the remainder in its high half.
#[derive(Clone, Copy)]
struct Split {
    divisor: i64,
    /// Multiplying by this and shifting divides any value that a lane can hold.
    reciprocal: i64,
    shift: i64,
    quotients: i64,
    half: i64,
}

const SPLITS: [Split; 3] = [
    Split { divisor: 10_000, reciprocal: 109_951_163, shift: 40, quotients: 0x3fff, half: 32 },
    Split { divisor: 100, reciprocal: 10_486, shift: 20, quotients: 0x7f_0000_007f, half: 16 },
    Split { divisor: 10, reciprocal: 103, shift: 10, quotients: 0x000f_000f_000f_000f, half: 8 },
];

fn split_lanes(b: &mut FunctionBuilder, lanes: Value, split: Split) -> Value {
    let product = b.ins().imul_imm_u(lanes, split.reciprocal);
    let shifted = b.ins().ushr_imm_u(product, split.shift);
    let quotients = b.ins().band_imm_u(shifted, split.quotients);
    let whole = b.ins().imul_imm_u(quotients, split.divisor);
    let remainders = b.ins().isub(lanes, whole);
    let remainders = b.ins().ishl_imm_u(remainders, split.half);
    b.ins().bor(quotients, remainders)
}

/// One digit in each byte, the most significant in the lowest.
fn eight_digits(b: &mut FunctionBuilder, number: Value) -> Value {
    let wide = b.ins().uextend(I64, number);
    SPLITS.into_iter().fold(wide, |lanes, split| split_lanes(b, lanes, split))
}

fn without_leading_zeros(b: &mut FunctionBuilder, cursor: Value, digits: Value) -> Value {
    let zero_bits = b.ins().ctz(digits);
    let zero_bits = b.ins().band_imm_u(zero_bits, 0x38);
    let text = b.ins().bor_imm_u(digits, ASCII_ZEROS);
    let text = b.ins().ushr(text, zero_bits);
    b.ins().store(UNALIGNED, text, cursor, 0);
    let (zeros, end) = (b.ins().ushr_imm_u(zero_bits, 3), b.ins().iadd_imm_u(cursor, 8));
    b.ins().isub(end, zeros)
}

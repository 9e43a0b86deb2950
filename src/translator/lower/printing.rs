//! Writes output straight into the host's buffer.
//!
//! Each function takes the cursor and gives the one after what it wrote. It may scribble up to eight
//! bytes further, and never looks at the buffer's limit: the buffer has slack for that.

use super::host;
use super::operations::GUEST;
use crate::native::mailbox::{Mailbox, SMALL_NUMBERS};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{FuncRef, InstBuilder, MemFlagsData, Type, Value};
use cranelift_frontend::FunctionBuilder;
use std::mem::offset_of;

pub const LONGEST_NUMBER: usize = "-2147483648".len();

/// For the output buffer.
const UNALIGNED: MemFlagsData = MemFlagsData::new().with_notrap();

pub fn is_full(b: &mut FunctionBuilder, base: Value, cursor: Value) -> Value {
    let limit = host::load(b, base, I64, offset_of!(Mailbox, limit));
    b.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, cursor, limit)
}

pub fn character(b: &mut FunctionBuilder, cursor: Value, byte: Value) -> Value {
    b.ins().istore8(UNALIGNED, byte, cursor, 0);
    b.ins().iadd_imm_u(cursor, 1)
}

/// Writes all of a string but its NUL.
pub fn string(b: &mut FunctionBuilder, cursor: Value, text: &[u8]) -> Value {
    let text = &text[..text.len() - 1];
    for chunk in chunks(text) {
        let bytes = b.ins().iconst(chunk.ty, chunk.bits);
        b.ins().store(UNALIGNED, bytes, cursor, chunk.at);
    }
    b.ins().iadd_imm_u(cursor, text.len() as i64)
}

/// Whether the guest's memory at an address no longer holds this string and its NUL.
pub fn string_differs(b: &mut FunctionBuilder, base: Value, address: u32, text: &[u8]) -> Value {
    let mut differences = Vec::new();
    for chunk in chunks(text) {
        let mut found = b.ins().load(chunk.ty, GUEST, base, address as i32 + chunk.at);
        if chunk.len < chunk.ty.bytes() {
            found = b.ins().band_imm_u(found, (1 << (8 * chunk.len)) - 1);
        }
        differences.push(b.ins().icmp_imm_u(IntCC::NotEqual, found, chunk.bits));
    }
    let any = differences.into_iter().reduce(|any, next| b.ins().bor(any, next));
    any.expect("there is at least the NUL")
}

/// A piece of a string that one load or store covers.
struct Chunk {
    at: i32,
    len: u32,
    ty: Type,
    bits: i64,
}

fn chunks(text: &[u8]) -> impl Iterator<Item = Chunk> {
    (0..).step_by(8).zip(text.chunks(8)).map(|(at, bytes)| Chunk {
        at,
        len: bytes.len() as u32,
        ty: if bytes.len() <= 4 { I32 } else { I64 },
        bits: bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i64::from(byte)),
    })
}

/// A small number comes from the mailbox's table. Any other goes to the thunk for [`large_number`].
pub fn number(
    b: &mut FunctionBuilder,
    base: Value,
    cursor: Value,
    number: Value,
    thunk: FuncRef,
) -> Value {
    let [small, large, done] = [(); 3].map(|()| b.create_block());
    let end = b.append_block_param(done, I64);
    let is_small = b.ins().icmp_imm_u(IntCC::UnsignedLessThan, number, SMALL_NUMBERS as i64);
    b.ins().brif(is_small, small, &[], large, &[]);

    b.switch_to_block(small);
    b.seal_block(small);
    let index = b.ins().uextend(I64, number);
    let scaled = b.ins().ishl_imm_u(index, 2);
    let place = b.ins().iadd(base, scaled);
    let entry = host::load(b, place, I32, offset_of!(Mailbox, small_numbers));
    b.ins().store(UNALIGNED, entry, cursor, 0);
    let length = b.ins().ushr_imm_u(entry, 24);
    let length = b.ins().uextend(I64, length);
    let after = b.ins().iadd(cursor, length);
    b.ins().jump(done, &[after.into()]);

    b.switch_to_block(large);
    b.seal_block(large);
    b.set_cold_block(large);
    b.ins().call(thunk, &[cursor, number]);
    let after = host::load(b, base, I64, offset_of!(Mailbox, after_number));
    b.ins().jump(done, &[after.into()]);

    b.switch_to_block(done);
    b.seal_block(done);
    end
}

const ASCII_ZEROS: i64 = 0x3030_3030_3030_3030;

/// Writes a number that is not zero, and gives the cursor after it.
pub fn large_number(b: &mut FunctionBuilder, cursor: Value, number: Value) -> Value {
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
    let zeros = b.ins().ushr_imm_u(zero_bits, 3);
    let end = b.ins().iadd_imm_u(cursor, 8);
    b.ins().isub(end, zeros)
}

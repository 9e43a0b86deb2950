//! The Cranelift instructions for each action.

use crate::flow::{Action, Address, Extension, Operand, Var};
use crate::isa::operation::{Binary, FloatBinary, Precision, Unary};
use crate::native::Reason;
use crate::translator::clif::definition;
use cranelift_codegen::ir::condcodes::{CondCode, FloatCC, IntCC};
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::types::{F32, F64, I8, I16, I32, I64};
use cranelift_codegen::ir::{InstBuilder, InstructionData, MemFlagsData, Opcode, Type, Value};
use cranelift_frontend::FunctionBuilder;
use mipsjit_runtime::{Access, Reg, Width};

/// For guest memory. Cranelift neither drops such an access nor moves it.
pub const GUEST: MemFlagsData = MemFlagsData::new();

/// A temporary has the type of whatever was last written to it.
pub fn type_of(var: Var) -> Type {
    match var {
        Var::CURSOR => I64,
        _ if var.halves().is_some() => F64,
        _ if var.reg().is_some_and(Reg::is_float) => F32,
        _ => I32,
    }
}

fn float_type(precision: Precision) -> Type {
    if precision == Precision::Single { F32 } else { F64 }
}

fn integer_type(width: Width) -> Type {
    match width {
        Width::Byte => I8,
        Width::Half => I16,
        Width::Word => I32,
        Width::Double => I64,
    }
}

pub trait Lower<'f> {
    fn builder(&mut self) -> &mut FunctionBuilder<'f>;
    fn is_big_endian(&self) -> bool;
    fn read(&mut self, var: Var) -> Value;
    /// Unless the variable is a temporary, the value has its type.
    fn write(&mut self, var: Var, value: Value);
    /// Leaves this kind of code if the value is not zero.
    fn guard(&mut self, fails: Value, reason: Reason);
    /// Gives the host pointer and offset of a guest address, and sees to its checks.
    fn locate(&mut self, address: Address, access: Access) -> (Value, i32);

    fn action(&mut self, action: Action) {
        let (to, value) = match action {
            Action::Copy(to, Operand::Var(from)) => (to, self.read(from)),
            Action::Copy(to, constant) => (to, self.operand(constant, type_of(to))),
            Action::Unary(to, operation, a) => (to, self.unary(operation, a)),
            Action::Binary(to, operation, a, b) => (to, self.binary(operation, a, b)),
            Action::Checked(to, operation, a, b) => (to, self.checked(operation, a, b)),
            Action::Select(to, condition, then, otherwise) => {
                (to, self.select(condition, then, otherwise))
            }
            Action::Load(to, address, extension) => {
                (to, self.load(address, extension, type_of(to)))
            }
            Action::Store(address, value) => return self.store(address, value),
            Action::Guard(fails) => {
                let fails = self.condition(fails);
                return self.guard(fails, Reason::RareCase);
            }
        };
        self.assign(to, value);
    }

    fn assign(&mut self, to: Var, value: Value) {
        let value = if to.is_temporary() { value } else { self.convert(value, type_of(to)) };
        self.write(to, value);
    }

    fn operand(&mut self, operand: Operand, ty: Type) -> Value {
        match operand {
            Operand::Constant(bits) if ty == F32 => {
                self.builder().ins().f32const(Ieee32::with_bits(bits as u32))
            }
            Operand::Constant(bits) if ty == F64 => {
                self.builder().ins().f64const(Ieee64::with_bits(bits))
            }
            Operand::Constant(bits) => self.builder().ins().iconst(ty, bits as i64),
            Operand::Var(var) => {
                let value = self.read(var);
                self.convert(value, ty)
            }
        }
    }

    /// The same bits as another type. A comparison's result is an `I8`.
    fn convert(&mut self, value: Value, to: Type) -> Value {
        let b = self.builder();
        let from = b.func.dfg.value_type(value);
        if from == to {
            return value;
        }
        if from == I8 {
            let word = b.ins().uextend(I32, value);
            return self.convert(word, to);
        }
        match definition(&b.func.dfg, value) {
            Some(InstructionData::LoadNoOffset { opcode: Opcode::Bitcast, arg, .. }) => arg,
            _ => b.ins().bitcast(to, MemFlagsData::new(), value),
        }
    }

    /// A value that is not zero exactly when the operand is not.
    fn condition(&mut self, operand: Operand) -> Value {
        let Operand::Var(var) = operand else { return self.operand(operand, I32) };
        let value = self.read(var);
        comparison_behind(self.builder(), value).unwrap_or(value)
    }

    fn select(&mut self, condition: Operand, then: Operand, otherwise: Operand) -> Value {
        let condition = self.condition(condition);
        let ty = then.var().or(otherwise.var()).map_or(I32, type_of);
        let then = self.operand(then, ty);
        let otherwise = self.operand(otherwise, ty);
        self.builder().ins().select(condition, then, otherwise)
    }

    fn unary(&mut self, operation: Unary, a: Operand) -> Value {
        let ty = match operation {
            Unary::ExtendByte | Unary::ExtendHalf | Unary::LeadingZeros | Unary::FromWord(_) => I32,
            Unary::LowWord | Unary::HighWord => I64,
            Unary::Convert(to) => float_type(to.other()),
            Unary::Negate(of) | Unary::Absolute(of) | Unary::SquareRoot(of) | Unary::ToWord(of) => {
                float_type(of)
            }
        };
        let a = self.operand(a, ty);
        let b = self.builder();
        match operation {
            Unary::ExtendByte | Unary::ExtendHalf => {
                let narrow =
                    b.ins().ireduce(if operation == Unary::ExtendByte { I8 } else { I16 }, a);
                b.ins().sextend(I32, narrow)
            }
            Unary::LeadingZeros => b.ins().clz(a),
            Unary::LowWord => b.ins().ireduce(I32, a),
            Unary::HighWord => {
                let high = b.ins().ushr_imm_u(a, 32);
                b.ins().ireduce(I32, high)
            }
            Unary::Negate(_) => b.ins().fneg(a),
            Unary::Absolute(_) => b.ins().fabs(a),
            Unary::FromWord(to) => b.ins().fcvt_from_sint(float_type(to), a),
            Unary::ToWord(_) => b.ins().fcvt_to_sint_sat(I32, a),
            Unary::SquareRoot(_) => canonical(b, |b| b.ins().sqrt(a)),
            Unary::Convert(Precision::Double) => canonical(b, |b| b.ins().fpromote(F64, a)),
            Unary::Convert(Precision::Single) => canonical(b, |b| b.ins().fdemote(F32, a)),
        }
    }

    fn checked(&mut self, operation: Binary, left: Operand, right: Operand) -> Value {
        let x = self.operand(left, I32);
        let y = self.operand(right, I32);
        self.checked_by_flag(operation, x, y)
    }

    fn checked_by_flag(&mut self, operation: Binary, x: Value, y: Value) -> Value {
        let ins = self.builder().ins();
        let (result, overflows) = if operation == Binary::Add {
            ins.sadd_overflow(x, y)
        } else {
            ins.ssub_overflow(x, y)
        };
        self.guard(overflows, Reason::Overflow);
        result
    }

    fn binary(&mut self, operation: Binary, left: Operand, right: Operand) -> Value {
        let ty =
            if let Binary::Float(_, precision) = operation { float_type(precision) } else { I32 };
        let x = self.operand(left, ty);
        let y = self.operand(right, ty);
        let b = self.builder();
        // `slt` and then `bne` or `beq` with `$zero` is one comparison.
        if right == Operand::Constant(0)
            && let Some(comparison) = comparison_behind(b, x)
        {
            match operation {
                Binary::NotEqual => return comparison,
                Binary::Equal if let Some(opposite) = opposite(b, comparison) => return opposite,
                _ => {}
            }
        }
        match operation {
            Binary::Add => b.ins().iadd(x, y),
            Binary::Sub => b.ins().isub(x, y),
            Binary::Mul => b.ins().imul(x, y),
            Binary::MulHigh => b.ins().smulhi(x, y),
            Binary::MulHighUnsigned => b.ins().umulhi(x, y),
            Binary::Div => b.ins().sdiv(x, y),
            Binary::DivUnsigned => b.ins().udiv(x, y),
            Binary::Rem => b.ins().srem(x, y),
            Binary::RemUnsigned => b.ins().urem(x, y),
            Binary::And => b.ins().band(x, y),
            Binary::Or => b.ins().bor(x, y),
            Binary::Xor => b.ins().bxor(x, y),
            Binary::ShiftLeft => b.ins().ishl(x, y),
            Binary::ShiftRight => b.ins().ushr(x, y),
            Binary::ShiftRightSigned => b.ins().sshr(x, y),
            Binary::Equal => b.ins().icmp(IntCC::Equal, x, y),
            Binary::NotEqual => b.ins().icmp(IntCC::NotEqual, x, y),
            Binary::Less => b.ins().icmp(IntCC::SignedLessThan, x, y),
            Binary::LessUnsigned => b.ins().icmp(IntCC::UnsignedLessThan, x, y),
            Binary::AtLeast => b.ins().icmp(IntCC::SignedGreaterThanOrEqual, x, y),
            Binary::AtLeastUnsigned => b.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, x, y),
            Binary::AddOverflows => b.ins().sadd_overflow(x, y).1,
            Binary::SubOverflows => b.ins().ssub_overflow(x, y).1,
            Binary::DivOverflows => {
                let is_lowest = b.ins().icmp_imm_s(IntCC::Equal, x, i64::from(i32::MIN));
                let is_minus_one = b.ins().icmp_imm_s(IntCC::Equal, y, -1);
                b.ins().band(is_lowest, is_minus_one)
            }
            Binary::Pair => {
                let low = b.ins().uextend(I64, x);
                let high = b.ins().uextend(I64, y);
                let high = b.ins().ishl_imm_u(high, 32);
                let bits = b.ins().bor(low, high);
                self.convert(bits, F64)
            }
            Binary::Float(operation, _) => float_binary(b, operation, x, y),
        }
    }

    /// `wanted` lets a float go straight to a float register of the host.
    fn load(&mut self, address: Address, extension: Extension, wanted: Type) -> Value {
        let (pointer, offset) = self.locate(address, Access::Load);
        let is_swapped = self.is_big_endian() && address.width != Width::Byte;
        let b = self.builder();
        if is_swapped {
            let swapped = b.ins().load(integer_type(address.width), GUEST, pointer, offset);
            let value = b.ins().bswap(swapped);
            return match (address.width, extension) {
                (Width::Half, Extension::Zero) => b.ins().uextend(I32, value),
                (Width::Half, Extension::Sign) => b.ins().sextend(I32, value),
                _ => value,
            };
        }
        match (address.width, extension) {
            (Width::Byte, Extension::Zero) => b.ins().uload8(I32, GUEST, pointer, offset),
            (Width::Byte, Extension::Sign) => b.ins().sload8(I32, GUEST, pointer, offset),
            (Width::Half, Extension::Zero) => b.ins().uload16(I32, GUEST, pointer, offset),
            (Width::Half, Extension::Sign) => b.ins().sload16(I32, GUEST, pointer, offset),
            (Width::Word, _) => b.ins().load(wanted, GUEST, pointer, offset),
            (Width::Double, _) => b.ins().load(F64, GUEST, pointer, offset),
        }
    }

    fn store(&mut self, address: Address, source: Operand) {
        let ty = integer_type(address.width);
        let is_swapped = self.is_big_endian() && ty != I8;
        let mut value = match source.var().map(type_of) {
            Some(float) if float.is_float() && float.bytes() == ty.bytes() && !is_swapped => {
                self.operand(source, float)
            }
            _ => self.operand(source, if ty == I64 { I64 } else { I32 }),
        };
        if ty.bytes() < 4 {
            value = self.builder().ins().ireduce(ty, value);
        }
        if is_swapped {
            value = self.builder().ins().bswap(value);
        }
        let (pointer, offset) = self.locate(address, Access::Store);
        self.builder().ins().store(GUEST, value, pointer, offset);
    }
}

fn float_binary(b: &mut FunctionBuilder, operation: FloatBinary, x: Value, y: Value) -> Value {
    match operation {
        FloatBinary::Equal => b.ins().fcmp(FloatCC::Equal, x, y),
        FloatBinary::Less => b.ins().fcmp(FloatCC::LessThan, x, y),
        FloatBinary::AtMost => b.ins().fcmp(FloatCC::LessThanOrEqual, x, y),
        FloatBinary::Add => canonical(b, |b| b.ins().fadd(x, y)),
        FloatBinary::Sub => canonical(b, |b| b.ins().fsub(x, y)),
        FloatBinary::Mul => canonical(b, |b| b.ins().fmul(x, y)),
        FloatBinary::Div => canonical(b, |b| b.ins().fdiv(x, y)),
    }
}

/// Does float arithmetic, and replaces whatever NaN the host makes with the guest's one NaN.
fn canonical(
    b: &mut FunctionBuilder,
    compute: impl FnOnce(&mut FunctionBuilder) -> Value,
) -> Value {
    let result = compute(b);
    let nan = match b.func.dfg.value_type(result) {
        F32 => b.ins().f32const(Ieee32::with_bits(Precision::Single.nan() as u32)),
        _ => b.ins().f64const(Ieee64::with_bits(Precision::Double.nan())),
    };
    let is_number = b.ins().fcmp(FloatCC::Ordered, result, result);
    b.ins().select(is_number, result, nan)
}

/// The comparison that a word of 0 or 1 was extended from.
fn comparison_behind(b: &FunctionBuilder, word: Value) -> Option<Value> {
    match definition(&b.func.dfg, word)? {
        InstructionData::Unary { opcode: Opcode::Uextend, arg }
            if b.func.dfg.value_type(arg) == I8 =>
        {
            Some(arg)
        }
        _ => None,
    }
}

fn opposite(b: &mut FunctionBuilder, comparison: Value) -> Option<Value> {
    match definition(&b.func.dfg, comparison)? {
        InstructionData::IntCompare { cond, args: [x, y], .. } => {
            Some(b.ins().icmp(cond.complement(), x, y))
        }
        InstructionData::FloatCompare { cond, args: [x, y], .. } => {
            Some(b.ins().fcmp(cond.complement(), x, y))
        }
        _ => None,
    }
}

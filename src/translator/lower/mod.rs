//! Lowers actions to Cranelift IR. What an action computes is the same in exact and fast code; where
//! variables live, and what a failed check does, is up to each.

pub mod exact;
pub mod fast;
mod flow;
mod switch;
mod syscalls;
pub mod thunks;

use super::clif::{constant, definition};
use super::ir::{Action, Address, Operand, Var};
use crate::isa::operation::{Binary, FloatBinary, Precision, Unary};
use cranelift_codegen::ir::condcodes::{CondCode, FloatCC, IntCC};
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::types::{F32, F64, I8, I16, I32, I64};
use cranelift_codegen::ir::{InstBuilder, InstructionData, MemFlagsData, Opcode, Type, Value};
use cranelift_frontend::FunctionBuilder;
use mipsjit_runtime::{Access, Reg, Width};

/// For the host's own data, which is always there.
const TRUSTED: MemFlagsData = MemFlagsData::trusted();
/// For guest memory. Cranelift neither drops such an access nor moves it.
const GUEST: MemFlagsData = MemFlagsData::new();

fn type_of(var: Var) -> Type {
    match var {
        Var::BASE | Var::CURSOR => I64,
        _ if var.halves().is_some() => F64,
        _ if var.reg().is_some_and(Reg::is_float) => F32,
        _ => I32,
    }
}

/// Where a register or double lies in the host's copy of the registers.
fn register_offset(var: Var) -> Option<i32> {
    var.reg().or(var.halves().map(|[low, _]| low)).map(|reg| 4 * i32::from(reg.0))
}

fn float_type(precision: Precision) -> Type {
    if precision == Precision::Single { F32 } else { F64 }
}

trait Lower<'f> {
    fn builder(&mut self) -> &mut FunctionBuilder<'f>;
    fn is_big_endian(&self) -> bool;
    fn read(&mut self, var: Var) -> Value;
    /// Unless the variable is a temporary, the value has its type.
    fn write(&mut self, var: Var, value: Value);
    fn guard(&mut self, fails: Value);
    /// Gives the host pointer and offset of a guest address, and sees to its checks.
    fn locate(&mut self, address: Address, access: Access) -> (Value, i32);

    // Host arithmetic makes NaNs that differ from MARS's one. Code must leave before such bits are
    // seen, either when they are made or when they are looked at.
    fn after_float_arithmetic(&mut self, _result: Value) {}
    fn before_reading_bits(&mut self, _float: Value) {}

    fn guard_against_nan(&mut self, float: Value) {
        let is_nan = self.builder().ins().fcmp(FloatCC::Unordered, float, float);
        self.guard(is_nan);
    }

    fn action(&mut self, action: Action) {
        let (to, value) = match action {
            Action::Copy(to, Operand::Var(from)) => (to, self.read(from)),
            Action::Copy(to, constant) => (to, self.operand(constant, type_of(to))),
            Action::Unary(to, operation, a) => (to, self.unary(operation, a)),
            Action::Binary(to, operation, a, b) => (to, self.binary(operation, a, b)),
            Action::Select(to, condition, then, otherwise) => {
                (to, self.select(condition, then, otherwise))
            }
            Action::Load(to, address) => (to, self.load(address, type_of(to))),
            Action::Store(address, value) => return self.store(address, value),
            Action::Guard(fails) => {
                let fails = self.condition(fails);
                return self.guard(fails);
            }
            Action::Syscall(_) => unreachable!("each kind of code lowers its own syscalls"),
        };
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

    fn value_type(&mut self, value: Value) -> Type {
        self.builder().func.dfg.value_type(value)
    }

    /// The same bits as another type. A comparison's result is an `I8`.
    fn convert(&mut self, value: Value, to: Type) -> Value {
        let from = self.value_type(value);
        if from == to {
            return value;
        } else if from == I8 {
            let word = self.builder().ins().uextend(I32, value);
            return self.convert(word, to);
        }
        match definition(&self.builder().func.dfg, value) {
            Some(InstructionData::LoadNoOffset { opcode: Opcode::Bitcast, arg, .. }) => arg,
            _ => {
                if from.is_float() {
                    self.before_reading_bits(value);
                }
                self.builder().ins().bitcast(to, MemFlagsData::new(), value)
            }
        }
    }

    /// A value that is not zero exactly when the operand is not.
    fn condition(&mut self, operand: Operand) -> Value {
        let Operand::Var(var) = operand else { return self.operand(operand, I32) };
        let value = self.read(var);
        self.comparison_behind(value).unwrap_or(value)
    }

    fn comparison_behind(&mut self, word: Value) -> Option<Value> {
        match definition(&self.builder().func.dfg, word)? {
            InstructionData::Unary { opcode: Opcode::Uextend, arg }
                if self.value_type(arg) == I8 =>
            {
                Some(arg)
            }
            _ => None,
        }
    }

    fn select(&mut self, condition: Operand, then: Operand, otherwise: Operand) -> Value {
        let condition = self.condition(condition);
        let ty = then.var().or(otherwise.var()).map_or(I32, type_of);
        let (then, otherwise) = (self.operand(then, ty), self.operand(otherwise, ty));
        self.builder().ins().select(condition, then, otherwise)
    }

    fn unary(&mut self, operation: Unary, a: Operand) -> Value {
        let a = self.operand(
            a,
            match operation {
                Unary::ExtendByte
                | Unary::ExtendHalf
                | Unary::LeadingZeros
                | Unary::FromWord(_) => I32,
                Unary::LowWord | Unary::HighWord => I64,
                Unary::Convert(to) => float_type(to.other()),
                Unary::Negate(of)
                | Unary::Absolute(of)
                | Unary::SquareRoot(of)
                | Unary::ToWord(of) => float_type(of),
            },
        );
        let b = self.builder();
        let result = match operation {
            Unary::ExtendByte | Unary::ExtendHalf => {
                return extend_sign(b, a, if operation == Unary::ExtendByte { I8 } else { I16 });
            }
            Unary::LeadingZeros => return b.ins().clz(a),
            Unary::LowWord => return b.ins().ireduce(I32, a),
            Unary::HighWord => {
                let high = b.ins().ushr_imm_u(a, 32);
                return b.ins().ireduce(I32, high);
            }
            Unary::Negate(_) => return b.ins().fneg(a),
            Unary::Absolute(_) => return b.ins().fabs(a),
            Unary::FromWord(to) => return b.ins().fcvt_from_sint(float_type(to), a),
            Unary::ToWord(_) => return b.ins().fcvt_to_sint_sat(I32, a),
            Unary::SquareRoot(_) => b.ins().sqrt(a),
            Unary::Convert(Precision::Double) => b.ins().fpromote(F64, a),
            Unary::Convert(Precision::Single) => b.ins().fdemote(F32, a),
        };
        self.after_float_arithmetic(result);
        result
    }

    fn binary(&mut self, operation: Binary, left: Operand, right: Operand) -> Value {
        let ty =
            if let Binary::Float(_, precision) = operation { float_type(precision) } else { I32 };
        let (x, y) = (self.operand(left, ty), self.operand(right, ty));
        // Inlining brings constants that analysis, which looks at one function at a time, did not see.
        if let [Some(a), Some(b)] = [x, y].map(|value| constant(&self.builder().func.dfg, value))
            && operation.is_comparison()
        {
            let holds = operation.apply((a as u32).into(), (b as u32).into());
            return self.builder().ins().iconst(I32, holds as i64);
        }
        // `slt` and then `bne` or `beq` with `$zero` is one comparison.
        if let (Binary::Equal | Binary::NotEqual, Operand::Constant(0)) = (operation, right)
            && let Some(comparison) = self.comparison_behind(x)
            && let Some(result) = if operation == Binary::Equal {
                negate(self.builder(), comparison)
            } else {
                Some(comparison)
            }
        {
            return result;
        }
        let b = self.builder();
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
            Binary::DivUndefined => {
                let [by_zero, by_minus_one, of_lowest] =
                    [(y, 0), (y, -1), (x, i32::MIN)].map(|(value, other)| {
                        b.ins().icmp_imm_s(IntCC::Equal, value, i64::from(other))
                    });
                let overflows = b.ins().band(by_minus_one, of_lowest);
                b.ins().bor(by_zero, overflows)
            }
            Binary::Pair => {
                let (low, high) = (b.ins().uextend(I64, x), b.ins().uextend(I64, y));
                let high = b.ins().ishl_imm_u(high, 32);
                let bits = b.ins().bor(low, high);
                self.convert(bits, F64)
            }
            Binary::Float(operation, _) => self.float_binary(operation, x, y),
        }
    }

    fn float_binary(&mut self, operation: FloatBinary, x: Value, y: Value) -> Value {
        let ins = self.builder().ins();
        let result = match operation {
            FloatBinary::Equal => return ins.fcmp(FloatCC::Equal, x, y),
            FloatBinary::Less => return ins.fcmp(FloatCC::LessThan, x, y),
            FloatBinary::AtMost => return ins.fcmp(FloatCC::LessThanOrEqual, x, y),
            FloatBinary::Add => ins.fadd(x, y),
            FloatBinary::Sub => ins.fsub(x, y),
            FloatBinary::Mul => ins.fmul(x, y),
            FloatBinary::Div => ins.fdiv(x, y),
        };
        self.after_float_arithmetic(result);
        result
    }

    fn load(&mut self, address: Address, wanted: Type) -> Value {
        let (pointer, offset) = self.locate(address, Access::Load);
        let (width, is_big_endian, b) = (address.width, self.is_big_endian(), self.builder());
        match width {
            Width::Byte => b.ins().uload8(I32, GUEST, pointer, offset),
            _ if is_big_endian => {
                let swapped = b.ins().load(integer_type(width), GUEST, pointer, offset);
                let value = b.ins().bswap(swapped);
                if width == Width::Half { b.ins().uextend(I32, value) } else { value }
            }
            Width::Half => b.ins().uload16(I32, GUEST, pointer, offset),
            Width::Word => b.ins().load(wanted, GUEST, pointer, offset),
            Width::Double => b.ins().load(F64, GUEST, pointer, offset),
        }
    }

    fn store(&mut self, address: Address, value: Operand) {
        let ty = integer_type(address.width);
        let float = value.var().map(type_of).filter(|float| {
            float.is_float() && float.bytes() == ty.bytes() && !self.is_big_endian()
        });
        let mut value = self.operand(value, float.unwrap_or(if ty == I64 { I64 } else { I32 }));
        if float.is_some() {
            self.before_reading_bits(value);
        } else if ty.bytes() < 4 {
            value = self.builder().ins().ireduce(ty, value);
        }
        if self.is_big_endian() && ty != I8 {
            value = self.builder().ins().bswap(value);
        }
        let (pointer, offset) = self.locate(address, Access::Store);
        self.builder().ins().store(GUEST, value, pointer, offset);
    }
}

fn integer_type(width: Width) -> Type {
    match width {
        Width::Byte => I8,
        Width::Half => I16,
        Width::Word => I32,
        Width::Double => I64,
    }
}

/// `lb` and `lh` load and then extend; the load can do both.
fn extend_sign(b: &mut FunctionBuilder, word: Value, from: Type) -> Value {
    let dfg = &mut b.func.dfg;
    if let Some(inst) = dfg.value_def(word).inst()
        && let InstructionData::Load { opcode: opcode @ (Opcode::Uload8 | Opcode::Uload16), .. } =
            &mut dfg.insts[inst]
    {
        *opcode = if from == I8 { Opcode::Sload8 } else { Opcode::Sload16 };
        return word;
    }
    let narrow = b.ins().ireduce(from, word);
    b.ins().sextend(I32, narrow)
}

fn negate(b: &mut FunctionBuilder, comparison: Value) -> Option<Value> {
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

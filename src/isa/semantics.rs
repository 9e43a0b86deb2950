//! What instructions mean, written once against an abstract [`Machine`].
//!
//! The interpreter is a machine whose values are numbers. The translator is one whose values are
//! names for numbers, so every decision about a guest value goes through the trait.

use super::Instruction;
use super::operation::{Binary, FloatBinary, Precision, Unary};
use mipsjit_runtime::{Fault, Reg, Width};

/// Why control moves. It changes no result, but tells calls from jumps for whoever cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Jump,
    Call,
    /// `jr $ra`.
    Return,
    /// `eret`, which has no delay slot.
    Resume,
}

pub trait Machine {
    type Value: Copy;
    type Stop;

    fn constant(&mut self, bits: u64) -> Self::Value;
    fn get(&mut self, reg: Reg) -> Self::Value;
    /// Writes to `$zero` are dropped.
    fn set(&mut self, reg: Reg, value: Self::Value);
    fn get_double(&mut self, even: Reg) -> Self::Value;
    fn set_double(&mut self, even: Reg, value: Self::Value);
    fn unary(&mut self, operation: Unary, a: Self::Value) -> Self::Value;
    fn binary(&mut self, operation: Binary, a: Self::Value, b: Self::Value) -> Self::Value;
    fn select(
        &mut self,
        condition: Self::Value,
        then: Self::Value,
        otherwise: Self::Value,
    ) -> Self::Value;
    /// Loads zero-extend.
    fn load(
        &mut self,
        width: Width,
        base: Self::Value,
        offset: u32,
    ) -> Result<Self::Value, Self::Stop>;
    fn store(
        &mut self,
        width: Width,
        base: Self::Value,
        offset: u32,
        value: Self::Value,
    ) -> Done<Self>;
    /// Whether a condition that almost never holds does hold. The translator answers no, and leaves
    /// the instruction to the interpreter when that is wrong; so nothing may be written before asking.
    fn rarely(&mut self, condition: Self::Value) -> bool;
    fn fault(&mut self, fault: Fault) -> Self::Stop;
    fn branch_if(&mut self, condition: Self::Value, target: u32, transfer: Transfer);
    fn jump(&mut self, target: Self::Value, transfer: Transfer);
    fn syscall(&mut self) -> Done<Self>;
    /// The address that a call made by this instruction returns to.
    fn link_address(&self) -> u32;
    fn is_big_endian(&self) -> bool;
}

pub type Done<M> = Result<(), <M as Machine>::Stop>;

/// The second input of an operation.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Reg(Reg),
    Constant(u32),
}

impl From<Reg> for Source {
    #[inline(always)]
    fn from(reg: Reg) -> Self {
        Self::Reg(reg)
    }
}

impl From<u32> for Source {
    #[inline(always)]
    fn from(value: u32) -> Self {
        Self::Constant(value)
    }
}

/// Which part of an unaligned word `lwl`, `lwr`, `swl` or `swr` moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(super) enum Rounding {
    Truncate,
    Floor,
    Ceiling,
    Nearest,
}

/// What makes a comparison true, besides a NaN on either side.
#[derive(Clone, Copy)]
pub(super) enum OrUnordered {
    Nothing,
    Equal,
    Less,
    AtMost,
}

/// The low `count` bits, for a count from 1 to 32.
#[inline(always)]
fn low_bits(count: u8) -> u32 {
    !0 >> (32 - count)
}

#[inline(always)]
fn width_of(precision: Precision) -> Width {
    match precision {
        Precision::Single => Width::Word,
        Precision::Double => Width::Double,
    }
}

/// The families of meaning that the table's rows are written in.
pub(super) trait Semantics: Machine + Sized {
    #[inline(always)]
    fn read(&mut self, source: impl Into<Source>) -> Self::Value {
        match source.into() {
            Source::Reg(reg) => self.get(reg),
            Source::Constant(value) => self.constant(value.into()),
        }
    }

    #[inline(always)]
    fn compute(
        &mut self,
        operation: Binary,
        a: impl Into<Source>,
        b: impl Into<Source>,
    ) -> Self::Value {
        let (a, b) = (self.read(a), self.read(b));
        self.binary(operation, a, b)
    }

    #[inline(always)]
    fn with_constant(&mut self, operation: Binary, a: Self::Value, b: u32) -> Self::Value {
        let b = self.read(b);
        self.binary(operation, a, b)
    }

    #[inline(always)]
    fn put(&mut self, to: Reg, value: Self::Value) -> Done<Self> {
        self.set(to, value);
        Ok(())
    }

    #[inline(always)]
    fn copy(&mut self, to: Reg, from: impl Into<Source>) -> Done<Self> {
        let value = self.read(from);
        self.put(to, value)
    }

    #[inline(always)]
    fn alu(&mut self, operation: Binary, to: Reg, a: Reg, b: impl Into<Source>) -> Done<Self> {
        let value = self.compute(operation, a, b);
        self.put(to, value)
    }

    #[inline(always)]
    fn fault_if(
        &mut self,
        fault: Fault,
        condition: Binary,
        a: Reg,
        b: impl Into<Source>,
    ) -> Done<Self> {
        let holds = self.compute(condition, a, b);
        if self.rarely(holds) { Err(self.fault(fault)) } else { Ok(()) }
    }

    #[inline(always)]
    fn trapping(
        &mut self,
        operation: Binary,
        to: Reg,
        a: Reg,
        b: impl Into<Source> + Copy,
    ) -> Done<Self> {
        let overflows =
            if operation == Binary::Add { Binary::AddOverflows } else { Binary::SubOverflows };
        self.fault_if(Fault::Overflow, overflows, a, b)?;
        self.alu(operation, to, a, b)
    }

    #[inline(always)]
    fn nor(&mut self, i: Instruction) -> Done<Self> {
        let either = self.compute(Binary::Or, i.rs(), i.rt());
        let value = self.with_constant(Binary::Xor, either, !0);
        self.put(i.rd(), value)
    }

    /// Counts the leading bits that equal those of `fill`.
    #[inline(always)]
    fn count_leading(&mut self, i: Instruction, fill: u32) -> Done<Self> {
        let differences = self.compute(Binary::Xor, i.rs(), fill);
        let count = self.unary(Unary::LeadingZeros, differences);
        self.put(i.rd(), count)
    }

    /// Copies the top one of the low `bits` bits into all those above.
    #[inline(always)]
    fn extend_sign(&mut self, i: Instruction, bits: u32) -> Done<Self> {
        let at_top = self.compute(Binary::ShiftLeft, i.rt(), 32 - bits);
        let value = self.with_constant(Binary::ShiftRightSigned, at_top, 32 - bits);
        self.put(i.rd(), value)
    }

    #[inline(always)]
    fn swap_bytes(&mut self, i: Instruction) -> Done<Self> {
        let even = self.compute(Binary::And, i.rt(), 0x00ff_00ff);
        let odd = self.compute(Binary::And, i.rt(), 0xff00_ff00);
        let raised = self.with_constant(Binary::ShiftLeft, even, 8);
        let lowered = self.with_constant(Binary::ShiftRight, odd, 8);
        let value = self.binary(Binary::Or, raised, lowered);
        self.put(i.rd(), value)
    }

    /// Shifts take their count modulo 32, so `-count` is `32 - count`, and a count of 0 works too.
    #[inline(always)]
    fn rotate_right(&mut self, i: Instruction, count: impl Into<Source> + Copy) -> Done<Self> {
        let word = self.get(i.rt());
        let negated = self.compute(Binary::Sub, 0, count);
        let rest = self.with_constant(Binary::And, negated, 31);
        let low = self.compute(Binary::ShiftRight, i.rt(), count);
        let high = self.binary(Binary::ShiftLeft, word, rest);
        let value = self.binary(Binary::Or, low, high);
        self.put(i.rd(), value)
    }

    /// The immediate is the position, and the place of `rd` holds the width less one.
    #[inline(always)]
    fn extract_bits(&mut self, i: Instruction) -> Done<Self> {
        let lowered = self.compute(Binary::ShiftRight, i.rs(), i.immediate);
        let value = self.with_constant(Binary::And, lowered, low_bits(i.rd + 1));
        self.put(i.rt(), value)
    }

    /// The immediate is the position, and the place of `rd` holds the number of the highest bit.
    #[inline(always)]
    fn insert_bits(&mut self, i: Instruction) -> Done<Self> {
        let mask = low_bits(i.rd + 1) & !0 << i.immediate;
        let raised = self.compute(Binary::ShiftLeft, i.rs(), i.immediate);
        let new = self.with_constant(Binary::And, raised, mask);
        let kept = self.compute(Binary::And, i.rt(), !mask);
        let value = self.binary(Binary::Or, new, kept);
        self.put(i.rt(), value)
    }

    #[inline(always)]
    fn move_if(&mut self, i: Instruction, comparison: Binary, tested: Reg) -> Done<Self> {
        let condition = self.compute(comparison, tested, 0);
        let (new, old) = (self.get(i.rs()), self.get(i.rd()));
        let value = self.select(condition, new, old);
        self.put(i.rd(), value)
    }

    #[inline(always)]
    fn multiply(&mut self, i: Instruction, high: Binary) -> Done<Self> {
        self.alu(high, Reg::HI, i.rs(), i.rt())?;
        self.alu(Binary::Mul, Reg::LO, i.rs(), i.rt())
    }

    /// Adds the product to HI:LO, or subtracts it.
    #[inline(always)]
    fn accumulate(&mut self, i: Instruction, high: Binary, operation: Binary) -> Done<Self> {
        let (high, low) =
            (self.compute(high, i.rs(), i.rt()), self.compute(Binary::Mul, i.rs(), i.rt()));
        let (old_high, old_low) = (self.get(Reg::HI), self.get(Reg::LO));
        let new_low = self.binary(operation, old_low, low);
        let carry = self.binary(
            Binary::LessUnsigned,
            if operation == Binary::Add { new_low } else { old_low },
            low,
        );
        let new_high = self.binary(operation, old_high, high);
        let new_high = self.binary(operation, new_high, carry);
        self.set(Reg::LO, new_low);
        self.put(Reg::HI, new_high)
    }

    /// A zero divisor leaves HI and LO alone.
    #[inline(always)]
    fn divide(&mut self, i: Instruction) -> Done<Self> {
        let by_zero = self.compute(Binary::Equal, i.rt(), 0);
        if self.rarely(by_zero) {
            return Ok(());
        }
        let overflows = self.compute(Binary::DivOverflows, i.rs(), i.rt());
        if self.rarely(overflows) {
            self.copy(Reg::LO, i.rs())?;
            return self.copy(Reg::HI, 0);
        }
        self.alu(Binary::Div, Reg::LO, i.rs(), i.rt())?;
        self.alu(Binary::Rem, Reg::HI, i.rs(), i.rt())
    }

    #[inline(always)]
    fn divide_unsigned(&mut self, i: Instruction) -> Done<Self> {
        let by_zero = self.compute(Binary::Equal, i.rt(), 0);
        if self.rarely(by_zero) {
            return Ok(());
        }
        self.alu(Binary::DivUnsigned, Reg::LO, i.rs(), i.rt())?;
        self.alu(Binary::RemUnsigned, Reg::HI, i.rs(), i.rt())
    }

    #[inline(always)]
    fn load_into(
        &mut self,
        to: Reg,
        i: Instruction,
        width: Width,
        extend: Option<Unary>,
    ) -> Done<Self> {
        let base = self.get(i.rs());
        let value = self.load(width, base, i.immediate)?;
        let value = extend.map_or(value, |extend| self.unary(extend, value));
        self.put(to, value)
    }

    #[inline(always)]
    fn store_from(&mut self, from: Reg, i: Instruction, width: Width) -> Done<Self> {
        let (base, value) = (self.get(i.rs()), self.get(from));
        self.store(width, base, i.immediate, value)
    }

    /// For `lwl` and its kin: the aligned address, the word there, and the shift between it and the register.
    #[inline(always)]
    fn partial_word(
        &mut self,
        i: Instruction,
        side: Side,
        storing: bool,
    ) -> Result<[Self::Value; 3], Self::Stop> {
        let address = self.compute(Binary::Add, i.rs(), i.immediate);
        // The addressed byte goes first, so that a fault names it and has the right direction.
        match self.load(Width::Byte, address, 0) {
            Err(_) if storing => self.store(Width::Byte, address, 0, address)?,
            outcome => drop(outcome?),
        }
        let aligned = self.with_constant(Binary::And, address, !3);
        let word = self.load(Width::Word, aligned, 0)?;
        let flip = if (side == Side::Left) == self.is_big_endian() { 0 } else { 3 };
        let bytes = self.with_constant(Binary::Xor, address, flip);
        Ok([aligned, word, self.with_constant(Binary::ShiftLeft, bytes, 3)])
    }

    /// Shifts `new`, and keeps the bits of `old` in the gap that this opens.
    #[inline(always)]
    fn merge(
        &mut self,
        shift: Binary,
        new: Self::Value,
        count: Self::Value,
        old: Self::Value,
    ) -> Self::Value {
        let ones = self.read(!0);
        let (moved, covered) = (self.binary(shift, new, count), self.binary(shift, ones, count));
        let gap = self.binary(Binary::Xor, covered, ones);
        let kept = self.binary(Binary::And, old, gap);
        self.binary(Binary::Or, moved, kept)
    }

    #[inline(always)]
    fn load_part(&mut self, i: Instruction, side: Side) -> Done<Self> {
        let [_, word, count] = self.partial_word(i, side, false)?;
        let old = self.get(i.rt());
        let value = self.merge(
            if side == Side::Left { Binary::ShiftLeft } else { Binary::ShiftRight },
            word,
            count,
            old,
        );
        self.put(i.rt(), value)
    }

    #[inline(always)]
    fn store_part(&mut self, i: Instruction, side: Side) -> Done<Self> {
        let [aligned, word, count] = self.partial_word(i, side, true)?;
        let new = self.get(i.rt());
        let value = self.merge(
            if side == Side::Left { Binary::ShiftRight } else { Binary::ShiftLeft },
            new,
            count,
            word,
        );
        self.store(Width::Word, aligned, 0, value)
    }

    #[inline(always)]
    fn branch(&mut self, i: Instruction, comparison: Binary, a: Reg, b: Reg) -> Done<Self> {
        let condition = self.compute(comparison, a, b);
        self.branch_if(condition, i.immediate, Transfer::Jump);
        Ok(())
    }

    /// MARS links only when the branch is taken.
    #[inline(always)]
    fn branch_and_link(&mut self, i: Instruction, comparison: Binary) -> Done<Self> {
        let condition = self.compute(comparison, i.rs(), 0);
        let (new, old) = (self.read(self.link_address()), self.get(Reg::RA));
        let link = self.select(condition, new, old);
        self.branch_if(condition, i.immediate, Transfer::Call);
        self.put(Reg::RA, link)
    }

    #[inline(always)]
    fn go(&mut self, target: impl Into<Source>, transfer: Transfer) -> Done<Self> {
        let target = self.read(target);
        self.jump(target, transfer);
        Ok(())
    }

    /// MARS writes the link before it reads the target.
    #[inline(always)]
    fn call(&mut self, link: Reg, target: impl Into<Source>) -> Done<Self> {
        self.copy(link, self.link_address())?;
        self.go(target, Transfer::Call)
    }

    #[inline(always)]
    fn require_even(&mut self, precision: Precision, regs: &[Reg]) -> Done<Self> {
        let odd = precision == Precision::Double && regs.iter().any(|reg| reg.0 % 2 == 1);
        if odd { Err(self.fault(Fault::OddRegister)) } else { Ok(()) }
    }

    #[inline(always)]
    fn get_float(&mut self, precision: Precision, reg: Reg) -> Result<Self::Value, Self::Stop> {
        self.require_even(precision, &[reg])?;
        Ok(if precision == Precision::Double { self.get_double(reg) } else { self.get(reg) })
    }

    #[inline(always)]
    fn put_float(&mut self, precision: Precision, reg: Reg, value: Self::Value) -> Done<Self> {
        self.require_even(precision, &[reg])?;
        if precision == Precision::Double {
            self.set_double(reg, value);
        } else {
            self.set(reg, value);
        }
        Ok(())
    }

    #[inline(always)]
    fn load_double(&mut self, i: Instruction) -> Done<Self> {
        self.require_even(Precision::Double, &[i.ft()])?;
        let base = self.get(i.rs());
        let value = self.load(Width::Double, base, i.immediate)?;
        self.put_float(Precision::Double, i.ft(), value)
    }

    #[inline(always)]
    fn store_double(&mut self, i: Instruction) -> Done<Self> {
        let (base, value) = (self.get(i.rs()), self.get_float(Precision::Double, i.ft())?);
        self.store(Width::Double, base, i.immediate, value)
    }

    #[inline(always)]
    fn float_binary(
        &mut self,
        i: Instruction,
        operation: FloatBinary,
        precision: Precision,
    ) -> Done<Self> {
        let (a, b) = (self.get_float(precision, i.fs())?, self.get_float(precision, i.ft())?);
        let value = self.binary(Binary::Float(operation, precision), a, b);
        match operation {
            FloatBinary::Equal | FloatBinary::Less | FloatBinary::AtMost => {
                self.put(i.set_flag(), value)
            }
            _ => self.put_float(precision, i.fd(), value),
        }
    }

    /// The register that holds the high word of the double `fs`.
    #[inline(always)]
    fn high_register(&mut self, i: Instruction) -> Result<Reg, Self::Stop> {
        self.require_even(Precision::Double, &[i.fs()])?;
        Ok(Reg(i.fs().0 | 1))
    }

    #[inline(always)]
    fn load_indexed(&mut self, i: Instruction, precision: Precision) -> Done<Self> {
        self.require_even(precision, &[i.fd()])?;
        let address = self.compute(Binary::Add, i.rs(), i.rt());
        let value = self.load(width_of(precision), address, 0)?;
        self.put_float(precision, i.fd(), value)
    }

    #[inline(always)]
    fn store_indexed(&mut self, i: Instruction, precision: Precision) -> Done<Self> {
        let value = self.get_float(precision, i.fs())?;
        let address = self.compute(Binary::Add, i.rs(), i.rt());
        self.store(width_of(precision), address, 0, value)
    }

    /// Release 2 rounds the product before it adds.
    #[inline(always)]
    fn multiply_add(
        &mut self,
        i: Instruction,
        operation: FloatBinary,
        precision: Precision,
        last: Option<Unary>,
    ) -> Done<Self> {
        let a = self.get_float(precision, i.fs())?;
        let b = self.get_float(precision, i.ft())?;
        let addend = self.get_float(precision, i.fr())?;
        let product = self.binary(Binary::Float(FloatBinary::Mul, precision), a, b);
        let mut value = self.binary(Binary::Float(operation, precision), product, addend);
        if let Some(last) = last {
            value = self.unary(last, value);
        }
        self.put_float(precision, i.fd(), value)
    }

    #[inline(always)]
    fn reciprocal(
        &mut self,
        i: Instruction,
        precision: Precision,
        first: Option<Unary>,
    ) -> Done<Self> {
        let mut divisor = self.get_float(precision, i.fs())?;
        if let Some(first) = first {
            divisor = self.unary(first, divisor);
        }
        let one = self.constant(match precision {
            Precision::Single => 1f32.to_bits().into(),
            Precision::Double => 1f64.to_bits(),
        });
        let value = self.binary(Binary::Float(FloatBinary::Div, precision), one, divisor);
        self.put_float(precision, i.fd(), value)
    }

    /// An ordered comparison is false for NaN, so each of these is the opposite of one or two.
    #[inline(always)]
    fn compare_unordered(
        &mut self,
        i: Instruction,
        or: OrUnordered,
        precision: Precision,
    ) -> Done<Self> {
        let a = self.get_float(precision, i.fs())?;
        let b = self.get_float(precision, i.ft())?;
        let less = Binary::Float(FloatBinary::Less, precision);
        let at_most = Binary::Float(FloatBinary::AtMost, precision);
        let opposite = match or {
            OrUnordered::Less => self.binary(at_most, b, a),
            OrUnordered::AtMost => self.binary(less, b, a),
            OrUnordered::Equal | OrUnordered::Nothing => {
                let below = if let OrUnordered::Equal = or { less } else { at_most };
                let below = self.binary(below, a, b);
                let above = self.binary(less, b, a);
                self.binary(Binary::Or, below, above)
            }
        };
        let value = self.with_constant(Binary::Equal, opposite, 0);
        self.put(i.set_flag(), value)
    }

    /// A word in a floating-point register counts as a single here.
    #[inline(always)]
    fn float_unary(
        &mut self,
        i: Instruction,
        operation: Unary,
        from: Precision,
        to: Precision,
    ) -> Done<Self> {
        let a = self.get_float(from, i.fs())?;
        let value = self.unary(operation, a);
        self.put_float(to, i.fd(), value)
    }

    #[inline(always)]
    fn float_move(&mut self, i: Instruction, precision: Precision) -> Done<Self> {
        let value = self.get_float(precision, i.fs())?;
        self.put_float(precision, i.fd(), value)
    }

    #[inline(always)]
    fn float_move_if(
        &mut self,
        i: Instruction,
        precision: Precision,
        comparison: Binary,
        tested: Reg,
    ) -> Done<Self> {
        let (new, old) = (self.get_float(precision, i.fs())?, self.get_float(precision, i.fd())?);
        let condition = self.compute(comparison, tested, 0);
        let value = self.select(condition, new, old);
        self.put_float(precision, i.fd(), value)
    }

    /// NaN and anything out of range, of either sign, give the highest integer.
    #[inline(always)]
    fn round(&mut self, i: Instruction, precision: Precision, rounding: Rounding) -> Done<Self> {
        let double = |operation| Binary::Float(operation, Precision::Double);
        self.require_even(precision, &[i.fs()])?;
        let mut x = self.get_float(precision, i.fs())?;
        if precision == Precision::Single {
            x = self.unary(Unary::Convert(Precision::Double), x);
        }
        let [lowest, highest] =
            [i32::MIN, i32::MAX].map(|bound| self.constant(f64::from(bound).to_bits()));
        let above = self.binary(double(FloatBinary::AtMost), lowest, x);
        let below = self.binary(double(FloatBinary::AtMost), x, highest);
        let in_range = self.binary(Binary::And, above, below);
        if let Rounding::Nearest = rounding {
            // At this size a double has no fraction, so the addition rounds, ties to even.
            let shifter = self.constant(6_755_399_441_055_744_f64.to_bits());
            x = self.binary(double(FloatBinary::Add), x, shifter);
            x = self.binary(double(FloatBinary::Sub), x, shifter);
        }
        let truncated = self.unary(Unary::ToWord(Precision::Double), x);
        let back = self.unary(Unary::FromWord(Precision::Double), truncated);
        let rounded = match rounding {
            Rounding::Truncate | Rounding::Nearest => truncated,
            Rounding::Floor => {
                let too_high = self.binary(double(FloatBinary::Less), x, back);
                self.binary(Binary::Sub, truncated, too_high)
            }
            Rounding::Ceiling => {
                let too_low = self.binary(double(FloatBinary::Less), back, x);
                self.binary(Binary::Add, truncated, too_low)
            }
        };
        let highest = self.read(i32::MAX as u32);
        let value = self.select(in_range, rounded, highest);
        self.put(i.fd(), value)
    }
}

impl<M: Machine> Semantics for M {}

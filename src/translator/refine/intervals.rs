//! Interval arithmetic on signed words.

use cranelift_codegen::ir::Opcode;
use cranelift_codegen::ir::condcodes::{CondCode, IntCC};

pub const MIN: i64 = i32::MIN as i64;
pub const MAX: i64 = i32::MAX as i64;

/// Both ends are inclusive. They are wide, so that a result can show that it overflows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    pub const ALL: Self = Self::new(MIN, MAX);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub const fn exactly(value: i64) -> Self {
        Self::new(value, value)
    }

    pub fn has_one_sign(self) -> bool {
        self.low >= 0 || self.high <= 0
    }

    /// Whether every value in it is a signed word.
    pub fn fits(self) -> bool {
        MIN <= self.low && self.high <= MAX
    }

    pub fn plus(self, other: Self) -> Self {
        Self::new(self.low + other.low, self.high + other.high)
    }

    pub fn minus(self, other: Self) -> Self {
        Self::new(self.low - other.high, self.high - other.low)
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// Code in which the two do not meet never runs, so any answer is true of it.
    pub fn within(self, other: Self) -> Self {
        Self::new(self.low.clamp(other.low, other.high), self.high.clamp(other.low, other.high))
    }

    /// What is left of it in 32 bits.
    pub fn wrapped(self) -> Self {
        if self.fits() { self } else { Self::ALL }
    }

    fn constant(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    fn magnitude(self) -> i64 {
        self.low.abs().max(self.high.abs())
    }
}

/// Bounds on a value in `a` that stands in this relation to one in `b`.
pub fn satisfying(cond: IntCC, a: Range, b: Range) -> Range {
    match cond {
        IntCC::Equal => b,
        IntCC::NotEqual if b.constant() == Some(a.low) && a.low < MAX => Range::new(a.low + 1, MAX),
        IntCC::NotEqual if b.constant() == Some(a.high) && a.high > MIN => {
            Range::new(MIN, a.high - 1)
        }
        IntCC::SignedLessThan => Range::new(MIN, (b.high - 1).max(MIN)),
        IntCC::SignedLessThanOrEqual => Range::new(MIN, b.high),
        IntCC::SignedGreaterThan => Range::new((b.low + 1).min(MAX), MAX),
        IntCC::SignedGreaterThanOrEqual => Range::new(b.low, MAX),
        IntCC::UnsignedLessThan if b.low >= 0 => Range::new(0, (b.high - 1).max(0)),
        IntCC::UnsignedLessThanOrEqual if b.low >= 0 => Range::new(0, b.high),
        _ => Range::ALL,
    }
}

/// The results that a comparison can have.
pub fn compare(cond: IntCC, a: Range, b: Range) -> Range {
    let can_hold = |cond| {
        let bounds = satisfying(cond, a, b);
        let is_beyond = cond == IntCC::SignedLessThan && b.high == MIN
            || cond == IntCC::SignedGreaterThan && b.low == MAX;
        bounds.low <= a.high && a.low <= bounds.high && !is_beyond
    };
    match (can_hold(cond), can_hold(cond.complement())) {
        (false, _) => Range::exactly(0),
        (true, false) => Range::exactly(1),
        (true, true) => Range::new(0, 1),
    }
}

/// The results of a 32-bit operation, before any wrapping.
pub fn evaluate(opcode: Opcode, a: Range, b: Range) -> Option<Range> {
    let shift = || b.constant().map(|count| count & 31);
    let all_bits = |range: Range| (range.high as u64 + 1).next_power_of_two() as i64 - 1;
    Some(match opcode {
        Opcode::Iadd => a.plus(b),
        Opcode::Isub => a.minus(b),
        Opcode::Imul => [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high]
            .map(Range::exactly)
            .into_iter()
            .reduce(Range::hull)?,
        Opcode::Band => Range::new(
            0,
            [a, b].into_iter().filter(|range| range.low >= 0).map(|range| range.high).min()?,
        ),
        Opcode::Bor | Opcode::Bxor if a.low >= 0 && b.low >= 0 => {
            Range::new(0, all_bits(a.hull(b)))
        }
        Opcode::Ishl => Range::new(a.low << shift()?, a.high << shift()?),
        Opcode::Sshr | Opcode::Ushr if opcode == Opcode::Sshr || a.low >= 0 => match shift() {
            Some(count) => Range::new(a.low >> count, a.high >> count),
            None => a.hull(Range::exactly(0)),
        },
        Opcode::Ushr => Range::new(0, i64::from(u32::MAX) >> shift()?),
        Opcode::Sdiv if b.low > 0 => {
            Range::new((a.low / b.low).min(a.low / b.high), (a.high / b.low).max(a.high / b.high))
        }
        Opcode::Sdiv if b.low == 0 => a.hull(Range::exactly(0)),
        Opcode::Udiv if b.low > 0 => {
            Range::new(0, if a.low >= 0 { a.high } else { u32::MAX.into() } / b.low)
        }
        Opcode::Srem => {
            let most = (b.magnitude() - 1).max(0);
            Range::new(a.low.clamp(-most, 0), a.high.clamp(0, most))
        }
        Opcode::Urem if b.low >= 0 => Range::new(0, (b.high - 1).max(0)),
        Opcode::Clz => Range::new(0, 32),
        Opcode::Uextend if a.low >= 0 => a,
        Opcode::Uload8 => Range::new(0, 0xff),
        Opcode::Sload8 => Range::new(-0x80, 0x7f),
        Opcode::Uload16 | Opcode::Uextend => Range::new(0, 0xffff),
        Opcode::Sload16 | Opcode::Sextend => Range::new(-0x8000, 0x7fff),
        _ => return None,
    })
}

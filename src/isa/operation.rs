//! The pure operations that instructions are made of, and what each computes.
//!
//! A value is a `u64`: a word or single in its low half with zeros above, or a double in all of it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Precision {
    Single,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    ExtendByte,
    ExtendHalf,
    LeadingZeros,
    /// The halves of a double.
    LowWord,
    HighWord,
    Negate(Precision),
    Absolute(Precision),
    SquareRoot(Precision),
    /// From the other precision to this one.
    Convert(Precision),
    FromWord(Precision),
    /// Truncates and saturates; NaN gives 0.
    ToWord(Precision),
}

/// Comparisons give 1 or 0. Shifts use the low five bits of their count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    MulHigh,
    MulHighUnsigned,
    /// The four divisions are only defined where the quotient is.
    Div,
    DivUnsigned,
    Rem,
    RemUnsigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    Equal,
    NotEqual,
    Less,
    LessUnsigned,
    AtLeast,
    AtLeastUnsigned,
    AddOverflows,
    SubOverflows,
    /// Whether this is the lowest integer over -1, whose quotient is too large.
    DivOverflows,
    /// A double from its low and high words.
    Pair,
    Float(FloatBinary, Precision),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatBinary {
    Add,
    Sub,
    Mul,
    Div,
    Equal,
    Less,
    AtMost,
}

impl Precision {
    /// Every single is a double, and rounding `+ - * / sqrt` twice, through double to single, is exact.
    #[inline(always)]
    fn read(self, bits: u64) -> f64 {
        match self {
            Self::Single => f32::from_bits(bits as u32).into(),
            Self::Double => f64::from_bits(bits),
        }
    }

    /// MARS has one NaN of each precision, whatever the host would make.
    #[inline(always)]
    pub fn nan(self) -> u64 {
        match self {
            Self::Single => 0x7fc0_0000,
            Self::Double => 0x7ff8 << 48,
        }
    }

    #[inline(always)]
    fn write(self, value: f64) -> u64 {
        match self {
            _ if value.is_nan() => self.nan(),
            Self::Single => (value as f32).to_bits().into(),
            Self::Double => value.to_bits(),
        }
    }

    #[inline(always)]
    fn sign_bit(self) -> u64 {
        match self {
            Self::Single => 1 << 31,
            Self::Double => 1 << 63,
        }
    }

    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::Single => Self::Double,
            Self::Double => Self::Single,
        }
    }
}

impl Unary {
    #[inline(always)]
    pub fn apply(self, a: u64) -> u64 {
        match self {
            Self::ExtendByte => (a as i8 as u32).into(),
            Self::ExtendHalf => (a as i16 as u32).into(),
            Self::LeadingZeros => (a as u32).leading_zeros().into(),
            Self::LowWord => (a as u32).into(),
            Self::HighWord => a >> 32,
            Self::Negate(precision) => a ^ precision.sign_bit(),
            Self::Absolute(precision) => a & !precision.sign_bit(),
            Self::SquareRoot(precision) => precision.write(precision.read(a).sqrt()),
            Self::Convert(precision) => precision.write(precision.other().read(a)),
            Self::FromWord(precision) => precision.write((a as i32).into()),
            Self::ToWord(precision) => (precision.read(a) as i32 as u32).into(),
        }
    }
}

impl Binary {
    #[inline(always)]
    pub fn apply(self, left: u64, right: u64) -> u64 {
        let (a, b) = (left as u32, right as u32);
        let (signed_a, signed_b) = (a as i32, b as i32);
        u64::from(match self {
            Self::Add => a.wrapping_add(b),
            Self::Sub => a.wrapping_sub(b),
            Self::Mul => a.wrapping_mul(b),
            Self::MulHigh => ((i64::from(signed_a) * i64::from(signed_b)) >> 32) as u32,
            Self::MulHighUnsigned => ((u64::from(a) * u64::from(b)) >> 32) as u32,
            Self::Div => signed_a.checked_div(signed_b).unwrap_or(0) as u32,
            Self::DivUnsigned => a.checked_div(b).unwrap_or(0),
            Self::Rem => signed_a.checked_rem(signed_b).unwrap_or(0) as u32,
            Self::RemUnsigned => a.checked_rem(b).unwrap_or(0),
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
            Self::ShiftLeft => a.wrapping_shl(b),
            Self::ShiftRight => a.wrapping_shr(b),
            Self::ShiftRightSigned => signed_a.wrapping_shr(b) as u32,
            Self::Equal => (a == b).into(),
            Self::NotEqual => (a != b).into(),
            Self::Less => (signed_a < signed_b).into(),
            Self::LessUnsigned => (a < b).into(),
            Self::AtLeast => (signed_a >= signed_b).into(),
            Self::AtLeastUnsigned => (a >= b).into(),
            Self::AddOverflows => signed_a.checked_add(signed_b).is_none().into(),
            Self::SubOverflows => signed_a.checked_sub(signed_b).is_none().into(),
            Self::DivOverflows => ((signed_a, signed_b) == (i32::MIN, -1)).into(),
            Self::Pair => return u64::from(a) | u64::from(b) << 32,
            Self::Float(operation, precision) => return operation.apply(precision, left, right),
        })
    }
}

impl FloatBinary {
    #[inline(always)]
    fn apply(self, precision: Precision, left: u64, right: u64) -> u64 {
        let (a, b) = (precision.read(left), precision.read(right));
        match self {
            Self::Add => precision.write(a + b),
            Self::Sub => precision.write(a - b),
            Self::Mul => precision.write(a * b),
            Self::Div => precision.write(a / b),
            Self::Equal => (a == b).into(),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
        }
    }
}

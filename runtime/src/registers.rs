//! Every register of the guest, in one numbering.

use serde::{Deserialize, Serialize};
use std::{fmt, ops};

/// A general, floating-point, HI/LO, condition-flag or coprocessor 0 register.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reg(pub u8);

const GENERAL_NAMES: [&str; 32] = [
    "zero", "at", "v0", "v1", "a0", "a1", "a2", "a3", "t0", "t1", "t2", "t3", "t4", "t5", "t6",
    "t7", "s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "t8", "t9", "k0", "k1", "gp", "sp", "fp",
    "ra",
];
const SPECIAL_NAMES: [&str; 6] = ["hi", "lo", "vaddr", "status", "cause", "epc"];

impl Reg {
    pub const ZERO: Self = Self(0);
    pub const AT: Self = Self(1);
    pub const V0: Self = Self(2);
    pub const V1: Self = Self(3);
    pub const A0: Self = Self(4);
    pub const A1: Self = Self(5);
    pub const A2: Self = Self(6);
    pub const A3: Self = Self(7);
    pub const T0: Self = Self(8);
    pub const T1: Self = Self(9);
    pub const T2: Self = Self(10);
    pub const T3: Self = Self(11);
    pub const T4: Self = Self(12);
    pub const T5: Self = Self(13);
    pub const T6: Self = Self(14);
    pub const T7: Self = Self(15);
    pub const S0: Self = Self(16);
    pub const S1: Self = Self(17);
    pub const S2: Self = Self(18);
    pub const S3: Self = Self(19);
    pub const S4: Self = Self(20);
    pub const S5: Self = Self(21);
    pub const S6: Self = Self(22);
    pub const S7: Self = Self(23);
    pub const T8: Self = Self(24);
    pub const T9: Self = Self(25);
    pub const K0: Self = Self(26);
    pub const K1: Self = Self(27);
    pub const GP: Self = Self(28);
    pub const SP: Self = Self(29);
    pub const FP: Self = Self(30);
    pub const RA: Self = Self(31);
    pub const HI: Self = Self(64);
    pub const LO: Self = Self(65);
    pub const BAD_ADDRESS: Self = Self(66);
    pub const STATUS: Self = Self(67);
    pub const CAUSE: Self = Self(68);
    pub const EPC: Self = Self(69);
    pub const COUNT: usize = 78;

    /// `$f0` to `$f31`.
    #[inline]
    pub const fn float(number: u8) -> Self {
        Self(32 + number)
    }

    /// The floating-point condition flags, 0 to 7.
    #[inline]
    pub const fn flag(number: u8) -> Self {
        Self(70 + number)
    }

    /// The coprocessor 0 register of that number, if MARS has it.
    #[inline]
    pub const fn coprocessor0(number: u8) -> Option<Self> {
        match number {
            8 => Some(Self::BAD_ADDRESS),
            12 => Some(Self::STATUS),
            13 => Some(Self::CAUSE),
            14 => Some(Self::EPC),
            _ => None,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn is_general(self) -> bool {
        self.0 < 32
    }

    pub const fn is_float(self) -> bool {
        self.0 >= 32 && self.0 < 64
    }

    /// The general register that has this name, given without its `$`.
    pub fn general_named(name: &str) -> Option<Self> {
        GENERAL_NAMES.iter().position(|&known| known == name).map(|number| Self(number as u8))
    }

    /// Reads a register as a person types it: `$t0`, `t0`, `$8`, `f12`, `HI`.
    pub fn parse(text: &str) -> Option<Self> {
        let name = text.strip_prefix('$').unwrap_or(text).to_ascii_lowercase();
        match name.parse::<u8>() {
            Ok(number) => (number < 32).then_some(Self(number)),
            Err(_) => Self::all().find(|reg| reg.to_string()[1..] == name),
        }
    }
}

impl fmt::Display for Reg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match usize::from(self.0) {
            number @ 0..32 => format!("${}", GENERAL_NAMES[number]),
            number @ 32..64 => format!("$f{}", number - 32),
            number @ 64..70 => format!("${}", SPECIAL_NAMES[number - 64]),
            number => format!("$cc{}", number - 70),
        })
    }
}

impl fmt::Debug for Reg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RegSet(u128);

impl RegSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Reg::COUNT) - 1);

    pub const fn of(regs: &[Reg]) -> Self {
        match regs {
            [] => Self::EMPTY,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub const fn with(self, reg: Reg) -> Self {
        Self(self.0 | 1 << reg.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn contains(self, reg: Reg) -> bool {
        self.0 >> reg.0 & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Reg> {
        let mut rest = self.0 & Self::ALL.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = rest.trailing_zeros();
            rest &= rest - 1;
            Some(Reg(lowest as u8))
        })
    }
}

impl ops::BitOr for RegSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Reg> for RegSet {
    fn from_iter<I: IntoIterator<Item = Reg>>(regs: I) -> Self {
        regs.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// The values of all registers. Native code finds register `n` at byte `4 * n`.
///
/// There is a cell for every `u8`, so that indexing needs no bounds check.
#[derive(Clone, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct Registers([u32; 256]);

impl Registers {
    /// The registers as MARS starts them.
    pub fn initial(layout: &crate::Layout) -> Self {
        let mut registers = Self([0; 256]);
        registers[Reg::GP] = layout.initial_gp;
        registers[Reg::SP] = layout.initial_sp;
        registers[Reg::STATUS] = 0xff11;
        registers
    }

    /// The bits of the double whose low word is in `even`.
    #[inline]
    pub fn double(&self, even: Reg) -> u64 {
        u64::from(self[even]) | u64::from(self[Reg(even.0.wrapping_add(1))]) << 32
    }

    #[inline]
    pub fn set_double(&mut self, even: Reg, bits: u64) {
        self[even] = bits as u32;
        self[Reg(even.0.wrapping_add(1))] = (bits >> 32) as u32;
    }
}

impl ops::Index<Reg> for Registers {
    type Output = u32;
    #[inline]
    fn index(&self, reg: Reg) -> &u32 {
        &self.0[usize::from(reg.0)]
    }
}

impl ops::IndexMut<Reg> for Registers {
    #[inline]
    fn index_mut(&mut self, reg: Reg) -> &mut u32 {
        &mut self.0[usize::from(reg.0)]
    }
}

impl fmt::Debug for Registers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(Reg::all().map(|reg| (reg, format!("{:#x}", self[reg])))).finish()
    }
}

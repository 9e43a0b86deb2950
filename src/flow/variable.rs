//! The variables that actions read and write, and sets of them.

use mipsjit_runtime::{Reg, RegSet};
use std::{fmt, ops};

/// Tells the variables of an inlined copy of a function from those of its caller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Scope(pub u16);

impl Scope {
    /// The variables of a function itself. Until something is inlined, there are no others.
    pub const OWN: Self = Self(0);
}

/// A guest register, a double, a piece of the translator's own state, a temporary or a stack slot.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var {
    pub scope: Scope,
    index: u16,
}

const FIRST_DOUBLE: u16 = Reg::COUNT as u16;
const FIRST_SPECIAL: u16 = FIRST_DOUBLE + 16;
const SPECIAL_NAMES: [&str; 5] = ["target", "taken", "cursor", "frame", "link"];
const FIRST_TEMPORARY: u16 = FIRST_SPECIAL + SPECIAL_NAMES.len() as u16;
const FIRST_SLOT: u16 = 128;

impl Var {
    pub const V0: Self = Self::of(Reg::V0);
    pub const A0: Self = Self::of(Reg::A0);
    pub const GP: Self = Self::of(Reg::GP);
    pub const SP: Self = Self::of(Reg::SP);
    pub const FP: Self = Self::of(Reg::FP);
    pub const RA: Self = Self::of(Reg::RA);
    /// Where an indirect jump goes. It outlives the jump's delay slot.
    pub const TARGET: Self = Self::numbered(FIRST_SPECIAL);
    /// Whether a branch is taken. It outlives the branch's delay slot.
    pub const TAKEN: Self = Self::numbered(FIRST_SPECIAL + 1);
    /// The host address at which the next byte of output goes.
    pub const CURSOR: Self = Self::numbered(FIRST_SPECIAL + 2);
    /// `$sp` as it was on entry to the function.
    pub const FRAME: Self = Self::numbered(FIRST_SPECIAL + 3);
    /// `$ra` as it was on entry to the function.
    pub const LINK: Self = Self::numbered(FIRST_SPECIAL + 4);

    /// The number of variables that are not slots.
    pub const FIXED: usize = FIRST_SLOT as usize;
    pub const MAX_SLOTS: usize = 384;
    /// The number of variables in one scope.
    pub const COUNT: usize = Self::FIXED + Self::MAX_SLOTS;
    /// The lifter counts its temporaries up from the first, which leaves the last to the translator.
    pub const SCRATCH: Self = Self::numbered(FIRST_SLOT - 1);

    const fn numbered(index: u16) -> Self {
        Self { scope: Scope::OWN, index }
    }

    pub const fn of(reg: Reg) -> Self {
        Self::numbered(reg.0 as u16)
    }

    /// The double that a floating-point register is half of.
    pub const fn double(reg: Reg) -> Self {
        Self::numbered(FIRST_DOUBLE + (reg.0 - Reg::float(0).0) as u16 / 2)
    }

    /// A value that lives within one instruction.
    pub fn temporary(number: u16) -> Self {
        assert!(FIRST_TEMPORARY + number < Self::SCRATCH.index, "too many temporaries");
        Self::numbered(FIRST_TEMPORARY + number)
    }

    /// A word of the stack, by its position in the function's list of slots.
    pub const fn slot(position: usize) -> Self {
        Self::numbered(FIRST_SLOT + position as u16)
    }

    /// The variables that a caller and its callee have in common.
    pub fn global() -> impl Iterator<Item = Self> {
        (1..Self::FRAME.index).map(Self::numbered)
    }

    /// The same variable in another scope. Temporaries are too short-lived to need one, and all scopes
    /// share the output.
    pub fn within(self, scope: Scope) -> Self {
        let has_no_scope = self.is_temporary() || self == Self::CURSOR;
        if has_no_scope { self } else { Self { scope, ..self } }
    }

    /// Its number within its scope, below [`Self::COUNT`].
    pub fn index(self) -> usize {
        self.index.into()
    }

    pub fn reg(self) -> Option<Reg> {
        (self.index < FIRST_DOUBLE).then_some(Reg(self.index as u8))
    }

    /// The low and high registers of a double.
    pub fn halves(self) -> Option<[Reg; 2]> {
        if !(FIRST_DOUBLE..FIRST_SPECIAL).contains(&self.index) {
            return None;
        }
        let even = 2 * (self.index - FIRST_DOUBLE) as u8;
        Some([Reg::float(even), Reg::float(even + 1)])
    }

    /// The other variables that share bits with this one: a double's halves, or a half's double.
    pub fn overlapping(self) -> impl Iterator<Item = Self> {
        let halves = self.halves().into_iter().flatten().map(Self::of);
        let whole = self.reg().filter(|reg| reg.is_float()).map(Self::double);
        halves.chain(whole).map(move |other| other.within(self.scope))
    }

    pub fn slot_position(self) -> Option<usize> {
        self.index.checked_sub(FIRST_SLOT).map(usize::from)
    }

    pub fn is_temporary(self) -> bool {
        (FIRST_TEMPORARY..FIRST_SLOT).contains(&self.index)
    }
}

impl fmt::Display for Var {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.index {
            ..FIRST_DOUBLE => write!(f, "{}", Reg(self.index as u8))?,
            FIRST_DOUBLE..FIRST_SPECIAL => write!(f, "$d{}", 2 * (self.index - FIRST_DOUBLE))?,
            FIRST_SPECIAL..FIRST_TEMPORARY => {
                f.write_str(SPECIAL_NAMES[usize::from(self.index - FIRST_SPECIAL)])?
            }
            FIRST_TEMPORARY..FIRST_SLOT => write!(f, "tmp{}", self.index - FIRST_TEMPORARY)?,
            FIRST_SLOT.. => write!(f, "slot{}", self.index - FIRST_SLOT)?,
        }
        if self.scope != Scope::OWN {
            write!(f, ".{}", self.scope.0)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Var {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of the variables of one scope.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct VarSet([u64; Var::COUNT / 64]);

impl VarSet {
    pub const EMPTY: Self = Self([0; _]);

    pub fn contains(&self, var: Var) -> bool {
        self.0[var.index() / 64] >> (var.index % 64) & 1 != 0
    }

    pub fn insert(&mut self, var: Var) {
        self.0[var.index() / 64] |= 1 << (var.index % 64);
    }

    /// Says whether it was there.
    pub fn remove(&mut self, var: Var) -> bool {
        let was_there = self.contains(var);
        self.0[var.index() / 64] &= !(1 << (var.index % 64));
        was_there
    }

    /// Adds another set, and says whether that added anything.
    pub fn absorb(&mut self, other: Self) -> bool {
        let before = *self;
        *self = before | other;
        *self != before
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Var> {
        (0..).step_by(64).zip(self.0).flat_map(|(first, word)| {
            std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)))
                .take_while(|&word| word != 0)
                .map(move |word| Var::numbered(first + word.trailing_zeros() as u16))
        })
    }
}

impl Default for VarSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl ops::BitOr for VarSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl ops::BitAnd for VarSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Extend<Var> for VarSet {
    fn extend<I: IntoIterator<Item = Var>>(&mut self, vars: I) {
        for var in vars {
            self.insert(var);
        }
    }
}

impl FromIterator<Var> for VarSet {
    fn from_iter<I: IntoIterator<Item = Var>>(vars: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(vars);
        set
    }
}

impl From<RegSet> for VarSet {
    fn from(regs: RegSet) -> Self {
        regs.iter().map(Var::of).collect()
    }
}

impl fmt::Debug for VarSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

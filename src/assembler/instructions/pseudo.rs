//! The shape of the pseudo-instruction table, and the notation it is written in.

use super::operands::Pattern;
use crate::isa::Op;

/// Mnemonics that expand alike.
pub struct Family {
    pub members: &'static [Member],
    /// In the order they are tried, after the basic forms.
    pub expansions: &'static [Expansion],
    /// On a big-endian machine the part at offset `k` lies at `mirror - k`, unless this is 0.
    pub mirror: i32,
}

pub struct Member {
    pub name: &'static str,
    /// What `First` and `Second` stand for.
    pub ops: &'static [Op],
    pub help: &'static str,
}

pub struct Expansion {
    pub operands: &'static [Pattern],
    pub source: Source,
    pub steps: &'static [Step],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Mars,
    /// SPIM takes it, and MARS refuses it.
    Spim,
    /// Both refuse it, but another assembler takes it.
    Other,
    /// Replaces a longer expansion under `.set noreorder` and in a compiler's output, which count on
    /// the GNU assembler's: only one word fits a delay slot.
    Short,
    /// Replaces MARS's expansion in a profile that splits doubles.
    SplitDoubles,
}

pub struct Step {
    pub action: Action,
    /// In written order. An address is its offset and then its base.
    pub arguments: &'static [Argument],
}

#[derive(Clone, Copy)]
pub enum Action {
    Basic(Op),
    /// The member's own operation of this index.
    Own(usize),
    /// `$at = value`, in two words.
    Wide,
    /// `$at = value`, in one word if it fits in 16 signed bits.
    Constant,
    /// `$at` = the base plus all of the value that a 16-bit offset cannot add.
    Upper,
    /// A `nop`, if there are delay slots.
    Slot,
}

#[derive(Clone, Copy)]
pub enum Argument {
    /// The register that is the operand of this index.
    Operand(usize),
    /// The register after it.
    Next(usize),
    Register(u8),
    /// The address's base register, or `$zero`.
    Base,
    /// The constant or address, plus this.
    Value(i32),
    /// The same, shifted right by 16.
    High,
    Negated,
    /// The high word of a double.
    HighWord,
    /// The label to branch to.
    Target,
    Number(i32),
    /// The distance of a branch over `Slot` and one more word.
    Skip,
}

/// Builds a [`Family`]. `A`, `B` and `C` are the operands, and `V` is the constant or address.
macro_rules! family {
    (
        $(mirror $mirror:literal;)?
        { $($name:literal $($op:ident)* => $help:literal;)+ }
        $([$($pattern:ident)*] $($source:ident)? => $($action:ident $(($($argument:tt)*))?)+;)+
    ) => {
        Family {
            members: &[$(Member { name: $name, ops: &[$(Op::$op),*], help: $help }),+],
            expansions: &[$(Expansion {
                operands: &[$(Pattern::$pattern),*],
                source: family!(@source $($source)?),
                steps: &[$(Step {
                    action: family!(@action $action),
                    arguments: &[$($(family!(@argument $argument)),*)?],
                }),+],
            }),+],
            mirror: 0 $(+ $mirror)?,
        }
    };
    (@source) => { Source::Mars };
    (@source $source:ident) => { Source::$source };
    (@action First) => { Action::Own(0) };
    (@action Second) => { Action::Own(1) };
    (@action Wide) => { Action::Wide };
    (@action Constant) => { Action::Constant };
    (@action Upper) => { Action::Upper };
    (@action Slot) => { Action::Slot };
    (@action $op:ident) => { Action::Basic(Op::$op) };
    (@argument A) => { Argument::Operand(0) };
    (@argument B) => { Argument::Operand(1) };
    (@argument C) => { Argument::Operand(2) };
    (@argument [A + 1]) => { Argument::Next(0) };
    (@argument [B + 1]) => { Argument::Next(1) };
    (@argument ZERO) => { Argument::Register(0) };
    (@argument AT) => { Argument::Register(1) };
    (@argument RA) => { Argument::Register(31) };
    (@argument V) => { Argument::Value(0) };
    (@argument [V + $offset:literal]) => { Argument::Value($offset) };
    (@argument [$number:literal]) => { Argument::Number($number) };
    (@argument $number:literal) => { Argument::Number($number) };
    (@argument $other:ident) => { Argument::$other };
}

pub(super) use family;

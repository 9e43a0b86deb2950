//! The small actions that instructions are made of, and their printed form.

use super::variable::{Scope, Var};
use crate::isa::operation::{Binary, Unary};
use mipsjit_runtime::Width;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Var(Var),
    /// A word in the low half, or a double in all of it.
    Constant(u64),
}

impl Operand {
    pub fn word(value: u32) -> Self {
        Self::Constant(value.into())
    }

    pub fn var(self) -> Option<Var> {
        match self {
            Self::Var(var) => Some(var),
            Self::Constant(_) => None,
        }
    }

    pub fn within(self, scope: Scope) -> Self {
        self.var().map_or(self, |var| var.within(scope).into())
    }
}

impl From<Var> for Operand {
    fn from(var: Var) -> Self {
        Self::Var(var)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub width: Width,
    pub base: Operand,
    /// Fits in 16 bits.
    pub offset: i32,
}

/// How a load fills the rest of the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    Zero,
    Sign,
}

/// The variable that an action writes comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Copy(Var, Operand),
    Unary(Var, Unary, Operand),
    Binary(Var, Binary, Operand, Operand),
    /// An addition or a subtraction that faults if it overflows.
    Checked(Var, Binary, Operand, Operand),
    /// The second operand if the first is not zero, else the third.
    Select(Var, Operand, Operand, Operand),
    Load(Var, Address, Extension),
    Store(Address, Operand),
    /// If the operand is not zero, the instruction has met a rare case, and the actions that follow do
    /// not apply. It has written nothing yet.
    Guard(Operand),
}

/// An action, and the address of the instruction that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub pc: u32,
    pub action: Action,
}

impl Action {
    pub fn result(mut self) -> Option<Var> {
        self.result_mut().copied()
    }

    pub fn result_mut(&mut self) -> Option<&mut Var> {
        match self {
            Self::Copy(to, _)
            | Self::Unary(to, ..)
            | Self::Binary(to, ..)
            | Self::Checked(to, ..)
            | Self::Select(to, ..)
            | Self::Load(to, ..) => Some(to),
            Self::Store(..) | Self::Guard(_) => None,
        }
    }

    /// Whether it does nothing but compute its result, so that it cannot even fault.
    pub fn is_pure(self) -> bool {
        matches!(self, Self::Copy(..) | Self::Unary(..) | Self::Binary(..) | Self::Select(..))
    }

    /// The memory that it loads or stores.
    pub fn address(self) -> Option<Address> {
        match self {
            Self::Load(_, address, _) | Self::Store(address, _) => Some(address),
            _ => None,
        }
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Operand> {
        let operands = match self {
            Self::Copy(_, a)
            | Self::Unary(_, _, a)
            | Self::Guard(a)
            | Self::Load(_, Address { base: a, .. }, _) => [Some(a), None, None],
            Self::Binary(_, _, a, b)
            | Self::Checked(_, _, a, b)
            | Self::Store(Address { base: a, .. }, b) => [Some(a), Some(b), None],
            Self::Select(_, a, b, c) => [Some(a), Some(b), Some(c)],
        };
        operands.into_iter().flatten()
    }

    /// The variables that it reads.
    pub fn reads(mut self) -> impl Iterator<Item = Var> {
        let mut vars = [None; 3];
        for (var, operand) in vars.iter_mut().zip(self.operands_mut()) {
            *var = operand.var();
        }
        vars.into_iter().flatten()
    }

    /// The word that it computes, if `known` gives the words that it reads and it does not fault.
    pub fn evaluate(self, known: impl Fn(Var) -> Option<u32>) -> Option<u32> {
        let word = |operand| match operand {
            Operand::Var(var) => known(var),
            Operand::Constant(bits) => u32::try_from(bits).ok(),
        };
        match self {
            _ if self.result().is_some_and(|to| to.halves().is_some()) => None,
            Self::Copy(_, from) => word(from),
            Self::Binary(_, Binary::Float(..) | Binary::Pair, ..) => None,
            Self::Binary(_, operation, a, b) => {
                Some(operation.apply(word(a)?.into(), word(b)?.into()) as u32)
            }
            Self::Checked(_, operation, a, b) => {
                let a = word(a)? as i32;
                let b = word(b)? as i32;
                let result =
                    if operation == Binary::Add { a.checked_add(b) } else { a.checked_sub(b) };
                result.map(|result| result as u32)
            }
            Self::Select(_, condition, then, otherwise) => {
                word(if word(condition)? != 0 { then } else { otherwise })
            }
            Self::Unary(..) | Self::Load(..) | Self::Store(..) | Self::Guard(_) => None,
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Var(var) => write!(f, "{var}"),
            Self::Constant(bits) => match u32::try_from(bits).map(|word| word as i32) {
                Ok(small @ -0xffff..=0xffff) => write!(f, "{small}"),
                _ => write!(f, "{bits:#x}"),
            },
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}({})", lower_case(self.width), self.offset, self.base)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Copy(to, from) => write!(f, "{to} = {from}"),
            Self::Unary(to, operation, a) => write!(f, "{to} = {} {a}", lower_case(operation)),
            Self::Binary(to, operation, a, b) => {
                write!(f, "{to} = {} {a}, {b}", lower_case(operation))
            }
            Self::Checked(to, operation, a, b) => {
                write!(f, "{to} = checked {} {a}, {b}", lower_case(operation))
            }
            Self::Select(to, condition, a, b) => write!(f, "{to} = select {condition}, {a}, {b}"),
            Self::Load(to, address, Extension::Zero) => write!(f, "{to} = load {address}"),
            Self::Load(to, address, Extension::Sign) => write!(f, "{to} = load signed {address}"),
            Self::Store(address, value) => write!(f, "store {address}, {value}"),
            Self::Guard(fails) => write!(f, "guard {fails}"),
        }
    }
}

fn lower_case(name: impl fmt::Debug) -> String {
    format!("{name:?}").to_lowercase()
}

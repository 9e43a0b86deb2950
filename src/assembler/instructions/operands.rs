//! Operands as written, and the patterns that a form of an instruction asks them to fit.

use crate::assembler::Assembler;
use crate::assembler::diagnostics::{Outcome, Problem};
use crate::assembler::expression::{Context, Value};
use crate::assembler::hints::register_hint;
use crate::assembler::text::lexer;
use crate::assembler::text::names::Name;
use crate::assembler::text::token::{Cursor, Kind, Span, Token};
use crate::isa::Field;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Register(u8),
    FloatRegister(u8),
    Value(Value),
    /// `offset(base)`, or `(base)`.
    Based(Option<Value>, u8),
    Real(f64),
}

/// The operands of one instruction. No form has more than three; a fourth is kept to point at.
pub type Operands = smallvec::SmallVec<[(Operand, Span); 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// A general register.
    R,
    /// `$zero`.
    Zero,
    /// A floating-point register.
    F,
    /// A floating-point register, written as the general one of the same number.
    Numbered,
    Flag,
    U5,
    U10,
    S16,
    U16,
    /// A number whose negation is an `S16`.
    NegatedS16,
    /// A number whose low half is zero.
    High16,
    I32,
    Single,
    Double,
    Label,
    /// `(base)`.
    Base,
    S16Base,
    U16Base,
    /// In a compact layout, a label alone or with a base.
    Compact,
    /// A number or a label, without a base.
    Absolute,
    /// Any of the ways to write an address.
    Address,
}

impl Pattern {
    pub fn of(field: Field) -> Self {
        match field {
            Field::Rd | Field::Rs | Field::Rt | Field::Coprocessor0 => Self::R,
            Field::Fd | Field::Fs | Field::Ft => Self::F,
            Field::Shift => Self::U5,
            Field::Signed => Self::S16,
            Field::Unsigned | Field::BreakCode | Field::SyscallCode => Self::U16,
            Field::TrapCode => Self::U10,
            Field::Address => Self::S16Base,
            Field::Branch | Field::Jump => Self::Label,
            Field::TestedFlag | Field::SetFlag => Self::Flag,
        }
    }

    /// The numbers that a plain integer pattern takes.
    pub fn range(self) -> Option<RangeInclusive<i32>> {
        Some(match self {
            Self::Flag => 0..=7,
            Self::U5 => 0..=31,
            Self::U10 => 0..=0x3ff,
            Self::S16 => -0x8000..=0x7fff,
            Self::NegatedS16 => -0x7fff..=0x8000,
            Self::U16 => 0..=0xffff,
            Self::I32 => i32::MIN..=i32::MAX,
            _ => return None,
        })
    }

    #[inline]
    pub fn fits(self, operand: Operand, compact: bool) -> bool {
        match (self, operand) {
            (Self::R | Self::Numbered, Operand::Register(_))
            | (Self::Zero, Operand::Register(0))
            | (Self::F, Operand::FloatRegister(_))
            | (Self::Single | Self::Double, Operand::Real(_))
            | (Self::Base, Operand::Based(None, _))
            | (Self::Absolute | Self::Address, Operand::Value(_))
            | (Self::Address, Operand::Based(..)) => true,
            (Self::Single | Self::Double, Operand::Value(value)) => value.label.is_none(),
            (Self::High16, Operand::Value(value)) => {
                value.label.is_none() && value.number & 0xffff == 0
            }
            (Self::Label, Operand::Value(value)) => value.label.is_some(),
            (Self::Compact, Operand::Value(value) | Operand::Based(Some(value), _)) => {
                compact && value.bare
            }
            (Self::S16Base, Operand::Based(Some(offset), _)) => Self::S16.takes(offset),
            (Self::U16Base, Operand::Based(Some(offset), _)) => Self::U16.takes(offset),
            (_, Operand::Value(value)) => self.takes(value),
            _ => false,
        }
    }

    fn takes(self, value: Value) -> bool {
        value.label.is_none() && self.range().is_some_and(|range| range.contains(&value.number))
    }
}

impl Assembler<'_> {
    pub(super) fn operands(&mut self, cursor: &mut Cursor, operands: &mut Operands) -> Outcome {
        while !cursor.is_done() && operands.len() < 4 {
            let start = cursor.position;
            let operand = self.operand(cursor)?;
            let span = cursor.span_from(start);
            if matches!(operand, Operand::Register(1) | Operand::Based(_, 1))
                && !self.unit.mode.noat
            {
                self.mars_form(span, "`$at` without `.set noat`");
            }
            operands.push((operand, span));
        }
        Ok(())
    }

    fn operand(&mut self, cursor: &mut Cursor) -> Outcome<Operand> {
        let first = cursor.peek();
        let (operand, length) = match first.kind {
            Kind::Register(number) => (Operand::Register(number), 1),
            Kind::FloatRegister(number) => (Operand::FloatRegister(number), 1),
            Kind::Real(real) => (Operand::Real(real), 1),
            Kind::Mark(b'+' | b'-') if let Kind::Real(real) = cursor.ahead(1).kind => {
                (Operand::Real(if first.is(b'-') { -real } else { real }), 2)
            }
            Kind::Mark(b'(') if self.starts_like_register(cursor.ahead(1)) => {
                return Ok(Operand::Based(None, self.base(cursor)?));
            }
            _ => {
                let value = self.value(cursor, Context::Operand)?;
                // In `lw $T0, ($t1)` the first operand is no offset.
                let is_register = cursor.position == 2 && self.starts_like_register(first);
                return Ok(match cursor.peek().is(b'(') && !is_register {
                    true => Operand::Based(Some(value), self.base(cursor)?),
                    false => Operand::Value(value),
                });
            }
        };
        cursor.position += length;
        Ok(operand)
    }

    fn starts_like_register(&self, token: Token) -> bool {
        match token.kind {
            Kind::Name(name) => self.unit.names[name].text.starts_with('$'),
            kind => matches!(kind, Kind::Register(_) | Kind::FloatRegister(_)),
        }
    }

    /// Reads `(register)`.
    fn base(&mut self, cursor: &mut Cursor) -> Outcome<u8> {
        cursor.take();
        let token = cursor.take();
        let number = match token.kind {
            Kind::Register(number) => number,
            Kind::Name(name) => match self.register_alias(name, token.span)? {
                Some(Operand::Register(number)) => number,
                _ => return Err(self.not_a_register(name, token.span)),
            },
            _ => return Err(self.unexpected(token, "a general register such as `$t0`")),
        };
        if cursor.take_if(b')') {
            return Ok(number);
        }
        let help = "an address is a number or label and one register, as in `4($t0)`";
        Err(self.unexpected(cursor.peek(), "`)`").help(help))
    }

    /// The register that a name spells in upper case, or as only SPIM does.
    pub(super) fn register_alias(&mut self, name: Name, span: Span) -> Outcome<Option<Operand>> {
        let lower = self.text(name).to_ascii_lowercase();
        let usual = match &*lower {
            "$s8" => "$fp",
            "$kt0" => "$k0",
            "$kt1" => "$k1",
            other => other,
        };
        let register = match lexer::register(usual) {
            Some(Kind::Register(number)) => Operand::Register(number),
            Some(Kind::FloatRegister(number)) => Operand::FloatRegister(number),
            _ => return Ok(None),
        };
        let (what, help) = ("this spelling of a register", format!("write `{usual}` here"));
        if *self.text(name) == lower {
            self.spim_form(span, what, &help)?;
        } else {
            self.slip(span, what, &help)?;
        }
        Ok(Some(register))
    }

    pub(super) fn not_a_register(&self, name: Name, span: Span) -> Problem {
        let text = self.text(name);
        Problem::new(span, format!("`{text}` is not a register"))
            .or_help(register_hint(&text))
            .about_unknown(name)
    }
}

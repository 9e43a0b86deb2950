//! Reads the operands of an instruction.

use super::expression::{Evaluator, Position};
use super::relocation::{Operator, Relocation, operator_named};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::Outcome;
use crate::assembler::hints::not_a_register;
use crate::assembler::instructions::operands::{MOST_OPERANDS, Operand, Operands};
use crate::assembler::object::labels::Labels;
use crate::assembler::object::value::Value;
use crate::assembler::text::lexer;
use crate::assembler::text::token::{Cursor, Kind, Name, Span, Token};

pub struct OperandReader<'a> {
    context: &'a mut Context,
    labels: &'a Labels,
    /// If an operand has one, it is read as 0.
    pub relocation: Option<Relocation>,
}

impl<'a> OperandReader<'a> {
    pub fn new(context: &'a mut Context, labels: &'a Labels) -> Self {
        Self { context, labels, relocation: None }
    }

    /// Reads all that follows the mnemonic.
    pub fn read(&mut self, tokens: &[Token]) -> Outcome<Operands> {
        let mut cursor = Cursor::new(tokens, 1);
        let mut operands = Operands::new();
        while !cursor.is_done() && operands.len() <= MOST_OPERANDS {
            let start = cursor.position;
            let operand = self.operand(&mut cursor)?;
            operands.push((operand, cursor.span_from(start)));
        }
        Ok(operands)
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
            Kind::Parameter(name)
                if let Some(operator) = operator_named(&self.context.text(name)) =>
            {
                return self.relocated(operator, cursor);
            }
            Kind::Mark(b'(') if self.starts_like_register(cursor.ahead(1)) => {
                return Ok(Operand::Based(None, self.base(cursor)?));
            }
            _ => {
                let mut evaluator = Evaluator { context: self.context, labels: self.labels };
                let value = evaluator.value(cursor, Position::Operand)?;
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

    fn relocated(&mut self, operator: Operator, cursor: &mut Cursor) -> Outcome<Operand> {
        let start = cursor.position;
        cursor.take();
        if !cursor.peek().is(b'(') {
            return Err(self.context.unexpected(cursor.peek(), "`(`"));
        }
        let mut evaluator = Evaluator { context: self.context, labels: self.labels };
        let value = evaluator.value(cursor, Position::Definition)?;
        let span = cursor.span_from(start);
        let help = "`la $t0, label` loads a whole address, and `lw $t0, label` the word there";
        self.context.slip(span, "an operator such as `%hi`", help)?;
        self.relocation = Some(Relocation { operator, value, span });
        if cursor.peek().is(b'(') {
            return Ok(Operand::Based(Some(Value::of(0)), self.base(cursor)?));
        }
        Ok(Operand::Value(Value::of(0)))
    }

    fn starts_like_register(&self, token: Token) -> bool {
        match token.kind {
            Kind::Name(name) => self.context.names[name].text.starts_with('$'),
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
                _ => return Err(not_a_register(&self.context.names, name, token.span)),
            },
            _ => return Err(self.context.unexpected(token, "a general register such as `$t0`")),
        };
        if cursor.take_if(b')') {
            return Ok(number);
        }
        let help = "an address is a number or label and one register, as in `4($t0)`";
        Err(self.context.unexpected(cursor.peek(), "`)`").help(help))
    }

    /// The register that a name spells in upper case, or as only SPIM does. A flag comes out as its number.
    pub fn register_alias(&mut self, name: Name, span: Span) -> Outcome<Option<Operand>> {
        let lower = self.context.text(name).to_ascii_lowercase();
        if let [b'$', b'f', b'c', b'c', digit @ b'0'..=b'7'] = *lower.as_bytes() {
            let flag = digit - b'0';
            self.context.slip(span, "this spelling of a flag", &format!("write `{flag}` here"))?;
            return Ok(Some(Operand::Value(Value::of(flag.into()))));
        }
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
        if *self.context.text(name) == lower {
            self.context.spim_form(span, what, &help)?;
        } else {
            self.context.slip(span, what, &help)?;
        }
        Ok(Some(register))
    }
}

//! Numbers, labels and arithmetic on them, with C's precedence.

use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::limits;
use crate::assembler::object::labels::Labels;
use crate::assembler::object::value::Value;
use crate::assembler::text::token::{Cursor, Gap, Kind, Span, Token};
use crate::program::literal::Spelling;

/// Where a value stands, which decides whether a sign after it adds or starts the next value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Operand,
    /// After `NAME =` or `%hi`, which MARS refuses anyway.
    Definition,
    /// In data, where commas are optional. `plain` if the line has no operator but signs.
    List {
        plain: bool,
    },
}

fn precedence(token: Token) -> Option<u8> {
    match token.kind {
        _ if token.gap == Gap::Comma => None,
        Kind::Mark(b'|') => Some(1),
        Kind::Mark(b'^') => Some(2),
        Kind::Mark(b'&') => Some(3),
        Kind::Mark(b'<' | b'>') => Some(4),
        Kind::Mark(b'+' | b'-') => Some(5),
        Kind::Mark(b'*' | b'/' | b'%') => Some(6),
        _ => None,
    }
}

const UNARY_PRECEDENCE: u8 = 7;

/// Whether these tokens are one number, with or without its sign.
fn is_literal(tokens: &[Token]) -> bool {
    match tokens {
        [number] => matches!(number.kind, Kind::Integer { .. }),
        [sign, number] => sign.is_sign() && matches!(number.kind, Kind::Integer { .. }),
        _ => false,
    }
}

pub struct Evaluator<'a> {
    pub context: &'a mut Context,
    pub labels: &'a Labels,
}

impl Evaluator<'_> {
    pub fn value(&mut self, cursor: &mut Cursor, position: Position) -> Outcome<Value> {
        let start = cursor.position;
        let value = self.binary(cursor, position, 0, 0)?;
        let in_mars = match &cursor.tokens[start..cursor.position] {
            [_] => true,
            [label, plus, offset @ ..] if label.name().is_some() && plus.is(b'+') => {
                position == Position::Operand && is_literal(offset)
            }
            tokens => is_literal(tokens),
        };
        if !in_mars && position != Position::Definition {
            let span = cursor.span_from(start);
            let in_data = position != Position::Operand;
            let help = match value.label {
                None => format!("write `{}` here", value.number),
                Some(_) if in_data => "add the offset when the program runs".into(),
                Some(label) => {
                    format!("write `{}+{}` here", self.context.text(label), value.number)
                }
            };
            // SPIM reads `label-4` as a label and a negative number.
            let tokens = &cursor.tokens[start..cursor.position];
            let is_negative = |pair: &[Token]| pair[0].is(b'-') && pair[1].gap == Gap::None;
            if value.label.is_some() && tokens.windows(2).any(is_negative) {
                self.context.slip(span, "arithmetic here", &help)?;
            } else {
                self.context.spim_form(span, "arithmetic here", &help)?;
            }
        }
        Ok(value)
    }

    /// Reads a value that may not depend on a label.
    pub fn number(&mut self, cursor: &mut Cursor) -> Outcome<(i32, Span)> {
        let start = cursor.position;
        let value = self.value(cursor, Position::Operand)?;
        let span = cursor.span_from(start);
        match value.label {
            Some(name) => Err(self.context.not_a_number(name, span)),
            None => Ok((value.number, span)),
        }
    }

    fn binary(
        &mut self,
        cursor: &mut Cursor,
        position: Position,
        above: u8,
        depth: usize,
    ) -> Outcome<Value> {
        let start = cursor.position;
        let mut left = self.unary(cursor, depth)?;
        while let Some(level) = precedence(cursor.peek()).filter(|&level| level > above) {
            if let Position::List { plain } = position
                && self.sign_starts_item(cursor, start, left, plain)
            {
                break;
            }
            let operator = cursor.take();
            if operator.is(b'/') && (cursor.peek().is(b'/') || cursor.peek().is(b'*')) {
                return Err(self.context.unexpected(operator, "the end of the line"));
            }
            let right = self.binary(cursor, position, level, depth)?;
            left = self.apply(operator, left, right, cursor.span_from(start))?;
        }
        Ok(left)
    }

    /// `1 -2` is two values everywhere, and `5-3` is two in MARS.
    fn sign_starts_item(
        &mut self,
        cursor: &Cursor,
        start: usize,
        left: Value,
        plain: bool,
    ) -> bool {
        let (sign, next) = (cursor.peek(), cursor.ahead(1));
        if !sign.is_sign() || next.gap != Gap::None {
            return false;
        }
        if sign.gap == Gap::Space {
            return sign.is(b'-') || left.label.is_none();
        }
        if !(plain && is_literal(&cursor.tokens[start..cursor.position]) && is_literal(&[next])) {
            return false;
        }
        let span = cursor.span_from(start).to(next.span);
        if !self.context.profile.sums_in_data {
            let help = "write the result for one value, or add a comma for two";
            self.context.advise(Problem::new(span, "this is two values, as in MARS").help(help));
        } else if sign.is(b'-') {
            let help = "put it in brackets for one value, or add a comma for two";
            self.context
                .advise(Problem::new(span, "this is one value, but two in SPIM").help(help));
        }
        !self.context.profile.sums_in_data
    }

    fn unary(&mut self, cursor: &mut Cursor, depth: usize) -> Outcome<Value> {
        let start = cursor.position;
        let token = cursor.take();
        if depth > limits::EXPRESSION_DEPTH {
            return Err(Problem::limit(
                token.span,
                limits::EXPRESSION_DEPTH,
                "levels in an expression",
            ));
        }
        match token.kind {
            Kind::Integer { value, real, spelling } => {
                let negative = start > 0 && cursor.tokens[start - 1].is(b'-');
                let size = if negative { 2.0 * real - 1.0 } else { real };
                self.check_literal(token.span, size, spelling);
                if spelling == Spelling::Extended {
                    let help = format!("write `{value:#x}` here");
                    self.context.slip(token.span, "a number in binary or with `_`", &help)?;
                }
                Ok(Value::of(value as i32))
            }
            Kind::Name(name) => {
                let label = Value { label: Some(name), number: 0, bare: true };
                Ok(self.labels.constant(name).unwrap_or(label))
            }
            Kind::Mark(b'+' | b'-' | b'~') => {
                let operand =
                    self.binary(cursor, Position::Operand, UNARY_PRECEDENCE, depth + 1)?;
                let left = Value::of(if token.is(b'~') { -1 } else { 0 });
                self.apply(token, left, operand, cursor.span_from(start))
            }
            Kind::Mark(b'(') => {
                let value = self.binary(cursor, Position::Operand, 0, depth + 1)?;
                if cursor.take_if(b')') {
                    Ok(value)
                } else {
                    Err(self.context.unexpected(cursor.peek(), "`)`"))
                }
            }
            _ => Err(self.context.unexpected(token, "a number or a label")),
        }
    }

    /// `size` is 2^32 or more if the number, with its sign, needs more than 32 bits.
    fn check_literal(&mut self, span: Span, size: f64, spelling: Spelling) {
        let ambiguous = spelling == Spelling::LeadingZero;
        if ambiguous && !self.context.profile.octal {
            let problem = Problem::new(span, "a leading zero does not make this number octal");
            self.context.advise(problem.help("MARS would read it as octal; remove the zero"));
        } else if !ambiguous && size > u32::MAX.into() {
            let problem = Problem::new(span, "this number does not fit in 32 bits");
            self.context
                .log
                .warn_once(self.context.at(span), problem.help("only its low 32 bits are used"));
        }
    }

    fn apply(&self, operator: Token, left: Value, right: Value, span: Span) -> Outcome<Value> {
        let Kind::Mark(mark) = operator.kind else { return Ok(left) };
        let (a, b) = (left.number, right.number);
        let number = match mark {
            b'+' => a.wrapping_add(b),
            b'-' => a.wrapping_sub(b),
            b'*' => a.wrapping_mul(b),
            b'&' => a & b,
            b'|' => a | b,
            b'^' | b'~' => a ^ b,
            b'<' => a.unbounded_shl(b as u32),
            b'>' => (a as u32).unbounded_shr(b as u32) as i32,
            _ if b == 0 && right.label.is_none() => {
                return Err(Problem::new(span, "division by zero"));
            }
            b'/' => a.checked_div(b).unwrap_or(a),
            _ => a.checked_rem(b).unwrap_or(0),
        };
        match (mark, left.label, right.label) {
            (_, None, None) => Ok(Value::of(number)),
            (b'+' | b'-', label, None) | (b'+', None, label) => {
                Ok(Value { label, number, bare: false })
            }
            (b'-', Some(end), Some(start)) => {
                let address = |name| {
                    self.labels
                        .address_of(name)
                        .ok_or_else(|| self.context.not_a_number(name, span))
                };
                Ok(Value::of(number).plus(address(end)?.wrapping_sub(address(start)?) as i32))
            }
            (_, _, Some(name)) | (_, Some(name), _) => Err(self.context.not_a_number(name, span)),
        }
    }
}

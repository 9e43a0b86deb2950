//! Explains why operands fit no form of their instruction.

use super::advice::{advice, distinct};
use super::mnemonic::{Form, Mnemonic};
use super::operands::{Operand, Operands, Pattern};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::Problem;
use crate::assembler::hints::{not_a_register, register_hint};
use crate::assembler::object::value::Value;
use crate::assembler::text::token::Span;

#[cold]
pub fn mismatch(
    context: &Context,
    compact: bool,
    mnemonic: Mnemonic,
    operands: &Operands,
    whole: Span,
) -> Problem {
    let forms: Vec<_> =
        mnemonic.usual_forms().filter(|form| form.len() == operands.len()).collect();
    let Some(index) = forms.iter().map(|form| form.fitting(operands, compact)).max() else {
        let mut counts = distinct(mnemonic.usual_forms().map(Form::len));
        counts.sort();
        let noun = if counts == [1] { "operand" } else { "operands" };
        let counts: Vec<_> =
            counts.iter().map(|&count| ["no", "1", "2", "3", "4"][count]).collect();
        let message = format!("`{}` takes {} {noun}", mnemonic.name, counts.join(" or "));
        return Problem::new(whole, message).help(advice(context, mnemonic, operands));
    };
    let closest = forms.iter().filter(|form| form.fitting(operands, compact) == index);
    let patterns: Vec<_> = closest.map(|form| form.pattern(index)).collect();
    let (operand, span) = operands[index];
    let problem = wrong_operand(context, mnemonic.name, &patterns, operand, span);
    problem.or_help(Some(advice(context, mnemonic, operands)))
}

fn wrong_operand(
    context: &Context,
    name: &str,
    patterns: &[Pattern],
    operand: Operand,
    span: Span,
) -> Problem {
    let range =
        patterns.iter().filter_map(|pattern| pattern.range()).max_by_key(|range| *range.end());
    match (operand, range) {
        (Operand::Value(Value { label: None, number, .. }), Some(range)) => {
            let (low, high) = range.into_inner();
            Problem::new(span, format!("{number} is out of range: `{name}` takes {low} to {high}"))
        }
        (Operand::Value(Value { label: Some(label), bare, .. }), range) => {
            let text = context.text(label);
            let like_register = text.starts_with('$') || register_hint(&text).is_some();
            if range.is_some() && !(bare && like_register) {
                context.not_a_number(label, span)
            } else {
                not_a_register(&context.names, label, span)
            }
        }
        _ => {
            let wanted = distinct(patterns.iter().copied().map(wanted));
            let wanted = if wanted.contains(&"an address") { vec!["an address"] } else { wanted };
            Problem::new(
                span,
                format!("expected {}, found {}", wanted.join(" or "), described(operand)),
            )
        }
    }
}

/// What it takes, in a person's words.
fn wanted(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::R | Pattern::Zero => "a general register",
        Pattern::F | Pattern::Numbered => "a floating-point register",
        _ if pattern.range().is_some() => "an integer",
        Pattern::Single | Pattern::Double => "a number",
        Pattern::Label => "a label",
        _ => "an address",
    }
}

fn described(operand: Operand) -> &'static str {
    match operand {
        Operand::Register(_) => wanted(Pattern::R),
        Operand::FloatRegister(_) => wanted(Pattern::F),
        Operand::Value(Value { label: None, .. }) => "an integer",
        Operand::Value(_) => "a label",
        Operand::Based(..) => "an address",
        Operand::Real(_) => "a number with a fraction or exponent",
    }
}

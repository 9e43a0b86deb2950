//! Explains why operands fit no form of their instruction.

use super::operands::{Operand, Operands, Pattern};
use super::pseudo::Source;
use super::{Form, Mnemonic};
use crate::assembler::Assembler;
use crate::assembler::diagnostics::Problem;
use crate::assembler::expression::Value;
use crate::assembler::text::token::Span;

impl Pattern {
    /// What it takes, in a person's words.
    fn wanted(self) -> &'static str {
        match self {
            Self::R | Self::Zero => "a general register",
            Self::F | Self::Numbered => "a floating-point register",
            _ if self.range().is_some() => "an integer",
            Self::Single | Self::Double => "a number",
            Self::Label => "a label",
            _ => "an address",
        }
    }

    fn example(self, index: usize) -> &'static str {
        match self {
            Self::R => ["$t0", "$t1", "$t2"][index],
            Self::F | Self::Numbered => ["$f0", "$f2", "$f4"][index],
            Self::Single | Self::Double => "1.5",
            Self::Label | Self::Absolute => "label",
            Self::Base | Self::S16Base | Self::U16Base => "4($t1)",
            Self::Compact | Self::Address => "label($t1)",
            _ => "4",
        }
    }
}

impl Operand {
    fn described(self) -> &'static str {
        match self {
            Self::Register(_) => Pattern::R.wanted(),
            Self::FloatRegister(_) => Pattern::F.wanted(),
            Self::Value(Value { label: None, .. }) => "an integer",
            Self::Value(_) => "a label",
            Self::Based(..) => "an address",
            Self::Real(_) => "a number with a fraction or exponent",
        }
    }
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

impl Mnemonic {
    /// The forms to teach: those of MARS, if it has the instruction.
    fn usual_forms(self) -> impl Iterator<Item = Form> {
        let in_mars = self.is_in_mars();
        self.forms().filter(move |form| (form.source() == Source::Mars) == in_mars)
    }

    pub(super) fn examples(self) -> String {
        let example = |form: Form| {
            let is_address = form.len() == 2
                && self.forms().any(|other| other.patterns().any(|p| p == Pattern::Address));
            let operand = |(index, pattern): (usize, Pattern)| match pattern {
                Pattern::S16 | Pattern::U16 if is_address => "label",
                _ => pattern.example(index),
            };
            let operands: Vec<_> = form.patterns().enumerate().map(operand).collect();
            format!("`{}`", format!("{} {}", self.name, operands.join(", ")).trim_end())
        };
        format!("write it as {}", distinct(self.usual_forms().map(example)).join(" or "))
    }
}

impl Assembler<'_> {
    #[cold]
    pub(super) fn mismatch(&self, mnemonic: Mnemonic, operands: &Operands, whole: Span) -> Problem {
        let compact = self.image.layout.compact;
        let forms: Vec<_> =
            mnemonic.usual_forms().filter(|form| form.len() == operands.len()).collect();
        let Some(index) = forms.iter().map(|form| form.fitting(operands, compact)).max() else {
            let mut counts = distinct(mnemonic.usual_forms().map(Form::len));
            counts.sort();
            let noun = if counts == [1] { "operand" } else { "operands" };
            let counts: Vec<_> = counts.iter().map(|&count| ["no", "1", "2", "3"][count]).collect();
            let message = format!("`{}` takes {} {noun}", mnemonic.name, counts.join(" or "));
            return Problem::new(whole, message).help(self.advice(mnemonic, operands));
        };
        let closest = forms.iter().filter(|form| form.fitting(operands, compact) == index);
        let patterns: Vec<_> = closest.map(|form| form.pattern(index)).collect();
        let (operand, span) = operands[index];
        let problem = self.wrong_operand(mnemonic.name, &patterns, operand, span);
        problem.or_help(Some(self.advice(mnemonic, operands)))
    }

    fn wrong_operand(
        &self,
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
                Problem::new(
                    span,
                    format!("{number} is out of range: `{name}` takes {low} to {high}"),
                )
            }
            (Operand::Value(Value { label: Some(label), bare, .. }), range) => {
                let text = self.text(label);
                let like_register = text.starts_with('$')
                    || crate::assembler::hints::register_hint(&text).is_some();
                if range.is_some() && !(bare && like_register) {
                    self.not_a_number(label, span)
                } else {
                    self.not_a_register(label, span)
                }
            }
            _ => {
                let wanted = distinct(patterns.iter().map(|pattern| pattern.wanted()));
                let wanted =
                    if wanted.contains(&"an address") { vec!["an address"] } else { wanted };
                Problem::new(
                    span,
                    format!("expected {}, found {}", wanted.join(" or "), operand.described()),
                )
            }
        }
    }
}

//! Gives a name a value: `name = value`, `.set name, value` or `.equ name, value`.

use super::expression::{Evaluator, Position};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::object::builder::Object;
use crate::assembler::object::value::Value;
use crate::assembler::text::token::{Cursor, Name, Span, Token, span_of};

/// `is_left_out` if the line stands in a section that is left out.
pub fn assign(
    context: &mut Context,
    object: &mut Object,
    is_left_out: bool,
    name: Name,
    span: Span,
    tokens: &[Token],
) -> Outcome {
    let mut cursor = Cursor::new(tokens, 0);
    if tokens.is_empty() {
        return Err(Problem::new(span, "a value is missing after this name"));
    }
    let value =
        Evaluator { context, labels: &object.labels }.value(&mut cursor, Position::Definition);
    match value {
        // It measures something else in this section.
        Err(_) if is_left_out => return Ok(()),
        Ok(Value { label: Some(label), number: 0, .. }) if &*context.text(label) == "." => {
            if is_left_out {
                return Ok(());
            }
            return object.define_label(context, name, span);
        }
        // Whether a label is global decides what `%got` gives, so an alias must be its own label.
        Ok(value) if value.label.is_some() && context.profile.compiled => {
            object.labels.scope.aliases.push((name, value, context.at(span)));
            return Ok(());
        }
        _ => {}
    }
    let defined = value.as_ref().copied().unwrap_or_default();
    let meaning = &mut context.names[name];
    let constants = &mut object.labels.scope.constants;
    meaning.is_constant |= !meaning.is_label;
    if meaning.is_label || *constants.slot(name).get_or_insert(defined) != defined {
        return Err(Problem::new(span, format!("`{}` is already defined", meaning.text)));
    }
    value?;
    context.expect_end(&cursor)?;
    let value = match defined.label {
        Some(_) => context.written(span_of(tokens)),
        None => defined.number.to_string(),
    };
    let help = format!("write `.eqv {} {value}`", context.text(name));
    context.slip(span.to(span_of(tokens)), "`NAME = value`", &help)
}

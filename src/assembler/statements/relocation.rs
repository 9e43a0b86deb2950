//! Operators such as `%hi`, which put part of a label's address into an instruction.

use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::instructions::emit::Emitter;
use crate::assembler::instructions::mnemonic::Form;
use crate::assembler::instructions::operands::{Operand, Operands};
use crate::assembler::object::reference::Use;
use crate::assembler::object::value::Value;
use crate::assembler::text::token::Span;
use crate::isa::{Field, Instruction, Op};
use mipsjit_runtime::Reg;

/// Which part of an address an operator such as `%hi` takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    High,
    Low,
    FromGp,
    /// The place in the global offset table that holds it.
    Got,
    /// The high half of that place, in a large table.
    GotHigh,
}

/// `%hi(label)` and the like.
#[derive(Clone, Copy)]
pub struct Relocation {
    pub operator: Operator,
    pub value: Value,
    pub span: Span,
}

pub fn operator_named(name: &str) -> Option<Operator> {
    Some(match name {
        "%hi" => Operator::High,
        "%lo" => Operator::Low,
        "%gp_rel" => Operator::FromGp,
        "%got" | "%call16" | "%got_lo" | "%call_lo" => Operator::Got,
        "%got_hi" | "%call_hi" => Operator::GotHigh,
        _ => return None,
    })
}

/// Emits an instruction whose last operand has an operator such as `%hi`.
///
/// Every address is known when the program is linked, so a load from the global offset table
/// becomes its result. That leaves `$gp` free to be 0 in position-independent code, which
/// makes the entries of its jump tables plain addresses.
pub fn emit(
    emitter: &mut Emitter,
    form: Form,
    operands: &Operands,
    relocation: Relocation,
    span: Span,
) -> Outcome {
    let Relocation { operator, value, span: at } = relocation;
    let misplaced = || Problem::new(at, "this operator cannot stand here");
    let Some(&(_, last)) = operands.last() else { return Err(misplaced()) };
    let register = match operands[0].0 {
        Operand::Register(register) => Some(register),
        _ => None,
    };
    let symbol = value.label.map(|name| emitter.context.text(name));
    let zero = Value::of(0);
    let pc = emitter.object.image.address();
    let usage = match (operator, symbol.as_deref(), register) {
        _ if last.start != at.start => return Err(misplaced()),
        // A function adds these two halves to `$t9` to make `$gp`. Clearing both terms frees it
        // from its caller having set `$t9`.
        (Operator::High, Some("_gp_disp"), _) => {
            return emitter.emit_constant(Reg::T9.0, zero, Use::Low, span);
        }
        (Operator::Low, Some("_gp_disp"), Some(register)) => {
            return emitter.emit_constant(register, zero, Use::Low, span);
        }
        (Operator::Got, Some(_), Some(register)) if let Form::Basic(row, _) = form => {
            let usage = match row.op {
                Op::Lw => Use::GotEntry { pc },
                // clang may choose between two entries first, and then load one.
                Op::Addiu => Use::GotPlace { pc },
                _ => return Err(misplaced()),
            };
            return emitter.emit_constant(register, value, usage, at);
        }
        (Operator::Got, ..) | (Operator::FromGp, None, _) => return Err(misplaced()),
        (Operator::GotHigh, ..) | (_, Some("__gnu_local_gp"), _) => None,
        (Operator::High, ..) => Some(Use::AdjustedHigh),
        (Operator::Low, ..) => Some(Use::Low),
        (Operator::FromGp, ..) => Some(Use::FromGp),
    };
    emitter.emit(form, operands, span)?;
    let image = &emitter.object.image;
    if image.address() != pc + 4 || !image.words.last().is_some_and(|&word| has_immediate(word)) {
        return Err(misplaced());
    }
    match usage {
        Some(usage) => emitter.object.complete_word(emitter.context, usage, value, at),
        None => Ok(()),
    }
}

/// Whether the low half of a word is a number or an offset.
fn has_immediate(word: u32) -> bool {
    let Some(instruction) = Instruction::decode(word, 0) else { return false };
    let last = instruction.definition().forms[0].fields.last();
    matches!(last, Some(Field::Signed | Field::Unsigned | Field::Address))
}

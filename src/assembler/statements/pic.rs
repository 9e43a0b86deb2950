//! The directives of position-independent code.

use super::expression::{Evaluator, Position};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::object::value::Value;
use crate::assembler::text::directive::Foreign;
use crate::assembler::text::token::{Cursor, Gap, Kind, Token, span_of};
use mipsjit_runtime::Reg;

/// The instruction that `.cpload`, `.cprestore offset` or `.cpadd register` stands for.
pub fn gp_instruction(context: &mut Context, foreign: Foreign, cursor: &Cursor) -> Vec<Token> {
    let [gp, sp, zero] = [Reg::GP, Reg::SP, Reg::ZERO].map(|reg| Kind::Register(reg.0));
    let operand = cursor.peek().kind;
    let (name, operands) = match foreign {
        Foreign::LoadGp => ("move", vec![gp, zero]),
        Foreign::SaveGp => ("sw", vec![gp, operand, Kind::Mark(b'('), sp, Kind::Mark(b')')]),
        _ => ("addu", vec![operand, operand, gp]),
    };
    let span = span_of(cursor.tokens);
    let kinds = std::iter::once(Kind::Name(context.names.intern(name))).chain(operands);
    kinds.map(|kind| Token { kind, span, gap: Gap::Comma }).collect()
}

/// The function in `.reloc place, R_MIPS_JALR, function`, whose place is the next instruction.
pub fn callee(evaluator: &mut Evaluator, tokens: &[Token]) -> Outcome<Value> {
    let names = &evaluator.context.names;
    let is_call =
        |kind: &Token| kind.name().is_some_and(|kind| &*names[kind].text == "R_MIPS_JALR");
    let Some(kind) = tokens.iter().position(is_call) else {
        return Err(Problem::new(span_of(tokens), "this kind of relocation is not supported"));
    };
    evaluator.value(&mut Cursor::new(tokens, kind + 1), Position::Definition)
}

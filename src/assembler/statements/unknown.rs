//! What to say of a statement that begins with nothing known.

use super::operand_reader::OperandReader;
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::hints::{CANDIDATES, did_you_mean};
use crate::assembler::instructions::advice::instruction_meant;
use crate::assembler::object::labels::Labels;
use crate::assembler::text::directive::Directive;
use crate::assembler::text::names::{Keyword, Names};
use crate::assembler::text::token::{Kind, Name, Token};
use crate::program::all_nearest;

/// Real instructions that MARS's machine lacks. A similar name would be the wrong fix for these.
const ABSENT_MNEMONICS: &[&str] = &["cfc1", "ctc1", "rdhwr", "cache", "synci", "wait", "di", "ei"];

/// Whether a statement that begins with an unknown name goes on as if that were a label.
pub fn lacks_colon(names: &mut Names, tokens: &[Token]) -> bool {
    let Some(next) = tokens.get(1).and_then(Token::name) else { return false };
    match names.keyword(next) {
        Keyword::Directive(_) => true,
        // In `jmp b`, the mnemonic is a label.
        Keyword::Instruction(mnemonic) => tokens.len() > 2 || mnemonic.takes(&[]),
        Keyword::None => false,
    }
}

/// For a statement that begins with nothing known.
#[cold]
pub fn unknown_statement(context: &mut Context, labels: &Labels, tokens: &[Token]) -> Problem {
    let first = tokens[0];
    let Some(name) = first.name() else {
        let problem = context.unexpected(first, "an instruction, a directive or a label");
        let is_label = tokens.get(1).is_some_and(|next| next.is(b':'));
        return problem.or_help(
            is_label.then(|| "a label starts with a letter or `_`, and is not a register".into()),
        );
    };
    if let Some(&bad) = tokens.get(1).filter(|next| matches!(next.kind, Kind::Bad(_))) {
        return context.unexpected(bad, "`:`");
    }
    let text = context.text(name);
    let problem = Problem::new(first.span, format!("`{text}` is not an instruction or a macro"));
    problem.or_help(statement_hint(context, labels, &text, tokens)).about_unknown(name)
}

fn statement_hint(
    context: &mut Context,
    labels: &Labels,
    text: &str,
    tokens: &[Token],
) -> Option<String> {
    let as_label = format!("if it is a label, write `{text}:` here");
    if lacks_colon(&mut context.names, tokens) {
        return Some(as_label);
    }
    if Directive::named(&format!(".{text}")).is_some_and(Directive::is_in_mars) {
        return Some(format!("did you mean `.{text}`?"));
    }
    if ABSENT_MNEMONICS.iter().any(|name| name.eq_ignore_ascii_case(text)) {
        return Some("some MIPS processors have it, but MARS and mipsjit do not".into());
    }
    if text.starts_with("c.") {
        return Some("floats are compared by `c.eq`, `c.lt` or `c.le`, with `.s` or `.d`; for the opposite, branch with `bc1f`".into());
    }
    let macros = context.names.all().iter().filter(|known| known.is_macro);
    let macros: Vec<_> = macros.take(CANDIDATES).map(|known| known.text.clone()).collect();
    let as_macro = did_you_mean(&all_nearest(text, macros.iter().map(|name| &**name)));
    let as_label = (tokens.len() == 1).then_some(as_label);
    if as_macro.is_some() {
        return as_macro;
    }
    let operands = OperandReader::new(context, labels).read(tokens).ok()?;
    instruction_meant(context, text, &operands).or(as_label)
}

/// Only MARS goes on without a directive that it does not know. Elsewhere, a mistyped one
/// would silently take its data with it.
pub fn unknown_directive(context: &mut Context, name: Name, token: Token) -> Outcome {
    let text = context.text(name);
    if context.profile.compiled {
        return Err(Problem::new(token.span, format!("`{text}` is not supported")));
    }
    if !context.profile.skips_stray_data
        && context.may_suggest()
        && let Some(meant) = Directive::nearest(&text)
    {
        let problem = Problem::new(token.span, format!("`{text}` is not a directive"));
        return Err(problem.help(format!("did you mean `{meant}`?")));
    }
    context.mars_form(token.span, "a directive that it does not know");
    skip_directive(context, token);
    Ok(())
}

/// Warns of a directive that MARS does not know, and so leaves out.
pub fn skip_directive(context: &mut Context, token: Token) {
    let Some(name) = token.name().filter(|_| context.log.takes_warnings()) else { return };
    let text = context.text(name);
    let problem = Problem::new(token.span, format!("`{text}` is ignored"));
    let meant = context.may_suggest().then(|| Directive::nearest(&text)).flatten();
    let problem = match (context.names.directive(&token), meant) {
        (Some(Directive::Set | Directive::Annotation), _) => {
            problem.help("it has no effect on the program")
        }
        (_, Some(meant)) => problem.help(format!("did you mean `{meant}`?")),
        (_, None) => problem.help("MARS has no such directive"),
    };
    if context.profile.is_strict() { context.warn(problem) } else { context.advise(problem) }
}

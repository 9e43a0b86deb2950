//! Decides what a statement is: labels, a constant, a macro call, a directive, an instruction or data.

use super::Assembler;
use super::diagnostics::{Outcome, Problem};
use super::expression::Context;
use super::text::names::{Keyword, Name};
use super::text::token::{Cursor, Kind, Token, label_tokens, span_of};
use crate::program::DataKind;

const COMMENT_HELP: &str = "a comment starts with `#`; `;` starts another statement";

impl Assembler<'_> {
    /// Assembles a line in which nothing is left to replace.
    pub fn line(&mut self, tokens: &[Token]) -> Outcome {
        let Some(semicolon) = tokens.iter().find(|token| token.is(b';')) else {
            return self.statement(tokens);
        };
        for (index, statement) in tokens.split(|token| token.is(b';')).enumerate() {
            self.statement(statement).map_err(|problem| match index {
                0 => problem,
                _ => problem.help(COMMENT_HELP),
            })?;
        }
        self.slip(semicolon.span, "`;`", COMMENT_HELP)
    }

    fn statement(&mut self, tokens: &[Token]) -> Outcome {
        let (labels, rest) = tokens.split_at(label_tokens(tokens));
        for label in labels {
            if let Some(name) = label.name() {
                let outcome = self.define_label(name, label.span);
                self.report(outcome);
            }
        }
        if let Some(second) = labels.get(2) {
            self.slip(second.span, "two labels on one line", "give each its own line")?;
        }
        let Some(first) = rest.first() else { return Ok(()) };
        let Some(name) = first.name() else { return self.continue_data(rest) };
        if rest.get(1).is_some_and(|second| second.is(b'=')) {
            return self.define_constant(name, rest);
        }
        if !self.unit.names[name].macros.is_empty() {
            return self.call_macro(name, rest);
        }
        match self.unit.names.keyword(name) {
            Keyword::Instruction(mnemonic) if self.in_text() => self.instruction(mnemonic, rest),
            Keyword::Instruction(_) => {
                self.drop_instruction(rest);
                Ok(())
            }
            Keyword::Directive(directive) => self.directive(directive, rest),
            Keyword::None if self.unit.names[name].text.starts_with('.') => {
                self.skip_directive(*first);
                Ok(())
            }
            Keyword::None => self.continue_data(rest),
        }
    }

    /// Under `.data`, a line of bare values continues the last directive.
    fn continue_data(&mut self, tokens: &[Token]) -> Outcome {
        if !self.in_text() && self.profile.skips_stray_data && !starts_value(tokens[0]) {
            let problem =
                Problem::new(span_of(tokens), "this is neither a label nor data, and is ignored");
            self.log.warn_once(self.at(problem.span()), problem);
            return Ok(());
        }
        let has_directive = tokens.iter().any(|token| self.unit.names.directive(token).is_some());
        if self.in_text() || has_directive {
            return Err(self.unknown_statement(tokens));
        }
        self.data(self.unit.last_data.unwrap_or(DataKind::Word), Cursor::new(tokens, 0))
    }

    /// MARS drops these without a word, so some programs that work there have them.
    fn drop_instruction(&mut self, tokens: &[Token]) {
        let at = self.at(span_of(tokens));
        self.misplaced.get_or_insert(at);
        let problem = Problem::new(at.span, "an instruction under `.data` is left out")
            .help("put `.text` above it");
        self.log.warn_once(at, problem);
    }

    fn define_constant(&mut self, name: Name, tokens: &[Token]) -> Outcome {
        self.note_classic_mark("a `NAME = value` line");
        let mut cursor = Cursor::new(tokens, 2);
        let value = self.value(&mut cursor, Context::Definition);
        let defined = value.as_ref().copied().unwrap_or_default();
        let meaning = &mut self.unit.names[name];
        if meaning.label.is_some() || *meaning.constant.get_or_insert(defined) != defined {
            return Err(Problem::new(
                tokens[0].span,
                format!("`{}` is already defined", meaning.text),
            ));
        }
        value?;
        self.expect_end(&cursor)?;
        self.slip(span_of(tokens), "`NAME = value`", "there, write `.eqv NAME value`")
    }
}

/// Whether MARS would try to read a value here. A flawed token counts, so that it is reported.
fn starts_value(token: Token) -> bool {
    !matches!(
        token.kind,
        Kind::Register(_)
            | Kind::FloatRegister(_)
            | Kind::Parameter(_)
            | Kind::Mark(b':' | b'(' | b')')
    )
}

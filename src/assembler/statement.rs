//! Decides what a statement is: labels, a constant, a macro call, a directive, an instruction or data.

use super::Assembler;
use super::diagnostics::{Outcome, Problem};
use super::expression::Context;
use super::instructions::Mnemonic;
use super::text::lexer;
use super::text::names::{Keyword, Name};
use super::text::token::{Cursor, Kind, Span, Token, label_tokens, span_of};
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
        self.spim_form(semicolon.span, "`;`", COMMENT_HELP)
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
        let keyword = self.unit.names.keyword(name);
        if self.unit.names[name].text.bytes().any(|byte| byte.is_ascii_uppercase())
            && !matches!(keyword, Keyword::None)
        {
            self.mars_form(first.span, "an instruction or directive in upper case");
        }
        match keyword {
            Keyword::Instruction(mnemonic) if self.in_text() => self.instruction(mnemonic, rest),
            Keyword::Instruction(_) => {
                self.drop_instruction(rest);
                Ok(())
            }
            Keyword::Directive(directive) => self.directive(directive, rest),
            Keyword::None if self.unit.names[name].text.starts_with('.') => {
                self.unknown_directive(name, *first)
            }
            Keyword::None if let Some(parted) = self.part_mnemonic(rest) => {
                let [mnemonic, operand] = self.written_parts(name);
                let help = format!("write `{mnemonic} {operand}` here");
                self.spim_form(first.span, "an operand with no space before it", &help)?;
                self.statement(&parted)
            }
            Keyword::None => self.continue_data(rest),
        }
    }

    /// To SPIM, a `$` starts a new word, so `li$v0` is two.
    fn part_mnemonic(&mut self, tokens: &[Token]) -> Option<Vec<Token>> {
        let first = tokens[0];
        let [mnemonic, operand] = self.written_parts(first.name()?);
        if !self.in_text() || Mnemonic::named(&mnemonic).is_none() {
            return None;
        }
        let names = &mut self.unit.names;
        let operand = lexer::register(&operand).unwrap_or(Kind::Name(names.intern(&operand)));
        let middle = first.span.end.min(first.span.start + mnemonic.len() as u32);
        let mut parted = vec![
            Token {
                kind: Kind::Name(names.intern(&mnemonic)),
                span: Span { end: middle, ..first.span },
                ..first
            },
            Token { kind: operand, span: Span { start: middle, ..first.span }, ..first },
        ];
        parted.extend(&tokens[1..]);
        Some(parted)
    }

    /// A name up to its first `$`, and from there on.
    fn written_parts(&self, name: Name) -> [String; 2] {
        let text = self.text(name);
        let (before, after) = text.split_at(text.find('$').unwrap_or(text.len()));
        [before.into(), after.into()]
    }

    /// Under `.data`, a line of bare values continues the last directive.
    fn continue_data(&mut self, tokens: &[Token]) -> Outcome {
        if !self.in_text() && self.profile.skips_stray_data && !starts_value(tokens[0]) {
            let problem =
                Problem::new(span_of(tokens), "this is neither a label nor data, and is ignored");
            self.mars_form(problem.span(), "a line of data that starts like this");
            self.log.warn_once(self.at(problem.span()), problem);
            return Ok(());
        }
        let has_directive = tokens.iter().any(|token| self.unit.names.directive(token).is_some());
        if self.unit.lacks_data_directive && tokens[0].name().is_none() {
            return Ok(());
        }
        if self.in_text() || has_directive {
            let problem = self.unknown_statement(tokens);
            if self.lacks_colon(tokens)
                && let Some(name) = tokens[0].name()
            {
                // Its uses need no errors of their own.
                self.define_label(name, tokens[0].span)?;
            }
            return Err(problem);
        }
        self.mars_form(span_of(tokens), "a list that goes on over several lines");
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
        let value = match defined.label {
            Some(_) => self.written(span_of(&tokens[2..])),
            None => defined.number.to_string(),
        };
        let help = format!("write `.eqv {} {value}`", self.text(name));
        self.slip(span_of(tokens), "`NAME = value`", &help)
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

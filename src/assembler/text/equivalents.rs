//! `.eqv`: names that stand for text.

use super::lines::check_length;
use super::names::Equivalent;
use super::token::{Cursor, Token, span_of, substitute};
use crate::assembler::diagnostics::{Outcome, Problem};
use crate::assembler::{Assembler, limits};
use std::rc::Rc;

impl Assembler<'_> {
    pub(super) fn define_equivalent(&mut self, line: &[Token]) -> Outcome {
        self.note_mars_feature(".eqv");
        let mut cursor = Cursor::new(line, 1);
        let (name, span) = self.expect_name(&mut cursor, "a name to define")?;
        let text = self.text(name);
        let equals = cursor.take_if(b'=');
        let tokens = cursor.rest();
        self.spend_tokens(tokens.len(), span)?;
        if let Some(itself) = tokens.iter().find(|token| token.name() == Some(name)) {
            return Err(Problem::new(itself.span, format!("`{text}` is defined as itself")));
        }
        let written =
            self.map.file(self.here.origin.line.file).bytes[span_of(tokens).range()].to_vec();
        self.unit.has_late_equivalent |= self.unit.names[name].expanded;
        match &mut self.unit.names[name].equivalent {
            _ if tokens.is_empty() => {}
            Some(earlier) if earlier.written != written => {
                return Err(Problem::new(span, format!("`{text}` is already defined differently"))
                    .help("an `.eqv` lasts to the end of the file, so choose another name"));
            }

            slot => *slot = Some(Rc::new(Equivalent { tokens: tokens.to_vec(), written })),
        }
        if equals {
            return Err(Problem::new(line[2].span, "`.eqv` takes no `=`")
                .help(format!("write `.eqv {text} {}`", self.written(span_of(tokens)))));
        }
        Ok(())
    }

    fn equivalent(&self, token: &Token) -> Option<&Rc<Equivalent>> {
        let meaning = &self.unit.names[token.name()?];
        if meaning.equivalent.is_none() && !self.unit.expanding.is_empty() {
            return meaning.late_equivalent.as_ref();
        }
        meaning.equivalent.as_ref()
    }

    /// Writes the line to `out` with its names replaced, unless it has none to replace.
    pub(super) fn replace_equivalents(
        &mut self,
        line: &[Token],
        out: &mut Vec<Token>,
    ) -> Outcome<bool> {
        if !line.iter().any(|token| self.equivalent(token).is_some()) {
            return Ok(false);
        }
        out.clear();
        // What is still to be read, last first, and how many replacements led to each token.
        let mut unread: Vec<_> = line.iter().rev().map(|&token| (token, 0)).collect();
        let mut replacement = Vec::new();
        while let Some((token, depth)) = unread.pop() {
            let Some(equivalent) = self.equivalent(&token) else {
                out.push(token);
                check_length(out)?;
                continue;
            };
            if depth == limits::EQV_DEPTH {
                return Err(Problem::limit(token.span, limits::EQV_DEPTH, "levels of `.eqv`")
                    .help("two names may be defined as each other"));
            }
            substitute(&mut replacement, token, &equivalent.tokens);
            self.spend_tokens(replacement.len(), token.span)?;
            unread.extend(replacement.drain(..).rev().map(|token| (token, depth + 1)));
        }
        Ok(true)
    }
}

//! `.eqv`: names that stand for text.

use super::by_name::ByName;
use super::spent::{Spent, check_length};
use super::token::{Cursor, Token, span_of, substitute};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::limits;

struct Equivalent {
    tokens: Vec<Token>,
    written: String,
}

/// In MARS, a line that a macro call produces sees every `.eqv` of the file, even one further down.
/// A file that has such a late one is read twice.
#[derive(Default)]
pub struct Equivalents {
    above: ByName<Box<Equivalent>>,
    /// All that an earlier reading found in the file.
    anywhere: ByName<Box<Equivalent>>,
    /// The names that macro calls have left as they were.
    expanded: ByName<()>,
    pub has_late: bool,
}

impl Equivalents {
    pub fn for_next_reading(self) -> Self {
        Self { anywhere: self.above, has_late: true, ..Self::default() }
    }

    pub fn define(&mut self, context: &mut Context, spent: &mut Spent, line: &[Token]) -> Outcome {
        context.note_mars_feature(".eqv");
        let mut cursor = Cursor::new(line, 1);
        let (name, span) = context.expect_name(&mut cursor, "a name to define")?;
        let text = context.text(name);
        let equals = cursor.take_if(b'=');
        let tokens = cursor.rest();
        spent.add_tokens(tokens.len(), span)?;
        if let Some(itself) = tokens.iter().find(|token| token.name() == Some(name)) {
            return Err(Problem::new(itself.span, format!("`{text}` is defined as itself")));
        }
        let written = context.written(span_of(tokens));
        if !tokens.is_empty() {
            if self.above.get(name).is_some_and(|earlier| earlier.written != written) {
                return Err(Problem::new(span, format!("`{text}` is already defined differently"))
                    .help("an `.eqv` lasts to the end of the file, so choose another name"));
            }
            self.above.insert(
                name,
                Box::new(Equivalent { tokens: tokens.to_vec(), written: written.clone() }),
            );
            self.has_late |= self.expanded.has(name);
            context.names[name].is_constant = true;
        }
        if equals {
            return Err(Problem::new(line[2].span, "`.eqv` takes no `=`")
                .help(format!("write `.eqv {text} {written}`")));
        }
        Ok(())
    }

    fn of(&self, token: &Token, in_macro: bool) -> Option<&Equivalent> {
        let name = token.name()?;
        match self.above.get(name) {
            Some(equivalent) => Some(equivalent),
            None if in_macro => Some(self.anywhere.get(name)?),
            None => None,
        }
    }

    /// The line with its names replaced. If it has any, the result is made in `out`.
    pub fn replace<'t>(
        &mut self,
        spent: &mut Spent,
        mut line: &'t [Token],
        in_macro: bool,
        out: &'t mut Vec<Token>,
    ) -> Outcome<&'t [Token]> {
        if line.iter().any(|token| self.of(token, in_macro).is_some()) {
            self.write_replaced(spent, line, in_macro, out)?;
            line = out;
        }
        if in_macro {
            for name in line.iter().filter_map(Token::name) {
                self.expanded.insert(name, ());
            }
        }
        Ok(line)
    }

    fn write_replaced(
        &self,
        spent: &mut Spent,
        line: &[Token],
        in_macro: bool,
        out: &mut Vec<Token>,
    ) -> Outcome {
        out.clear();
        // What is still to be read, last first, and how many replacements led to each token.
        let mut unread: Vec<_> = line.iter().rev().map(|&token| (token, 0)).collect();
        let mut replacement = Vec::new();
        while let Some((token, depth)) = unread.pop() {
            let Some(equivalent) = self.of(&token, in_macro) else {
                out.push(token);
                check_length(out)?;
                continue;
            };
            if depth == limits::EQV_DEPTH {
                return Err(Problem::limit(token.span, limits::EQV_DEPTH, "levels of `.eqv`")
                    .help("two names may be defined as each other"));
            }
            substitute(&mut replacement, token, &equivalent.tokens);
            spent.add_tokens(replacement.len(), token.span)?;
            unread.extend(replacement.drain(..).rev().map(|token| (token, depth + 1)));
        }
        Ok(())
    }
}

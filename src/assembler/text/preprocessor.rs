//! Reads a source line by line, and hands on statements in which nothing is left to replace.
//!
//! As in MARS, `.include` and `.eqv` act before macros see a line.

use super::directive::Directive;
use super::equivalents::Equivalents;
use super::includes::History;
use super::lexer::Lexer;
use super::macros::{Call, Macros};
use super::spent::{Spent, check_length};
use super::token::{Cursor, Span, Token, label_tokens, span_of};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::limits;
use crate::assembler::source::Source;
use crate::program::{FileId, Line, MacroCall, Origin, SourceFile};

/// How much of a file is searched for the NUL that marks it as binary.
const SNIFFED_BYTES: usize = 1024;
const COMMENT_HELP: &str = "a comment starts with `#`; `;` starts another statement";

pub struct Preprocessor<'a, Next> {
    context: &'a mut Context,
    spent: &'a mut Spent,
    equivalents: &'a mut Equivalents,
    includes: History,
    macros: Macros,
    /// Takes each statement.
    next: Next,
}

impl<'a, Next: FnMut(&mut Context, &[Token]) -> Outcome> Preprocessor<'a, Next> {
    pub fn new(
        context: &'a mut Context,
        spent: &'a mut Spent,
        equivalents: &'a mut Equivalents,
        next: Next,
    ) -> Self {
        Self {
            context,
            spent,
            equivalents,
            includes: History::default(),
            macros: Macros::default(),
            next,
        }
    }

    pub fn read(mut self, source: &Source) {
        self.read_file(source);
        self.macros.check_ended(self.context);
    }

    fn read_file(&mut self, source: &Source) {
        if let Err(problem) = self.admit(source) {
            return self.context.log.error(None, problem);
        }
        let file = FileId(self.context.map.files.len() as u32);
        self.context.map.files.push(SourceFile::new(source.name(), source.bytes.clone()));
        self.includes.enter(source);
        let buffer = self.context.names.add_buffer(source.bytes.clone());
        let mut lexer = Lexer::new(&source.bytes, buffer, self.context.profile.octal);
        let (mut tokens, mut replaced) = (Vec::new(), Vec::new());
        while !self.context.log.stopped && lexer.read_line(&mut self.context.names, &mut tokens) {
            // In MARS, `.data:` is the directive and no label.
            let mut colon = None;
            if tokens.get(1).is_some_and(|second| second.is(b':'))
                && matches!(self.context.names.directive(&tokens[0]), Some(Directive::Section(_)))
            {
                colon = Some(tokens.remove(1));
            }
            if !tokens.is_empty() {
                self.context
                    .move_to(Origin { line: Line { file, number: lexer.line }, call: None });
                if let Some(colon) = colon {
                    self.context.mars_form(colon.span, "a colon after a directive");
                }
                let outcome = self.written_line(&tokens, &mut replaced);
                self.context.report(outcome);
            }
        }
        self.includes.leave();
    }

    /// Refuses what is too large, or plainly not source text.
    fn admit(&mut self, source: &Source) -> Outcome {
        let refuse = |what: &str| {
            Problem::new(Span::default(), format!("{} is {what}", source.name())).fatal()
        };
        let start = &source.bytes[..source.bytes.len().min(SNIFFED_BYTES)];
        let help = "save it as plain text, in UTF-8";
        if start.starts_with(b"{\\rtf") || start.starts_with(b"%PDF-") {
            return Err(refuse("a formatted document, not assembly").help(help));
        }
        if start.contains(&0) {
            return Err(refuse("a binary file, or UTF-16 without a byte-order mark").help(help));
        }
        self.spent.source_bytes += source.bytes.len();
        if self.spent.source_bytes > limits::SOURCE_BYTES {
            let limit = limits::SOURCE_BYTES >> 20;
            return Err(refuse(&format!("past the limit of {limit} MiB for a program's sources")));
        }
        Ok(())
    }

    fn written_line(&mut self, tokens: &[Token], replaced: &mut Vec<Token>) -> Outcome {
        check_length(tokens)?;
        if self.context.names.all().len() > limits::NAMES {
            return Err(Problem::limit(tokens[0].span, limits::NAMES, "names in one file"));
        }
        let (labels, rest) = tokens.split_at(label_tokens(tokens));
        match rest.first().and_then(|first| self.context.names.directive(first)) {
            Some(Directive::Include) => {
                self.route(labels)?;
                if let Some(source) = self.includes.find(self.context, self.spent, rest)? {
                    self.read_file(&source);
                }
                Ok(())
            }
            Some(Directive::Eqv) => {
                self.route(labels)?;
                self.equivalents.define(self.context, self.spent, rest)
            }
            _ => {
                let tokens = self.equivalents.replace(self.spent, tokens, false, replaced)?;
                self.route(tokens)
            }
        }
    }

    fn route(&mut self, tokens: &[Token]) -> Outcome {
        if self.macros.is_recording() {
            return self.macros.record(self.context, self.spent, tokens);
        }
        self.line(tokens)
    }

    fn line(&mut self, tokens: &[Token]) -> Outcome {
        let Some(semicolon) = tokens.iter().find(|token| token.is(b';')) else {
            return self.statement(tokens);
        };
        for (index, statement) in tokens.split(|token| token.is(b';')).enumerate() {
            self.statement(statement).map_err(|problem| match index {
                0 => problem,
                _ => problem.help(COMMENT_HELP),
            })?;
        }
        self.context.spim_form(semicolon.span, "`;`", COMMENT_HELP)
    }

    /// Acts on a statement that defines or calls a macro, and hands on any other.
    fn statement(&mut self, tokens: &[Token]) -> Outcome {
        let (labels, rest) = tokens.split_at(label_tokens(tokens));
        let defines_constant = rest.get(1).is_some_and(|second| second.is(b'='));
        let Some(name) = rest.first().and_then(Token::name).filter(|_| !defines_constant) else {
            return (self.next)(self.context, tokens);
        };
        if self.macros.is_defined(name) {
            (self.next)(self.context, labels)?;
            let call = self.macros.enter(self.context, self.spent, name, rest)?;
            self.expand(&call);
            self.macros.leave();
            return Ok(());
        }
        if self.context.names.directive(&rest[0]) == Some(Directive::Macro)
            && !self.macros.is_expanding()
        {
            (self.next)(self.context, labels)?;
            return self.macros.begin(self.context, &mut Cursor::new(rest, 1));
        }
        (self.next)(self.context, tokens)
    }

    fn expand(&mut self, call: &Call) {
        let caller = self.context.here.origin;
        let calls = &mut self.context.map.calls;
        let index = calls.len() as u32;
        calls.push(MacroCall { name: call.definition.name.clone(), origin: caller });
        let mut buffers = [Vec::new(), Vec::new()];
        for (line, body) in &call.definition.body {
            if self.context.log.stopped {
                break;
            }
            self.context.move_to(Origin { line: *line, call: Some(index) });
            let outcome = self.expanded_line(call, body, &mut buffers);
            self.context.report(outcome);
        }
        self.context.move_to(caller);
    }

    fn expanded_line(
        &mut self,
        call: &Call,
        body: &[Token],
        [filled, replaced]: &mut [Vec<Token>; 2],
    ) -> Outcome {
        call.fill_in(body, filled)?;
        self.spent.add_tokens(filled.len(), span_of(body))?;
        let tokens = self.equivalents.replace(self.spent, filled, true, replaced)?;
        self.line(tokens)
    }
}

//! Reads a file line by line. As in MARS, `.include` and `.eqv` act before macros see a line.

use super::lexer::Lexer;
use super::token::{Span, Token, label_tokens};
use crate::assembler::diagnostics::{Outcome, Problem};
use crate::assembler::directives::Directive;
use crate::assembler::{Assembler, Source, limits};
use crate::program::{FileId, Line, Origin, SourceFile};

/// How much of a file is searched for the NUL that marks it as binary.
const SNIFFED_BYTES: usize = 1024;

impl Assembler<'_> {
    pub fn read_file(&mut self, source: &Source) {
        if let Err(problem) = self.admit(source) {
            return self.log.error(None, problem);
        }
        let file = FileId(self.map.files.len() as u32);
        self.map.files.push(SourceFile::new(source.name(), source.bytes.clone()));
        self.unit.includes.enter(source);
        let buffer = self.unit.names.add_buffer(source.bytes.clone());
        let mut lexer = Lexer::new(&source.bytes, buffer, self.profile.octal);
        let (mut tokens, mut replaced) = (Vec::new(), Vec::new());
        while !self.log.stopped && lexer.read_line(&mut self.unit.names, &mut tokens) {
            // In MARS, `.data:` is the directive and no label.
            let mut colon = None;
            if tokens.get(1).is_some_and(|second| second.is(b':'))
                && matches!(self.unit.names.directive(&tokens[0]), Some(Directive::Section(_)))
            {
                colon = Some(tokens.remove(1));
            }
            if !tokens.is_empty() {
                self.move_to(Origin { line: Line { file, number: lexer.line }, call: None });
                if let Some(colon) = colon {
                    self.mars_form(colon.span, "a colon after a directive");
                }
                let outcome = self.written_line(&tokens, &mut replaced);
                self.report(outcome);
            }
        }
        self.unit.includes.leave();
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
        if self.unit.names.all().len() > limits::NAMES {
            return Err(Problem::limit(tokens[0].span, limits::NAMES, "names in one file"));
        }
        let (labels, rest) = tokens.split_at(label_tokens(tokens));
        match rest.first().and_then(|first| self.unit.names.directive(first)) {
            Some(Directive::Include) => self.route(labels).and_then(|()| self.include(rest)),
            Some(Directive::Eqv) => self.route(labels).and_then(|()| self.define_equivalent(rest)),
            _ if self.replace_equivalents(tokens, replaced)? => self.route(replaced),
            _ => self.route(tokens),
        }
    }

    fn route(&mut self, tokens: &[Token]) -> Outcome {
        if self.unit.recording.is_some() { self.record(tokens) } else { self.line(tokens) }
    }

    /// Charges for tokens that are stored, or were not written out in the source.
    pub(super) fn spend_tokens(&mut self, count: usize, span: Span) -> Outcome {
        self.spent.expanded_tokens += count;
        if self.spent.expanded_tokens > limits::EXPANDED_TOKENS {
            let what = "tokens from macro and `.eqv` expansion";
            return Err(Problem::limit(span, limits::EXPANDED_TOKENS, what));
        }
        Ok(())
    }
}

pub(super) fn check_length(line: &[Token]) -> Outcome {
    if line.len() > limits::TOKENS_PER_LINE {
        return Err(Problem::limit(line[0].span, limits::TOKENS_PER_LINE, "tokens on one line"));
    }
    Ok(())
}

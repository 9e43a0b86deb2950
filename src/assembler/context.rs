//! What every stage needs to know and to report to: the profile, the current line and the log.

use super::diagnostics::log::Log;
use super::diagnostics::problem::{At, Outcome, Problem};
use super::dialect::evidence::Evidence;
use super::dialect::profile::{Profile, Slips};
use super::options::Options;
use super::text::names::Names;
use super::text::token::{Cursor, Name, Span, Token};
use super::{hints, limits};
use crate::program::{FileId, Line, Origin, SourceMap};
use std::rc::Rc;

pub struct Context {
    pub options: Options,
    pub profile: Profile,
    /// Those of the current source and its includes.
    pub names: Names,
    pub map: SourceMap,
    pub log: Log,
    pub evidence: Evidence,
    /// The line being read.
    pub here: At,
    /// Searches made for a similar label or directive.
    suggestions: usize,
}

impl Context {
    pub fn new(options: Options, profile: Profile) -> Self {
        let origin = Origin { line: Line { file: FileId(0), number: 0 }, call: None };
        Self {
            options,
            profile,
            names: Names::default(),
            map: SourceMap::default(),
            log: Log::default(),
            evidence: Evidence::default(),
            here: At { origin, span: Span::default(), order: 0 },
            suggestions: 0,
        }
    }

    pub fn move_to(&mut self, origin: Origin) {
        self.here.origin = origin;
        self.here.order += 1;
    }

    pub fn at(&self, span: Span) -> At {
        At { span, ..self.here }
    }

    pub fn text(&self, name: Name) -> Rc<str> {
        self.names[name].text.clone()
    }

    pub fn report(&mut self, outcome: Outcome) {
        if let Err(problem) = outcome {
            self.log.error(Some(self.at(problem.span())), problem);
        }
    }

    pub fn warn(&mut self, problem: Problem) {
        self.log.warn(Some(self.at(problem.span())), problem);
    }

    /// Gives a warning that MARS does not give, once for all the lines that earn it.
    pub fn advise(&mut self, problem: Problem) {
        if !self.profile.is_strict() {
            self.log.warn_once(self.at(problem.span()), problem);
        }
    }

    /// Meets something that MARS and SPIM refuse, but whose meaning is plain.
    pub fn slip(&mut self, span: Span, what: &str, help: &str) -> Outcome {
        self.evidence.refused = true;
        let problem = |verb| Problem::new(span, format!("MARS {verb} {what}")).help(help);
        match self.profile.slips {
            Slips::Refuse => return Err(problem("does not accept")),
            Slips::Warn | Slips::WarnBeyondSpim => self.advise(problem("would refuse")),
            Slips::Accept => {}
        }
        Ok(())
    }

    /// Meets something that MARS refuses and SPIM takes.
    pub fn spim_form(&mut self, span: Span, what: &str, help: &str) -> Outcome {
        if self.profile.slips == Slips::WarnBeyondSpim {
            return Ok(());
        }
        self.evidence.add_spim_form(self.at(span), what, help);
        self.slip(span, what, help)
    }

    /// Meets something that MARS takes and SPIM refuses.
    pub fn mars_form(&mut self, span: Span, what: &'static str) {
        let at = self.at(span);
        self.evidence.mars_form.get_or_insert((what, at));
    }

    pub fn has_delay_slots(&self) -> bool {
        self.options.delay_slots || self.profile.obeys_noreorder
    }

    /// Part of the current line, as it is written.
    pub fn written(&self, span: Span) -> String {
        let bytes = &self.map.file(self.here.origin.line.file).bytes;
        String::from_utf8_lossy(bytes.get(span.range()).unwrap_or_default()).into_owned()
    }

    /// Whether there is still time to search for what a name was meant to be.
    pub fn may_suggest(&mut self) -> bool {
        self.suggestions += 1;
        self.suggestions <= 2 * limits::DIAGNOSTICS
    }

    pub fn note_mars_feature(&mut self, directive: &'static str) {
        self.evidence.mars_feature.get_or_insert((directive, self.here.origin.line));
    }

    pub fn note_classic_mark(&mut self, mark: &'static str) {
        self.evidence.classic_mark.get_or_insert((mark, self.here.origin.line));
    }

    pub fn unexpected(&self, token: Token, wanted: &str) -> Problem {
        hints::unexpected(&self.names, token, wanted)
    }

    pub fn not_a_number(&self, name: Name, span: Span) -> Problem {
        hints::not_a_number(&self.names, name, span)
    }

    pub fn expect_name(&self, cursor: &mut Cursor, wanted: &str) -> Outcome<(Name, Span)> {
        let token = cursor.take();
        token.name().map(|name| (name, token.span)).ok_or_else(|| self.unexpected(token, wanted))
    }

    pub fn expect_end(&self, cursor: &Cursor) -> Outcome {
        if cursor.is_done() {
            Ok(())
        } else {
            Err(self.unexpected(cursor.peek(), "the end of the line"))
        }
    }
}

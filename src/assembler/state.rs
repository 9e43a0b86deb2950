//! The state of one reading of the sources, which the other files of this stage extend.

use super::diagnostics::{At, Log, Outcome, Problem};
use super::evidence::Evidence;
use super::image::Image;
use super::labels::Labels;
use super::link::Reference;
use super::profile::{Profile, Slips};
use super::text::includes::History;
use super::text::macros::{Macro, Recording};
use super::text::names::{Hindsight, Name, Names};
use super::text::token::{Cursor, Span};
use super::{Options, Source, limits};
use crate::program::{DataKind, FileId, Line, Origin, Segment, SourceMap};
use std::rc::Rc;

pub struct Assembler<'a> {
    pub options: &'a Options,
    pub profile: Profile,
    pub unit: Unit,
    pub image: Image,
    pub labels: Labels,
    pub map: SourceMap,
    pub log: Log,
    pub evidence: Evidence,
    pub spent: Spent,
    /// The line being read.
    pub here: At,
    /// The first instruction that was dropped for standing under `.data`.
    pub misplaced: Option<At>,
}

/// What belongs to one source file and its includes.
#[derive(Default)]
pub struct Unit {
    pub names: Names,
    pub includes: History,
    pub recording: Option<Recording>,
    /// The macros being expanded, outermost first.
    pub expanding: Vec<Rc<Macro>>,
    pub expansions: u32,
    /// The directive that a line of bare values continues.
    pub last_data: Option<DataKind>,
    /// The first of the lines of data that stand under `.text`, since the last instruction.
    pub data_in_text: Option<At>,
    /// Those lines have had their one error.
    pub lacks_data_directive: bool,
    pub mode: Mode,
    /// What `.set push` has saved.
    pub saved_modes: Vec<Mode>,
    /// An `.eqv` came after a macro call that needed it.
    pub has_late_equivalent: bool,
    pub declared_globals: Vec<(Name, At)>,
    pub references: Vec<(Name, Reference)>,
}

/// What `.set` has chosen.
#[derive(Clone, Copy, Default)]
pub struct Mode {
    /// The author fills the delay slots.
    pub noreorder: bool,
    /// The author may use `$at`.
    pub noat: bool,
}

/// How much of each limit is used.
#[derive(Default)]
pub struct Spent {
    pub source_bytes: usize,
    pub includes: usize,
    pub expanded_tokens: usize,
    pub references: usize,
    /// Searches for a similar label or directive.
    pub suggestions: usize,
}

impl<'a> Assembler<'a> {
    /// Reads and links the sources under one profile.
    pub fn read(
        sources: &[Source],
        options: &'a Options,
        profile: Profile,
        hindsight: &mut Hindsight,
    ) -> Self {
        let origin = Origin { line: Line { file: FileId(0), number: 0 }, call: None };
        let mut assembler = Self {
            options,
            profile,
            unit: Unit::default(),
            image: Image::new(profile.layout(options)),
            labels: Labels::default(),
            map: SourceMap::default(),
            log: Log::default(),
            evidence: Evidence::default(),
            spent: Spent::default(),
            here: At { origin, span: Span::default(), order: 0 },
            misplaced: None,
        };
        for (index, source) in sources.iter().enumerate() {
            if let Some(names) = hindsight.remove(&index) {
                assembler.unit.names = names;
                assembler.unit.has_late_equivalent = true;
            }
            assembler.read_unit(source);
            let unit = std::mem::take(&mut assembler.unit);
            if unit.has_late_equivalent {
                hindsight.insert(index, unit.names.for_next_reading());
            }
        }
        assembler.link_program();
        assembler.evidence.refused |= assembler.log.errors > 0;
        assembler
    }

    fn read_unit(&mut self, source: &Source) {
        self.image.begin_file(self.profile.separate_modules);
        self.unit.mode.noreorder = self.options.delay_slots;
        self.read_file(source);
        self.check_macro_ended();
        self.link_unit();
        self.revise_help();
    }

    pub fn move_to(&mut self, origin: Origin) {
        self.here.origin = origin;
        self.here.order += 1;
    }

    pub fn at(&self, span: Span) -> At {
        At { span, ..self.here }
    }

    pub fn text(&self, name: Name) -> Rc<str> {
        self.unit.names[name].text.clone()
    }

    pub fn in_text(&self) -> bool {
        self.image.section.segment() == Segment::Text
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
        self.spent.suggestions += 1;
        self.spent.suggestions <= 2 * limits::DIAGNOSTICS
    }

    pub fn note_mars_feature(&mut self, directive: &'static str) {
        self.evidence.mars_feature.get_or_insert((directive, self.here.origin.line));
    }

    pub fn note_classic_mark(&mut self, mark: &'static str) {
        self.evidence.classic_mark.get_or_insert((mark, self.here.origin.line));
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

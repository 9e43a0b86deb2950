//! The directives: their names, and those that neither lay out values nor act on text.

use super::Assembler;
use super::diagnostics::{Outcome, Problem};
use super::image::Section;
use super::text::names::Name;
use super::text::token::{Cursor, Kind, Token, span_of};
use crate::program::{DataKind, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    Section(Section),
    Data(DataKind),
    Align,
    Globl,
    Extern,
    Macro,
    EndMacro,
    Eqv,
    Include,
    Set,
    Foreign(Foreign),
    /// For a debugger or another assembler's own use.
    Annotation,
}

/// What other assemblers obey and MARS skips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// Continues `.data`.
    Section,
    Common {
        global: bool,
    },
    Global,
}

static DIRECTIVES: &[(&str, Directive)] = &[
    (".text", Directive::Section(Section::Text)),
    (".data", Directive::Section(Section::Data)),
    (".ktext", Directive::Section(Section::KernelText)),
    (".kdata", Directive::Section(Section::KernelData)),
    (".word", Directive::Data(DataKind::Word)),
    (".half", Directive::Data(DataKind::Half)),
    (".byte", Directive::Data(DataKind::Byte)),
    (".float", Directive::Data(DataKind::Float)),
    (".double", Directive::Data(DataKind::Double)),
    (".asciiz", Directive::Data(DataKind::Asciiz)),
    (".ascii", Directive::Data(DataKind::Ascii)),
    (".space", Directive::Data(DataKind::Space)),
    (".align", Directive::Align),
    (".globl", Directive::Globl),
    (".extern", Directive::Extern),
    (".macro", Directive::Macro),
    (".end_macro", Directive::EndMacro),
    (".eqv", Directive::Eqv),
    (".include", Directive::Include),
    (".set", Directive::Set),
    (".rdata", Directive::Foreign(Foreign::Section)),
    (".sdata", Directive::Foreign(Foreign::Section)),
    (".bss", Directive::Foreign(Foreign::Section)),
    (".sbss", Directive::Foreign(Foreign::Section)),
    (".comm", Directive::Foreign(Foreign::Common { global: true })),
    (".lcomm", Directive::Foreign(Foreign::Common { global: false })),
    (".global", Directive::Foreign(Foreign::Global)),
];

const ANNOTATIONS: &str =
    ".ent .end .frame .mask .fmask .file .loc .option .verstamp .livereg .bgnb .endb";

/// What other assemblers call the directives of MARS. A similar spelling would be a worse guess.
const SYNONYMS: &[(&str, &str)] = &[
    (".asciz", ".asciiz"),
    (".string", ".asciiz"),
    (".int", ".word"),
    (".long", ".word"),
    (".short", ".half"),
    (".hword", ".half"),
    (".char", ".byte"),
    (".skip", ".space"),
    (".zero", ".space"),
    (".rodata", ".data"),
    (".rdata", ".data"),
    (".sdata", ".data"),
    (".bss", ".data"),
    (".sbss", ".data"),
    (".code", ".text"),
    (".equ", ".eqv"),
    (".endm", ".end_macro"),
];

impl Directive {
    pub fn named(name: &str) -> Option<Self> {
        let known = DIRECTIVES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        known.map(|&(_, directive)| directive).or_else(|| {
            let mut annotations = ANNOTATIONS.split(' ');
            annotations.any(|known| known.eq_ignore_ascii_case(name)).then_some(Self::Annotation)
        })
    }

    pub fn is_in_mars(self) -> bool {
        !matches!(self, Self::Set | Self::Foreign(_) | Self::Annotation)
    }

    /// The directive of MARS that a mistyped name most likely means.
    pub fn nearest(name: &str) -> Option<&'static str> {
        if let Some((_, meant)) =
            SYNONYMS.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))
        {
            return Some(meant);
        }
        let own = DIRECTIVES.iter().filter(|(_, directive)| directive.is_in_mars());
        nearest(name, own.map(|&(name, _)| name))
    }
}

impl Assembler<'_> {
    pub fn directive(&mut self, directive: Directive, tokens: &[Token]) -> Outcome {
        let (first, mut cursor) = (tokens[0], Cursor::new(tokens, 1));
        match directive {
            Directive::Section(section) => self.section(section, &mut cursor),
            Directive::Data(kind) => self.data(kind, cursor),
            Directive::Align => self.align_directive(&mut cursor),
            Directive::Globl => self.declare_globals(&mut cursor),
            Directive::Extern => self.external_storage(&mut cursor),
            Directive::Macro if self.unit.expanding.is_empty() => self.begin_macro(&mut cursor),
            Directive::EndMacro => Err(Problem::new(first.span, "there is no `.macro` to end")),
            Directive::Macro | Directive::Eqv | Directive::Include => {
                Err(Problem::new(first.span, "this directive must be written on a line of its own"))
            }
            Directive::Foreign(foreign) => self.foreign(foreign, &mut cursor),
            Directive::Set | Directive::Annotation => {
                if directive == Directive::Set {
                    self.set(cursor.peek());
                }
                if !self.profile.quiet_annotations {
                    self.skip_directive(first);
                }
                Ok(())
            }
        }
    }

    /// Most of what `.set` can choose makes no difference here.
    fn set(&mut self, option: Token) {
        let Some(option) = option.name().map(|name| self.text(name)) else { return };
        let unit = &mut self.unit;
        match &*option {
            "noreorder" => {
                unit.mode.noreorder = true;
                self.evidence.noreorder = true;
            }
            "reorder" => unit.mode.noreorder = false,
            "noat" => unit.mode.noat = true,
            "at" => unit.mode.noat = false,
            "push" => unit.saved_modes.push(unit.mode),
            "pop" => unit.mode = unit.saved_modes.pop().unwrap_or(unit.mode),
            _ => {}
        }
    }

    fn section(&mut self, section: Section, cursor: &mut Cursor) -> Outcome {
        (self.unit.data_in_text, self.unit.lacks_data_directive) = (None, false);
        self.image.switch_to(section);
        let has_address = match cursor.peek().kind {
            Kind::Name(name) => self.unit.names[name].constant.is_some(),
            kind => matches!(kind, Kind::Integer { .. } | Kind::Mark(b'(' | b'+' | b'-')),
        };
        if has_address {
            let (address, _) = self.number(cursor)?;
            self.image.move_to(address as u32);
        }
        if !cursor.is_done() {
            let problem = Problem::new(span_of(cursor.rest()), "the rest of this line is ignored");
            self.advise(problem.help("give it a line of its own"));
        }
        Ok(())
    }

    fn foreign(&mut self, foreign: Foreign, cursor: &mut Cursor) -> Outcome {
        let first = cursor.tokens[0];
        match foreign {
            Foreign::Section => self.note_classic_mark("a data section that MARS lacks"),
            Foreign::Common { .. } => self.note_classic_mark("`.comm` or `.lcomm`"),
            Foreign::Global => {}
        }
        if !self.profile.foreign_directives {
            self.evidence.skipped_directive = true;
            self.skip_directive(first);
            return Ok(());
        }
        self.slip(first.span, "a program that depends on this directive", "it skips the line")?;
        match foreign {
            Foreign::Section => self.section(Section::Data, cursor),
            Foreign::Common { global } => self.common_storage(cursor, global),
            Foreign::Global => self.declare_globals(cursor),
        }
    }

    /// Only MARS goes on without a directive that it does not know. Elsewhere, a mistyped one
    /// would silently take its data with it.
    pub fn unknown_directive(&mut self, name: Name, token: Token) -> Outcome {
        let text = self.text(name);
        if !self.profile.skips_stray_data
            && self.may_suggest()
            && let Some(meant) = Directive::nearest(&text)
        {
            let problem = Problem::new(token.span, format!("`{text}` is not a directive"));
            return Err(problem.help(format!("did you mean `{meant}`?")));
        }
        self.mars_form(token.span, "a directive that it does not know");
        self.skip_directive(token);
        Ok(())
    }

    /// Warns of a directive that MARS does not know, and so leaves out.
    pub fn skip_directive(&mut self, token: Token) {
        let Some(name) = token.name().filter(|_| self.log.takes_warnings()) else { return };
        let text = self.text(name);
        let problem = Problem::new(token.span, format!("`{text}` is ignored"));
        let meant = self.may_suggest().then(|| Directive::nearest(&text)).flatten();
        let problem = match (self.unit.names.directive(&token), meant) {
            (Some(Directive::Set | Directive::Annotation), _) => {
                problem.help("it has no effect on the program")
            }
            (_, Some(meant)) => problem.help(format!("did you mean `{meant}`?")),
            (_, None) => problem.help("MARS has no such directive"),
        };
        if self.profile.is_strict() { self.warn(problem) } else { self.advise(problem) }
    }
}

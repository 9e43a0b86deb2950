//! The names of the directives.

use crate::assembler::object::image::Section;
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

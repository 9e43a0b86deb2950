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
    Section(Switch),
    Common {
        global: bool,
    },
    Global,
    Local,
    Weak,
    /// `.equ name, value`.
    Assign,
    /// Another name for a directive of MARS.
    Data(DataKind),
    /// Values that are not aligned.
    Packed(DataKind),
    /// Integers of 64 bits.
    Quads,
    AlignToPower,
    AlignToBytes,
    /// `.cpload`, `.cprestore` and `.cpadd`, which stand for instructions that keep `$gp`.
    LoadGp,
    SaveGp,
    AddGp,
    /// `.reloc`, by which a compiler names the target of a call through a register.
    Relocation,
}

/// A way to choose a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Continues `.data`.
    Data,
    /// The same, but a compiler reaches it from `$gp`.
    SmallData,
    Named,
    Previous,
    Push,
    Pop,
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
    (".module", Directive::Set),
    (".rdata", Directive::Foreign(Foreign::Section(Switch::Data))),
    (".bss", Directive::Foreign(Foreign::Section(Switch::Data))),
    (".sdata", Directive::Foreign(Foreign::Section(Switch::SmallData))),
    (".sbss", Directive::Foreign(Foreign::Section(Switch::SmallData))),
    (".section", Directive::Foreign(Foreign::Section(Switch::Named))),
    (".previous", Directive::Foreign(Foreign::Section(Switch::Previous))),
    (".pushsection", Directive::Foreign(Foreign::Section(Switch::Push))),
    (".popsection", Directive::Foreign(Foreign::Section(Switch::Pop))),
    (".comm", Directive::Foreign(Foreign::Common { global: true })),
    (".lcomm", Directive::Foreign(Foreign::Common { global: false })),
    (".global", Directive::Foreign(Foreign::Global)),
    (".local", Directive::Foreign(Foreign::Local)),
    (".weak", Directive::Foreign(Foreign::Weak)),
    (".equ", Directive::Foreign(Foreign::Assign)),
    (".asciz", Directive::Foreign(Foreign::Data(DataKind::Asciiz))),
    (".string", Directive::Foreign(Foreign::Data(DataKind::Asciiz))),
    (".short", Directive::Foreign(Foreign::Data(DataKind::Half))),
    (".hword", Directive::Foreign(Foreign::Data(DataKind::Half))),
    (".int", Directive::Foreign(Foreign::Data(DataKind::Word))),
    (".long", Directive::Foreign(Foreign::Data(DataKind::Word))),
    (".zero", Directive::Foreign(Foreign::Data(DataKind::Space))),
    (".skip", Directive::Foreign(Foreign::Data(DataKind::Space))),
    // An offset from `$gp`, which position-independent code sets to 0 here.
    (".gpword", Directive::Foreign(Foreign::Data(DataKind::Word))),
    (".2byte", Directive::Foreign(Foreign::Packed(DataKind::Half))),
    (".4byte", Directive::Foreign(Foreign::Packed(DataKind::Word))),
    (".8byte", Directive::Foreign(Foreign::Quads)),
    (".quad", Directive::Foreign(Foreign::Quads)),
    (".dword", Directive::Foreign(Foreign::Quads)),
    (".p2align", Directive::Foreign(Foreign::AlignToPower)),
    (".balign", Directive::Foreign(Foreign::AlignToBytes)),
    (".cpload", Directive::Foreign(Foreign::LoadGp)),
    (".cprestore", Directive::Foreign(Foreign::SaveGp)),
    (".cpadd", Directive::Foreign(Foreign::AddGp)),
    (".reloc", Directive::Foreign(Foreign::Relocation)),
];

const ANNOTATIONS: &str = ".ent .end .frame .mask .fmask .file .loc .option .verstamp .livereg .bgnb .endb \
    .type .size .ident .nan .abicalls .gnu_attribute .addrsig .addrsig_sym .hidden .protected \
    .internal .insn .aent";

/// What other assemblers call the directives of MARS. A similar spelling would be a worse guess.
const SYNONYMS: &[(&str, &str)] = &[
    (".char", ".byte"),
    (".rodata", ".data"),
    (".code", ".text"),
    (".equ", ".eqv"),
    (".endm", ".end_macro"),
];

impl Directive {
    pub fn named(name: &str) -> Option<Self> {
        let known = DIRECTIVES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        if let Some(&(_, directive)) = known {
            return Some(directive);
        }
        let is_listed = ANNOTATIONS.split(' ').any(|known| known.eq_ignore_ascii_case(name));
        (is_listed || name.starts_with(".cfi_")).then_some(Self::Annotation)
    }

    /// Whether it is about sections or symbols, and so counts even in a section that is left out.
    pub fn acts_anywhere(self) -> bool {
        matches!(
            self,
            Self::Section(_)
                | Self::Globl
                | Self::Set
                | Self::Foreign(
                    Foreign::Section(_)
                        | Foreign::Common { .. }
                        | Foreign::Global
                        | Foreign::Local
                        | Foreign::Weak
                )
        )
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
        match Self::named(name) {
            Some(Self::Foreign(Foreign::Data(kind) | Foreign::Packed(kind))) => {
                return Some(kind.directive());
            }
            Some(Self::Foreign(Foreign::Section(Switch::Data | Switch::SmallData))) => {
                return Some(".data");
            }
            _ => {}
        }
        let own = DIRECTIVES.iter().filter(|(_, directive)| directive.is_in_mars());
        nearest(name, own.map(|&(name, _)| name))
    }
}

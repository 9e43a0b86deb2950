//! What a program shows of the toolchain that it was written for, and the rule that judges it.

use super::diagnostics::{At, Log, Problem};
use super::image::Image;
use super::profile::{Profile, Slips};
use crate::isa::{Instruction, Op};
use crate::program::{Dialect, DialectChoice, Line, SourceMap};
use mipsjit_runtime::Reg;
use std::ops::RangeInclusive;

/// The note on a SPIM program names no more forms than this.
const FORMS_NAMED: usize = 8;
/// The syscalls that MARS has and SPIM lacks.
const MARS_SERVICES: RangeInclusive<u32> = 30..=59;

/// Something that SPIM takes and MARS refuses.
pub struct SpimForm {
    pub at: At,
    pub what: String,
    /// How to say it to MARS.
    pub help: String,
}

#[derive(Default)]
pub struct Evidence {
    /// The first `.macro`, `.eqv` or `.include`.
    pub mars_feature: Option<(&'static str, Line)>,
    /// The first other thing that MARS takes and SPIM refuses.
    pub mars_form: Option<(&'static str, At)>,
    /// The first thing that only SPIM's and rsim's programs have.
    pub classic_mark: Option<(&'static str, Line)>,
    /// The first of each kind, in source order.
    spim_forms: Vec<SpimForm>,
    /// A global `__start` that is not where MARS would start.
    pub start_label: Option<Line>,
    /// The program has `.set noreorder`.
    pub noreorder: bool,
    /// A directive of another toolchain was skipped.
    pub skipped_directive: bool,
    /// MARS would not assemble the program.
    pub refused: bool,
}

pub struct Verdict {
    pub choice: DialectChoice,
    /// The profile to read the program again under, if the first will not do.
    pub profile: Option<Profile>,
    remark: Remark,
}

/// What the author is told about the choice.
enum Remark {
    Nothing,
    RunsAsSpim(Vec<SpimForm>),
    Mixed(&'static str, At),
}

impl Evidence {
    pub fn add_spim_form(&mut self, at: At, what: &str, help: &str) {
        let forms = &mut self.spim_forms;
        if forms.iter().all(|form| form.what != what) {
            let place = forms.partition_point(|form| form.at.order <= at.order);
            forms.insert(place, SpimForm { at, what: what.into(), help: help.into() });
            forms.truncate(FORMS_NAMED);
        }
    }

    /// Applies the rule in `docs/assembly.md` to a reading under MARS's profile.
    pub fn judge(self, asked: Dialect, image: &Image) -> Verdict {
        if asked != Dialect::Auto {
            return Verdict::new(asked, "it was asked for", None, None);
        }
        let noreorder = self.noreorder;
        let mut verdict = self.choose(image);
        if noreorder {
            verdict.profile.get_or_insert(Profile::LENIENT_MARS).obeys_noreorder = true;
        }
        verdict
    }

    fn choose(self, image: &Image) -> Verdict {
        // A program that MARS refuses may need the directives that MARS skips.
        let obedient = Profile { foreign_directives: true, ..Profile::LENIENT_MARS };
        let obedient = (self.refused && self.skipped_directive).then_some(obedient);
        let mars = |reason: &str, line| Verdict::new(Dialect::Mars, reason, line, obedient);
        if let Some((feature, line)) = self.mars_feature {
            return mars(&format!("it uses `{feature}`"), Some(line));
        }
        if self.refused
            && let Some((mark, line)) = self.classic_mark
        {
            let reason = format!("it has {mark}");
            return Verdict::new(Dialect::Spim, &reason, Some(line), Some(Profile::SPIM));
        }
        let (reason, line) = match (self.spim_forms.first(), self.start_label) {
            (Some(form), _) => (format!("MARS would refuse {}", form.what), form.at.origin.line),
            (None, Some(line)) => ("it starts at a global `__start`".into(), line),
            (None, None) if self.refused => {
                return mars("nothing in it marks another toolchain", None);
            }
            (None, None) => return mars("MARS accepts it", None),
        };
        if let Some((form, at)) = self.mars_form.or_else(|| mars_service(image)) {
            let verdict = mars(&format!("SPIM would refuse {form}"), Some(at.origin.line));
            return Verdict { remark: Remark::Mixed(form, at), ..verdict };
        }
        let classic = Profile { slips: Slips::WarnBeyondSpim, ..Profile::SPIM };
        let verdict = Verdict::new(Dialect::Spim, &reason, Some(line), Some(classic));
        Verdict { remark: Remark::RunsAsSpim(self.spim_forms), ..verdict }
    }
}

/// The first `syscall` for which the lines above it choose a service that SPIM lacks.
fn mars_service(image: &Image) -> Option<(&'static str, At)> {
    let mut service = 0;
    for placed in &image.statements {
        let Some(instruction) = Instruction::decode(image.words_of(placed)[0], 0) else { continue };
        let loads_constant = matches!(instruction.op, Op::Addi | Op::Addiu | Op::Ori)
            && instruction.rs() == Reg::ZERO;
        if instruction.op == Op::Syscall && MARS_SERVICES.contains(&service) {
            return Some(("this syscall", placed.at()));
        } else if loads_constant && instruction.rt() == Reg::V0 {
            service = instruction.immediate;
        } else if instruction.never_continues() || instruction.is_call() {
            service = 0;
        }
    }
    None
}

impl Verdict {
    fn new(dialect: Dialect, reason: &str, line: Option<Line>, profile: Option<Profile>) -> Self {
        let choice = DialectChoice { dialect, reason: reason.into(), line };
        Self { choice, profile, remark: Remark::Nothing }
    }

    /// Tells the author of a choice that may surprise them.
    pub fn explain(&self, map: &SourceMap, log: &mut Log) {
        match &self.remark {
            Remark::Nothing => {}
            Remark::RunsAsSpim(forms) => {
                let Some((first, others)) = forms.split_first() else { return };
                let message = format!(
                    "MARS would refuse {}, so the program is taken to be SPIM's",
                    first.what
                );
                let mut help = format!("for MARS: {}", first.help);
                for form in others {
                    let place = map.describe(form.at.origin.line);
                    help += &format!("\nlikewise {} at {place}: {}", form.what, form.help);
                }
                log.note(first.at, Problem::new(first.at.span, message).help(help));
            }
            Remark::Mixed(form, at) => {
                let message =
                    "the program mixes MARS's forms with SPIM's, and is taken to be MARS's";
                let help = format!(
                    "SPIM would refuse {form}; `--dialect spim` gives SPIM's start, input and floats"
                );
                log.warn(Some(*at), Problem::new(at.span, message).help(help));
            }
        }
    }
}

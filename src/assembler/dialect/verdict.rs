//! The rule that chooses a dialect, as `docs/assembly.md` states it.

use super::evidence::{Evidence, SpimForm};
use super::profile::{Profile, Slips};
use crate::assembler::diagnostics::log::Log;
use crate::assembler::diagnostics::problem::{At, Problem};
use crate::assembler::object::image::Image;
use crate::isa::{Instruction, Op};
use crate::program::{Dialect, DialectChoice, Line, SourceMap};
use mipsjit_runtime::Reg;
use std::ops::RangeInclusive;

/// The syscalls that MARS has and SPIM lacks.
const MARS_SERVICES: RangeInclusive<u32> = 30..=59;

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

impl Verdict {
    /// Judges the evidence of a first reading.
    pub fn on(evidence: Evidence, asked: Dialect, tried: &Profile, image: &Image) -> Verdict {
        if asked != Dialect::Auto {
            return Self::new(asked, "it was asked for", None, None);
        }
        if tried.links_compiled {
            let Some((feature, line)) = evidence.mars_feature else {
                return Self::new(Dialect::Spim, "it has a compiler's output", None, None);
            };
            let profile = Profile::LENIENT_MARS.linking_compiled();
            return Self::new(
                Dialect::Mars,
                &format!("it uses `{feature}`"),
                Some(line),
                Some(profile),
            );
        }
        let noreorder = evidence.noreorder;
        let mut verdict = Self::choose(evidence, image);
        if noreorder {
            verdict.profile.get_or_insert(Profile::LENIENT_MARS).obeys_noreorder = true;
        }
        verdict
    }

    fn choose(evidence: Evidence, image: &Image) -> Verdict {
        // A program that MARS refuses may need the directives that MARS skips.
        let obedient = Profile { foreign_directives: true, ..Profile::LENIENT_MARS };
        let obedient = (evidence.refused && evidence.skipped_directive).then_some(obedient);
        let mars = |reason: &str, line| Self::new(Dialect::Mars, reason, line, obedient);
        if let Some((feature, line)) = evidence.mars_feature {
            return mars(&format!("it uses `{feature}`"), Some(line));
        }
        if evidence.refused
            && let Some((mark, line)) = evidence.classic_mark
        {
            let reason = format!("it has {mark}");
            return Self::new(Dialect::Spim, &reason, Some(line), Some(Profile::SPIM));
        }
        let (reason, line) = match (evidence.spim_forms.first(), evidence.start_label) {
            (Some(form), _) => (format!("MARS would refuse {}", form.what), form.at.origin.line),
            (None, Some(line)) => ("it starts at a global `__start`".into(), line),
            (None, None) if evidence.refused => {
                return mars("nothing in it marks another toolchain", None);
            }
            (None, None) => return mars("MARS accepts it", None),
        };
        if let Some((form, at)) = evidence.mars_form.or_else(|| mars_service(image)) {
            let verdict = mars(&format!("SPIM would refuse {form}"), Some(at.origin.line));
            return Verdict { remark: Remark::Mixed(form, at), ..verdict };
        }
        let classic = Profile { slips: Slips::WarnBeyondSpim, ..Profile::SPIM };
        let verdict = Self::new(Dialect::Spim, &reason, Some(line), Some(classic));
        Verdict { remark: Remark::RunsAsSpim(evidence.spim_forms), ..verdict }
    }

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

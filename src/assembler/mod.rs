//! Turns source files in the dialect of MARS, SPIM or rsim into a [`Program`].
//!
//! One pass reads each line, since no statement's size depends on a label. `text` makes tokens of
//! it, `statement` hands them to `instructions`, `directives` or `data`, and these lay out the
//! `image`. Then `link` fills in the labels and `start` finds the entry. If that reading shows the
//! program to be of another dialect, it is read once more under that `profile`.

mod data;
mod diagnostics;
mod directives;
mod evidence;
mod expression;
mod hints;
mod image;
mod instructions;
mod labels;
pub mod limits;
mod link;
mod options;
mod profile;
mod source;
mod start;
mod state;
mod statement;
mod text;

#[doc(inline)]
pub use crate::program::Dialect;
pub use diagnostics::{Diagnostic, Diagnostics, Place, Severity};
#[doc(hidden)]
pub use instructions::instruction_reference;
pub use options::{Includes, Options};
pub(crate) use source::decoded;
pub use source::{Source, SourceError, arrange, is_assembly_file, read_sources};

use crate::program::{DialectChoice, Program, Start, StartRule, Symbols};
use diagnostics::Log;
use profile::Profile;
use state::Assembler;
use text::names::Hindsight;

#[derive(Clone, Debug)]
pub struct Assembly {
    pub program: Program,
    pub warnings: Diagnostics,
    /// About where a whole-program run starts, so of no concern to a run that calls a label.
    pub start_warnings: Diagnostics,
}

/// Assembles and links the sources, in order. An `Err` holds at least one error, and any warnings.
pub fn assemble(sources: &[Source], options: &Options) -> Result<Assembly, Diagnostics> {
    let mut hindsight = Hindsight::default();
    let profile = Profile::of(options.dialect);
    let mut assembler = Assembler::read(sources, options, profile, &mut hindsight);
    if !hindsight.is_empty() {
        drop(assembler);
        assembler = Assembler::read(sources, options, profile, &mut hindsight);
    }
    let verdict = std::mem::take(&mut assembler.evidence).judge(options.dialect, &assembler.image);
    if let Some(profile) = verdict.profile {
        drop(assembler);
        assembler = Assembler::read(sources, options, profile, &mut hindsight);
    }
    verdict.explain(&assembler.map, &mut assembler.log);
    let mut diagnostics = std::mem::take(&mut assembler.log).finish(&assembler.map);
    if options.warnings_as_errors {
        diagnostics.0.iter_mut().for_each(|diagnostic| diagnostic.severity = Severity::Error);
    }
    if diagnostics.errors().next().is_some() {
        return Err(diagnostics);
    }
    let (program, start_warnings) = build(assembler, verdict.choice);
    Ok(Assembly { program, warnings: diagnostics, start_warnings })
}

fn build(assembler: Assembler, dialect: DialectChoice) -> (Program, Diagnostics) {
    let Assembler { options, profile, image, mut labels, mut map, .. } = assembler;
    let mut layout = image.layout;
    if profile.heap_after_data {
        layout.heap_base =
            layout.heap_base.max(image.data_end.min(layout.data.last).next_multiple_of(8));
    }
    map.statements = image.statements.iter().map(|placed| placed.statement).collect();
    labels.far_branches.sort_unstable();
    let mut program = Program {
        layout,
        conventions: profile.conventions,
        delay_slots: options.delay_slots || profile.obeys_noreorder,
        self_modifying: options.self_modifying,
        readable_text: profile.readable_text,
        start: Start { pc: layout.text.first, called: false, may_return: false },
        text: image.text_runs(),
        data: image.data,
        far_branches: labels.far_branches,
        symbols: Symbols::new(labels.all.iter().map(|label| label.symbol.clone()).collect()),
        source: map,
        dialect,
        start_rule: StartRule::FirstInstruction,
    };
    let mut log = Log::default();
    start::choose(&mut program, &labels.all, &profile, options.start_at_main, &mut log);
    let warnings = log.finish(&program.source);
    (program, warnings)
}

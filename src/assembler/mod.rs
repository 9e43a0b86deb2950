//! Turns source files in the dialect of MARS, SPIM or rsim, or from a C compiler, into a [`Program`].
//!
//! One pass reads each line, since no statement's size depends on a label. Each stage has its own
//! state, and hands its work to the next:
//!
//! | Stage | Turns | Into |
//! |---|---|---|
//! | `text` | Bytes | Statements, with includes, `.eqv` and macros done |
//! | `statements` | Those | Labels, data and, through `instructions`, machine words |
//! | `object` | Those | An image with holes where labels are used |
//! | `link`, `start` | That | A program and its entry |
//!
//! All of them report to one `context`. If a reading shows the program to be of another `dialect`,
//! it is read once more under that profile.

mod compiled;
mod context;
mod diagnostics;
mod dialect;
mod directory;
mod hints;
mod instructions;
pub mod limits;
mod link;
mod object;
mod options;
mod reading;
mod source;
mod start;
mod statements;
mod text;

#[doc(inline)]
pub use crate::program::Dialect;
pub use diagnostics::diagnostic::{Diagnostic, Diagnostics, Place, Severity};
pub use directory::{arrange, is_assembly_file, read_sources};
#[doc(hidden)]
pub use instructions::reference::instruction_reference;
pub use options::{Includes, Options};
#[cfg(feature = "cli")]
pub(crate) use source::decoded;
pub use source::{Source, SourceError};

use crate::program::{DialectChoice, Program, Start, StartRule, Symbols};
use context::Context;
use diagnostics::log::Log;
use dialect::verdict::Verdict;
use object::builder::Object;
use reading::{Reader, Reading};

#[derive(Clone, Debug)]
pub struct Assembly {
    pub program: Program,
    pub warnings: Diagnostics,
    /// About where a whole-program run starts, so of no concern to a run that calls a label.
    pub start_warnings: Diagnostics,
}

/// Assembles and links the sources, in order. An `Err` holds at least one error, and any warnings.
pub fn assemble(sources: &[Source], options: &Options) -> Result<Assembly, Diagnostics> {
    let mut reader = Reader::new(sources, options);
    let mut reading = reader.read(reader.first_profile());
    let evidence = std::mem::take(&mut reading.context.evidence);
    let verdict =
        Verdict::on(evidence, options.dialect, &reading.context.profile, &reading.object.image);
    if let Some(profile) = verdict.profile {
        drop(reading);
        reading = reader.read(profile);
    }
    let mut log = std::mem::take(&mut reading.context.log);
    verdict.explain(&reading.context.map, &mut log);
    let mut diagnostics = log.finish(&reading.context.map);
    if options.warnings_as_errors {
        diagnostics.0.iter_mut().for_each(|diagnostic| diagnostic.severity = Severity::Error);
    }
    if diagnostics.errors().next().is_some() {
        return Err(diagnostics);
    }
    let (program, start_warnings) = build(reading, verdict.choice);
    Ok(Assembly { program, warnings: diagnostics, start_warnings })
}

fn build(reading: Reading, dialect: DialectChoice) -> (Program, Diagnostics) {
    let Reading { context, object, mut wide_immediates } = reading;
    let delay_slots = context.has_delay_slots();
    let Context { options, profile, mut map, .. } = context;
    let Object { image, labels, .. } = object;
    let layout = profile.fit_to_data(image.layout, image.data_end, &options);
    map.statements = image.statements.iter().map(|placed| placed.statement).collect();
    wide_immediates.sort_unstable();
    let mut program = Program {
        layout,
        conventions: profile.conventions,
        delay_slots,
        self_modifying: options.self_modifying,
        readable_text: profile.readable_text,
        start: Start { pc: layout.text.first, called: false, may_return: false },
        stack_arguments: if profile.links_compiled { 16 } else { 0 },
        text: image.text_runs(),
        data: image.data,
        wide_immediates,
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

//! Turns source files in the dialect of MARS, SPIM or rsim into a [`Program`].

mod diagnostics;
pub mod limits;
mod options;
mod source;

pub use crate::program::Dialect;
pub use diagnostics::{Diagnostic, Diagnostics, Place, Severity};
pub use options::{Includes, Options};
pub use source::{Source, SourceError, arrange, is_assembly_file, read_sources};

use crate::program::Program;

#[derive(Clone, Debug)]
pub struct Assembly {
    pub program: Program,
    pub warnings: Diagnostics,
    /// About where a whole-program run starts, so of no concern to a run that calls a label.
    pub start_warnings: Diagnostics,
}

/// Assembles and links the sources, in order. An `Err` holds at least one error, and any warnings.
pub fn assemble(_sources: &[Source], _options: &Options) -> Result<Assembly, Diagnostics> {
    Err(Diagnostics(vec![Diagnostic {
        severity: Severity::Error,
        message: "the assembler is not written yet".into(),
        help: None,
        place: None,
        macro_calls: Vec::new(),
    }]))
}

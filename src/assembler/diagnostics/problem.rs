//! What a stage says when it cannot go on with a line.

use crate::assembler::text::token::{Name, Span};
use crate::program::Origin;

pub type Outcome<T = ()> = Result<T, Problem>;

/// Something wrong with part of the current line. Boxed, to keep an [`Outcome`] small.
pub struct Problem(pub(super) Box<Details>);

pub(super) struct Details {
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    pub fatal: bool,
    pub unknown: Option<Name>,
}

impl Problem {
    #[cold]
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { span, message, help: None, fatal: false, unknown: None }))
    }

    pub fn limit(span: Span, limit: usize, what: &str) -> Self {
        Self::new(span, format!("past the limit of {limit} {what}")).fatal()
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds help, unless there is some already.
    pub fn or_help(mut self, help: Option<String>) -> Self {
        self.0.help = self.0.help.take().or(help);
        self
    }

    /// Nothing after this is worth reading.
    pub fn fatal(mut self) -> Self {
        self.0.fatal = true;
        self
    }

    /// The cause is a name that meant nothing, though it may by the end of the file.
    pub fn about_unknown(mut self, name: Name) -> Self {
        self.0.unknown = Some(name);
        self
    }

    pub fn span(&self) -> Span {
        self.0.span
    }
}

/// Part of a line, as it was reached.
#[derive(Clone, Copy, Debug)]
pub struct At {
    pub origin: Origin,
    pub span: Span,
    /// The number of lines reached before it.
    pub order: u32,
}

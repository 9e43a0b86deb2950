//! Errors and warnings as data, and as a person reads them: the line, a caret and the help.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;
use std::{fmt, ops};

/// Of a longer chain of macro calls, only the innermost ones and the outermost are shown.
const CALLS_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    /// Says how the program was read, where that may surprise.
    Note,
}

/// A place in the source, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub file: String,
    /// From 1.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    /// The line, or part of a very long one, with control characters made harmless.
    pub text: String,
    /// The bytes of `text` that are meant.
    pub span: ops::Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    /// `None` for what concerns no one line, such as a binary file.
    pub place: Option<Place>,
    /// The macro calls that led to the place, innermost first.
    pub macro_calls: Vec<Place>,
}

impl Diagnostic {
    /// Several lines, without a final newline.
    pub fn render(&self, color: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let primary = self.place.iter().map(|place| snippet(place, AnnotationKind::Primary, None));
        let calls = (self.macro_calls.iter().enumerate())
            .filter(|(depth, _)| depth + 1 < CALLS_SHOWN || depth + 1 == self.macro_calls.len())
            .map(|(_, call)| snippet(call, AnnotationKind::Context, Some("in this macro call")));
        let group = Group::with_title(level.primary_title(&self.message))
            .elements(primary.chain(calls))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        if color { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    /// The place outside every macro: the outermost call, or else the place itself.
    pub fn outermost(&self) -> Option<&Place> {
        self.macro_calls.last().or(self.place.as_ref())
    }
}

fn snippet<'a>(
    place: &'a Place,
    kind: AnnotationKind,
    label: Option<&'a str>,
) -> Snippet<'a, Annotation<'a>> {
    Snippet::source(&place.text)
        .path(&place.file)
        .line_start(place.line as usize)
        .annotation(kind.span(place.span.clone()).label(label))
}

/// One line: `file:line:column: error: message`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { file, line, column, .. }) = &self.place {
            write!(f, "{file}:{line}:{column}: ")?;
        }
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "note",
        };
        write!(f, "{severity}: {}", self.message)
    }
}

/// Diagnostics in source order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostics {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// Each with its source line, caret and help, and followed by an empty line.
    pub fn render(&self, color: bool) -> String {
        self.iter().map(|diagnostic| diagnostic.render(color) + "\n\n").collect()
    }
}

impl ops::Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.render(false).trim_end())
    }
}

impl std::error::Error for Diagnostics {}

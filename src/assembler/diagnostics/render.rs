//! A diagnostic as a person reads it: the line, a caret and the help.

use super::{Diagnostic, Place, Severity};
use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

/// Of a longer chain of macro calls, only the innermost ones and the outermost are shown.
const CALLS_SHOWN: usize = 4;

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

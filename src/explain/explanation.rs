//! A problem with a run as data, and as a person reads it.

use crate::program::{Line, Location, Program, printable};
use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use std::fmt;

/// Of a longer chain of macro calls, only the innermost ones and the outermost are shown.
const MACRO_CALLS_SHOWN: usize = 4;
const LONGEST_LINE: usize = 200;

/// A written line. Its name and text are safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub text: String,
}

impl Place {
    pub fn new(program: &Program, line: Line) -> Self {
        let text: String = program.source.text(line).chars().take(LONGEST_LINE).collect();
        Self {
            file: printable(&program.source.file(line.file).name),
            line: line.number,
            text: printable(text.trim_end()),
        }
    }

    /// The line outside every macro that the word at `pc` came from.
    pub fn at(program: &Program, pc: u32) -> Option<Self> {
        program.source.locate(pc).map(|location| Self::new(program, location.outermost()))
    }

    /// The line without its labels, comment and margins.
    pub fn code(&self) -> &str {
        &self.text[self.code_range()]
    }

    fn code_range(&self) -> std::ops::Range<usize> {
        let mut quote = None;
        let comment = self.text.find(|c| {
            match quote {
                None if c == '"' || c == '\'' => quote = Some(c),
                Some(open) if c == open => quote = None,
                _ => {}
            }
            c == '#' && quote.is_none()
        });
        let code = self.text[..comment.unwrap_or(self.text.len())].trim_end();
        let is_name = |name: &str| !name.trim().contains([' ', '\t', '\'', '"']);
        let statement = match code.split_once(':') {
            Some((label, rest)) if is_name(label) && !rest.is_empty() => rest,
            _ => code,
        };
        code.len() - statement.trim_start().len()..code.len()
    }

    fn snippet<'a>(
        &'a self,
        marks: impl Iterator<Item = (AnnotationKind, &'a str)>,
    ) -> Snippet<'a, Annotation<'a>> {
        let annotate = |(kind, label): (AnnotationKind, &'a str)| {
            kind.span(self.code_range()).label(Some(label).filter(|label| !label.is_empty()))
        };
        Snippet::source(&self.text)
            .path(&self.file)
            .line_start(self.line as usize)
            .annotations(marks.map(annotate))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// One line, without the place.
    pub summary: String,
    /// The instruction concerned, which may lie in a macro's body.
    pub place: Option<Place>,
    /// What is written under that line: the values involved.
    pub label: String,
    /// Other lines that matter, each with the reason why.
    pub related: Vec<(Place, String)>,
    pub notes: Vec<String>,
    pub help: Option<String>,
    /// The calls in progress, innermost first, with recursion folded.
    pub backtrace: Vec<String>,
    /// The run went on, so this renders as a warning.
    pub is_warning: bool,
    /// The fault comes of using up the stack, which a grader counts as a limit.
    pub is_stack_overflow: bool,
}

/// The clauses of the advice that name no option, if there are any.
pub fn advice_without_options(help: Option<&str>) -> Option<String> {
    let names_option = |clause: &str| clause.split([' ', '`']).any(|it| it.starts_with("--"));
    let kept: Vec<_> = help?.split("; ").filter(|clause| !names_option(clause)).collect();
    (!kept.is_empty()).then(|| kept.join("; "))
}

impl Explanation {
    pub fn new(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..Self::default() }
    }

    /// Sets the place to that of the word at `pc`, with the macro calls that led there.
    pub fn at(mut self, program: &Program, pc: u32) -> Self {
        if let Some(Location { line, calls, .. }) = program.source.locate(pc) {
            self.place = Some(Place::new(program, line));
            let shown = (calls.iter().enumerate())
                .filter(|(depth, _)| depth + 1 < MACRO_CALLS_SHOWN || depth + 1 == calls.len())
                .map(|(_, call)| {
                    let why = format!("in this call of the macro `{}`", call.name);
                    (Place::new(program, call.origin.line), why)
                });
            self.related.splice(..0, shown);
        }
        self
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Points at the line of the word at `pc` as well.
    pub fn also(mut self, program: &Program, pc: u32, why: impl Into<String>) -> Self {
        self.related.extend(Place::at(program, pc).map(|place| (place, why.into())));
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Leaves out each clause of the advice that names an option, for a reader who cannot give any.
    pub fn without_options(self) -> Self {
        Self { help: advice_without_options(self.help.as_deref()), ..self }
    }

    /// Several lines, without a final newline.
    pub fn render(&self, color: bool) -> String {
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let primary = self.place.iter().map(|place| (place, AnnotationKind::Primary, &self.label));
        let related = self.related.iter().map(|(place, why)| (place, AnnotationKind::Context, why));
        let marks: Vec<_> = primary.chain(related).collect();
        let is_first = |index: &usize| marks[..*index].iter().all(|it| it.0 != marks[*index].0);
        let snippets = (0..marks.len()).filter(is_first).map(|index| {
            let on_this_line = marks.iter().filter(|mark| mark.0 == marks[index].0);
            marks[index].0.snippet(on_this_line.map(|&(_, kind, label)| (kind, label.as_str())))
        });
        let unplaced = Some(&self.label).filter(|label| self.place.is_none() && !label.is_empty());
        let notes = unplaced.into_iter().chain(&self.notes);
        let group = Group::with_title(level.primary_title(&self.summary))
            .elements(snippets)
            .elements(notes.map(|note| Level::NOTE.message(printable(note))))
            .elements(self.help.iter().map(|help| Level::HELP.message(printable(help))));
        let mut text = if color { Renderer::styled() } else { Renderer::plain() }.render(&[group]);
        if !self.backtrace.is_empty() {
            text += "\ncalls in progress, innermost first:";
            self.backtrace.iter().for_each(|line| text.extend(["\n  ", &printable(line)]));
        }
        text
    }
}

/// `file:line: summary`.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{place}: "))?;
        f.write_str(&printable(&self.summary))
    }
}

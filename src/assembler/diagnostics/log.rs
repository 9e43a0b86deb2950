//! Collects problems while assembling, and turns them into diagnostics at the end.

use super::diagnostic::{Diagnostic, Diagnostics, Place, Severity};
use super::problem::{At, Details, Problem};
use crate::assembler::limits;
use crate::assembler::text::token::{Name, Span};
use crate::program::{Line, SourceMap, printable};

/// Of a longer line, a diagnostic keeps this many bytes on each side of its span's start.
const CONTEXT_BYTES: usize = 200;
/// A folded message names this many of its other lines.
const LINES_NAMED: usize = 8;

struct Entry {
    severity: Severity,
    at: Option<At>,
    details: Box<Details>,
    /// The other lines that earn the same message.
    repeats: Vec<Line>,
}

#[derive(Default)]
pub struct Log {
    entries: Vec<Entry>,
    pub errors: usize,
    warnings: usize,
    /// After a fatal error, or too many.
    pub stopped: bool,
}

impl Log {
    pub fn error(&mut self, at: Option<At>, problem: Problem) {
        if self.stopped {
            return;
        }
        // One missing definition is one error, however many lines use the name.
        if problem.0.unknown.is_some()
            && let Some(at) = at
            && let Some(first) = self.entries.iter_mut().find(|entry| entry.is_like(&problem))
        {
            return first.repeat_at(at.origin.line);
        }
        self.errors += 1;
        self.stopped = problem.0.fatal;
        self.push(Severity::Error, at, problem);
        if self.errors == limits::DIAGNOSTICS {
            let message = format!("stopping after {} errors", self.errors);
            self.error(None, Problem::new(Span::default(), message).fatal());
        }
    }

    pub fn takes_warnings(&self) -> bool {
        self.warnings < limits::DIAGNOSTICS
    }

    pub fn warn(&mut self, at: Option<At>, problem: Problem) {
        if self.takes_warnings() {
            self.warnings += 1;
            self.push(Severity::Warning, at, problem);
        }
    }

    /// Warns once for each message, and lists the other lines under it.
    pub fn warn_once(&mut self, at: At, problem: Problem) {
        let same = |entry: &&mut Entry| entry.details.message == problem.0.message;
        let Some(first) = self.entries.iter_mut().find(same) else {
            return self.warn(Some(at), problem);
        };
        first.repeat_at(at.origin.line);
    }

    pub fn note(&mut self, at: At, problem: Problem) {
        self.push(Severity::Note, Some(at), problem);
    }

    fn push(&mut self, severity: Severity, at: Option<At>, problem: Problem) {
        self.entries.push(Entry { severity, at, details: problem.0, repeats: Vec::new() });
    }

    /// At the end of a file, replaces the help on names that have since been defined.
    pub fn revise_help(&mut self, better: impl Fn(Name) -> Option<String>) {
        for Entry { details, .. } in &mut self.entries {
            details.help = details.unknown.take().and_then(&better).or(details.help.take());
        }
    }

    pub fn finish(mut self, map: &SourceMap) -> Diagnostics {
        // One mistake is one message: the error says all that a remark on the same statement would.
        let errors = self.entries.iter().filter(|entry| entry.severity == Severity::Error);
        let refused: Vec<u32> = errors.filter_map(|entry| Some(entry.at?.order)).collect();
        self.entries.retain(|entry| {
            entry.severity == Severity::Error
                || entry.at.is_none_or(|at| !refused.contains(&at.order))
        });
        self.entries.sort_by_key(|entry| entry.at.map_or(u32::MAX, |at| at.order));
        Diagnostics(self.entries.into_iter().map(|entry| entry.finish(map)).collect())
    }
}

impl Entry {
    fn is_like(&self, problem: &Problem) -> bool {
        let (own, other) = (&self.details, &problem.0);
        own.unknown == other.unknown && own.message == other.message && own.help == other.help
    }

    fn repeat_at(&mut self, line: Line) {
        let known =
            self.repeats.contains(&line) || self.at.is_some_and(|at| at.origin.line == line);
        if !known && self.repeats.len() <= LINES_NAMED {
            self.repeats.push(line);
        }
    }

    fn finish(self, map: &SourceMap) -> Diagnostic {
        let help = self.details.help.iter().flat_map(|help| help.split('\n'));
        let help = help.map(printable).chain(self.other_lines(map));
        let calls = self.at.iter().flat_map(|at| map.calls_of(at.origin));
        Diagnostic {
            severity: self.severity,
            message: printable(&self.details.message),
            help: help.reduce(|help, more| help + "\n" + &more),
            place: self.at.map(|at| place(map, at.origin.line, at.span)),
            macro_calls: (calls.map(|call| (call.origin.line, &call.name)))
                .map(|(line, name)| place(map, line, name_span(map, line, name)))
                .collect(),
        }
    }

    fn other_lines(&self, map: &SourceMap) -> Option<String> {
        let file = self.at.filter(|_| !self.repeats.is_empty())?.origin.line.file;
        let name = |&line: &Line| {
            if line.file == file { line.number.to_string() } else { printable(&map.describe(line)) }
        };
        let lines: Vec<_> = self.repeats.iter().take(LINES_NAMED).map(name).collect();
        let plural = if lines.len() > 1 { "s" } else { "" };
        let more = if self.repeats.len() > LINES_NAMED { " and more" } else { "" };
        Some(format!("the same goes for line{plural} {}{more}", lines.join(", ")))
    }
}

/// Where a line names a macro, or its start if a parameter or `.eqv` hid the name.
fn name_span(map: &SourceMap, line: Line, name: &str) -> Span {
    let file = map.file(line.file);
    let range = file.line_range(line.number);
    let searched = &file.bytes[range.start..range.end.min(range.start + CONTEXT_BYTES)];
    let found = memchr::memmem::find(searched, name.as_bytes());
    let start = (range.start + found.unwrap_or(0)) as u32;
    Span { start, end: start + found.map_or(0, |_| name.len() as u32) }
}

fn place(map: &SourceMap, line: Line, span: Span) -> Place {
    let file = map.file(line.file);
    let whole = file.line_range(line.number);
    let start = span.range().start.clamp(whole.start, whole.end);
    let first = start.saturating_sub(CONTEXT_BYTES).max(whole.start);
    let last = whole.end.min(start + CONTEXT_BYTES);
    let end = span.range().end.clamp(start, last);
    let [before, inside, after] = [first..start, start..end, end..last]
        .map(|part| printable(&String::from_utf8_lossy(&file.bytes[part])));
    Place {
        file: printable(&file.name),
        line: line.number,
        column: (first - whole.start + before.chars().count() + 1) as u32,
        span: before.len()..before.len() + inside.len(),
        text: before + &inside + &after,
    }
}

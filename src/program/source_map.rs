//! The way from a machine word to the line that was written, and back.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

/// An index into [`SourceMap::files`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FileId(pub u32);

/// A line of a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Line {
    pub file: FileId,
    pub number: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SourceFile {
    /// The path as it was given, or as an `.include` led to it.
    pub name: String,
    /// Without a byte-order mark, and in whatever ASCII-compatible encoding the file has.
    pub bytes: Arc<[u8]>,
    #[serde(skip)]
    line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    /// How the names of mipsjit's own routines for compiled code begin.
    pub const BUILT_IN: &str = "<mipsjit>/";

    pub fn new(name: String, bytes: Arc<[u8]>) -> Self {
        Self { name, bytes, line_starts: OnceLock::new() }
    }

    pub fn is_built_in(&self) -> bool {
        self.name.starts_with(Self::BUILT_IN)
    }

    /// Lines end at LF, CR or CRLF.
    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let ends = memchr::memchr2_iter(b'\n', b'\r', &self.bytes)
                .filter(|&end| !self.bytes[end..].starts_with(b"\r\n"));
            std::iter::once(0).chain(ends.map(|end| end as u32 + 1)).collect()
        })
    }

    pub fn line_count(&self) -> u32 {
        self.line_starts().partition_point(|&start| (start as usize) < self.bytes.len()) as u32
    }

    /// Where a line lies in [`Self::bytes`], without its ending. Empty if there is no such line.
    pub fn line_range(&self, number: u32) -> std::ops::Range<usize> {
        let start_of = |number: usize| {
            let start = self.line_starts().get(number.wrapping_sub(1));
            start.map_or(self.bytes.len(), |&start| start as usize)
        };
        let start = start_of(number as usize);
        let line = &self.bytes[start..start_of(number as usize + 1).max(start)];
        start
            ..start
                + line.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1)
    }

    /// A line as written. Pass it through [`printable`] on its way to a terminal.
    pub fn line(&self, number: u32) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes[self.line_range(number)])
    }
}

/// Replaces what a terminal would obey or reorder, one character for one. Tabs stay.
pub fn printable(text: &str) -> String {
    let visible = |c: char| match c {
        '\t' => c,
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => c,
    };
    text.chars().map(visible).collect()
}

/// A written line, and the macro call that brought it in, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub line: Line,
    /// An index into [`SourceMap::calls`].
    pub call: Option<u32>,
}

/// One expansion of a macro.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MacroCall {
    pub name: Arc<str>,
    /// Where the call is written.
    pub origin: Origin,
}

/// One written instruction, and the machine words that it became.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Statement {
    pub address: u32,
    pub words: u32,
    pub origin: Origin,
}

/// Where a machine word came from.
#[derive(Clone, Debug)]
pub struct Location<'a> {
    /// The instruction's own line, which may lie in a macro's body.
    pub line: Line,
    /// The macro calls that led there, innermost first.
    pub calls: Vec<&'a MacroCall>,
    /// The word is the first of its statement.
    pub first_word: bool,
}

impl Location<'_> {
    /// The line outside every macro: the outermost call, or else the instruction itself.
    pub fn outermost(&self) -> Line {
        self.calls.last().map_or(self.line, |call| call.origin.line)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SourceMap {
    /// Included files too, in the order they were first read.
    pub files: Vec<SourceFile>,
    pub calls: Vec<MacroCall>,
    /// In address order.
    pub statements: Vec<Statement>,
}

impl SourceMap {
    pub fn file(&self, file: FileId) -> &SourceFile {
        &self.files[file.0 as usize]
    }

    /// The file of this name, or else the first whose path ends with it.
    pub fn find_file(&self, name: &str) -> Option<FileId> {
        let ends_with = |file: &SourceFile| std::path::Path::new(&file.name).ends_with(name);
        let exact = self.files.iter().position(|file| file.name == name);
        exact.or_else(|| self.files.iter().position(ends_with)).map(|index| FileId(index as u32))
    }

    pub fn text(&self, line: Line) -> Cow<'_, str> {
        self.file(line.file).line(line.number)
    }

    /// `file:line`.
    pub fn describe(&self, line: Line) -> String {
        format!("{}:{}", self.file(line.file).name, line.number)
    }

    /// The statement that has a word at `pc`.
    pub fn statement_at(&self, pc: u32) -> Option<&Statement> {
        let after = self.statements.partition_point(|statement| statement.address <= pc);
        let statement = &self.statements[after.checked_sub(1)?];
        (pc.is_multiple_of(4) && (pc - statement.address) / 4 < statement.words)
            .then_some(statement)
    }

    pub fn locate(&self, pc: u32) -> Option<Location<'_>> {
        let statement = self.statement_at(pc)?;
        Some(Location {
            line: statement.origin.line,
            calls: self.calls_of(statement.origin).collect(),
            first_word: statement.address == pc,
        })
    }

    /// The macro calls that led to a line, innermost first.
    pub fn calls_of(&self, origin: Origin) -> impl Iterator<Item = &MacroCall> {
        let call_of = |origin: Origin| origin.call.map(|index| &self.calls[index as usize]);
        std::iter::successors(call_of(origin), move |call| call_of(call.origin))
    }

    /// Where a line's code begins: once, or for a line of a macro once in each expansion.
    pub fn addresses_of(&self, line: Line) -> Vec<u32> {
        let mut begun = rustc_hash::FxHashSet::default();
        let begins_line = |statement: &&Statement| {
            let mut origins = self.origins(statement);
            origins.find(|origin| origin.line == line).is_some_and(|at| begun.insert(at.call))
        };
        self.statements.iter().filter(begins_line).map(|statement| statement.address).collect()
    }

    /// The first line of the same file, from this one on, that has code.
    pub fn next_line_with_code(&self, from: Line) -> Option<Line> {
        let origins = self.statements.iter().flat_map(|statement| self.origins(statement));
        origins
            .map(|origin| origin.line)
            .filter(|line| line.file == from.file && *line >= from)
            .min()
    }

    fn origins(&self, statement: &Statement) -> impl Iterator<Item = Origin> {
        let calls = self.calls_of(statement.origin).map(|call| call.origin);
        std::iter::once(statement.origin).chain(calls)
    }
}

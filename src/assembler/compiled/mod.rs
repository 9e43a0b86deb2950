//! What a C compiler's output needs beyond its directives: to be recognised, and to be linked with
//! the routines that compilers call unasked.

use super::source::Source;
use crate::program::SourceFile;
use memchr::memmem;

/// How far into a file the compiler has named its calling convention.
const HEADER_BYTES: usize = 4096;

const START: (&str, &str) = ("start.s", include_str!("start.s"));

/// Each declares its routines `.weak`, so that a program's own take their place.
const LIBRARY: [(&str, &str); 5] = [
    ("memory.s", include_str!("memory.s")),
    ("divide.s", include_str!("divide.s")),
    ("convert.s", include_str!("convert.s")),
    ("shift.s", include_str!("shift.s")),
    ("bits.s", include_str!("bits.s")),
];

/// gcc and clang open with a section that names the calling convention, and give each symbol a type.
/// MARS refuses the `@` of a type, so output that has been edited for MARS does not count.
pub fn is_compiler_output(source: &Source) -> bool {
    let header = &source.bytes[..source.bytes.len().min(HEADER_BYTES)];
    let is_section = |before: &[u8]| {
        let line = before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        line.trim_ascii() == b".section"
    };
    if !memmem::find_iter(header, b".mdebug.").any(|at| is_section(&header[..at])) {
        return false;
    }
    let has_type = |line: &[u8]| {
        let code = line.split(|&byte| byte == b'#').next().unwrap_or_default();
        code.trim_ascii_start().starts_with(b".") && code.contains(&b'@')
    };
    source.bytes.split(|&byte| byte == b'\n').any(has_type)
}

/// The code that calls a compiled `main` and exits with its result.
pub fn start_up() -> Source {
    built_in(START)
}

/// The file that defines a routine.
pub fn routine(name: &str) -> Option<Source> {
    let defines = |text: &str| {
        text.lines()
            .any(|line| line.trim_start().strip_prefix(".weak").map(str::trim) == Some(name))
    };
    LIBRARY.into_iter().find(|(_, text)| defines(text)).map(built_in)
}

fn built_in((name, text): (&str, &str)) -> Source {
    Source::from_bytes(format!("{}{name}", SourceFile::BUILT_IN), text)
}

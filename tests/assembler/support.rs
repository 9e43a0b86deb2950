//! Short ways to assemble text and look at the result.

use mipsjit::assembler::{Assembly, Diagnostics, Dialect, Options, Source, assemble};
use mipsjit::program::Program;

pub fn dialect(dialect: Dialect) -> Options {
    Options { dialect, ..Options::default() }
}

pub fn try_with(source: impl AsRef<[u8]>, options: &Options) -> Result<Assembly, Diagnostics> {
    assemble(&[Source::from_bytes("test.asm", source)], options)
}

pub fn text_words(program: &Program) -> Vec<u32> {
    program.text.iter().flat_map(|run| run.words.clone()).collect()
}

/// Files named `a.asm`, `b.asm` and so on.
pub fn try_files(texts: &[&str]) -> Result<Assembly, Diagnostics> {
    let source = |(text, letter)| Source::from_bytes(format!("{letter}.asm"), text);
    assemble(&texts.iter().zip('a'..).map(source).collect::<Vec<_>>(), &Options::default())
}

#[track_caller]
pub fn built(source: impl AsRef<[u8]>) -> Assembly {
    try_with(source, &Options::default()).unwrap()
}

#[track_caller]
pub fn refused(source: impl AsRef<[u8]>) -> Diagnostics {
    try_with(source, &Options::default()).map(drop).unwrap_err()
}

#[track_caller]
pub fn words(source: impl AsRef<[u8]>) -> Vec<u32> {
    text_words(&built(source).program)
}

pub fn data_bytes(program: &Program) -> Vec<u8> {
    program.data.iter().flat_map(|run| run.bytes.clone()).collect()
}

/// The bytes of these lines under `.data`.
#[track_caller]
pub fn data(lines: &str, chosen: Dialect) -> Vec<u8> {
    data_bytes(&try_with(format!(".data\n{lines}"), &dialect(chosen)).unwrap().program)
}

#[track_caller]
pub fn address(program: &Program, label: &str) -> u32 {
    program.symbols.iter().find(|symbol| symbol.name == label).unwrap().address
}

#[track_caller]
pub fn assert_mentions(diagnostics: &Diagnostics, text: &str) {
    let shown = diagnostics.to_string();
    assert!(shown.contains(text), "no {text:?} in:\n{shown}");
}

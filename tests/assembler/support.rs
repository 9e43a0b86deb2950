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

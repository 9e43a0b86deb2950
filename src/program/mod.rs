//! An assembled program: machine words, data, symbols and the way back to the source.

mod choices;
pub mod literal;
mod source_map;
mod symbols;

pub use choices::{Dialect, DialectChoice, StartRule};
pub use source_map::{
    FileId, Line, Location, MacroCall, Origin, SourceFile, SourceMap, Statement, printable,
};
pub use symbols::{DataKind, Lookup, Segment, Symbol, Symbols, all_nearest, nearest};

use crate::isa::Instruction;
use mipsjit_runtime::system::Conventions;
use mipsjit_runtime::{Layout, Width};
use serde::{Deserialize, Serialize};

/// Instructions at consecutive addresses.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextRun {
    pub start: u32,
    pub words: Vec<u32>,
}

/// Initialised bytes at consecutive addresses, in the guest's byte order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataRun {
    pub start: u32,
    pub bytes: Vec<u8>,
}

/// How a whole-program run begins and may end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Start {
    pub pc: u32,
    /// The entry is called as SPIM and rsim call `main`: with argc, argv and envp, and a return address.
    pub called: bool,
    /// A `jr $ra` of the starting function, with `$ra` never set, ends the run normally.
    pub may_return: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    pub layout: Layout,
    pub conventions: Conventions,
    pub delay_slots: bool,
    pub self_modifying: bool,
    /// Loads may read the words of text.
    pub readable_text: bool,
    pub start: Start,
    /// Where above `$sp` a function finds its fifth argument. Compiled code has room for four below it.
    pub stack_arguments: u32,
    /// In address order. Runs neither overlap nor touch.
    pub text: Vec<TextRun>,
    /// Each lies inside one data region of the layout. Later runs overwrite earlier ones.
    pub data: Vec<DataRun>,
    /// The address and the immediate of each instruction whose word has no room for it, in address
    /// order: branches beyond 16 bits, and the addresses that stand for loads from a compiler's GOT.
    pub wide_immediates: Vec<(u32, u32)>,
    pub symbols: Symbols,
    pub source: SourceMap,
    pub dialect: DialectChoice,
    pub start_rule: StartRule,
}

impl Program {
    pub fn word_at(&self, pc: u32) -> Option<u32> {
        let run = &self.text[self.text.partition_point(|run| run.start <= pc).checked_sub(1)?];
        run.words.get((pc - run.start) as usize / 4).copied().filter(|_| pc.is_multiple_of(4))
    }

    /// The instruction at `pc`, unless there is no word there or it is no instruction.
    pub fn instruction_at(&self, pc: u32) -> Option<Instruction> {
        let mut instruction = Instruction::decode(self.word_at(pc)?, pc)?;
        if let Ok(index) = self.wide_immediates.binary_search_by_key(&pc, |&(address, _)| address) {
            instruction.immediate = self.wide_immediates[index].1;
        }
        Some(instruction)
    }

    /// Whether a C compiler wrote it.
    pub fn is_compiled(&self) -> bool {
        self.stack_arguments > 0
    }

    /// Whether faults go to code of the program's own.
    pub fn has_handler(&self) -> bool {
        self.instruction_at(self.layout.handler).is_some()
    }

    /// What a load finds in the text, if it is aligned and the program may read that.
    pub fn load_text(&self, address: u32, width: Width) -> Option<u64> {
        if !self.readable_text || !address.is_multiple_of(width.size()) {
            return None;
        }
        let big_endian = self.layout.big_endian;
        (0..width.size()).try_fold(0, |value, index| {
            // The most significant byte comes first.
            let at = address + if big_endian { index } else { width.size() - 1 - index };
            let word = self.word_at(at & !3)?;
            let bytes = if big_endian { word.to_be_bytes() } else { word.to_le_bytes() };
            Some(value << 8 | u64::from(bytes[at as usize % 4]))
        })
    }

    /// The address of every word of text, in order.
    pub fn addresses(&self) -> impl Iterator<Item = u32> {
        self.text.iter().flat_map(|run| (run.start..).step_by(4).take(run.words.len()))
    }

    pub fn word_count(&self) -> usize {
        self.text.iter().map(|run| run.words.len()).sum()
    }
}

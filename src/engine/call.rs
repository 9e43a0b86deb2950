//! Calling one function of a program.

use super::{Error, Machine, Outcome, RETURN_ADDRESS};
use crate::program::Lookup;
use mipsjit_runtime::Reg;

/// A value passed to a function. Arrays are copied to a place clear of data, heap and stack, with
/// zeros after them, and their address is passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Word(u32),
    /// The label's address.
    Label(String),
    Bytes(Vec<u8>),
    Words(Vec<u32>),
}

impl From<i32> for Argument {
    fn from(value: i32) -> Self {
        Self::Word(value as u32)
    }
}

impl From<u32> for Argument {
    fn from(value: u32) -> Self {
        Self::Word(value)
    }
}

impl From<&[i32]> for Argument {
    fn from(words: &[i32]) -> Self {
        Self::Words(words.iter().map(|&word| word as u32).collect())
    }
}

/// A NUL-terminated string.
impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Bytes(text.into())
    }
}

impl Machine {
    /// Calls a label, global or not, and runs until it returns or the program ends.
    ///
    /// Registers and memory carry over from earlier runs, until a [`reset`](Self::reset).
    pub fn call(&mut self, label: &str, arguments: &[Argument]) -> Result<Outcome, Error> {
        self.prepare_call(label, arguments)?;
        self.run()
    }

    /// Readies the machine to [`run`](Self::run) a call, and gives the word passed for each argument.
    ///
    /// The first four go in `$a0` to `$a3`. With more, the fifth is at `0($sp)`, the sixth at `4($sp)`
    /// and so on. Every call starts with `$sp` where a program starts, less the room for these. A
    /// compiler's output gets them from `16($sp)` on, as it expects.
    pub fn prepare_call(&mut self, label: &str, arguments: &[Argument]) -> Result<Vec<u32>, Error> {
        let entry = self.address_of(label)?;
        if self.program().word_at(entry).is_none() {
            return Err(Error::NotCode { name: label.into() });
        }
        let words =
            arguments.iter().map(|argument| self.place(argument)).collect::<Result<Vec<_>, _>>()?;
        let (in_registers, on_stack) = words.split_at(words.len().min(4));
        // Compiled code expects room for the first four below the rest, and `$sp` aligned for doubles.
        let room = self.program().stack_arguments;
        let mut sp =
            self.program().layout.initial_sp.wrapping_sub(room + 4 * on_stack.len() as u32);
        if room > 0 {
            sp &= !7;
        }
        let guest = &mut self.guest;
        for (reg, &word) in [Reg::A0, Reg::A1, Reg::A2, Reg::A3].into_iter().zip(in_registers) {
            guest.registers[reg] = word;
        }
        for (index, &word) in (0..).zip(on_stack) {
            guest
                .memory
                .set_word(sp.wrapping_add(room + 4 * index), word)
                .map_err(|_| Error::ArgumentsTooLarge)?;
        }
        (guest.registers[Reg::SP], guest.registers[Reg::RA]) = (sp, RETURN_ADDRESS);
        guest.go_to(entry);
        self.on_return = Some(Outcome::Returned);
        Ok(words)
    }

    /// The address of a label, global or not.
    pub fn address_of(&self, label: &str) -> Result<u32, Error> {
        let program = self.program();
        match program.symbols.lookup(label) {
            Lookup::Found(symbol) => Ok(symbol.address),
            Lookup::Ambiguous(symbols) => Err(Error::AmbiguousLabel {
                name: label.into(),
                files: symbols
                    .iter()
                    .map(|symbol| program.source.file(symbol.line.file).name.clone())
                    .collect(),
            }),
            Lookup::Missing => Err(Error::NoSuchLabel {
                name: label.into(),
                nearest: program.symbols.suggest(label).map(Into::into),
            }),
        }
    }

    /// The word that stands for an argument, copying it into memory if it is an array.
    pub fn place(&mut self, argument: &Argument) -> Result<u32, Error> {
        match argument {
            Argument::Word(word) => Ok(*word),
            Argument::Label(label) => self.address_of(label),
            Argument::Bytes(bytes) => self.place_bytes(bytes),
            Argument::Words(words) => self.place_words(words),
        }
    }

    pub(super) fn place_bytes(&mut self, bytes: &[u8]) -> Result<u32, Error> {
        self.guest.memory.place_argument(bytes).map_err(|_| Error::ArgumentsTooLarge)
    }

    pub(super) fn place_words(&mut self, words: &[u32]) -> Result<u32, Error> {
        let to_bytes =
            if self.program().layout.big_endian { u32::to_be_bytes } else { u32::to_le_bytes };
        self.place_bytes(&words.iter().copied().flat_map(to_bytes).collect::<Vec<_>>())
    }
}

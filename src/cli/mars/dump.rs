//! MARS's `dump`: a stretch of memory saved in one of six formats.

use super::display;
use super::format::Format;
use super::words::{Dump, address_range};
use crate::cli::files::Destination;
use crate::engine::Machine;
use crate::isa::{Field, Instruction};
use crate::program::Program;
use mipsjit_runtime::{Layout, page};
use std::collections::HashSet;

const NOTHING_TO_DUMP: &str = "This segment has not been written to, there is nothing to dump.";

/// Turns the words from an address on into a file.
type Writer = fn(&Program, u32, &[u32]) -> Vec<u8>;

impl Dump {
    /// There is no machine if assembly failed. An error is MARS's complaint.
    pub fn save(&self, machine: Option<&mut Machine>, file: &Destination) -> Result<(), String> {
        let complaint = |what: String| format!("Error while attempting to save dump, {what}!");
        let layout = machine.as_ref().map_or(Layout::DEFAULT, |machine| machine.program().layout);
        let (first, end) = match self.segment.as_str() {
            ".text" => (layout.text.first, layout.text.last),
            ".data" => (layout.data_base, layout.data.last),
            range => address_range(range)
                .ok_or_else(|| complaint(format!("segment/address-range {range} is invalid")))?,
        };
        let writer = writer(&self.format)
            .ok_or_else(|| complaint(format!("format {} was not found", self.format)))?;
        let machine = machine.ok_or(NOTHING_TO_DUMP)?;
        let words = written_words(machine, first, end);
        if words.is_empty() {
            return Err(NOTHING_TO_DUMP.into());
        }
        file.save(&writer(machine.program(), first, &words))
            .map_err(|_| complaint(format!("file {} was not found", self.file.display())))
    }
}

/// The words up to the first without an instruction, or the first page of data never written.
fn written_words(machine: &mut Machine, first: u32, end: u32) -> Vec<u32> {
    let pages: HashSet<_> =
        machine.memory_mut().written_pages().iter().map(|start| start >> page::SHIFT).collect();
    let program = machine.program();
    let is_written = |address: &u32| match program.layout.is_text(*address) {
        true => {
            program.word_at(*address).is_some() || machine.guest().written_text.contains(address)
        }
        false => pages.contains(&(address >> page::SHIFT)),
    };
    (first..end)
        .step_by(4)
        .take_while(is_written)
        .map_while(|address| display::word_at(machine, address))
        .collect()
}

fn writer(format: &str) -> Option<Writer> {
    Some(match format {
        "Binary" => |_, _, words| words.iter().flat_map(|word| word.to_le_bytes()).collect(),
        "HexText" => |_, _, words| lines(words.iter().map(|word| format!("{word:08x}"))),
        "BinaryText" => |_, _, words| lines(words.iter().map(|word| format!("{word:032b}"))),
        "AsciiText" => |_, _, words| lines(words.iter().map(|&word| Format::Ascii.word(word))),
        "HEX" => |_, _, words| {
            lines(words.iter().enumerate().map(intel_record).chain([":00000001FF".into()]))
        },
        "SegmentWindow" => segment_window,
        _ => return None,
    })
}

fn lines(lines: impl Iterator<Item = String>) -> Vec<u8> {
    lines.flat_map(|line| (line + "\n").into_bytes()).collect()
}

fn intel_record((index, word): (usize, &u32)) -> String {
    let offset = (4 * index) as u16;
    let sum = offset.to_be_bytes().into_iter().chain(word.to_be_bytes()).fold(4, u8::wrapping_add);
    format!(":04{offset:04X}00{word:08X}{:02X}", sum.wrapping_neg())
}

fn segment_window(program: &Program, first: u32, words: &[u32]) -> Vec<u8> {
    if program.layout.is_text(first) {
        let heading = " Address    Code        Basic                     Source\n".into();
        let rows =
            words.iter().zip((first..).step_by(4)).map(|(&word, pc)| text_row(program, pc, word));
        return lines([heading].into_iter().chain(rows));
    }
    lines(words.chunks_exact(8).enumerate().map(|(row, words)| {
        let values: String = words.iter().map(|word| format!("{word:#010x} ")).collect();
        format!("{:#010x}    {values}", first as usize + 32 * row)
    }))
}

fn text_row(program: &Program, pc: u32, word: u32) -> String {
    let line = program
        .source
        .locate(pc)
        .filter(|location| location.first_word)
        .map(|location| location.line);
    let number = line.map(|line| line.number.to_string()).unwrap_or_default();
    let source = line.map(|line| program.source.text(line)).unwrap_or_default();
    let basic = Instruction::decode(word, pc).map(|instruction| basic(instruction, word));
    format!("{pc:#010x}  {word:#010x}  {:<22.22}{number:<5.5}{source}", basic.unwrap_or_default())
}

/// The shortest form of an instruction, with numbered registers and every constant in hex.
fn basic(instruction: Instruction, word: u32) -> String {
    let definition = instruction.definition();
    let encodes = |form: &&crate::isa::Form| {
        let shown = form.fields.iter().fold(definition.mask, |mask, field| mask | field.mask());
        word & !shown == form.implied
    };
    let form = definition.forms.iter().rfind(encodes).unwrap_or(&definition.forms[0]);
    let operand = |&field: &Field| match field {
        Field::Rd | Field::Rs | Field::Rt | Field::Coprocessor0 => {
            format!("${}", field.extract(word))
        }
        Field::Fd | Field::Fs | Field::Ft => format!("$f{}", field.extract(word)),
        Field::Address => format!("{:#010x}(${})", instruction.immediate, instruction.rs().0),
        Field::Signed | Field::Branch => format!("{:#010x}", word as i16 as i32),
        Field::Jump => format!("{:#010x}", instruction.immediate),
        _ => format!("{:#010x}", field.extract(word)),
    };
    format!(
        "{} {}",
        definition.mnemonic,
        form.fields.iter().map(operand).collect::<Vec<_>>().join(",")
    )
}

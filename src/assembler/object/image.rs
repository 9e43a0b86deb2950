//! The words and bytes laid out so far, and each section's place to put the next.

use crate::assembler::diagnostics::problem::{At, Outcome, Problem};
use crate::assembler::limits;
use crate::assembler::text::token::Span;
use crate::isa::Instruction;
use crate::program::{DataRun, Segment, Statement, TextRun};
use mipsjit_runtime::Layout;

/// A shorter gap between data is filled with zeros, so that alignment does not split a run.
const LONGEST_FILLED_GAP: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Text,
    KernelText,
    Data,
    KernelData,
    Extern,
}

impl Section {
    pub fn segment(self) -> Segment {
        if matches!(self, Self::Text | Self::KernelText) { Segment::Text } else { Segment::Data }
    }
}

struct Counter {
    address: u32,
    /// The labels at the address, which alignment may still move.
    waiting: Vec<u32>,
}

/// A statement, and the index of its first word in [`Image::words`].
pub struct Placed {
    pub statement: Statement,
    pub first_word: u32,
    pub span: Span,
    pub order: u32,
}

impl Placed {
    pub fn at(&self) -> At {
        At { origin: self.statement.origin, span: self.span, order: self.order }
    }
}

pub struct Image {
    pub layout: Layout,
    pub section: Section,
    /// The text section in which the next file starts.
    last_text: Section,
    counters: [Counter; 5],
    /// `.align 0` is not in force.
    pub aligns_values: bool,
    /// An address was given for data, so a gap may hold earlier data.
    may_overlap: bool,
    /// In the order written.
    pub words: Vec<u32>,
    pub statements: Vec<Placed>,
    pub data: Vec<DataRun>,
    data_bytes: u64,
    /// One past the highest address in use for static data.
    pub data_end: u32,
}

impl Image {
    pub fn new(layout: Layout) -> Self {
        let Layout { text, kernel_text, data_base, kernel_data, extern_base, .. } = layout;
        let bases = [text.first, kernel_text.first, data_base, kernel_data.first, extern_base];
        Self {
            layout,
            section: Section::Text,
            last_text: Section::Text,
            counters: bases.map(|address| Counter { address, waiting: Vec::new() }),
            aligns_values: true,
            may_overlap: false,
            words: Vec::new(),
            statements: Vec::new(),
            data: Vec::new(),
            data_bytes: 0,
            data_end: data_base,
        }
    }

    pub fn begin_file(&mut self, separate_module: bool) {
        if separate_module {
            self.last_text = Section::Text;
            let data = &mut self.counters[Section::Data as usize].address;
            *data = data.wrapping_add(7) & !7;
        }
        self.counters.iter_mut().for_each(|counter| counter.waiting.clear());
        self.switch_to(self.last_text);
    }

    pub fn switch_to(&mut self, section: Section) {
        self.section = section;
        self.aligns_values = true;
        if section.segment() == Segment::Text {
            self.last_text = section;
        }
    }

    /// The section that `$gp` reaches, unless the layout has none or it has no room for this much.
    pub fn small_data(&self, size: u32) -> Section {
        let end = self.counters[Section::Extern as usize].address.saturating_add(size);
        if end < self.layout.data_base { Section::Extern } else { Section::Data }
    }

    /// Whether the section that `$gp` reaches has run into the one after it.
    pub fn small_data_overflows(&self) -> bool {
        let Layout { extern_base, data_base, .. } = self.layout;
        extern_base < data_base && self.counters[Section::Extern as usize].address > data_base
    }

    pub fn in_text(&self) -> bool {
        self.section.segment() == Segment::Text
    }

    fn counter(&mut self) -> &mut Counter {
        &mut self.counters[self.section as usize]
    }

    pub fn address(&self) -> u32 {
        self.counters[self.section as usize].address
    }

    pub fn waiting_labels(&self) -> &[u32] {
        &self.counters[self.section as usize].waiting
    }

    pub fn add_waiting_label(&mut self, label: u32) {
        self.counter().waiting.push(label);
    }

    /// Moves the address together with its labels.
    pub fn slide_to(&mut self, address: u32) {
        self.counter().address = address;
    }

    /// Moves the address and leaves its labels behind.
    pub fn move_to(&mut self, address: u32) {
        self.may_overlap |= self.section.segment() == Segment::Data;
        self.counter().waiting.clear();
        self.slide_to(address);
    }

    pub fn advance(&mut self, bytes: u32) {
        let start = self.address();
        let end = start.wrapping_add(bytes);
        if bytes > 0 {
            self.counter().waiting.clear();
            self.slide_to(end);
        }
        if self.layout.data.contains(start) {
            self.data_end = self.data_end.max(end);
        }
    }

    pub fn push_word(&mut self, word: u32, span: Span) -> Outcome {
        let Layout { text, kernel_text, .. } = self.layout;
        let address = self.address();
        if !self.layout.is_text(address) || !address.is_multiple_of(4) {
            let message = format!("an instruction cannot be placed at {address:#010x}");
            let help = format!(
                "instructions lie at multiples of 4, from {:#010x} to {:#010x}, or from {:#010x} to {:#010x} for `.ktext`",
                text.first, text.last, kernel_text.first, kernel_text.last
            );
            return Err(Problem::new(span, message).help(help).fatal());
        }
        // Only code that overlaps itself can get here.
        let room = (text.last - text.first) / 4 + (kernel_text.last - kernel_text.first) / 4 + 2;
        if self.words.len() >= room as usize {
            return Err(Problem::limit(span, room as usize, "machine words"));
        }
        self.words.push(word);
        self.advance(4);
        Ok(())
    }

    /// The first `width` bytes are the low ones of `bits`, in the guest's order.
    pub fn in_order(&self, bits: u64, width: usize) -> [u8; 8] {
        if self.layout.big_endian {
            (bits << (64 - 8 * width)).to_be_bytes()
        } else {
            bits.to_le_bytes()
        }
    }

    pub fn check_room(&self, size: u64, span: Span) -> Outcome {
        let address = self.address();
        let end = u64::from(address) + size;
        match self.layout.data_regions().into_iter().find(|region| region.contains(address)) {
            _ if size == 0 => Ok(()),
            Some(region) if end <= u64::from(region.last | 3) + 1 => Ok(()),
            Some(region) => {
                let room = region.last - address + 1;
                Err(Problem::new(
                    span,
                    format!("{size} bytes do not fit in the {room} left for data"),
                )
                .help("`--heap-size` makes more room"))
            }
            None => {
                let region = self.layout.data;
                Err(Problem::new(span, format!("data cannot be placed at {address:#010x}")).help(
                    format!(
                        "data lies from {:#010x} to {:#010x}; `--heap-size` makes more room",
                        region.first, region.last
                    ),
                ))
            }
        }
    }

    /// Writes `count` copies, and returns the run and the offset in it of the first.
    pub fn write(&mut self, bytes: &[u8], count: u32, span: Span) -> Outcome<(u32, u32)> {
        let size = bytes.len() as u64 * u64::from(count);
        if size == 0 {
            return Ok((0, 0));
        }
        self.check_room(size, span).map_err(Problem::fatal)?;
        self.data_bytes += size;
        if self.data_bytes > limits::DATA_BYTES as u64 {
            let problem = Problem::limit(span, limits::DATA_BYTES >> 20, "MiB of initialised data");
            return Err(problem.help("`.space` reserves zeros without counting"));
        }
        let address = self.address();
        let longest_gap = if self.may_overlap { 0 } else { LONGEST_FILLED_GAP };
        let continues = |run: &DataRun| {
            let gap = address
                .checked_sub(run.start)
                .and_then(|at| at.checked_sub(run.bytes.len() as u32));
            gap.is_some_and(|gap| gap <= longest_gap)
        };
        if !self.data.last().is_some_and(continues) {
            self.data.push(DataRun { start: address, bytes: Vec::new() });
        }
        let index = self.data.len() - 1;
        let run = &mut self.data[index];
        let offset = address - run.start;
        run.bytes.resize(offset as usize, 0);
        match count {
            1 => run.bytes.extend(bytes),
            _ => run.bytes.extend(bytes.repeat(count as usize)),
        }
        self.advance(size as u32);
        Ok((index as u32, offset))
    }

    /// Adds a word to `.data`, whatever the section, and gives its address.
    pub fn append_data_word(&mut self, word: u32, span: Span) -> Outcome<u32> {
        let current = std::mem::replace(&mut self.section, Section::Data);
        let address = self.address().wrapping_add(3) & !3;
        self.slide_to(address);
        let outcome = self.write(&self.in_order(word.into(), 4)[..4], 1, span);
        self.section = current;
        outcome.map(|_| address)
    }

    /// Puts the statements in address order, and finds the later of the first two that overlap.
    pub fn sort_statements(&mut self) -> Option<At> {
        if !self.statements.is_sorted_by_key(|placed| placed.statement.address) {
            self.statements.sort_by_key(|placed| placed.statement.address);
        }
        let overlaps = |pair: &&[Placed]| end_of(&pair[0].statement) > pair[1].statement.address;
        let later =
            self.statements.windows(2).find(overlaps)?.iter().max_by_key(|placed| placed.order)?;
        Some(later.at())
    }

    pub fn words_of(&self, placed: &Placed) -> &[u32] {
        &self.words[placed.first_word as usize..][..placed.statement.words as usize]
    }

    /// Whether the last word is a branch or a jump.
    pub fn ends_with_branch(&self) -> bool {
        let last = self.words.last().and_then(|&word| Instruction::decode(word, 0));
        last.is_some_and(Instruction::has_delay_slot)
    }

    /// Whether the next statement starts in the delay slot of the last.
    pub fn is_at_delay_slot(&self) -> bool {
        let is_next = |last: &Placed| end_of(&last.statement) == self.address();
        self.statements.last().is_some_and(is_next) && self.ends_with_branch()
    }

    /// Whether an address is that of the first instruction, or the one that it jumps to.
    /// The statements must be sorted.
    pub fn opens_with(&self, address: u32) -> bool {
        let Some(first) = self.statements.first() else { return false };
        let opening = Instruction::decode(self.words_of(first)[0], first.statement.address);
        first.statement.address == address
            || opening.is_some_and(|jump| jump.never_continues() && jump.target() == Some(address))
    }

    /// The statements must be sorted.
    pub fn text_runs(&self) -> Vec<TextRun> {
        (self.statements.chunk_by(|a, b| end_of(&a.statement) == b.statement.address))
            .map(|run| TextRun {
                start: run[0].statement.address,
                words: run.iter().flat_map(|placed| self.words_of(placed)).copied().collect(),
            })
            .collect()
    }
}

fn end_of(statement: &Statement) -> u32 {
    statement.address + 4 * statement.words
}

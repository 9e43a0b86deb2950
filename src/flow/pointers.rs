//! Guesses where jumps and calls through a register go, from the labels whose addresses the program takes.
//!
//! The text is read once from top to bottom, whatever its control flow, so a guess can be wrong. Native
//! code checks every indirect target.

use super::action::{Action, Operand, Step};
use super::lift::Control;
use super::variable::Var;
use crate::isa::operation::Binary;
use crate::program::{Program, Segment, Symbol};
use mipsjit_runtime::Reg;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};

/// A method call is only guessed at while that leaves a short list.
const MAX_METHODS: usize = 200;
const MAX_TAKEN_IN_CODE: usize = 16;

/// All lists are in address order.
#[derive(Default)]
pub struct Pointers {
    /// Every instruction whose address the program stores in its data or computes.
    pub all: Vec<u32>,
    /// The same, less the cases of jump tables. These may be reached by any indirect jump or call.
    pub loose: Vec<u32>,
    /// By the address of an indirect jump or call: the labels in the table that it reads, or for a
    /// method call the labels in that slot of every table.
    pub likely: FxHashMap<u32, Vec<u32>>,
    /// The labels that the program itself puts in `$ra`, by the instruction that does so.
    pub put_in_ra: BTreeMap<u32, u32>,
}

/// What a variable seems to hold.
#[derive(Clone, Copy)]
enum Guess {
    Constant(u32),
    /// This address plus an index.
    Indexing(u32),
    /// A word from the table at this address.
    LoadedFrom(u32),
    /// Loaded from this far into something, which is `nested` if it was itself reached by a load.
    Field {
        offset: i32,
        nested: bool,
    },
    Anything,
}

/// Is shown each instruction in turn, and then gives the [`Pointers`].
pub(super) struct Finder<'a> {
    program: &'a Program,
    /// Each word of static data that holds the address of an instruction, by its own address.
    stored: BTreeMap<u32, u32>,
    /// The address of each label of data, in order.
    pieces: Vec<u32>,
    guesses: [Guess; Var::FIXED],
    taken_in_code: BTreeSet<u32>,
    /// A label that has been put in `$t9` since the last branch, jump or call.
    in_t9: Option<u32>,
    cases: BTreeSet<u32>,
    jumps_without_table: Vec<u32>,
    /// The address of each call through a table that an object points to, and the offset that it reads.
    method_calls: Vec<(u32, i32)>,
    likely: FxHashMap<u32, Vec<u32>>,
    put_in_ra: BTreeMap<u32, u32>,
}

impl<'a> Finder<'a> {
    pub fn new(program: &'a Program) -> Self {
        let data = program.symbols.iter().filter(|symbol| symbol.segment == Segment::Data);
        Self {
            program,
            pieces: data.map(|symbol| symbol.address).collect(),
            stored: stored_labels(program),
            guesses: [Guess::Anything; _],
            taken_in_code: BTreeSet::new(),
            in_t9: None,
            cases: BTreeSet::new(),
            jumps_without_table: Vec::new(),
            method_calls: Vec::new(),
            likely: FxHashMap::default(),
            put_in_ra: BTreeMap::new(),
        }
    }

    pub fn see(&mut self, pc: u32, steps: &[Step], control: Control) {
        for step in steps {
            let Some(to) = step.action.result() else { continue };
            // A call's own return address is no pointer.
            let is_link = control.is_call() && step.pc == pc && to.reg().is_some();
            let guess = if is_link { Guess::Anything } else { self.guess(step.action) };
            self.guesses[to.index()] = guess;
            if let Guess::Constant(address) = guess
                && self.is_whole_address(*step)
                && self.program.word_at(address).is_some()
            {
                self.see_label(*step, address);
            }
        }
        if control.operand().is_some() {
            let loaded = self.in_t9.take().filter(|&address| control.target() != Some(address));
            self.taken_in_code.extend(loaded);
        }
        let (Control::Jump(Operand::Var(var)) | Control::Call(Operand::Var(var))) = control else {
            return;
        };
        match self.guesses[var.index()] {
            Guess::Field { offset, nested: true } if control.is_call() => {
                self.method_calls.push((pc, offset))
            }
            Guess::LoadedFrom(address) => self.see_table(pc, address, control),
            _ => {}
        }
        if !control.is_call() && !self.likely.contains_key(&pc) && !is_tail_call(self.program, pc) {
            self.jumps_without_table.push(pc);
        }
    }

    /// The first half of `la` is `lui`, which gives the start of the text for every label.
    fn is_whole_address(&self, step: Step) -> bool {
        let is_wide =
            self.program.wide_immediates.binary_search_by_key(&step.pc, |&(pc, _)| pc).is_ok();
        is_wide || !matches!(step.action, Action::Copy(_, Operand::Constant(_)))
    }

    fn see_label(&mut self, step: Step, address: u32) {
        match step.action.result().and_then(Var::reg) {
            // A compiler puts every callee's address there, even for a call by name.
            Some(Reg::T9) => {
                let earlier = self.in_t9.replace(address);
                self.taken_in_code.extend(earlier.filter(|&earlier| earlier != address));
            }
            reg => {
                self.taken_in_code.insert(address);
                if reg == Some(Reg::RA) {
                    self.put_in_ra.insert(step.pc, address);
                }
            }
        }
    }

    fn see_table(&mut self, pc: u32, address: u32, control: Control) {
        let Some(first) = self.piece_at(address) else { return };
        let entries = self.stored.range(first..);
        let entries = entries.take_while(|&(&address, _)| self.piece_at(address) == Some(first));
        let labels: BTreeSet<u32> = entries.map(|(_, &label)| label).collect();
        // A single label is a variable's first value, not a table.
        if labels.len() < 2 {
            return;
        }
        if !control.is_call() {
            self.cases.extend(&labels);
        }
        self.likely.insert(pc, labels.into_iter().collect());
    }

    /// Where the labelled piece of data that holds an address begins.
    fn piece_at(&self, address: u32) -> Option<u32> {
        self.pieces[..self.pieces.partition_point(|&first| first <= address)].last().copied()
    }

    fn guess(&self, action: Action) -> Guess {
        use Guess::{Anything, Constant, Field, Indexing, LoadedFrom};
        let of = |operand| match operand {
            Operand::Var(var) => self.guesses[var.index()],
            Operand::Constant(bits) => Constant(bits as u32),
        };
        match action {
            Action::Copy(_, from) => of(from),
            // A position-independent table holds distances from `$gp`, which is 0 in such code.
            Action::Binary(_, Binary::Add, entry, Operand::Var(Var::GP))
                if matches!(of(entry), LoadedFrom(_)) =>
            {
                of(entry)
            }
            Action::Binary(_, operation, a, b) | Action::Checked(_, operation, a, b) => {
                match (operation, of(a), of(b)) {
                    (Binary::Or | Binary::Add, Constant(a), Constant(b)) => {
                        Constant(operation.apply(a.into(), b.into()) as u32)
                    }
                    // An index that began as a constant is smaller than any address.
                    (Binary::Add, Constant(a) | Indexing(a), Constant(b) | Indexing(b)) => {
                        Indexing((a as i32).max(b as i32) as u32)
                    }
                    (Binary::Add, Constant(base) | Indexing(base), _)
                    | (Binary::Add, _, Constant(base) | Indexing(base)) => Indexing(base),
                    _ => Anything,
                }
            }
            Action::Load(_, address, _) => match of(address.base) {
                Constant(base) | Indexing(base) => {
                    LoadedFrom(base.wrapping_add_signed(address.offset))
                }
                base => Field { offset: address.offset, nested: !matches!(base, Anything) },
            },
            _ => Anything,
        }
    }

    pub fn finish(mut self) -> Pointers {
        self.taken_in_code.extend(self.in_t9);
        if self.taken_in_code.len() <= MAX_TAKEN_IN_CODE {
            self.guess_methods();
        }
        if self.program.is_compiled() {
            self.guess_switches();
        }
        let mut all = self.taken_in_code;
        all.extend(self.stored.values());
        Pointers {
            loose: all.difference(&self.cases).copied().collect(),
            all: all.into_iter().collect(),
            likely: self.likely,
            put_in_ra: self.put_in_ra,
        }
    }

    /// A compiler's own labels can only be the cases of a switch, and only in their own function.
    fn guess_switches(&mut self) {
        let symbols = &self.program.symbols;
        let is_function = |symbol: &&Symbol| symbol.segment == Segment::Text && !symbol.in_macro;
        let functions: Vec<u32> = symbols.iter().filter(is_function).map(|it| it.address).collect();
        let is_inner = |label: &u32| functions.binary_search(label).is_err();
        let inner: BTreeSet<u32> =
            self.stored.values().chain(&self.taken_in_code).copied().filter(is_inner).collect();
        for &pc in &self.jumps_without_table {
            let next = functions.partition_point(|&entry| entry <= pc);
            let first = functions[..next].last().copied().unwrap_or(0);
            let end = functions.get(next).copied().unwrap_or(u32::MAX);
            self.likely.insert(pc, inner.range(first..end).copied().collect());
        }
        self.cases.extend(inner);
    }

    fn guess_methods(&mut self) {
        let mut by_offset = FxHashMap::<i32, BTreeSet<u32>>::default();
        for (&address, &label) in &self.stored {
            if let Some(piece) = self.piece_at(address) {
                by_offset.entry((address - piece) as i32).or_default().insert(label);
            }
        }
        for &(pc, offset) in &self.method_calls {
            if let Some(labels) = by_offset.get(&offset)
                && labels.len() <= MAX_METHODS
            {
                self.likely.insert(pc, labels.union(&self.taken_in_code).copied().collect());
            }
        }
    }
}

/// Whether this is a compiler's call through a pointer as the last thing that a function does.
pub fn is_tail_call(program: &Program, pc: u32) -> bool {
    let through_t9 = program.instruction_at(pc).is_some_and(|jump| jump.rs() == Reg::T9);
    through_t9 && program.is_compiled()
}

fn stored_labels(program: &Program) -> BTreeMap<u32, u32> {
    let from_bytes =
        if program.layout.big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
    let mut stored = BTreeMap::new();
    for run in &program.data {
        let padding = (run.start.wrapping_neg() % 4) as usize;
        let (words, _) = run.bytes.get(padding..).unwrap_or_default().as_chunks();
        for (index, word) in words.iter().map(|&bytes| from_bytes(bytes)).enumerate() {
            if program.layout.is_text(word) && program.word_at(word).is_some() {
                stored.insert(run.start + (padding + 4 * index) as u32, word);
            }
        }
    }
    stored
}

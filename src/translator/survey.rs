//! One pass over the whole text that guesses where control can arrive.
//!
//! It ignores control flow, so it can be wrong. That costs only speed: code checks every indirect target.

use super::ir::{Action, Operand, Var, VarSet};
use super::lift::{Control, lift};
use crate::isa::operation::Binary;
use crate::isa::semantics::Transfer;
use crate::program::{Program, Segment};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};

/// A method call is only guessed at while that leaves a short list.
const MAX_METHODS: usize = 200;
const MAX_LOOSE_POINTERS: usize = 16;

pub struct Survey {
    /// The addresses that control may reach other than from the instruction before.
    pub leaders: FxHashSet<u32>,
    /// Everything that some instruction writes.
    pub written: VarSet,
    /// For each indirect jump or call that reads a table of labels, those labels in order.
    pub tables: FxHashMap<u32, Vec<u32>>,
    /// The labels whose addresses the program takes, but for those in a table that a jump reads.
    pub pointers: Vec<u32>,
    /// For each call through a table that an object points to, the labels that it likely reaches.
    pub methods: FxHashMap<u32, Vec<u32>>,
}

/// What a variable seems to hold.
#[derive(Clone, Copy)]
enum Guess {
    Constant(u32),
    /// This address plus an index.
    Indexing(u32),
    LoadedFrom(u32),
    /// Loaded from this far into something, which was itself reached by a load or not.
    Field {
        offset: i32,
        nested: bool,
    },
    Anything,
}

impl Survey {
    pub fn new(program: &Program) -> Self {
        let stored = stored_labels(program);
        let mut pointers: BTreeSet<u32> = stored.values().copied().collect();
        let mut survey = Self {
            leaders: [program.start.pc, program.layout.handler].into_iter().collect(),
            written: VarSet::default(),
            tables: FxHashMap::default(),
            pointers: Vec::new(),
            methods: FxHashMap::default(),
        };
        let (mut taken_in_code, mut method_calls) = (BTreeSet::new(), Vec::new());
        let (mut guesses, mut steps, mut cases) =
            ([Guess::Anything; Var::FIRST_SLOT as usize], Vec::new(), FxHashSet::default());
        for pc in program.addresses() {
            steps.clear();
            let lifted = lift(program, pc, &mut steps);
            for step in &steps {
                if let Some(to) = step.action.result() {
                    survey.written.insert(to);
                    guesses[to.index()] = guess(step.action, &guesses);
                    // `la` ends with `ori`.
                    if let (Action::Binary(..), Guess::Constant(address)) =
                        (step.action, guesses[to.index()])
                    {
                        taken_in_code.extend(program.word_at(address).map(|_| address));
                    }
                }
            }
            match lifted.control {
                Control::Next | Control::Missing | Control::Unusual => continue,
                Control::Branch { target, .. } => survey.leaders.extend([target]),
                Control::Jump { target: Operand::Constant(target), .. } => {
                    survey.leaders.extend([target as u32])
                }
                Control::Jump { target: Operand::Var(var), transfer } => {
                    if let (Guess::Field { offset, nested: true }, Transfer::Call) =
                        (guesses[var.index()], transfer)
                    {
                        method_calls.push((pc, offset));
                    }
                    if let (Guess::LoadedFrom(address), Transfer::Jump | Transfer::Call) =
                        (guesses[var.index()], transfer)
                    {
                        let labels = table_at(program, &stored, address);
                        // A single label is a variable's first value, not a table.
                        if labels.len() > 1 {
                            cases.extend(
                                labels.iter().copied().filter(|_| transfer == Transfer::Jump),
                            );
                            survey.tables.insert(pc, labels);
                        }
                    }
                }
            }
        }
        let by_offset = labels_by_offset(program, &stored);
        for (pc, offset) in
            method_calls.into_iter().filter(|_| taken_in_code.len() <= MAX_LOOSE_POINTERS)
        {
            if let Some(labels) =
                by_offset.get(&offset).filter(|labels| labels.len() <= MAX_METHODS)
            {
                survey.methods.insert(pc, labels.union(&taken_in_code).copied().collect());
            }
        }
        pointers.extend(taken_in_code);
        survey.leaders.extend(&pointers);
        survey.pointers = pointers.into_iter().filter(|label| !cases.contains(label)).collect();
        survey
    }
}

fn guess(action: Action, guesses: &[Guess]) -> Guess {
    use Guess::{Anything, Constant, Field, Indexing, LoadedFrom};
    let of = |operand| match operand {
        Operand::Var(var) => guesses[var.index()],
        Operand::Constant(bits) => Constant(bits as u32),
    };
    match action {
        Action::Copy(_, from) => of(from),
        Action::Binary(_, operation, a, b) => match (operation, of(a), of(b)) {
            (Binary::Or | Binary::Add, Constant(a), Constant(b)) => {
                Constant(operation.apply(a.into(), b.into()) as u32)
            }
            (Binary::Add, Constant(a) | Indexing(a), Constant(b) | Indexing(b)) => {
                Indexing((a as i32).max(b as i32) as u32)
            }
            (Binary::Add, Constant(base) | Indexing(base), _)
            | (Binary::Add, _, Constant(base) | Indexing(base)) => Indexing(base),
            _ => Anything,
        },
        Action::Load(_, address) => match of(address.base) {
            Constant(base) | Indexing(base) => LoadedFrom(base.wrapping_add_signed(address.offset)),
            base => Field { offset: address.offset, nested: !matches!(base, Anything) },
        },
        _ => Anything,
    }
}

/// Each word of static data that holds the address of an instruction, by its own address.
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

/// The labels stored in the labelled piece of data that holds `address`.
fn table_at(program: &Program, stored: &BTreeMap<u32, u32>, address: u32) -> Vec<u32> {
    let piece =
        |address| program.symbols.at_or_before(address, Segment::Data).map(|symbol| symbol.address);
    let Some(first) = piece(address) else { return Vec::new() };
    let labels = stored.range(first..).take_while(|&(&address, _)| piece(address) == Some(first));
    labels.map(|(_, &label)| label).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The stored labels, by how far each lies into its labelled piece of data.
fn labels_by_offset(
    program: &Program,
    stored: &BTreeMap<u32, u32>,
) -> FxHashMap<i32, BTreeSet<u32>> {
    let mut by_offset = FxHashMap::<_, BTreeSet<_>>::default();
    for (&address, &label) in stored {
        if let Some(piece) = program.symbols.at_or_before(address, Segment::Data) {
            by_offset.entry((address - piece.address) as i32).or_default().insert(label);
        }
    }
    by_offset
}

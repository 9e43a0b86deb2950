//! Fills in the addresses of labels: a file's own at its end, and the rest after the last file.

use super::diagnostics::{At, Outcome, Problem};
use super::expression::Value;
use super::hints::{did_you_mean, register_hint};
use super::text::token::Span;
use super::{Assembler, limits};
use crate::isa::Field;
use crate::program::{Segment, all_nearest};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// A mistyped label is compared with no more labels than this.
const SUGGESTION_CANDIDATES: usize = 5000;

/// How an address goes into a word of text, or into data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Low,
    High,
    /// The high half that a sign-extended low half completes.
    AdjustedHigh,
    Word,
    Branch {
        pc: u32,
    },
    Jump {
        pc: u32,
    },
    Data {
        run: u32,
        width: u8,
    },
}

impl Use {
    /// The bits that a value gives a machine word.
    pub fn bits(self, value: u32) -> u32 {
        match self {
            Self::Low => value & 0xffff,
            Self::High => value >> 16,
            Self::AdjustedHigh => value.wrapping_add(0x8000) >> 16,
            Self::Word | Self::Data { .. } => value,
            Self::Branch { pc } => Field::Branch.place(value.wrapping_sub(pc + 4) >> 2),
            Self::Jump { .. } => Field::Jump.place(value >> 2),
        }
    }
}

pub struct Reference {
    usage: Use,
    /// The index of the word, or the offset in the run of data.
    position: u32,
    addend: i32,
    at: At,
}

pub struct External {
    name: Rc<str>,
    /// Its file declares it `.globl`.
    imported: bool,
    reference: Reference,
}

/// For each name, the labels that have it and are not global.
type Privates = HashMap<String, Vec<u32>>;

impl Assembler<'_> {
    /// Notes that a word or datum awaits the address of a value's label, if it has one.
    pub fn refer(&mut self, value: Value, usage: Use, position: u32, span: Span) -> Outcome {
        let Some(name) = value.label else { return Ok(()) };
        self.spent.references += 1;
        if self.spent.references > limits::REFERENCES {
            return Err(Problem::limit(span, limits::REFERENCES, "uses of labels"));
        }
        let reference = Reference { usage, position, addend: value.number, at: self.at(span) };
        self.unit.references.push((name, reference));
        Ok(())
    }

    pub fn link_unit(&mut self) {
        let end = self.here;
        self.export_globals();
        for (name, mut reference) in std::mem::take(&mut self.unit.references) {
            // A constant that is defined below its use has been taken for a label.
            let value = self.unit.names[name].constant;
            let value = value.unwrap_or(Value { label: Some(name), ..Value::default() });
            reference.addend = reference.addend.wrapping_add(value.number);
            match value.label.map(|name| &self.unit.names[name]) {
                None => self.patch(&reference, 0, None),
                Some(meaning) => match meaning.label {
                    Some(label) => self.resolve(&reference, label),
                    None => self.labels.externals.push(External {
                        name: meaning.text.clone(),
                        imported: meaning.declared_global,
                        reference,
                    }),
                },
            }
        }
        self.here = end;
    }

    pub fn link_program(&mut self) {
        let externals = std::mem::take(&mut self.labels.externals);
        let all_global = externals.iter().all(|external| self.labels.has_global(&external.name));
        let privates = if all_global && self.labels.imports.is_empty() {
            Privates::new()
        } else {
            self.privates()
        };
        self.check_imports(&privates);
        let mut reported = HashSet::new();
        for External { name, imported, reference } in externals {
            let candidates = privates.get(&*name).map_or(&[][..], Vec::as_slice);
            match (self.labels.globals.get(&name), candidates) {
                _ if self.log.stopped => break,
                (Some(&label), _) => self.resolve(&reference, label),
                (None, &[label]) if imported => self.resolve(&reference, label),
                (None, _) if reported.insert(name.clone()) => {
                    let problem = self.undefined(&name, candidates, imported, &reference);
                    self.log.error(Some(reference.at), problem);
                }
                (None, _) => {}
            }
        }
        self.check_text();
        if let Some(&label) = self.labels.globals.get("__start") {
            let symbol = &self.labels.all[label as usize].symbol;
            if symbol.segment == Segment::Text && !self.image.opens_with(symbol.address) {
                self.evidence.start_label = Some(symbol.line);
            }
        }
    }

    fn privates(&self) -> Privates {
        let mut privates = Privates::new();
        for (label, index) in
            self.labels.all.iter().zip(0..).filter(|(label, _)| !label.symbol.global)
        {
            privates.entry(label.symbol.name.clone()).or_default().push(index);
        }
        privates
    }

    fn check_imports(&mut self, privates: &Privates) {
        for (name, at) in std::mem::take(&mut self.labels.imports) {
            self.here = at;
            let help = if self.labels.has_global(&name) || privates.contains_key(&*name) {
                self.note_classic_mark("a `.globl` that imports");
                "there, only the file that defines a label declares it".into()
            } else {
                self.similar_label(&name, false)
                    .unwrap_or("define the label, or remove it from this line".into())
            };
            let what = "`.globl` of a label that this file does not define";
            // SPIM takes the line, but cannot start without the label.
            let outcome = match &*name {
                "main" | "__start" => self.slip(at.span, what, &help),
                _ => self.spim_form(at.span, what, &help),
            };
            self.report(outcome);
        }
    }

    fn check_text(&mut self) {
        if let Some(at) = self.image.sort_statements() {
            let problem = Problem::new(at.span, "this instruction overlaps an earlier one");
            self.log
                .error(Some(at), problem.help("check the addresses given to `.text` and `.ktext`"));
        }
        if let Some(at) =
            self.misplaced.filter(|_| self.image.words.is_empty() && !self.profile.is_strict())
        {
            let problem =
                Problem::new(at.span, "every instruction is under `.data`, so nothing would run");
            self.log.error(Some(at), problem.help("put `.text` above this line"));
        }
    }

    fn undefined(
        &mut self,
        name: &str,
        privates: &[u32],
        imported: bool,
        reference: &Reference,
    ) -> Problem {
        let span = reference.at.span;
        let is_target = matches!(reference.usage, Use::Branch { .. } | Use::Jump { .. });
        let place = |&label: &u32| self.map.describe(self.labels.all[label as usize].symbol.line);
        let places = privates.iter().take(4).map(place).collect::<Vec<_>>().join(" and ");
        let problem = Problem::new(span, format!("`{name}` is not defined"));
        if !privates.is_empty() {
            let message = format!("`{name}` is defined at {places}, but is not `.globl`");
            return Problem::new(span, message)
                .help(format!("add `.globl {name}` to the file that defines it"));
        }
        let missing_file =
            imported.then(|| "is the file that defines it on the command line?".into());
        problem
            .or_help(register_hint(name).filter(|_| is_target && !name.starts_with('$')))
            .or_help(self.similar_label(name, is_target))
            .or_help(register_hint(name))
            .or_help(missing_file)
    }

    fn similar_label(&mut self, name: &str, of_code: bool) -> Option<String> {
        if !self.may_suggest() {
            return None;
        }
        let labels = self.labels.all.iter().filter(|label| !label.symbol.in_macro);
        let labels = labels.filter(|label| !of_code || label.symbol.segment == Segment::Text);
        let names = labels.take(SUGGESTION_CANDIDATES).map(|label| &*label.symbol.name);
        did_you_mean(&all_nearest(name, names))
    }

    fn resolve(&mut self, reference: &Reference, label: u32) {
        let label = &mut self.labels.all[label as usize];
        label.used = true;
        let (address, segment) = (label.symbol.address, label.symbol.segment);
        self.patch(reference, address, Some(segment));
    }

    fn patch(&mut self, reference: &Reference, address: u32, segment: Option<Segment>) {
        let &Reference { usage, position, addend, at } = reference;
        let (position, value) = (position as usize, address.wrapping_add_signed(addend));
        let in_data = (segment == Some(Segment::Data))
            .then(|| "the label is under `.data`; is `.text` missing above it?".into());
        match usage {
            Use::Data { run, width } => {
                let bytes = self.image.in_order(value.into(), width.into());
                let width = usize::from(width);
                return self.image.data[run as usize].bytes[position..][..width]
                    .copy_from_slice(&bytes[..width]);
            }
            Use::Jump { pc } if (pc ^ value) >> 28 != 0 => {
                let problem = Problem::new(
                    at.span,
                    format!("a jump from {pc:#010x} cannot reach {value:#010x}"),
                );
                self.log.error(
                    Some(at),
                    problem.or_help(in_data).or_help(Some("use `la` and `jr`".into())),
                );
            }
            Use::Branch { pc } if !reaches(pc, value) => {
                self.labels.far_branches.push((pc, value));
                let problem = Problem::new(at.span, "this label is too far away for a branch");
                let help = "it works here and in MARS, but a real processor needs `j`".into();
                self.log.warn_once(at, problem.or_help(in_data).or_help(Some(help)));
            }
            _ => {}
        }
        self.image.words[position] |= usage.bits(value);
    }
}

fn reaches(pc: u32, target: u32) -> bool {
    let distance = target.wrapping_sub(pc + 4) as i32;
    distance % 4 == 0 && i16::try_from(distance / 4).is_ok()
}

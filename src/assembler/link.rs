//! Fills in the addresses of labels: a file's own at its end, and the rest after the last file.

use super::context::Context;
use super::diagnostics::problem::{At, Outcome, Problem};
use super::hints::{CANDIDATES, did_you_mean, register_hint};
use super::object::builder::Object;
use super::object::labels::{Binding, Label};
use super::object::reference::{Reference, Use};
use super::object::value::Value;
use super::text::token::{Name, Span};
use crate::program::{Segment, Symbol, all_nearest};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

struct External {
    name: Rc<str>,
    /// How its file declares it.
    binding: Option<Binding>,
    reference: Reference,
}

/// For each name, the labels that have it and are not global.
type Privates = HashMap<String, Vec<u32>>;

/// What the files so far have left open.
#[derive(Default)]
pub struct Linker {
    /// What each file uses and does not define.
    externals: Vec<External>,
    /// The names that a file declares `.globl` and does not define.
    imports: Vec<(Rc<str>, At)>,
    wide_immediates: Vec<(u32, u32)>,
}

impl Linker {
    pub fn link_file(&mut self, context: &mut Context, object: &mut Object) {
        Linking { open: self, context, object }.link_file();
    }

    /// The name in one of the uses so far of what a file does not define.
    pub fn external(&self, index: usize) -> Option<Rc<str>> {
        Some(self.externals.get(index)?.name.clone())
    }

    /// Gives the address and the immediate of each instruction whose word has no room for it.
    pub fn link_program(mut self, context: &mut Context, object: &mut Object) -> Vec<(u32, u32)> {
        Linking { open: &mut self, context, object }.link_program();
        self.wide_immediates
    }
}

struct Linking<'a> {
    open: &'a mut Linker,
    context: &'a mut Context,
    object: &'a mut Object,
}

impl Linking<'_> {
    fn link_file(&mut self) {
        let end = self.context.here;
        self.object.define_aliases(self.context);
        let scope = std::mem::take(&mut self.object.labels.scope);
        for &(name, at) in &scope.declarations {
            self.context.here = at;
            let is_weak = scope.bindings.get(name) == Some(&Binding::Weak);
            match scope.labels.get(name) {
                Some(&label) => {
                    self.object.labels.all[label as usize].weak = is_weak;
                    let outcome = self.export(name, label, at.span);
                    self.context.report(outcome);
                }
                None if is_weak || self.context.profile.compiled => {}
                None => self.open.imports.push((self.context.text(name), at)),
            }
        }
        for (name, mut reference) in std::mem::take(&mut self.object.references) {
            // A constant that is defined below its use has been taken for a label.
            let value = scope.constants.get(name).copied();
            let value = value.unwrap_or(Value { label: Some(name), ..Value::default() });
            reference.addend = reference.addend.wrapping_add(value.number);
            let Some(name) = value.label else {
                self.patch(&reference, 0, None);
                continue;
            };
            let binding = scope.bindings.get(name).copied();
            match scope.labels.get(name) {
                // Another file may yet replace a weak label.
                Some(&label) if binding != Some(Binding::Weak) => self.resolve(&reference, label),
                _ => {
                    let name = self.context.text(name);
                    self.open.externals.push(External { name, binding, reference });
                }
            }
        }
        self.context.here = end;
    }

    fn export(&mut self, name: Name, label: u32, span: Span) -> Outcome {
        if let Some(&other) = self.object.labels.globals.get(&self.context.text(name)) {
            let labels = &mut self.object.labels;
            if labels.all[label as usize].weak {
                return Ok(());
            }
            let help = labels.first_definition(other, &self.context.map);
            let Label { shared, weak, .. } = labels.all[other as usize];
            if !shared && !weak {
                let message =
                    format!("`{}` is already global in another file", self.context.text(name));
                return Err(Problem::new(span, message).help(help));
            }
            if shared {
                self.context.spim_form(
                    span,
                    "`.globl` of a name that `.extern` has defined",
                    &help,
                )?;
            }
            self.object.labels.all[other as usize].symbol.global = false;
        }
        self.object.labels.globals.insert(self.context.text(name), label);
        self.object.labels.all[label as usize].symbol.global = true;
        Ok(())
    }

    fn link_program(&mut self) {
        let externals = std::mem::take(&mut self.open.externals);
        let all_global =
            externals.iter().all(|external| self.object.labels.has_global(&external.name));
        let privates = if all_global && self.open.imports.is_empty() {
            Privates::new()
        } else {
            self.privates()
        };
        self.check_imports(&privates);
        let mut reported = HashSet::new();
        for External { name, binding, reference } in externals {
            let imported = binding == Some(Binding::Global);
            let candidates = privates.get(&*name).map_or(&[][..], Vec::as_slice);
            match (self.object.labels.globals.get(&name), candidates) {
                _ if self.context.log.stopped => break,
                (Some(&label), _) => self.resolve(&reference, label),
                (None, _) if binding == Some(Binding::Weak) => self.patch(&reference, 0, None),
                (None, &[label]) if imported => self.resolve(&reference, label),
                (None, _) if reported.insert(name.clone()) => {
                    let problem = self.undefined(&name, candidates, imported, &reference);
                    self.context.log.error(Some(reference.at), problem);
                }
                (None, _) => {}
            }
        }
        self.check_text();
        if self.context.profile.links_compiled && self.object.image.small_data_overflows() {
            let problem =
                Problem::new(Span::default(), "there is more small data than `$gp` can reach");
            self.context.log.error(None, problem.help("compile with `-G0`"));
        }
        if let Some(&label) = self.object.labels.globals.get("__start") {
            let symbol = &self.object.labels.all[label as usize].symbol;
            if symbol.segment == Segment::Text && !self.object.image.opens_with(symbol.address) {
                self.context.evidence.start_label = Some(symbol.line);
            }
        }
    }

    fn privates(&self) -> Privates {
        let mut privates = Privates::new();
        for (label, index) in
            self.object.labels.all.iter().zip(0..).filter(|(label, _)| !label.symbol.global)
        {
            privates.entry(label.symbol.name.clone()).or_default().push(index);
        }
        privates
    }

    fn check_imports(&mut self, privates: &Privates) {
        for (name, at) in std::mem::take(&mut self.open.imports) {
            self.context.here = at;
            let help = if self.object.labels.has_global(&name) || privates.contains_key(&*name) {
                self.context.note_classic_mark("a `.globl` that imports");
                "there, only the file that defines a label declares it".into()
            } else {
                self.similar_label(&name, false)
                    .unwrap_or("define the label, or remove it from this line".into())
            };
            let what = "`.globl` of a label that this file does not define";
            // SPIM takes the line, but cannot start without the label.
            let outcome = match &*name {
                "main" | "__start" => self.context.slip(at.span, what, &help),
                _ => self.context.spim_form(at.span, what, &help),
            };
            self.context.report(outcome);
        }
    }

    fn check_text(&mut self) {
        if let Some(at) = self.object.image.sort_statements() {
            let problem = Problem::new(at.span, "this instruction overlaps an earlier one");
            self.context
                .log
                .error(Some(at), problem.help("check the addresses given to `.text` and `.ktext`"));
        }
        if let Some(at) = self
            .object
            .misplaced
            .filter(|_| self.object.image.words.is_empty() && !self.context.profile.is_strict())
        {
            let problem =
                Problem::new(at.span, "every instruction is under `.data`, so nothing would run");
            self.context.log.error(Some(at), problem.help("put `.text` above this line"));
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
        let place = |&label: &u32| {
            self.context.map.describe(self.object.labels.all[label as usize].symbol.line)
        };
        let places = privates.iter().take(4).map(place).collect::<Vec<_>>().join(" and ");
        let problem = Problem::new(span, format!("`{name}` is not defined"));
        if !privates.is_empty() {
            let message = format!("`{name}` is defined at {places}, but is not `.globl`");
            return Problem::new(span, message)
                .help(format!("add `.globl {name}` to the file that defines it"));
        }
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            return Problem::new(span, "no numeric label of this number follows");
        }
        if self.context.profile.links_compiled {
            let message = format!("`{name}` is not defined, and there is no C library");
            let help = "add the file that defines it; input and output need a `syscall`";
            return Problem::new(span, message).help(help);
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
        if !self.context.may_suggest() {
            return None;
        }
        let labels = self.object.labels.all.iter().filter(|label| !label.symbol.in_macro);
        let labels = labels.filter(|label| !of_code || label.symbol.segment == Segment::Text);
        let names = labels.take(CANDIDATES).map(|label| &*label.symbol.name);
        did_you_mean(&all_nearest(name, names))
    }

    fn resolve(&mut self, reference: &Reference, label: u32) {
        let label = &mut self.object.labels.all[label as usize];
        label.used = true;
        let Symbol { mut address, segment, global, .. } = label.symbol;
        if matches!(reference.usage, Use::GotEntry { .. } | Use::GotPlace { .. }) && !global {
            // For a label of the file's own, the table holds only what `%hi` would give.
            let whole = address.wrapping_add_signed(reference.addend);
            address = (Use::AdjustedHigh.bits(whole) << 16).wrapping_sub(reference.addend as u32);
        }
        self.patch(reference, address, Some(segment));
    }

    fn patch(&mut self, reference: &Reference, address: u32, segment: Option<Segment>) {
        let &Reference { usage, position, addend, at } = reference;
        let position = position as usize;
        let mut value = address.wrapping_add_signed(addend);
        let in_data = (segment == Some(Segment::Data))
            .then(|| "the label is under `.data`; is `.text` missing above it?".into());
        match usage {
            Use::Data { run, width } => {
                let bytes = self.object.image.in_order(value.into(), width.into());
                let width = usize::from(width);
                return self.object.image.data[run as usize].bytes[position..][..width]
                    .copy_from_slice(&bytes[..width]);
            }
            Use::Jump { pc } if (pc ^ value) >> 28 != 0 => {
                let problem = Problem::new(
                    at.span,
                    format!("a jump from {pc:#010x} cannot reach {value:#010x}"),
                );
                self.context.log.error(
                    Some(at),
                    problem.or_help(in_data).or_help(Some("use `la` and `jr`".into())),
                );
            }
            Use::GotEntry { pc } => self.open.wide_immediates.push((pc, value)),
            Use::GotPlace { pc } => match self.object.image.append_data_word(value, at.span) {
                Ok(place) => {
                    value = place;
                    self.open.wide_immediates.push((pc, place));
                }
                Err(problem) => self.context.log.error(Some(at), problem),
            },
            Use::FromGp => {
                value = value.wrapping_sub(self.object.image.layout.initial_gp);
                if i16::try_from(value as i32).is_err() {
                    let problem = Problem::new(at.span, "this label is too far from `$gp`");
                    self.context.log.error(Some(at), problem.help("compile with `-G0`"));
                }
            }
            Use::Branch { pc } if !reaches(pc, value) => {
                self.open.wide_immediates.push((pc, value));
                let problem = Problem::new(at.span, "this label is too far away for a branch");
                let help = "it works here and in MARS, but a real processor needs `j`".into();
                self.context.log.warn_once(at, problem.or_help(in_data).or_help(Some(help)));
            }
            _ => {}
        }
        self.object.image.words[position] |= usage.bits(value);
    }
}

fn reaches(pc: u32, target: u32) -> bool {
    let distance = target.wrapping_sub(pc + 4) as i32;
    distance % 4 == 0 && i16::try_from(distance / 4).is_ok()
}

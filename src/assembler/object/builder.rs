//! Adds to the image and the labels together, and notes where labels are used.

use super::image::{Image, Placed};
use super::labels::{Label, Labels};
use super::reference::{Reference, Use};
use super::value::Value;
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{At, Outcome, Problem};
use crate::assembler::limits;
use crate::assembler::text::token::{Name, Span};
use crate::program::{Statement, Symbol};
use mipsjit_runtime::Layout;

pub struct Object {
    pub image: Image,
    pub labels: Labels,
    /// The first instruction that was dropped for standing under `.data`.
    pub misplaced: Option<At>,
    /// Those of the current file.
    pub references: Vec<(Name, Reference)>,
    /// In all files.
    reference_count: usize,
}

impl Object {
    pub fn new(layout: Layout) -> Self {
        Self {
            image: Image::new(layout),
            labels: Labels::default(),
            misplaced: None,
            references: Vec::new(),
            reference_count: 0,
        }
    }

    pub fn define_label(&mut self, context: &mut Context, name: Name, span: Span) -> Outcome {
        let earlier = self.labels.scope.labels.get(name);
        if earlier.is_some() || self.labels.constant(name).is_some() {
            let first = earlier.map(|&label| self.labels.first_definition(label, &context.map));
            let message = format!("`{}` is already defined", context.text(name));
            return Err(Problem::new(span, message).or_help(first));
        }
        let label = self.add_label(context, name, span, false)?;
        self.labels.scope.labels.insert(name, label);
        context.names[name].is_label = true;
        Ok(())
    }

    /// At the end of a file, makes labels of its aliases. One for an unknown label stays undefined.
    pub fn define_aliases(&mut self, context: &mut Context) {
        for (name, value, at) in std::mem::take(&mut self.labels.scope.aliases) {
            let Some(&target) = value.label.and_then(|target| self.labels.scope.labels.get(target))
            else {
                continue;
            };
            context.here = at;
            let outcome = self.define_label(context, name, at.span);
            if outcome.is_ok() {
                let Symbol { address, segment, data, .. } = self.labels.all[target as usize].symbol;
                let newest = self.labels.all.len() - 1;
                let alias = &mut self.labels.all[newest].symbol;
                alias.address = address.wrapping_add_signed(value.number);
                alias.segment = segment;
                alias.data = data;
            }
            context.report(outcome);
        }
    }

    /// Defines a global that belongs to no file.
    pub fn define_shared(&mut self, context: &Context, name: Name, span: Span) -> Outcome {
        let label = self.add_label(context, name, span, true)?;
        self.labels.globals.insert(context.text(name), label);
        Ok(())
    }

    fn add_label(
        &mut self,
        context: &Context,
        name: Name,
        span: Span,
        shared: bool,
    ) -> Outcome<u32> {
        if self.labels.all.len() >= limits::NAMES {
            return Err(Problem::limit(span, limits::NAMES, "labels"));
        }
        let symbol = Symbol {
            name: context.text(name).to_string(),
            address: self.image.address(),
            line: context.here.origin.line,
            global: shared,
            in_macro: is_made_up(context, name),
            segment: self.image.section.segment(),
            data: None,
        };
        let index = self.labels.all.len() as u32;
        self.labels.all.push(Label {
            symbol,
            at: context.at(span),
            used: false,
            shared,
            weak: false,
            compiled: context.profile.compiled,
        });
        self.image.add_waiting_label(index);
        Ok(index)
    }

    /// Notes that a word or datum awaits the address of a value's label, if it has one.
    pub fn refer(
        &mut self,
        context: &Context,
        value: Value,
        usage: Use,
        position: u32,
        span: Span,
    ) -> Outcome {
        let Some(name) = value.label else { return Ok(()) };
        self.reference_count += 1;
        if self.reference_count > limits::REFERENCES {
            return Err(Problem::limit(span, limits::REFERENCES, "uses of labels"));
        }
        let reference = Reference { usage, position, addend: value.number, at: context.at(span) };
        self.references.push((name, reference));
        Ok(())
    }

    /// Adds a word, completed by a value now or once its label is known.
    pub fn add_word(
        &mut self,
        context: &Context,
        word: u32,
        usage: Use,
        value: Value,
        span: Span,
    ) -> Outcome {
        self.image.push_word(word, span)?;
        self.complete_word(context, usage, value, span)
    }

    /// Completes the word that was added last.
    pub fn complete_word(
        &mut self,
        context: &Context,
        usage: Use,
        value: Value,
        span: Span,
    ) -> Outcome {
        let position = self.image.words.len() - 1;
        if value.label.is_none() {
            self.image.words[position] |= usage.bits(value.number as u32);
        }
        self.refer(context, value, usage, position as u32, span)
    }

    /// Rounds the address up, taking along the labels that have nothing after them yet.
    pub fn align(&mut self, context: &Context, unit: u32) {
        let address = self.image.address();
        if !address.is_multiple_of(unit) {
            let overshoots = context.profile.kernel_overshoot && address >= 0x8000_0000;
            let aligned =
                (address | (unit - 1)).wrapping_add(1 + if overshoots { unit } else { 0 });
            self.labels.relocate(self.image.waiting_labels(), aligned);
            self.image.slide_to(aligned);
        }
    }

    /// Records the words that were added since the last statement as one.
    pub fn end_statement(&mut self, context: &Context, span: Span) {
        let image = &mut self.image;
        let first_word =
            image.statements.last().map_or(0, |last| last.first_word + last.statement.words);
        let words = image.words.len() as u32 - first_word;
        if words == 0 {
            return;
        }
        let address = image.address().wrapping_sub(4 * words);
        let statement = Statement { address, words, origin: context.here.origin };
        image.statements.push(Placed { statement, first_word, span, order: context.here.order });
    }
}

/// Whether a label's name comes from a compiler, a numeric label or a macro call.
fn is_made_up(context: &Context, name: Name) -> bool {
    let text = &context.names[name].text;
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        return true;
    }
    if context.profile.compiled && text.starts_with(['$', '.']) {
        return true;
    }
    // A macro may also define a label whose name it was given, which is an ordinary one.
    context.here.origin.call.is_some()
        && text.rsplit_once("_M").is_some_and(|(_, expansion)| expansion.parse::<u32>().is_ok())
}

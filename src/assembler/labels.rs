//! Defining labels, and making them global.

use super::diagnostics::{At, Outcome, Problem};
use super::link::External;
use super::text::names::{Keyword, Name};
use super::text::token::{Cursor, Span};
use super::{Assembler, limits};
use crate::program::{DataKind, Symbol};
use std::collections::HashMap;
use std::rc::Rc;

pub struct Label {
    pub symbol: Symbol,
    pub at: At,
    /// An instruction or a datum names it.
    pub used: bool,
    /// Made by `.extern` or `.comm`, so another file may hold the real definition.
    shared: bool,
}

#[derive(Default)]
pub struct Labels {
    pub all: Vec<Label>,
    pub globals: HashMap<Rc<str>, u32>,
    /// What each file uses and does not define.
    pub externals: Vec<External>,
    /// The names that a file declares `.globl` and does not define.
    pub imports: Vec<(Rc<str>, At)>,
    pub far_branches: Vec<(u32, u32)>,
}

impl Labels {
    pub fn has_global(&self, name: &str) -> bool {
        self.globals.contains_key(name)
    }

    pub fn relocate(&mut self, labels: &[u32], address: u32) {
        labels.iter().for_each(|&label| self.all[label as usize].symbol.address = address);
    }

    /// Records the directive that follows the newest labels.
    pub fn describe(&mut self, labels: &[u32], kind: DataKind) {
        for &label in labels.iter().rev() {
            match &mut self.all[label as usize].symbol.data {
                Some(_) => break,
                unknown => *unknown = Some(kind),
            }
        }
    }
}

impl Assembler<'_> {
    pub fn address_of(&self, name: Name) -> Option<u32> {
        Some(self.labels.all[self.unit.names[name].label? as usize].symbol.address)
    }

    pub fn define_label(&mut self, name: Name, span: Span) -> Outcome {
        if self.unit.names[name].text.starts_with('.')
            && let Keyword::Directive(directive) = self.unit.names.keyword(name)
            && directive.is_in_mars()
        {
            return Err(
                Problem::new(span, "a directive cannot be a label").help("remove the colon")
            );
        }
        if self.evidence.mars_form.is_none()
            && let Keyword::Instruction(mnemonic) = self.unit.names.keyword(name)
            && mnemonic.is_reserved_in_spim(&self.unit.names[name].text)
        {
            self.mars_form(span, "a label that is spelled like an instruction");
        }
        let meaning = &self.unit.names[name];
        if meaning.label.is_some() || meaning.constant.is_some() {
            let first = meaning.label.map(|label| self.first_definition(label));
            return Err(
                Problem::new(span, format!("`{}` is already defined", meaning.text)).or_help(first)
            );
        }
        self.unit.names[name].label = Some(self.add_label(name, span, false)?);
        Ok(())
    }

    /// Defines a global that belongs to no file.
    pub fn define_shared(&mut self, name: Name, span: Span) -> Outcome {
        let label = self.add_label(name, span, true)?;
        self.labels.globals.insert(self.text(name), label);
        Ok(())
    }

    fn add_label(&mut self, name: Name, span: Span, shared: bool) -> Outcome<u32> {
        if self.labels.all.len() >= limits::NAMES {
            return Err(Problem::limit(span, limits::NAMES, "labels"));
        }
        let symbol = Symbol {
            name: self.text(name).to_string(),
            address: self.image.address(),
            line: self.here.origin.line,
            global: shared,
            in_macro: self.here.origin.call.is_some() && self.is_renamed(name),
            segment: self.image.section.segment(),
            data: None,
        };
        let index = self.labels.all.len() as u32;
        self.labels.all.push(Label { symbol, at: self.at(span), used: false, shared });
        self.image.add_waiting_label(index);
        Ok(index)
    }

    /// A macro may also define a label whose name it was given, which is an ordinary one.
    fn is_renamed(&self, name: Name) -> bool {
        let text = &self.unit.names[name].text;
        text.rsplit_once("_M").is_some_and(|(_, expansion)| expansion.parse::<u32>().is_ok())
    }

    fn first_definition(&self, label: u32) -> String {
        format!(
            "the first is at {}; rename one of them",
            self.map.describe(self.labels.all[label as usize].symbol.line)
        )
    }

    pub fn declare_globals(&mut self, cursor: &mut Cursor) -> Outcome {
        loop {
            let (name, span) = self.expect_name(cursor, "a label")?;
            if !std::mem::replace(&mut self.unit.names[name].declared_global, true) {
                self.unit.declared_globals.push((name, self.at(span)));
            }
            if cursor.is_done() {
                return Ok(());
            }
            self.mars_form(cursor.peek().span, "several names in one `.globl`");
        }
    }

    /// At the end of a file, makes its declared labels global. The other names are imports.
    pub fn export_globals(&mut self) {
        for (name, at) in std::mem::take(&mut self.unit.declared_globals) {
            self.here = at;
            match self.unit.names[name].label {
                Some(label) => {
                    let outcome = self.export(name, label, at.span);
                    self.report(outcome);
                }
                None => self.labels.imports.push((self.text(name), at)),
            }
        }
    }

    fn export(&mut self, name: Name, label: u32, span: Span) -> Outcome {
        if let Some(&other) = self.labels.globals.get(&self.text(name)) {
            let help = self.first_definition(other);
            if !self.labels.all[other as usize].shared {
                let message = format!("`{}` is already global in another file", self.text(name));
                return Err(Problem::new(span, message).help(help));
            }
            self.spim_form(span, "`.globl` of a name that `.extern` has defined", &help)?;
            self.labels.all[other as usize].symbol.global = false;
        }
        self.labels.globals.insert(self.text(name), label);
        self.labels.all[label as usize].symbol.global = true;
        Ok(())
    }
}

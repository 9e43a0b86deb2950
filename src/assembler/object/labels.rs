//! The program's labels, and what the names of the current file stand for.

use super::value::Value;
use crate::assembler::diagnostics::problem::At;
use crate::assembler::text::by_name::ByName;
use crate::assembler::text::token::Name;
use crate::program::{DataKind, SourceMap, Symbol};
use std::collections::HashMap;
use std::rc::Rc;

pub struct Label {
    pub symbol: Symbol,
    pub at: At,
    /// An instruction or a datum names it.
    pub used: bool,
    /// Made by `.extern` or `.comm`, so another file may hold the real definition.
    pub shared: bool,
    /// Declared `.weak`, so it gives way to any other global of its name.
    pub weak: bool,
    /// A compiler wrote it.
    pub compiled: bool,
}

/// Which files see a name, where a directive has said so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Local,
    Global,
    Weak,
}

/// The names that belong to one source and its includes.
#[derive(Default)]
pub struct Scope {
    /// Indices into [`Labels::all`].
    pub labels: ByName<u32>,
    pub constants: ByName<Value>,
    /// The first `.globl` or `.weak` of each name, in source order.
    pub declarations: Vec<(Name, At)>,
    pub bindings: ByName<Binding>,
    /// Further names for labels, which may themselves be defined further down.
    pub aliases: Vec<(Name, Value, At)>,
}

#[derive(Default)]
pub struct Labels {
    pub all: Vec<Label>,
    pub globals: HashMap<Rc<str>, u32>,
    pub scope: Scope,
}

impl Labels {
    pub fn has_global(&self, name: &str) -> bool {
        self.globals.contains_key(name)
    }

    pub fn global(&self, name: &str) -> Option<&Label> {
        Some(&self.all[*self.globals.get(name)? as usize])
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

    /// The address of a label that the current file has defined.
    pub fn address_of(&self, name: Name) -> Option<u32> {
        Some(self.all[*self.scope.labels.get(name)? as usize].symbol.address)
    }

    pub fn constant(&self, name: Name) -> Option<Value> {
        self.scope.constants.get(name).copied()
    }

    pub fn declare(&mut self, name: Name, binding: Binding, at: At) {
        let earlier = self.scope.bindings.get(name).copied();
        if earlier != Some(Binding::Weak) {
            self.scope.bindings.insert(name, binding);
        }
        if binding != Binding::Local && matches!(earlier, None | Some(Binding::Local)) {
            self.scope.declarations.push((name, at));
        }
    }

    /// The help for a second definition of this label.
    pub fn first_definition(&self, label: u32, map: &SourceMap) -> String {
        let place = map.describe(self.all[label as usize].symbol.line);
        format!("the first is at {place}; rename one of them")
    }
}

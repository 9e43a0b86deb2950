//! The names of one file and its includes, each stored once with all that it means there.

use super::macros::Macro;
use super::token::{Span, Token};
use crate::assembler::directives::Directive;
use crate::assembler::expression::Value;
use crate::assembler::instructions::Mnemonic;
use std::collections::HashMap;
use std::ops;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(u32);

/// What a name means at the start of a statement, in any letter case.
#[derive(Clone, Copy)]
pub enum Keyword {
    Instruction(Mnemonic),
    Directive(Directive),
    None,
}

/// The text of an `.eqv`.
pub struct Equivalent {
    pub tokens: Vec<Token>,
    pub written: Vec<u8>,
}

#[derive(Default)]
pub struct Meaning {
    pub text: Rc<str>,
    keyword: Option<Keyword>,
    pub equivalent: Option<Rc<Equivalent>>,
    /// The `.eqv` that an earlier reading found further down. In MARS, it acts on every macro call.
    pub late_equivalent: Option<Rc<Equivalent>>,
    /// A macro call has produced the name.
    pub expanded: bool,
    /// At most one for each number of parameters.
    pub macros: Vec<Rc<Macro>>,
    pub constant: Option<Value>,
    /// An index into the program's symbols.
    pub label: Option<u32>,
    /// The file names it in a `.globl`.
    pub declared_global: bool,
}

#[derive(Default)]
pub struct Names {
    /// The standard hasher, so that no choice of names makes lookups slow.
    by_text: HashMap<Rc<str>, Name>,
    meanings: Vec<Meaning>,
    /// The files that strings lie in.
    buffers: Vec<Arc<[u8]>>,
}

/// For the index of each source that has a late `.eqv`, the names of its last reading.
pub type Hindsight = HashMap<usize, Names>;

impl Names {
    /// Forgets all but the `.eqv`s, which become late ones.
    pub fn for_next_reading(mut self) -> Self {
        for meaning in &mut self.meanings {
            let Meaning { text, equivalent, .. } = std::mem::take(meaning);
            *meaning = Meaning { text, late_equivalent: equivalent, ..Meaning::default() };
        }
        self
    }

    pub fn add_buffer(&mut self, bytes: Arc<[u8]>) -> u32 {
        self.buffers.push(bytes);
        self.buffers.len() as u32 - 1
    }

    /// What lies between the quotes of a string.
    pub fn quoted(&self, buffer: u32, content: Span) -> &[u8] {
        &self.buffers[buffer as usize][content.range()]
    }

    pub fn intern(&mut self, text: &str) -> Name {
        if let Some(&name) = self.by_text.get(text) {
            return name;
        }
        let (name, text) = (Name(self.meanings.len() as u32), Rc::<str>::from(text));
        self.by_text.insert(text.clone(), name);
        self.meanings.push(Meaning { text, ..Meaning::default() });
        name
    }

    pub fn keyword(&mut self, name: Name) -> Keyword {
        let Meaning { text, keyword, .. } = &mut self[name];
        *keyword.get_or_insert_with(|| {
            let found = if text.starts_with('.') {
                Directive::named(text).map(Keyword::Directive)
            } else {
                Mnemonic::named(text).map(Keyword::Instruction)
            };
            found.unwrap_or(Keyword::None)
        })
    }

    pub fn directive(&mut self, token: &Token) -> Option<Directive> {
        match self.keyword(token.name()?) {
            Keyword::Directive(directive) => Some(directive),
            _ => None,
        }
    }

    pub fn all(&self) -> &[Meaning] {
        &self.meanings
    }
}

impl ops::Index<Name> for Names {
    type Output = Meaning;

    fn index(&self, name: Name) -> &Meaning {
        &self.meanings[name.0 as usize]
    }
}

impl ops::IndexMut<Name> for Names {
    fn index_mut(&mut self, name: Name) -> &mut Meaning {
        &mut self.meanings[name.0 as usize]
    }
}

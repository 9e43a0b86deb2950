//! The names of one file and its includes, each stored once.

use super::directive::Directive;
use super::token::{Name, Span, Token};
use crate::assembler::instructions::mnemonic::Mnemonic;
use std::collections::HashMap;
use std::ops;
use std::rc::Rc;
use std::sync::Arc;

/// What a name means at the start of a statement, in any letter case.
#[derive(Clone, Copy)]
pub enum Keyword {
    Instruction(Mnemonic),
    Directive(Directive),
    None,
}

/// The definitions themselves belong to the stages. These flags are for messages.
#[derive(Default)]
pub struct Meaning {
    pub text: Rc<str>,
    keyword: Option<Keyword>,
    /// By `.eqv` or by `NAME = value`.
    pub is_constant: bool,
    pub is_macro: bool,
    pub is_label: bool,
}

#[derive(Default)]
pub struct Names {
    /// The standard hasher, so that no choice of names makes lookups slow.
    by_text: HashMap<Rc<str>, Name>,
    meanings: Vec<Meaning>,
    /// The files that strings lie in.
    buffers: Vec<Arc<[u8]>>,
}

impl Names {
    /// The same names, ready for the file to be read again.
    pub fn without_meanings(mut self) -> Self {
        for meaning in &mut self.meanings {
            *meaning = Meaning { text: meaning.text.clone(), ..Meaning::default() };
        }
        self
    }

    pub fn text(&self, name: Name) -> Rc<str> {
        self[name].text.clone()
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

//! A table from the names of one file to what a stage knows of them.

use super::token::Name;

/// Names are numbered from 0, so a lookup needs no hashing.
pub struct ByName<T>(Vec<Option<T>>);

impl<T> Default for ByName<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByName<T> {
    #[inline]
    pub fn get(&self, name: Name) -> Option<&T> {
        self.0.get(name.0 as usize)?.as_ref()
    }

    #[inline]
    pub fn has(&self, name: Name) -> bool {
        self.get(name).is_some()
    }

    pub fn slot(&mut self, name: Name) -> &mut Option<T> {
        let index = name.0 as usize;
        while self.0.len() <= index {
            self.0.push(None);
        }
        &mut self.0[index]
    }

    /// Gives what the name had before.
    pub fn insert(&mut self, name: Name, value: T) -> Option<T> {
        self.slot(name).replace(value)
    }
}

//! A private file system that lives in memory.

use super::opening::{Failure, Mode, OpenError};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Files by name. A clone shares their contents until it writes to them.
#[derive(Clone, Debug)]
pub struct MemoryFiles {
    files: BTreeMap<String, Arc<Vec<u8>>>,
    /// How many more files the program may create.
    creations_left: usize,
}

impl Default for MemoryFiles {
    fn default() -> Self {
        Self { files: BTreeMap::new(), creations_left: 256 }
    }
}

impl MemoryFiles {
    /// What a program may write in all, unless [`super::Io::file_limit`] says otherwise.
    pub const DEFAULT_WRITE_LIMIT: u64 = 64 << 20;

    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how many files the program may create. The default is 256.
    pub fn max_new_files(self, count: usize) -> Self {
        Self { creations_left: count, ..self }
    }

    pub fn insert(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        self.files.insert(plain_name(name), Arc::new(contents.into()));
    }

    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.contents(&plain_name(name))
    }

    /// Names and contents, in name order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, contents)| (name.as_str(), contents.as_slice()))
    }

    /// Creates or empties the file as the mode asks, and returns its key.
    pub(super) fn open(&mut self, name: &str, mode: Mode) -> Result<String, OpenError> {
        let key = plain_name(name);
        let exists = self.files.contains_key(&key);
        if key.is_empty() || (mode == Mode::Read && !exists) {
            return Err(Failure::Missing(mode).into());
        }
        if !exists {
            self.creations_left = self.creations_left.checked_sub(1).ok_or(OpenError::OverQuota)?;
        }
        if !exists || mode == Mode::Write {
            self.files.insert(key.clone(), Arc::default());
        }
        Ok(key)
    }

    pub(super) fn contents(&self, key: &str) -> Option<&[u8]> {
        self.files.get(key).map(|contents| contents.as_slice())
    }

    pub(super) fn append(&mut self, key: &str, bytes: &[u8]) {
        if let Some(contents) = self.files.get_mut(key) {
            Arc::make_mut(contents).extend_from_slice(bytes);
        }
    }
}

/// One spelling for `a/b`, `./a//b` and `a\b`, the same on every host.
fn plain_name(name: &str) -> String {
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    parts.collect::<Vec<_>>().join("/")
}

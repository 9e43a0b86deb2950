//! What reports call each submission.

use super::unpack::is_zip;
use crate::assembler::is_assembly_file;
use crate::program::printable;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The first of these that tells all apart: the file's or folder's own name, its parent's, the whole path.
pub fn names(paths: &[PathBuf]) -> Vec<String> {
    let distinct = |name: fn(&Path) -> Option<&std::ffi::OsStr>| {
        let names = paths.iter().map(|path| {
            Some(printable(&name(&std::path::absolute(path).ok()?)?.to_string_lossy()))
        });
        let names: Vec<_> = names.collect::<Option<_>>()?;
        (names.iter().collect::<HashSet<_>>().len() == names.len()).then_some(names)
    };
    distinct(|path| {
        if is_zip(path) || is_assembly_file(path) { path.file_stem() } else { path.file_name() }
    })
    .or_else(|| distinct(|path| path.parent()?.file_name()))
    .unwrap_or_else(|| paths.iter().map(|path| printable(&path.to_string_lossy())).collect())
}

//! What reports call each submission.

use super::unpack::is_zip;
use crate::assembler::is_assembly_file;
use crate::program::printable;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Each file's or folder's own name. If some share one, and their parents' names tell all apart, those.
/// Otherwise only the ones that share get their paths, so that the rest still match a gradebook.
pub fn names(paths: &[PathBuf]) -> Vec<String> {
    let named = |name: fn(&Path) -> Option<&OsStr>| -> Vec<String> {
        let one = |path: &PathBuf| {
            let whole = std::path::absolute(path).unwrap_or_default();
            printable(&name(&whole).unwrap_or(path.as_os_str()).to_string_lossy())
        };
        paths.iter().map(one).collect()
    };
    let own = named(|path| {
        if is_zip(path) || is_assembly_file(path) { path.file_stem() } else { path.file_name() }
    });
    let (shared, parents) = (are_shared(&own), named(|path| path.parent()?.file_name()));
    if shared.contains(&true) && !are_shared(&parents).contains(&true) {
        return parents;
    }
    let name = |((own, is_shared), path): (_, &PathBuf)| {
        if is_shared { printable(&path.to_string_lossy()) } else { own }
    };
    own.into_iter().zip(shared).zip(paths).map(name).collect()
}

/// Gradebooks take no notice of letter case.
fn are_shared(names: &[String]) -> Vec<bool> {
    let mut counts = HashMap::new();
    names.iter().for_each(|name| *counts.entry(name.to_lowercase()).or_insert(0) += 1);
    names.iter().map(|name| counts[&name.to_lowercase()] > 1).collect()
}

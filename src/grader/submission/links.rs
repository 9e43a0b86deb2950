//! Finds the submissions whose paths leave the student's own folder by a symbolic link.
//!
//! The shell has expanded a pattern such as `class/*/src/hw.asm` before the grader sees it. But the
//! paths still show where the `*` was: each student's folder is the first part in which they differ.
//! Links up to there are the staff's, and any later one is the student's.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// For each path, the student's link that leads it elsewhere, if there is one.
pub fn escaping_links(paths: &[PathBuf]) -> Vec<Option<PathBuf>> {
    let whole = |path: &PathBuf| std::path::absolute(path).unwrap_or_default();
    let paths: Vec<PathBuf> = paths.iter().map(|path| whole(path).components().collect()).collect();
    // One pattern gives paths of one length. Comparing those alone keeps a path that is given beside
    // the class from making the staff's own links look like students'.
    let mut by_length = HashMap::<usize, Vec<&PathBuf>>::new();
    for path in &paths {
        by_length.entry(length(path)).or_default().push(path);
    }
    let shared_by_all = shared_length(&paths.iter().collect::<Vec<_>>());
    let shared_by =
        |alike: &[&PathBuf]| if alike.len() > 1 { shared_length(alike) } else { shared_by_all };
    let shared: HashMap<_, _> =
        by_length.iter().map(|(&length, alike)| (length, shared_by(alike))).collect();
    paths.iter().map(|path| escaping_link(path, shared[&length(path)] + 1)).collect()
}

fn length(path: &Path) -> usize {
    path.components().count()
}

/// How many parts all of these paths begin with.
fn shared_length(paths: &[&PathBuf]) -> usize {
    let with_first = |path: &&PathBuf| {
        path.components().zip(paths[0].components()).take_while(|(a, b)| a == b).count()
    };
    paths.iter().map(with_first).min().unwrap_or(0)
}

fn escaping_link(path: &Path, folder_length: usize) -> Option<PathBuf> {
    let folder: PathBuf = path.components().take(folder_length).collect();
    let link =
        path.ancestors().take_while(|&part| part != folder).find(|part| part.is_symlink())?;
    let stays_inside = path.canonicalize().ok()?.starts_with(folder.canonicalize().ok()?);
    (!stays_inside).then(|| link.strip_prefix(&folder).unwrap_or(link).into())
}

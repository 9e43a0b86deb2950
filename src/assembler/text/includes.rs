//! `.include`: finding the file, within what the options allow.

use super::token::{Cursor, Kind, Token};
use crate::assembler::diagnostics::{Outcome, Problem};
use crate::assembler::{Assembler, Includes, Source, limits};
use cap_std::fs::Dir;
use std::collections::HashSet;
use std::io::{self, Read};
use std::path::{self, Component, Path, PathBuf};

/// The files that one source has read.
#[derive(Default)]
pub struct History {
    /// Those still being read, outermost first.
    open: Vec<PathBuf>,
    seen: HashSet<PathBuf>,
}

impl History {
    pub fn enter(&mut self, source: &Source) {
        self.open.push(source.path.clone());
        if self.open.len() > 1 {
            self.seen.insert(normalize(&source.path));
        }
    }

    pub fn leave(&mut self) {
        self.open.pop();
    }
}

impl Assembler<'_> {
    pub(super) fn include(&mut self, line: &[Token]) -> Outcome {
        self.note_mars_feature(".include");
        let token = Cursor::new(line, 1).peek();
        let Kind::Text { file, content, closed: true } = token.kind else {
            return Err(self.unexpected(token, "a file name in double quotes").fatal());
        };
        let written = written_path(&self.map.file(file).bytes[content.range()]);
        let history = &self.unit.includes;
        let includer = history.open.last().cloned().unwrap_or_default();
        let path = beside(&includer, &written);
        let identity = normalize(&path);
        let refuse = |message: String| Problem::new(token.span, message).fatal();
        self.spent.includes += 1;
        if history.open.iter().any(|open| normalize(open) == identity) {
            return Err(refuse(format!("{} includes itself", identity.display())));
        } else if history.open.len() > limits::INCLUDE_DEPTH {
            return Err(Problem::limit(token.span, limits::INCLUDE_DEPTH, "levels of `.include`"));
        } else if self.spent.includes > limits::INCLUDES {
            return Err(Problem::limit(token.span, limits::INCLUDES, "includes"));
        } else if history.seen.contains(&identity) {
            return self.slip(token.span, "including a file twice", "remove this `.include`");
        }
        let source = match &self.options.includes {
            Includes::Anywhere => read_anywhere(&path),
            Includes::Within(root) => read_within(root, &includer, &written),
            Includes::Among(sources) => (sources.iter())
                .find(|source| normalize(&source.path) == identity)
                .cloned()
                .ok_or_else(|| io::Error::other("there is no such file")),
        };
        let source = source
            .map_err(|cause| refuse(format!("cannot include {}: {cause}", written.display())))?;
        self.read_file(&source);
        Ok(())
    }
}

/// A path as `.include` gives it, perhaps written on Windows.
pub fn written_path(content: &[u8]) -> PathBuf {
    String::from_utf8_lossy(content).replace('\\', "/").into()
}

pub fn beside(includer: &Path, written: &Path) -> PathBuf {
    includer.parent().unwrap_or(Path::new("")).join(written).components().collect()
}

/// Removes `.` and `..` without asking the disk, so that two spellings of a path compare equal.
pub fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if normal.file_name().is_some() => _ = normal.pop(),
            _ => normal.push(component),
        }
    }
    normal
}

/// Opening a pipe waits for a writer and a device may never end, so this comes first.
fn require_regular(is_file: bool) -> io::Result<()> {
    if is_file { Ok(()) } else { Err(io::Error::other("it is not a regular file")) }
}

fn read_anywhere(path: &Path) -> io::Result<Source> {
    let metadata = path.metadata()?;
    require_regular(metadata.is_file())?;
    Source::from_reader(path, std::fs::File::open(path)?.take(metadata.len()))
}

fn read_within(root: &Path, includer: &Path, written: &Path) -> io::Result<Source> {
    let directory = Dir::open_ambient_dir(root, cap_std::ambient_authority())?;
    let (top, includer) = (path::absolute(root)?, path::absolute(includer)?);
    let inside = beside(includer.strip_prefix(top).unwrap_or(Path::new("")), written);
    let metadata = directory.metadata(&inside).map_err(|cause| match cause.raw_os_error() {
        None => io::Error::other("it lies outside the directory that may be included from"),
        Some(_) => cause,
    })?;
    require_regular(metadata.is_file())?;
    Source::from_reader(&root.join(&inside), directory.open(&inside)?.take(metadata.len()))
}

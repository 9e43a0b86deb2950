//! `.include`: finding the file, within what the options allow.

use super::spent::Spent;
use super::token::{Cursor, Kind, Token};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::limits;
use crate::assembler::options::Includes;
use crate::assembler::source::Source;
use cap_std::fs::Dir;
use std::collections::HashSet;
use std::ffi::OsString;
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

    /// The file that an `.include` line names, unless it has been read already.
    pub fn find(
        &self,
        context: &mut Context,
        spent: &mut Spent,
        line: &[Token],
    ) -> Outcome<Option<Source>> {
        context.note_mars_feature(".include");
        let token = Cursor::new(line, 1).peek();
        let Kind::Text { buffer, content, closed: true } = token.kind else {
            return Err(context.unexpected(token, "a file name in double quotes").fatal());
        };
        let written = written_path(context.names.quoted(buffer, content));
        let includer = self.open.last().cloned().unwrap_or_default();
        let outermost = self.open.first().cloned().unwrap_or_default();
        let identity = normalize(&beside(&includer, &written));
        let refuse = |message: String| Problem::new(token.span, message).fatal();
        spent.includes += 1;
        if self.open.iter().any(|open| normalize(open) == identity) {
            return Err(refuse(format!("{} includes itself", identity.display())));
        } else if self.open.len() > limits::INCLUDE_DEPTH {
            return Err(Problem::limit(token.span, limits::INCLUDE_DEPTH, "levels of `.include`"));
        } else if spent.includes > limits::INCLUDES {
            return Err(Problem::limit(token.span, limits::INCLUDES, "includes"));
        } else if self.seen.contains(&identity) {
            context.slip(token.span, "including a file twice", "remove this `.include`")?;
            return Ok(None);
        }
        let source =
            context.options.includes.read(&outermost, &includer, &written).map_err(|cause| {
                refuse(format!("cannot include {}: {cause}", written.display()))
            })?;
        Ok(Some(source))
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

impl Includes {
    /// If there is no such file, takes one whose name differs only in case, as Windows and macOS do.
    fn read(&self, outermost: &Path, includer: &Path, written: &Path) -> io::Result<Source> {
        if matches!(self, Self::Beside) && outermost.is_file() {
            let directory = path::absolute(outermost)?.with_file_name("");
            let source = Self::Within(directory).read(outermost, includer, written)?;
            // Messages name it as they name its includer, and not by an absolute path.
            let name = source.path.file_name().unwrap_or_default();
            return Ok(Source { path: beside(includer, &written.with_file_name(name)), ..source });
        }
        self.read_exactly(includer, written).or_else(|cause| {
            let wanted = written.file_name().filter(|_| cause.kind() == io::ErrorKind::NotFound);
            let names = self.names_beside(includer, written).unwrap_or_default().into_iter();
            let found = names
                .filter(|name| wanted.is_some_and(|wanted| wanted.eq_ignore_ascii_case(name)))
                .min();
            self.read_exactly(includer, &written.with_file_name(found.ok_or(cause)?))
        })
    }

    fn read_exactly(&self, includer: &Path, written: &Path) -> io::Result<Source> {
        let path = beside(includer, written);
        match self {
            Self::Beside => Err(io::Error::other("only a file can include the files beside it")),
            Self::Anywhere => {
                let metadata = path.metadata()?;
                require_regular(metadata.is_file())?;
                Source::from_reader(&path, std::fs::File::open(&path)?.take(metadata.len()))
            }
            Self::Within(root) => {
                let (directory, inside) = confine(root, includer, written)?;
                let metadata = directory.metadata(&inside).map_err(explain_escape)?;
                require_regular(metadata.is_file())?;
                Source::from_reader(
                    &root.join(&inside),
                    directory.open(&inside)?.take(metadata.len()),
                )
            }
            Self::Among(sources) => {
                let path = normalize(&path);
                let alike = sources.iter().filter(|source| {
                    normalize(&source.path).as_os_str().eq_ignore_ascii_case(&path)
                });
                alike
                    .min_by_key(|source| normalize(&source.path) != path)
                    .cloned()
                    .ok_or(io::Error::new(io::ErrorKind::NotFound, "there is no such file"))
            }
        }
    }

    /// The names in the directory where the file should be.
    fn names_beside(&self, includer: &Path, written: &Path) -> io::Result<Vec<OsString>> {
        let directory_of = |path: &Path| path.with_file_name(".");
        match self {
            Self::Anywhere => directory_of(&beside(includer, written))
                .read_dir()?
                .map(|entry| Ok(entry?.file_name()))
                .collect(),
            Self::Within(root) => {
                let (directory, inside) = confine(root, includer, written)?;
                directory
                    .read_dir(directory_of(&inside))?
                    .map(|entry| Ok(entry?.file_name()))
                    .collect()
            }
            // These were searched in any case already.
            Self::Among(_) | Self::Beside => Ok(Vec::new()),
        }
    }
}

/// The directory that may be read, and the path of the file from there.
fn confine(root: &Path, includer: &Path, written: &Path) -> io::Result<(Dir, PathBuf)> {
    let directory = Dir::open_ambient_dir(root, cap_std::ambient_authority())?;
    let (top, includer) = (path::absolute(root)?, path::absolute(includer)?);
    Ok((directory, beside(includer.strip_prefix(top).unwrap_or(Path::new("")), written)))
}

/// The refusal to leave the directory is the one error that does not come from the system.
fn explain_escape(cause: io::Error) -> io::Error {
    match cause.raw_os_error() {
        None => io::Error::other("it lies outside the directory that may be included from"),
        Some(_) => cause,
    }
}

/// Opening a pipe waits for a writer and a device may never end, so this comes first.
fn require_regular(is_file: bool) -> io::Result<()> {
    if is_file { Ok(()) } else { Err(io::Error::other("it is not a regular file")) }
}

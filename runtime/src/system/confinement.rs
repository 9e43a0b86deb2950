//! Which files on disk a program may open.
//!
//! Resolving a path only picks the directory. It is cap-std that keeps the open inside that directory,
//! whatever links appear meanwhile.

use super::opening::{Failure, Mode, OpenError};
use cap_std::fs::{Dir, File, OpenOptions};
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

/// Linux follows no more links than this in one path.
const MOST_LINKS: usize = 40;

/// Directories, each with all that is below it. Relative names start from the first.
#[derive(Clone, Debug, Default)]
pub struct Confinement {
    /// Those that the user did not name. One may well be a home directory or a repository, so hidden
    /// files, where keys and start-up scripts are kept, stay closed.
    pub implied: Vec<PathBuf>,
    /// Those that the user named.
    pub granted: Vec<PathBuf>,
    /// Files that may not be changed or created, under any name, each with what a message calls it.
    pub protected: Vec<(PathBuf, &'static str)>,
    /// How the user can grant a directory.
    pub how_to_grant: &'static str,
    /// Say why any `open` failed, and not only why one was refused.
    pub explains_failures: bool,
    /// Leave the disk as it is, and keep what the program writes in memory.
    pub is_rehearsal: bool,
}

/// A path that the program may open.
pub struct Permit {
    /// The allowed directory that it lies in.
    root: PathBuf,
    /// Absolute, and without links.
    pub path: PathBuf,
}

impl Confinement {
    fn directories(&self) -> impl Iterator<Item = &PathBuf> {
        self.implied.iter().chain(&self.granted)
    }

    fn refusal(&self, reason: &str) -> OpenError {
        OpenError::Refused(match self.how_to_grant {
            "" => reason.into(),
            how => format!("{reason} (see {how})"),
        })
    }

    fn outside(&self) -> OpenError {
        self.refusal("it is outside the allowed directories")
    }

    pub(super) fn permit(&self, name: &Path, mode: Mode) -> Result<Permit, OpenError> {
        let start = self.directories().next().ok_or_else(|| self.outside())?;
        let path = resolve(&path::absolute(start.join(name))?);
        let root = self.root_of(&path)?;
        if mode != Mode::Read
            && let Some((_, what)) = self.protected.iter().find(|(it, _)| is_same_file(it, &path))
        {
            return Err(OpenError::Refused(format!("it is {what}, and must not be changed")));
        }
        if path.is_dir() {
            return Err(Failure::Directory.into());
        }
        Ok(Permit { root, path })
    }

    fn root_of(&self, path: &Path) -> Result<PathBuf, OpenError> {
        let holding = |directory: &PathBuf| {
            directory.canonicalize().ok().filter(|root| path.starts_with(root))
        };
        if let Some(root) = self.granted.iter().find_map(holding) {
            return Ok(root);
        }
        // The sources themselves may lie in a hidden directory, so the innermost counts.
        let innermost = self.implied.iter().filter_map(holding).max_by_key(|it| it.iter().count());
        let root = innermost.ok_or_else(|| self.outside())?;
        let is_hidden =
            |part: &std::ffi::OsStr| part != ".." && part.as_encoded_bytes().starts_with(b".");
        if path.iter().skip(root.iter().count()).any(is_hidden) {
            return Err(self.refusal("it is hidden, or in a hidden directory"));
        }
        Ok(root)
    }

    pub(super) fn open(&self, name: &str, mode: Mode) -> Result<File, OpenError> {
        let Permit { root, path } = self.permit(name.as_ref(), mode)?;
        let mut options = OpenOptions::new();
        match mode {
            Mode::Read => options.read(true),
            Mode::Write => options.write(true).create(true).truncate(true),
            Mode::Append => options.append(true).create(true),
        };
        let directory = Dir::open_ambient_dir(&root, cap_std::ambient_authority())?;
        let inner = path.strip_prefix(&root).expect("a permit's path lies in its root");
        directory.open_with(inner, &options).map_err(|error| match error.kind() {
            // cap-std's own refusal is the only denial that has no code from the OS.
            ErrorKind::PermissionDenied if error.raw_os_error().is_none() => self.outside(),
            ErrorKind::NotFound => self.why_missing(name, mode).into(),
            _ => error.into(),
        })
    }

    fn why_missing(&self, name: &str, mode: Mode) -> Failure {
        if mode != Mode::Read {
            return Failure::Missing(mode);
        }
        if name.ends_with(['\n', '\r']) {
            return Failure::NameEndsLine;
        }
        let has_it = |directory: &&PathBuf| {
            let Ok(path) = path::absolute(directory.join(name)) else { return false };
            self.permit(&path, mode).is_ok() && path.is_file()
        };
        match self.directories().skip(1).find(has_it) {
            Some(directory) => Failure::Elsewhere(directory.clone()),
            None => Failure::Missing(mode),
        }
    }
}

/// Whether `resolved` names the file `other`, which need not exist yet.
fn is_same_file(other: &Path, resolved: &Path) -> bool {
    // Comparing two files opens them, which for a pipe would wait.
    if other.is_file()
        && resolved.is_file()
        && same_file::is_same_file(other, resolved).unwrap_or(false)
    {
        return true;
    }
    path::absolute(other).is_ok_and(|other| resolve(&other) == resolved)
}

/// Follows links and `..` through as much of an absolute path as exists, and on through a link to nothing.
fn resolve(path: &Path) -> PathBuf {
    let mut path = resolve_existing(path);
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path = resolve_existing(&path.join(target));
    }
    path
}

fn resolve_existing(path: &Path) -> PathBuf {
    let resolved = path.ancestors().find_map(|known| {
        let mut resolved = known.canonicalize().ok()?;
        resolved.extend(path.strip_prefix(known).ok()?);
        Some(resolved)
    });
    resolved.unwrap_or_else(|| path.to_owned())
}

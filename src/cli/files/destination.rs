//! A file that may be written, and the writing of it.

use crate::cli::failure::Failure;
use crate::program::printable;
use cap_std::fs::Dir;
use cap_tempfile::TempFile;
use same_file::Handle;
use std::fmt::Display;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

/// Linux follows no more links than this in one path.
const MOST_LINKS: usize = 40;

pub struct Destination {
    pub(super) path: PathBuf,
}

impl Destination {
    /// Finds out, without changing anything, whether the file can be written.
    pub(super) fn probe(&self) -> io::Result<()> {
        match self.path.metadata() {
            Ok(file) if file.is_dir() => Err(io::Error::other("it is a directory")),
            // Opening a pipe would wait for its reader, and closing it would end what that one reads.
            Ok(file) if !file.is_file() || self.standard_stream().is_some() => Ok(()),
            Ok(_) => match File::options().write(true).open(&self.path) {
                Err(error) if error.kind() != ErrorKind::ExecutableFileBusy => Err(error),
                _ => Ok(()),
            },
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            Err(error) if self.path.to_string_lossy().ends_with(path::is_separator) => Err(error),
            Err(_) => TempFile::new(&open_directory_of(&resolve(&self.path))?).map(drop),
        }
    }

    /// Opens the file for what is written as a run goes on.
    pub fn stream(&self) -> Result<File, Failure> {
        self.open_in_place().map_err(|error| cannot_write(&self.path, error))
    }

    /// Writes the whole file. If that fails, no part of it is left.
    pub fn save(&self, contents: &[u8]) -> Result<(), Failure> {
        self.write(contents, |permissions| permissions)
    }

    pub fn save_executable(&self, contents: &[u8]) -> Result<(), Failure> {
        self.write(contents, executable)
    }

    fn write(&self, contents: &[u8], adjust: Adjust) -> Result<(), Failure> {
        let written = match self.replace(contents, adjust) {
            Ok(true) => Ok(()),
            Ok(false) => self.overwrite(contents, adjust),
            Err(error) => Err(error),
        };
        written.map_err(|error| cannot_write(&self.path, error))
    }

    /// Puts a finished draft in the file's place in one step, and says whether that was possible.
    ///
    /// It is not for links, devices, pipes, a file that is mounted by itself and one in a read-only
    /// directory. On Linux the draft has no name while it is written, so not even SIGKILL leaves it.
    fn replace(&self, contents: &[u8], adjust: Adjust) -> io::Result<bool> {
        let earlier = self.path.symlink_metadata().ok();
        if earlier.as_ref().is_some_and(|file| !file.is_file()) || self.standard_stream().is_some()
        {
            return Ok(false);
        }
        let directory = open_directory_of(&self.path)?;
        let Ok(mut draft) = TempFile::new(&directory) else { return Ok(false) };
        let mut file = draft.as_file_mut().try_clone()?.into_std();
        // A report that was made private stays so.
        let permissions = earlier.unwrap_or(file.metadata()?).permissions();
        if file.set_permissions(adjust(permissions)).is_err() {
            return Ok(false);
        }
        file.write_all(contents)?;
        Ok(draft.replace(self.path.file_name().unwrap_or_default()).is_ok())
    }

    fn overwrite(&self, contents: &[u8], adjust: Adjust) -> io::Result<()> {
        let mut file = self.open_in_place()?;
        let before = file.metadata()?;
        if let Err(error) = file.write_all(contents) {
            // A pipe or a device cannot take anything back.
            let _ = file.set_len(before.len());
            return Err(error);
        }
        if before.is_file() {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(adjust(before.permissions()));
        }
        Ok(())
    }

    fn open_in_place(&self) -> io::Result<File> {
        match self.standard_stream() {
            Some(stream) => Ok(stream),
            None => File::create(&self.path),
        }
    }

    /// Standard output or error, if it has been sent to this very file. Opening the file again would
    /// wipe out what has been printed.
    pub(super) fn standard_stream(&self) -> Option<File> {
        let own = identity(&self.path)?;
        let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
        streams.find(|stream| *stream == own)?.as_file().try_clone().ok()
    }
}

/// Makes the permissions of the new file from those that it would otherwise have.
type Adjust = fn(Permissions) -> Permissions;

/// Whoever may read the file may run it.
#[cfg(unix)]
fn executable(permissions: Permissions) -> Permissions {
    use std::os::unix::fs::PermissionsExt;
    Permissions::from_mode(permissions.mode() | (permissions.mode() & 0o444) >> 2)
}

#[cfg(not(unix))]
fn executable(permissions: Permissions) -> Permissions {
    permissions
}

pub(super) fn cannot_write(path: &Path, why: impl Display) -> Failure {
    Failure::usage(printable(&format!("cannot write {}: {why}", path.display())))
}

/// What is equal for all spellings of one regular file, and all hard and symbolic links to it.
pub(super) fn identity(path: &Path) -> Option<Handle> {
    if !path.is_file() {
        return None;
    }
    Handle::from_path(path).ok()
}

/// Where the path leads, whether or not there is a file yet.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = directory_of(&path).join(target);
    }
    match (directory_of(&path).canonicalize(), path.file_name()) {
        (Ok(directory), Some(name)) => directory.join(name),
        _ => path,
    }
}

pub fn directory_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn open_directory_of(file: &Path) -> io::Result<Dir> {
    Dir::open_ambient_dir(directory_of(file), cap_std::ambient_authority())
}

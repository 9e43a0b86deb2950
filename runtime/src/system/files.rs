//! File descriptors, and the confinement of the files behind them.

use super::MemoryFiles;
use crate::{Limit, Stop};
use cap_std::fs::{Dir, File, OpenOptions};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

const FIRST_DESCRIPTOR: u32 = 3;
const MAX_OPEN: usize = 29;
/// MARS counts these among the names that are already open.
const STREAM_NAMES: [&[u8]; 3] = [b"STDIN", b"STDOUT", b"STDERR"];

/// Which files a program can reach.
#[derive(Clone, Debug, Default)]
pub enum FileAccess {
    #[default]
    None,
    /// These directories and all below them. Relative names start from the first.
    Directories(Vec<PathBuf>),
    Memory(MemoryFiles),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Read,
    Write,
    Append,
}

pub enum OpenError {
    /// An ordinary failure, such as a missing file.
    Failed,
    Refused(&'static str),
    OverQuota,
}

impl From<io::Error> for OpenError {
    fn from(_: io::Error) -> Self {
        Self::Failed
    }
}

enum Handle {
    DiskReader(BufReader<File>),
    DiskWriter(File),
    MemoryReader { key: String, position: usize },
    MemoryWriter { key: String },
}

struct OpenFile {
    name: Vec<u8>,
    handle: Handle,
}

pub struct Files {
    access: FileAccess,
    /// The in-memory files as they were before the program first changed one.
    preloaded: Option<MemoryFiles>,
    open: Vec<Option<OpenFile>>,
    written: u64,
    allowance: u64,
}

impl Files {
    pub fn new(access: FileAccess, limit: Option<u64>) -> Self {
        let allowance = limit.unwrap_or(match access {
            FileAccess::Memory(_) => MemoryFiles::DEFAULT_WRITE_LIMIT,
            _ => u64::MAX,
        });
        Self { access, preloaded: None, open: Vec::new(), written: 0, allowance }
    }

    pub fn reset(&mut self) {
        if let Some(preloaded) = self.preloaded.take() {
            self.access = FileAccess::Memory(preloaded);
        }
        self.open.clear();
        self.written = 0;
    }

    pub fn in_memory(&self) -> Option<&MemoryFiles> {
        match &self.access {
            FileAccess::Memory(files) => Some(files),
            _ => None,
        }
    }

    /// Returns the lowest free descriptor. As in MARS, a name can be open only once.
    pub fn open(&mut self, name: &[u8], mode: Mode) -> Result<u32, OpenError> {
        self.open.resize_with(MAX_OPEN, || None);
        if STREAM_NAMES.contains(&name) || self.open.iter().flatten().any(|file| file.name == name)
        {
            return Err(OpenError::Failed);
        }
        let free = self.open.iter().position(Option::is_none);
        let slot = free.ok_or(OpenError::Refused("it has too many files open"))?;
        let handle = self.open_handle(&String::from_utf8_lossy(name), mode)?;
        self.open[slot] = Some(OpenFile { name: name.to_vec(), handle });
        Ok(FIRST_DESCRIPTOR + slot as u32)
    }

    fn open_handle(&mut self, name: &str, mode: Mode) -> Result<Handle, OpenError> {
        match (&mut self.access, mode) {
            (FileAccess::None, _) => Err(OpenError::Refused("this run has no access to files")),
            (FileAccess::Directories(allowed), Mode::Read) => {
                Ok(Handle::DiskReader(BufReader::new(open_within(allowed, name, mode)?)))
            }
            (FileAccess::Directories(allowed), _) => {
                open_within(allowed, name, mode).map(Handle::DiskWriter)
            }
            (FileAccess::Memory(files), Mode::Read) => {
                Ok(Handle::MemoryReader { key: files.open(name, mode)?, position: 0 })
            }
            (FileAccess::Memory(files), _) => {
                self.preloaded.get_or_insert_with(|| files.clone());
                Ok(Handle::MemoryWriter { key: files.open(name, mode)? })
            }
        }
    }

    /// Appends up to `most` bytes to `data`, and says whether the descriptor could be read.
    pub fn read(&mut self, descriptor: u32, most: usize, data: &mut Vec<u8>) -> bool {
        match (handle(&mut self.open, descriptor), &self.access) {
            (Some(Handle::DiskReader(file)), _) => file.take(most as u64).read_to_end(data).is_ok(),
            (Some(Handle::MemoryReader { key, position }), FileAccess::Memory(files)) => {
                let rest = files.contents(key).and_then(|all| all.get(*position..)).unwrap_or(&[]);
                let count = rest.len().min(most);
                data.extend_from_slice(&rest[..count]);
                *position += count;
                true
            }
            _ => false,
        }
    }

    /// Says whether the bytes were written. A write that would pass the limit writes nothing.
    pub fn write(&mut self, descriptor: u32, bytes: &[u8]) -> Result<bool, Stop> {
        let mut charge = || {
            if bytes.len() as u64 > self.allowance - self.written {
                return Err(Stop::Limit(Limit::Files));
            }
            self.written += bytes.len() as u64;
            Ok(())
        };
        match (handle(&mut self.open, descriptor), &mut self.access) {
            (Some(Handle::DiskWriter(file)), _) => charge().map(|()| file.write_all(bytes).is_ok()),
            (Some(Handle::MemoryWriter { key }), FileAccess::Memory(files)) => {
                charge()?;
                files.append(key, bytes);
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Says whether the descriptor was open.
    pub fn close(&mut self, descriptor: u32) -> bool {
        slot(&mut self.open, descriptor).and_then(Option::take).is_some()
    }
}

fn slot(open: &mut [Option<OpenFile>], descriptor: u32) -> Option<&mut Option<OpenFile>> {
    open.get_mut(descriptor.checked_sub(FIRST_DESCRIPTOR)? as usize)
}

fn handle(open: &mut [Option<OpenFile>], descriptor: u32) -> Option<&mut Handle> {
    slot(open, descriptor)?.as_mut().map(|file| &mut file.handle)
}

/// Resolving the path only picks the directory. It is cap-std that keeps the open inside it,
/// whatever links appear meanwhile.
fn open_within(allowed: &[PathBuf], name: &str, mode: Mode) -> Result<File, OpenError> {
    const OUTSIDE: OpenError =
        OpenError::Refused("it is outside the allowed directories (see --allow-dir)");
    let path = resolve(&std::path::absolute(allowed.first().ok_or(OUTSIDE)?.join(name))?);
    let mut roots = allowed.iter().filter_map(|directory| directory.canonicalize().ok());
    let (inner, root) =
        roots.find_map(|root| Some((path.strip_prefix(&root).ok()?, root))).ok_or(OUTSIDE)?;
    let mut options = OpenOptions::new();
    match mode {
        Mode::Read => options.read(true),
        Mode::Write => options.write(true).create(true).truncate(true),
        Mode::Append => options.append(true).create(true),
    };
    let directory = Dir::open_ambient_dir(root, cap_std::ambient_authority())?;
    let file = directory.open_with(inner, &options).map_err(|error| {
        // cap-std's own refusal is the only denial that has no code from the OS.
        let escaped =
            error.kind() == io::ErrorKind::PermissionDenied && error.raw_os_error().is_none();
        if escaped { OUTSIDE } else { OpenError::Failed }
    })?;
    if file.metadata()?.is_dir() { Err(OpenError::Failed) } else { Ok(file) }
}

/// Follows links and `..` through as much of the path as exists.
fn resolve(path: &Path) -> PathBuf {
    let resolved = path.ancestors().find_map(|known| {
        let mut resolved = known.canonicalize().ok()?;
        resolved.extend(path.strip_prefix(known).ok()?);
        Some(resolved)
    });
    resolved.unwrap_or_else(|| path.to_owned())
}

//! File descriptors, and the files on disk or in memory behind them.

use super::opening::{Failure, Mode, OpenError};
use super::{Confinement, MemoryFiles};
use crate::{Limit, Stop};
use cap_std::fs::File;
use std::io::{BufReader, Read, Write};
use std::path::PathBuf;

/// Longer names fail on any disk.
const MAX_NAME: usize = 4096;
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
    /// Directories, with the further rules that the command line sets.
    #[doc(hidden)]
    Confined(Confinement),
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
    disk: Option<Confinement>,
    /// All the files, or in a rehearsal those that have been written.
    memory: Option<MemoryFiles>,
    /// The in-memory files as they were before the program first changed one.
    preloaded: Option<MemoryFiles>,
    open: Vec<Option<OpenFile>>,
    written: u64,
    allowance: u64,
}

impl Files {
    pub fn new(access: FileAccess, limit: Option<u64>) -> Self {
        let (disk, memory) = match access {
            FileAccess::None => (None, None),
            FileAccess::Memory(files) => (None, Some(files)),
            FileAccess::Directories(granted) => {
                (Some(Confinement { granted, ..Confinement::default() }), None)
            }
            FileAccess::Confined(disk) => {
                let written =
                    disk.is_rehearsal.then(|| MemoryFiles::new().max_new_files(usize::MAX));
                (Some(disk), written)
            }
        };
        let usual_limit =
            if memory.is_some() { MemoryFiles::DEFAULT_WRITE_LIMIT } else { u64::MAX };
        let allowance = limit.unwrap_or(usual_limit);
        Self { disk, memory, preloaded: None, open: Vec::new(), written: 0, allowance }
    }

    pub fn reset(&mut self) {
        if let Some(preloaded) = self.preloaded.take() {
            self.memory = Some(preloaded);
        }
        self.open.clear();
        self.written = 0;
    }

    pub fn in_memory(&self) -> Option<&MemoryFiles> {
        self.memory.as_ref()
    }

    pub fn explains_failures(&self) -> bool {
        self.disk.as_ref().is_some_and(|disk| disk.explains_failures)
    }

    /// Returns the lowest free descriptor. As in MARS, a name can be open only once.
    pub fn open(&mut self, name: &[u8], mode: Mode) -> Result<u32, OpenError> {
        self.open.resize_with(MAX_OPEN, || None);
        if name.is_empty() {
            return Err(Failure::EmptyName.into());
        }
        if name.len() > MAX_NAME {
            return Err(Failure::LongName.into());
        }
        if STREAM_NAMES.contains(&name) || self.open.iter().flatten().any(|file| file.name == name)
        {
            return Err(Failure::AlreadyOpen.into());
        }
        let free = self.open.iter().position(Option::is_none);
        let slot = free.ok_or_else(|| OpenError::Refused("it has too many files open".into()))?;
        let handle = self.open_handle(&String::from_utf8_lossy(name), mode)?;
        self.open[slot] = Some(OpenFile { name: name.to_vec(), handle });
        Ok(FIRST_DESCRIPTOR + slot as u32)
    }

    fn open_handle(&mut self, name: &str, mode: Mode) -> Result<Handle, OpenError> {
        if mode != Mode::Read && self.preloaded.is_none() {
            self.preloaded.clone_from(&self.memory);
        }
        match (&self.disk, &mut self.memory) {
            (None, None) => Err(OpenError::Refused("this run has no access to files".into())),
            (Some(disk), None) => open_on_disk(disk, name, mode),
            (None, Some(memory)) => open_in_memory(memory, name, mode),
            (Some(disk), Some(written)) => rehearse_open(disk, written, name, mode),
        }
    }

    /// Appends up to `most` bytes to `data`, and says whether the descriptor could be read.
    pub fn read(&mut self, descriptor: u32, most: usize, data: &mut Vec<u8>) -> bool {
        match (handle(&mut self.open, descriptor), &self.memory) {
            (Some(Handle::DiskReader(file)), _) => file.take(most as u64).read_to_end(data).is_ok(),
            (Some(Handle::MemoryReader { key, position }), Some(files)) => {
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
        match (handle(&mut self.open, descriptor), &mut self.memory) {
            (Some(Handle::DiskWriter(file)), _) => charge().map(|()| file.write_all(bytes).is_ok()),
            (Some(Handle::MemoryWriter { key }), Some(files)) => {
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

fn open_on_disk(disk: &Confinement, name: &str, mode: Mode) -> Result<Handle, OpenError> {
    let file = disk.open(name, mode)?;
    Ok(match mode {
        Mode::Read => Handle::DiskReader(BufReader::new(file)),
        Mode::Write | Mode::Append => Handle::DiskWriter(file),
    })
}

fn open_in_memory(files: &mut MemoryFiles, name: &str, mode: Mode) -> Result<Handle, OpenError> {
    let key = files.open(name, mode)?;
    Ok(match mode {
        Mode::Read => Handle::MemoryReader { key, position: 0 },
        Mode::Write | Mode::Append => Handle::MemoryWriter { key },
    })
}

/// A file comes from the disk until the program first opens it to write.
fn rehearse_open(
    disk: &Confinement,
    written: &mut MemoryFiles,
    name: &str,
    mode: Mode,
) -> Result<Handle, OpenError> {
    let path = disk.permit(name.as_ref(), mode)?.path;
    let key = path.to_string_lossy();
    if written.get(&key).is_none() {
        if mode == Mode::Read {
            return open_on_disk(disk, name, mode);
        }
        if !path.parent().is_some_and(|directory| directory.is_dir()) {
            return Err(Failure::Missing(mode).into());
        }
        if mode == Mode::Append && path.is_file() {
            let mut contents = Vec::new();
            disk.open(name, Mode::Read)?.read_to_end(&mut contents)?;
            written.insert(&key, contents);
        }
    }
    open_in_memory(written, &key, mode)
}

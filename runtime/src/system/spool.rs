//! A growing run of bytes whose older part moves to an unnamed temporary file.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};

/// A spool of up to this many bytes has no file.
pub const IN_MEMORY: usize = if cfg!(test) { 1 << 8 } else { 4 << 20 };
/// Once it has one, it writes whenever this much has gathered, which is then still in the cache.
const BATCH: usize = IN_MEMORY / 32;
/// Bytes that would make the file larger stay in memory, as they do if the file fails.
pub const DISK_LIMIT: u64 = if cfg!(test) { 1 << 20 } else { 4 << 30 };

/// Offsets count from the first byte that was ever appended.
#[derive(Default)]
pub struct Spool {
    start: u64,
    /// Has the bytes from `start` to `recent_start`.
    disk: Option<Disk>,
    recent_start: u64,
    recent: Vec<u8>,
    disk_refused: bool,
}

impl Spool {
    pub fn start(&self) -> u64 {
        self.start
    }

    #[inline]
    pub fn end(&self) -> u64 {
        self.recent_start + self.recent.len() as u64
    }

    #[inline]
    pub fn memory(&self) -> usize {
        self.recent.len()
    }

    #[inline]
    pub fn append(&mut self, bytes: &[u8]) {
        self.recent.extend_from_slice(bytes);
        let most = if self.disk.is_some() { BATCH } else { IN_MEMORY };
        if self.recent.len() > most && !self.disk_refused {
            self.disk_refused = self.move_to_disk().is_err();
        }
    }

    fn move_to_disk(&mut self) -> io::Result<()> {
        let disk = match &mut self.disk {
            Some(disk) => disk,
            none => none.insert(Disk::new(self.recent_start)?),
        };
        disk.write(self.recent_start, &self.recent)?;
        self.recent_start += self.recent.len() as u64;
        self.recent.clear();
        Ok(())
    }

    /// Fills `bytes` from `offset` on. Panics if they are not all there.
    pub fn read(&mut self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let (older, newer) = split_at_offset(bytes, offset, self.recent_start);
        if !older.is_empty() {
            self.disk.as_mut().expect("older bytes are on disk").read(offset, older)?;
        }
        let first = offset.saturating_sub(self.recent_start) as usize;
        newer.copy_from_slice(&self.recent[first..][..newer.len()]);
        Ok(())
    }

    /// An offset at or past the end leaves an empty spool that goes on from there.
    pub fn drop_before(&mut self, offset: u64) {
        if offset >= self.end() {
            *self = Self { recent_start: offset, ..Self::default() };
        } else if offset >= self.recent_start {
            self.recent.drain(..(offset - self.recent_start) as usize);
            (self.disk, self.recent_start, self.disk_refused) = (None, offset, false);
        }
        self.start = offset;
    }

    pub fn truncate(&mut self, end: u64) {
        self.recent_start = self.recent_start.min(end);
        self.recent.truncate((end - self.recent_start) as usize);
    }
}

/// Splits bytes that begin at `first` into those before `offset` and the rest.
pub fn split_at_offset(bytes: &mut [u8], first: u64, offset: u64) -> (&mut [u8], &mut [u8]) {
    bytes.split_at_mut(offset.saturating_sub(first).min(bytes.len() as u64) as usize)
}

struct Disk {
    file: BufReader<File>,
    /// The offset of the file's first byte.
    origin: u64,
    /// Where a read can go on without a seek.
    next_read: Option<u64>,
    capacity: u64,
}

impl Disk {
    fn new(origin: u64) -> io::Result<Self> {
        let file = BufReader::new(tempfile::tempfile()?);
        Ok(Self { file, origin, next_read: None, capacity: DISK_LIMIT.min(largest_file()) })
    }

    fn write(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        if offset - self.origin + bytes.len() as u64 > self.capacity {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.next_read = None;
        self.file.seek(SeekFrom::Start(offset - self.origin))?;
        self.file.get_mut().write_all(bytes)
    }

    fn read(&mut self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        if self.next_read.take() != Some(offset) {
            self.file.seek(SeekFrom::Start(offset - self.origin))?;
        }
        self.file.read_exact(bytes)?;
        self.next_read = Some(offset + bytes.len() as u64);
        Ok(())
    }
}

/// Writing past `ulimit -f` would kill the process.
fn largest_file() -> u64 {
    #[cfg(unix)]
    if let Some(bytes) = rustix::process::getrlimit(rustix::process::Resource::Fsize).current {
        return bytes;
    }
    u64::MAX
}

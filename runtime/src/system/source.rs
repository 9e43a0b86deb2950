//! Where standard input comes from, and how a replay gets the same bytes again.
//!
//! A stream's bytes are kept in a spool. So are a file's first ones; the rest are read again.

use super::interrupt;
use super::spool::{self, Spool};
use crate::Stop;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

pub enum Reader {
    Stream(Box<dyn Read + Send>),
    /// A regular file.
    File(File),
}

/// Offsets count from the first byte that was read.
pub struct Source {
    reader: Reader,
    received: u64,
    kept: Spool,
    keeping: bool,
}

impl Source {
    pub fn new(reader: Reader) -> Self {
        Self { reader, received: 0, kept: Spool::default(), keeping: false }
    }

    pub fn received(&self) -> u64 {
        self.received
    }

    /// Waits for new bytes, and gives their number.
    pub fn receive(&mut self, room: &mut [u8]) -> Result<usize, Stop> {
        let count = loop {
            interrupt::check()?;
            let read = match &mut self.reader {
                Reader::Stream(stream) => stream.read(room),
                Reader::File(file) => file.read(room),
            };
            match read {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => break read.map_err(unreadable)?,
            }
        };
        let is_early = self.kept.end() == self.received
            && self.received - self.kept.start() + count as u64 <= spool::IN_MEMORY as u64;
        if self.keeping && (is_early || matches!(self.reader, Reader::Stream(_))) {
            self.kept.append(&room[..count]);
        }
        self.received += count as u64;
        Ok(count)
    }

    /// Fills `bytes` with what was received from `offset` on, unless a file has changed since.
    pub fn recall(&mut self, offset: u64, bytes: &mut [u8]) -> Result<(), Stop> {
        let (kept, left_in_file) = spool::split_at_offset(bytes, offset, self.kept.end());
        if !kept.is_empty() {
            self.kept.read(offset, kept).map_err(unreadable)?;
        }
        match &mut self.reader {
            Reader::File(file) if !left_in_file.is_empty() => {
                let distance = self.received - offset - kept.len() as u64;
                read_behind(file, distance, left_in_file).map_err(|error| match error.kind() {
                    ErrorKind::UnexpectedEof => changed(),
                    _ => unreadable(error),
                })
            }
            _ => Ok(()),
        }
    }

    /// Stops relying on the file for what it has given so far.
    pub fn secure(&mut self) -> Result<(), Stop> {
        let mut piece = Vec::new();
        while self.keeping && self.kept.end() < self.received && self.memory() <= spool::IN_MEMORY {
            piece.resize((self.received - self.kept.end()).min(1 << 16) as usize, 0);
            self.recall(self.kept.end(), &mut piece)?;
            self.kept.append(&piece);
        }
        Ok(())
    }

    pub fn keep_from(&mut self, offset: u64) {
        self.keeping = true;
        self.kept.drop_before(offset);
    }

    pub fn stop_keeping(&mut self) {
        self.keeping = false;
    }

    /// Frees what was kept, if no replay can want it and the program has been given it all.
    pub fn free_if_spent(&mut self, given: u64) {
        if !self.keeping && given == self.received {
            self.kept.drop_before(given);
        }
    }

    #[inline]
    pub fn memory(&self) -> usize {
        self.kept.memory()
    }
}

/// Reads from `distance` bytes before the file's position, which stays as it is.
fn read_behind(file: &mut File, distance: u64, bytes: &mut [u8]) -> io::Result<()> {
    let position = file.stream_position()?;
    file.seek(SeekFrom::Start(position.saturating_sub(distance)))?;
    let read = file.read_exact(bytes);
    file.seek(SeekFrom::Start(position)).and(read)
}

fn unreadable(error: io::Error) -> Stop {
    io::Error::new(error.kind(), format!("cannot read input: {error}")).into()
}

pub fn changed() -> Stop {
    unreadable(io::Error::other("the file changed while the program was running"))
}

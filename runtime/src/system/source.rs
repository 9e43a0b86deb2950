//! Where standard input comes from, and the copy from which a replay gets the same bytes again.

use super::interrupt;
use super::tape::Tape;
use crate::Stop;
use std::io::{self, ErrorKind, Read};

pub type Reader = Box<dyn Read + Send>;

/// Offsets count from the first byte that was read.
pub struct Source {
    reader: Reader,
    received: u64,
    kept: Tape<u8>,
    keeping: bool,
}

impl Source {
    pub fn new(reader: Reader) -> Self {
        Self { reader, received: 0, kept: Tape::default(), keeping: false }
    }

    pub fn received(&self) -> u64 {
        self.received
    }

    /// Waits for new bytes, and gives their number.
    pub fn receive(&mut self, room: &mut [u8]) -> Result<usize, Stop> {
        let count = loop {
            interrupt::check()?;
            match self.reader.read(room) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => break read.map_err(unreadable)?,
            }
        };
        if self.keeping {
            self.kept.append(&room[..count]);
        }
        self.received += count as u64;
        Ok(count)
    }

    /// Fills `bytes` with what was received from `offset` on.
    pub fn recall(&self, offset: u64, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.kept.items_from(offset)[..bytes.len()]);
    }

    pub fn keep_from(&mut self, offset: u64) {
        self.keeping = true;
        self.kept.forget_before(offset);
    }

    pub fn stop_keeping(&mut self) {
        self.keeping = false;
    }

    /// Frees what was kept, if no replay can want it and the program has been given it all.
    pub fn free_if_spent(&mut self, given: u64) {
        if !self.keeping && given == self.received {
            self.kept.forget_before(given);
        }
    }

    #[inline]
    pub fn memory(&self) -> usize {
        self.kept.memory()
    }
}

fn unreadable(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read input: {error}"))
}

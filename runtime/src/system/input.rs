//! The buffer of standard input, which can keep what was read for a replay.

use super::interrupt;
use crate::Stop;
use std::io::{self, ErrorKind, Read};

/// How much one read asks for.
pub const CHUNK: usize = 64 << 10;

/// How far the program has got, in bytes from the start of the stream.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    next: u64,
    /// The end of what has arrived. A replay sees the input arrive in the same pieces.
    end: u64,
    /// The last line ended with CR, so an LF that comes next belongs to it.
    pub after_cr: bool,
    /// The last read filled its chunk, so more is probably there without waiting.
    pub brimming: bool,
}

pub struct Input {
    reader: Box<dyn Read + Send>,
    /// Holds `filled` bytes of the stream from offset `base`. The rest is room for the next read.
    buffer: Vec<u8>,
    base: u64,
    filled: usize,
    kept_from: Option<u64>,
    pub cursor: Cursor,
}

impl Input {
    pub fn new(reader: Box<dyn Read + Send>) -> Self {
        let cursor = Cursor::default();
        Self { reader, buffer: Vec::new(), base: 0, filled: 0, kept_from: None, cursor }
    }

    pub fn connect(&mut self, reader: Box<dyn Read + Send>) {
        *self = Self { buffer: std::mem::take(&mut self.buffer), ..Self::new(reader) };
    }

    /// What has arrived and is not yet taken.
    #[inline]
    pub fn pending(&self) -> &[u8] {
        &self.buffer
            [(self.cursor.next - self.base) as usize..(self.cursor.end - self.base) as usize]
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> &[u8] {
        let first = (self.cursor.next - self.base) as usize;
        self.cursor.next += count as u64;
        &self.buffer[first..first + count]
    }

    /// Reads once from the stream. The bytes are not pending until they are [`Self::reveal`]ed.
    pub fn receive(&mut self) -> Result<usize, Stop> {
        self.make_room();
        loop {
            interrupt::check()?;
            match self.reader.read(&mut self.buffer[self.filled..][..CHUNK]) {
                Ok(count) => {
                    self.filled += count;
                    return Ok(count);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    let message = format!("cannot read input: {error}");
                    return Err(io::Error::new(error.kind(), message).into());
                }
            }
        }
    }

    fn make_room(&mut self) {
        let spent = (self.kept_from.unwrap_or(self.cursor.next) - self.base) as usize;
        // Moving no more than is dropped keeps the cost linear.
        if spent >= self.filled - spent {
            self.buffer.copy_within(spent..self.filled, 0);
            self.base += spent as u64;
            self.filled -= spent;
            if self.buffer.len() > 4 * (self.filled + CHUNK) {
                self.buffer.truncate(self.filled + CHUNK);
                self.buffer.shrink_to_fit();
            }
        }
        if self.buffer.is_empty() {
            // Fresh zeroed pages cost nothing until they are used.
            self.buffer = vec![0; 2 * CHUNK];
        } else if self.buffer.len() < self.filled + CHUNK {
            self.buffer.resize(self.filled + CHUNK, 0);
        }
    }

    pub fn reveal(&mut self, count: usize) {
        self.cursor.end += count as u64;
        self.cursor.brimming = count == CHUNK;
    }

    /// How many bytes were received in a future that has been rewound.
    pub fn unrevealed(&self) -> usize {
        self.filled - (self.cursor.end - self.base) as usize
    }

    pub fn keep_from(&mut self, cursor: Option<&Cursor>) {
        self.kept_from = cursor.map(|cursor| cursor.next);
    }

    #[inline]
    pub fn kept_bytes(&self) -> usize {
        self.kept_from.map_or(0, |first| self.filled - (first - self.base) as usize)
    }
}

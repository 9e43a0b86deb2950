//! The buffer of standard input.

use super::source::{Reader, Source};
use crate::Stop;

/// How much one read asks for.
const CHUNK: usize = 64 << 10;

/// Where the program is in the stream, apart from the bytes that wait in the buffer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// How many bytes have come into the buffer. A replay sees them come in the same pieces.
    arrived: u64,
    /// The last line ended with CR, so an LF that comes next belongs to it.
    pub after_cr: bool,
    /// The last read filled its chunk, so more is probably there without waiting.
    pub brimming: bool,
    /// How many reads in a row have found the end.
    pub reads_past_end: u32,
}

#[derive(Clone, Debug)]
pub struct Position {
    progress: Progress,
    pending: Vec<u8>,
}

pub struct Input {
    pub source: Source,
    /// Pending from `next` to `end`. The rest is room for the next read.
    buffer: Vec<u8>,
    next: usize,
    end: usize,
    pub progress: Progress,
}

impl Input {
    pub fn new(reader: Reader) -> Self {
        let (source, progress) = (Source::new(reader), Progress::default());
        Self { source, buffer: Vec::new(), next: 0, end: 0, progress }
    }

    pub fn connect(&mut self, reader: Reader) {
        *self = Self { buffer: std::mem::take(&mut self.buffer), ..Self::new(reader) };
    }

    /// What has arrived and is not yet taken.
    #[inline]
    pub fn pending(&self) -> &[u8] {
        &self.buffer[self.next..self.end]
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> &[u8] {
        self.next += count;
        &self.buffer[self.next - count..self.next]
    }

    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.next += count;
    }

    /// Whether the source has bytes from a future that was rewound and forgotten.
    pub fn is_behind(&self) -> bool {
        self.progress.arrived < self.source.received()
    }

    /// Brings in one more piece, and gives its length.
    pub fn receive(&mut self) -> Result<usize, Stop> {
        if self.is_behind() {
            let behind = self.source.received() - self.progress.arrived;
            let count = behind.min(CHUNK as u64) as usize;
            self.receive_again(count);
            return Ok(count);
        }
        self.make_room();
        let count = self.source.receive(&mut self.buffer[self.end..][..CHUNK])?;
        self.accept(count);
        Ok(count)
    }

    /// Brings in a piece that the source gave before a rewind.
    pub fn receive_again(&mut self, count: usize) {
        self.make_room();
        self.source.recall(self.progress.arrived, &mut self.buffer[self.end..][..count]);
        self.accept(count);
    }

    fn make_room(&mut self) {
        if self.next > 0 {
            self.buffer.copy_within(self.next..self.end, 0);
            (self.next, self.end) = (0, self.end - self.next);
        }
        let needed = self.end + CHUNK;
        if self.buffer.is_empty() {
            // Fresh zeroed pages cost nothing until they are used.
            self.buffer = vec![0; 2 * CHUNK];
        } else if !(needed..4 * needed).contains(&self.buffer.len()) {
            self.buffer.resize(needed, 0);
            self.buffer.shrink_to(2 * needed);
        }
    }

    fn accept(&mut self, count: usize) {
        self.end += count;
        self.progress.arrived += count as u64;
        self.progress.brimming = count == CHUNK;
        self.progress.reads_past_end =
            if count == 0 { self.progress.reads_past_end.saturating_add(1) } else { 0 };
        self.source.free_if_spent(self.progress.arrived);
    }

    pub fn position(&self) -> Position {
        Position { progress: self.progress, pending: self.pending().to_vec() }
    }

    pub fn seek(&mut self, position: &Position) {
        self.buffer.clone_from(&position.pending);
        (self.next, self.end, self.progress) = (0, position.pending.len(), position.progress);
    }

    pub fn keep_from(&mut self, position: &Position) {
        self.source.keep_from(position.progress.arrived);
    }

    pub fn stop_keeping(&mut self) {
        self.source.stop_keeping();
        self.source.free_if_spent(self.progress.arrived);
    }
}

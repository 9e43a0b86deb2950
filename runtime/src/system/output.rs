//! The buffer of standard output, which never delivers a byte twice.

use super::Sink;
use super::writer::{LARGE_BLOCK, Writer};
use crate::{Limit, Stop};
use std::{io, ops::Range};

/// How many bytes native code may write beyond the limit of its window.
pub const OUTPUT_SLACK: usize = 512;

/// The most that one long print adds to the buffer before it looks whether that is full.
const PIECE: usize = 64 << 10;
const _: () = assert!(OUTPUT_SLACK <= PIECE);

/// A way to give the writer the part of the buffer that it has not had.
type WriteFresh = fn(&mut Writer, &mut Vec<u8>, Range<usize>) -> io::Result<()>;

pub struct Output {
    buffer: Vec<u8>,
    len: usize,
    /// The buffer spills when `len` reaches this.
    threshold: usize,
    /// How many bytes were printed before the first in the buffer.
    start: u64,
    /// How many bytes the writer has had. During a replay this is ahead of `start`.
    delivered: u64,
    allowance: u64,
    writer: Writer,
    /// Where and why the sink failed, so that a replay fails there too without asking it again.
    failure: Option<(u64, io::Error)>,
}

impl Output {
    pub fn new(sink: Box<dyn Sink>, limit: Option<u64>) -> Self {
        // At this size the allocator takes fresh pages, instead of clearing and so touching old ones.
        Self::with_buffer(vec![0; LARGE_BLOCK + 2 * PIECE], sink, limit)
    }

    fn with_buffer(buffer: Vec<u8>, sink: Box<dyn Sink>, limit: Option<u64>) -> Self {
        let allowance = limit.unwrap_or(u64::MAX);
        let mut output = Self {
            buffer,
            len: 0,
            threshold: 0,
            start: 0,
            delivered: 0,
            allowance,
            writer: Writer::new(sink),
            failure: None,
        };
        output.set_threshold();
        output
    }

    pub fn connect(&mut self, sink: Box<dyn Sink>, limit: Option<u64>) {
        *self = Self::with_buffer(std::mem::take(&mut self.buffer), sink, limit);
    }

    pub fn reset(&mut self) {
        (self.len, self.start, self.delivered, self.failure) = (0, 0, 0, None);
        self.set_threshold();
    }

    fn set_threshold(&mut self) {
        let room = self.writer.block_size() as u64;
        self.threshold = room.min(self.allowance.saturating_sub(self.start)) as usize;
    }

    pub fn printed(&self) -> u64 {
        self.start + self.len as u64
    }

    #[inline(always)]
    pub fn print(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        if self.try_print(bytes) { Ok(()) } else { self.print_and_spill(bytes) }
    }

    /// Prints unless that would make the buffer spill.
    #[inline(always)]
    pub fn try_print(&mut self, bytes: &[u8]) -> bool {
        let end = self.len + bytes.len();
        let fits = end < self.threshold;
        if fits {
            self.buffer[self.len..end].copy_from_slice(bytes);
            self.len = end;
        }
        fits
    }

    #[cold]
    fn print_and_spill(&mut self, mut bytes: &[u8]) -> Result<(), Stop> {
        while !bytes.is_empty() {
            let (now, later) =
                bytes.split_at(bytes.len().min(self.threshold.max(PIECE).saturating_sub(self.len)));
            self.buffer[self.len..][..now.len()].copy_from_slice(now);
            self.len += now.len();
            if self.len >= self.threshold {
                self.spill()?;
            }
            bytes = later;
        }
        Ok(())
    }

    /// Empties the buffer, and stops the program if it has printed more than it may. The bytes may
    /// reach the sink later.
    pub fn spill(&mut self) -> Result<(), Stop> {
        self.empty(Writer::hand_over)
    }

    /// Like [`Self::spill`], but the sink has had everything when it returns.
    pub fn flush(&mut self) -> Result<(), Stop> {
        let emptied = self.empty(|writer, buffer, fresh| writer.write(&buffer[fresh]));
        self.catch_up().and(emptied)
    }

    /// Waits until the sink has had all that was spilled, so that a run whose output has failed has no
    /// later effect.
    pub fn catch_up(&mut self) -> Result<(), Stop> {
        if self.failure.is_none() {
            let result = self.writer.catch_up();
            self.note_result(self.delivered.saturating_sub(1), result)?;
        }
        match &self.failure {
            Some((at, error)) if self.printed() > *at => Err(unwritable(error).into()),
            _ => Ok(()),
        }
    }

    fn empty(&mut self, write: WriteFresh) -> Result<(), Stop> {
        let excess = self.printed() > self.allowance;
        let end = self.printed().min(self.allowance);
        let result = self.deliver(end, write);
        (self.start, self.len) = (end, 0);
        self.set_threshold();
        result?;
        if excess { Err(Stop::Limit(Limit::Output)) } else { Ok(()) }
    }

    fn deliver(&mut self, end: u64, write: WriteFresh) -> io::Result<()> {
        let first = self.delivered.max(self.start);
        if self.failure.is_none() && first < end {
            let fresh = (first - self.start) as usize..(end - self.start) as usize;
            self.delivered = end;
            let result = write(&mut self.writer, &mut self.buffer, fresh);
            self.note_result(first, result)?;
        }
        match &self.failure {
            Some((at, error)) if end > self.start.max(*at) => Err(unwritable(error)),
            _ => Ok(()),
        }
    }

    fn note_result(&mut self, at: u64, result: io::Result<()>) -> io::Result<()> {
        match result {
            Ok(()) => {}
            // The sink is sound, and the debugger may go on with it.
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
            Err(error) => self.failure = Some((at, error)),
        }
        Ok(())
    }

    /// Shows everything, because the program is about to wait.
    pub fn pause(&mut self) -> Result<(), Stop> {
        self.flush()?;
        self.writer.pause()?;
        self.set_threshold();
        Ok(())
    }

    /// Makes `printed` the count of bytes printed. Those before it that wait in the buffer stay.
    pub fn seek(&mut self, printed: u64) {
        if (self.start..=self.printed()).contains(&printed) {
            self.len = (printed - self.start) as usize;
        } else {
            (self.start, self.len) = (printed, 0);
            self.set_threshold();
        }
    }

    pub fn forget_future(&mut self) {
        self.delivered = self.delivered.min(self.printed());
    }

    #[inline]
    pub fn window(&mut self) -> Range<*mut u8> {
        let first = self.buffer.as_mut_ptr();
        first.wrapping_add(self.len)..first.wrapping_add(self.threshold)
    }

    #[inline]
    pub fn set_cursor(&mut self, cursor: *mut u8) {
        let len = cursor.addr().wrapping_sub(self.buffer.as_ptr().addr());
        assert!(len <= self.buffer.len(), "the output cursor has left its buffer");
        self.len = len;
    }
}

fn unwritable(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write output: {error}"))
}

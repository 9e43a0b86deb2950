//! The boundary to the outside world. Every effect but printing goes through the journal here.
//!
//! Files and the clock are never rewound. They stay at the furthest point that the run has reached,
//! and a replay does not touch them until it has caught up.

use super::clock::Timekeeper;
use super::files::Files;
use super::input::{self, Input};
use super::journal::{self, Effect, Journal};
use super::opening::{Mode, OpenError};
use super::output::Output;
use super::{Io, MemoryFiles, Sink};
use crate::{Limit, Stop};

/// A longer line is taken for a stream that has no lines, and is not buffered without end.
const MAX_LINE: usize = 256 << 20;

/// A program may try names in a loop. Only this many different failures are told.
const MOST_NOTICES: usize = 20;
const LONGEST_NAME_SHOWN: usize = 200;

#[derive(Clone, Debug)]
pub struct Position {
    printed: u64,
    input: input::Position,
    journal: journal::Position,
}

struct ErrorStream {
    sink: Box<dyn Sink>,
    written: u64,
    allowance: u64,
    /// What mipsjit itself has said there.
    notices: Vec<String>,
}

impl ErrorStream {
    fn new(sink: Box<dyn Sink>, limit: Option<u64>) -> Self {
        Self { sink, written: 0, allowance: limit.unwrap_or(u64::MAX), notices: Vec::new() }
    }

    /// Writes what the allowance has room for, after all earlier output. Says whether all fitted.
    fn write(&mut self, output: &mut Output, bytes: &[u8]) -> Result<bool, Stop> {
        output.flush()?;
        let fitting = (self.allowance - self.written).min(bytes.len() as u64);
        self.written += fitting;
        self.sink.write(&bytes[..fitting as usize])?;
        Ok(fitting == bytes.len() as u64)
    }

    /// Says something once, after all earlier output.
    fn notify(&mut self, output: &mut Output, notice: String) -> Result<(), Stop> {
        if self.notices.len() < MOST_NOTICES && !self.notices.contains(&notice) {
            self.write(output, format!("mipsjit: {notice}\n").as_bytes())?;
            self.notices.push(notice);
        }
        Ok(())
    }
}

pub struct Host {
    pub output: Output,
    input: Input,
    error: ErrorStream,
    files: Files,
    time: Timekeeper,
    journal: Journal,
}

impl Host {
    pub fn new(io: Io) -> Self {
        Self {
            output: Output::new(io.output, io.output_limit),
            input: Input::new(io.input),
            error: ErrorStream::new(io.error, io.output_limit),
            files: Files::new(io.files, io.file_limit),
            time: Timekeeper::new(io.clock),
            journal: Journal::default(),
        }
    }

    /// Like [`Self::new`], but the buffers are used again.
    pub fn connect(&mut self, io: Io) {
        self.output.connect(io.output, io.output_limit);
        self.input.connect(io.input);
        self.error = ErrorStream::new(io.error, io.output_limit);
        self.files = Files::new(io.files, io.file_limit);
        self.time = Timekeeper::new(io.clock);
        self.journal = Journal::default();
    }

    pub fn reset(&mut self) {
        self.output.reset();
        self.input.stop_keeping();
        self.error.written = 0;
        self.error.notices.clear();
        self.files.reset();
        self.time.reset();
        self.journal = Journal::default();
    }

    pub fn memory_files(&self) -> Option<&MemoryFiles> {
        self.files.in_memory()
    }

    pub fn position(&self) -> Position {
        let (printed, journal) = (self.output.printed(), self.journal.position());
        Position { printed, input: self.input.position(), journal }
    }

    pub fn seek(&mut self, position: &Position) {
        self.journal.seek(position.journal);
        self.output.seek(position.printed);
        self.input.seek(&position.input);
    }

    pub fn keep_from(&mut self, position: &Position) {
        self.journal.keep_from(position.journal);
        self.input.keep_from(&position.input);
    }

    pub fn stop_keeping(&mut self) {
        self.journal.stop_recording();
        self.input.stop_keeping();
    }

    pub fn forget_future(&mut self) {
        self.journal.forget_future();
        self.output.forget_future();
    }

    #[inline]
    pub fn kept_bytes(&self) -> usize {
        self.journal.memory() + self.input.source.memory()
    }

    /// Waits for more input, and says whether any came.
    #[cold]
    fn fill(&mut self) -> Result<bool, Stop> {
        if self.input.pending().len() > MAX_LINE {
            return Err(Stop::Limit(Limit::Memory));
        }
        let mut is_replay = true;
        let count = self.journal.once(Effect::Input, || {
            is_replay = false;
            if !self.input.is_behind() {
                self.output.pause()?;
            }
            Ok(self.input.receive()? as i64)
        })?;
        if is_replay {
            self.input.receive_again(count as usize);
        }
        Ok(count > 0)
    }

    #[inline]
    pub fn reads_past_end(&self) -> u32 {
        self.input.progress.reads_past_end
    }

    /// The input that can be had without waiting, unless it may begin with the rest of a line end.
    #[inline]
    pub fn at_hand(&self) -> Option<&[u8]> {
        (!self.input.progress.after_cr).then(|| self.input.pending())
    }

    /// Takes bytes that are [`Self::at_hand`].
    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.input.skip(count);
    }

    /// Waits until `find` accepts a byte within the first `most`, and gives its place. `None` means
    /// that `most` bytes are pending or the input has ended.
    #[inline]
    fn wait_for(
        &mut self,
        most: usize,
        find: impl Fn(&[u8]) -> Option<usize>,
    ) -> Result<Option<usize>, Stop> {
        self.finish_line_end()?;
        let mut searched = 0;
        loop {
            let pending = self.input.pending();
            let end = pending.len().min(most);
            if let Some(place) = find(&pending[searched..end]) {
                return Ok(Some(searched + place));
            }
            searched = end;
            if end == most || !self.fill()? {
                return Ok(None);
            }
        }
    }

    #[inline]
    fn finish_line_end(&mut self) -> Result<(), Stop> {
        if self.input.progress.after_cr {
            if self.input.pending().is_empty() {
                self.fill()?;
            }
            self.input.skip(usize::from(self.input.pending().first() == Some(&b'\n')));
            self.input.progress.after_cr = false;
        }
        Ok(())
    }

    /// The next line without its LF, CR or CRLF, or `None` at the end of input.
    #[inline]
    pub fn read_line(&mut self) -> Result<Option<&[u8]>, Stop> {
        match self.wait_for(usize::MAX, |bytes| memchr::memchr2(b'\n', b'\r', bytes))? {
            Some(len) => {
                let end = &self.input.pending()[len..];
                let end_len = if end.starts_with(b"\r\n") { 2 } else { 1 };
                self.input.progress.after_cr = end == b"\r";
                Ok(Some(&self.input.take(len + end_len)[..len]))
            }
            None => {
                let len = self.input.pending().len();
                Ok((len > 0).then(|| self.input.take(len)))
            }
        }
    }

    /// Up to `most` bytes, ending after the first LF. Empty at the end of input.
    #[inline]
    pub fn read_through_newline(&mut self, most: usize) -> Result<&[u8], Stop> {
        let newline = self.wait_for(most, |bytes| memchr::memchr(b'\n', bytes))?;
        let len = newline.map_or(self.input.pending().len().min(most), |place| place + 1);
        Ok(self.input.take(len))
    }

    #[inline]
    pub fn read_byte(&mut self) -> Result<Option<u8>, Stop> {
        Ok(self.read_available(1)?.first().copied())
    }

    /// Up to `most` bytes, waiting only for the first. Empty at the end of input.
    #[inline]
    pub fn read_available(&mut self, most: usize) -> Result<&[u8], Stop> {
        self.finish_line_end()?;
        while self.input.pending().len() < most
            && (self.input.pending().is_empty() || self.input.progress.brimming)
            && self.fill()?
        {}
        Ok(self.input.take(self.input.pending().len().min(most)))
    }

    pub fn write_error(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        let write = || self.error.write(&mut self.output, bytes).map(i64::from);
        match self.journal.once(Effect::ErrorText, write)? {
            0 => Err(Stop::Limit(Limit::Output)),
            _ => Ok(()),
        }
    }

    /// The new descriptor, or -1. Flags that give no `mode` are a failure like any other.
    pub fn open(&mut self, name: &[u8], mode: Result<Mode, OpenError>) -> Result<i64, Stop> {
        self.journal.once(Effect::Open, || {
            self.output.catch_up()?;
            let error = match mode.and_then(|mode| self.files.open(name, mode)) {
                Ok(descriptor) => return Ok(descriptor.into()),
                Err(error) => error,
            };
            let name = String::from_utf8_lossy(&name[..name.len().min(LONGEST_NAME_SHOWN)]);
            let notice = match error {
                OpenError::OverQuota => return Err(Stop::Limit(Limit::Files)),
                OpenError::Refused(reason) => {
                    format!("the program may not open {name:?}: {reason}")
                }
                OpenError::Failed(_) if !self.files.explains_failures() => return Ok(-1),
                OpenError::Failed(reason) => {
                    format!("the program could not open {name:?}: {reason}")
                }
            };
            self.error.notify(&mut self.output, notice)?;
            Ok(-1)
        })
    }

    /// Up to `most` bytes of a file, or `None` if it cannot be read.
    pub fn read_file(&mut self, descriptor: u32, most: usize) -> Option<&[u8]> {
        self.journal.read_once(|data| self.files.read(descriptor, most, data))
    }

    /// Says whether the bytes were written.
    pub fn write_file(&mut self, descriptor: u32, bytes: &[u8]) -> Result<bool, Stop> {
        let write = || {
            self.output.catch_up()?;
            self.files.write(descriptor, bytes).map(i64::from)
        };
        Ok(self.journal.once(Effect::Write, write)? != 0)
    }

    pub fn close(&mut self, descriptor: u32) -> Result<(), Stop> {
        self.journal.once(Effect::Close, || Ok(self.files.close(descriptor).into())).map(drop)
    }

    /// Milliseconds since 1970.
    pub fn now(&mut self) -> Result<u64, Stop> {
        self.journal.once(Effect::Time, || Ok(self.time.now() as i64)).map(|now| now as u64)
    }

    pub fn sleep(&mut self, milliseconds: u32) -> Result<(), Stop> {
        let sleep = || {
            self.output.pause()?;
            self.time.sleep(milliseconds).map(|()| 0)
        };
        self.journal.once(Effect::Sleep, sleep).map(drop)
    }

    pub fn seed(&mut self) -> Result<u64, Stop> {
        self.journal.once(Effect::Seed, || Ok(self.time.seed() as i64)).map(|seed| seed as u64)
    }
}

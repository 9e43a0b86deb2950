//! The description of the world that a program runs in.

use super::source::Reader;
use super::{Clock, Discard, FileAccess, Sink, standard_error, standard_output};
use std::io::{self, Read};

/// Streams, files, clock and limits.
///
/// The default has empty input, discards output, allows no files and uses the virtual clock.
pub struct Io {
    pub(super) input: Reader,
    pub(super) output: Box<dyn Sink>,
    pub(super) error: Box<dyn Sink>,
    pub(super) files: FileAccess,
    pub(super) clock: Clock,
    pub(super) output_limit: Option<u64>,
    pub(super) heap_limit: Option<u32>,
    pub(super) file_limit: Option<u64>,
    pub(super) traffic_limit: u64,
}

impl Default for Io {
    fn default() -> Self {
        Self {
            input: Box::new(io::empty()),
            output: Box::new(Discard),
            error: Box::new(Discard),
            files: FileAccess::None,
            clock: Clock::Virtual,
            output_limit: None,
            heap_limit: None,
            file_limit: None,
            traffic_limit: u64::MAX,
        }
    }
}

impl Io {
    /// The process's own streams and the real clock. Files are still not allowed.
    pub fn standard() -> Self {
        Self {
            input: Box::new(io::stdin()),
            output: standard_output(),
            error: standard_error(),
            clock: Clock::Real,
            ..Self::default()
        }
    }

    pub fn input(self, input: impl Read + Send + 'static) -> Self {
        Self { input: Box::new(input), ..self }
    }

    pub fn input_bytes(self, bytes: impl Into<Vec<u8>>) -> Self {
        self.input(io::Cursor::new(bytes.into()))
    }

    pub fn output(self, sink: impl Sink + 'static) -> Self {
        Self { output: Box::new(sink), ..self }
    }

    /// Takes what the program writes to descriptor 2, and the reasons for refused files.
    pub fn error(self, sink: impl Sink + 'static) -> Self {
        Self { error: Box::new(sink), ..self }
    }

    pub fn files(self, files: FileAccess) -> Self {
        Self { files, ..self }
    }

    pub fn clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// The most bytes for standard output. The error stream has an allowance of the same size.
    pub fn output_limit(self, bytes: u64) -> Self {
        Self { output_limit: Some(bytes), ..self }
    }

    /// The most bytes that `sbrk` hands out.
    pub fn heap_limit(self, bytes: u32) -> Self {
        Self { heap_limit: Some(bytes), ..self }
    }

    /// The most bytes that may be written to files, all together.
    pub fn file_limit(self, bytes: u64) -> Self {
        Self { file_limit: Some(bytes), ..self }
    }

    /// The most bytes that `read` may deliver and that `open` and `atoi` may scan, all together.
    ///
    /// Such a syscall is one step however long it takes, so a step limit alone does not bound time.
    /// The work of the others is bounded by the input and by the limits on output and files.
    pub fn traffic_limit(self, bytes: u64) -> Self {
        Self { traffic_limit: bytes, ..self }
    }
}

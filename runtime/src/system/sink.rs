//! Where a program's output goes.

use super::{interrupt, os};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How long a write may still wait for its reader once the run has been asked to stop.
pub(super) const PATIENCE: Duration = Duration::from_secs(1);

/// The most that Linux grants an ordinary user by default.
const LARGE_PIPE: usize = 1 << 20;

pub trait Sink: Send {
    /// Takes all of the bytes, or fails. An error of the kind `Interrupted` ends the run as Ctrl-C does.
    fn write(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Whether each print should arrive at once. Asked again after every write and pause.
    fn is_eager(&self) -> bool {
        false
    }

    /// The program is about to sleep or to wait for input.
    fn pause(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// The program is printing a lot, and spends much of its time in [`Self::write`]. Says whether
    /// another thread may make those calls while it runs on. A failure then stops it a little later.
    fn prepare_for_flood(&mut self) -> bool {
        false
    }
}

/// A sink over any writer, which it flushes after each write.
pub struct WriteSink<W> {
    writer: W,
    eager: bool,
}

impl<W> WriteSink<W> {
    pub fn new(writer: W) -> Self {
        Self { writer, eager: false }
    }

    pub fn eager(self, eager: bool) -> Self {
        Self { eager, ..self }
    }
}

impl<W: Write + Send> Sink for WriteSink<W> {
    fn write(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        // `write_all` would go on for ever on a pipe that nobody reads, whatever signal came.
        let mut deadline = None;
        while !bytes.is_empty() {
            if interrupt::requested() {
                let now = Instant::now();
                if now > *deadline.get_or_insert(now + PATIENCE) {
                    return Err(io::ErrorKind::Interrupted.into());
                }
            }
            match self.writer.write(bytes) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(count) => bytes = &bytes[count..],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.writer.flush()
    }

    fn is_eager(&self) -> bool {
        self.eager
    }
}

/// A sink that throws everything away.
pub struct Discard;

impl Sink for Discard {
    fn write(&mut self, _: &[u8]) -> io::Result<()> {
        Ok(())
    }
}

/// A sink that keeps everything. Its clones share the bytes.
#[derive(Clone, Debug, Default)]
pub struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.lock().clone()
    }

    /// The bytes so far, with anything that is not UTF-8 replaced.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.lock()).into_owned()
    }

    /// Removes and returns the bytes so far.
    pub fn take(&self) -> Vec<u8> {
        std::mem::take(&mut self.lock())
    }

    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sink for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.lock().extend_from_slice(bytes);
        Ok(())
    }
}

impl Sink for Box<dyn Sink> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        (**self).write(bytes)
    }

    fn is_eager(&self) -> bool {
        (**self).is_eager()
    }

    fn pause(&mut self) -> io::Result<()> {
        (**self).pause()
    }

    fn prepare_for_flood(&mut self) -> bool {
        (**self).prepare_for_flood()
    }
}

/// A file, a pipe or a terminal.
struct FileSink(WriteSink<File>);

impl Sink for FileSink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write(bytes)
    }

    fn is_eager(&self) -> bool {
        self.0.eager
    }

    fn prepare_for_flood(&mut self) -> bool {
        os::enlarge_pipe(&self.0.writer, LARGE_PIPE);
        !self.0.eager
    }
}

/// The process's standard output, eager if it is a terminal.
///
/// It writes to a copy of the descriptor, because `Stdout` searches every write for a newline.
pub fn standard_output() -> Box<dyn Sink> {
    let stdout = io::stdout();
    let eager = stdout.is_terminal();
    match file_of(&stdout) {
        Ok(copy) => Box::new(FileSink(WriteSink::new(copy).eager(eager))),
        Err(_) => Box::new(WriteSink::new(stdout).eager(eager)),
    }
}

/// A copy of a stream's descriptor.
#[cfg(unix)]
fn file_of(stream: &impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn file_of(stream: &impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

/// The process's standard error.
pub fn standard_error() -> Box<dyn Sink> {
    Box::new(WriteSink::new(io::stderr()).eager(true))
}

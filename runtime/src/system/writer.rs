//! Takes output to its sink: directly at first, and on another thread once there is a flood of it.

use super::sink::PATIENCE;
use super::{Sink, interrupt};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const BLOCK: usize = 64 << 10;
/// Waking a thread costs more than a call, so it is given larger blocks.
pub const LARGE_BLOCK: usize = 256 << 10;
/// How many blocks the thread may be behind.
const MOST_PENDING: usize = 3;

/// Whether a thread would pay is judged after each run of this many full blocks. It does if writing
/// took a quarter of the time.
const BLOCKS_TIMED: u32 = 32;
const WORTHWHILE_SHARE: u32 = 4;

/// How often a wait for the thread looks at Ctrl-C.
const POLL: Duration = Duration::from_millis(10);

type SharedSink = Arc<Mutex<Box<dyn Sink>>>;

pub struct Writer {
    sink: SharedSink,
    mode: Mode,
}

enum Mode {
    /// Writes directly, and measures what that costs.
    Timing(Timing),
    /// Writes directly for good.
    Direct,
    Background(Background),
}

#[derive(Default)]
struct Timing {
    began: Option<Instant>,
    blocks: u32,
    writing: Duration,
}

struct Background {
    blocks: Sender<(Vec<u8>, Range<usize>)>,
    /// Each buffer comes back once it is written. The thread ends at the first failure.
    written: Receiver<io::Result<Vec<u8>>>,
    pending: usize,
    spare: Vec<Vec<u8>>,
    /// When to give up on the thread, once the run has been asked to stop.
    deadline: Option<Instant>,
}

impl Writer {
    pub fn new(sink: Box<dyn Sink>) -> Self {
        Self { sink: Arc::new(Mutex::new(sink)), mode: Mode::Timing(Timing::default()) }
    }

    /// How many bytes are best gathered before they are written. It is 0 for an eager sink.
    pub fn block_size(&self) -> usize {
        match self.mode {
            Mode::Background(_) => LARGE_BLOCK,
            _ if lock(&self.sink).is_eager() => 0,
            _ => BLOCK,
        }
    }

    /// Returns when these bytes and all before them are written.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.catch_up()?;
        lock(&self.sink).write(bytes)
    }

    /// Has part of a buffer written, perhaps later. It may leave another of the same length in its place.
    pub fn hand_over(&mut self, buffer: &mut Vec<u8>, part: Range<usize>) -> io::Result<()> {
        match &mut self.mode {
            Mode::Background(background) => background.hand_over(buffer, part),
            Mode::Timing(timing) if part.len() >= BLOCK => {
                if timing.write(&self.sink, &buffer[part])? {
                    self.mode =
                        Background::start(&self.sink).map_or(Mode::Direct, Mode::Background);
                }
                Ok(())
            }
            _ => self.write(&buffer[part]),
        }
    }

    /// Waits until all that was handed over is written.
    pub fn catch_up(&mut self) -> io::Result<()> {
        match &mut self.mode {
            Mode::Background(background) => background.wait_until(0),
            _ => Ok(()),
        }
    }

    pub fn pause(&mut self) -> io::Result<()> {
        self.catch_up()?;
        lock(&self.sink).pause()
    }
}

fn lock(sink: &SharedSink) -> MutexGuard<'_, Box<dyn Sink>> {
    sink.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Timing {
    /// Writes a block, and says whether it has become clear that a thread would pay.
    fn write(&mut self, sink: &SharedSink, block: &[u8]) -> io::Result<bool> {
        let now = Instant::now();
        let began = *self.began.get_or_insert(now);
        lock(sink).write(block)?;
        self.writing += now.elapsed();
        self.blocks += 1;
        if self.blocks < BLOCKS_TIMED {
            return Ok(false);
        }
        let writing = std::mem::take(self).writing;
        Ok(writing * WORTHWHILE_SHARE > began.elapsed())
    }
}

impl Background {
    /// `None` if the sink, the number of cores or the system is against it.
    fn start(sink: &SharedSink) -> Option<Self> {
        let has_second_core = thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        if !lock(sink).prepare_for_flood() || !has_second_core {
            return None;
        }
        let (blocks, to_write) = mpsc::channel::<(Vec<u8>, Range<usize>)>();
        let (give_back, written) = mpsc::channel();
        let sink = sink.clone();
        let write_all = move || {
            for (buffer, part) in to_write {
                let result = lock(&sink).write(&buffer[part]);
                let has_failed =
                    result.as_ref().is_err_and(|it| it.kind() != ErrorKind::Interrupted);
                if give_back.send(result.map(|()| buffer)).is_err() || has_failed {
                    return;
                }
            }
        };
        thread::Builder::new().spawn(write_all).ok()?;
        Some(Self { blocks, written, pending: 0, spare: Vec::new(), deadline: None })
    }

    fn hand_over(&mut self, buffer: &mut Vec<u8>, part: Range<usize>) -> io::Result<()> {
        self.wait_until(MOST_PENDING - 1)?;
        let empty = self.spare.pop().unwrap_or_else(|| vec![0; buffer.len()]);
        // If the thread has ended, the next wait learns why.
        let _ = self.blocks.send((std::mem::replace(buffer, empty), part));
        self.pending += 1;
        Ok(())
    }

    /// Waits until at most this many blocks are pending. A failure that is known is not kept waiting.
    fn wait_until(&mut self, most_pending: usize) -> io::Result<()> {
        while self.pending > 0 {
            let must_wait = self.pending > most_pending;
            match self.written.recv_timeout(if must_wait { POLL } else { Duration::ZERO }) {
                Ok(result) => {
                    self.pending -= 1;
                    self.spare.push(result?);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(ErrorKind::WriteZero.into()),
                Err(RecvTimeoutError::Timeout) if !must_wait => break,
                Err(RecvTimeoutError::Timeout) => self.check_patience()?,
            }
        }
        Ok(())
    }

    /// A signal does not reach the thread, which may be stuck on a pipe that nobody reads.
    fn check_patience(&mut self) -> io::Result<()> {
        if !interrupt::requested() {
            self.deadline = None;
            return Ok(());
        }
        let now = Instant::now();
        if now > *self.deadline.get_or_insert(now + PATIENCE) {
            return Err(ErrorKind::Interrupted.into());
        }
        Ok(())
    }
}

//! The status line that tells a terminal why a run has gone quiet: it has started again.

use super::console;
use super::report::why_in_words;
use crate::engine::Machine;
use crate::native::Why;
use mipsjit_runtime::system::Sink;
use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A shorter replay says nothing.
const DELAY: Duration = Duration::from_millis(500);

#[derive(PartialEq)]
enum Line {
    None,
    /// A thread is waiting to show the line for the replay that began then.
    Due(Instant),
    Shown,
}

static LINE: Mutex<Line> = Mutex::new(Line::None);

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shows the line after a while, unless it is withdrawn first.
pub fn announce(machine: &Machine, why: &Why) {
    if !io::stderr().is_terminal() {
        return;
    }
    withdraw();
    let text = format!("... replaying the run from its start: {}", why_in_words(machine, why));
    let began = Instant::now();
    *line() = Line::Due(began);
    // Native code cannot keep the time. Where threads are refused, the run does without the line.
    let _ = std::thread::Builder::new().spawn(move || {
        std::thread::sleep(DELAY);
        let mut line = line();
        if *line == Line::Due(began) {
            console::end_line();
            console::status_line(text);
            *line = Line::Shown;
        }
    });
}

/// Comes before anything else is shown.
pub fn withdraw() {
    if std::mem::replace(&mut *line(), Line::None) == Line::Shown {
        console::status_line("");
    }
}

/// A stream that withdraws the line when the program next prints or waits. A replay does neither until
/// it has caught up.
pub struct Withdrawing(pub Box<dyn Sink>);

impl Sink for Withdrawing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        withdraw();
        self.0.write(bytes)
    }

    fn is_eager(&self) -> bool {
        self.0.is_eager()
    }

    fn pause(&mut self) -> io::Result<()> {
        withdraw();
        self.0.pause()
    }

    fn prepare_for_flood(&mut self) -> bool {
        self.0.prepare_for_flood()
    }
}

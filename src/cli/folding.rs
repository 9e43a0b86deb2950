//! Standard output on a terminal, where a flood that nobody could read is folded away.

use super::console::{self, DIM};
use super::units;
use mipsjit_runtime::system::{Sink, standard_output};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How much is shown between two pauses of the program before the rest is folded.
const LINES_SHOWN: usize = 100_000;
const BYTES_SHOWN: usize = 16 << 20;

/// How much of the end of a fold is shown after all.
const TAIL_LINES: usize = 10;
const TAIL_BYTES: usize = 2048;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Clones share the one terminal, so that its owner can [`Sink::pause`] it when the run ends.
#[derive(Clone)]
pub struct FoldingTerminal(Arc<Mutex<Screen>>);

struct Screen {
    terminal: Box<dyn Sink>,
    /// Tells the user what was left out.
    say: fn(String),
    lines_left: usize,
    bytes_left: usize,
    fold: Option<Fold>,
}

struct Fold {
    lines: u64,
    bytes: u64,
    tail: Vec<u8>,
    began: Instant,
    next_progress: Duration,
}

impl FoldingTerminal {
    pub fn new() -> Self {
        Self::over(standard_output(), console::say)
    }

    fn over(terminal: Box<dyn Sink>, say: fn(String)) -> Self {
        let screen =
            Screen { terminal, say, lines_left: LINES_SHOWN, bytes_left: BYTES_SHOWN, fold: None };
        Self(Arc::new(Mutex::new(screen)))
    }

    fn screen(&self) -> MutexGuard<'_, Screen> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sink for FoldingTerminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut screen = self.screen();
        let (shown, folded) = bytes.split_at(screen.admit(bytes));
        screen.show(shown)?;
        if !folded.is_empty() {
            screen.fold.get_or_insert_with(Fold::new).add(folded);
        }
        Ok(())
    }

    fn is_eager(&self) -> bool {
        self.screen().fold.is_none()
    }

    /// Ends the fold, if there is one, so that the last lines and any prompt show.
    fn pause(&mut self) -> io::Result<()> {
        let mut screen = self.screen();
        (screen.lines_left, screen.bytes_left) = (LINES_SHOWN, BYTES_SHOWN);
        let say = screen.say;
        screen.fold.take().map_or(Ok(()), |fold| screen.show(fold.close(say)))
    }
}

impl Screen {
    /// How many of these bytes may still be shown.
    fn admit(&mut self, bytes: &[u8]) -> usize {
        let mut end = if self.lines_left == 0 { 0 } else { bytes.len().min(self.bytes_left) };
        for newline in memchr::memchr_iter(b'\n', &bytes[..end]).take(self.lines_left) {
            self.lines_left -= 1;
            if self.lines_left == 0 {
                end = newline + 1;
            }
        }
        self.bytes_left -= end;
        end
    }

    fn show(&mut self, bytes: &[u8]) -> io::Result<()> {
        let Some(&last) = bytes.last() else { return Ok(()) };
        console::set_mid_line(last != b'\n');
        self.terminal.write(bytes)
    }
}

impl Fold {
    fn new() -> Self {
        let (began, next_progress) = (Instant::now(), PROGRESS_INTERVAL);
        Self { lines: 0, bytes: 0, tail: Vec::new(), began, next_progress }
    }

    fn add(&mut self, bytes: &[u8]) {
        self.lines += count_lines(bytes);
        self.bytes += bytes.len() as u64;
        self.tail.extend_from_slice(&bytes[bytes.len().saturating_sub(TAIL_BYTES)..]);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
        let elapsed = self.began.elapsed();
        if elapsed >= self.next_progress {
            console::end_line();
            self.next_progress = elapsed + PROGRESS_INTERVAL;
            console::status_line(format_args!(
                "... still printing: {} ({}) folded in {} s; Ctrl-C stops",
                units::counted(self.lines, "line"),
                units::bytes(self.bytes),
                elapsed.as_secs(),
            ));
        }
    }

    /// Says how much is left out, and gives the end that is not.
    fn close(&self, say: fn(String)) -> &[u8] {
        let unended = self.tail.strip_suffix(b"\n").unwrap_or(&self.tail);
        let start = memchr::memrchr_iter(b'\n', unended).nth(TAIL_LINES - 1);
        let tail = &self.tail[start.map_or(0, |newline| newline + 1)..];
        if self.next_progress > PROGRESS_INTERVAL {
            console::status_line("");
        }
        if self.bytes > tail.len() as u64 {
            say(format!(
                "{DIM}... {} ({}) left out. To get everything, add `> out.txt` or `| less`.{DIM:#}",
                units::counted(self.lines - count_lines(tail), "line"),
                units::bytes(self.bytes - tail.len() as u64),
            ));
        }
        tail
    }
}

fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use mipsjit_runtime::system::Capture;

    fn lines(numbers: std::ops::Range<usize>) -> String {
        numbers.map(|number| format!("{number}\n")).collect()
    }

    /// What the terminal shows of bursts of output, each followed by a pause.
    fn shown(bursts: &[&str]) -> String {
        let seen = Capture::new();
        let mut terminal = FoldingTerminal::over(Box::new(seen.clone()), drop);
        for burst in bursts {
            burst.as_bytes().chunks(999).for_each(|chunk| terminal.write(chunk).unwrap());
            assert_eq!(terminal.is_eager(), seen.text().ends_with(burst));
            terminal.pause().unwrap();
        }
        seen.text()
    }

    #[test]
    fn a_flood_keeps_its_start_its_last_lines_and_its_prompt() {
        let expected = lines(0..100_000) + &lines(149_991..150_000) + "more? ";
        assert!(shown(&[&(lines(0..150_000) + "more? ")]) == expected);
    }

    #[test]
    fn nothing_is_lost_between_pauses_or_just_over_the_threshold() {
        let (most, over) = (lines(0..100_000), lines(0..100_010));
        assert!(shown(&[&most, &over]) == most.clone() + &over);
    }

    #[test]
    fn one_endless_line_is_folded_too() {
        assert_eq!(shown(&[&"x".repeat(BYTES_SHOWN + 9999)]).len(), BYTES_SHOWN + TAIL_BYTES);
    }
}

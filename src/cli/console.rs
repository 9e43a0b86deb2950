//! What mipsjit itself says: messages on standard error, results on standard output.

use super::failure::Failure;
use crate::engine::Machine;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
const NOTE: Style = AnsiColor::BrightCyan.on_default().bold();

/// The terminal's cursor is not at the start of a line.
static MID_LINE: AtomicBool = AtomicBool::new(false);

pub fn set_mid_line(mid_line: bool) {
    MID_LINE.store(mid_line, Relaxed);
}

/// Moves to a fresh line if the program left the terminal in the middle of one.
pub fn end_line() {
    if MID_LINE.swap(false, Relaxed) && io::stderr().is_terminal() {
        let _ = io::stderr().write_all(b"\n");
    }
}

/// Whether standard error shows colour.
pub fn has_color() -> bool {
    AutoStream::choice(&io::stderr()) != ColorChoice::Never
}

/// Writes lines to standard error, starting on a fresh one. Styles are dropped where they would
/// not show, and if the stream is closed there is nobody left to tell.
pub fn say(text: impl Display) {
    end_line();
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn error(message: impl Display) {
    say(format_args!("{ERROR}error{ERROR:#}: {message}"));
}

pub fn note(message: impl Display) {
    say(format_args!("{NOTE}note{NOTE:#}: {message}"));
}

/// Replaces the terminal's last line with one that the next call replaces in turn.
pub fn status_line(text: impl Display) {
    if io::stderr().is_terminal() {
        // Wrapping is off meanwhile, or a narrow terminal would scroll.
        let line = format!("\r\x1b[?7l{text}\x1b[K\x1b[?7h");
        let _ = AutoStream::always(io::stderr()).write_all(line.as_bytes());
    }
}

/// Writes a command's result to standard output, buffered.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = write(&mut out).and_then(|()| out.flush());
    Ok(written
        .map_err(|error| io::Error::new(error.kind(), format!("cannot write output: {error}")))?)
}

/// Tells the user of a failure, and gives the process's status.
pub fn exit_code(result: Result<u8, Failure>) -> ExitCode {
    let failure = match result {
        Ok(status) => return status.into(),
        Err(failure) => failure,
    };
    if let Some(message) = failure.message {
        error(message);
    }
    failure.status.into()
}

/// Tells of a fault of mipsjit's own that a run has got round.
pub fn note_bug(machine: &Machine) {
    if let Some(bug) = machine.bug() {
        note(format_args!("{bug}\n  The result is right. Please report this, with the program."));
    }
}

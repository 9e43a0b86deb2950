//! The debugger's connection to the user: where commands come from, and where the program reads.

use super::console::{self, DIM};
use super::failure::{Failure, status_of};
use super::folding::FoldingTerminal;
use super::launch::Launch;
use crate::debugger::Session;
use crate::engine::{Image, catch_stop_signals, release_stop_signals};
use crate::program::printable;
use mipsjit_runtime::system::interrupt::{self, CTRL_C};
use mipsjit_runtime::system::{Confinement, Discard, FileAccess, Io, Sink};
use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

const PROMPT: &str = "(mipsjit) ";
const OTHER_TOOLS: [&str; 8] =
    ["check", "trace", "trace_calls", "trace_file", "profile", "flame_graph", "stats", "report"];

#[derive(clap::Args)]
#[group(id = "debugger")]
pub struct Options {
    /// Start in the debugger
    #[arg(short, long, conflicts_with_all = OTHER_TOOLS)]
    debug: bool,
    /// Start in the debugger and do the commands in this file; `-` is standard input
    #[arg(short = 'x', long, value_name = "FILE", conflicts_with_all = OTHER_TOOLS)]
    commands: Option<PathBuf>,
    /// In the debugger, give the program this file as its input
    #[arg(long, value_name = "FILE", conflicts_with_all = OTHER_TOOLS)]
    input: Option<PathBuf>,
}

/// A session, and the screen that it shares with the program.
struct Conversation {
    session: Session,
    terminal: Option<FoldingTerminal>,
}

impl Options {
    pub fn is_wanted(&self) -> bool {
        self.debug || self.commands.is_some() || self.input.is_some()
    }

    pub fn script(&self) -> Option<&PathBuf> {
        self.commands.as_ref().filter(|&path| path != "-")
    }

    pub fn execute(
        &self,
        launch: &Launch,
        image: &Image,
        homes: &[PathBuf],
    ) -> Result<u8, Failure> {
        if !self.debug && self.commands.is_none() {
            return Err(Failure::usage("--input is for the debugger; add -d, or write `< FILE`"));
        }
        let has_terminal = io::stderr().is_terminal();
        let script: Option<Box<dyn Read>> = match self.commands.as_deref() {
            Some(path) if path == "-" => Some(Box::new(StdinByLine)),
            Some(path) => Some(Box::new(open(path)?)),
            None if has_terminal && (self.input.is_none() || io::stdin().is_terminal()) => None,
            None => Some(Box::new(StdinByLine)),
        };
        let terminal = (!launch.quiet && io::stdout().is_terminal()).then(FoldingTerminal::new);
        let io = self.io(launch, launch.confinement(image.program(), homes), terminal.clone())?;
        let machine = launch.invocation.machine(image, io)?;
        let session = Session::new(machine, launch.invocation.max_steps, console::has_color());
        let mut conversation = Conversation { session, terminal };
        console::say(conversation.session.position());
        let goes_on = script.is_none() || has_terminal && self.script().is_some();
        script.map_or(Ok(()), |script| conversation.follow(script))?;
        if goes_on && !conversation.session.has_quit() {
            conversation.converse()?;
        }
        Ok(conversation.session.outcome().map_or(0, status_of))
    }

    fn io(
        &self,
        launch: &Launch,
        files: Confinement,
        terminal: Option<FoldingTerminal>,
    ) -> Result<Io, Failure> {
        let io = Io::standard().files(FileAccess::Confined(files));
        let io = match &self.input {
            Some(path) => io.input(open(path)?),
            None => io.input(StdinByLine),
        };
        Ok(match terminal {
            Some(terminal) => io.output(terminal),
            None if launch.quiet => io.output(Discard),
            None => io,
        })
    }
}

fn open(path: &Path) -> Result<File, Failure> {
    File::open(path).map_err(|error| {
        Failure::usage(printable(&format!("cannot read {}: {error}", path.display())))
    })
}

impl Conversation {
    /// Does one command. Ctrl-C stops only that; any other signal to stop ends the session.
    fn execute(&mut self, line: &str) -> Result<(), Failure> {
        catch_stop_signals();
        self.session.execute(line, &mut |reply| {
            if interrupt::signal() == Some(CTRL_C) {
                // The terminal has echoed `^C`.
                console::set_mid_line(true);
            }
            // If the terminal has failed, the next write to it says so.
            let _ = self.terminal.as_mut().map(Sink::pause);
            reply.map_or_else(console::error, console::say);
        });
        match release_stop_signals() {
            None | Some(CTRL_C) => Ok(()),
            Some(signal) => Err(Failure::silent(interrupt::exit_status(signal))),
        }
    }

    /// Does a script's commands, showing each as if it were typed.
    fn follow(&mut self, script: impl Read) -> Result<(), Failure> {
        for line in BufReader::new(script).split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                console::say(format_args!("{DIM}{PROMPT}{}{DIM:#}", printable(line)));
                self.execute(line)?;
            }
            if self.session.has_quit() {
                break;
            }
        }
        Ok(())
    }

    fn converse(&mut self) -> Result<(), Failure> {
        let config =
            Config::builder().behavior(Behavior::PreferTerm).auto_add_history(true).build();
        let mut editor = DefaultEditor::with_config(config).map_err(io::Error::other)?;
        console::say(format_args!(
            "{DIM}Try `break LABEL`, `run`, `next`, `back` or `help`.{DIM:#}"
        ));
        if !io::stdin().is_terminal() {
            console::say(format_args!(
                "{DIM}Standard input goes to the program; `-x -` would take commands from it.{DIM:#}"
            ));
        }
        while !self.session.has_quit() {
            console::end_line();
            match editor.readline(PROMPT) {
                Ok(line) if line.trim().is_empty() => {
                    let last = self.session.repeatable().unwrap_or_default().to_owned();
                    self.execute(&last)?;
                }
                Ok(line) => self.execute(&line)?,
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => break,
                Err(error) => return Err(io::Error::other(error).into()),
            }
        }
        Ok(())
    }
}

/// Standard input, never read past a line's end, so that commands and the program can share it.
struct StdinByLine;

impl Read for StdinByLine {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut stdin = io::stdin().lock();
        let available = stdin.fill_buf()?;
        let line = memchr::memchr(b'\n', available).map_or(available, |end| &available[..=end]);
        let count = { line }.read(buffer)?;
        stdin.consume(count);
        Ok(count)
    }
}

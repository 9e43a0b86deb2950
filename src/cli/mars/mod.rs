//! `mipsjit mars`: the command line of MARS 4.5, over the same assembler and engines.

mod display;
mod dump;
mod format;
mod messages;
mod words;

use super::console;
use super::failure::{Failure, status_of};
use super::files::{Destination, Guard, directory_of};
use super::launch::{self, Streams};
use super::replay;
use super::values::EngineName;
use crate::assembler::{self, Source};
use crate::engine::{Engine, Image, Machine, Observed, ObservedStack, Outcome};
use clap::ValueEnum;
use mipsjit_runtime::Limit;
use mipsjit_runtime::system::Io;
use std::ffi::OsString;
use std::path::PathBuf;
use words::Request;

/// Scripts skip or match these two lines, so they are MARS's own.
const BANNER: &str = "MARS 4.5  Copyright 2003-2014 Pete Sanderson and Kenneth Vollmar\n\n";

pub fn execute(words: &[OsString]) -> Result<u8, Failure> {
    if words.is_empty()
        || matches!(words, [only] if ["h", "-h", "--help"].iter().any(|help| only == help))
    {
        return console::print(|out| out.write_all(include_bytes!("help.txt"))).map(|()| 0);
    }
    let request = Request::parse(words);
    request.say(if request.banner { BANNER } else { "" })?;
    request.say(&request.complaints)?;
    if !request.valid || request.files.is_empty() {
        return Ok(0);
    }
    let image = request.assemble()?;
    let dump_files = request.dump_files(image.as_ref())?;
    let (mut machine, status) = match image {
        None => (None, request.assembly_error_status),
        Some(image) if request.assemble_only => (Some(Machine::new(&image, Io::default())?), 0),
        Some(image) => request.run(&image).map(|(machine, status)| (Some(machine), status))?,
    };
    for (dump, file) in request.dumps.iter().zip(&dump_files) {
        dump.save(machine.as_mut(), file).or_else(|complaint| request.say(&(complaint + "\n")))?;
    }
    Ok(status)
}

impl Request {
    fn assemble(&self) -> Result<Option<Image>, Failure> {
        let sources: Result<Vec<_>, _> = self.paths().iter().map(Source::from_path).collect();
        let (image, text) =
            match sources.map(|sources| assembler::assemble(&sources, &self.options)) {
                Ok(Ok(assembly)) if self.warnings_are_fatal && !assembly.warnings.is_empty() => {
                    (None, messages::diagnostics(&assembly.warnings))
                }
                Ok(Ok(assembly)) => {
                    let load = if self.count { Image::counting_fetches } else { Image::new };
                    (Some(load(assembly.program)), messages::diagnostics(&assembly.warnings))
                }
                Ok(Err(diagnostics)) => (None, messages::diagnostics(&diagnostics)),
                Err(unreadable) => (None, format!("Error in : {unreadable}\n\n")),
            };
        self.say(&text)?;
        self.say(if image.is_some() { "" } else { messages::TERMINATED })?;
        Ok(image)
    }

    /// A file that merely cannot be written gets MARS's own complaint, after the run.
    fn dump_files(&self, image: Option<&Image>) -> Result<Vec<Destination>, Failure> {
        let mut guard = Guard::default();
        guard
            .protect_arguments(self.program_arguments.iter().flat_map(|word| str::from_utf8(word)));
        guard.protect_sources(&self.files);
        if let Some(image) = image {
            guard.protect_program(image.program());
        }
        self.dumps.iter().map(|dump| guard.harmless(&dump.file)).collect()
    }

    /// With `p`, the first file's neighbours follow it, in the order that the OS lists them.
    fn paths(&self) -> Vec<PathBuf> {
        let mut paths = self.files.clone();
        if self.whole_directory {
            let is_source = |path: &PathBuf| {
                let has_extension =
                    |known| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known));
                assembler::is_assembly_file(path) && (has_extension("asm") || has_extension("s"))
            };
            let entries = directory_of(&paths[0]).read_dir().into_iter().flatten().flatten();
            paths.splice(1..1, entries.map(|entry| entry.path()).filter(is_source));
            let mut seen = std::collections::HashSet::new();
            paths.retain(|path| seen.insert(path.canonicalize().ok()));
        }
        paths
    }

    fn run(&self, image: &Image) -> Result<(Machine, u8), Failure> {
        let homes: Vec<_> = self.files.iter().map(|file| directory_of(file).into()).collect();
        let mut files = launch::confinement(image.program(), &homes, &self.allowed_directories);
        launch::protect(&mut files, self.dumps.iter().map(|dump| &dump.file));
        // With `me`, standard error is where scripts look for MARS's own messages.
        files.explains_failures = !self.messages_to_stderr;
        let (streams, io) = Streams::open(false, files);
        let mut machine = Machine::new(image, io)?;
        machine.prepare_main("", &self.program_arguments)?;
        machine.set_engine(self.engine()?);
        machine.set_observed(self.observed());
        machine.set_step_limit(self.max_steps);
        machine.set_replay_listener(replay::announce);
        let outcome = streams.attend(|| machine.run())?;
        console::note_bug(&machine);
        let (mut text, status) = self.ending(&machine, outcome)?;
        if self.count {
            text += &format!("\n{}\n", machine.fetch_count(outcome));
        }
        self.say(&(text + "\n"))?;
        display::show(&machine, self)?;
        Ok((machine, status))
    }

    fn ending(&self, machine: &Machine, outcome: Outcome) -> Result<(String, u8), Failure> {
        Ok(match outcome {
            Outcome::Fault(fault) => (messages::fault(machine, fault), self.fault_status),
            Outcome::Limit(Limit::Steps) => {
                let limit = machine.steps();
                (format!("\nProgram terminated when maximum step limit {limit} reached.\n"), 0)
            }
            Outcome::Limit(_) | Outcome::Interrupted => {
                launch::explain(machine, outcome);
                return Err(Failure::silent(status_of(outcome)));
            }
            Outcome::FellOffEnd if !self.messages_to_stderr => {
                launch::warn_of_overrun(machine);
                (String::new(), 0)
            }
            _ => (String::new(), status_of(outcome)),
        })
    }

    fn engine(&self) -> Result<Engine, Failure> {
        // A dump ends at the first page never stored to, which only the interpreter keeps track of.
        if self.dumps.iter().any(|dump| dump.segment != ".text") {
            return Ok(Engine::Interpreter);
        }
        let Ok(name) = std::env::var("MIPSJIT_ENGINE") else { return Ok(Engine::Auto) };
        let unknown =
            |_| Failure::usage(format!("MIPSJIT_ENGINE is {name:?}, not auto, native or interp"));
        EngineName::from_str(&name, true).map(Into::into).map_err(unknown)
    }

    fn observed(&self) -> Observed {
        let stack = self.options.layout.stack;
        let shows_stack = self
            .ranges
            .iter()
            .any(|&(first, last)| first <= stack.last && last >= stack.first || first > last);
        Observed {
            registers: self
                .registers
                .iter()
                .flat_map(|&(_, reg)| display::registers_shown(reg))
                .collect(),
            steps: self.count,
            output: true,
            stack: if shows_stack { ObservedStack::All } else { ObservedStack::None },
        }
    }
}

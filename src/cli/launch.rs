//! Running a loaded program and telling how it ended.
//!
//! Built executables use this too, so it must not reach the assembler or the translator.

use super::console::{self, BOLD};
use super::failure::{Failure, status_of};
use super::files::{Destination, Guard};
use super::folding::FoldingTerminal;
use super::replay::{self, Withdrawing};
use super::report::{Report, Times};
use super::values::{self, TypedArgument};
use crate::engine::{self, Error, Image, Machine, Observed, Outcome};
use crate::explain::{self, Explanation, Functions};
use crate::program::{Program, StartRule, printable};
use mipsjit_runtime::system::interrupt::{self, CTRL_C};
use mipsjit_runtime::system::{
    Clock, Confinement, Discard, FileAccess, Io, Sink, standard_error, standard_output,
};
use mipsjit_runtime::{Reg, RegSet};
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Instant;

/// A file without `main` is told of at most this many of its functions.
const FUNCTIONS_LISTED: usize = 30;
const A_SOURCE: &str = "one of the program's sources";

/// What to run.
#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct Invocation {
    /// Call this label, global or not, and show what it returns
    #[arg(long, value_name = "LABEL")]
    pub entry: Option<String>,
    /// An argument for --entry: 7, -1, 0x10, "'a'", a label, str:TEXT, bytes:1,2 or words:1,2
    #[arg(long = "arg", value_name = "VALUE", requires = "entry")]
    #[arg(allow_hyphen_values = true, value_parser = values::argument)]
    pub arguments: Vec<TypedArgument>,
    /// Stop after exactly this many machine instructions
    #[arg(long, value_name = "N", value_parser = values::count)]
    pub max_steps: Option<u64>,
    /// Let the program open files here, besides the working directory and its own
    #[arg(long, value_name = "DIR", value_parser = values::directory)]
    pub allow_dir: Vec<PathBuf>,
    /// Arguments for the program
    #[arg(last = true, value_name = "PROGRAM-ARGS", conflicts_with = "entry", help_heading = None)]
    pub program_arguments: Vec<OsString>,
    /// This is a built executable, which has few of mipsjit's options.
    #[arg(skip)]
    pub is_built: bool,
}

/// What to run, and what to tell of it.
#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct Launch {
    #[command(flatten)]
    pub invocation: Invocation,
    /// Discard the program's output
    #[arg(short, long)]
    pub quiet: bool,
    /// Show the instruction count and times on standard error
    #[arg(long)]
    pub stats: bool,
    /// Write the outcome, the count, $v0 and $v1 to a file as JSON
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    /// What the debugging tools read and write.
    #[arg(skip)]
    pub tool_files: Vec<PathBuf>,
}

impl Invocation {
    /// `homes` are the directories that the program came from.
    pub fn confinement(&self, program: &Program, homes: &[PathBuf]) -> Confinement {
        let mut confinement = confinement(program, homes, &self.allow_dir);
        if self.is_built {
            // The sources are named as they were from where the executable was built.
            let sources =
                program.source.files.iter().filter_map(|it| Path::new(&it.name).file_name());
            let beside = sources.flat_map(|name| homes.iter().map(move |home| home.join(name)));
            confinement.protected.extend(beside.map(|path| (path, A_SOURCE)));
        }
        if self.is_built && self.entry.is_none() {
            confinement.how_to_grant = "MIPSJIT_OPTIONS, which takes `--allow-dir DIR`";
        }
        confinement
    }

    /// A machine that is about to run the first instruction.
    pub fn machine(&self, image: &Image, io: Io) -> Result<Machine, Failure> {
        let (mut machine, program) = (Machine::new(image, io)?, image.program());
        machine.set_step_limit(self.max_steps);
        match (&self.entry, &program.start_rule) {
            (Some(label), _) => {
                let values: Vec<_> =
                    self.arguments.iter().map(|typed| typed.value.clone()).collect();
                machine
                    .prepare_call(label, &values)
                    .map_err(|error| with_hint(error, label, self.is_built))?;
            }
            (None, StartRule::NoMain { functions }) => return Err(no_main(program, functions)),
            (None, _) => {
                let words = self.program_arguments.iter().map(|word| word.as_encoded_bytes());
                machine.prepare_main(name_of(program), &words.collect::<Vec<_>>())?;
            }
        }
        Ok(machine)
    }

    /// A forgotten `--arg` would otherwise just give a wrong result.
    fn note_missing_arguments(&self, machine: &Machine) {
        let Some(call) = self.call_text() else { return };
        if self.arguments.len() >= 4 {
            return;
        }
        let used = Functions::new(machine.program()).arity(machine.pc());
        if usize::from(used) > self.arguments.len() {
            let last = Reg(Reg::A0.0 + used - 1);
            console::note(format_args!(
                "{call} may read {last}, which is 0 because no argument was given for it"
            ));
        }
    }

    /// `tak(6, 4, 2)`, if a function is called.
    pub fn call_text(&self) -> Option<String> {
        let arguments: Vec<_> = self.arguments.iter().map(|typed| typed.text.as_str()).collect();
        Some(printable(&format!("{}({})", self.entry.as_ref()?, arguments.join(", "))))
    }
}

/// The files that a program may reach: the working directory, its `homes` and the `granted` directories.
pub fn confinement(program: &Program, homes: &[PathBuf], granted: &[PathBuf]) -> Confinement {
    let sources = program.source.files.iter().map(|file| (PathBuf::from(&file.name), A_SOURCE));
    Confinement {
        implied: [&[".".into()], homes].concat(),
        granted: granted.into(),
        protected: sources.collect(),
        how_to_grant: "--allow-dir",
        explains_failures: true,
        is_rehearsal: false,
    }
}

/// Keeps the program from changing files that the command itself reads or writes.
pub fn protect<'a>(confinement: &mut Confinement, files: impl Iterator<Item = &'a PathBuf>) {
    confinement.protected.extend(files.map(|file| (file.clone(), "in use by this command")));
}

fn name_of(program: &Program) -> &str {
    program.source.files.first().map_or("", |file| &file.name)
}

/// A shell strips the quotes from `--arg 'a'`, which leaves what looks like a label.
fn with_hint(error: Error, entry: &str, is_built: bool) -> Failure {
    let option = if is_built { "" } else { "--arg " };
    match &error {
        Error::NoSuchLabel { name, .. } if name == entry && entry.contains(['(', ' ']) => {
            Failure::usage(format!(
                "{error}; write the label alone, and `--arg VALUE` for each argument"
            ))
        }
        Error::NoSuchLabel { name, nearest: None } if name != entry => Failure::usage(format!(
            "{error}; to pass text write `{option}str:{name}`, and for a character `{option}\"'a'\"`"
        )),
        _ => error.into(),
    }
}

fn no_main(program: &Program, functions: &[String]) -> Failure {
    let name = printable(name_of(program));
    let Some(first) = functions.first() else {
        return Failure::usage(format!("{name} has no `main` and nothing else to run"));
    };
    let mut list = functions[..functions.len().min(FUNCTIONS_LISTED)].join(", ");
    if functions.len() > FUNCTIONS_LISTED {
        list += &format!(" and {} more", functions.len() - FUNCTIONS_LISTED);
    }
    Failure::usage(format!(
        "{name} has functions but no `main`\n  It defines {list}.\n  \
         Call one with `--entry {first}` and an `--arg VALUE` for each argument, \
         or add a file that has a `main`."
    ))
}

/// The process's own streams, lent to a program.
pub struct Streams {
    terminal: Option<FoldingTerminal>,
}

impl Streams {
    pub fn open(quiet: bool, files: Confinement) -> (Self, Io) {
        let terminal = (!quiet && io::stdout().is_terminal()).then(FoldingTerminal::new);
        let output: Box<dyn Sink> = match &terminal {
            Some(terminal) => Box::new(terminal.clone()),
            None if quiet => Box::new(Discard),
            None => standard_output(),
        };
        let io = Io::default()
            .input(io::stdin())
            .output(Withdrawing(output))
            .error(Withdrawing(standard_error()))
            .clock(Clock::Real)
            .files(FileAccess::Confined(files));
        (Self { terminal }, io)
    }

    /// Lets Ctrl-C and like signals end `run`, and afterwards shows the end of any folded output.
    pub fn attend(self, run: impl FnOnce() -> Result<Outcome, Error>) -> Result<Outcome, Failure> {
        engine::catch_stop_signals();
        let outcome = run();
        replay::withdraw();
        let unfolded = self.terminal.map_or(Ok(()), |mut terminal| terminal.pause());
        let outcome = outcome?;
        unfolded?;
        Ok(outcome)
    }
}

impl Launch {
    /// What must be right after a normal end. Native code spends nothing on the rest.
    pub fn observed(&self) -> Observed {
        let registers = match (&self.report, &self.invocation.entry) {
            (Some(_), _) => RegSet::of(&[Reg::V0, Reg::V1]),
            (None, Some(_)) => RegSet::of(&[Reg::V0]),
            (None, None) => RegSet::EMPTY,
        };
        let steps = self.stats || self.report.is_some();
        Observed { registers, steps, output: !self.quiet, ..Observed::NOTHING }
    }

    /// A guard for the files that the program is given by name.
    pub fn guard(&self) -> Guard {
        let mut guard = Guard::default();
        guard.protect_arguments(&self.invocation.program_arguments);
        guard
    }

    pub fn confinement(&self, program: &Program, homes: &[PathBuf]) -> Confinement {
        let mut confinement = self.invocation.confinement(program, homes);
        protect(&mut confinement, self.report.iter().chain(&self.tool_files));
        confinement
    }

    fn report_file(&self, program: &Program) -> Result<Option<Destination>, Failure> {
        let Some(path) = &self.report else { return Ok(None) };
        let mut guard = self.guard();
        guard.protect_program(program);
        guard.destination(path).map(Some)
    }

    /// Runs a program on the process's streams, tells how it ended and gives the exit status.
    ///
    /// `homes` are the directories it came from, and `run` is [`Machine::run`] or a way to watch it.
    pub fn execute(
        &self,
        image: &Image,
        homes: &[PathBuf],
        mut times: Times,
        run: impl FnOnce(&mut Machine) -> Result<Outcome, Error>,
    ) -> Result<u8, Failure> {
        let report_file = self.report_file(image.program())?;
        let (streams, io) = Streams::open(self.quiet, self.confinement(image.program(), homes));
        let mut machine = self.invocation.machine(image, io)?;
        machine.set_observed(self.observed());
        machine.set_replay_listener(replay::announce);
        self.invocation.note_missing_arguments(&machine);
        let began = Instant::now();
        let outcome = streams.attend(|| run(&mut machine))?;
        (times.run, times.translation) = (began.elapsed(), image.translation_time());
        self.tell(&machine, outcome);
        console::note_bug(&machine);
        let report = Report::of_run(&machine, outcome, self.quiet, times);
        if self.stats {
            console::say(report.summary());
        }
        report_file.iter().try_for_each(|file| report.save(file))?;
        Ok(status_of(outcome))
    }

    fn tell(&self, machine: &Machine, outcome: Outcome) {
        match (outcome, self.invocation.call_text()) {
            (Outcome::Returned, Some(call)) => {
                console::say(format_args!(
                    "{BOLD}{call} = {}{BOLD:#}",
                    machine.register(Reg::V0) as i32
                ));
            }
            (Outcome::FellOffEnd, Some(call)) => console::note(format_args!(
                "{call} ran past the last instruction without returning; is a `jr $ra` missing?"
            )),
            (Outcome::Exit(_), Some(call)) => {
                console::note(format_args!("the program exited before {call} returned"));
            }
            (Outcome::Exit(_), None) if machine.returned_to_zero() => console::note(
                "the program ended by `jr $ra`, which is an error in MARS; there, end with syscall 10",
            ),
            (Outcome::FellOffEnd, None) => warn_of_overrun(machine),
            _ if self.invocation.is_built => {
                show(explain::describe(machine, outcome).map(Explanation::without_options))
            }
            _ => explain(machine, outcome),
        }
    }
}

/// Tells of a fault, a limit or Ctrl-C.
pub fn explain(machine: &Machine, outcome: Outcome) {
    show(explain::describe(machine, outcome));
}

/// For a whole program that has run past its last instruction: says so if it was a function that did.
pub fn warn_of_overrun(machine: &Machine) {
    show(explain::describe_overrun(machine.program(), machine.pc()));
}

fn show(explanation: Option<Explanation>) {
    if interrupt::signal() == Some(CTRL_C) {
        // The terminal has echoed `^C`.
        console::set_mid_line(true);
    }
    if let Some(explanation) = explanation {
        console::say(explanation.render(console::has_color()));
    }
}

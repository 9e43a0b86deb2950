//! The command line: which subcommand was asked for.

mod bench;
mod check;
pub mod console;
mod debugging;
mod dump;
pub mod failure;
mod files;
mod folding;
mod grade;
pub mod launch;
mod mars;
pub mod prompt;
mod replay;
mod report;
mod run;
mod sources;
pub mod standalone;
mod styles;
mod units;
mod values;

use crate::translator::Selection;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use failure::Failure;
use std::{ffi::OsString, process::ExitCode};
use styles::STYLES;

const EXAMPLES: &str = "\
Examples:
  mipsjit hello.asm                        Run a program
  mipsjit tents/ < puzzle.txt              Link a directory's files and run them
  mipsjit hw4.asm --entry M --arg 300      Call one function and show its result
  mipsjit echo.asm -- one two              Pass arguments to the program
  mipsjit check hw4.asm                    Only look for mistakes
  mipsjit build tents/ -o solve            Make a standalone executable
  mipsjit grade hw4.toml submissions/*     Grade a class
  mipsjit mars nc ic hw4.asm               Stand in for `java -jar Mars.jar`

Exit status:
  The program's own, or 2 for bad usage or an unreadable file, 65 for an assembly error,
  70 for a fault, 74 if output cannot be written, and 124 for a limit.";

/// Runs, checks and grades MIPS assembly (MARS, SPIM, rsim) at native speed.
#[derive(Parser)]
#[command(name = "mipsjit", version, styles = STYLES, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true)]
#[command(subcommand_negates_reqs = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Run,
}

#[derive(Subcommand)]
enum Command {
    /// Run a program, or call one of its functions (the default)
    #[command(after_help = EXAMPLES)]
    Run(run::Run),
    /// Assemble without running, and show every error and warning
    Check(check::Check),
    /// Show the listing, the symbols, the machine words or the native code
    Dump(dump::Dump),
    /// Run on both engines, check that they agree and compare their speed
    Bench(bench::Bench),
    /// Write a standalone executable, which needs neither the source nor mipsjit
    #[command(after_help = standalone::EXAMPLES)]
    Build(standalone::Build),
    /// Grade submissions against a spec of tests
    #[command(after_help = grade::EXAMPLES)]
    Grade(grade::Grade),
    #[command(hide = true)]
    GradeWorker(grade::Worker),
    /// Take MARS's own command line, in place of `java -jar Mars.jar`
    Mars {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        words: Vec<OsString>,
    },
    /// Print a script that completes mipsjit's options in a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    if let Some(status) = arguments.first().and_then(|name| standalone::main_if_built(name)) {
        return status;
    }
    let command = match &arguments[..] {
        // MARS's words must arrive untouched, even a `--` among a program's arguments.
        [_, first, words @ ..] if first == "mars" => Command::Mars { words: words.into() },
        _ => plain_run(&arguments).map(Command::Run).unwrap_or_else(|| {
            let line = CommandLine::parse_from(arguments);
            line.command.unwrap_or(Command::Run(line.run))
        }),
    };
    console::exit_code(command.execute())
}

/// Parses a valid `run` alone, because describing every subcommand is a good part of a short run.
fn plain_run(arguments: &[OsString]) -> Option<run::Run> {
    let arguments = match arguments.get(1)? {
        first if first == "run" => &arguments[1..],
        // No subcommand has these in its name.
        first if first.to_string_lossy().contains(['.', '/']) => arguments,
        _ => return None,
    };
    let parser = run::Run::augment_args(clap::Command::new("mipsjit"));
    run::Run::from_arg_matches(&parser.try_get_matches_from(arguments).ok()?).ok()
}

impl Command {
    fn execute(self) -> Result<u8, Failure> {
        // The engine would pass over a mistyped name in silence.
        Selection::from_environment().map_err(Failure::usage)?;
        match self {
            Self::Run(run) => run.execute(),
            Self::Check(check) => check.execute(),
            Self::Dump(dump) => dump.execute(),
            Self::Bench(bench) => bench.execute(),
            Self::Build(build) => build.execute(),
            Self::Grade(grade) => grade.execute(),
            Self::GradeWorker(worker) => worker.execute(),
            Self::Mars { words } => mars::execute(&words),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut CommandLine::command(), "mipsjit", &mut script);
                console::print(|out| out.write_all(&script)).map(|()| 0)
            }
        }
    }
}

#[test]
fn the_options_are_consistent() {
    CommandLine::command().debug_assert();
}

#[test]
fn every_subcommand_can_be_suggested() {
    let command = CommandLine::command();
    let shown = command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set());
    assert_eq!(Vec::from_iter(shown.map(clap::Command::get_name)), sources::SUBCOMMANDS);
}

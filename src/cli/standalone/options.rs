//! The command line of a built executable.
//!
//! A function's executable takes options among its arguments. A whole program's arguments are all its
//! own, so it takes options only from the environment.

use crate::cli::failure::Failure;
use crate::cli::launch::{Invocation, Launch};
use crate::cli::styles::STYLES;
use crate::cli::values::{self, TypedArgument};
use clap::{CommandFactory, FromArgMatches};
use serde::{Deserialize, Serialize};
use std::{env, ffi::OsString, path::PathBuf};

const VARIABLE: &str = "MIPSJIT_OPTIONS";

/// The options that can be built in, as well as given to a run.
#[derive(clap::Args, Clone, Default, Serialize, Deserialize)]
#[group(skip)]
pub struct Options {
    /// Discard the program's output
    #[arg(short, long)]
    pub quiet: bool,
    /// Stop after exactly this many machine instructions
    #[arg(long, value_name = "N", value_parser = values::count)]
    pub max_steps: Option<u64>,
    /// Show the instruction count and times on standard error
    #[arg(long)]
    pub stats: bool,
    /// Let the program open files here, besides the working directory and its sources'
    #[arg(long, value_name = "DIR", value_parser = values::directory)]
    pub allow_dir: Vec<PathBuf>,
}

#[derive(clap::Parser, Default)]
#[command(version, styles = STYLES, args_override_self = true)]
struct CommandLine {
    /// An argument: 7, -1, 0x10, "'a'", a label, str:TEXT, bytes:1,2 or words:1,2
    #[arg(value_name = "VALUE", value_parser = |text: &str| values::argument(text.trim_start()))]
    arguments: Vec<TypedArgument>,
    #[command(flatten)]
    options: Options,
    /// Write the outcome, the count, $v0 and $v1 to a file as JSON
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

impl Options {
    /// A run with these options and no arguments.
    pub fn launch(&self, entry: Option<&str>) -> Launch {
        let invocation = Invocation {
            entry: entry.map(Into::into),
            arguments: Vec::new(),
            max_steps: self.max_steps,
            allow_dir: self.allow_dir.clone(),
            program_arguments: Vec::new(),
            is_built: true,
        };
        Launch {
            invocation,
            quiet: self.quiet,
            stats: self.stats,
            report: None,
            tool_files: Vec::new(),
        }
    }

    /// The run that this process was asked for, with these options built in.
    pub fn asked(self, entry: Option<&str>) -> Result<Launch, Failure> {
        let mut words = env::args_os();
        let (name, mut options) = (words.next().unwrap_or_default(), from_environment()?);
        if entry.is_some() {
            options.extend(words.by_ref().filter(|word| word != "--arg").map(shield_negative));
        }
        let line = parse(name, options, entry);
        if let (None, Some(stray)) = (entry, line.arguments.first()) {
            return Err(Failure::usage(format!("`{}` in {VARIABLE} is no option", stray.text)));
        }
        let mut launch = self.overridden_by(line.options).launch(entry);
        launch.invocation.arguments = line.arguments;
        launch.invocation.program_arguments = words.collect();
        Ok(Launch { report: line.report, ..launch })
    }

    fn overridden_by(self, later: Self) -> Self {
        Self {
            quiet: self.quiet || later.quiet,
            max_steps: later.max_steps.or(self.max_steps),
            stats: self.stats || later.stats,
            allow_dir: [self.allow_dir, later.allow_dir].concat(),
        }
    }
}

fn from_environment() -> Result<Vec<OsString>, Failure> {
    let text = env::var_os(VARIABLE).unwrap_or_default();
    let words = shlex::split(&text.to_string_lossy())
        .ok_or_else(|| Failure::usage(format!("{VARIABLE} has a quote that is never closed")))?;
    Ok(words.into_iter().map(Into::into).collect())
}

/// clap knows `-1` for a number, but would take `-0x10` and `-'a'` for options.
fn shield_negative(word: OsString) -> OsString {
    match word.as_encoded_bytes() {
        [b'-', b'0'..=b'9' | b'\'', ..] => format!(" {}", word.display()).into(),
        _ => word,
    }
}

fn parse(name: OsString, words: Vec<OsString>, entry: Option<&str>) -> CommandLine {
    if words.is_empty() {
        return CommandLine::default();
    }
    let about = match entry {
        Some(label) => format!("Calls the MIPS function `{label}` and shows what it returns"),
        None => format!("Runs a MIPS program, which takes these options from {VARIABLE}"),
    };
    let matches =
        CommandLine::command().about(about).get_matches_from([name].into_iter().chain(words));
    CommandLine::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

#[test]
fn the_options_are_consistent() {
    CommandLine::command().debug_assert();
}

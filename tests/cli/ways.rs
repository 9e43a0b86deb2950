//! Every way to run a program: each engine under `run`, under `mars` and in a built executable.

use super::{Scratch, repository};
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Front {
    Run,
    Mars,
    Built,
}

#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub front: Front,
    pub engine: &'static str,
}

pub fn every_way() -> impl Iterator<Item = Way> {
    let engines = |front| ["interp", "exact", "native", "auto"].map(|engine| Way { front, engine });
    [Front::Run, Front::Mars, Front::Built].into_iter().flat_map(engines)
}

/// The text of a file in `programs/`.
pub fn program(name: &str) -> String {
    std::fs::read_to_string(repository("tests/cli/programs").join(name)).unwrap()
}

impl Scratch {
    /// Holds the program as `a.asm`, and built as `program`.
    pub fn with_built(program: &str) -> Self {
        let scratch = Self::with(program);
        scratch.run("build a.asm -o program").is(0, "", "");
        scratch
    }

    /// Runs the program of [`Self::with_built`].
    pub fn command_in(&self, way: Way) -> Command {
        let mut command = match way.front {
            Front::Run => self.command(["a.asm"]),
            Front::Mars => self.command(["mars", "nc", "a.asm"]),
            Front::Built => self.program(),
        };
        command.env("MIPSJIT_ENGINE", way.engine);
        command
    }

    /// Runs a line of `sh`, in which `$0` is mipsjit.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Command {
        let mut command = self.command_for("sh");
        command.args(["-c", line, env!("CARGO_BIN_EXE_mipsjit")]);
        command
    }
}

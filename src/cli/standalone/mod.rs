//! Standalone executables: a launcher, followed by a program and its native code.
//!
//! `build` translates the program for each of its likely `uses` and appends that `payload` to a copy
//! of the launcher. The launcher checks the `cpu`, reads its `options` and does the `run`. It reaches
//! neither the assembler nor the translator, so the linker leaves them out.

mod build;
mod cpu;
mod options;
mod payload;
mod run;
mod uses;

pub(super) use build::{Build, EXAMPLES};
pub use run::main;
pub(super) use run::main_if_built;

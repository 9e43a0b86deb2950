//! Runs MIPS assembly at native speed.

pub mod assembler;
pub mod cli;
pub mod debugger;
pub mod engine;
pub mod explain;
pub mod grader;
pub mod interpreter;
pub mod isa;
pub mod native;
pub mod program;
pub mod translator;

pub use engine::{Argument, Engine, Error, Image, Machine, Observed, ObservedStack, Outcome};
pub use mipsjit_runtime::system::Io;
pub use mipsjit_runtime::{self as runtime, Fault, Limit, Reg, RegSet};

//! Runs MIPS assembly at native speed.

pub mod isa;
pub mod program;

//! Runs MIPS assembly at native speed.

pub mod assembler;
pub mod isa;
pub mod program;

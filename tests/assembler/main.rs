//! The assembler, through its public interface.

mod advice;
mod compiled;
mod dialects;
mod files;
mod limits;
mod messages;
mod recorded;
mod reference;
mod source_map;
mod start;
mod support;
mod syntax;

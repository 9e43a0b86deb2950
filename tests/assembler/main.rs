//! The assembler, through its public interface.

mod recorded;
mod support;

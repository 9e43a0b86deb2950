//! Lowers actions to Cranelift IR, plainly: making the result better is up to the passes before and after.
//!
//! What an action computes, and how output is written, are the same in exact and fast code. Where
//! variables live, and what a failed check does, is up to each.

pub mod exact;
pub mod fast;
mod host;
mod operations;
mod printing;
mod switch;
pub mod thunks;

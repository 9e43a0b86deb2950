//! Checks calling conventions and the use of the stack and the heap while a program runs.
//!
//! Every register and stack word carries a tag. A doubtful value may be moved, saved and restored
//! freely, and is reported only when something depends on it, which keeps harmless idioms quiet.

mod finding;
mod heap;
mod observer;
mod returns;
mod stack;
mod state;
mod syscalls;
mod tag;

pub use finding::{Finding, FindingKind};
pub use state::Checker;

//! Tools that watch a run through the interpreter's observer: checks, traces, profile and debugger.

mod calls;
mod check;

pub use check::{Checker, Finding, FindingKind};

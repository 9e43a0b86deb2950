//! Tools that watch a run through the interpreter's observer: checks, traces, profile and debugger.

mod call_tree;
mod calls;
mod check;
mod log;
mod profile;
mod session;
mod trace;

pub use call_tree::CallTree;
pub use check::{Checker, Finding, FindingKind};
pub use profile::{Profile, Profiler};
pub use session::Session;
pub use trace::Tracer;

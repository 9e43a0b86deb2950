//! Translated code, and running it. Nothing here needs Cranelift.
//!
//! There are two kinds of code. Exact code keeps the guest's state close enough to hand anything
//! unusual to the interpreter. Fast code keeps only what the usual path needs and traps on anything
//! else, after which the engine replays the run.

mod closed_text;
mod ending;
mod exact;
mod fast;
mod machine_code;
pub mod mailbox;
mod request;
#[cfg(all(
    any(target_os = "linux", target_os = "macos"),
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod signals;
#[cfg_attr(
    not(all(
        any(target_os = "linux", target_os = "macos"),
        any(target_arch = "x86_64", target_arch = "aarch64")
    )),
    path = "ctrl_c.rs"
)]
mod stop_signals;
#[cfg_attr(
    not(all(
        any(target_os = "linux", target_os = "macos"),
        any(target_arch = "x86_64", target_arch = "aarch64")
    )),
    path = "no_traps.rs"
)]
mod traps;
mod why;

pub use exact::{Departure, EntryTable, ExactCode};
pub use fast::{Assumptions, FastCode, FastEnd, MOST_UNCOUNTED_STEPS, Stack, TrapKind, TrapSite};
pub use machine_code::MachineCode;
pub use request::{Caution, Observed, ObservedStack, Request};
pub use stop_signals::{catch_stop_signals, release_stop_signals};
pub use traps::CATCHES_TRAPS;
pub use why::{Reason, Why};

//! Loading and running translated code. Nothing here needs Cranelift.
//!
//! There are two kinds of code. Exact code keeps the guest's state up to date and hands anything
//! unusual to the interpreter. Fast code keeps only what the usual path needs and gives up on
//! anything else, after which the engine replays the run.

pub mod code;
mod exact;
mod executable;
mod fast;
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

pub use exact::LoadedExact;
pub use fast::{FastEnd, LoadedFast};
pub use stop_signals::{catch_stop_signals, release_stop_signals};
pub use traps::CATCHES_TRAPS;

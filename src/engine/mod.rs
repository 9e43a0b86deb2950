//! Loads programs and runs them on the interpreter or as native code.

mod call;
mod data;
mod exact_tier;
mod fast_tier;
mod fetch_count;
mod image;
mod lessons;
mod load;
mod machine;
mod outcome;
mod replay;
mod start;
mod tiers;
mod warm_up;

pub use crate::native::{Observed, ObservedStack};
pub use crate::native::{catch_stop_signals, release_stop_signals};
pub use call::Argument;
pub use image::{Image, Translation};
pub use load::LoadError;
pub use machine::{Engine, Machine, RETURN_ADDRESS, Tier};
pub use outcome::{Error, Outcome};

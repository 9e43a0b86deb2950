//! The process-wide flag that a Ctrl-C handler sets.

use crate::Stop;
use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// Safe to call from a signal handler.
pub fn request() {
    REQUESTED.store(true, Ordering::Relaxed);
}

pub fn clear() {
    REQUESTED.store(false, Ordering::Relaxed);
}

#[inline]
pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub(super) fn check() -> Result<(), Stop> {
    if requested() { Err(Stop::Interrupted) } else { Ok(()) }
}

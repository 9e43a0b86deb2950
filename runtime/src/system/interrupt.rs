//! The process-wide request to stop, which the handler of Ctrl-C and like signals makes.

use crate::Stop;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The signal that Ctrl-C sends, on every system.
pub const CTRL_C: u8 = 2;

/// The number of the signal, or 0.
static REQUEST: AtomicU8 = AtomicU8::new(0);

/// Safe to call from a signal handler. The first signal counts, unless it is only Ctrl-C, from which
/// the debugger goes on.
pub fn request(signal: u8) {
    if matches!(REQUEST.load(Relaxed), 0 | CTRL_C) {
        REQUEST.store(signal, Relaxed);
    }
}

pub fn clear() {
    REQUEST.store(0, Relaxed);
}

#[inline]
pub fn requested() -> bool {
    signal().is_some()
}

/// The signal that made the request.
#[inline]
pub fn signal() -> Option<u8> {
    Some(REQUEST.load(Relaxed)).filter(|&signal| signal != 0)
}

/// What a shell reports for a process that this signal ended.
pub fn exit_status(signal: u8) -> u8 {
    128 + signal
}

pub(super) fn check() -> Result<(), Stop> {
    if requested() { Err(Stop::Interrupted) } else { Ok(()) }
}

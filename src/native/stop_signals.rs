//! Turns Ctrl-C, `kill`, a hang-up and time limits into a request to stop, on Linux and macOS.
//!
//! The interpreter and exact code poll the request. Fast code never does, and a read or a write may be
//! about to block, so a timer goes on signalling until the request has been dealt with. Each of these
//! reminders ends a call that is waiting, and tries again to leave fast code.

use super::{signals, traps};
use libc::{SIGALRM, SIGHUP, SIGINT, SIGTERM, SIGXCPU, c_int, c_void, siginfo_t};
use mipsjit_runtime::system::interrupt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

const STOP_SIGNALS: [c_int; 5] = [SIGINT, SIGTERM, SIGHUP, SIGXCPU, SIGALRM];

const REMINDER_MICROSECONDS: u32 = 10_000;
/// A process that has not ended after this many is stuck, as on a standard error that nobody reads.
const MOST_REMINDERS: u32 = 300;

/// The signals that the process was started to ignore, as `nohup` and a shell's `&` arrange.
static IGNORED: OnceLock<Vec<c_int>> = OnceLock::new();
/// The next SIGALRM is our own reminder.
static REMINDER_IS_DUE: AtomicBool = AtomicBool::new(false);
static REMINDERS: AtomicU32 = AtomicU32::new(0);

unsafe extern "C" {
    /// Has SIGALRM sent after this long. Zero cancels that.
    safe fn ualarm(microseconds: u32, interval: u32) -> u32;
}

/// Makes the signals that would kill the process end the current run with `Outcome::Interrupted`.
/// The process must then exit, or call [`release_stop_signals`], within three seconds.
pub fn catch_stop_signals() {
    let is_ignored = |&signal: &c_int| signals::action_of(signal).sa_sigaction == libc::SIG_IGN;
    let ignored = IGNORED.get_or_init(|| STOP_SIGNALS.into_iter().filter(is_ignored).collect());
    for signal in STOP_SIGNALS {
        // The reminders need SIGALRM in any case.
        if signal == SIGALRM || !ignored.contains(&signal) {
            signals::install(signal, on_signal);
        }
    }
    signals::unblock(&STOP_SIGNALS);
    // A write past `ulimit -f` then fails like one to a full disk, instead of killing the process.
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Undoes [`catch_stop_signals`] and withdraws any request. Gives the signal that had made it.
pub fn release_stop_signals() -> Option<u8> {
    let signal = interrupt::signal();
    interrupt::clear();
    if REMINDER_IS_DUE.load(Relaxed) {
        ualarm(0, 0);
        REMINDER_IS_DUE.store(false, Relaxed);
    }
    REMINDERS.store(0, Relaxed);
    for signal in STOP_SIGNALS {
        let action = if was_ignored(signal) { libc::SIG_IGN } else { libc::SIG_DFL };
        // SAFETY: neither action runs any code of ours.
        unsafe { libc::signal(signal, action) };
    }
    signal
}

fn was_ignored(signal: c_int) -> bool {
    IGNORED.get().is_some_and(|ignored| ignored.contains(&signal))
}

extern "C" fn on_signal(signal: c_int, _: *mut siginfo_t, context: *mut c_void) {
    let is_reminder = signal == SIGALRM && REMINDER_IS_DUE.swap(false, Relaxed);
    if !is_reminder && !was_ignored(signal) {
        interrupt::request(signal as u8);
    }
    let Some(cause) = interrupt::signal() else { return };
    if is_reminder && REMINDERS.fetch_add(1, Relaxed) >= MOST_REMINDERS {
        // SAFETY: `_exit` may be called from a signal handler.
        unsafe { libc::_exit(interrupt::exit_status(cause).into()) };
    }
    // SAFETY: the context is this handler's.
    unsafe { traps::interrupt(context) };
    if !REMINDER_IS_DUE.swap(true, Relaxed) {
        ualarm(REMINDER_MICROSECONDS, 0);
    }
}

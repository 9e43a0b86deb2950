//! The system's calls for handling and unblocking signals, on Linux and macOS.

use libc::{c_int, c_void, siginfo_t};
use std::{mem, ptr};

/// It must do only what is safe in a signal handler.
pub type Handler = extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

/// Gives the action that was in place.
pub fn install(signal: c_int, handler: Handler) -> libc::sigaction {
    // SAFETY: zeroed actions are valid, and the handler has the form that `SA_SIGINFO` asks for.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        let mut previous = mem::zeroed();
        action.sa_sigaction = handler as usize;
        // Without SA_RESTART, so that a signal ends a read or a write that is waiting.
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigfillset(&mut action.sa_mask);
        libc::sigaction(signal, &action, &mut previous);
        previous
    }
}

pub fn action_of(signal: c_int) -> libc::sigaction {
    // SAFETY: a zeroed action is valid, and this only reads into it.
    unsafe {
        let mut action = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action
    }
}

/// Lets this thread receive the signals, and gives its mask as it was.
pub fn unblock(signals: &[c_int]) -> libc::sigset_t {
    // SAFETY: both sets are initialised before they are read.
    unsafe {
        let mut set = mem::zeroed();
        let mut previous = mem::zeroed();
        libc::sigemptyset(&mut set);
        for &signal in signals {
            libc::sigaddset(&mut set, signal);
        }
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &set, &mut previous);
        previous
    }
}

/// Keeps signals unblocked in this thread until it is dropped.
pub struct Unblocked {
    previous: libc::sigset_t,
}

impl Unblocked {
    pub fn new(signals: &[c_int]) -> Self {
        Self { previous: unblock(signals) }
    }
}

impl Drop for Unblocked {
    fn drop(&mut self) {
        // SAFETY: the mask is one that the system gave.
        unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &self.previous, ptr::null_mut()) };
    }
}

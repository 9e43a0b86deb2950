//! Turns Ctrl-C into a request to stop, on hosts that have no fast code. All that runs there polls.

use mipsjit_runtime::system::interrupt;

/// Makes Ctrl-C end the current run with `Outcome::Interrupted` instead of killing the process.
pub fn catch_stop_signals() {
    // If there is a handler already, Ctrl-C stays its business.
    let _ = ctrlc::set_handler(|| interrupt::request(interrupt::CTRL_C));
}

/// Withdraws any request, and gives the signal that had made it.
pub fn release_stop_signals() -> Option<u8> {
    let signal = interrupt::signal();
    interrupt::clear();
    signal
}

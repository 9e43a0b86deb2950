//! How a run of fast code came to an end.

/// Each offset is that of the instruction concerned, from the start of the code.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    /// `address` is the host address that a memory access failed at, if it was one.
    Trap { offset: usize, address: Option<usize> },
    /// The code ran into the guard page of its own stack.
    StackOverflow { offset: usize },
    /// The process was asked to stop.
    Interrupt { offset: usize },
}

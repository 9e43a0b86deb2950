//! The syscalls and the world outside the guest.
//!
//! A run can go back to a [`Mark`] and do its work again. The outside world still sees each effect
//! once, and the program sees the same answers: all that crosses over passes through `host`.

mod clock;
mod confinement;
mod console;
mod conventions;
mod dialogs;
mod files;
pub mod float_text;
mod host;
mod input;
pub mod interrupt;
mod io;
mod java_digits;
mod journal;
mod memory_files;
mod number_text;
mod opening;
mod os;
mod output;
mod quick;
mod random;
mod service;
mod sink;
mod source;
mod syscalls;
mod tape;
#[cfg(test)]
mod tests;
mod writer;

pub use clock::Clock;
pub use confinement::Confinement;
pub use conventions::Conventions;
pub use files::FileAccess;
pub use io::Io;
pub use memory_files::MemoryFiles;
pub use output::OUTPUT_SLACK;
pub use service::{Buffer, Service};
pub use sink::{Capture, Discard, Sink, WriteSink, standard_error, standard_output};

use crate::{Layout, Stop};
use host::Host;
use std::ops::Range;

/// What the syscalls remember on the guest's side of the journal.
#[derive(Clone, Debug, Default)]
struct GuestState {
    heap_used: u32,
    /// What counts against [`Io::traffic_limit`].
    traffic: u64,
    generators: random::Generators,
    /// A dialog has shown its message and was interrupted while it waited for the answer.
    prompted: bool,
}

/// A moment of a run, to which [`System::rewind_to`] can return.
#[derive(Clone, Debug)]
pub struct Mark {
    guest: GuestState,
    host: host::Position,
}

/// Everything that a syscall can touch, apart from registers and memory.
pub struct System {
    conventions: Conventions,
    heap_base: u32,
    /// The most that the layout lets the heap hold.
    heap_room: u32,
    heap_limit: Option<u32>,
    traffic_limit: u64,
    guest: GuestState,
    host: Host,
    checkpoint: Option<Mark>,
    /// Where a string is put together before it is stored.
    scratch: Vec<u8>,
}

impl System {
    pub fn new(conventions: Conventions, layout: &Layout, io: Io) -> Self {
        Self {
            conventions,
            heap_base: layout.heap_base,
            heap_room: layout.data.last.saturating_sub(layout.heap_base),
            heap_limit: io.heap_limit,
            traffic_limit: io.traffic_limit,
            guest: GuestState::default(),
            host: Host::new(io),
            checkpoint: None,
            scratch: Vec::new(),
        }
    }

    /// Goes back to the initial state. The streams stay, and go on from where they are.
    pub fn reset(&mut self) {
        self.guest = GuestState::default();
        self.checkpoint = None;
        self.host.reset();
    }

    /// Puts the program in another world. The heap and the random generators stay; the checkpoint,
    /// open files, unread input and output that was not flushed are dropped.
    pub fn set_io(&mut self, io: Io) {
        self.heap_limit = io.heap_limit;
        self.traffic_limit = io.traffic_limit;
        self.guest.traffic = 0;
        self.checkpoint = None;
        self.host.connect(io);
    }

    pub fn conventions(&self) -> Conventions {
        self.conventions
    }

    /// The address that the next `sbrk` returns.
    #[inline]
    pub fn heap_break(&self) -> u32 {
        self.heap_base + self.guest.heap_used
    }

    /// The private files, if [`FileAccess::Memory`] was chosen.
    pub fn memory_files(&self) -> Option<&MemoryFiles> {
        self.host.memory_files()
    }

    /// The cursor and the limit of the output buffer, for native code.
    ///
    /// [`OUTPUT_SLACK`] bytes beyond the limit are writable. The window is good until the next call
    /// of any method but [`Self::set_output_cursor`].
    #[inline]
    pub fn output_window(&mut self) -> Range<*mut u8> {
        self.host.output.window()
    }

    /// Accepts what native code has appended. Panics if the cursor is outside the buffer.
    #[inline]
    pub fn set_output_cursor(&mut self, cursor: *mut u8) {
        self.host.output.set_cursor(cursor);
    }

    /// Empties the buffer once the cursor has reached the limit.
    pub fn spill_output(&mut self) -> Result<(), Stop> {
        self.host.output.spill()
    }

    /// Delivers everything that has been printed.
    pub fn flush(&mut self) -> Result<(), Stop> {
        self.host.output.flush()
    }

    /// How many bytes the program has printed to standard output.
    pub fn printed(&self) -> u64 {
        self.host.output.printed()
    }

    /// How many reads in a row have found standard input at its end.
    pub fn reads_past_end(&self) -> u32 {
        self.host.reads_past_end()
    }

    /// Starts the journal here. Earlier marks become invalid; a replay in progress goes on.
    pub fn checkpoint(&mut self) {
        let mark = self.mark();
        self.host.keep_from(&mark.host);
        self.checkpoint = Some(mark);
    }

    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some()
    }

    /// The present moment. It can be returned to only while there is a checkpoint at or before it.
    pub fn mark(&self) -> Mark {
        Mark { guest: self.guest.clone(), host: self.host.position() }
    }

    /// Goes back to the checkpoint. Panics if there is none.
    pub fn rewind(&mut self) {
        let checkpoint = self.checkpoint.clone().expect("a checkpoint comes before a rewind");
        self.rewind_to(&checkpoint);
    }

    /// Goes to a mark at or after the checkpoint.
    ///
    /// Output printed after the mark and not yet delivered is dropped, so flush first if the run
    /// may later jump forward again instead of replaying.
    pub fn rewind_to(&mut self, mark: &Mark) {
        assert!(self.checkpoint.is_some(), "a checkpoint comes before a rewind");
        self.guest.clone_from(&mark.guest);
        self.host.seek(&mark.host);
    }

    /// Moves the checkpoint up to a mark that is not in the future, and drops the journal before it.
    pub fn forget_before(&mut self, mark: &Mark) {
        self.host.keep_from(&mark.host);
        self.checkpoint = Some(mark.clone());
    }

    /// Ends a replay early, for a program that will now take another path. What it prints and does
    /// from here on is new; what it did to files stays done. Later marks become invalid.
    pub fn forget_future(&mut self) {
        self.host.forget_future();
    }

    /// Stops recording. A replay in progress still finishes from the journal.
    pub fn forget_checkpoint(&mut self) {
        self.checkpoint = None;
        self.host.stop_keeping();
    }

    /// The memory that the checkpoint costs: recorded effects and the input read since.
    #[inline]
    pub fn journal_bytes(&self) -> usize {
        self.host.kept_bytes()
    }
}

//! A sequence that grows at one end and is forgotten from the other.

use super::os;
use std::thread::{self, JoinHandle};

/// Getting fresh memory from the system costs several times as much as filling it. So once a tape has
/// this many bytes, a thread gets the next stretch of this size while the present one is filled.
const STRETCH: usize = 4 << 20;
/// The tape then reserves room for this many bytes, which is more than a journal is allowed, so that it
/// need not move again. Only what is used is backed.
const LONGEST: usize = 288 << 20;

/// Offsets count from the first item that was ever appended, so forgetting moves none.
pub struct Tape<T> {
    start: u64,
    items: Vec<T>,
    /// The thread that prepares the next stretch.
    preparing: Option<JoinHandle<()>>,
}

impl<T> Default for Tape<T> {
    fn default() -> Self {
        Self { start: 0, items: Vec::new(), preparing: None }
    }
}

impl<T> Tape<T> {
    fn finish_preparing(&mut self) {
        if let Some(thread) = self.preparing.take() {
            let _ = thread.join();
        }
    }
}

impl<T> Drop for Tape<T> {
    fn drop(&mut self) {
        self.finish_preparing();
    }
}

impl<T: Copy> Tape<T> {
    pub fn start(&self) -> u64 {
        self.start
    }

    #[inline]
    pub fn end(&self) -> u64 {
        self.start + self.items.len() as u64
    }

    /// The bytes that the items take.
    #[inline]
    pub fn memory(&self) -> usize {
        size_of_val(self.items.as_slice())
    }

    pub fn append(&mut self, items: &[T]) {
        let stretch = self.memory() / STRETCH;
        self.items.extend_from_slice(items);
        if cfg!(target_os = "linux") && self.memory() / STRETCH > stretch {
            self.prepare_next_stretch();
        }
    }

    /// Where the room or the thread is refused, the tape grows like any vector.
    #[cold]
    fn prepare_next_stretch(&mut self) {
        self.finish_preparing();
        let next = (self.memory() / STRETCH + 1) * STRETCH;
        if next + STRETCH > LONGEST
            || self.items.try_reserve_exact(LONGEST / size_of::<T>() - self.items.len()).is_err()
        {
            return;
        }
        let first = self.items.as_ptr().addr() + next;
        let populate = move || os::populate(first..first + STRETCH);
        self.preparing = thread::Builder::new().spawn(populate).ok();
    }

    /// The items from `offset` on. Panics if that is forgotten or past the end.
    pub fn items_from(&self, offset: u64) -> &[T] {
        &self.items[(offset - self.start) as usize..]
    }

    pub fn last_mut(&mut self) -> Option<&mut T> {
        self.items.last_mut()
    }

    /// An offset at or past the end leaves an empty tape that goes on from there.
    pub fn forget_before(&mut self, offset: u64) {
        if offset >= self.end() {
            self.finish_preparing();
            self.items = Vec::new();
        } else {
            self.items.drain(..(offset - self.start) as usize);
        }
        self.start = offset;
    }

    pub fn truncate(&mut self, end: u64) {
        self.items.truncate((end - self.start) as usize);
    }
}

//! A sequence that grows at one end and is forgotten from the other.

/// Offsets count from the first item that was ever appended, so forgetting moves none.
pub struct Tape<T> {
    start: u64,
    items: Vec<T>,
}

impl<T> Default for Tape<T> {
    fn default() -> Self {
        Self { start: 0, items: Vec::new() }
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
        self.items.extend_from_slice(items);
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

//! Executable memory. It is writable first and executable afterwards, never both.

use memmap2::{Mmap, MmapMut};
use std::io;

pub(super) fn load(bytes: &[u8]) -> io::Result<Mmap> {
    let mut writable = MmapMut::map_anon(bytes.len().max(1))?;
    writable[..bytes.len()].copy_from_slice(bytes);
    let code = writable.make_exec()?;
    let range = code.as_ptr_range();
    // SAFETY: the range is one live mapping. ARM's instruction cache does not follow stores by itself.
    if unsafe { clear_cache::clear_cache(range.start, range.end) } {
        Ok(code)
    } else {
        Err(io::Error::other("cannot flush the instruction cache"))
    }
}

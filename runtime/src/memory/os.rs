//! The operating system's calls for reserving address space and opening parts of it.

use std::io;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

fn checked(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}

#[cfg(unix)]
mod unix {
    use super::{checked, io};
    use libc::{
        MAP_ANON, MAP_FAILED, MAP_FIXED, MAP_NORESERVE, MAP_PRIVATE, PROT_NONE, PROT_READ,
        PROT_WRITE,
    };

    const FLAGS: i32 = MAP_PRIVATE | MAP_ANON | MAP_NORESERVE;

    pub fn page_size() -> usize {
        // SAFETY: this only reads a setting.
        unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
    }

    /// The range lies at `wish` if that is free. Otherwise this fails, or it lies elsewhere.
    pub fn reserve(wish: usize, len: usize) -> io::Result<*mut u8> {
        let wish = std::ptr::without_provenance_mut(wish);
        // SAFETY: without `MAP_FIXED`, a fresh anonymous mapping replaces and aliases nothing.
        let start = unsafe { libc::mmap(wish, len, PROT_NONE, FLAGS, -1, 0) };
        checked(start != MAP_FAILED).map(|()| start.cast())
    }

    /// # Safety
    /// The range is whole pages of a reservation, and no reference into it is alive.
    pub unsafe fn set_accessible(start: *mut u8, len: usize, accessible: bool) -> io::Result<()> {
        let protection = if accessible { PROT_READ | PROT_WRITE } else { PROT_NONE };
        // SAFETY: the caller owns the range.
        checked(unsafe { libc::mprotect(start.cast(), len, protection) } == 0)
    }

    /// Leaves the range accessible and all zeros.
    ///
    /// # Safety
    /// As for [`set_accessible`].
    pub unsafe fn zero(start: *mut u8, len: usize) -> io::Result<()> {
        // SAFETY: the caller owns the range that this replaces.
        checked(
            unsafe {
                libc::mmap(start.cast(), len, PROT_READ | PROT_WRITE, FLAGS | MAP_FIXED, -1, 0)
            } != MAP_FAILED,
        )
    }

    /// # Safety
    /// The range is a whole reservation that is never used again.
    pub unsafe fn release(start: *mut u8, len: usize) {
        // SAFETY: the caller gives up the range.
        unsafe { libc::munmap(start.cast(), len) };
    }
}

/// The same calls, with the same contracts.
#[cfg(windows)]
mod windows {
    use super::{checked, io};
    use windows_sys::Win32::System::Memory::{
        MEM_COMMIT, MEM_DECOMMIT, MEM_RELEASE, MEM_RESERVE, PAGE_NOACCESS, PAGE_READWRITE,
        VirtualAlloc, VirtualFree,
    };

    pub fn page_size() -> usize {
        4096
    }

    pub fn reserve(wish: usize, len: usize) -> io::Result<*mut u8> {
        let wish = std::ptr::without_provenance(wish);
        // SAFETY: a fresh reservation replaces and aliases nothing.
        let start = unsafe { VirtualAlloc(wish, len, MEM_RESERVE, PAGE_NOACCESS) };
        checked(!start.is_null()).map(|()| start.cast())
    }

    pub unsafe fn set_accessible(start: *mut u8, len: usize, accessible: bool) -> io::Result<()> {
        let protection = if accessible { PAGE_READWRITE } else { PAGE_NOACCESS };
        // SAFETY: the caller owns the range. Committing committed pages keeps their contents.
        checked(!unsafe { VirtualAlloc(start.cast(), len, MEM_COMMIT, protection) }.is_null())
    }

    pub unsafe fn zero(start: *mut u8, len: usize) -> io::Result<()> {
        // SAFETY: the caller owns the range.
        unsafe {
            checked(VirtualFree(start.cast(), len, MEM_DECOMMIT) != 0)
                .and_then(|()| set_accessible(start, len, true))
        }
    }

    pub unsafe fn release(start: *mut u8, _len: usize) {
        // SAFETY: the caller gives up the range.
        unsafe { VirtualFree(start.cast(), 0, MEM_RELEASE) };
    }
}

//! The host address space that holds one guest.
//!
//! ```text
//! | mailbox 64 KiB | guard 64 KiB | the guest's 4 GiB | guard 34 GiB |
//!                                 ^ base
//! ```
//!
//! Native code only ever forms `base + p + (i << shift) + displacement` from two zero-extended 32-bit
//! values, within the two limits below. So whatever the guest computes is in its own part or a guard.

use super::os;
use crate::Region;
use std::io;

/// A multiple of every host's page size.
const GRANULE: usize = 1 << 16;
const BASE_OFFSET: usize = 2 * GRANULE;
pub const MAX_INDEX_SHIFT: u32 = 3;
pub const DISPLACEMENTS: std::ops::Range<i64> = -(1 << 15)..1 << 31;
pub const REACH: usize = (1 << 32) + (1 << 32 << MAX_INDEX_SHIFT) + DISPLACEMENTS.end as usize;
const LEN: usize = BASE_OFFSET + REACH + GRANULE;

/// Where native code keeps its own state, relative to the base.
pub const MAILBOX_OFFSET: i32 = -(BASE_OFFSET as i32);
pub const MAILBOX_SIZE: usize = GRANULE;

pub struct Space {
    start: *mut u8,
}

// SAFETY: the reservation is owned, like a `Box`, and only `&mut self` changes it.
unsafe impl Send for Space {}

impl Space {
    pub fn reserve() -> io::Result<Self> {
        let space = Self { start: os::reserve(LEN)? };
        // SAFETY: the mailbox is the first granule of the new reservation.
        unsafe { os::set_accessible(space.start, MAILBOX_SIZE, true)? };
        Ok(space)
    }

    #[inline]
    pub fn base(&self) -> *mut u8 {
        self.start.wrapping_add(BASE_OFFSET)
    }

    /// The whole host pages that cover `region`.
    fn covering(&self, region: Region) -> (*mut u8, usize) {
        let size = os::page_size();
        let first = region.first as usize / size * size;
        (self.base().wrapping_add(first), (region.last as usize + 1).next_multiple_of(size) - first)
    }

    pub fn set_accessible(&mut self, region: Region, accessible: bool) -> io::Result<()> {
        let (start, len) = self.covering(region);
        // SAFETY: guest addresses lie inside the reservation, and `&mut self` excludes references.
        unsafe { os::set_accessible(start, len, accessible) }
    }

    pub fn zero(&mut self, region: Region) -> io::Result<()> {
        let (start, len) = self.covering(region);
        // SAFETY: as above.
        unsafe { os::zero(start, len) }
    }

    /// # Safety
    /// The range is accessible.
    #[inline]
    pub unsafe fn bytes(&self, address: u32, len: usize) -> &[u8] {
        // SAFETY: the caller vouches for the range, and mapped memory is initialised.
        unsafe { std::slice::from_raw_parts(self.base().add(address as usize), len) }
    }

    /// # Safety
    /// The range is accessible.
    #[inline]
    pub unsafe fn bytes_mut(&mut self, address: u32, len: usize) -> &mut [u8] {
        // SAFETY: as above, and `&mut self` makes the slice unique.
        unsafe { std::slice::from_raw_parts_mut(self.base().add(address as usize), len) }
    }
}

impl Drop for Space {
    fn drop(&mut self) {
        // SAFETY: this is the whole reservation, and it dies with `self`.
        unsafe { os::release(self.start, LEN) }
    }
}

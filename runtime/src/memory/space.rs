//! The host address space that holds one guest.
//!
//! ```text
//! | page flags 8 MiB | mailbox 64 KiB | guard 64 KiB | the guest's 4 GiB | guard 34 GiB |
//!                                                    ^ base
//! ```
//!
//! Native code only ever forms `base + p + (i << shift) + displacement` from two zero-extended 32-bit
//! values, within the two limits below. So whatever the guest computes is in its own part or a guard.
//!
//! Where the host refuses that much, as under `ulimit -v`, the space is *sparse*: it owns only the flags, the
//! mailbox and the regions that have been opened, at the same distances from the base. The gaps are not its own,
//! so only code that checks each access may use it.

use super::os;
use crate::Region;
use std::io;
use std::ops::Range;

/// A multiple of every host's page size.
const GRANULE: usize = 1 << 16;
/// The page flags and the mailbox.
const HEAD: usize = FLAGS_SIZE + MAILBOX_SIZE;
const BASE_OFFSET: usize = HEAD + GRANULE;
pub const MAX_INDEX_SHIFT: u32 = 3;
pub const DISPLACEMENTS: std::ops::Range<i64> = -(1 << 15)..1 << 31;
pub const REACH: usize = (1 << 32) + (1 << 32 << MAX_INDEX_SHIFT) + DISPLACEMENTS.end as usize;
const LEN: usize = BASE_OFFSET + REACH + GRANULE;

/// Where native code keeps its own state, relative to the base.
pub const MAILBOX_OFFSET: i32 = FLAGS_OFFSET + FLAGS_SIZE as i32;
pub const MAILBOX_SIZE: usize = GRANULE;

/// The table has a byte for each page, and then zeros, at which native code makes unaligned addresses point.
pub const FLAGS_OFFSET: i32 = -(BASE_OFFSET as i32);
const FLAGS_SIZE: usize = 8 * PAGES;
pub const PAGES: usize = 1 << 20;

/// Sparse spaces start at multiples of this, so no two overlap, and a head shows that its slot is taken.
const SLOT: usize = 8 << 30;
const MOST_SLOTS: usize = 4096;
const ANYWHERE: usize = 0;

pub struct Space {
    start: *mut u8,
    /// The reservations that this owns, as offsets from `start`, in order.
    pieces: Vec<Range<usize>>,
}

// SAFETY: the reservations are owned, like a `Box`, and only `&mut self` changes them.
unsafe impl Send for Space {}

impl Space {
    pub fn new() -> io::Result<Self> {
        let space = match os::reserve(ANYWHERE, LEN) {
            Ok(start) => Self::starting_with(start, LEN),
            Err(_) => Self::sparse()?,
        };
        // SAFETY: the head is the start of the new reservation.
        unsafe { os::set_accessible(space.start, HEAD, true)? };
        Ok(space)
    }

    fn starting_with(start: *mut u8, len: usize) -> Self {
        let first_piece = 0..len;
        Self { start, pieces: vec![first_piece] }
    }

    fn sparse() -> io::Result<Self> {
        // The host fills the address space from its ends, and the stack is at the top. So halfway
        // to the stack, nothing else comes to lie in the gaps.
        let on_stack = 0_u8;
        let first_slot = (&raw const on_stack).addr() / 2 / SLOT + 1;
        let mut slots = first_slot..first_slot + MOST_SLOTS;
        let start = slots.find_map(|slot| reserve_at(slot * SLOT, HEAD).ok());
        Ok(Self::starting_with(start.ok_or(io::ErrorKind::OutOfMemory)?, HEAD))
    }

    /// Whether the guards and all between them are reserved.
    pub fn is_whole(&self) -> bool {
        self.pieces[0].len() == LEN
    }

    #[inline]
    pub fn base(&self) -> *mut u8 {
        self.start.wrapping_add(BASE_OFFSET)
    }

    #[inline]
    pub fn flags(&self) -> &[u8; PAGES] {
        // SAFETY: the head is accessible from `new` on, and native code only reads this part of it.
        unsafe { &*self.start.cast() }
    }

    #[inline]
    pub fn flags_mut(&mut self) -> &mut [u8; PAGES] {
        // SAFETY: as above, and `&mut self` makes the reference unique.
        unsafe { &mut *self.start.cast() }
    }

    /// Reserves whatever part of `wanted` is not yet owned.
    fn own(&mut self, wanted: Range<usize>) -> io::Result<()> {
        let mut next = wanted.start;
        while next < wanted.end {
            let index = self.pieces.partition_point(|piece| piece.end <= next);
            let following = self.pieces.get(index).map_or(wanted.end, |piece| piece.start);
            if next < following {
                let gap = next..following.min(wanted.end);
                reserve_at(self.start.addr() + gap.start, gap.len())?;
                self.pieces.insert(index, gap);
            }
            next = self.pieces[index].end;
        }
        Ok(())
    }

    /// The owned host pages that cover `region`, as one start and length for each reservation.
    fn parts(&self, region: Region) -> impl Iterator<Item = (*mut u8, usize)> {
        let pages = covering(region, os::page_size());
        self.pieces
            .iter()
            .map(move |piece| piece.start.max(pages.start)..piece.end.min(pages.end))
            .filter(|part| !part.is_empty())
            .map(|part| (self.start.wrapping_add(part.start), part.len()))
    }

    pub fn set_accessible(&mut self, region: Region, accessible: bool) -> io::Result<()> {
        self.own(covering(region, GRANULE))?;
        for (start, len) in self.parts(region) {
            // SAFETY: the part lies inside a reservation, and `&mut self` excludes references.
            unsafe { os::set_accessible(start, len, accessible)? };
        }
        Ok(())
    }

    pub fn zero(&mut self, region: Region) -> io::Result<()> {
        for (start, len) in self.parts(region) {
            // SAFETY: as above.
            unsafe { os::zero(start, len)? };
        }
        Ok(())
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
        for piece in &self.pieces {
            // SAFETY: this is a whole reservation, and it dies with `self`.
            unsafe { os::release(self.start.wrapping_add(piece.start), piece.len()) }
        }
    }
}

/// The offsets of the whole units that cover `region`.
fn covering(region: Region, unit: usize) -> Range<usize> {
    let first = region.first as usize / unit * unit;
    let end = (region.last as usize + 1).next_multiple_of(unit);
    BASE_OFFSET + first..BASE_OFFSET + end
}

fn reserve_at(address: usize, len: usize) -> io::Result<*mut u8> {
    let start = os::reserve(address, len)?;
    if start.addr() != address {
        // SAFETY: the reservation was just made, and nothing knows of it.
        unsafe { os::release(start, len) };
        return Err(io::ErrorKind::AddrInUse.into());
    }
    Ok(start)
}

#[test]
fn sparse_spaces_keep_apart_and_a_region_keeps_its_bytes_as_it_grows() {
    let small = Region::new(0x0801_0000, 0x0801_0fff);
    let large = Region::new(0x0800_0000, 0x0803_ffff);
    let mut spaces: Vec<_> = (0..20).map(|_| Space::sparse().unwrap()).collect();
    for (number, space) in (0..).zip(&mut spaces) {
        space.set_accessible(small, true).unwrap();
        // SAFETY: the region was just opened.
        unsafe { space.bytes_mut(small.first, 1)[0] = number };
        space.set_accessible(small, false).unwrap();
        space.set_accessible(large, true).unwrap();
    }
    for (number, space) in (0..).zip(&spaces) {
        // SAFETY: the region is open.
        let bytes = unsafe { space.bytes(large.first, 4 * GRANULE) };
        assert!(!space.is_whole());
        assert_eq!((bytes[0], bytes[GRANULE], bytes[4 * GRANULE - 1]), (0, number, 0));
    }
}

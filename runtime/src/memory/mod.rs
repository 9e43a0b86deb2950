//! Guest memory: checked loads and stores, and a record of which pages were written.

mod os;
mod space;

use crate::{Access, Fault, Layout, Region};
use serde::{Deserialize, Serialize};
use space::Space;
use std::io;

/// The table that lets an access be checked with one load: a byte of flags for each page.
///
/// A missing flag is no fault yet. It sends the access down the slow path, which judges it exactly.
pub mod page {
    pub use super::space::{
        DISPLACEMENTS, FLAGS_OFFSET, MAILBOX_OFFSET, MAILBOX_SIZE, MAX_INDEX_SHIFT, REACH,
    };
    use crate::Access;

    pub const SHIFT: u32 = 12;
    pub const SIZE: usize = 1 << SHIFT;
    const _: () = assert!(super::space::PAGES == 1 << (32 - SHIFT));
    pub(super) const LOAD_WORDS: u8 = 1;
    pub(super) const LOAD_BYTES: u8 = 2;
    /// Store flags are load flags shifted by this. They are set once a page is on record as written.
    pub(super) const STORE_SHIFT: u8 = 2;
    pub(super) const WRITTEN: u8 = 16;

    /// Whether the host's pages are no larger than these, so that it can protect one alone.
    pub fn can_protect_one() -> bool {
        super::os::page_size() == SIZE
    }

    /// The flag that allows any aligned access of `size` bytes in a page. Words have their own,
    /// because MARS's regions end in the middle of their last word.
    #[inline]
    pub const fn flag(access: Access, size: u32) -> u8 {
        let load = if size >= 4 { LOAD_WORDS } else { LOAD_BYTES };
        match access {
            Access::Load => load,
            Access::Store => load << STORE_SHIFT,
        }
    }
}

/// The size of a memory access.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Width {
    Byte = 1,
    Half = 2,
    Word = 4,
    Double = 8,
}

impl Width {
    #[inline]
    pub const fn size(self) -> u32 {
        self as u32
    }
}

/// The contents of memory at one moment, as the pages that are not all zeros.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Snapshot {
    pages: Vec<u32>,
    bytes: Vec<u8>,
    arguments_end: u32,
}

impl Snapshot {
    /// The address and contents of each page, in address order.
    pub fn pages(&self) -> impl Iterator<Item = (u32, &[u8])> {
        self.pages.iter().copied().zip(self.bytes.chunks(page::SIZE))
    }
}

pub struct Memory {
    /// Invariant: a page with a load or store flag is accessible.
    space: Space,
    big_endian: bool,
    layout: Layout,
    /// The regions in which accesses are valid. Invariant: all are accessible in `space`.
    open: Vec<Region>,
    concealed: Vec<Region>,
    arguments_end: u32,
    written: Vec<u32>,
    /// Native code has stored without keeping `written` up to date.
    untracked: bool,
}

impl Memory {
    /// Fails if the host refuses the memory. `open_text` lets loads and stores reach user text.
    pub fn new(layout: Layout, open_text: bool) -> io::Result<Self> {
        let mut memory = Self {
            space: Space::new()?,
            big_endian: layout.big_endian,
            layout,
            open: Vec::new(),
            concealed: Vec::new(),
            arguments_end: Layout::ARGUMENTS.first,
            written: Vec::new(),
            untracked: false,
        };
        for region in layout.data_regions().into_iter().chain(open_text.then_some(layout.text)) {
            memory.open_region(region)?;
        }
        Ok(memory)
    }

    fn open_region(&mut self, region: Region) -> io::Result<()> {
        self.space.set_accessible(region, true)?;
        match self
            .open
            .iter_mut()
            .find(|open| region == self.layout.stack_top() && open.last == region.first - 1)
        {
            Some(stack) => stack.last = region.last,
            None => self.open.push(region),
        }
        let first = (region.first as usize).div_ceil(page::SIZE);
        for (flag, size) in [(page::LOAD_WORDS, 4), (page::LOAD_BYTES, 1)] {
            let end = (region.last as usize + size) / page::SIZE;
            self.space.flags_mut()[first..end.max(first)]
                .iter_mut()
                .for_each(|flags| *flags |= flag);
        }
        Ok(())
    }

    /// Closes a region, or the end of one.
    fn close_region(&mut self, region: Region) -> io::Result<()> {
        self.open.retain(|&open| open != region);
        self.open
            .iter_mut()
            .filter(|open| open.last == region.last)
            .for_each(|open| open.last = region.first - 1);
        let pages = (region.first >> page::SHIFT) as usize..=(region.last >> page::SHIFT) as usize;
        self.space.flags_mut()[pages].iter_mut().for_each(|flags| *flags &= page::WRITTEN);
        self.space.set_accessible(region, false)
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Reads a value, zero-extended, in the guest's byte order.
    #[inline(always)]
    pub fn load(&self, address: u32, width: Width) -> Result<u64, Fault> {
        if !self.is_plainly_valid(address, width, Access::Load) {
            self.judge(address, width, Access::Load)?;
        }
        let size = width.size() as usize;
        let mut bytes = [0; 8];
        // SAFETY: the first byte is valid and the access aligned, so all of it is in an accessible page.
        bytes[..size].copy_from_slice(unsafe { self.space.bytes(address, size) });
        Ok(self.in_guest_order(u64::from_le_bytes(bytes), width))
    }

    /// Writes the low `width` bytes of a value in the guest's byte order.
    #[inline(always)]
    pub fn store(&mut self, address: u32, width: Width, value: u64) -> Result<(), Fault> {
        if !self.is_plainly_valid(address, width, Access::Store) {
            self.prepare_store(address, width)?;
        }
        let size = width.size() as usize;
        let bytes = self.in_guest_order(value, width).to_le_bytes();
        // SAFETY: as in `load`.
        unsafe { self.space.bytes_mut(address, size) }.copy_from_slice(&bytes[..size]);
        Ok(())
    }

    pub fn word(&self, address: u32) -> Result<u32, Fault> {
        self.load(address, Width::Word).map(|word| word as u32)
    }

    pub fn set_word(&mut self, address: u32, word: u32) -> Result<(), Fault> {
        self.store(address, Width::Word, word.into())
    }

    #[inline(always)]
    fn in_guest_order(&self, value: u64, width: Width) -> u64 {
        if self.big_endian { value.swap_bytes() >> (64 - 8 * width.size()) } else { value }
    }

    #[inline(always)]
    fn is_plainly_valid(&self, address: u32, width: Width, access: Access) -> bool {
        address.is_multiple_of(width.size())
            && self.space.flags()[(address >> page::SHIFT) as usize]
                & page::flag(access, width.size())
                != 0
    }

    /// The region that an access lies in, or its fault.
    #[cold]
    fn judge(&self, address: u32, width: Width, access: Access) -> Result<Region, Fault> {
        if !address.is_multiple_of(width.size()) {
            return Err(Fault::Unaligned { access, address, size: width as u8 });
        }
        self.region_of(address, access)
    }

    #[inline]
    fn region_of(&self, address: u32, access: Access) -> Result<Region, Fault> {
        self.open.iter().copied().find(|region| region.contains(address)).ok_or_else(|| {
            if self.layout.is_text(address) {
                Fault::TextAccess { access, address }
            } else {
                Fault::OutOfRange { access, address }
            }
        })
    }

    #[cold]
    fn prepare_store(&mut self, address: u32, width: Width) -> Result<(), Fault> {
        self.judge(address, width, Access::Store).map(|_| self.mark_written(address))
    }

    fn mark_written(&mut self, address: u32) {
        let flags = &mut self.space.flags_mut()[(address >> page::SHIFT) as usize];
        if *flags & page::WRITTEN == 0 {
            self.written.push(address >> page::SHIFT << page::SHIFT);
        }
        *flags |=
            page::WRITTEN | (*flags & (page::LOAD_WORDS | page::LOAD_BYTES)) << page::STORE_SHIFT;
    }

    /// All the bytes from `address` to the end of its region: at least one.
    #[inline]
    pub fn bytes_from(&self, address: u32) -> Result<&[u8], Fault> {
        let region = self.region_of(address, Access::Load)?;
        // SAFETY: the range lies in an open region.
        Ok(unsafe { self.space.bytes(address, (region.last - address) as usize + 1) })
    }

    /// How many bytes lie from `address` to the end of its region. A concealed region counts too, so
    /// that a read asks the outside world for as much as its replay will.
    pub fn room_at(&self, address: u32) -> usize {
        let whole = self.layout.data_regions();
        let region = whole.iter().chain(&self.open).find(|it| it.contains(address));
        region.map_or(0, |region| (region.last - address) as usize + 1)
    }

    /// Up to a page of bytes to store to, if the [`page`] flags alone show that this is allowed.
    #[inline]
    pub fn writable(&mut self, address: u32, len: usize) -> Option<&mut [u8]> {
        (1..=page::SIZE).contains(&len).then_some(())?;
        let ends = [address, address.checked_add(len as u32 - 1)?];
        let is_valid = ends.iter().all(|&at| self.is_plainly_valid(at, Width::Byte, Access::Store));
        // SAFETY: the range touches no page but those of its ends, which have flags.
        is_valid.then(|| unsafe { self.space.bytes_mut(address, len) })
    }

    /// Stores bytes in order. After a fault, those before it have been stored.
    pub fn write_bytes(&mut self, mut address: u32, mut bytes: &[u8]) -> Result<(), Fault> {
        while !bytes.is_empty() {
            let region = self.region_of(address, Access::Store)?;
            let last = region.last.min(address | (page::SIZE as u32 - 1));
            let (now, later) = bytes.split_at(bytes.len().min((last - address) as usize + 1));
            self.mark_written(address);
            // SAFETY: the range lies in an open region.
            unsafe { self.space.bytes_mut(address, now.len()) }.copy_from_slice(now);
            (address, bytes) = (address.wrapping_add(now.len() as u32), later);
        }
        Ok(())
    }

    /// Copies bytes to a fresh, 8-aligned place in [`Layout::ARGUMENTS`], with zeros after them.
    pub fn place_argument(&mut self, bytes: &[u8]) -> io::Result<u32> {
        let address = self.arguments_end;
        let end = (address as usize + bytes.len() + 8).next_multiple_of(8);
        if end > Layout::ARGUMENTS.last as usize {
            return Err(io::Error::other("the arguments take more than 64 MiB"));
        }
        self.set_arguments_end(end as u32)?;
        self.write_bytes(address, bytes).expect("the place was just opened");
        Ok(address)
    }

    fn set_arguments_end(&mut self, end: u32) -> io::Result<()> {
        let first = Layout::ARGUMENTS.first;
        let region =
            |end: u32| (end > first).then(|| Region::new(first, end.next_multiple_of(1 << 16) - 1));
        let (old, new) = (region(self.arguments_end), region(end));
        self.arguments_end = end;
        if old != new {
            old.map_or(Ok(()), |old| self.close_region(old))?;
            new.map_or(Ok(()), |new| self.open_region(new))?;
        }
        Ok(())
    }

    fn page(&self, address: u32) -> &[u8] {
        assert!(self.concealed.is_empty());
        // SAFETY: callers name pages that overlap an open region, and those are accessible whole.
        unsafe { self.space.bytes(address, page::SIZE) }
    }

    fn page_has_data(&self, address: u32) -> bool {
        self.page(address) != [0; page::SIZE]
    }

    /// The addresses of the pages that have been stored to, in no order.
    /// After unchecked native code, a page counts only if it is not all zeros.
    pub fn written_pages(&mut self) -> &[u32] {
        if std::mem::take(&mut self.untracked) {
            for region in self.open.clone() {
                for address in (region.first >> page::SHIFT..=region.last >> page::SHIFT)
                    .map(|n| n << page::SHIFT)
                {
                    if self.page_has_data(address) {
                        self.mark_written(address);
                    }
                }
            }
        }
        &self.written
    }

    pub fn snapshot(&mut self) -> Snapshot {
        let mut pages = self.written_pages().to_vec();
        pages.retain(|&address| self.page_has_data(address));
        pages.sort_unstable();
        let bytes = pages.iter().map(|&address| self.page(address)).collect::<Vec<_>>().concat();
        Snapshot { pages, bytes, arguments_end: self.arguments_end }
    }

    /// Goes back to a snapshot of this memory, in time that follows the number of written pages.
    pub fn restore(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        assert!(self.concealed.is_empty());
        if std::mem::take(&mut self.untracked) {
            self.open.iter().try_for_each(|&region| self.space.zero(region))?;
        }
        for address in self.written.drain(..) {
            self.space.flags_mut()[(address >> page::SHIFT) as usize] &=
                page::LOAD_WORDS | page::LOAD_BYTES;
            // SAFETY: a written page overlaps an open region.
            unsafe { self.space.bytes_mut(address, page::SIZE) }.fill(0);
        }
        self.set_arguments_end(snapshot.arguments_end.max(Layout::ARGUMENTS.first))?;
        for (address, bytes) in snapshot.pages() {
            assert!(
                self.open.iter().any(|open| open.first <= address | 0xfff && address <= open.last)
            );
            self.mark_written(address);
            // SAFETY: the page overlaps an open region, as just asserted.
            unsafe { self.space.bytes_mut(address, page::SIZE) }.copy_from_slice(bytes);
        }
        Ok(())
    }

    /// The host address of guest address 0, for native code.
    pub fn base(&mut self) -> *mut u8 {
        self.space.base()
    }

    /// Whether every address that native code can form is this memory's own, open or closed. If not,
    /// as under `ulimit -v`, each access must be checked against the [`page`] flags.
    pub fn has_guard_regions(&self) -> bool {
        self.space.is_whole()
    }

    /// Prepares for native code that leaves range checks to the host's page protection. Until
    /// [`Self::end_unchecked`], any access to the `conceal`ed regions of the layout, or its stack's top, fails.
    pub fn begin_unchecked(&mut self, conceal: &[Region]) -> io::Result<()> {
        assert!(self.has_guard_regions());
        let is_whole = |region| self.layout.data_regions().contains(region);
        let is_top =
            |region: &Region| *region == self.layout.stack_top() && page::can_protect_one();
        assert!(
            !self.layout.compact && conceal.iter().all(|region| is_whole(region) || is_top(region))
        );
        self.untracked = true;
        self.concealed.extend(conceal);
        conceal.iter().try_for_each(|&region| self.close_region(region))
    }

    pub fn end_unchecked(&mut self) -> io::Result<()> {
        while let Some(&region) = self.concealed.last() {
            self.open_region(region)?;
            self.concealed.pop();
        }
        Ok(())
    }
}

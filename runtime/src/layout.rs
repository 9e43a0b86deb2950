//! Where text, data, heap and stack lie in the guest's address space.

use serde::{Deserialize, Serialize};

/// A range of guest addresses. Both ends are inclusive, because some end at the top of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    pub first: u32,
    pub last: u32,
}

impl Region {
    pub const fn new(first: u32, last: u32) -> Self {
        Self { first, last }
    }

    #[inline]
    pub const fn contains(self, address: u32) -> bool {
        self.first <= address && address <= self.last
    }
}

/// A memory map. An access is valid if its first byte lies in a data region, as in MARS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub text: Region,
    pub kernel_text: Region,
    /// Static data and the heap.
    pub data: Region,
    pub stack: Region,
    pub kernel_data: Region,
    pub mmio: Region,
    pub extern_base: u32,
    pub data_base: u32,
    pub heap_base: u32,
    pub handler: u32,
    pub initial_gp: u32,
    pub initial_sp: u32,
    /// Addresses fit in 16 bits, and the stack lies inside the data region.
    pub compact: bool,
    pub big_endian: bool,
}

impl Layout {
    /// Holds the strings and arrays that a caller passes in. Only the part in use is valid.
    pub const ARGUMENTS: Region = Region::new(0x0800_0000, 0x0bff_ffff);

    /// The most that [`Self::with_stack_size`] and [`Self::with_data_size`] give: they meet at 0x48000000.
    pub const MAX_REGION_SIZE: u32 = 0x3800_0000;

    pub const DEFAULT: Self = Self {
        text: Region::new(0x0040_0000, 0x007f_ffff),
        kernel_text: Region::new(0x8000_0000, 0x803f_ffff),
        data: Region::new(0x1000_0000, 0x103f_ffff),
        stack: Region::new(0x7fc0_0000, 0x7fff_fffc),
        kernel_data: Region::new(0x9000_0000, 0x903f_ffff),
        mmio: Region::new(0xffff_0000, 0xffff_fffe),
        extern_base: 0x1000_0000,
        data_base: 0x1001_0000,
        heap_base: 0x1004_0000,
        handler: 0x8000_0180,
        initial_gp: 0x1000_8000,
        initial_sp: 0x7fff_effc,
        compact: false,
        big_endian: false,
    };

    pub const COMPACT_DATA_AT_ZERO: Self = Self {
        text: Region::new(0x3000, 0x3ffb),
        kernel_text: Region::new(0x4000, 0x4ffb),
        data: Region::new(0x0000, 0x2ffe),
        stack: Region::new(0x2000, 0x2ffc),
        kernel_data: Region::new(0x5000, 0x7efe),
        mmio: Region::new(0x7f00, 0x7ffe),
        extern_base: 0x1000,
        data_base: 0x0000,
        heap_base: 0x2000,
        handler: 0x4180,
        initial_gp: 0x1800,
        initial_sp: 0x2ffc,
        compact: true,
        big_endian: false,
    };

    pub const COMPACT_TEXT_AT_ZERO: Self = Self {
        text: Region::new(0x0000, 0x0ffb),
        data: Region::new(0x1000, 0x3ffe),
        stack: Region::new(0x3000, 0x3ffc),
        data_base: 0x2000,
        heap_base: 0x3000,
        initial_sp: 0x3ffc,
        ..Self::COMPACT_DATA_AT_ZERO
    };

    /// Moves the bottom of the stack. Compact layouts have no room to grow and stay as they are.
    pub fn with_stack_size(mut self, bytes: u32) -> Self {
        if !self.compact {
            self.stack.first = 0x8000_0000 - Self::region_size(bytes);
        }
        self
    }

    /// Moves the end of static data and heap. Compact layouts stay as they are.
    pub fn with_data_size(mut self, bytes: u32) -> Self {
        if !self.compact {
            self.data.last = self.data.first + Self::region_size(bytes) - 1;
        }
        self
    }

    /// Regions end on 64 KiB boundaries so that every host's page protection can guard them.
    fn region_size(bytes: u32) -> u32 {
        bytes.clamp(1 << 16, Self::MAX_REGION_SIZE).next_multiple_of(1 << 16)
    }

    /// The page above the initial `$sp`, which few programs use.
    pub fn stack_top(&self) -> Region {
        Region::new(self.stack.last & !0xfff, self.stack.last)
    }

    pub fn data_regions(&self) -> [Region; 4] {
        [self.data, self.stack, self.kernel_data, self.mmio]
    }

    pub fn is_text(&self, address: u32) -> bool {
        self.text.contains(address) || self.kernel_text.contains(address)
    }

    /// Whether an instruction could lie at this address.
    pub fn is_code_address(&self, address: u32) -> bool {
        address.is_multiple_of(4) && self.is_text(address)
    }
}

//! The checker's record of each word of the stack.

use super::tag::{Doubt, Nature, Tag};
use mipsjit_runtime::{Layout, Reg};

/// The usual stack. What lies deeper goes unchecked.
const MOST_WORDS: usize = 1 << 20;
const ALL_BYTES: u8 = 0xf;

/// A register saved for the caller.
#[derive(Clone, Copy)]
pub struct Save {
    pub reg: Reg,
    pub pc: u32,
    pub depth: u32,
    pub overwritten_at: Option<u32>,
}

/// A stored word that was below `$sp` when a call was made.
#[derive(Clone, Copy)]
struct Exposure {
    store: u32,
    call: u32,
    /// The serial number of the caller's own call.
    caller: u64,
}

#[derive(Clone, Copy)]
pub struct Slot {
    tag: Tag,
    /// A bit for each byte that has been written since the word was last below `$sp` at a call.
    written: u8,
    store: Option<u32>,
    pub save: Option<Save>,
    exposure: Option<Exposure>,
}

const BLANK: Slot = Slot {
    tag: Tag::new(Nature::Opaque, Reg::ZERO, 0),
    written: 0,
    store: None,
    save: None,
    exposure: None,
};

pub struct Stack {
    top: u32,
    words: usize,
    /// From the top down.
    slots: Vec<Slot>,
    /// A bit for each slot with written bytes, so that a large, sparse frame is quick to clear.
    /// It is no longer than it must be.
    in_use: Vec<u64>,
}

impl Stack {
    /// What is at or above `sp` belongs to whoever started the program, and counts as written.
    pub fn new(layout: &Layout, sp: u32) -> Self {
        // In a compact layout the heap grows into the stack's region, so only half is taken.
        let words = (layout.stack.last - layout.stack.first) as usize / 4 + 1;
        let words = (words >> u32::from(layout.compact)).min(MOST_WORDS);
        let mut stack = Self { top: layout.stack.last | 3, words, slots: vec![], in_use: vec![] };
        let given = stack.index(sp).map_or(0, |index| index + 1);
        stack.slots.resize(given, Slot { written: ALL_BYTES, ..BLANK });
        stack
    }

    #[inline(always)]
    pub fn index(&self, address: u32) -> Option<usize> {
        Some(self.top.wrapping_sub(address) as usize / 4).filter(|&index| index < self.words)
    }

    pub fn slot(&self, address: u32) -> Option<&Slot> {
        self.slots.get(self.index(address)?)
    }

    /// The tag of what is loaded, or why it should not be trusted. `call` is the current call's serial.
    #[inline(always)]
    pub fn load(&self, index: usize, address: u32, size: u32, call: u64) -> Result<Tag, Doubt> {
        let slot = self.slots.get(index).unwrap_or(&BLANK);
        if slot.written & bytes(address, size) != 0 {
            return Ok(if size == 4 { slot.tag } else { BLANK.tag });
        }
        Err(match slot.exposure {
            Some(Exposure { store, call: at, caller })
                if caller == call || slot.store == Some(store) && caller + 1 == call =>
            {
                Doubt::BelowSp { store, call: at }
            }
            _ => Doubt::UnsetSlot { old_store: slot.store.filter(|_| slot.written == 0) },
        })
    }

    /// Records a store of at most a word.
    #[inline(always)]
    pub fn store(
        &mut self,
        index: usize,
        bytes: u8,
        pc: u32,
        tag: Option<Tag>,
        save: Option<Save>,
    ) {
        if index >= self.slots.len() {
            self.slots.resize(index + 1, BLANK);
        }
        if index / 64 >= self.in_use.len() {
            self.in_use.resize(index / 64 + 1, 0);
        }
        self.in_use[index / 64] |= 1 << (index % 64);
        let slot = &mut self.slots[index];
        match &mut slot.save {
            Some(old)
                if slot.written != 0
                    && save.is_none_or(|new| (new.reg, new.depth) != (old.reg, old.depth)) =>
            {
                old.overwritten_at.get_or_insert(pc);
            }
            old => *old = save,
        }
        slot.written |= bytes;
        (slot.tag, slot.store) = (tag.unwrap_or(BLANK.tag), Some(pc));
    }

    /// Records that a syscall or a double filled these bytes.
    pub fn fill(&mut self, address: u32, size: u32, pc: u32) {
        for address in (0..size).map(|offset| address.wrapping_add(offset)) {
            let Some(index) = self.index(address) else { return };
            self.store(index, bytes(address, 1), pc, None, None);
        }
    }

    /// Forgets all that is below `sp`. At a call, `caller` gives its pc and the caller's serial.
    #[inline]
    pub fn clear_below(&mut self, sp: u32, caller: Option<(u32, u64)>) {
        let Some(first) = self.index(sp).map(|index| index + 1) else { return };
        for group in first / 64..self.in_use.len() {
            let mask = if group == first / 64 { !0 << (first % 64) } else { !0 };
            let mut cleared = self.in_use[group] & mask;
            self.in_use[group] &= !mask;
            while cleared != 0 {
                let slot = &mut self.slots[group * 64 + cleared.trailing_zeros() as usize];
                slot.written = 0;
                if let (Some((call, caller)), Some(store)) = (caller, slot.store) {
                    slot.exposure = Some(Exposure { store, call, caller });
                }
                cleared &= cleared - 1;
            }
        }
        self.in_use.truncate(first / 64 + 1);
    }
}

/// The bits of [`Slot::written`] that an aligned access covers.
#[inline(always)]
pub fn bytes(address: u32, size: u32) -> u8 {
    if size >= 4 { ALL_BYTES } else { ((1 << size) - 1) << (address % 4) }
}

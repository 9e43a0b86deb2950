//! Notices which words of text a self-modifying program stores to.

use super::Guest;
use crate::program::Program;
use mipsjit_runtime::system::{Buffer, Service};
use mipsjit_runtime::{Layout, Reg, Region, Registers, Width};

/// The part of the text that a syscall with these registers may write to.
pub fn text_buffer(registers: &Registers, layout: &Layout) -> Option<Region> {
    let buffers = Service::from_number(registers[Reg::V0])?.buffers();
    let (pointer, size) = buffers.iter().find_map(|&buffer| match buffer {
        Buffer::StringOut(pointer, size) | Buffer::BytesOut(pointer, size) => Some((pointer, size)),
        Buffer::String(_) | Buffer::Bytes(..) => None,
    })?;
    let first = registers[pointer].max(layout.text.first);
    let last = registers[pointer].saturating_add(registers[size].checked_sub(1)?);
    (first <= last && first <= layout.text.last)
        .then(|| Region::new(first, last.min(layout.text.last)))
}

pub(super) fn note_store(guest: &mut Guest, address: u32, width: Width) {
    let last = address + (width.size() - 1);
    guest.written_text.extend([address & !3, last & !3]);
}

/// A syscall may fill less than its buffer, so this goes by what has changed.
#[cold]
pub(super) fn note_syscall(guest: &mut Guest, program: &Program, buffer: Region) {
    let mut is_within_change = false;
    for index in (buffer.first / 4..=buffer.last / 4).rev() {
        let pc = 4 * index;
        let assembled = program.word_at(pc);
        let has_changed = guest.memory.word(pc).is_ok_and(|word| word != assembled.unwrap_or(0));
        is_within_change |= has_changed;
        // A zero where there was no instruction is a stored `nop`, if other words came after it.
        if has_changed || is_within_change && assembled.is_none() {
            guest.written_text.insert(pc);
        }
    }
}

//! Keeps exact code away from the text of a program that may change it, which is open in memory.
//!
//! The text's pages lose their flags, so the code leaves each load and store there to the interpreter.

use mipsjit_runtime::{Access, Memory, page};

/// Says whether the text was open. A page without load flags never gets store flags, so this lasts.
pub(super) fn close_if_open(memory: &mut Memory) -> bool {
    let text = memory.layout().text;
    if memory.bytes_from(text.first).is_err() {
        return false;
    }
    let for_any_size = |access| page::flag(access, 1) | page::flag(access, 4);
    let allowing = for_any_size(Access::Load) | for_any_size(Access::Store);
    let table = memory.base().wrapping_offset(page::FLAGS_OFFSET as isize);
    for number in text.first >> page::SHIFT..=text.last >> page::SHIFT {
        // SAFETY: the table has a byte for each page, and the memory is borrowed whole. A missing flag
        // only sends an access down the slow path.
        unsafe { *table.add(number as usize) &= !allowing };
    }
    true
}

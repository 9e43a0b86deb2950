//! Whether a call made by the function that the run started in is still in progress.
//!
//! MARS starts a program with `$ra` at 0, so a `main` that ends with `jr $ra` jumps there. That is taken
//! as a normal end, but the same jump by a function that has lost its return address is a fault. This
//! tells them apart by what the run has done, so every engine comes to the same answer.
//!
//! The outermost call is in progress from its `jal` until control jumps to its return address. It also
//! counts as over while `$sp` is above its value at the call, since `jal` is often used as a plain jump.

use mipsjit_runtime::{Reg, Registers};

// The state lies in two spare cells of the registers, so whatever saves and restores those covers it.
/// The call's return address, or 0 if there is no call.
pub const LINK: Reg = Reg(254);
pub const SP: Reg = Reg(255);

#[inline(always)]
pub fn note_call(registers: &mut Registers, link: u32) {
    if registers[LINK] == 0 {
        registers[LINK] = link;
        registers[SP] = registers[Reg::SP];
    }
}

/// For every jump and taken branch that is not a call.
#[inline(always)]
pub fn note_jump(registers: &mut Registers, target: u32) {
    if registers[LINK] == target {
        std::hint::cold_path();
        registers[LINK] = 0;
    }
}

pub fn forget(registers: &mut Registers) {
    registers[LINK] = 0;
}

pub fn is_in_progress(registers: &Registers) -> bool {
    registers[LINK] != 0 && registers[Reg::SP] <= registers[SP]
}

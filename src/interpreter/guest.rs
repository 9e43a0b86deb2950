//! The whole state of a running program.

use crate::program::Program;
use mipsjit_runtime::system::System;
use mipsjit_runtime::{Memory, Registers};
use std::collections::BTreeSet;
use std::sync::Arc;

pub struct Guest {
    pub registers: Registers,
    pub pc: u32,
    /// Where control goes after the instruction at `pc`, when that is in a taken branch's delay slot.
    pub delayed_target: Option<u32>,
    /// The jump that sent control to an unaligned address or out of the text. Fast code does not
    /// record it for a proper return of the function that it started in.
    pub stray_jump: Option<u32>,
    /// The number of instructions executed.
    pub steps: u64,
    pub memory: Memory,
    pub system: System,
    /// The text words that self-modifying code has stored, which tells a stored `nop` from no instruction.
    pub written_text: BTreeSet<u32>,
    /// The program, if loads may read its text. That stays out of `memory`, where native code must not find it.
    pub readable_text: Option<Arc<Program>>,
}

impl Guest {
    /// Makes `pc` the next instruction, whatever jump was under way.
    pub fn go_to(&mut self, pc: u32) {
        (self.pc, self.delayed_target, self.stray_jump) = (pc, None, None);
    }

    pub(crate) fn note_jump(&mut self, from: u32, to: u32) {
        if !self.memory.layout().is_code_address(to) {
            self.stray_jump = Some(from);
        }
    }
}

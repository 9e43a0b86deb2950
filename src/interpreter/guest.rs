//! The whole state of a running program.

use mipsjit_runtime::system::System;
use mipsjit_runtime::{Memory, Registers};
use std::collections::BTreeSet;

pub struct Guest {
    pub registers: Registers,
    pub pc: u32,
    /// Where control goes after the instruction at `pc`, when that is in a taken branch's delay slot.
    pub delayed_target: Option<u32>,
    /// The number of instructions executed.
    pub steps: u64,
    pub memory: Memory,
    pub system: System,
    /// The text words that self-modifying code has stored, which tells a stored `nop` from no instruction.
    pub written_text: BTreeSet<u32>,
}

//! Translated code as plain data, and its contract with the host.
//!
//! The code has no absolute addresses in it, so the same bytes serve this process and a built executable.

use crate::interpreter::Guest;
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{RegSet, Region, Registers, Stop};
use serde::{Deserialize, Serialize};

/// What the user of a run will look at if it ends normally. Fast code spends nothing on the rest,
/// which is then left stale. After a fault or a limit, everything is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Observed {
    pub registers: RegSet,
    /// The instruction count.
    pub steps: bool,
    pub stack: ObservedStack,
    /// What the program prints, and how much.
    pub output: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ObservedStack {
    None,
    /// From the initial `$sp` upwards.
    Callers,
    All,
}

impl Observed {
    pub const EVERYTHING: Self =
        Self { registers: RegSet::ALL, steps: true, stack: ObservedStack::All, output: true };
    /// Only the output, the outcome and memory outside the stack.
    pub const NOTHING: Self =
        Self { registers: RegSet::EMPTY, steps: false, stack: ObservedStack::None, output: true };
}

/// Everything that fast code is specialised to, besides the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Request {
    pub entry: u32,
    pub sp: u32,
    pub gp: u32,
    pub observed: Observed,
    /// Make none of the guesses that can fail in a sound program: that nothing points into the stack,
    /// that its top page is unused, that no index is negative, and where an indirect call goes.
    pub cautious: bool,
    /// Whether the host can protect the stack's top page alone.
    pub fine_pages: bool,
}

/// Fast code tests its count in every loop and at every call, so it notices a step limit late by at
/// most one path through a function, with what is inlined there. This is well above any such path.
pub const MOST_UNCOUNTED_STEPS: u64 = 1 << 20;

/// The most stack slots that fast code keeps as variables in one function.
pub const MAX_SLOTS: usize = 384;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FastCode {
    /// Begins with `extern "C" fn(base: *mut u8)`, which always ends in a trap.
    pub bytes: Vec<u8>,
    /// In order of offset: the guest pc that the code from there on came from, if any.
    pub origins: Vec<(u32, Option<u32>)>,
    /// The part of the guest's stack that must be inaccessible while the code runs.
    pub concealed_stack: Option<Region>,
    /// The addresses of the words that belong in [`Mailbox::stack_inputs`].
    pub stack_inputs: Vec<u32>,
    pub constants: Vec<Constant>,
}

/// Bytes that the program cannot change, and that code takes to be in memory when it starts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Constant {
    pub address: u32,
    pub bytes: Vec<u8>,
}

/// A stretch of text as one function: see [`ExactEntry`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Unit {
    pub first: u32,
    pub last: u32,
    pub offset: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExactCode {
    pub bytes: Vec<u8>,
    /// In address order.
    pub units: Vec<Unit>,
}

/// Runs from `pc` until control leaves the unit or the interpreter is needed. Gives the next pc, with
/// [`INTERPRET`] set in the second case, and takes from the fuel one for each instruction completed.
pub type ExactEntry = unsafe extern "C" fn(
    registers: *mut Registers,
    base: *mut u8,
    flags: *const u8,
    link: *mut ExactLink,
    pc: u32,
) -> u64;

pub const INTERPRET: u64 = 1 << 32;

/// What exact code and the host share.
#[repr(C)]
pub struct ExactLink {
    pub fuel: i64,
    /// Gives 0 if the syscall is complete; otherwise the code leaves with its pc.
    pub syscall: unsafe extern "C" fn(link: *mut ExactLink) -> u32,
    pub guest: *mut Guest,
    /// Why the syscall stopped.
    pub stop: Option<Stop>,
}

/// A host function for fast code. It gives 0 to go on; anything else makes the code trap.
pub type Helper = unsafe extern "C" fn(mailbox: *mut Mailbox) -> u32;

/// Tries one of [`Service::QUICK`] on the registers that it reads. Gives those that it writes, the
/// first in the low word, or else [`DECLINED`]. Of the mailbox, only the cursor need be current.
pub type QuickHelper = unsafe extern "C" fn(mailbox: *mut Mailbox, u32, u32) -> u64;

/// Nothing was done, and the syscall must go to [`Mailbox::syscall`].
pub const DECLINED: u64 = u64::MAX;

/// What fast code and the host share. It lies at a fixed distance below the guest's memory.
#[repr(C)]
pub struct Mailbox {
    /// Where the next byte of output goes. Current whenever a run of print syscalls has ended.
    pub cursor: *mut u8,
    /// A cursor at or past this calls for `spill`.
    pub limit: *mut u8,
    /// The steps left. Current at a helper call and at the end, in code that counts.
    pub fuel: i64,
    /// The guest pc of a helper call, or the one at which the program ran out of instructions.
    pub pc: u32,
    /// Set by code that reached the end of the program, as opposed to giving up.
    pub finished: u32,
    /// The lowest host stack pointer at which a helper may be called. Generated code itself may
    /// run into the stack's guard page, which is a trap like any other.
    pub stack_limit: usize,
    /// The host address of guest address 0.
    pub base: *mut u8,
    pub registers: *mut Registers,
    pub syscall: Helper,
    pub spill: Helper,
    pub quick: [QuickHelper; Service::QUICK.len()],
    pub guest: *mut (),
    pub host: *mut (),
    pub stack_inputs: [u32; MAX_SLOTS],
    /// The digits of each small number from the low byte up, with their count in the high byte.
    pub small_numbers: [u32; 1000],
}

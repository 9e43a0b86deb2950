//! What the engine asks of the translator when it wants fast code.

use mipsjit_runtime::RegSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub entry: u32,
    pub sp: u32,
    pub gp: u32,
    pub observed: Observed,
    /// Whether the host can protect the stack's top page alone.
    pub fine_pages: bool,
    pub caution: Caution,
}

impl Request {
    /// Whether code made for this request will do for another.
    pub fn serves(&self, other: &Self) -> bool {
        let setting = |it: &Self| (it.entry, it.sp, it.gp, it.observed, it.fine_pages);
        setting(self) == setting(other) && self.caution.includes(&other.caution)
    }
}

/// The guesses that fast code must not make, because an earlier try found them wrong. By default it
/// makes them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caution {
    /// Something may point into the stack.
    pub shared_stack: bool,
    /// The stack's top page may be used.
    pub stack_top: bool,
    /// Kernel data and memory-mapped I/O may be reached through a pointer.
    pub high_memory: bool,
    /// Strings may differ from those that the program was assembled with.
    pub changed_strings: bool,
    /// A call through a register may go to any function whose address is taken.
    pub call_targets: bool,
    /// The loads and stores at these addresses may have a negative index.
    pub negative_at: BTreeSet<u32>,
    /// So may all the others.
    pub negative_anywhere: bool,
    /// Even very large functions may be called.
    pub large_functions: bool,
    /// The returns at these addresses may go elsewhere than to their caller.
    pub odd_returns: BTreeSet<u32>,
    /// The instructions at these addresses may fault. The code then goes to the program's handler or,
    /// if there is none, halts just before the instruction.
    pub faults: BTreeSet<u32>,
}

impl Caution {
    /// Makes no guess that can be dropped without knowing its place.
    pub const FULL: Self = Self {
        shared_stack: true,
        stack_top: true,
        high_memory: true,
        changed_strings: true,
        call_targets: true,
        negative_at: BTreeSet::new(),
        negative_anywhere: true,
        large_functions: true,
        odd_returns: BTreeSet::new(),
        faults: BTreeSet::new(),
    };

    pub fn allows_negative_index(&self, pc: u32) -> bool {
        self.negative_anywhere || self.negative_at.contains(&pc)
    }

    pub fn includes(&self, other: &Self) -> bool {
        self.shared_stack >= other.shared_stack
            && self.stack_top >= other.stack_top
            && self.high_memory >= other.high_memory
            && self.changed_strings >= other.changed_strings
            && self.call_targets >= other.call_targets
            && self.negative_anywhere >= other.negative_anywhere
            && self.large_functions >= other.large_functions
            && self.odd_returns.is_superset(&other.odd_returns)
            && self.faults == other.faults
            && other.negative_at.iter().all(|&pc| self.allows_negative_index(pc))
    }
}

//! Why a run is not in fast code: the translator declined, a guess was wrong, or a check failed.

use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! reasons {
    ($($variant:ident $name:literal $words:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Reason {
            $(#[doc = $words] $variant,)*
        }

        impl Reason {
            /// In the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name that reports use.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn in_words(self) -> &'static str {
                match self {
                    $(Self::$variant => $words,)*
                }
            }
        }
    };
}

reasons! {
    // Fast code was never started.
    Host "host" "mipsjit has no fast code for this kind of computer";
    AddressSpace "address_space" "the system refused the memory that fast code needs";
    CompactLayout "compact_layout" "fast code cannot use a compact memory layout";
    SelfModifying "self_modifying" "the program may change its own code";
    DelaySlot "delay_slot" "the run was resumed in a delay slot";
    LowLimit "low_limit" "the step limit is too low for fast code to pay";
    ExactEngine "engine" "the engine that was chosen has no fast code";
    NotBuilt "not_built" "the executable has no fast code for this kind of run";
    ProgramSize "program_size" "the program is too long to translate";
    FunctionSize "function_size" "a function is too large to optimise";
    Tangled "tangled" "the program's functions are too tangled to analyse";
    // A guess was wrong.
    StackPointer "stack_pointer" "a pointer led into the stack";
    HighMemory "high_memory" "the program used kernel data or memory-mapped I/O";
    NegativeIndex "negative_index" "an address was made with a negative index";
    LargeFunction "large_function" "a large function was called, which had been left untranslated";
    ChangedString "changed_string" "a string was changed before the run began";
    CallTarget "call_target" "a call through a register went to an unexpected address";
    JumpTarget "jump_target" "a jump through a register went to an unexpected address";
    ReturnAddress "return_address" "a function did not return to its caller";
    FramePointer "frame_pointer" "a saved $fp was overwritten";
    // The program did something that only slower code can report or do.
    Overflow "overflow" "an addition or a subtraction may have overflowed";
    Alignment "alignment" "an address was not aligned";
    BadAddress "bad_address" "an address was outside the program's data";
    WildJump "wild_jump" "a function returned to an address outside the text";
    Division "division" "a division had no quotient";
    RareCase "rare_case" "an instruction trapped, or met another rare case";
    Instruction "instruction" "only the interpreter can run this instruction";
    Syscall "syscall" "a syscall failed";
    StackDepth "stack_depth" "the stack was about to run out";
    Limit "limit" "the run reached a limit";
    Journal "journal" "the program took in too much input to keep for a replay";
    Bug "bug" "mipsjit has a bug, and did without the code concerned";
}

impl Reason {
    /// Whether it is how fast code meets an instruction that faults.
    pub fn is_fault(self) -> bool {
        use Reason::{Alignment, BadAddress, Instruction, Overflow, RareCase, WildJump};
        matches!(self, Overflow | Alignment | BadAddress | RareCase | Instruction | WildJump)
    }

    /// Whether it comes from how the run was set up, and says nothing about the program.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Host | Self::AddressSpace | Self::CompactLayout | Self::LowLimit)
    }
}

/// A [`Reason`], and the place in the program that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub reason: Reason,
    pub pc: Option<u32>,
    /// For a [`Reason::Bug`], what went wrong.
    pub detail: Option<String>,
}

impl Why {
    pub fn at(reason: Reason, pc: u32) -> Self {
        Self { reason, pc: Some(pc), detail: None }
    }

    pub fn bug(detail: impl fmt::Display) -> Self {
        Self { reason: Reason::Bug, pc: None, detail: Some(detail.to_string()) }
    }
}

impl From<Reason> for Why {
    fn from(reason: Reason) -> Self {
        Self { reason, pc: None, detail: None }
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.reason.in_words())?;
        self.detail.iter().try_for_each(|detail| write!(f, ": {detail}"))
    }
}

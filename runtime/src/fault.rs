//! The ways in which an instruction can end a run.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Access {
    Load,
    Store,
}

/// Something the program did that MIPS or the syscalls forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Overflow,
    Break {
        code: u32,
    },
    Trap,
    Unaligned {
        access: Access,
        address: u32,
        size: u8,
    },
    OutOfRange {
        access: Access,
        address: u32,
    },
    TextAccess {
        access: Access,
        address: u32,
    },
    /// The pc is unaligned or outside text.
    InvalidPc,
    ReservedInstruction {
        word: u32,
    },
    /// A double was named by an odd register.
    OddRegister,
    BadSyscall {
        number: u32,
    },
    BadSyscallArgument {
        service: u32,
        value: u32,
    },
    BadInput {
        service: u32,
    },
    EndOfInput {
        service: u32,
    },
}

impl Fault {
    /// The name that reports use.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Overflow => "overflow",
            Self::Break { .. } => "break",
            Self::Trap => "trap",
            Self::Unaligned { .. } => "unaligned_address",
            Self::OutOfRange { .. } => "address_out_of_range",
            Self::TextAccess { .. } => "text_access",
            Self::InvalidPc => "invalid_pc",
            Self::ReservedInstruction { .. } => "reserved_instruction",
            Self::OddRegister => "odd_register",
            Self::BadSyscall { .. } => "bad_syscall",
            Self::BadSyscallArgument { .. } => "bad_syscall_argument",
            Self::BadInput { .. } | Self::EndOfInput { .. } => "bad_input",
        }
    }

    /// The direction and address of a memory fault.
    pub fn access(self) -> Option<(Access, u32)> {
        match self {
            Self::Unaligned { access, address, .. }
            | Self::OutOfRange { access, address }
            | Self::TextAccess { access, address } => Some((access, address)),
            _ => None,
        }
    }

    /// The code that a handler finds in Cause, or `None` if no handler is entered.
    ///
    /// End of input is never handled: a handler that asks again would ask for ever.
    pub fn cause_code(self) -> Option<u32> {
        match self {
            Self::InvalidPc | Self::EndOfInput { .. } => None,
            Self::Overflow => Some(12),
            Self::Break { .. } => Some(9),
            Self::Trap => Some(13),
            Self::ReservedInstruction { .. } | Self::OddRegister => Some(10),
            Self::BadSyscall { .. } | Self::BadSyscallArgument { .. } | Self::BadInput { .. } => {
                Some(8)
            }
            Self::Unaligned { access, .. }
            | Self::OutOfRange { access, .. }
            | Self::TextAccess { access, .. } => Some(if access == Access::Load { 4 } else { 5 }),
        }
    }
}

/// A budget that the program used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Steps,
    Output,
    Memory,
    Files,
    /// The bytes that syscalls go through: see [`Io::traffic_limit`](crate::system::Io::traffic_limit).
    Traffic,
}

/// Why an instruction did not simply pass control on.
#[derive(Debug)]
pub enum Stop {
    Exit(i32),
    Fault(Fault),
    Limit(Limit),
    /// Ctrl-C or another signal to stop came while a syscall was waiting.
    Interrupted,
    /// The host failed to read input or write output.
    Io(std::io::Error),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::Interrupted => Self::Interrupted,
            _ => Self::Io(error),
        }
    }
}

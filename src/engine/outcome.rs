//! How a run ends.

use mipsjit_runtime::{Fault, Limit};
use std::{fmt, io};

/// What the program came to. The machine's pc is that of the instruction concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// An exit syscall, or a return from `main`.
    Exit(i32),
    /// The function that was called has returned. Its results are in the registers.
    Returned,
    /// The program ran past its last instruction, which MARS takes for a normal end.
    FellOffEnd,
    /// A fault that no handler of the program's took.
    Fault(Fault),
    Limit(Limit),
    /// Ctrl-C, or another signal to stop. If fast code was running, only the pc and the output are current.
    Interrupted,
    /// An observer stopped the run, which can go on.
    Paused,
}

impl Outcome {
    /// The name that reports use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Exit(_) => "exit",
            Self::Returned => "returned",
            Self::FellOffEnd => "fell_off_end",
            Self::Fault(_) => "fault",
            Self::Limit(_) => "limit",
            Self::Interrupted => "interrupted",
            Self::Paused => "paused",
        }
    }
}

/// A failure of the host or of the caller. What the program does wrong is an [`Outcome`].
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    NoSuchLabel {
        name: String,
        nearest: Option<String>,
    },
    /// Several files define the label, and none makes it global.
    AmbiguousLabel {
        name: String,
        files: Vec<String>,
    },
    /// The label marks data or the end of the text.
    NotCode {
        name: String,
    },
    /// The arguments do not fit in the guest's memory.
    ArgumentsTooLarge,
    /// The address is outside the program's data, heap and stack, or not aligned.
    BadAddress(u32),
    /// The host would not give a machine its memory.
    AddressSpace(io::Error),
    /// Input could not be read, or output written.
    Io(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoSuchLabel { name, nearest: None } => write!(f, "there is no label `{name}`"),
            Self::NoSuchLabel { name, nearest: Some(nearest) } => {
                write!(f, "there is no label `{name}`; did you mean `{nearest}`?")
            }
            Self::AmbiguousLabel { name, files } => {
                write!(
                    f,
                    "`{name}` is defined in {}; declare the one you mean with .globl",
                    files.join(" and ")
                )
            }
            Self::NotCode { name } => {
                write!(f, "`{name}` marks no instruction, so it cannot be called")
            }
            Self::ArgumentsTooLarge => {
                write!(f, "the arguments do not fit in the program's memory")
            }
            Self::BadAddress(address) => {
                write!(f, "{address:#010x} is outside the program's memory, or not aligned")
            }
            Self::AddressSpace(error) => write!(
                f,
                "cannot get memory for the program: {error}\n\
                 Raise the limit that `ulimit -v` or `ulimit -d` sets, or ask for a smaller stack and heap."
            ),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

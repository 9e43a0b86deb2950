//! What an `open` asks for, and why it can fail.

use super::Conventions;
use std::path::PathBuf;
use std::{fmt, io};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Read,
    Write,
    Append,
}

/// The low two bits of Unix's flags.
const ACCESS: u32 = 3;
const WRITE_ONLY: u32 = 1;
const READ_AND_WRITE: u32 = 2;
/// O_APPEND on Linux, and on BSD.
const HOST_APPEND: u32 = 0x408;
/// BSD's O_WRONLY | O_CREAT | O_TRUNC, which has the bit that is O_APPEND on Linux.
const BSD_REPLACE: u32 = 0x601;

impl Mode {
    pub fn from_flags(flags: u32, conventions: Conventions) -> Result<Self, OpenError> {
        let host_mode = match flags {
            0 => return Ok(Self::Read),
            1 => return Ok(Self::Write),
            9 => return Ok(Self::Append),
            _ if flags & ACCESS != WRITE_ONLY => return Err(Failure::UnknownFlags(flags).into()),
            _ if flags & HOST_APPEND != 0 && flags != BSD_REPLACE => Self::Append,
            _ => Self::Write,
        };
        // SPIM hands the flags to its host, so its programs write O_WRONLY | O_CREAT and the like.
        if conventions.stream_input {
            Ok(host_mode)
        } else {
            Err(Failure::SpimFlags { flags, meant: host_mode }.into())
        }
    }
}

pub enum OpenError {
    /// It would fail in MARS too.
    Failed(Failure),
    /// It is mipsjit that forbids it, for this reason.
    Refused(String),
    OverQuota,
}

pub enum Failure {
    UnknownFlags(u32),
    SpimFlags {
        flags: u32,
        meant: Mode,
    },
    EmptyName,
    LongName,
    AlreadyOpen,
    Directory,
    /// A file to read, or the directory of one to write.
    Missing(Mode),
    /// The file is missing, and its name looks like a line of input.
    NameEndsLine,
    /// The file is not in the working directory, but in this other allowed one.
    Elsewhere(PathBuf),
    Host(io::Error),
}

impl From<Failure> for OpenError {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Failure::Host(error).into()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const CHOICES: &str = "use 0 to read, 1 to write or 9 to append";
        match self {
            Self::UnknownFlags(flags) if flags & ACCESS == READ_AND_WRITE => write!(
                f,
                "the flags {flags:#x} in $a1 are not supported, since a file cannot be open for both \
                 reading and writing; {CHOICES}"
            ),
            Self::UnknownFlags(flags) => {
                write!(f, "the flags {flags:#x} in $a1 are not supported; {CHOICES}")
            }
            Self::SpimFlags { flags, meant } => {
                let remedy = if *meant == Mode::Append { "9 to append" } else { "1 to write" };
                write!(f, "{flags:#x} in $a1 are SPIM's flags, which MARS rejects; use {remedy}")
            }
            Self::EmptyName => f.write_str("the name is empty"),
            Self::LongName => f.write_str("the name is too long; does it end with a NUL?"),
            Self::AlreadyOpen => f.write_str("it is open already; close it first, with syscall 16"),
            Self::Directory => f.write_str("it is a directory"),
            Self::Missing(Mode::Read) => f.write_str("there is no such file"),
            Self::Missing(_) => f.write_str("its directory does not exist"),
            Self::NameEndsLine => f.write_str(
                "there is no such file; the name ends with a line break, as one from read_string \
                 does, so store a 0 over that",
            ),
            Self::Elsewhere(directory) => write!(
                f,
                "names start from the working directory, and the file is not there but in \
                 {directory:?}; run the program from that directory"
            ),
            Self::Host(error) => error.fmt(f),
        }
    }
}

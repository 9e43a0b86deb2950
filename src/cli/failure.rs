//! Exit statuses, and the failures that end a command early.

use crate::engine::{self, Outcome};
use mipsjit_runtime::system::interrupt::{self, CTRL_C};
use std::{fmt::Display, io};

pub const USAGE: u8 = 2;
pub const ASSEMBLY_ERROR: u8 = 65;
pub const FAULT: u8 = 70;
pub const SYSTEM_ERROR: u8 = 71;
pub const IO_ERROR: u8 = 74;
pub const LIMIT: u8 = 124;
/// What a shell reports for SIGPIPE.
pub const CLOSED_PIPE: u8 = 141;

#[derive(Debug)]
pub struct Failure {
    pub status: u8,
    /// `None` if all has been said, or nothing should be.
    pub message: Option<String>,
}

impl Failure {
    pub fn new(status: u8, message: impl Display) -> Self {
        Self { status, message: Some(message.to_string()) }
    }

    pub fn usage(message: impl Display) -> Self {
        Self::new(USAGE, message)
    }

    pub fn silent(status: u8) -> Self {
        Self { status, message: None }
    }
}

/// A failure of the standard streams.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::silent(CLOSED_PIPE),
            _ => Self::new(IO_ERROR, error),
        }
    }
}

impl From<engine::Error> for Failure {
    fn from(error: engine::Error) -> Self {
        match error {
            engine::Error::Io(error) => error.into(),
            engine::Error::AddressSpace(_) => Self::new(SYSTEM_ERROR, error),
            _ => Self::usage(error),
        }
    }
}

pub fn status_of(outcome: Outcome) -> u8 {
    match outcome {
        Outcome::Exit(status) => status as u8,
        Outcome::Returned | Outcome::FellOffEnd | Outcome::Paused => 0,
        Outcome::Fault(_) => FAULT,
        Outcome::Limit(_) => LIMIT,
        Outcome::Interrupted => interrupt::exit_status(interrupt::signal().unwrap_or(CTRL_C)),
    }
}

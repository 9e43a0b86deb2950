//! Translates a program into native code.

use crate::native::code::{ExactCode, FastCode, Request};
use crate::program::Program;

/// The CPU that code is made for.
pub struct Target;

impl Target {
    pub fn this_machine() -> Option<Self> {
        None
    }
}

pub fn exact(_: &Program, _: &Target) -> Option<ExactCode> {
    None
}

pub fn fast(_: &Program, _: &Request, _: &Target) -> Option<FastCode> {
    None
}

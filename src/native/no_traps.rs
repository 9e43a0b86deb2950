//! Hosts whose hardware traps we do not catch. They run exact code only, which needs none.

use std::io;

pub const CATCHES_TRAPS: bool = false;

pub(super) struct Trap {
    pub offset: usize,
    pub address: Option<usize>,
    pub is_interrupt: bool,
}

pub(super) unsafe fn run(
    _: &[u8],
    _: usize,
    _: &dyn Fn(usize) -> bool,
    _: impl FnOnce(usize),
) -> io::Result<Trap> {
    Err(io::ErrorKind::Unsupported.into())
}

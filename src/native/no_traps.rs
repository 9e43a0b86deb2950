//! Hosts whose hardware traps we do not catch. They run exact code only, which needs none.

use super::ending::Ending;
use std::io;

pub const CATCHES_TRAPS: bool = false;

pub(super) unsafe fn run(
    _: &[u8],
    _: usize,
    _: &dyn Fn(usize) -> bool,
    _: impl FnOnce(usize),
) -> io::Result<Ending> {
    Err(io::ErrorKind::Unsupported.into())
}

//! What a running MIPS program stands on: registers, memory, syscalls and buffered I/O.
//!
//! The interpreter and native code share this crate, and it knows nothing of either.

mod fault;
mod layout;
mod memory;
mod registers;
pub mod system;

pub use fault::{Access, Fault, Limit, Stop};
pub use layout::{Layout, Region};
pub use memory::{Memory, Snapshot, Width, page};
pub use registers::{Reg, RegSet, Registers};

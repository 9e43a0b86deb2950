//! The programs in asm/ and benches/, on both engines, against results worked out in Rust.

mod hw4;
mod kernels;
mod sudoku;
mod support;
mod tents;

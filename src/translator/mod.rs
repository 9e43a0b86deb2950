//! Translates a program into native code with Cranelift.
//!
//! | Step | Makes | Where |
//! |---|---|---|
//! | Discover | Functions of actions, from the program's graph | `discover.rs`, `ir/` |
//! | Optimise | Better ones | `optimise/` |
//! | Lower | Cranelift IR | `lower/` |
//! | Refine | Better Cranelift IR | `refine/` |
//! | Compile and link | Executable memory | `compile.rs`, `jit.rs` |
//!
//! `pipeline.rs` lists the passes. Exact code has none: it is lowered straight from the graph.

mod clif;
mod compile;
mod discover;
mod ir;
mod jit;
mod lower;
mod optimise;
mod pipeline;
mod protection;
mod refine;
mod target;
mod text;
mod translate;

pub use compile::Listing;
pub use pipeline::{DISCOVER, LOWER, PASSES, Pass, Selection};
pub use target::Target;
pub use translate::{MAX_WORDS, Translator};
